/* Small pictures of levels. */
#include "render/cw-thumbnail.h"

#include "engine/cw-layout.h"
#include "render/cw-painter.h"

#include <math.h>

cairo_surface_t *
cw_thumbnail_new (const CwPack *pack, const CwLevel *level, int difficulty, int max_width,
                  int max_height)
{
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, difficulty, 0);
  g_autoptr (CwPainter) painter = cw_painter_new (pack, level, difficulty);
  CwView view = { MIN ((double) max_width / level->width, (double) max_height / level->height) };
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, MAX ((int) lround (view.cell_size * level->width), 1),
      MAX ((int) lround (view.cell_size * level->height), 1));
  cairo_t *cr = cairo_create (image);

  cw_painter_draw_canvas (painter, cr, &view, canvas);
  cairo_destroy (cr);
  return image;
}
