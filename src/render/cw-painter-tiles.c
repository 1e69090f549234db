/* The painter's cache: each frame in use, coloured and scaled once for each size. */
#include "model/art/cw-sprite.h"
#include "render/cw-painter-private.h"

/* Frames belong to the painter's sprites, so their addresses identify them. */
typedef struct
{
  const CwFrame *under; /* NULL for a tile with no background */
  const CwFrame *over;  /* may be NULL */
} TileKey;

static guint
hash_key (gconstpointer data)
{
  const TileKey *key = data;

  return g_direct_hash (key->under) * 31 + g_direct_hash (key->over);
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (TileKey)) == 0;
}

static const CwFrame *
current_frame (CwPainter *painter, const CwView *view, CwPiece piece, CwDirection heading)
{
  gpointer key =
      GSIZE_TO_POINTER (((gsize) piece * CW_N_DIRECTIONS + heading) * 2 + !!view->reveal);
  CwAnimation *sprite = g_hash_table_lookup (painter->sprites, key);

  if (!sprite)
    {
      sprite = cw_sprite_resolve (painter->pack, painter->level, piece, heading, view->reveal);
      g_hash_table_insert (painter->sprites, key, sprite);
    }
  return &g_array_index (sprite->frames, CwFrame,
                         (guint64) (view->time_ms / sprite->interval_ms) % sprite->frames->len);
}

/* Each pixel of the tile is the mean of the part of the sprite that it covers. That is exact at
 * whole multiples, keeps edges sharp between them, and does not shimmer when small. Lengths are in
 * units of which a tile's pixel has CW_SPRITE_SIDE and a sprite's has @size. */
static void
scale_line (const guint32 *from, gsize from_step, guint32 *to, gsize to_step, int size)
{
  for (int i = 0; i < size; i++)
    {
      int start = i * CW_SPRITE_SIDE;
      int end = start + CW_SPRITE_SIDE;
      guint32 red_blue = 0;
      guint32 alpha_green = 0;

      for (int source = start / size; start < end; source++)
        {
          int covered = MIN (end, (source + 1) * size) - start;

          red_blue += (from[source * from_step] & 0xff00ff) * covered;
          alpha_green += (from[source * from_step] >> 8 & 0xff00ff) * covered;
          start += covered;
        }
      to[i * to_step] =
          (red_blue / CW_SPRITE_SIDE & 0xff00ff) | (alpha_green / CW_SPRITE_SIDE & 0xff00ff) << 8;
    }
}

static cairo_surface_t *
make_tile (const CwInks *inks, const TileKey *key, int size)
{
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (tile);
  g_autofree guint32 *columns = g_new0 (guint32, (gsize) size * CW_SPRITE_SIDE);
  CwPixels sprite = cw_inks_paint (inks, key->under, key->over);

  for (int x = 0; x < CW_SPRITE_SIDE; x++)
    scale_line (sprite.argb + x, CW_SPRITE_SIDE, columns + x, CW_SPRITE_SIDE, size);
  for (gsize y = 0; y < (gsize) size; y++)
    scale_line (columns + y * CW_SPRITE_SIDE, 1, pixels + y * size, 1, size);
  cairo_surface_mark_dirty (tile);
  return tile;
}

static GHashTable *
use_sheet (CwPainter *painter, int size)
{
  guint index = 0;

  while (index < CW_TILE_SIZES - 1 && painter->sheets[index].size != size)
    index++;

  CwTileSheet sheet = painter->sheets[index];
  if (sheet.size != size)
    {
      g_clear_pointer (&sheet.tiles, g_hash_table_unref);
      sheet.size = size;
      sheet.tiles = g_hash_table_new_full (hash_key, keys_equal, g_free,
                                           (GDestroyNotify) cairo_surface_destroy);
    }
  memmove (painter->sheets + 1, painter->sheets, index * sizeof sheet);
  painter->sheets[0] = sheet;
  return sheet.tiles;
}

static cairo_surface_t *
find_tile (CwPainter *painter, int size, TileKey key)
{
  GHashTable *tiles = use_sheet (painter, size);
  cairo_surface_t *tile = g_hash_table_lookup (tiles, &key);

  if (!tile)
    {
      tile = make_tile (&painter->inks, &key, size);
      g_hash_table_insert (tiles, g_memdup2 (&key, sizeof key), tile);
    }
  return tile;
}

cairo_surface_t *
cw_painter_stack_tile (CwPainter *painter, const CwView *view, int size, CwStack stack)
{
  CwPiece empty = painter->pack->kit->empty;
  gboolean is_empty = stack.piece == CW_NO_PIECE
                      || cw_piece_info (stack.piece)->actor == cw_piece_info (empty)->actor;

  /* The empty actor's sprite is the ground wherever there is no floor. */
  return find_tile (
      painter, size,
      (TileKey){
          current_frame (painter, view, stack.floor ? stack.floor : empty, CW_NO_DIRECTION),
          is_empty ? NULL : current_frame (painter, view, stack.piece, CW_NO_DIRECTION),
      });
}

cairo_surface_t *
cw_painter_piece_tile (CwPainter *painter, const CwView *view, int size, CwPiece piece,
                       CwDirection heading)
{
  return find_tile (painter, size,
                    (TileKey){ NULL, current_frame (painter, view, piece, heading) });
}
