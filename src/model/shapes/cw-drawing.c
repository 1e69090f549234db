/* Writing and reading cells the way BDCFF's objects do, beyond the edges too. */
#include "model/shapes/cw-drawing.h"

#include "base/cw-number.h"

CwShapeBox
cw_shape_box (const CwShape *shape)
{
  return (CwShapeBox){ MIN (shape->x1, shape->x2), MIN (shape->y1, shape->y2),
                       MAX (shape->x1, shape->x2), MAX (shape->y1, shape->y2) };
}

static CwWrap
wrap_of_writes (const CwCanvas *canvas)
{
  return canvas->wrap_shapes ? canvas->wrap : CW_WRAP_NONE;
}

CwShapeBox
cw_canvas_clip (const CwCanvas *canvas, CwShapeBox box)
{
  if (wrap_of_writes (canvas) != CW_WRAP_NONE)
    return box;
  return (CwShapeBox){ MAX (box.left, 0), MAX (box.top, 0), MIN (box.right, canvas->width - 1),
                       MIN (box.bottom, canvas->height - 1) };
}

guint32
cw_shape_take_seed (const CwShape *shape, CwCanvas *canvas)
{
  gint32 seed = shape->seeds[canvas->difficulty - 1];

  if (seed != CW_SHAPE_SEED_FROM_LEVEL)
    return (guint32) seed;
  canvas->used_seed = TRUE;
  return cw_twister_next (&canvas->twister);
}

/* The gaps in this wrapping are BDCFF's: far to the left or above, little or nothing comes back. */
static void
wrap_write (const CwCanvas *canvas, int *x, int *y)
{
  CwWrap wrap = wrap_of_writes (canvas);

  if (wrap == CW_WRAP_TORUS)
    {
      *x = (*x + canvas->width) % canvas->width;
      *y = (*y + canvas->height) % canvas->height;
    }
  else if (wrap == CW_WRAP_ROWS && (*x >= 0 || *x % canvas->width != 0))
    {
      int column = cw_modulo (*x, canvas->width);

      *y += (*x - column) / canvas->width;
      *x = column;
    }
}

void
cw_canvas_put (CwCanvas *canvas, int x, int y, CwPiece piece)
{
  if (!cw_canvas_holds (canvas, x, y))
    wrap_write (canvas, &x, &y);
  if (piece != CW_NO_PIECE && cw_canvas_holds (canvas, x, y))
    canvas->cells[y * canvas->width + x] = piece;
}

CwPiece
cw_canvas_get (const CwCanvas *canvas, int x, int y)
{
  int column = cw_modulo (x, canvas->width);

  if (canvas->wrap == CW_WRAP_ROWS)
    y += (x - column) / canvas->width;
  return canvas->cells[cw_modulo (y, canvas->height) * canvas->width + column];
}
