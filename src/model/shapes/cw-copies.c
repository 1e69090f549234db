/* The shapes that draw from what is already there: the join and the copy. */
#include "model/shapes/cw-drawing.h"

static void
draw_join (const CwShape *shape, CwCanvas *canvas)
{
  int area = canvas->width * canvas->height;

  for (int i = 0; i < area; i++)
    {
      int cell = shape->variant == CW_JOIN_BACKWARD ? area - 1 - i : i;

      if (canvas->cells[cell] == shape->other)
        cw_canvas_put (canvas, cell % canvas->width + shape->dx, cell / canvas->width + shape->dy,
                       shape->piece);
    }
}

static const char *const search_names[] = { N_ ("forward"), N_ ("backward"), NULL };

const CwShapeKind cw_join_shape = {
  .name = "join",
  .label = N_ ("Join"),
  .help = N_ ("Puts an actor at a fixed distance from every cell that holds another."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_COORDINATE (dx, "dx", "0", N_ ("Across"), N_ ("How many columns to the right.")),
      CW_SHAPE_COORDINATE (dy, "dy", "0", N_ ("Down"), N_ ("How many rows further down.")),
      CW_SHAPE_PIECE (other, "find", N_ ("Find"), N_ ("What is searched for.")), CW_SHAPE_ACTOR,
      CW_SHAPE_VALUE (CHOICE, variant, "search", "forward", N_ ("Search"),
                      N_ ("In reading order or against it. The search sees what it has drawn."),
                      .choices = search_names)),
  .draw = draw_join,
  .canvas_work = 1,
  .geometry = CW_GEOMETRY_NONE,
};

static void
draw_copy (const CwShape *shape, CwCanvas *canvas)
{
  CwShapeBox box = cw_shape_box (shape);
  CwCanvas before = *canvas;
  g_autofree CwPiece *cells_before =
      g_memdup2 (canvas->cells, sizeof (CwPiece) * canvas->width * canvas->height);

  before.cells = cells_before;
  for (int y = box.top; y <= box.bottom; y++)
    for (int x = box.left; x <= box.right; x++)
      {
        CwPiece piece = cw_canvas_get (&before, x, y);

        if (piece != shape->other)
          cw_canvas_put (canvas, shape->dx + (shape->mirror ? box.right - x : x - box.left),
                         shape->dy + (shape->flip ? box.bottom - y : y - box.top), piece);
      }
}

const CwShapeKind cw_copy_shape = {
  .name = "copy",
  .label = N_ ("Copy"),
  .help = N_ ("Repeats a rectangle of the level somewhere else."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_ENDS,
      CW_SHAPE_COORDINATE (dx, "to-x", "0", N_ ("Copy's column"), N_ ("The copy's left edge.")),
      CW_SHAPE_COORDINATE (dy, "to-y", "0", N_ ("Copy's row"), N_ ("The copy's top edge.")),
      CW_SHAPE_VALUE (BOOL, mirror, "mirror", "false", N_ ("Mirror"), N_ ("Swaps left and right.")),
      CW_SHAPE_VALUE (BOOL, flip, "flip", "false", N_ ("Flip"), N_ ("Swaps top and bottom.")),
      CW_SHAPE_PIECE (other, "except", N_ ("Except"), N_ ("What is not copied."))),
  .draw = draw_copy,
  .box_work = 2,
  .canvas_work = 1,
  .geometry = CW_GEOMETRY_BOX_AND_PLACE,
};
