/* Ticks, forks and compiling, on the corpus's reference runs and on a large quiet level. */
#include "support/cw-bench.h"
#include "support/cw-test-scene.h"
#include "support/cw-test-table.h"

constexpr int REAL_PACK_SPACING = 25;
constexpr int N_REPEATS = 1000;

typedef struct
{
  CwRules *rules;
  CwWorld *world;
  GArray *moves;
} Replay;

static void
free_replay (gpointer data)
{
  Replay *replay = data;

  cw_world_free (replay->world);
  cw_rules_unref (replay->rules);
  g_array_unref (replay->moves);
  g_free (replay);
}

static Replay *
load_replay (CwTestTable *table)
{
  Replay *replay = g_new (Replay, 1);

  replay->rules = cw_test_table_compile (table, cw_test_table_text (table, "pack"));
  replay->world = cw_world_new (replay->rules);
  replay->moves = cw_moves_parse (cw_test_table_text (table, "moves"), NULL);
  return replay;
}

static gboolean
is_original (const CwTestTable *table)
{
  return g_str_has_suffix (cw_test_table_text (table, "pack"), "/Boulder_Dash_1.bd")
         && cw_test_table_number (table, "difficulty", 1) == 1;
}

static gboolean
is_sample (const CwTestTable *table)
{
  return !strstr (cw_test_table_text (table, "pack"), "/mixtures/")
         && cw_test_table_number (table, "run", 1) % REAL_PACK_SPACING == 1;
}

static guint64
play_all (gpointer data)
{
  const GPtrArray *replays = data;
  guint64 n_ticks = 0;

  for (guint i = 0; i < replays->len; i++)
    {
      const Replay *replay = replays->pdata[i];

      cw_world_copy (replay->world, replay->rules->start);
      n_ticks +=
          cw_world_play (replay->world, (const CwMove *) replay->moves->data, replay->moves->len);
    }
  return n_ticks;
}

static void
time_runs (const char *scene, gboolean (*is_picked) (const CwTestTable *table))
{
  if (!cw_bench_wants (scene))
    return;

  g_auto (CwTestTable) table = cw_test_table_open ("bdcff/runs.tsv");
  g_autoptr (GPtrArray) replays = g_ptr_array_new_with_free_func (free_replay);
  while (cw_test_table_next (&table))
    if (is_picked (&table))
      g_ptr_array_add (replays, load_replay (&table));
  if (replays->len == 0)
    return;
  cw_bench_run (scene, "tick", play_all, replays);
  cw_bench_count_instructions (scene, "tick");
}

static guint64
tick_often (gpointer world)
{
  for (int i = 0; i < N_REPEATS; i++)
    cw_world_tick (world, 0);
  return N_REPEATS;
}

static guint64
fork_often (gpointer world)
{
  for (int i = 0; i < N_REPEATS; i++)
    cw_world_free (cw_world_fork (world));
  return N_REPEATS;
}

static guint64
compile_once (gpointer scene)
{
  cw_rules_unref (cw_test_scene_compile (scene));
  return 1;
}

/* Boulders at rest in dirt, everywhere, and a player and eight fireflies that circle for ever. */
static void
time_quiet_level (int width, int height)
{
  g_autoptr (CwTestScene) scene = cw_test_scene_new ("boulder-dash");
  g_autofree char *tick = g_strdup_printf ("tick, quiet %d × %d", width, height);
  g_autofree char *fork = g_strdup_printf ("fork, %d × %d", width, height);
  g_autofree char *compile = g_strdup_printf ("lay out and compile, %d × %d", width, height);

  cw_test_scene_say (scene, "set hatching ticks 0");
  scene->level->width = width;
  scene->level->height = height;
  CwPiece *map = cw_level_ensure_layer (scene->level, CW_LAYER_MAP, cw_piece_new ("dirt", NULL));
  for (int i = 6 * width; i < width * height; i += 7)
    map[i] = cw_piece_new ("boulder", NULL);
  map[width + 1] = cw_piece_new ("player", NULL);
  for (int x = 4; x < 36; x += 4)
    {
      map[2 * width + x] = map[3 * width + x] = map[3 * width + x + 1] = scene->pack->kit->empty;
      map[2 * width + x + 1] = cw_piece_new ("firefly", "up");
    }

  g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  cw_bench_run (tick, "tick", tick_often, world);
  cw_bench_run (fork, "fork", fork_often, world);
  cw_bench_run (compile, "level", compile_once, scene);
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);
  time_runs ("tick, the 20 original caves", is_original);
  time_runs ("tick, every 25th run of the real packs", is_sample);
  time_quiet_level (40, 22);
  time_quiet_level (CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE);
  return cw_bench_finish ();
}
