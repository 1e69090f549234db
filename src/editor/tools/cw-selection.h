/* What can be done with the selected cells. Each needs a selection, unless it says otherwise. */
#pragma once

#include "editor/cw-document.h"

/* Returns: (transfer full) */
CwPatch *cw_selection_copy (CwDocument *document);
void cw_selection_erase (CwDocument *document, const char *label);

/* Returns: (transfer full): a draft that puts @patch at (@x, @y), having first erased the
 * selection if @erases. */
CwDraft *cw_selection_draft_move (CwDocument *document, const CwPatch *patch, int x, int y,
                                  gboolean erases);
/* Paints that draft, and selects the patch where it lands. */
void cw_selection_move (CwDocument *document, const char *label, const CwPatch *patch, int x, int y,
                        gboolean erases);

/* Flips or turns the stamp; without one, the selection; without that, the brush.
 * Returns: FALSE if the selection would not fit in the level. */
gboolean cw_selection_orient (CwDocument *document, CwOrientation orientation);

/* Paints @piece over every cell that holds the actor of @old: in the selection, or without one in
 * the whole level. Returns: how many cells that was. */
guint cw_selection_replace (CwDocument *document, CwPiece old, CwPiece piece);
