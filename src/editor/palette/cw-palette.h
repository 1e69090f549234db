/* The palette: the brush and its states, and the actors and stamps to choose from. */
#pragma once

#include "editor/cw-window.h"

void cw_palette_attach (CwWindow *window);

/* cw-brush-bar.c: the brush's name and states, or the stamp. */
GtkWidget *cw_brush_bar_new (CwWindow *window);
/* cw-recent-brushes.c: keeps a button in @box for each actor that was painted with lately. */
void cw_recent_brushes_attach (CwWindow *window, GtkBox *box);
