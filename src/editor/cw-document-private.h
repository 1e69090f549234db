/* Shared by cw-document.c, which holds the pack, and cw-document-view.c. */
#pragma once

#include "editor/cw-document.h"

struct _CwDocument
{
  GObject parent;

  CwPack *pack;
  CwHistory *history;
  char *path;
  guint64 saved_revision;
  gboolean travelling; /* during an undo or a redo */

  int level_index;
  const CwLevel *level; /* only compared, to notice that the index has come to mean another */
  int difficulty;
  gint32 seed;
  CwCanvas *canvas;
  GArray *links;
  CwPainter *painter;

  CwPiece brush;
  CwPatch *stamp;
  CwMask *selection;
  CwArea inspected; /* one cell, or empty */
  int shape_index;
};

void cw_document_emit_view_changed (CwDocument *document, CwViewParts parts);

/* Makes the view fit the pack after @change, without emitting. Returns: what that changed. */
CwViewParts cw_document_follow_change (CwDocument *document, const CwChange *change);
/* Frees the view, and leaves it as for a pack that has just been opened. */
void cw_document_clear_view (CwDocument *document);
