/* Keeping the keyboard alive. */
#pragma once

#include <gtk/gtk.h>

/* GTK can leave the focus in a popover that has closed, where no key reaches anything. Whenever
 * the focused widget of @window is hidden, this hands the focus to @home, or if that is hidden too,
 * to the button that opened the popover or the first widget that takes it. @home lives as long as
 * @window. */
void cw_focus_keep_visible (GtkWindow *window, GtkWidget *home);
/* Tries @widget before the home, until the home has had the focus again. It too lives as long as
 * @window. */
void cw_focus_prefer (GtkWindow *window, GtkWidget *widget);
