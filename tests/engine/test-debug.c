/* The debug log: time for each class, and shapes with a lifetime. */
#include "classes/cw-registry.h"
#include "engine/cw-debug.h"
#include "support/cw-test-game.h"

static guint
count_shapes (const CwDebugLog *log, CwDebugTopic topic)
{
  guint count = 0;

  for (guint i = 0; i < log->shapes->len; i++)
    count += g_array_index (log->shapes, CwDebugShape, i).topic == topic;
  return count;
}

static CwClassTime
find_time (const CwDebugLog *log, const CwClass *klass)
{
  for (guint i = 0; i < log->times->len; i++)
    if (g_array_index (log->times, CwClassTime, i).klass == klass)
      return g_array_index (log->times, CwClassTime, i);
  return (CwClassTime){ klass };
}

static void
test_cells_are_timed (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", "", "WWWWW\nWQ  W\nWWWWW");
  g_autoptr (CwDebugLog) log = cw_debug_log_new ();
  CwListener listener = { .debug = log };

  game->world->listener = &listener;
  cw_test_play (game->world, ".10");
  g_assert_cmpuint (log->n_ticks, ==, 10);
  g_assert_cmpuint (find_time (log, &cw_wall_follower_class).n_turns, >=, 10);
  g_assert_cmpint (find_time (log, &cw_wall_follower_class).total_ns, >, 0);
  g_assert_cmpuint (find_time (log, &cw_faller_class).n_turns, ==, 0);
}

static void
test_movers_are_timed (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("lode-runner", "", "&@ 0$");
  g_autoptr (CwDebugLog) log = cw_debug_log_new ();
  CwListener listener = { .debug = log };

  game->world->listener = &listener;
  cw_test_play (game->world, ".10");
  g_assert_cmpuint (find_time (log, &cw_runner_class).n_turns, ==, 10);
  g_assert_cmpuint (find_time (log, &cw_guard_class).n_turns, ==, 5);
  g_assert_cmpuint (count_shapes (log, CW_DEBUG_BODIES), ==, 2);
  g_assert_cmpuint (count_shapes (log, CW_DEBUG_TARGETS), ==, 1);
}

static void
test_shapes_have_a_lifetime (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("bomberbots", "set bomb fuse 1", "  o  #1");
  g_autoptr (CwDebugLog) log = cw_debug_log_new ();
  CwListener listener = { .debug = log };

  game->world->listener = &listener;
  cw_test_play (game->world, ".4");
  g_assert_cmpuint (count_shapes (log, CW_DEBUG_BLASTS), ==, 5);
  g_assert_cmpuint (count_shapes (log, CW_DEBUG_GRID), >, 0);
  log->topics = 1U << CW_DEBUG_BLASTS;
  cw_test_play (game->world, ".");
  g_assert_cmpuint (log->shapes->len, ==, 0);
}

static void
test_play_is_unchanged (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("bomberbots", "", "1   d\n # # \nh +  ");
  g_autoptr (CwWorld) unwatched = cw_world_fork (game->world);
  g_autoptr (CwDebugLog) log = cw_debug_log_new ();
  CwListener listener = { .debug = log };

  game->world->listener = &listener;
  cw_test_play (game->world, "F r10 d5 .60");
  cw_test_play (unwatched, "F r10 d5 .60");
  g_assert_true (cw_world_equal (game->world, unwatched));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/debug/cell-classes-are-timed", test_cells_are_timed);
  g_test_add_func ("/debug/movers-are-timed-and-boxed", test_movers_are_timed);
  g_test_add_func ("/debug/shapes-have-a-lifetime", test_shapes_have_a_lifetime);
  g_test_add_func ("/debug/play-is-unchanged", test_play_is_unchanged);
  return g_test_run ();
}
