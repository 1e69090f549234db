/* What a check found, drawn over the level. */
#include "render/cw-overlay.h"

#include "render/cw-painter-private.h"

#include <math.h>

/* Premultiplied. */
#define REACHABLE_TINT 0x300a3018U
#define UNREACHABLE_TINT 0xa0000008U
/* Deaths are graded by their number of binary digits. */
constexpr int N_GRADES = 33;

/* Sets @tints, from cell @first of the level on. */
typedef void (*TintFunc) (const CwReport *report, const guint32 *palette, gsize first, int n_cells,
                          guint32 *tints);

/* Paints an image with a pixel for each visible cell, and lets cairo enlarge it. */
static void
draw_tints (const CwReport *report, cairo_t *cr, const CwView *view, TintFunc tint,
            const guint32 *palette)
{
  CwCellBounds visible = cw_view_visible_cells (view, cr, report->width, report->height);
  int left = (int) visible.left;
  int top = (int) visible.top;
  int width = (int) ceil (visible.right) - left;
  int height = (int) ceil (visible.bottom) - top;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  if (pixels)
    {
      for (gsize y = 0; y < (gsize) height; y++)
        tint (report, palette, (top + y) * report->width + left, width, pixels + y * width);
      cairo_surface_mark_dirty (image);
      cw_view_paint_image (view, cr, 1, image, left, top);
    }
  cairo_surface_destroy (image);
}

static void
tint_reachable (const CwReport *report, const guint32 *palette, gsize first, int n_cells,
                guint32 *tints)
{
  for (int i = 0; i < n_cells; i++)
    tints[i] = palette[report->reachable[first + i] != 0];
}

void
cw_overlay_draw_reachable (const CwReport *report, cairo_t *cr, const CwView *view)
{
  static const guint32 palette[] = { UNREACHABLE_TINT, REACHABLE_TINT };

  if (report->reachable)
    draw_tints (report, cr, view, tint_reachable, palette);
}

static guint
grade (guint32 deaths)
{
  return deaths ? g_bit_storage (deaths) : 0;
}

static void
tint_deaths (const CwReport *report, const guint32 *palette, gsize first, int n_cells,
             guint32 *tints)
{
  for (int i = 0; i < n_cells; i++)
    tints[i] = palette[grade (report->deaths[first + i])];
}

void
cw_overlay_draw_deaths (const CwReport *report, cairo_t *cr, const CwView *view)
{
  guint32 palette[N_GRADES] = {};
  guint32 bits = 0;

  if (!report->deaths)
    return;
  for (gsize i = 0; i < (gsize) report->width * report->height; i++)
    bits |= report->deaths[i];
  for (guint i = 1; i <= grade (bits); i++)
    {
      double heat = (double) i / grade (bits);
      guint32 alpha = (guint32) (70 + 130 * heat);

      palette[i] = alpha << 24 | alpha << 16 | (guint32) (alpha * 0.9 * (1 - heat)) << 8;
    }
  draw_tints (report, cr, view, tint_deaths, palette);
}

void
cw_overlay_draw_marks (const GArray *cells, CwSeverity severity, cairo_t *cr, const CwView *view)
{
  static const double colours[][3] = {
    [CW_SEVERITY_NOTE] = { 0.38, 0.68, 1 },
    [CW_SEVERITY_WARNING] = { 1, 0.8, 0.15 },
    [CW_SEVERITY_ERROR] = { 1, 0.25, 0.25 },
  };
  const double *colour = colours[severity];
  CwCellBounds visible = cw_view_visible_cells (view, cr, CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE);
  double size = view->cell_size;
  double width = MAX (round (size / 12), 2);

  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = 0; i < cells->len; i++)
    {
      CwPoint cell = g_array_index (cells, CwPoint, i);

      if (cw_cell_bounds_near (visible, cell.x, cell.y))
        cairo_rectangle (cr, cell.x * size, cell.y * size, size, size);
    }
  cairo_set_source_rgba (cr, colour[0], colour[1], colour[2], 0.25);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.7);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, colour[0], colour[1], colour[2]);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
  cairo_restore (cr);
}
