/* Where a level lies in the canvas, and how large. It needs no display. */
#pragma once

#include "model/edit/cw-area.h"

/* Lengths are in the widget's pixels. */
typedef struct
{
  int columns, rows; /* of the level */
  int width, height;
  int scale_factor;
  double cell_size;
  double x, y; /* of the level's corner */
} CwViewport;

void cw_viewport_fit (CwViewport *viewport);
/* The point (@x, @y) stays over the same place in the level. */
void cw_viewport_zoom (CwViewport *viewport, double cell_size, double x, double y);
/* Returns: the next of the usual sizes, larger for a positive @direction. */
double cw_viewport_next_size (const CwViewport *viewport, int direction);
/* Some of the level always stays in view. */
void cw_viewport_pan (CwViewport *viewport, double dx, double dy);
/* Pans as little as it takes to show @cells, or their middle if they do not fit. */
void cw_viewport_reveal (CwViewport *viewport, CwArea cells);

/* The cell may lie outside the level. */
void cw_viewport_find_cell (const CwViewport *viewport, double x, double y, int *column, int *row);
