#include "render/cw-link-arrows.h"

#include <math.h>

/* Lengths are in cells. An arrow bows to one side, so that there and back are both seen. */
constexpr double LINE_WIDTH = 0.07;
constexpr double MIN_LINE_UNITS = 1.0;
constexpr double HEAD_LENGTH = 0.32;
constexpr double HEAD_SPREAD = 0.45; /* radians */
constexpr double CLEARANCE = 0.4;
constexpr double BOW = 0.12; /* of its length */
constexpr double MAX_BOW = 0.9;
/* More than these are no longer legible, and slow to draw. */
constexpr int MAX_ARROWS = 2000;

static const guint32 chain_colours[] = { 0x5ee6ff, 0xff8ad0, 0xffe45e, 0x8cff7a,
                                         0xffa04d, 0xc09aff, 0xffffff };

typedef struct
{
  double x, y;
} Point;

static Point
step_from (Point start, double angle, double distance)
{
  return (Point){ start.x + distance * cos (angle), start.y + distance * sin (angle) };
}

static void
add_arrow (cairo_t *cr, const CwLinkStop *from, const CwLinkStop *to)
{
  Point start = { from->x + 0.5, from->y + 0.5 };
  Point end = { to->x + 0.5, to->y + 0.5 };
  double length = hypot (end.x - start.x, end.y - start.y);
  double angle = atan2 (end.y - start.y, end.x - start.x);
  double bow = MIN (BOW * length, MAX_BOW);
  Point middle = step_from (step_from (start, angle, length / 2), angle + G_PI_2, bow);
  double slant = atan2 (bow, length / 2);
  double back = angle - slant + G_PI;
  Point tail = step_from (start, angle + slant, CLEARANCE);
  Point tip = step_from (end, back, CLEARANCE);

  cairo_move_to (cr, tail.x, tail.y);
  cairo_curve_to (cr, middle.x, middle.y, middle.x, middle.y, tip.x, tip.y);
  for (int side = -1; side <= 1; side += 2)
    {
      Point barb = step_from (tip, back + side * HEAD_SPREAD, HEAD_LENGTH);

      cairo_move_to (cr, tip.x, tip.y);
      cairo_line_to (cr, barb.x, barb.y);
    }
}

static void
stroke_chain (cairo_t *cr, double width, guint32 rgb)
{
  cairo_set_source_rgba (cr, 0.05, 0.04, 0.08, 0.55);
  cairo_set_line_width (cr, 2 * width);
  cairo_stroke_preserve (cr);
  cw_cairo_set_colour (cr, rgb, 0.9);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
cw_link_arrows_draw (const GArray *stops, cairo_t *cr, const CwView *view)
{
  double width = MAX (LINE_WIDTH, MIN_LINE_UNITS / view->cell_size);
  const CwLinkStop *first = (const CwLinkStop *) stops->data;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, view->cell_size, view->cell_size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < MIN (stops->len, MAX_ARROWS); i++)
    {
      const CwLinkStop *stop = &g_array_index (stops, CwLinkStop, i);
      gboolean is_last = i + 1 == stops->len || stop[1].chain != stop->chain;

      if (!is_last || stop != first)
        add_arrow (cr, stop, is_last ? first : stop + 1);
      if (is_last || i + 1 == MAX_ARROWS)
        {
          stroke_chain (cr, width,
                        chain_colours[(guint) (stop->group - 1) % G_N_ELEMENTS (chain_colours)]);
          first = stop + 1;
        }
    }
  cairo_restore (cr);
}
