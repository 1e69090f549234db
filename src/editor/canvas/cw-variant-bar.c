/* The difficulty and the seed at which the level is shown, played and checked. */
#include "editor/canvas/cw-tool-bar.h"
#include "editor/cw-widgets.h"

#include <glib/gi18n.h>

/* Random seeds stay short enough to read out and type in. */
constexpr int N_RANDOM_SEEDS = 10000;

static void
set_difficulty (GSimpleAction *action, GVariant *difficulty, gpointer window)
{
  cw_document_set_difficulty (cw_window_get_document (window), g_variant_get_int32 (difficulty));
}

static void
choose_seed (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  guint32 step = g_random_int_range (1, N_RANDOM_SEEDS);

  cw_document_set_seed (
      document, (gint32) (((guint32) cw_document_get_seed (document) + step) % N_RANDOM_SEEDS));
}

static void
on_seed_entered (GtkSpinButton *seed, CwDocument *document)
{
  cw_document_set_seed (document, gtk_spin_button_get_value_as_int (seed));
}

static void
show_seed (GtkSpinButton *seed, CwViewParts parts, CwDocument *document)
{
  if (parts & CW_VIEW_SEED)
    gtk_spin_button_set_value (seed, cw_document_get_seed (document));
}

static void
show_difficulty (GSimpleAction *action, CwViewParts parts, CwDocument *document)
{
  g_simple_action_set_state (action, g_variant_new_int32 (cw_document_get_difficulty (document)));
  g_simple_action_set_enabled (action, cw_document_get_pack (document)->kit->difficulties > 1);
}

static void
show_difficulties (GtkWidget *box, const CwChange *change, CwDocument *document)
{
  int n_difficulties = cw_document_get_pack (document)->kit->difficulties;
  int shown = 0;

  gtk_widget_set_visible (box, n_difficulties > 1);
  for (GtkWidget *button = gtk_widget_get_first_child (box); button;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, shown++ < n_difficulties);
}

static GtkWidget *
difficulty_button_new (int difficulty)
{
  g_autofree char *label = g_strdup_printf ("%d", difficulty);
  g_autofree char *tooltip = g_strdup_printf (_ ("Difficulty %d"), difficulty);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tooltip,
                                    "focus-on-click", FALSE, "action-target",
                                    g_variant_new_int32 (difficulty), NULL);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.difficulty");
  cw_widget_set_accessible_name (button, tooltip);
  return button;
}

/* The menu belongs to the application, so only the first window fills it. */
static void
fill_menu (GMenu *menu)
{
  for (int i = g_menu_model_get_n_items (G_MENU_MODEL (menu)); i < CW_MAX_DIFFICULTIES; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Difficulty %d"), i + 1);
      g_autofree char *action = g_strdup_printf ("win.difficulty(%d)", i + 1);

      g_menu_append (menu, label, action);
    }
}

void
cw_variant_bar_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "difficulty", NULL, "i", "1", set_difficulty },
    { "random-seed", choose_seed },
  };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (CW_UI_RESOURCE ("variant-bar.ui"));
  GtkWidget *box = GTK_WIDGET (gtk_builder_get_object (builder, "difficulties"));
  GObject *seed = gtk_builder_get_object (builder, "seed");
  CwDocument *document = cw_window_get_document (window);

  cw_window_add_actions (window, actions, window);
  fill_menu (cw_shared_menu ("difficulties-menu"));
  for (int difficulty = 1; difficulty <= CW_MAX_DIFFICULTIES; difficulty++)
    gtk_box_append (GTK_BOX (box), difficulty_button_new (difficulty));
  show_difficulties (box, NULL, document);
  cw_window_enable_action (window, "difficulty", gtk_widget_get_visible (box));
  g_signal_connect_object (seed, "value-changed", G_CALLBACK (on_seed_entered), document, 0);
  g_signal_connect_object (document, "view-changed", G_CALLBACK (show_seed), seed,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "view-changed", G_CALLBACK (show_difficulty),
                           g_action_map_lookup_action (G_ACTION_MAP (window), "difficulty"),
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (show_difficulties), box,
                           G_CONNECT_SWAPPED);
  cw_window_fill (window, CW_PLACE_VARIANT, GTK_WIDGET (gtk_builder_get_object (builder, "bar")));
}
