/* The rectangle, the filled rectangle and the raster. */
#include "model/shapes/cw-drawing.h"

static void
draw_rectangle (const CwShape *shape, CwCanvas *canvas)
{
  CwShapeBox box = cw_shape_box (shape);

  for (int x = box.left; x <= box.right; x++)
    {
      cw_canvas_put (canvas, x, box.top, shape->piece);
      cw_canvas_put (canvas, x, box.bottom, shape->piece);
    }
  for (int y = box.top; y <= box.bottom; y++)
    {
      cw_canvas_put (canvas, box.left, y, shape->piece);
      cw_canvas_put (canvas, box.right, y, shape->piece);
    }
}

const CwShapeKind cw_rectangle_shape = {
  .name = "rectangle",
  .label = N_ ("Rectangle"),
  .help = N_ ("The outline of a rectangle."),
  .attributes = CW_SHAPE_ATTRIBUTES (CW_SHAPE_ENDS, CW_SHAPE_ACTOR),
  .draw = draw_rectangle,
  .geometry = CW_GEOMETRY_BOX,
};

static void
draw_filled_rectangle (const CwShape *shape, CwCanvas *canvas)
{
  CwShapeBox box = cw_shape_box (shape);
  CwShapeBox seen = cw_canvas_clip (canvas, box);

  for (int y = seen.top; y <= seen.bottom; y++)
    for (int x = seen.left; x <= seen.right; x++)
      {
        gboolean outline = x == box.left || x == box.right || y == box.top || y == box.bottom;

        cw_canvas_put (canvas, x, y, outline ? shape->piece : shape->other);
      }
}

const CwShapeKind cw_filled_rectangle_shape = {
  .name = "filled-rectangle",
  .label = N_ ("Filled rectangle"),
  .help = N_ ("A rectangle with one actor on its outline and another inside."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_ENDS, CW_SHAPE_PIECE (piece, "actor", N_ ("Outline"), N_ ("What is drawn.")),
      CW_SHAPE_PIECE (other, "inside", N_ ("Inside"), N_ ("What is drawn within the outline."))),
  .draw = draw_filled_rectangle,
  .box_work = 1,
  .geometry = CW_GEOMETRY_BOX,
};

static void
draw_raster (const CwShape *shape, CwCanvas *canvas)
{
  CwShapeBox box = cw_shape_box (shape);
  CwShapeBox seen = cw_canvas_clip (canvas, box);

  for (int y = box.top; y <= seen.bottom; y += MAX (shape->dy, 1))
    for (int x = box.left; y >= seen.top && x <= seen.right; x += MAX (shape->dx, 1))
      cw_canvas_put (canvas, x, y, shape->piece);
}

const CwShapeKind cw_raster_shape = {
  .name = "raster",
  .label = N_ ("Raster"),
  .help = N_ ("Evenly spaced cells, from the top left of a rectangle."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_ENDS,
      CW_SHAPE_COORDINATE (dx, "step-x", "2", N_ ("Step across"),
                           N_ ("Columns from one cell to the next; less than 1 counts as 1.")),
      CW_SHAPE_COORDINATE (dy, "step-y", "2", N_ ("Step down"),
                           N_ ("Rows from one cell to the next; less than 1 counts as 1.")),
      CW_SHAPE_ACTOR),
  .draw = draw_raster,
  .box_work = 1,
  .geometry = CW_GEOMETRY_BOX,
};
