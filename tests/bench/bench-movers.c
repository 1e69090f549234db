/* The cost of a tick with movers. */
#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "support/cw-bench.h"
#include "support/cw-test-runs.h"
#include "support/cw-test-scene.h"

#include <math.h>

constexpr int CELLS_PER_BUG = 10;
constexpr int SWARM_TICKS = 100;

typedef struct
{
  CwRules *rules;
  GArray *moves;
} Replay;

static void
clear_replay (gpointer data)
{
  Replay *replay = data;

  cw_rules_unref (replay->rules);
  g_array_unref (replay->moves);
}

static GArray *
new_replays (void)
{
  GArray *replays = g_array_new (FALSE, FALSE, sizeof (Replay));

  g_array_set_clear_func (replays, clear_replay);
  return replays;
}

static guint64
play_all (gpointer data)
{
  const GArray *replays = data;
  guint64 n_ticks = 0;

  for (guint i = 0; i < replays->len; i++)
    {
      const Replay *replay = &g_array_index (replays, Replay, i);
      g_autoptr (CwWorld) world = cw_world_new (replay->rules);

      n_ticks += cw_world_play (world, (const CwMove *) replay->moves->data, replay->moves->len);
    }
  return n_ticks;
}

static void
keep_classic_win (const CwTestRun *run, void *replays)
{
  if (run->wins && g_str_equal (run->pack, "classic.txt"))
    g_array_append_vals (replays, &(Replay){ cw_rules_ref (run->rules), g_array_ref (run->moves) },
                         1);
}

static void
time_classic_wins (const char *name)
{
  g_autoptr (GArray) replays = new_replays ();

  if (cw_bench_wants (name) && cw_test_lode_runner_runs (keep_classic_win, replays))
    cw_bench_run (name, "tick", play_all, replays);
}

static void
time_starter (const char *kit)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), kit, NULL);
  g_autoptr (GArray) replays = new_replays ();
  g_autofree char *name = g_strdup_printf ("tick, the starter pack of %s", kit);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);
      const CwRun *run = level->runs->pdata[0];
      Replay replay = { cw_rules_new (pack, level, run->difficulty, run->seed, NULL),
                        cw_moves_parse (run->moves, NULL) };

      g_array_append_val (replays, replay);
    }
  cw_bench_run (name, "tick", play_all, replays);
}

/* Gnats, fleeing butterflies and chasing mosquitoes among rocks, at the pace of a usual pond. */
static double
time_swarm (int n_bugs)
{
  static const char *const actors[] = { "gnat", "butterfly", "mosquito" };
  g_autoptr (CwTestScene) scene = cw_test_scene_new ("bullfrog");
  g_autoptr (GArray) replays = new_replays ();
  g_autofree char *name = g_strdup_printf ("tick, %d bugs", n_bugs);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int side = (int) ceil (sqrt (n_bugs * CELLS_PER_BUG));
  char speed[G_ASCII_DTOSTR_BUF_SIZE];

  scene->level->width = scene->level->height = side;
  CwPiece *map = cw_level_ensure_layer (scene->level, CW_LAYER_MAP, scene->pack->kit->empty);
  for (int i = 0; i < n_bugs; i++)
    {
      CwPiece *cells = &map[(gsize) i * CELLS_PER_BUG];

      cells[g_rand_int_range (random, 1, CELLS_PER_BUG)] = cw_piece_new ("rock", NULL);
      cells[0] = cw_piece_new (actors[i % G_N_ELEMENTS (actors)], NULL);
    }
  map[n_bugs / 2 * CELLS_PER_BUG + 1] = cw_piece_new ("frog", NULL);
  g_ascii_formatd (speed, sizeof speed, "%.6f", 0.1 / side);
  for (guint i = 0; i < G_N_ELEMENTS (actors); i++)
    cw_settings_set (scene->level->settings, actors[i], NULL, "move-speed", speed);

  Replay idle = { cw_test_scene_compile (scene),
                  g_array_set_size (g_array_new (FALSE, TRUE, sizeof (CwMove)), SWARM_TICKS) };
  return cw_bench_run (name, "tick", play_all, g_array_append_val (replays, idle));
}

int
main (int argc, char **argv)
{
  double previous = 0;

  cw_bench_init (argc, argv);
  time_classic_wins ("tick, the classic Lode Runner wins");
  time_starter ("lode-runner");
  time_starter ("bomberbots");
  time_starter ("bullfrog");
  for (int n_bugs = 1000; n_bugs <= 100000; n_bugs *= 10)
    {
      double seconds = time_swarm (n_bugs);

      if (previous > 0 && seconds > 0)
        g_print ("%-56s %8.2f times\n", "  against a tenth as many", seconds / previous);
      previous = seconds;
    }
  return cw_bench_finish ();
}
