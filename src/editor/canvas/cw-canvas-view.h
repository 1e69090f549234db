/* The canvas: it shows the current level and hands the pointer and the keys to the toolbox. The
 * level never moves under the pointer unless the designer moves it.
 *
 * Properties: show-grid, animate, cell-size (read only).
 * Signals:
 *   draw-overlay (cairo_t *, const CwView *)   draw over the level, cell (0, 0) at the origin;
 *                                              gtk_widget_queue_draw () asks for it again
 *   cell-changed ()                            the pointer is over another cell, or has left
 */
#pragma once

#include "editor/canvas/cw-viewport.h"
#include "editor/tools/cw-toolbox.h"

#include <gtk/gtk.h>

#define CW_TYPE_CANVAS_VIEW (cw_canvas_view_get_type ())
G_DECLARE_FINAL_TYPE (CwCanvasView, cw_canvas_view, CW, CANVAS_VIEW, GtkWidget)

CwCanvasView *cw_canvas_view_new (CwToolbox *toolbox);

/* The cell under the pointer, or under the keyboard's cursor.
 * Returns: FALSE if that is no cell of the level. */
gboolean cw_canvas_view_get_cell (CwCanvasView *view, int *x, int *y);
/* Brings @cells into view and rings them for a moment. */
void cw_canvas_view_show_cells (CwCanvasView *view, CwArea cells);

const CwViewport *cw_canvas_view_get_viewport (CwCanvasView *view);
/* The level then follows the size of the canvas, until it is zoomed or panned. */
void cw_canvas_view_fit (CwCanvasView *view);
void cw_canvas_view_pan (CwCanvasView *view, double dx, double dy);
/* About the pointer, or else the middle. */
void cw_canvas_view_zoom (CwCanvasView *view, double cell_size);
