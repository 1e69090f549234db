/* Every key of the window, and the window that lists them. */
#pragma once

#include "editor/cw-window.h"

/* Returns: (transfer none): the controller of the keys that act on the canvas. */
GtkEventController *cw_shortcuts_attach (CwWindow *window);
/* The keys of the sprite editor work wherever the focus is, while @page is shown. */
void cw_shortcuts_attach_sprite_keys (GtkWidget *page);
