/* A patch of cells apart from any level: a brush, a stamp, the clipboard, a lifted selection. */
#pragma once

#include "model/edit/cw-mask.h"
#include "model/edit/cw-orient.h"
#include "model/edit/cw-paint.h"

typedef struct
{
  int width, height;
  CwPiece *cells; /* row by row; CW_NO_PIECE is a hole */
  CwPiece *floor; /* NULL to leave floors alone; CW_NO_PIECE bares the floor except in a hole */
} CwPatch;

/* Returns: (transfer full): a patch that is all holes. */
CwPatch *cw_patch_new (int width, int height, gboolean with_floor);
/* Returns: (transfer full): one cell, or one floor if that is where @piece belongs. */
CwPatch *cw_patch_new_piece (const CwPack *pack, CwPiece piece);
/* Returns: (transfer full): the bounds of @mask, which is not empty, with holes outside it. */
CwPatch *cw_patch_new_copied (const CwCanvas *canvas, const CwMask *mask);
CwPatch *cw_patch_new_oriented (const CwPatch *patch, CwOrientation orientation, const CwPack *pack,
                                const CwLevel *level);
CwPatch *cw_patch_copy (const CwPatch *patch);
void cw_patch_free (CwPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwPatch, cw_patch_free)

/* Puts the patch's cell @index at (@x, @y). */
void cw_patch_put_cell (const CwPatch *patch, int index, CwDraft *draft, int x, int y);
/* Puts the whole patch, with its top left corner at (@x, @y). */
void cw_patch_put (const CwPatch *patch, CwDraft *draft, int x, int y);
/* Returns: (transfer full): the cells of a level that cw_patch_put () would write. */
CwMask *cw_patch_get_mask (const CwPatch *patch, const CwLevel *level, int x, int y);

/* Whether every piece of @patch exists in @pack. */
gboolean cw_patch_fits_pack (const CwPatch *patch, const CwPack *pack);

/* As text, a patch is rows of the actors' symbols. Whatever has no symbol is explained after an
 * empty line:
 *
 *   WWW
 *   1.2
 *
 *   1 = teleport{group=2}
 *   2 = box on goal
 */
char *cw_patch_to_text (const CwPatch *patch, const CwPack *pack);
CwPatch *cw_patch_from_text (const char *text, const CwPack *pack, GError **error);
