/* Making, turning and placing patches. cw-patch-text.c spells them. */
#include "model/edit/cw-patch.h"

CwPatch *
cw_patch_new (int width, int height, gboolean with_floor)
{
  CwPatch *patch = g_new (CwPatch, 1);
  gsize n_cells = (gsize) width * height;

  *patch = (CwPatch){ width, height, cw_pieces_new (n_cells, CW_NO_PIECE),
                      with_floor ? cw_pieces_new (n_cells, CW_NO_PIECE) : NULL };
  return patch;
}

CwPatch *
cw_patch_copy (const CwPatch *patch)
{
  gsize size = sizeof (CwPiece) * patch->width * patch->height;
  CwPatch copy = { patch->width, patch->height, g_memdup2 (patch->cells, size),
                   g_memdup2 (patch->floor, size) };

  return g_memdup2 (&copy, sizeof copy);
}

void
cw_patch_free (CwPatch *patch)
{
  g_free (patch->cells);
  g_free (patch->floor);
  g_free (patch);
}

CwPatch *
cw_patch_new_piece (const CwPack *pack, CwPiece piece)
{
  CwPatch *patch = cw_patch_new (1, 1, cw_piece_has_trait (pack, piece, "floor"));

  *(patch->floor ? patch->floor : patch->cells) = piece;
  return patch;
}

CwPatch *
cw_patch_new_copied (const CwCanvas *canvas, const CwMask *mask)
{
  CwArea area = mask->bounds;
  CwPatch *patch = cw_patch_new (area.width, area.height, canvas->floor != NULL);

  for (int y = area.y, index = 0; y < area.y + area.height; y++)
    for (int source = y * canvas->width + area.x, end = source + area.width; source < end;
         source++, index++)
      if (mask->cells[source])
        {
          patch->cells[index] = canvas->cells[source];
          if (patch->floor)
            patch->floor[index] = canvas->floor[source];
        }
  return patch;
}

/* Returns: where the cell (@x, @y) of @patch goes. */
static int
oriented_index (const CwPatch *patch, CwOrientation orientation, int x, int y)
{
  switch (orientation)
    {
    case CW_FLIP_ACROSS:
      return y * patch->width + patch->width - 1 - x;
    case CW_FLIP_DOWN:
      return (patch->height - 1 - y) * patch->width + x;
    case CW_TURN_CLOCKWISE:
      return x * patch->height + patch->height - 1 - y;
    default:
      return (patch->width - 1 - x) * patch->height + y;
    }
}

typedef struct
{
  CwOrientation orientation;
  const CwPack *pack;
  const CwLevel *level;
  GHashTable *known;
} Orienter;

static CwPiece
orient (const Orienter *orienter, CwPiece piece)
{
  CwPiece oriented =
      GPOINTER_TO_UINT (g_hash_table_lookup (orienter->known, GUINT_TO_POINTER (piece)));

  if (oriented == CW_NO_PIECE && piece != CW_NO_PIECE)
    {
      oriented = cw_piece_orient (piece, orienter->orientation, orienter->pack, orienter->level);
      g_hash_table_insert (orienter->known, GUINT_TO_POINTER (piece), GUINT_TO_POINTER (oriented));
    }
  return oriented;
}

CwPatch *
cw_patch_new_oriented (const CwPatch *patch, CwOrientation orientation, const CwPack *pack,
                       const CwLevel *level)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  Orienter orienter = { orientation, pack, level, known };
  gboolean turns = orientation == CW_TURN_CLOCKWISE || orientation == CW_TURN_ANTICLOCKWISE;
  CwPatch *oriented = cw_patch_new (turns ? patch->height : patch->width,
                                    turns ? patch->width : patch->height, patch->floor != NULL);

  for (int y = 0, index = 0; y < patch->height; y++)
    for (int x = 0; x < patch->width; x++, index++)
      {
        int target = oriented_index (patch, orientation, x, y);

        oriented->cells[target] = orient (&orienter, patch->cells[index]);
        if (patch->floor)
          oriented->floor[target] = orient (&orienter, patch->floor[index]);
      }
  return oriented;
}

static gboolean
is_hole (const CwPatch *patch, int index)
{
  return patch->cells[index] == CW_NO_PIECE
         && (!patch->floor || patch->floor[index] == CW_NO_PIECE);
}

void
cw_patch_put_cell (const CwPatch *patch, int index, CwDraft *draft, int x, int y)
{
  if (patch->cells[index] != CW_NO_PIECE)
    cw_draft_put (draft, x, y, patch->cells[index]);
  if (patch->floor && !is_hole (patch, index))
    cw_draft_put_floor (draft, x, y, patch->floor[index]);
}

void
cw_patch_put (const CwPatch *patch, CwDraft *draft, int x, int y)
{
  for (int row = 0, index = 0; row < patch->height; row++)
    for (int column = 0; column < patch->width; column++)
      cw_patch_put_cell (patch, index++, draft, x + column, y + row);
}

CwMask *
cw_patch_get_mask (const CwPatch *patch, const CwLevel *level, int x, int y)
{
  CwMask *mask = cw_mask_new (level->width, level->height, (CwArea){});

  for (int row = 0, index = 0; row < patch->height; row++)
    for (int column = 0; column < patch->width; column++)
      if (!is_hole (patch, index++))
        cw_mask_add (mask, x + column, y + row);
  return mask;
}

gboolean
cw_patch_fits_pack (const CwPatch *patch, const CwPack *pack)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  const CwPiece *layers[] = { patch->cells, patch->floor };

  g_hash_table_add (seen, GUINT_TO_POINTER (CW_NO_PIECE));
  for (guint layer = 0; layer < G_N_ELEMENTS (layers) && layers[layer]; layer++)
    for (int i = 0; i < patch->width * patch->height; i++)
      {
        CwPiece piece = layers[layer][i];

        if (g_hash_table_add (seen, GUINT_TO_POINTER (piece))
            && !cw_pack_resolve_piece (pack, &piece, NULL))
          return FALSE;
      }
  return TRUE;
}
