/* Drawing the shapes that classes put in a debug log. */
#include "engine/cw-debug.h"
#include "render/cw-painter.h"

#include <math.h>

constexpr double LINE_CELLS = 0.06;
constexpr double HEAD_CELLS = 0.3;
constexpr double HEAD_RADIANS = 0.45;

static const struct
{
  double red, green, blue;
  double line_alpha, fill_alpha;
} styles[CW_N_DEBUG_TOPICS] = {
  [CW_DEBUG_BODIES] = { 0.35, 1, 0.45, 0.95, 0.1 }, [CW_DEBUG_GRID] = { 0.4, 0.75, 1, 0.5, 0.12 },
  [CW_DEBUG_TARGETS] = { 1, 0.9, 0.25, 0.95, 0 },   [CW_DEBUG_BLASTS] = { 1, 0.3, 0.25, 0.8, 0.25 },
  [CW_DEBUG_TURNS] = { 1, 0.55, 1, 0.9, 0.15 },
};

static void
trace_arrow (cairo_t *cr, const CwCellBounds *ends, double head)
{
  double angle = atan2 (ends->bottom - ends->top, ends->right - ends->left);

  cairo_move_to (cr, ends->left, ends->top);
  cairo_line_to (cr, ends->right, ends->bottom);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, ends->right, ends->bottom);
      cairo_rel_line_to (cr, -head * cos (angle + side * HEAD_RADIANS),
                         -head * sin (angle + side * HEAD_RADIANS));
    }
}

static void
set_colour (cairo_t *cr, const CwDebugShape *shape, double alpha)
{
  cairo_set_source_rgba (cr, styles[shape->topic].red, styles[shape->topic].green,
                         styles[shape->topic].blue,
                         alpha * shape->ticks_left / MAX (shape->lifetime, 1));
}

static gboolean
is_visible (const CwCellBounds *ends, const CwCellBounds *clip)
{
  return fmax (ends->left, ends->right) >= clip->left
         && fmin (ends->left, ends->right) <= clip->right
         && fmax (ends->top, ends->bottom) >= clip->top
         && fmin (ends->top, ends->bottom) <= clip->bottom;
}

void
cw_draw_debug_shapes (cairo_t *cr, const CwView *view, const CwDebugLog *log)
{
  CwCellBounds clip;

  cairo_save (cr);
  cairo_scale (cr, view->cell_size, view->cell_size);
  cairo_clip_extents (cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
  cairo_set_line_width (cr, fmax (LINE_CELLS, 1 / view->cell_size));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < log->shapes->len; i++)
    {
      const CwDebugShape *shape = &g_array_index (log->shapes, CwDebugShape, i);
      const double unit = 1.0 / CW_CELL_UNITS;
      CwCellBounds ends = { shape->box.left * unit, shape->box.top * unit, shape->box.right * unit,
                            shape->box.bottom * unit };

      if (!is_visible (&ends, &clip))
        continue;
      if (shape->is_arrow)
        trace_arrow (cr, &ends, HEAD_CELLS);
      else
        {
          cairo_rectangle (cr, ends.left, ends.top, ends.right - ends.left, ends.bottom - ends.top);
          set_colour (cr, shape, styles[shape->topic].fill_alpha);
          cairo_fill_preserve (cr);
        }
      set_colour (cr, shape, styles[shape->topic].line_alpha);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}
