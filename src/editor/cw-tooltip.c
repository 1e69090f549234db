#include "editor/cw-tooltip.h"

#define KEY "cw-tooltip"

const char *
cw_tooltip_get (GtkWidget *widget)
{
  const char *text = g_object_get_data (G_OBJECT (widget), KEY);

  return text ? text : gtk_widget_get_tooltip_text (widget);
}

static gboolean
on_query (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = cw_tooltip_get (widget);

  gtk_tooltip_set_text (tooltip, text);
  return text && *text;
}

void
cw_tooltip_set (GtkWidget *widget, const char *text)
{
  g_object_set_data_full (G_OBJECT (widget), KEY, g_strdup (text), g_free);
  if (gtk_widget_get_has_tooltip (widget))
    return;
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query), NULL);
}
