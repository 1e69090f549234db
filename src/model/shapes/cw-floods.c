/* The two fills that spread from a cell: over one actor, or up to one. */
#include "base/cw-direction.h"
#include "model/shapes/cw-drawing.h"

/* Spreads over the cells that are the shape's other piece, or else over those that are not. */
static void
flood (const CwShape *shape, CwCanvas *canvas, gboolean over_other)
{
  gsize area = (gsize) canvas->width * canvas->height;
  int start = shape->y1 * canvas->width + shape->x1;

  if (shape->piece == CW_NO_PIECE || !cw_canvas_holds (canvas, shape->x1, shape->y1)
      || (canvas->cells[start] == shape->other) != over_other)
    return;

  g_autofree guint8 *reached = g_new0 (guint8, area);
  g_autofree int *pending = g_new (int, area);
  gsize n_pending = 0;

  reached[start] = TRUE;
  pending[n_pending++] = start;
  while (n_pending > 0)
    {
      int cell = pending[--n_pending];

      canvas->cells[cell] = shape->piece;
      for (int direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
        {
          int x = cell % canvas->width + cw_direction_dx[direction];
          int y = cell / canvas->width + cw_direction_dy[direction];
          int next = y * canvas->width + x;

          if (cw_canvas_holds (canvas, x, y) && !reached[next]
              && (canvas->cells[next] == shape->other) == over_other)
            {
              reached[next] = TRUE;
              pending[n_pending++] = next;
            }
        }
    }
}

static void
draw_flood_fill (const CwShape *shape, CwCanvas *canvas)
{
  flood (shape, canvas, TRUE);
}

const CwShapeKind cw_flood_fill_shape = {
  .name = "flood-fill",
  .label = N_ ("Flood fill"),
  .help = N_ ("Replaces a connected patch of one actor."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_POSITION, CW_SHAPE_ACTOR,
      CW_SHAPE_PIECE (other, "find", N_ ("Replaces"), N_ ("What the fill spreads over."))),
  .draw = draw_flood_fill,
  .canvas_work = 4,
  .geometry = CW_GEOMETRY_POINT,
};

static void
draw_boundary_fill (const CwShape *shape, CwCanvas *canvas)
{
  flood (shape, canvas, FALSE);
}

const CwShapeKind cw_boundary_fill_shape = {
  .name = "boundary-fill",
  .label = N_ ("Boundary fill"),
  .help = N_ ("Fills everything inside a boundary."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_POSITION, CW_SHAPE_ACTOR,
      CW_SHAPE_PIECE (other, "boundary", N_ ("Boundary"), N_ ("What the fill stops at."))),
  .draw = draw_boundary_fill,
  .canvas_work = 4,
  .geometry = CW_GEOMETRY_POINT,
};
