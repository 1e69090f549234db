/* What the shape kinds are made of: their common attributes, and writing and reading cells. */
#pragma once

#include "model/cw-shape.h"

#include <glib/gi18n.h>

#define CW_SHAPE_ATTRIBUTES(...) ((const CwAttribute[]) { __VA_ARGS__, { NULL } })

/* An attribute that has one value for all difficulties. */
#define CW_SHAPE_VALUE(TYPE, field, name, default_, label, ...)                                    \
  CW_ATTRIBUTE (TYPE, CwShape, field, name, default_, label, __VA_ARGS__,                          \
                .flags = CW_ATTRIBUTE_FIXED)

#define CW_SHAPE_COORDINATE(field, name, default_, label, help)                                    \
  CW_SHAPE_VALUE (INT, field, name, default_, label, help, .min = CW_MIN_SHAPE_COORDINATE,         \
                  .max = CW_MAX_SHAPE_COORDINATE)

#define CW_SHAPE_PIECE(field, name, label, help)                                                   \
  CW_SHAPE_VALUE (ACTOR, field, name, "", label, help)

#define CW_SHAPE_POSITION                                                                          \
  CW_SHAPE_COORDINATE (x1, "x", "0", N_ ("Column"), N_ ("The cell's column, from 0.")),            \
      CW_SHAPE_COORDINATE (y1, "y", "0", N_ ("Row"), N_ ("The cell's row, from 0."))

#define CW_SHAPE_ENDS                                                                              \
  CW_SHAPE_COORDINATE (x1, "x1", "0", N_ ("From column"), N_ ("The column where it starts.")),     \
      CW_SHAPE_COORDINATE (y1, "y1", "0", N_ ("From row"), N_ ("The row where it starts.")),       \
      CW_SHAPE_COORDINATE (x2, "x2", "0", N_ ("To column"), N_ ("The column where it ends.")),     \
      CW_SHAPE_COORDINATE (y2, "y2", "0", N_ ("To row"), N_ ("The row where it ends."))

#define CW_SHAPE_ACTOR CW_SHAPE_PIECE (piece, "actor", N_ ("Actor"), N_ ("What is drawn."))

#define CW_SHAPE_SEEDS                                                                             \
  CW_ATTRIBUTE (INT, CwShape, seeds, "seeds", "0", N_ ("Seed"),                                    \
                N_ ("Each seed gives another pattern; -1 gives a new one in every game."),         \
                .min = G_MININT32, .max = G_MAXINT32)

/* Both ends are inside. */
typedef struct
{
  int left, top, right, bottom;
} CwShapeBox;

CwShapeBox cw_shape_box (const CwShape *shape);

/* Returns: the part of @box in which cw_canvas_put () can have an effect. */
CwShapeBox cw_canvas_clip (const CwCanvas *canvas, CwShapeBox box);

/* Returns: the shape's seed for the canvas's difficulty, drawn from the canvas if it has none. */
guint32 cw_shape_take_seed (const CwShape *shape, CwCanvas *canvas);

static inline gboolean
cw_canvas_holds (const CwCanvas *canvas, int x, int y)
{
  return x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
}

/* Wraps only if the canvas wraps shapes. CW_NO_PIECE changes nothing. */
void cw_canvas_put (CwCanvas *canvas, int x, int y, CwPiece piece);
/* Always wraps. */
CwPiece cw_canvas_get (const CwCanvas *canvas, int x, int y);
