/* The playtest pane, with real pointer and key events and a virtual gamepad. */
#include "editor/cw-playtest-packs.h"
#include "editor/cw-ui.h"
#include "editor/playtest/cw-devices.h"
#include "editor/playtest/cw-player-start.h"
#include "editor/playtest/cw-playtest.h"
#include "editor/playtest/cw-world-view.h"
#include "engine/cw-debug.h"
#include "formats/cw-kits.h"

#include <SDL.h>

/* A clock that no busy machine runs down. */
#define ARENA_PACK                                                                                 \
  "<pack format='1' kit='bomberbots'><level name='' width='7' height='4'>"                         \
  "<set actor='clock' name='time' value='900'/>"                                                   \
  "<map>" CW_ROW ("#######") CW_ROW ("#1   2#") CW_ROW ("#  X  #")                                 \
      CW_ROW ("#######") "</map></level></pack>"

static CwPlay *
play (void)
{
  return cw_tryout_get_play (cw_playtest_get_tryout (cw_ui_window ()));
}

static const CwTimeline *
timeline (void)
{
  cw_ui_wait_until (!cw_tryout_is_stale (cw_playtest_get_tryout (cw_ui_window ()))
                    && !cw_play_is_seeking (play ()));
  return cw_play_get_timeline (play ());
}

static void
assert_player_at (int x, int y)
{
  g_assert_cmpint (timeline ()->world->first_player, ==, cw_rules_cell (timeline ()->rules, x, y));
}

static void
wait_for_tick (guint tick)
{
  cw_ui_wait_until (timeline ()->world->tick == tick);
}

static void
wait_for_text (const char *inscription, const char *start)
{
  GtkInscription *found = GTK_INSCRIPTION (cw_ui_find (inscription));

  cw_ui_wait_until (gtk_inscription_get_text (found)
                    && g_str_has_prefix (gtk_inscription_get_text (found), start));
}

/* Returns: all the keys that the moves so far have held. */
static CwMove
collect_keys (void)
{
  CwMove keys = 0;

  for (guint tick = 0; tick < timeline ()->moves->len; tick++)
    keys |= g_array_index (timeline ()->moves, CwMove, tick);
  return keys;
}

static void
play_storeroom (void)
{
  cw_ui_open_text ("pack.xml", CW_STOREROOM_PACK (CW_STOREROOM ("One") CW_STOREROOM ("Two")));
  cw_ui_key ("F5");
}

static void
test_winning_in_real_time_leaves_the_level_alone (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_CORRIDOR ("One", "")));
  cw_ui_key ("ctrl+a");
  cw_ui_click ("Play");
  timeline ();
  /* On the canvas these would flip and delete the selection. */
  cw_ui_key ("x Delete Right Right Right Right");
  cw_ui_find ("Won at tick*");
  wait_for_text ("status", "Diamonds: 1/1");
  cw_ui_screenshot ("playtest-won");
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));

  cw_ui_click ("Play Again");
  cw_ui_wait_until (cw_play_is_running (play ()));
  assert_player_at (1, 1);
  cw_ui_key ("p");
  g_assert_false (cw_play_is_running (play ()));
  cw_ui_key ("p");
  cw_ui_click ("Playtest");
  g_assert_false (cw_play_is_running (play ()));
}

static void
test_stepping_scrubbing_and_taking_over (void)
{
  play_storeroom ();
  cw_ui_key ("Down Right Right Right");
  wait_for_tick (4);
  cw_ui_click ("Step Back");
  assert_player_at (3, 2);
  cw_ui_key ("comma BackSpace period");
  wait_for_text ("Tick", "2 / 4");
  cw_ui_point_at (cw_ui_find ("timeline"), 0.27, 0.5);
  cw_ui_xdotool ("click 1");
  assert_player_at (1, 2);
  cw_ui_key ("Up");
  wait_for_text ("Tick", "2 / 2");
  assert_player_at (1, 1);
  cw_ui_key ("Home Return");
  cw_ui_find ("An arrow key plays on");
  g_assert_cmpuint (timeline ()->world->tick, ==, 2);
  cw_ui_key ("r");
  wait_for_text ("Tick", "0 / 0");
}

static void
test_speed (void)
{
  play_storeroom ();
  cw_ui_key ("less less less");
  g_assert_cmpfloat (cw_play_get_speed (play ()), ==, 0.25);
  cw_ui_click ("Speed");
  cw_ui_click ("8×");
  cw_ui_key ("greater greater");
  cw_ui_find ("16×");
  cw_ui_key ("minus minus equal");
  g_assert_cmpfloat (cw_play_get_speed (play ()), ==, 8);
}

/* On the canvas, where GTK would leave the focus, Space paints. */
static void
test_the_keys_come_back_after_a_menu (void)
{
  play_storeroom ();
  cw_ui_click ("Speed");
  cw_ui_click ("2×");
  cw_ui_key ("space Down");
  wait_for_tick (1);
  cw_ui_menu ("Play", "Mute", NULL);
  cw_ui_key ("space Right");
  wait_for_tick (2);
  cw_ui_key ("ctrl+shift+k");
  cw_ui_click ("Cancel");
  cw_ui_key ("space Right");
  wait_for_tick (3);
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));

  cw_ui_key ("Escape");
  cw_ui_menu ("Play", "Mute", NULL);
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (cw_window_get_canvas_view (cw_ui_window ()))));
}

static int
find_column_in_the_middle (void)
{
  GtkWidget *view = gtk_overlay_get_child (GTK_OVERLAY (cw_ui_find ("overlay")));
  int x = 0;
  int y = 0;

  cw_ui_point_at (view, 0.5, 0.5);
  g_assert_true (cw_world_view_get_cell (CW_WORLD_VIEW (view), &x, &y));
  return x;
}

static void
test_the_camera_follows (void)
{
  cw_ui_open_text ("pack.xml",
                   CW_PACK ("<level name='' width='200' height='5'><set actor='clock' name='time' "
                            "value='999'/><shapes><filled-rectangle x1='0' y1='0' x2='199' y2='4' "
                            "actor='steel-wall' inside='dirt'/><point x='1' y='2' actor='start'/>"
                            "<point x='120' y='2' actor='wall'/></shapes></level>"));
  cw_ui_key ("F5");
  g_assert_cmpint (find_column_in_the_middle (), <, 30);
  cw_ui_key ("greater greater greater greater");
  cw_ui_xdotool ("keydown Right");
  cw_ui_wait_until (cw_rules_x (timeline ()->rules, timeline ()->world->first_player) == 119);
  cw_ui_xdotool ("keyup Right key p");
  g_assert_cmpint (ABS (find_column_in_the_middle () - 119), <, 8);
}

static void
test_painting_while_paused (void)
{
  play_storeroom ();
  cw_ui_key ("Down Right Right Right");
  wait_for_tick (4);
  cw_document_set_brush (cw_ui_document (), cw_piece_from_literal ("wall"));
  cw_ui_click_cell (3, 2);
  assert_player_at (2, 2);
  cw_ui_key ("ctrl+z");
  assert_player_at (4, 2);

  cw_ui_point_at (cw_ui_find ("overlay"), 0.5, 0.4);
  cw_ui_find ("Cell 3, 1\nBox");
}

static void
test_starting_from_the_pointer (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_CORRIDOR ("One", "")));
  cw_ui_point_at_cell (4, 2);
  cw_ui_key ("shift+F5");
  assert_player_at (4, 2);
  cw_ui_find ("From 4, 2*");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (cw_ui_window ()), "keep-run"));
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
assert_saved_run (const char *name)
{
  g_autoptr (CwPack) pack = cw_ui_save ();
  const GPtrArray *runs = cw_pack_level (pack, 0)->runs;

  g_assert_cmpuint (runs->len, ==, name ? 1 : 0);
  if (!name)
    return;

  const CwRun *run = runs->pdata[0];
  g_assert_cmpstr (run->name, ==, name);
  g_assert_cmpstr (run->moves, ==, "r3");
  g_assert_true (run->won);
}

static void
test_runs (void)
{
  play_storeroom ();
  cw_ui_key ("Right Right Right");
  cw_ui_find ("Won at tick 3");
  cw_ui_key ("ctrl+shift+k");
  cw_ui_enter ("form", "<b>First & best");
  assert_saved_run ("<b>First & best");

  cw_ui_click ("Restart");
  cw_ui_click ("Runs");
  cw_ui_click ("<b>First & best");
  cw_ui_find ("Won at tick 3");

  cw_ui_menu ("Play", "Runs", NULL);
  cw_ui_click ("run-1/Rename Run");
  cw_ui_enter ("form", "Short");
  assert_saved_run ("Short");

  cw_ui_click ("Runs");
  cw_ui_click ("run-1/Delete Run");
  assert_saved_run (NULL);
  cw_ui_key ("ctrl+z");
  assert_saved_run ("Short");
}

static void
test_the_whole_pack (void)
{
  cw_ui_open_text ("pack.xml",
                   CW_PACK ("<set actor='clock' name='second-value' value='0'/>" CW_CORRIDOR (
                       "One", "") CW_CORRIDOR ("Two", "")));
  cw_ui_key ("ctrl+F5");
  wait_for_text ("status", "Level 1/2 · Lives: 3");
  cw_ui_key ("greater greater k");
  cw_ui_click ("Try Again");
  cw_ui_key ("less less");
  wait_for_text ("status", "Level 1/2 · Lives: 2");
  timeline ();
  cw_ui_key ("Right Right Right Right");
  cw_ui_click ("Next Level");
  g_assert_cmpint (cw_document_get_level_index (cw_ui_document ()), ==, 1);
  timeline ();
  cw_ui_key ("Right Right Right Right");
  cw_ui_find ("Pack complete. Score: 20");
}

static void
test_two_players_on_one_keyboard (void)
{
  cw_ui_open_text ("pack.xml", ARENA_PACK);
  cw_ui_key ("F5");
  timeline ();
  cw_ui_key ("Right a Down Shift_L");
  cw_ui_wait_until (collect_keys ()
                    == (CW_KEY_RIGHT | CW_KEY_DOWN | (CW_KEY_LEFT | CW_KEY_FIRE) << 8));
}

static void
test_debug_tools (void)
{
  cw_ui_open_text ("pack.xml", ARENA_PACK);
  cw_ui_key ("F5");
  cw_ui_wait_until (timeline ()->world->tick > 1);
  cw_ui_key ("p");
  g_assert_cmpuint (timeline ()->debug->shapes->len, ==, 0);
  cw_ui_click ("Debug Tools");
  cw_ui_click (cw_debug_topic_label (CW_DEBUG_BODIES));
  g_assert_cmpuint (timeline ()->debug->shapes->len, ==, 2);
  cw_ui_click ("Debug Tools");
  cw_ui_click ("Time per class");
  cw_assert_contains (gtk_label_get_text (GTK_LABEL (cw_ui_find ("class_times"))), "\nBomber: ");
}

static void
try_a_kit (const char *kit)
{
  g_autofree char *path = g_strdup_printf ("%s/data/kits/%s/starter.xml", CW_SOURCE_DIR, kit);
  g_autofree char *text = cw_test_read_file (path);

  g_test_message ("%s", kit);
  cw_ui_open_text ("pack.xml", text);
  cw_ui_menu ("Play", "Runs", NULL);
  cw_ui_click ("run-1/watch");
  cw_ui_key ("greater greater greater greater");
  cw_ui_find ("Won at tick*");

  guint length = timeline ()->moves->len;
  cw_ui_key ("less less less less less less");
  cw_ui_point_at (cw_ui_find ("timeline"), 0.5, 0.5);
  cw_ui_xdotool ("click 1");

  guint tick = timeline ()->world->tick;
  g_assert_cmpfloat_with_epsilon (tick, length / 2.0, 1 + length / 50.0);
  cw_ui_point_at (cw_ui_find ("overlay"), 0.5, 0.5);
  cw_ui_find ("Cell *");
  cw_ui_click ("Debug Tools");
  cw_ui_click ("Time per class");
  cw_assert_contains (gtk_label_get_text (GTK_LABEL (cw_ui_find ("class_times"))), "\nEngine: ");
  cw_ui_screenshot (kit);

  cw_ui_key ("Down");
  cw_ui_wait_until (timeline ()->world->tick > tick);
  g_assert_false (cw_timeline_has_future (timeline ()));
  g_assert_cmphex (g_array_index (timeline ()->moves, CwMove, tick), ==, CW_KEY_DOWN);

  cw_ui_point_at_cell (2, 1);
  cw_ui_key ("shift+F5");
  g_assert_cmpint (cw_find_start_cell (timeline ()->rules), ==,
                   cw_rules_cell (timeline ()->rules, 2, 1));
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
  gtk_window_destroy (GTK_WINDOW (cw_ui_window ()));
}

static void
test_watching_and_taking_over_in_every_kit (void)
{
  g_auto (GStrv) kits = cw_kits_list ();

  for (char **kit = kits; *kit; kit++)
    try_a_kit (*kit);
}

static void
test_enlarging (void)
{
  play_storeroom ();

  GtkWidget *canvas = GTK_WIDGET (cw_window_get_canvas_view (cw_ui_window ()));
  cw_ui_click_cell (0, 0);
  cw_ui_key ("F11 Down");
  wait_for_tick (1);
  g_assert_false (gtk_widget_get_mapped (canvas));
  cw_ui_key ("Escape");
  g_assert_true (gtk_widget_get_mapped (canvas));
  g_assert_true (gtk_widget_is_focus (canvas));
}

/* The only device that SDL opens has the first number after that of its old interface. */
static gboolean
is_speaker_on (void)
{
  return SDL_WasInit (SDL_INIT_AUDIO) && SDL_GetAudioDeviceStatus (2) == SDL_AUDIO_PLAYING;
}

static void
test_mute (void)
{
  play_storeroom ();
  cw_ui_click ("Mute");
  cw_ui_wait_until (!is_speaker_on ());
  cw_ui_key ("Right Right");
  wait_for_tick (2);
  g_assert_false (is_speaker_on ());
  cw_ui_key ("m");
  g_assert_false (g_settings_get_boolean (cw_preferences (), "mute"));
  /* With no turn of the main loop in between, in which the speaker could go to rest. */
  cw_play_press (play (), 0, CW_KEY_RIGHT);
  cw_play_step (play (), 1);
  g_assert_true (is_speaker_on ());
}

static void
tap_button (SDL_Joystick *pad, SDL_GameControllerButton button)
{
  for (int state = SDL_PRESSED; state >= SDL_RELEASED; state--)
    {
      SDL_JoystickSetVirtualButton (pad, button, state);
      SDL_JoystickUpdate ();
    }
}

static void
test_a_gamepad (void)
{
  play_storeroom ();
  cw_ui_wait_until (SDL_WasInit (SDL_INIT_GAMECONTROLLER));

  int index = SDL_JoystickAttachVirtual (SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID (index);
  cw_ui_wait_until (SDL_GameControllerFromInstanceID (id));

  SDL_Joystick *pad = SDL_JoystickFromInstanceID (id);
  tap_button (pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  wait_for_tick (1);
  SDL_JoystickSetVirtualAxis (pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
  wait_for_tick (2);
  assert_player_at (2, 2);
  tap_button (pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
  wait_for_tick (1);
  tap_button (pad, SDL_CONTROLLER_BUTTON_BACK);
  wait_for_text ("Tick", "0 / 0");

  /* The stick was still pushed, and must not stay so. */
  SDL_JoystickDetachVirtual (index);
  cw_ui_wait_until (!SDL_GameControllerFromInstanceID (id));
  cw_ui_key ("period");
  g_assert_cmphex (collect_keys (), ==, 0);
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/playtest/win", test_winning_in_real_time_leaves_the_level_alone);
  cw_ui_add_test ("/playtest/timeline", test_stepping_scrubbing_and_taking_over);
  cw_ui_add_test ("/playtest/speed", test_speed);
  cw_ui_add_test ("/playtest/menus", test_the_keys_come_back_after_a_menu);
  cw_ui_add_test ("/playtest/camera", test_the_camera_follows);
  cw_ui_add_test ("/playtest/every-kit", test_watching_and_taking_over_in_every_kit);
  cw_ui_add_test ("/playtest/edit", test_painting_while_paused);
  cw_ui_add_test ("/playtest/from-pointer", test_starting_from_the_pointer);
  cw_ui_add_test ("/playtest/runs", test_runs);
  cw_ui_add_test ("/playtest/pack", test_the_whole_pack);
  cw_ui_add_test ("/playtest/two-players", test_two_players_on_one_keyboard);
  cw_ui_add_test ("/playtest/debug", test_debug_tools);
  cw_ui_add_test ("/playtest/enlarge", test_enlarging);
  cw_ui_add_test ("/playtest/mute", test_mute);
  cw_ui_add_test ("/playtest/gamepad", test_a_gamepad);
  return g_test_run ();
}
