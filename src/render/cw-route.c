/* The way that the player goes in a run, and drawing it over the level. */
#include "render/cw-route.h"

#include <math.h>

/* Lengths are in cells. The line keeps to the right, so that there and back are both seen. */
constexpr double LANE_OFFSET = 0.16;
constexpr double LINE_WIDTH = 0.13;
constexpr double CASING_WIDTH = 0.1;
constexpr double ARROW_SIZE = 0.17;
constexpr double END_RADIUS = 0.42;
constexpr double MIN_LINE_UNITS = 1.25;
constexpr int MIN_ARROW_CELL_UNITS = 10;
constexpr int STEPS_PER_ARROW = 3;
/* The line changes colour this many times, so that it is a few strokes however long it is. */
constexpr int N_HUES = 24;

typedef struct
{
  int x, y;
  gboolean joined; /* walked to from the stop before, not teleported or wrapped to */
} Stop;

struct CwRoute
{
  int width, height;
  GArray *tracks[CW_MAX_PLAYERS]; /* of Stop */
  CwOutcome outcome;
};

typedef struct
{
  double x, y;
} Point;

static void
add_stop (GArray *track, const CwRules *rules, CwCell cell)
{
  Stop stop = { cw_rules_x (rules, cell), cw_rules_y (rules, cell) };

  if (cell == CW_NO_CELL)
    return;
  if (track->len)
    {
      const Stop *last = &g_array_index (track, Stop, track->len - 1);
      int distance = MAX (ABS (stop.x - last->x), ABS (stop.y - last->y));

      if (distance == 0)
        return;
      stop.joined = distance == 1;
    }
  g_array_append_val (track, stop);
}

static int
distance_from_end (const GArray *track, const CwRules *rules, CwCell cell)
{
  const Stop *last = track->len ? &g_array_index (track, Stop, track->len - 1) : NULL;

  return last ? ABS (cw_rules_x (rules, cell) - last->x) + ABS (cw_rules_y (rules, cell) - last->y)
              : G_MAXINT / 2;
}

/* The world lists players in reading order, so each goes to the track that ends nearest. */
static void
add_players (CwRoute *route, const CwWorld *world)
{
  const CwRules *rules = world->rules;
  guint first = distance_from_end (route->tracks[1], rules, world->first_player)
                < distance_from_end (route->tracks[0], rules, world->first_player);

  add_stop (route->tracks[first], rules, world->first_player);
  if (world->last_player != world->first_player)
    add_stop (route->tracks[!first], rules, world->last_player);
}

CwRoute *
cw_route_new (const CwRules *rules, const GArray *moves)
{
  g_autoptr (CwWorld) world = cw_world_new (rules);
  CwRoute *route = g_new (CwRoute, 1);

  *route = (CwRoute){ rules->width, rules->height };
  for (guint i = 0; i < CW_MAX_PLAYERS; i++)
    route->tracks[i] = g_array_new (FALSE, FALSE, sizeof (Stop));
  add_players (route, world);
  for (guint i = 0; i < moves->len && world->outcome == CW_PLAYING; i++)
    {
      cw_world_tick (world, g_array_index (moves, CwMove, i));
      add_players (route, world);
    }
  route->outcome = (CwOutcome) world->outcome;
  return route;
}

void
cw_route_free (CwRoute *route)
{
  for (guint i = 0; i < CW_MAX_PLAYERS; i++)
    g_array_unref (route->tracks[i]);
  g_free (route);
}

/* Returns: the step that leads to @stop, or none. */
static Point
heading (const Stop *stop)
{
  return stop->joined ? (Point){ stop->x - stop[-1].x, stop->y - stop[-1].y } : (Point){};
}

/* Returns: where the line passes a stop: at the corner between the lanes in and out. */
static Point
lane_point (const GArray *track, guint index)
{
  const Stop *stop = &g_array_index (track, Stop, index);
  Point in = heading (stop);
  Point out = index + 1 < track->len ? heading (stop + 1) : in;

  return (Point){ stop->x + 0.5 - LANE_OFFSET * CLAMP (in.y + out.y, -1, 1),
                  stop->y + 0.5 + LANE_OFFSET * CLAMP (in.x + out.x, -1, 1) };
}

static void
add_arrowhead (cairo_t *cr, Point from, Point to)
{
  double angle = atan2 (to.y - from.y, to.x - from.x);
  Point along = { ARROW_SIZE * cos (angle), ARROW_SIZE * sin (angle) };
  Point tip = { (from.x + to.x + along.x) / 2, (from.y + to.y + along.y) / 2 };

  cairo_move_to (cr, tip.x - along.x - along.y, tip.y - along.y + along.x);
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - along.x + along.y, tip.y - along.y - along.x);
}

/* Adds the steps that lead to the stops from @first up to @end. */
static void
add_steps (cairo_t *cr, const GArray *track, guint first, guint end, CwCellBounds visible,
           gboolean arrows)
{
  gboolean pen_down = FALSE;

  for (guint i = MAX (first, 1); i < end; i++)
    {
      const Stop *stop = &g_array_index (track, Stop, i);

      if (!stop->joined || !cw_cell_bounds_near (visible, stop->x, stop->y))
        {
          pen_down = FALSE;
          continue;
        }
      Point from = lane_point (track, i - 1);
      Point to = lane_point (track, i);

      if (!pen_down)
        cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      pen_down = !(arrows && i % STEPS_PER_ARROW == 2);
      if (!pen_down)
        add_arrowhead (cr, from, to);
    }
}

static void
stroke_casing (cairo_t *cr, double width)
{
  cairo_set_source_rgba (cr, 0.05, 0.04, 0.08, 0.85);
  cairo_set_line_width (cr, width * (1 + CASING_WIDTH / LINE_WIDTH));
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
}

static void
stroke_cased (cairo_t *cr, double width, double red, double green, double blue)
{
  stroke_casing (cr, width);
  cairo_set_source_rgb (cr, red, green, blue);
  cairo_stroke (cr);
}

static void
draw_ends (cairo_t *cr, const GArray *track, CwOutcome outcome, double width)
{
  const Stop *last = &g_array_index (track, Stop, track->len - 1);
  Point start = lane_point (track, 0);
  Point end = { last->x + 0.5, last->y + 0.5 };

  cairo_arc (cr, start.x, start.y, width / 2, 0, 2 * G_PI);
  stroke_cased (cr, width, 1, 0.95, 0.35);
  if (outcome == CW_LOST)
    {
      for (int side = -1; side <= 1; side += 2)
        {
          cairo_move_to (cr, end.x - 0.3, end.y - 0.3 * side);
          cairo_line_to (cr, end.x + 0.3, end.y + 0.3 * side);
        }
      stroke_cased (cr, width, 1, 0.25, 0.25);
    }
  else if (outcome == CW_WON)
    {
      cairo_arc (cr, end.x, end.y, END_RADIUS, 0, 2 * G_PI);
      stroke_cased (cr, width, 0.45, 1, 0.5);
    }
  else
    {
      cairo_arc (cr, end.x, end.y, width / 2, 0, 2 * G_PI);
      stroke_cased (cr, width, 1, 1, 1);
    }
}

static void
draw_line (cairo_t *cr, const GArray *track, CwCellBounds visible, gboolean arrows, double width)
{
  add_steps (cr, track, 0, track->len, visible, arrows);
  stroke_casing (cr, width);
  cairo_new_path (cr);
  for (guint hue = 0; hue < N_HUES; hue++)
    {
      double part = (double) hue / (N_HUES - 1);

      add_steps (cr, track, track->len * hue / N_HUES, track->len * (hue + 1) / N_HUES, visible,
                 arrows);
      cairo_set_source_rgb (cr, 1, 0.95 - 0.55 * part, 0.35 + 0.5 * part * part);
      cairo_stroke (cr);
    }
}

void
cw_route_draw (const CwRoute *route, cairo_t *cr, const CwView *view)
{
  CwCellBounds visible = cw_view_visible_cells (view, cr, route->width, route->height);
  double width = MAX (LINE_WIDTH, MIN_LINE_UNITS / view->cell_size);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_scale (cr, view->cell_size, view->cell_size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < CW_MAX_PLAYERS && route->tracks[i]->len; i++)
    {
      draw_line (cr, route->tracks[i], visible, view->cell_size >= MIN_ARROW_CELL_UNITS, width);
      draw_ends (cr, route->tracks[i], route->outcome, width);
    }
  cairo_restore (cr);
}
