/* Fitting cells to the pixels of a cairo surface. */
#include "render/cw-painter-private.h"

#include <math.h>

/* Larger cells are drawn from unscaled sprites, which cairo enlarges. */
constexpr int MAX_TILE_SIZE = 256;
/* Some SVG viewers blur what they enlarge, whatever they are told. */
constexpr int SVG_OVERSAMPLING = 2;
/* Sizes are rounded to this fraction of a pixel, so that a whole one is not missed by a hair. */
constexpr double SIZE_PRECISION = 65536.0;

CwCellBounds
cw_view_visible_cells (const CwView *view, cairo_t *cr, int width, int height)
{
  CwCellBounds clip;

  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  return (CwCellBounds){
    fmin (fmax (clip.left / view->cell_size, 0), width),
    fmin (fmax (clip.top / view->cell_size, 0), height),
    fmin (fmax (clip.right / view->cell_size, 0), width),
    fmin (fmax (clip.bottom / view->cell_size, 0), height),
  };
}

double
cw_view_cell_pixels (const CwView *view, cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_target (cr);
  cairo_surface_type_t type = cairo_surface_get_type (target);
  double dx = view->cell_size;
  double dy = 0;
  double scale = 1;
  double unused_scale = 1;

  /* A page has no pixels: it gets the sprites' own, and its viewer enlarges them. */
  if (type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS)
    return CW_SPRITE_SIDE;
  cairo_user_to_device_distance (cr, &dx, &dy);
  cairo_surface_get_device_scale (target, &scale, &unused_scale);
  if (type == CAIRO_SURFACE_TYPE_SVG)
    scale = SVG_OVERSAMPLING;

  double pixels = hypot (dx, dy) * MAX (scale, view->scale_factor);
  return pixels <= MAX_TILE_SIZE ? round (pixels * SIZE_PRECISION) / SIZE_PRECISION
                                 : CW_SPRITE_SIDE;
}

int
cw_tile_size (double cell_pixels)
{
  return MAX ((int) ceil (cell_pixels), 1);
}

void
cw_view_paint_image (const CwView *view, cairo_t *cr, double cell_pixels, cairo_surface_t *image,
                     double x, double y)
{
  if (!(cell_pixels > 0))
    return;
  cairo_save (cr);
  cairo_scale (cr, view->cell_size / cell_pixels, view->cell_size / cell_pixels);
  cairo_set_source_surface (cr, image, x, y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
cw_cairo_set_colour (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0,
                         (rgb & 255) / 255.0, alpha);
}
