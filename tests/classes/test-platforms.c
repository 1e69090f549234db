/* Runners and guards, where pictures are too coarse: the reference traces, turns and lots. */
#include "support/cw-test-files.h"
#include "support/cw-test-game.h"
#include "support/cw-test-runs.h"

#include <gio/gio.h>

/* The reference has 40 units across a cell and 44 down. */
constexpr int UNITS_ACROSS = CW_CELL_UNITS / 40;
constexpr int UNITS_DOWN = CW_CELL_UNITS / 44;
constexpr int WIN_POINTS = 1500;

enum
{
  COLUMN_RUNNER = 2,
  COLUMN_GUARDS,
  COLUMN_GOLD_LEFT,
  COLUMN_SCORE,
};

/* Returns: (transfer full): the lines of the level's trace, or NULL if it has none. */
static GPtrArray *
read_trace (const CwTestRun *run)
{
  g_autofree char *folder = cw_test_corpus_path ("lode-runner/traces");
  g_autofree char *path = g_strdup_printf ("%s/%.*s-%d.txt.gz", folder,
                                           (int) strcspn (run->pack, "."), run->pack, run->level);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) packed = g_file_read (file, NULL, NULL);

  if (!packed)
    return NULL;

  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) plain =
      g_converter_input_stream_new (G_INPUT_STREAM (packed), G_CONVERTER (gzip));
  g_autoptr (GDataInputStream) stream = g_data_input_stream_new (plain);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  for (char *line; (line = g_data_input_stream_read_line (stream, NULL, NULL, NULL));)
    g_ptr_array_add (lines, line);
  return lines;
}

static void
compare_tick (CwWorld *world, const char *line)
{
  g_auto (GStrv) columns = g_strsplit (line, "\t", -1);
  g_auto (GStrv) guards = cw_split_words (columns[COLUMN_GUARDS]);
  char **guard = guards;
  gint32 required = cw_world_counter (world, cw_rules_find_counter (world->rules, "required"));
  CwMoverView view;

  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &view))
      {
        const CwMover *mover = cw_mover (world, index);
        g_autofree char *place = g_strdup_printf ("%d,%d,%d,%d,", mover->x, mover->y,
                                                  mover->dx / UNITS_ACROSS, mover->dy / UNITS_DOWN);
        const char *expected =
            view.row->traits & CW_TRAIT_PLAYER ? columns[COLUMN_RUNNER] : *guard++;

        g_assert_true (g_str_has_prefix (expected, place));
      }
  g_assert_cmpint (required - world->collected, ==,
                   g_ascii_strtoll (columns[COLUMN_GOLD_LEFT], NULL, 10));
  g_assert_cmpint (world->score - (world->outcome == CW_WON ? WIN_POINTS : 0), ==,
                   g_ascii_strtoll (columns[COLUMN_SCORE], NULL, 10));
}

static void
replay (const CwTestRun *run, void *n_traced)
{
  g_autoptr (GPtrArray) trace = run->wins ? read_trace (run) : NULL;
  g_autoptr (CwWorld) world = cw_world_new (run->rules);
  gboolean is_traced = trace && trace->len == run->moves->len + 1;

  for (guint i = 0; i < run->moves->len; i++)
    {
      cw_world_tick (world, g_array_index (run->moves, CwMove, i));
      if (is_traced)
        compare_tick (world, trace->pdata[i + 1]);
    }
  g_assert_cmpuint (world->tick, ==, run->moves->len);
  g_assert_cmpint (world->outcome, ==, run->wins ? CW_WON : CW_LOST);
  *(guint *) n_traced += is_traced;
}

static void
test_reference_runs (void)
{
  guint n_traced = 0;

  if (cw_test_lode_runner_runs (replay, &n_traced))
    g_assert_cmpuint (n_traced, >=, 25);
}

/* Each guard has a long floor to itself, so every turn is a step. */
static void
test_shared_turns (void)
{
  static const struct
  {
    int n_guards, turns;
  } cases[] = { { 1, 15 }, { 2, 30 }, { 3, 40 }, { 4, 50 }, { 5, 60 }, { 6, 72 }, { 10, 120 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) rows = g_string_new ("&@");
      int steps = 0;

      for (int guard = 0; guard < cases[i].n_guards; guard++)
        g_string_append (rows, "     0");
      g_string_append_c (rows, '$');

      g_autoptr (CwTestGame) game =
          cw_test_game_new ("lode-runner", "set platforms guard-limit 20", rows->str);
      cw_test_play (game->world, ".30");
      for (int index = 1; index <= cases[i].n_guards; index++)
        steps +=
            (cw_test_mover (game->rules->start, index).x - cw_test_mover (game->world, index).x)
            / (8 * UNITS_ACROSS);
      g_assert_cmpint (steps, ==, cases[i].turns);
    }
}

static void
test_deck (void)
{
  g_autoptr (CwTestGame) game =
      cw_test_game_new ("lode-runner", "", "        \n        \n&@0@@@@$");
  guint columns = 0;

  for (int death = 0; death < 8; death++)
    {
      cw_mover_harm (game->world, 1);
      g_assert_cmpint (cw_mover (game->world, 1)->y, ==, 1);
      columns |= 1U << cw_mover (game->world, 1)->x;
    }
  g_assert_cmphex (columns, ==, 0xff);
}

static void
test_nowhere_to_come_back (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("lode-runner", "", "&@0@$");

  cw_mover_harm (game->world, 1);
  g_assert_cmpint (cw_mover (game->world, 1)->x, ==, 2);
}

static void
test_works_without_its_rule (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new (
      "boulder-dash", "import lode-runner guard\nlegend 0 guard\nlegend & player", "W&   0W");

  cw_test_play (game->world, ".80");
  g_assert_cmpint (game->world->outcome, ==, CW_LOST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/platforms/the-reference-runs-agree-tick-for-tick", test_reference_runs);
  g_test_add_func ("/platforms/guards-share-their-turns", test_shared_turns);
  g_test_add_func ("/platforms/guards-come-back-in-every-column-in-turn", test_deck);
  g_test_add_func ("/platforms/a-guard-with-nowhere-to-go-stays", test_nowhere_to_come_back);
  g_test_add_func ("/platforms/a-guard-hunts-in-another-kit", test_works_without_its_rule);
  return g_test_run ();
}
