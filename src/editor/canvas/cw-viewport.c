#include "editor/canvas/cw-viewport.h"

#include <math.h>

constexpr int FIT_MARGIN = 8;
constexpr int MAX_FIT_SIZE = 64;
constexpr int MIN_SHOWN = 48;
/* Below this many device pixels a cell, fitting matters more than cells of equal size. */
constexpr int MIN_WHOLE_SIZE = 4;

static const double usual_sizes[] = { 0.25, 0.5, 1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128 };

static double
keep_in_view (double start, double length, int room, int scale_factor)
{
  double shown = MIN (MIN_SHOWN, MIN (length, room));

  return round (CLAMP (start, shown - length, room - shown) * scale_factor) / scale_factor;
}

void
cw_viewport_pan (CwViewport *viewport, double dx, double dy)
{
  viewport->x = keep_in_view (viewport->x + dx, viewport->columns * viewport->cell_size,
                              viewport->width, viewport->scale_factor);
  viewport->y = keep_in_view (viewport->y + dy, viewport->rows * viewport->cell_size,
                              viewport->height, viewport->scale_factor);
}

static void
set_size (CwViewport *viewport, double cell_size)
{
  double pixels = CLAMP (cell_size, usual_sizes[0], usual_sizes[G_N_ELEMENTS (usual_sizes) - 1])
                  * viewport->scale_factor;

  viewport->cell_size =
      (pixels >= MIN_WHOLE_SIZE ? floor (pixels) : pixels) / viewport->scale_factor;
}

void
cw_viewport_fit (CwViewport *viewport)
{
  set_size (viewport, fmin (fmin ((viewport->width - 2.0 * FIT_MARGIN) / viewport->columns,
                                  (viewport->height - 2.0 * FIT_MARGIN) / viewport->rows),
                            MAX_FIT_SIZE));
  viewport->x = (viewport->width - viewport->columns * viewport->cell_size) / 2;
  viewport->y = (viewport->height - viewport->rows * viewport->cell_size) / 2;
  cw_viewport_pan (viewport, 0, 0);
}

void
cw_viewport_zoom (CwViewport *viewport, double cell_size, double x, double y)
{
  double old_size = viewport->cell_size;

  set_size (viewport, cell_size);
  cw_viewport_pan (viewport, (x - viewport->x) * (1 - viewport->cell_size / old_size),
                   (y - viewport->y) * (1 - viewport->cell_size / old_size));
}

double
cw_viewport_next_size (const CwViewport *viewport, int direction)
{
  int n_sizes = G_N_ELEMENTS (usual_sizes);

  for (int i = direction > 0 ? 0 : n_sizes - 1; i >= 0 && i < n_sizes; i += direction > 0 ? 1 : -1)
    if ((usual_sizes[i] - viewport->cell_size) * direction > 0)
      return usual_sizes[i];
  return viewport->cell_size;
}

static double
distance_to_show (double start, double length, int room)
{
  if (length + 2 * FIT_MARGIN > room)
    return start >= 0 && start + length <= room ? 0 : (room - length) / 2 - start;
  if (start < 0)
    return FIT_MARGIN - start;
  return start + length > room ? room - FIT_MARGIN - length - start : 0;
}

void
cw_viewport_reveal (CwViewport *viewport, CwArea cells)
{
  double size = viewport->cell_size;

  cw_viewport_pan (
      viewport,
      distance_to_show (viewport->x + cells.x * size, cells.width * size, viewport->width),
      distance_to_show (viewport->y + cells.y * size, cells.height * size, viewport->height));
}

void
cw_viewport_find_cell (const CwViewport *viewport, double x, double y, int *column, int *row)
{
  *column = (int) floor ((x - viewport->x) / viewport->cell_size);
  *row = (int) floor ((y - viewport->y) / viewport->cell_size);
}
