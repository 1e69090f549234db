#include "model/edit/cw-reshape.h"

#include "model/edit/cw-paint.h"

static CwArea
inner_area (int width, int height, int margin)
{
  return (CwArea){ margin, margin, width - 2 * margin, height - 2 * margin };
}

CwPiece
cw_level_find_frame (const CwLevel *level)
{
  const CwPiece *map = level->layers[CW_LAYER_MAP];
  CwArea inside = inner_area (level->width, level->height, 1);

  if (!map || cw_area_is_empty (inside))
    return CW_NO_PIECE;
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      if (!cw_area_contains (inside, x, y) && map[y * level->width + x] != map[0])
        return CW_NO_PIECE;
  return map[0];
}

/* Returns: the piece that fills more than half of @area, or else @otherwise. */
static CwPiece
find_majority (const CwPiece *map, int width, CwArea area, CwPiece otherwise)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      {
        gpointer key = GUINT_TO_POINTER (map[y * width + x]);
        int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, key)) + 1;

        if (count > area.width * area.height / 2)
          return map[y * width + x];
        g_hash_table_insert (counts, key, GINT_TO_POINTER (count));
      }
  return otherwise;
}

typedef struct
{
  int width, height, dx, dy;
  gboolean wraps;
  CwPiece frame; /* or CW_NO_PIECE */
} Reshape;

static int
wrap (int value, int start, int length)
{
  return start + ((value - start) % length + length) % length;
}

static CwPiece *
reshape_layer (const CwPack *pack, const CwLevel *level, CwLayer layer, const Reshape *reshape)
{
  const CwPiece *old = level->layers[layer];
  int margin = reshape->frame != CW_NO_PIECE;
  CwArea source = inner_area (level->width, level->height, margin);
  CwArea target = inner_area (reshape->width, reshape->height, margin);
  gboolean is_map = layer == CW_LAYER_MAP;
  CwPiece fill = is_map ? find_majority (old, level->width, source, pack->kit->empty) : CW_NO_PIECE;
  CwPiece *pieces = cw_pieces_new ((gsize) reshape->width * reshape->height,
                                   is_map ? reshape->frame : CW_NO_PIECE);

  if (reshape->wraps)
    memcpy (pieces, old, sizeof *old * level->width * level->height);
  for (int y = target.y; y < target.y + target.height; y++)
    for (int x = target.x; x < target.x + target.width; x++)
      {
        int from_x =
            reshape->wraps ? wrap (x - reshape->dx, margin, source.width) : x - reshape->dx;
        int from_y =
            reshape->wraps ? wrap (y - reshape->dy, margin, source.height) : y - reshape->dy;

        pieces[y * reshape->width + x] =
            cw_area_contains (source, from_x, from_y) ? old[from_y * level->width + from_x] : fill;
      }
  return pieces;
}

static void
reshape_level (CwEdit *edit, int level, Reshape reshape, gboolean keep_frame)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  const CwLevel *old = cw_pack_level (pack, level);
  CwLevel *revised = cw_level_copy (old);

  reshape.frame = keep_frame ? cw_level_find_frame (old) : CW_NO_PIECE;
  revised->width = reshape.width;
  revised->height = reshape.height;
  for (CwLayer layer = 0; layer < CW_N_LAYERS; layer++)
    if (old->layers[layer])
      {
        g_free (revised->layers[layer]);
        revised->layers[layer] = reshape_layer (pack, old, layer, &reshape);
      }
  for (guint i = 0; i < revised->shapes->len; i++)
    cw_shape_translate (&g_array_index (revised->shapes, CwShape, i), reshape.dx, reshape.dy);
  cw_edit_revise_level (edit, level, revised);
}

void
cw_edit_resize_level (CwEdit *edit, int level, int width, int height, int dx, int dy,
                      gboolean keep_frame)
{
  reshape_level (edit, level, (Reshape){ width, height, dx, dy }, keep_frame);
}

void
cw_edit_shift_level (CwEdit *edit, int level, int dx, int dy, gboolean keep_frame)
{
  const CwLevel *old = cw_pack_level (cw_edit_get_pack (edit), level);

  reshape_level (edit, level, (Reshape){ old->width, old->height, dx, dy, TRUE }, keep_frame);
}

/* Unlike a frame, a border may have gaps and exits in it.
 * Returns: the piece other than the empty one that has most of the map's edge, or CW_NO_PIECE. */
static CwPiece
find_border (const CwPack *pack, const CwLevel *level)
{
  g_autoptr (GArray) edge = g_array_new (FALSE, FALSE, sizeof (CwPiece));
  CwArea inside = inner_area (level->width, level->height, 1);

  for (int i = 0; i < level->width * level->height; i++)
    if (!cw_area_contains (inside, i % level->width, i / level->width))
      g_array_append_val (edge, level->layers[CW_LAYER_MAP][i]);

  CwPiece piece = find_majority ((const CwPiece *) edge->data, 0,
                                 (CwArea){ 0, 0, (int) edge->len, 1 }, CW_NO_PIECE);
  return piece == pack->kit->empty ? CW_NO_PIECE : piece;
}

void
cw_edit_clear_level (CwEdit *edit, int level)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  CwLevel *cleared = cw_level_copy (cw_pack_level (pack, level));
  CwPiece *map = cw_level_ensure_layer (cleared, CW_LAYER_MAP, pack->kit->empty);
  CwPiece border = find_border (pack, cleared);
  CwArea inside = inner_area (cleared->width, cleared->height, border != CW_NO_PIECE);
  CwPiece ground = find_majority (map, cleared->width, inside, pack->kit->empty);

  if (!cw_piece_has_trait (pack, ground, "diggable"))
    ground = pack->kit->empty;
  for (int y = inside.y; y < inside.y + inside.height; y++)
    for (int x = inside.x; x < inside.x + inside.width; x++)
      map[y * cleared->width + x] = ground;
  for (CwLayer layer = 0; layer < CW_N_LAYERS; layer++)
    if (layer != CW_LAYER_MAP)
      g_clear_pointer (&cleared->layers[layer], g_free);
  g_array_set_size (cleared->shapes, 0);
  cw_edit_revise_level (edit, level, cleared);
}
