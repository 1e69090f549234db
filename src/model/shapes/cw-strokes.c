/* The point and the line. */
#include "model/shapes/cw-drawing.h"

static void
draw_point (const CwShape *shape, CwCanvas *canvas)
{
  cw_canvas_put (canvas, shape->x1, shape->y1, shape->piece);
}

const CwShapeKind cw_point_shape = {
  .name = "point",
  .label = N_ ("Point"),
  .help = N_ ("One cell."),
  .attributes = CW_SHAPE_ATTRIBUTES (CW_SHAPE_POSITION, CW_SHAPE_ACTOR),
  .draw = draw_point,
  .geometry = CW_GEOMETRY_POINT,
};

/* It starts from the end that is first on the longer axis, so either order gives the same cells. */
static void
draw_line (const CwShape *shape, CwCanvas *canvas)
{
  const int ends[2][2] = { { shape->x1, shape->y1 }, { shape->x2, shape->y2 } };
  int major = ABS (shape->y2 - shape->y1) > ABS (shape->x2 - shape->x1);
  int minor = !major;
  const int *from = ends[ends[0][major] > ends[1][major]];
  const int *to = ends[ends[0][major] <= ends[1][major]];
  int length = to[major] - from[major];
  int rise = ABS (to[minor] - from[minor]);

  for (int i = 0; i <= length; i++)
    {
      int aside = length ? (2 * i * rise + length) / (2 * length) : 0;
      int cell[2];

      cell[major] = from[major] + i;
      cell[minor] = from[minor] + (to[minor] < from[minor] ? -aside : aside);
      cw_canvas_put (canvas, cell[0], cell[1], shape->piece);
    }
}

const CwShapeKind cw_line_shape = {
  .name = "line",
  .label = N_ ("Line"),
  .help = N_ ("A straight line between two cells."),
  .attributes = CW_SHAPE_ATTRIBUTES (CW_SHAPE_ENDS, CW_SHAPE_ACTOR),
  .draw = draw_line,
  .geometry = CW_GEOMETRY_LINE,
};
