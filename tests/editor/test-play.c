/* Playing in real time, without a display: the keys, the timeline, the camera and the sounds. */
#include "classes/cw-registry.h"
#include "editor/playtest/cw-camera.h"
#include "editor/playtest/cw-controls.h"
#include "editor/playtest/cw-devices.h"
#include "editor/playtest/cw-world-text.h"
#include "engine/cw-debug.h"
#include "formats/cw-kits.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"
#include "support/cw-test-game.h"

constexpr int FRAME_US = 10000;
#define HALL "WWWWWWWWWWWW\nWP.d......XW\nW..........W\nWWWWWWWWWWWW"
/* Ten frames a tick. */
#define STEADY "set clock scheduling ms\nset clock frame-time 100\nset clock time 100\n"

static const CwWorld *
world_of (CwPlay *play)
{
  return cw_play_get_timeline (play)->world;
}

static void
finish_seeking (CwPlay *play)
{
  while (cw_play_is_seeking (play))
    g_main_context_iteration (NULL, TRUE);
}

static CwPlay *
start (const CwTestGame *game)
{
  CwPlay *play = cw_play_new ();

  cw_play_load (play, game->rules, cw_painter_new (game->scene->pack, game->scene->level, 1));
  cw_play_restart (play);
  finish_seeking (play);
  return play;
}

static void
run_ticks (CwPlay *play, guint n_ticks)
{
  guint last = world_of (play)->tick + n_ticks;

  while (world_of (play)->tick < last)
    {
      g_assert_true (cw_play_is_running (play));
      cw_play_advance (play, FRAME_US);
    }
}

static void
tap (CwPlay *play, guint key)
{
  cw_play_press (play, 0, key);
  cw_play_release (play, 0, key);
}

static void
assert_moves_since (CwPlay *play, guint tick, const char *expected)
{
  const GArray *moves = cw_play_get_timeline (play)->moves;
  g_autofree char *text = cw_moves_format (&g_array_index (moves, CwMove, tick), moves->len - tick);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_the_first_key_moves_the_player (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", STEADY, HALL);
  g_autoptr (CwPlay) play = start (game);

  g_assert_cmpuint (world_of (play)->tick, >, 5);
  tap (play, CW_KEY_RIGHT);
  run_ticks (play, 1);
  g_assert_cmpint (world_of (play)->first_player, ==, cw_rules_cell (game->rules, 2, 1));
}

static void
test_taps_within_one_tick_all_count (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", STEADY, HALL);
  g_autoptr (CwPlay) play = start (game);
  guint first = world_of (play)->tick;

  tap (play, CW_KEY_RIGHT);
  tap (play, CW_KEY_RIGHT);
  tap (play, CW_KEY_DOWN);
  cw_play_press (play, 0, CW_KEY_FIRE);
  tap (play, CW_KEY_LEFT);
  cw_play_release (play, 0, CW_KEY_FIRE);
  run_ticks (play, 5);
  cw_play_press (play, 0, CW_KEY_RIGHT);
  /* The keyboard repeats a key that is held. */
  for (int i = 0; i < 9; i++)
    cw_play_press (play, 0, CW_KEY_RIGHT);
  run_ticks (play, 3);
  cw_play_release (play, 0, CW_KEY_RIGHT);
  run_ticks (play, 2);
  assert_moves_since (play, first, "r2 d L . r3 .2");
}

static void
test_two_held_keys (void)
{
  CwControls controls = {};

  cw_controls_press (&controls, 0, CW_KEY_UP, FALSE);
  cw_controls_take_move (&controls, FALSE);
  cw_controls_press (&controls, 0, CW_KEY_LEFT, FALSE);
  cw_controls_press (&controls, 1, CW_KEY_DOWN, FALSE);
  for (int tick = 0; tick < 2; tick++)
    g_assert_cmphex (cw_controls_take_move (&controls, FALSE), ==, CW_KEY_LEFT | CW_KEY_DOWN << 8);
  cw_controls_release (&controls, 1, CW_KEY_DOWN);
  g_assert_cmphex (cw_controls_take_move (&controls, TRUE), ==, CW_KEY_LEFT | CW_KEY_UP);
  cw_controls_release (&controls, 0, CW_KEY_LEFT);
  g_assert_cmphex (cw_controls_take_move (&controls, FALSE), ==, CW_KEY_UP);
}

static void
test_speed (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", STEADY, HALL);

  for (int quarters = 1; quarters <= 64; quarters *= 2)
    {
      g_autoptr (CwPlay) play = start (game);

      cw_play_set_speed (play, quarters / 4.0);
      cw_play_advance (play, 0);

      guint first = world_of (play)->tick;
      /* Frames so short that none has two ticks, which a busy machine may put off. */
      for (int frame = 0; frame < 400; frame++)
        cw_play_advance (play, 5000);
      g_assert_cmpuint (world_of (play)->tick - first, ==, 5 * quarters);
    }
}

static void
test_motion_is_smooth (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", STEADY, HALL);
  g_autoptr (CwPlay) play = start (game);

  cw_play_advance (play, 0);
  g_assert_true (cw_play_advance (play, 30000));
  g_assert_cmpfloat_with_epsilon (cw_play_get_motion (play).progress, 0.3, 1e-9);
  cw_play_set_paused (play, TRUE);
  g_assert_false (cw_play_advance (play, 500000));
  g_assert_cmpfloat (cw_play_get_motion (play).progress, ==, 1);
}

static void
test_a_turn_based_game_waits (void)
{
  g_autoptr (CwTestGame) game =
      cw_test_game_new ("sokoban", "legend . space goal", "#######\n#@ $ .#\n#######");
  g_autoptr (CwPlay) play = start (game);

  for (int frame = 0; frame < 100; frame++)
    cw_play_advance (play, FRAME_US);
  g_assert_cmpuint (world_of (play)->tick, ==, 0);
  for (int i = 0; i < 3; i++)
    tap (play, CW_KEY_RIGHT);
  run_ticks (play, 3);
  g_assert_cmpint (world_of (play)->outcome, ==, CW_WON);
}

static void
test_taking_over (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", STEADY, HALL);
  g_autoptr (CwPlay) play = start (game);
  g_autoptr (GArray) moves = cw_moves_parse (".40 r6", NULL);

  cw_play_watch (play, moves, 41);
  finish_seeking (play);
  run_ticks (play, 5);
  g_assert_true (cw_play_is_paused (play));
  cw_play_seek (play, 43);
  finish_seeking (play);
  cw_play_step (play, -1);
  finish_seeking (play);
  assert_moves_since (play, 0, ".40 r6");
  tap (play, CW_KEY_DOWN);
  run_ticks (play, 2);
  assert_moves_since (play, 0, ".40 r2 d .");
  g_assert_cmpint (world_of (play)->first_player, ==, cw_rules_cell (game->rules, 3, 2));
}

static void
assert_timeline_at (const CwTimeline *timeline, guint tick)
{
  g_autoptr (CwWorld) expected = cw_world_new (timeline->rules);

  cw_world_play (expected, &g_array_index (timeline->moves, CwMove, 0), tick);
  g_assert_true (cw_world_equal (timeline->world, expected));
  g_assert_cmpuint (timeline->world->tick, ==, expected->tick);
  g_assert_cmpuint (timeline->previous->tick, ==, MAX (expected->tick, 1) - 1);
}

static void
scrub_at_random (CwRules *rules, const GArray *moves)
{
  g_autoptr (CwTimeline) timeline = cw_timeline_new (rules);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  cw_timeline_set_moves (timeline, moves);
  /* Moves past the end of the level are kept, and never played. */
  g_array_set_size (timeline->moves, moves->len + 50);
  for (int i = 0; i < 30; i++)
    {
      guint tick = g_rand_int_range (random, 0, (gint32) timeline->moves->len + 1);

      /* With no time at all, each call still gets further. */
      while (!cw_timeline_seek_until (timeline, tick, i % 2 ? G_MAXINT64 : 0))
        g_assert_cmpuint (timeline->world->tick, <, tick);
      assert_timeline_at (timeline, tick);
      if (i > 20)
        cw_timeline_play (timeline, 1 << g_rand_int_range (random, 0, 5));
    }
}

static void
assert_jumps_find_the_same_shapes (CwRules *rules, const GArray *moves)
{
  g_autoptr (CwTimeline) played = cw_timeline_new (rules);
  g_autoptr (CwTimeline) jumped = cw_timeline_new (rules);
  guint n_shapes = 0;

  played->debug->topics = jumped->debug->topics = CW_ALL_DEBUG_TOPICS;
  cw_timeline_set_moves (jumped, moves);
  for (guint tick = 0; tick < moves->len; tick++)
    {
      cw_timeline_play (played, g_array_index (moves, CwMove, tick));
      cw_timeline_seek (jumped, 0);
      cw_timeline_seek (jumped, tick + 1);
      g_assert_cmpuint (jumped->debug->shapes->len, ==, played->debug->shapes->len);
      n_shapes += played->debug->shapes->len;
    }
  g_assert_cmpuint (n_shapes, >, 0);
}

static void
watch_to_the_end (const CwPack *pack, const CwLevel *level, CwRules *rules, const GArray *moves)
{
  g_autoptr (CwPlay) play = cw_play_new ();

  cw_play_load (play, rules, cw_painter_new (pack, level, rules->difficulty));
  cw_play_set_debug (play, CW_ALL_DEBUG_TOPICS, TRUE);
  cw_play_set_speed (play, CW_FASTEST_SPEED);
  cw_play_watch (play, moves, 0);
  finish_seeking (play);
  while (cw_play_is_running (play))
    cw_play_advance (play, FRAME_US);
  g_assert_cmpint (world_of (play)->outcome, ==, CW_WON);

  g_autofree char *status = cw_describe_status (pack, level, world_of (play), 0);
  g_assert_cmpstr (status, !=, "");
  g_assert_true (cw_sounds_of_tick (cw_play_get_timeline (play), pack, level) & 1U << CW_SOUND_WON);
  g_assert_cmpuint (cw_play_get_timeline (play)->debug->times->len, >, 0);
}

static void
test_a_starter_level (gconstpointer kit)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), kit, NULL);
  const CwLevel *level = cw_pack_level (pack, 0);
  const CwRun *run = level->runs->pdata[0];
  g_autoptr (CwRules) rules = cw_rules_new (pack, level, run->difficulty, run->seed, NULL);
  g_autoptr (GArray) moves = cw_moves_parse (run->moves, NULL);

  scrub_at_random (rules, moves);
  assert_jumps_find_the_same_shapes (rules, moves);
  watch_to_the_end (pack, level, rules, moves);
}

static void
take_picture (CwCamera *camera, CwPlay *play)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 64, 64);
  cairo_t *cr = cairo_create (surface);

  cw_camera_draw (camera, play, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_the_camera_follows (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", STEADY, HALL);
  g_autoptr (CwPlay) play = start (game);
  CwCamera camera = { 64, 64 };
  int x = 0;
  int y = 0;

  take_picture (&camera, play);
  g_assert_cmpfloat (camera.x, ==, 0);
  cw_play_press (play, 0, CW_KEY_RIGHT);
  for (int frame = 0; frame < 70; frame++)
    {
      double before = camera.x;

      cw_play_advance (play, FRAME_US);
      take_picture (&camera, play);
      g_assert_cmpfloat_with_epsilon (camera.x, before - 1, 1.01);
    }
  g_assert_true (cw_camera_find_cell (&camera, game->rules, 38, 20, &x, &y));
  g_assert_cmpint (x, ==, 8);
  g_assert_cmpint (y, ==, 1);
}

static void
test_words (void)
{
  g_autoptr (CwTestGame) game =
      cw_test_game_new ("boulder-dash", STEADY "set goal required 2\nset goal value 7",
                        "WWWW\nWPdW\nWr.W\nW  W\nWWWW");

  cw_test_play (game->world, ".");

  g_autofree char *status =
      cw_describe_status (game->scene->pack, game->scene->level, game->world, 5);
  g_autofree char *cell = cw_describe_world_cell (game->scene->pack, game->world, 1, 3);
  g_assert_cmpstr (status, ==, "Diamonds: 0/2 · Time: 100 · Score: 5");
  g_assert_cmpstr (cell, ==, "Cell 1, 3\nBoulder (falling)");
}

static CwSounds
hear_a_tick (const CwTestGame *game, CwPlay *play)
{
  run_ticks (play, 1);
  return cw_sounds_of_tick (cw_play_get_timeline (play), game->scene->pack, game->scene->level);
}

static void
test_a_tick_has_its_sounds (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", STEADY, HALL);
  g_autoptr (CwPlay) play = start (game);

  g_assert_cmphex (hear_a_tick (game, play), ==, 0);
  cw_play_press (play, 0, CW_KEY_RIGHT);
  g_assert_cmphex (hear_a_tick (game, play), ==, 1U << CW_EVENT_MOVED | 1U << CW_EVENT_DUG);
  g_assert_true (hear_a_tick (game, play) & 1U << CW_EVENT_COLLECTED);
}

static void
test_an_actor_can_be_silent (void)
{
  g_autoptr (CwTestGame) game =
      cw_test_game_new ("boulder-dash", STEADY "set diamond sound false", HALL);
  g_autoptr (CwPlay) play = start (game);

  cw_play_press (play, 0, CW_KEY_RIGHT);
  g_assert_true (hear_a_tick (game, play) & 1U << CW_EVENT_DUG);
  g_assert_cmphex (hear_a_tick (game, play), ==, 1U << CW_EVENT_MOVED);
}

/* Returns: the peak of @sounds, which must be over within a second. */
static float
measure_peak (CwSounds sounds)
{
  g_autofree float *samples = g_new (float, CW_SAMPLE_RATE);
  CwMixer mixer = {};
  float peak = 0;

  cw_mixer_start (&mixer, sounds);
  cw_mixer_render (&mixer, samples, CW_SAMPLE_RATE);
  for (int i = 0; i < CW_SAMPLE_RATE; i++)
    peak = MAX (peak, ABS (samples[i]));
  g_assert_cmphex (mixer.playing, ==, 0);
  g_assert_cmpfloat (samples[0], ==, 0);
  return peak;
}

static void
test_sounds_end_and_never_clip (void)
{
  for (guint sound = 0; sound < CW_N_SOUNDS; sound++)
    if (sound == CW_EVENT_TOUCHED || sound == CW_EVENT_VISITED)
      g_assert_cmpfloat (measure_peak (1U << sound), ==, 0);
    else
      g_assert_cmpfloat (measure_peak (1U << sound), >, 0.01);
  g_assert_cmpfloat (measure_peak ((1U << CW_N_SOUNDS) - 1), <, 1);
  g_assert_cmpfloat (measure_peak (0), ==, 0);
}

static void
test_no_speaker_is_no_complaint (void)
{
  if (g_test_subprocess ())
    {
      g_setenv ("SDL_AUDIODRIVER", "absent", TRUE);
      cw_speaker_play (1U << CW_SOUND_WON);
      cw_speaker_play (1U << CW_SOUND_LOST);
      return;
    }
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr ("");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/play/first-key", test_the_first_key_moves_the_player);
  g_test_add_func ("/play/taps", test_taps_within_one_tick_all_count);
  g_test_add_func ("/play/held-keys", test_two_held_keys);
  g_test_add_func ("/play/speed", test_speed);
  g_test_add_func ("/play/motion", test_motion_is_smooth);
  g_test_add_func ("/play/turn-based", test_a_turn_based_game_waits);
  g_test_add_func ("/play/take-over", test_taking_over);
  g_test_add_func ("/play/camera", test_the_camera_follows);
  g_test_add_func ("/play/words", test_words);
  g_test_add_func ("/play/sounds/of-a-tick", test_a_tick_has_its_sounds);
  g_test_add_func ("/play/sounds/silenced", test_an_actor_can_be_silent);
  g_test_add_func ("/play/sounds/no-speaker", test_no_speaker_is_no_complaint);
  g_test_add_func ("/play/sounds/mixed", test_sounds_end_and_never_clip);

  cw_test_add_for_kits (test_a_starter_level, "/play/kits/KIT");
  return g_test_run ();
}
