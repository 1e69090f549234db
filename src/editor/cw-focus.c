#include "editor/cw-focus.h"

#define HOME_KEY "cw-focus-home"
#define SECOND_HOME_KEY "cw-focus-second-home"

static gboolean
move_focus_to (gpointer window, const char *key)
{
  GtkWidget *home = g_object_get_data (window, key);

  return home && gtk_widget_get_mapped (home) && gtk_widget_grab_focus (home);
}

static gboolean
rescue_focus (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *opener = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) : NULL;

  if (!gtk_widget_get_mapped (window) || (focus && gtk_widget_get_mapped (focus)))
    return G_SOURCE_REMOVE;
  gtk_window_set_focus (window, NULL);
  if (!move_focus_to (window, SECOND_HOME_KEY) && !move_focus_to (window, HOME_KEY)
      && !(opener && gtk_widget_get_mapped (opener) && gtk_widget_grab_focus (opener)))
    gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
  return G_SOURCE_REMOVE;
}

/* Later, because whatever hides a widget may be about to move the focus itself. */
static void
schedule (GtkWindow *window)
{
  g_idle_add_full (G_PRIORITY_HIGH, rescue_focus, g_object_ref (window), g_object_unref);
}

static void
follow_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!focus || !gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;
  if (focus == g_object_get_data (G_OBJECT (window), HOME_KEY))
    cw_focus_prefer (window, NULL);
  g_signal_handlers_disconnect_by_func (focus, schedule, window);
  g_signal_connect_object (focus, "unmap", G_CALLBACK (schedule), window, G_CONNECT_SWAPPED);
  if (!gtk_widget_get_mapped (focus))
    schedule (window);
}

void
cw_focus_keep_visible (GtkWindow *window, GtkWidget *home)
{
  g_object_set_data (G_OBJECT (window), HOME_KEY, home);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (follow_focus), NULL);
}

void
cw_focus_prefer (GtkWindow *window, GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (window), SECOND_HOME_KEY, widget);
}
