/* An open pack, its history, and what the designer is looking at. It needs no display.
 *
 * Signals:
 *   changed (const CwChange *)    the pack changed, by an edit, an undo or a load
 *   view-changed (CwViewParts)    what is shown or chosen changed; follows `changed` if both did
 *   file-changed ()               the path changed, or whether there are unsaved changes
 */
#pragma once

#include "model/edit/cw-patch.h"
#include "render/cw-painter.h"

#include <gio/gio.h>

typedef enum
{
  CW_VIEW_LEVEL = 1 << 0, /* another level, or the same one at another index */
  CW_VIEW_DIFFICULTY = 1 << 1,
  CW_VIEW_SEED = 1 << 2,
  CW_VIEW_BRUSH = 1 << 3,     /* the brush piece or the stamp */
  CW_VIEW_SELECTION = 1 << 4, /* the selected cells */
  CW_VIEW_CELL = 1 << 5,      /* the one cell that is inspected */
  CW_VIEW_SHAPE = 1 << 6,
  CW_VIEW_ALL = (1 << 7) - 1,
} CwViewParts;

constexpr int CW_NO_SHAPE = -1;

#define CW_TYPE_DOCUMENT (cw_document_get_type ())
G_DECLARE_FINAL_TYPE (CwDocument, cw_document, CW, DOCUMENT, GObject)

/* Both take @pack, and give it a level if it has none: there is always a current level. @path is
 * NULL for a pack that has no file. Resetting forgets the history. */
CwDocument *cw_document_new (CwPack *pack, const char *path);
void cw_document_reset (CwDocument *document, CwPack *pack, const char *path);
/* Takes @pack, which the file now holds, as a step that can be undone. */
void cw_document_reload (CwDocument *document, CwPack *pack);

/* Connects `changed` and `view-changed` for as long as @object lives. Each handler gets @object,
 * then the signal's argument. */
void cw_document_connect (CwDocument *document, gpointer object, GCallback changed,
                          GCallback view_changed);

/* Do not keep the pack, or anything in it, beyond the next `changed`. */
const CwPack *cw_document_get_pack (CwDocument *document);
const char *cw_document_get_path (CwDocument *document);
/* Returns: (transfer full): the file's name, or else the pack's. */
char *cw_document_get_title (CwDocument *document);

/* The only way to change the pack; see model/edit/cw-edit.h.
 *
 *   g_autoptr (CwEdit) edit = cw_document_edit (document, _("Change Time Limit"));
 *   cw_edit_set_value (edit, level, "clock", NULL, "time", "90");
 */
CwEdit *cw_document_edit (CwDocument *document, const char *label);
CwHistory *cw_document_get_history (CwDocument *document);
/* Both go to the level that they change. */
void cw_document_undo (CwDocument *document);
void cw_document_redo (CwDocument *document);

gboolean cw_document_is_dirty (CwDocument *document);
/* Says that @path holds the pack as it was at this cw_history_get_revision (). */
void cw_document_mark_saved (CwDocument *document, const char *path, guint64 revision);
/* Says that no file holds any revision. */
void cw_document_mark_unsaved (CwDocument *document);

/* The current level, from 0. The setters keep their values in range. */
int cw_document_get_level_index (CwDocument *document);
const CwLevel *cw_document_get_level (CwDocument *document);
void cw_document_set_level_index (CwDocument *document, int index);
int cw_document_get_difficulty (CwDocument *document);
void cw_document_set_difficulty (CwDocument *document, int difficulty);
gint32 cw_document_get_seed (CwDocument *document);
void cw_document_set_seed (CwDocument *document, gint32 seed);

/* The current level as it is shown. Both are cached, and last until the next signal. */
const CwCanvas *cw_document_get_canvas (CwDocument *document);
/* Returns: the links between the actors placed on it: see cw-links.h. */
const GArray *cw_document_get_links (CwDocument *document);
CwPainter *cw_document_get_painter (CwDocument *document);
/* Draws the canvas as it would be with @draft, which may be NULL, painted on it. */
void cw_document_draw (CwDocument *document, cairo_t *cr, const CwView *view, CwDraft *draft);
/* Returns: the piece that shows in a cell: its floor if nothing else is there. CW_NO_PIECE
 * outside the level. */
CwPiece cw_document_get_piece_at (CwDocument *document, int x, int y);

/* The piece that tools paint with. It always exists in the pack. Choosing one drops the stamp, the
 * inspected cell and the selected shape. */
CwPiece cw_document_get_brush (CwDocument *document);
void cw_document_set_brush (CwDocument *document, CwPiece piece);
/* Returns: its definition. Change a copy, and store that with cw_edit_redefine_actor (). */
const CwActor *cw_document_get_brush_actor (CwDocument *document);
/* A patch that tools paint with in place of the brush, or NULL. The setter takes it. */
const CwPatch *cw_document_get_stamp (CwDocument *document);
void cw_document_set_stamp (CwDocument *document, CwPatch *stamp);

/* The selected cells; NULL, never empty. The setter takes the mask. */
const CwMask *cw_document_get_selection (CwDocument *document);
void cw_document_set_selection (CwDocument *document, CwMask *selection);

/* What there is to inspect is a cell, or a shape, or else the brush: choosing one drops the other.
 * Returns: FALSE if no cell is chosen. */
gboolean cw_document_get_inspected_cell (CwDocument *document, int *x, int *y);
/* Returns: what is in the chosen cell, or else the brush. */
CwPiece cw_document_get_inspected_piece (CwDocument *document);
/* A cell outside the level means none. */
void cw_document_inspect_cell (CwDocument *document, int x, int y);
/* An index into the level's shapes, or CW_NO_SHAPE. */
int cw_document_get_shape_index (CwDocument *document);
void cw_document_select_shape (CwDocument *document, int index);
/* Returns: the selected shape, or NULL. */
const CwShape *cw_document_get_shape (CwDocument *document);

/* Returns: (transfer full): a level from the kit's template, or a blank one if it has none. */
CwLevel *cw_level_new_for_pack (const CwPack *pack);
