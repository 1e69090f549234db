/* Tooltips for widgets that are many, or whose text changes while the designer paints. On X11,
 * gtk_widget_set_tooltip_text () asks the server where the pointer is, each time. */
#pragma once

#include <gtk/gtk.h>

/* @text is plain, and may be NULL. */
void cw_tooltip_set (GtkWidget *widget, const char *text);
/* Returns: that text, or else GTK's own. */
const char *cw_tooltip_get (GtkWidget *widget);
