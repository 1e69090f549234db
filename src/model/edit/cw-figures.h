/* Which cells make up a line, a rectangle or an ellipse. */
#pragma once

#include "model/edit/cw-area.h"

/* May be called more than once for a cell, and for cells outside any level. */
typedef void (*CwPlotFunc) (int x, int y, gpointer data);

/* Each cell touches the one before, if only at a corner. */
void cw_plot_line (int x1, int y1, int x2, int y2, CwPlotFunc plot, gpointer data);
void cw_plot_rectangle (CwArea area, gboolean filled, CwPlotFunc plot, gpointer data);
/* It touches all four sides of @area. */
void cw_plot_ellipse (CwArea area, gboolean filled, CwPlotFunc plot, gpointer data);
