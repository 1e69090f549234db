#include "editor/cw-widgets.h"

GtkWidget *
cw_text_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ style, NULL }, NULL);
}

GtkWidget *
cw_icon_button_new (const char *icon_name, const char *tooltip, GCallback clicked, gpointer data)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text",
                                    tooltip, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  cw_widget_set_accessible_name (button, tooltip);
  g_signal_connect_swapped (button, "clicked", clicked, data);
  return button;
}

void
cw_widget_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
cw_widget_set_style (gpointer widget, const char *style, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, style);
}

void
cw_box_clear (gpointer box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box));)
    gtk_box_remove (box, child);
}

static void
build_menu (GtkMenuButton *button, gpointer model)
{
  if (!gtk_menu_button_get_menu_model (button))
    gtk_menu_button_set_menu_model (button, model);
}

void
cw_menu_button_offer (GtkMenuButton *button, gpointer model)
{
  gtk_menu_button_set_create_popup_func (button, build_menu, g_object_ref (model), g_object_unref);
}
