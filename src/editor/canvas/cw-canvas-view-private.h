/* Shared by cw-canvas-view.c, which draws, and cw-canvas-input.c. */
#pragma once

#include "editor/canvas/cw-canvas-view.h"

struct _CwCanvasView
{
  GtkWidget parent;

  CwToolbox *toolbox;
  CwDocument *document;
  CwViewport viewport;
  gboolean fits;
  gboolean show_grid;
  gboolean animate;
  guint animation_source;
  CwArea ringed;
  guint ring_source;

  gboolean hovered; /* the pointer is inside, and was used since the keys were */
  double pointer_x, pointer_y;
  CwToolKeys keys;
  gboolean space_held, panning;
  double pan_x, pan_y; /* how far the drag has panned */
  double zoom_scroll;  /* what a smooth wheel has added up, short of a step */
  double pinched_size;
};

void cw_canvas_view_add_controllers (CwCanvasView *view);
/* Tells the toolbox which cell the pointer is over. */
void cw_canvas_view_follow_pointer (CwCanvasView *view);
/* Fits the level if it follows the canvas's size and the pointer is elsewhere. */
void cw_canvas_view_settle (CwCanvasView *view);
