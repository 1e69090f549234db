/* The painter, and drawing pieces and laid-out levels. */
#include "render/cw-painter-private.h"

#include <math.h>

CwPainter *
cw_painter_new (const CwPack *pack, const CwLevel *level, int difficulty)
{
  CwPainter *painter = g_new0 (CwPainter, 1);

  painter->pack = cw_pack_extract (pack, NULL);
  painter->level = cw_level_new ("", 1, 1);
  if (level)
    {
      g_array_unref (painter->level->settings);
      painter->level->settings = cw_settings_copy (level->settings);
    }
  painter->sprites = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cw_animation_free);
  cw_inks_init (&painter->inks, pack, level, difficulty);
  return painter;
}

void
cw_painter_free (CwPainter *painter)
{
  for (guint i = 0; i < CW_TILE_SIZES; i++)
    g_clear_pointer (&painter->sheets[i].tiles, g_hash_table_unref);
  g_hash_table_unref (painter->sprites);
  cw_level_free (painter->level);
  cw_pack_free (painter->pack);
  g_free (painter);
}

guint32
cw_painter_background (const CwPainter *painter)
{
  return cw_painter_ink (painter, CW_INK_BACKGROUND) & 0xffffff;
}

guint32
cw_painter_ink (const CwPainter *painter, char ink)
{
  return cw_inks_colour (&painter->inks, ink);
}

void
cw_painter_draw_sliding (CwPainter *painter, cairo_t *cr, const CwView *view, CwPiece piece,
                         CwDirection heading, double x, double y)
{
  double pixels = cw_view_cell_pixels (view, cr);

  if (piece != CW_NO_PIECE)
    cw_view_paint_image (
        view, cr, pixels,
        cw_painter_piece_tile (painter, view, cw_tile_size (pixels), piece, heading),
        round (x * pixels), round (y * pixels));
}

void
cw_painter_draw_piece (CwPainter *painter, cairo_t *cr, const CwView *view, CwPiece piece, double x,
                       double y)
{
  cw_painter_draw_sliding (painter, cr, view, piece, CW_NO_DIRECTION, x, y);
}

static void
read_canvas (const void *source, int y, const int *columns, int n_columns, CwStack *stacks)
{
  const CwCanvas *canvas = source;
  const CwPiece *cells = canvas->cells + (gsize) y * canvas->width;
  const CwPiece *floor = canvas->floor ? canvas->floor + (gsize) y * canvas->width : NULL;

  for (int i = 0; i < n_columns; i++)
    stacks[i] = (CwStack){ floor ? floor[columns[i]] : CW_NO_PIECE, cells[columns[i]] };
}

void
cw_painter_draw_canvas (CwPainter *painter, cairo_t *cr, const CwView *view, const CwCanvas *canvas)
{
  cw_painter_draw_grid (painter, cr, view,
                        &(CwStackGrid){ canvas->width, canvas->height, read_canvas, canvas });
}
