/* What must hold for any level of any kit, tried on seeded random ones. */
#include "engine/cw-grid.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"
#include "support/cw-test-random.h"

constexpr int N_LEVELS = 150;
constexpr int N_TICKS = 150;

/* Some are wide or tall enough to leave the grid's fast path. */
static void
draw_level (CwTestScene *scene, GRand *random, int index)
{
  int width = index % 10 == 0 ? 70 : g_rand_int_range (random, 1, 14);
  int height = index % 10 == 1 ? 70 : g_rand_int_range (random, 1, 10);

  cw_test_scene_scatter (scene, random, width, height);
  cw_test_scene_vary (scene, random);
  if (index % 3 == 0)
    cw_test_scene_enliven (scene, random);
}

/* Thorough runs try new levels each time; --seed repeats one, and --verbose prints each level.
 */
static void
for_random_levels (const char *kit, void (*check) (const CwRules *rules, GRand *random))
{
  g_autoptr (GRand) random =
      g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : g_str_hash (kit));

  for (int index = 0; index < N_LEVELS * (g_test_thorough () ? 20 : 1); index++)
    {
      g_autoptr (CwTestScene) scene = cw_test_scene_new (kit);

      draw_level (scene, random, index);
      if (g_test_verbose ())
        {
          g_autofree char *text = cw_test_write_pack (scene->pack, "level.xml");

          g_test_message ("%s", text);
        }
      g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
      check (rules, random);
    }
}

static void
check_resting (const CwRules *rules, GRand *random)
{
  g_autoptr (CwWorld) world = cw_world_new (rules);
  g_autoptr (CwWorld) restless = cw_world_new (rules);

  for (int tick = 0; tick < N_TICKS; tick++)
    {
      CwMove move = cw_test_random_move (random);

      cw_world_tick (world, move);
      cw_grid_wake_all (restless);
      cw_world_tick (restless, move);
      g_assert_true (cw_world_equal (world, restless));
    }
}

static void
check_forking (const CwRules *rules, GRand *random)
{
  g_autoptr (CwWorld) world = cw_world_new (rules);
  g_autoptr (CwWorld) follower = cw_world_new (rules);

  for (int tick = 0; tick < N_TICKS; tick++)
    {
      CwMove move = cw_test_random_move (random);
      g_autoptr (CwWorld) fork = cw_world_fork (follower);

      /* The original goes astray, which must leave no trace on its fork or the shared rules. */
      cw_world_tick (follower, cw_test_random_move (random));
      cw_world_tick (fork, move);
      cw_world_copy (follower, fork);
      cw_world_tick (world, move);
      g_assert_true (cw_world_equal (world, follower));
      g_assert_cmpuint (cw_world_hash (world), ==, cw_world_hash (follower));
    }
}

static void
test_resting (gconstpointer kit)
{
  for_random_levels (kit, check_resting);
}

static void
test_forking (gconstpointer kit)
{
  for_random_levels (kit, check_forking);
}

/* Far into the stream, outputs are made again from checkpoints and not kept. */
static void
test_stream (void)
{
  static const guint64 positions[] = { 0, 1, 5000, 4194303, 4194304, 4300000, 4400000 };
  g_autoptr (GRand) reference = g_rand_new_with_seed (1);
  guint32 expected[G_N_ELEMENTS (positions)];
  CwTwister twister;

  for (guint64 position = 0, i = 0; i < G_N_ELEMENTS (positions); position++)
    {
      guint32 output = g_rand_int (reference);

      if (position == positions[i])
        expected[i++] = output;
    }
  cw_twister_seed (&twister, 1);
  CwStream *stream = cw_stream_new (&twister);
  for (guint i = G_N_ELEMENTS (positions); i-- > 0;)
    g_assert_cmpuint (cw_stream_at (stream, positions[i]), ==, expected[i]);
  cw_stream_free (stream);
}

/* A chain over a million cells must neither overflow the stack nor stop short. */
static void
test_long_chain (void)
{
  g_autoptr (CwTestScene) scene = cw_test_scene_new ("boulder-dash");
  CwLevel *level = scene->level;

  cw_test_scene_say (scene, "set blasts chained true");
  level->width = level->height = CW_MAX_LEVEL_SIDE;
  cw_level_ensure_layer (level, CW_LAYER_MAP, cw_piece_new ("firefly", "up"))[1] =
      cw_piece_new ("amoeba", NULL);
  g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  CwPiece explosion = cw_piece_new ("explosion", "2");

  cw_world_tick (world, 0);
  for (int i = 0; i < CW_MAX_LEVEL_SIDE; i++)
    g_assert_cmpuint (cw_world_piece_at (world, i, i), ==, explosion);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  cw_test_add_for_kits (test_resting, "/KIT/resting-equals-waking-all");
  cw_test_add_for_kits (test_forking, "/KIT/a-fork-equals-its-original");
  g_test_add_func ("/stream/matches-the-standard-generator", test_stream);
  g_test_add_func ("/blasts/a-chain-over-a-million-cells", test_long_chain);
  return g_test_run ();
}
