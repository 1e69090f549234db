/* The grid of pieces that a level is laid out on: its map, then its shapes, then its paint. */
#pragma once

#include "base/cw-random.h"
#include "model/cw-piece.h"

typedef enum
{
  CW_WRAP_NONE,  /* beyond the edge is solid */
  CW_WRAP_TORUS, /* x and y wrap independently */
  CW_WRAP_ROWS,  /* the end of a row leads to the start of the next */
} CwWrap;

typedef struct
{
  int width, height;
  int difficulty;
  gint32 seed;
  CwPiece *cells; /* row by row; never CW_NO_PIECE once laid out */
  CwPiece *floor; /* NULL if the level has no floor layer */
  CwWrap wrap;
  gboolean wrap_shapes;
  gboolean used_seed; /* another seed may give other cells */
  /* Play continues both generators from where laying out leaves them. */
  CwTwister twister;
  CwC64Random c64;
} CwCanvas;

/* Returns: (transfer full): a canvas full of @fill. */
CwCanvas *cw_canvas_new (int width, int height, int difficulty, gint32 seed, CwPiece fill);
void cw_canvas_free (CwCanvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwCanvas, cw_canvas_free)
