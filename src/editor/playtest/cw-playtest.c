/* The commands that start and steer a playtest. */
#include "editor/playtest/cw-devices.h"
#include "editor/playtest/cw-playtest-private.h"

#include <glib/gi18n.h>

#define TRYOUT_KEY "cw-tryout"
/* Any faster, and sounds are only a rattle. */
constexpr int MAX_AUDIBLE_SPEED = 2;

CwTryout *
cw_playtest_get_tryout (CwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), TRYOUT_KEY);
}

CwPlay *
cw_playtest_get_play (CwWindow *window)
{
  return cw_tryout_get_play (cw_playtest_get_tryout (window));
}

/* The pane is built when it is first wanted, which keeps it out of the time to launch. */
static CwPlaytestPane *
ensure_pane (CwWindow *window)
{
  AdwBin *holder = ADW_BIN (cw_window_get_part (window, CW_PLACE_PLAYTEST));

  if (!adw_bin_get_child (holder))
    adw_bin_set_child (holder, GTK_WIDGET (cw_playtest_pane_new (window)));
  return CW_PLAYTEST_PANE (adw_bin_get_child (holder));
}

CwPlaytestPane *
cw_playtest_reveal (CwWindow *window)
{
  CwPlaytestPane *pane = ensure_pane (window);

  cw_window_reveal (window, CW_PLACE_PLAYTEST);
  gtk_widget_grab_focus (GTK_WIDGET (cw_playtest_pane_get_view (pane)));
  return pane;
}

void
cw_playtest_watch (CwWindow *window, const CwRun *run, guint32 tick)
{
  cw_tryout_watch (cw_playtest_get_tryout (window), run, tick);
  cw_playtest_reveal (window);
}

static void
play_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_tryout_start (cw_playtest_get_tryout (window));
  cw_playtest_reveal (window);
}

/* The pointer is on no cell while it is in a menu, so a chosen cell will do as well. */
static void
play_from_pointer (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  int x = 0;
  int y = 0;

  if (cw_world_view_get_cell (cw_playtest_pane_get_view (ensure_pane (window)), &x, &y)
      || cw_canvas_view_get_cell (cw_window_get_canvas_view (window), &x, &y)
      || cw_document_get_inspected_cell (cw_window_get_document (window), &x, &y))
    {
      cw_tryout_start_at (cw_playtest_get_tryout (window), x, y);
      cw_playtest_reveal (window);
    }
  else
    cw_window_toast (window, _ ("Point at the cell to start from, and press Shift+F5."));
}

static void
play_pack (GSimpleAction *action, GVariant *from_current, gpointer window)
{
  int current = cw_document_get_level_index (cw_window_get_document (window));

  cw_tryout_start_pack (cw_playtest_get_tryout (window),
                        g_variant_get_boolean (from_current) ? current : 0);
  cw_playtest_reveal (window);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_tryout_restart (cw_playtest_get_tryout (window));
  cw_playtest_reveal (window);
}

/* Once the level has ended, going on is starting again. */
static void
pause_or_go_on (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwPlay *play = cw_playtest_get_play (window);

  cw_playtest_reveal (window);

  const CwTimeline *timeline = cw_play_get_timeline (play);
  if (timeline && timeline->world->outcome == CW_PLAYING)
    cw_play_set_paused (play, !cw_play_is_paused (play));
  else
    cw_tryout_restart (cw_playtest_get_tryout (window));
}

/* The canvas keeps the keys, so that the designer can step and paint in turn. */
static void
step (GSimpleAction *action, GVariant *direction, gpointer window)
{
  cw_window_reveal (window, CW_PLACE_PLAYTEST);
  cw_play_step (cw_playtest_get_play (window), g_variant_get_int32 (direction));
}

static void
set_speed (GSimpleAction *action, GVariant *speed, gpointer window)
{
  cw_play_set_speed (cw_playtest_get_play (window), g_variant_get_double (speed));
  g_simple_action_set_state (
      action, g_variant_new_double (cw_play_get_speed (cw_playtest_get_play (window))));
}

static void
step_speed (GSimpleAction *action, GVariant *direction, gpointer window)
{
  double factor = g_variant_get_int32 (direction) < 0 ? 0.5 : 2;

  g_action_group_activate_action (
      window, "speed",
      g_variant_new_double (cw_play_get_speed (cw_playtest_get_play (window)) * factor));
}

static void
fill_speed_menu (GMenu *menu)
{
  for (int times = 1; times * CW_SLOWEST_SPEED <= CW_FASTEST_SPEED; times *= 2)
    {
      g_autofree char *label = g_strdup_printf (_ ("%g×"), times * CW_SLOWEST_SPEED);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.speed", "d", times * CW_SLOWEST_SPEED);
      g_menu_append_item (menu, item);
    }
}

static void
play_sounds (CwPlay *play, gboolean by_player, CwDocument *document)
{
  if (cw_play_get_speed (play) <= MAX_AUDIBLE_SPEED
      && !g_settings_get_boolean (cw_preferences (), "mute"))
    cw_speaker_play (cw_sounds_of_tick (cw_play_get_timeline (play),
                                        cw_document_get_pack (document),
                                        cw_document_get_level (document)));
}

static void
on_mapped (CwWindow *window)
{
  ensure_pane (window);
}

void
cw_playtest_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "pause", pause_or_go_on },
    { "play", play_level },
    { "play-from-pointer", play_from_pointer },
    { "play-pack", play_pack, "b" },
    { "restart", restart },
    { "speed", NULL, "d", "1.0", set_speed },
    { "step", step, "i" },
    { "step-speed", step_speed, "i" },
  };
  GMenu *speeds = cw_shared_menu ("speed-menu");
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (CW_UI_RESOURCE ("play-button.ui"));
  AdwSplitButton *button = ADW_SPLIT_BUTTON (gtk_builder_get_object (builder, "button"));
  GtkWidget *holder = adw_bin_new ();

  g_object_set_data_full (G_OBJECT (window), TRYOUT_KEY,
                          cw_tryout_new (cw_window_get_document (window)), g_object_unref);
  cw_window_add_actions (window, actions, window);
  cw_window_add_preference_action (window, "mute");
  cw_debug_actions_attach (window);
  cw_run_actions_attach (window);
  if (g_menu_model_get_n_items (G_MENU_MODEL (speeds)) == 0)
    fill_speed_menu (speeds);
  adw_split_button_set_menu_model (button, G_MENU_MODEL (cw_shared_menu ("start-menu")));
  g_signal_connect (cw_playtest_get_play (window), "ticked", G_CALLBACK (play_sounds),
                    cw_window_get_document (window));
  g_signal_connect_swapped (holder, "map", G_CALLBACK (on_mapped), window);
  cw_window_fill (window, CW_PLACE_PLAY, GTK_WIDGET (button));
  cw_window_fill (window, CW_PLACE_PLAYTEST, holder);
}
