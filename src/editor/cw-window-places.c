/* The places in the window, and the sides, dock and pages that show them. */
#include "editor/cw-window-private.h"

/* The share of the height that the canvas keeps while the playtest is open. */
constexpr double CANVAS_SHARE = 0.42;
#define CLOSED "closed"

/* The id in window.ui. A place that is a page of a stack has this name there too. */
static const char *const place_ids[CW_N_PLACES] = {
  [CW_PLACE_LEVELS] = "levels",       [CW_PLACE_SHAPES] = "shapes",
  [CW_PLACE_TOOLS] = "tools",         [CW_PLACE_VARIANT] = "variant",
  [CW_PLACE_PLAY] = "play",           [CW_PLACE_PALETTE] = "palette",
  [CW_PLACE_INSPECTOR] = "inspector", [CW_PLACE_VERDICT] = "verdict",
  [CW_PLACE_PROBLEMS] = "problems",   [CW_PLACE_PLAYTEST] = "playtest",
  [CW_PLACE_WORKSHOP] = "workshop",
};

void
cw_window_bind_places (GtkWidgetClass *klass)
{
  for (CwPlace place = 0; place < CW_N_PLACES; place++)
    gtk_widget_class_bind_template_child_full (
        klass, place_ids[place], FALSE,
        (gssize) (offsetof (CwWindow, places) + place * sizeof (AdwBin *)));
  gtk_widget_class_bind_template_child (klass, CwWindow, pages);
  gtk_widget_class_bind_template_child (klass, CwWindow, lists);
  gtk_widget_class_bind_template_child (klass, CwWindow, dock);
  gtk_widget_class_bind_template_child (klass, CwWindow, dock_paned);
  gtk_widget_class_bind_template_child (klass, CwWindow, back_button);
  gtk_widget_class_bind_template_child (klass, CwWindow, left_side);
  gtk_widget_class_bind_template_child (klass, CwWindow, right_side);
}

void
cw_window_fill (CwWindow *window, CwPlace place, GtkWidget *widget)
{
  adw_bin_set_child (window->places[place], widget);
}

GtkWidget *
cw_window_get_part (CwWindow *window, CwPlace place)
{
  return adw_bin_get_child (window->places[place]);
}

static void
enlarge_playtest (CwWindow *window, gboolean enlarged)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), "enlarge-playtest");

  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (enlarged));
  gtk_widget_set_visible (GTK_WIDGET (window->canvas_overlay), !enlarged);
  gtk_widget_set_visible (GTK_WIDGET (window->places[CW_PLACE_TOOLS]), !enlarged);
}

static void
show_dock (CwWindow *window, const char *page)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), "dock");
  g_autoptr (GVariant) shown = g_action_get_state (action);
  gboolean open = gtk_stack_get_child_by_name (window->dock, page) != NULL;
  int height = gtk_widget_get_height (GTK_WIDGET (window->dock_paned));

  if (g_str_equal (page, g_variant_get_string (shown, NULL)))
    return;
  enlarge_playtest (window, FALSE);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (page));
  if (open)
    gtk_stack_set_visible_child_name (window->dock, page);
  gtk_widget_set_visible (GTK_WIDGET (window->dock), open);
  /* Without a position, the dock is as small as it can be. */
  gtk_paned_set_position (window->dock_paned,
                          g_str_equal (page, place_ids[CW_PLACE_PLAYTEST]) && height > 0
                              ? (int) (height * CANVAS_SHARE)
                              : -1);
}

/* Choosing the page that is open closes the dock. */
static void
toggle_dock (GSimpleAction *action, GVariant *page, gpointer window)
{
  g_autoptr (GVariant) shown = g_action_get_state (G_ACTION (action));

  show_dock (window, g_variant_equal (shown, page) ? CLOSED : g_variant_get_string (page, NULL));
}

static void
show_workshop (CwWindow *window, gboolean shown)
{
  gtk_stack_set_visible_child_name (window->pages, shown ? place_ids[CW_PLACE_WORKSHOP] : "design");
  gtk_widget_set_visible (window->back_button, shown);
  gtk_event_controller_set_propagation_phase (window->canvas_shortcuts,
                                              shown ? GTK_PHASE_NONE : GTK_PHASE_BUBBLE);
}

void
cw_window_reveal (CwWindow *window, CwPlace place)
{
  show_workshop (window, place == CW_PLACE_WORKSHOP);
  if (place == CW_PLACE_LEVELS || place == CW_PLACE_SHAPES)
    {
      gtk_widget_show (window->left_side);
      gtk_stack_set_visible_child_name (window->lists, place_ids[place]);
    }
  else if (place == CW_PLACE_PALETTE || place == CW_PLACE_INSPECTOR)
    gtk_widget_show (window->right_side);
  else if (place == CW_PLACE_PROBLEMS || place == CW_PLACE_PLAYTEST)
    show_dock (window, place_ids[place]);
}

static void
show_canvas (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  CwWindow *window = data;

  show_workshop (window, FALSE);
  enlarge_playtest (window, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (window->canvas_view));
}

static void
set_playtest_enlarged (GSimpleAction *action, GVariant *enlarged, gpointer window)
{
  cw_window_reveal (window, CW_PLACE_PLAYTEST);
  enlarge_playtest (window, g_variant_get_boolean (enlarged));
}

void
cw_window_attach_places (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "dock", toggle_dock, "s", "'problems'" },
    { "enlarge-playtest", NULL, NULL, "false", set_playtest_enlarged },
    { "show-canvas", show_canvas },
  };

  cw_window_add_actions (window, actions, window);
  cw_window_add_property_action (window, "show-left-side", window->left_side, "visible");
  cw_window_add_property_action (window, "show-right-side", window->right_side, "visible");
}
