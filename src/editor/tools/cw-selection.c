#include "editor/tools/cw-selection.h"

#include "model/edit/cw-reshape.h"

#include <glib/gi18n.h>

CwPatch *
cw_selection_copy (CwDocument *document)
{
  return cw_patch_new_copied (cw_document_get_canvas (document),
                              cw_document_get_selection (document));
}

static CwDraft *
draft_new (CwDocument *document)
{
  const CwLevel *level = cw_document_get_level (document);

  return cw_draft_new (level->width, level->height);
}

static void
paint (CwDocument *document, const char *label, const CwDraft *draft)
{
  g_autoptr (CwEdit) edit = cw_document_edit (document, label);

  cw_edit_paint (edit, cw_document_get_level_index (document), draft);
}

typedef struct
{
  CwDraft *draft;
  CwPiece piece; /* CW_NO_PIECE leaves the cell alone */
  gboolean sets_floor;
  CwPiece floor;
  const CwMask *within; /* may be NULL */
  guint n_cells;
} Cover;

static void
cover_cell (int x, int y, gpointer data)
{
  Cover *cover = data;

  if (cover->within && !cw_mask_contains (cover->within, x, y))
    return;
  if (cover->piece != CW_NO_PIECE)
    cw_draft_put (cover->draft, x, y, cover->piece);
  if (cover->sets_floor)
    cw_draft_put_floor (cover->draft, x, y, cover->floor);
  cover->n_cells++;
}

static void
draft_erasure (CwDocument *document, CwDraft *draft)
{
  Cover cover = { draft, cw_document_get_pack (document)->kit->empty,
                  .sets_floor = cw_document_get_canvas (document)->floor != NULL };

  cw_mask_plot (cw_document_get_selection (document), cover_cell, &cover);
}

void
cw_selection_erase (CwDocument *document, const char *label)
{
  g_autoptr (CwDraft) draft = draft_new (document);

  draft_erasure (document, draft);
  paint (document, label, draft);
}

CwDraft *
cw_selection_draft_move (CwDocument *document, const CwPatch *patch, int x, int y, gboolean erases)
{
  CwDraft *draft = draft_new (document);

  if (erases)
    draft_erasure (document, draft);
  cw_patch_put (patch, draft, x, y);
  return draft;
}

void
cw_selection_move (CwDocument *document, const char *label, const CwPatch *patch, int x, int y,
                   gboolean erases)
{
  g_autoptr (CwDraft) draft = cw_selection_draft_move (document, patch, x, y, erases);

  paint (document, label, draft);
  cw_document_set_selection (document,
                             cw_patch_get_mask (patch, cw_document_get_level (document), x, y));
  cw_document_inspect_cell (document, -1, -1);
}

static gboolean
covers_level (const CwMask *mask)
{
  for (int y = 0; y < mask->height; y++)
    for (int x = 0; x < mask->width; x++)
      if (!cw_mask_contains (mask, x, y))
        return FALSE;
  return TRUE;
}

/* The level takes the size of @patch, which is all of its cells, turned. */
static void
turn_level (CwDocument *document, const CwPatch *patch)
{
  int index = cw_document_get_level_index (document);
  g_autoptr (CwDraft) draft = cw_draft_new (patch->width, patch->height);
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Rotate"));

  cw_patch_put (patch, draft, 0, 0);
  cw_edit_resize_level (edit, index, patch->width, patch->height, 0, 0, FALSE);
  cw_edit_paint (edit, index, draft);
}

static gboolean
orient_selection (CwDocument *document, CwOrientation orientation)
{
  const CwLevel *level = cw_document_get_level (document);
  CwArea area = cw_document_get_selection (document)->bounds;
  g_autoptr (CwPatch) copy = cw_selection_copy (document);
  g_autoptr (CwPatch) patch =
      cw_patch_new_oriented (copy, orientation, cw_document_get_pack (document), level);
  gboolean flips = orientation == CW_FLIP_ACROSS || orientation == CW_FLIP_DOWN;

  if (patch->width > level->width || patch->height > level->height)
    {
      if (level->shapes->len > 0 || !covers_level (cw_document_get_selection (document)))
        return FALSE;
      turn_level (document, patch);
      cw_document_set_selection (document,
                                 cw_patch_get_mask (patch, cw_document_get_level (document), 0, 0));
      return TRUE;
    }
  cw_selection_move (
      document, flips ? _ ("Flip") : _ ("Rotate"), patch,
      CLAMP (area.x + (area.width - patch->width) / 2, 0, level->width - patch->width),
      CLAMP (area.y + (area.height - patch->height) / 2, 0, level->height - patch->height), TRUE);
  return TRUE;
}

gboolean
cw_selection_orient (CwDocument *document, CwOrientation orientation)
{
  const CwPack *pack = cw_document_get_pack (document);
  const CwLevel *level = cw_document_get_level (document);
  const CwPatch *stamp = cw_document_get_stamp (document);

  if (stamp)
    cw_document_set_stamp (document, cw_patch_new_oriented (stamp, orientation, pack, level));
  else if (cw_document_get_selection (document))
    return orient_selection (document, orientation);
  else
    cw_document_set_brush (
        document, cw_piece_orient (cw_document_get_brush (document), orientation, pack, level));
  return TRUE;
}

guint
cw_selection_replace (CwDocument *document, CwPiece old, CwPiece piece)
{
  const CwPack *pack = cw_document_get_pack (document);
  g_autoptr (CwMask) matches = cw_mask_new_same_actor (cw_document_get_canvas (document), old);
  g_autoptr (CwDraft) draft = draft_new (document);
  gboolean from_floor = cw_piece_has_trait (pack, old, "floor");
  gboolean to_floor = cw_piece_has_trait (pack, piece, "floor");
  Cover cover = { draft, piece, from_floor || to_floor, to_floor ? piece : CW_NO_PIECE,
                  cw_document_get_selection (document) };

  if (from_floor && (to_floor || piece == pack->kit->empty))
    cover.piece = CW_NO_PIECE;
  else if (to_floor)
    cover.piece = pack->kit->empty;
  cw_mask_plot (matches, cover_cell, &cover);
  paint (document, _ ("Replace All"), draft);
  return cover.n_cells;
}
