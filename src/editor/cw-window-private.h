/* Shared by the files that make up the window. */
#pragma once

#include "editor/cw-window.h"

struct _CwWindow
{
  AdwApplicationWindow parent;

  CwDocument *document;
  CwToolbox *toolbox;
  CwCanvasView *canvas_view;
  GtkEventController *canvas_shortcuts;
  AdwToast *toast; /* weak */

  AdwBin *places[CW_N_PLACES];
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  GtkStack *pages, *lists, *dock;
  GtkWidget *back_button, *left_side, *right_side;
  GtkMenuButton *menu_button;
  AdwSplitButton *open_button;
  GtkOverlay *canvas_overlay;
  GtkPaned *dock_paned;
};

/* cw-window-parts.c */
void cw_window_attach_parts (CwWindow *window);
/* cw-window-places.c */
void cw_window_bind_places (GtkWidgetClass *klass);
void cw_window_attach_places (CwWindow *window);
