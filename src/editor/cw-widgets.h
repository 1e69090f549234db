/* Small widgets for what is built from data, and so cannot come from a template. */
#pragma once

#include <gtk/gtk.h>

/* A label that wraps and starts at the left. @style is a CSS class, or NULL. */
GtkWidget *cw_text_new (const char *text, const char *style);
/* A flat button. @clicked gets @data, then the button. */
GtkWidget *cw_icon_button_new (const char *icon_name, const char *tooltip, GCallback clicked,
                               gpointer data);
/* What a screen reader calls a widget that shows no text of its own. */
void cw_widget_set_accessible_name (gpointer widget, const char *name);
/* Adds or removes a CSS class. */
void cw_widget_set_style (gpointer widget, const char *style, gboolean on);
/* Removes every child of a box. */
void cw_box_clear (gpointer box);
/* Gives a button its menu, but leaves the slow building of it to the first click. */
void cw_menu_button_offer (GtkMenuButton *button, gpointer model);
