/* The proofs against the corpus: its reference runs, and its levels whose verdicts are known. */
#include "classes/cw-registry.h"
#include "engine/cw-draws.h"
#include "support/cw-test-analysis.h"
#include "support/cw-test-files.h"

/* Of the runs that do not win, one in so many is followed, unless the tests are thorough. */
constexpr int SAMPLING = 10;
constexpr int MAX_TICKS = 3000000;

/* A table of the corpus, read a row at a time. */
typedef struct
{
  char *folder;
  GStrv lines, columns, fields;
  guint next_line;
  char *pack_name;
  CwPack *pack;
} Table;

static void
table_clear (Table *table)
{
  g_free (table->folder);
  g_strfreev (table->lines);
  g_strfreev (table->columns);
  g_strfreev (table->fields);
  g_free (table->pack_name);
  g_clear_pointer (&table->pack, cw_pack_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

/* Without the corpus it has no rows. */
static Table
table_open (const char *name)
{
  g_autofree char *path = cw_test_corpus_path (name);

  if (!path)
    return (Table){ NULL };

  g_autofree char *text = cw_test_read_file (path);
  GStrv lines = g_strsplit (text, "\n", -1);
  return (Table){ g_path_get_dirname (path), lines, g_strsplit (lines[0], "\t", -1),
                  .next_line = 1 };
}

static gboolean
table_next (Table *table)
{
  if (!table->lines || !table->lines[table->next_line] || !*table->lines[table->next_line])
    return FALSE;
  g_strfreev (table->fields);
  table->fields = g_strsplit (table->lines[table->next_line++], "\t", -1);
  return TRUE;
}

static const char *
field (const Table *table, const char *column, const char *fallback)
{
  for (guint i = 0; table->columns[i]; i++)
    if (g_str_equal (table->columns[i], column))
      return table->fields[i];
  return fallback;
}

static int
number (const Table *table, const char *column, const char *fallback)
{
  return (int) g_ascii_strtoll (field (table, column, fallback), NULL, 10);
}

static const CwLevel *
table_level (Table *table, const char *pack_name)
{
  if (g_strcmp0 (pack_name, table->pack_name) != 0)
    {
      g_autofree char *path = g_build_filename (table->folder, pack_name, NULL);
      g_autoptr (GError) error = NULL;

      g_clear_pointer (&table->pack, cw_pack_free);
      g_free (table->pack_name);
      table->pack_name = g_strdup (pack_name);
      table->pack = cw_pack_load (cw_registry (), path, NULL, &error);
      g_assert_no_error (error);
    }
  g_assert_nonnull (table->pack);
  return cw_pack_level (table->pack, number (table, "level", NULL) - 1);
}

static CwOutcome
follow (Table *table, const char *pack_name, const char *text)
{
  const CwLevel *level = table_level (table, pack_name);
  g_autoptr (CwRules) rules = cw_rules_new (table->pack, level, number (table, "difficulty", "1"),
                                            number (table, "seed", "0"), NULL);
  const char *draws = field (table, "draws", "-");
  g_autoptr (GArray) moves = cw_moves_parse (text, NULL);
  g_autofree char *name = g_strdup_printf ("line %u", table->next_line);
  CwBudget budget = cw_test_budget (0);

  if (!g_str_equal (draws, "-"))
    g_assert_true (cw_rules_set_draws (rules, draws, NULL));

  g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, &budget);
  g_assert_nonnull (analysis);
  return cw_test_follow_run (analysis, (const CwMove *) moves->data, moves->len, name);
}

static void
test_reference_runs (gconstpointer name)
{
  g_auto (Table) table = table_open (name);

  while (table_next (&table))
    {
      gboolean wins = g_str_equal (field (&table, "outcome", NULL), "won");

      if (wins || g_test_thorough () || table.next_line % SAMPLING == 0)
        g_assert_cmpint (
            follow (&table, field (&table, "pack", NULL), field (&table, "moves", NULL)) == CW_WON,
            ==, wins);
    }
}

static void
test_microban_solutions (void)
{
  g_auto (Table) table = table_open ("sokoban/microban-solutions.tsv");

  while (table_next (&table))
    {
      g_autoptr (GString) moves = g_string_new (NULL);

      for (const char *letter = field (&table, "solution", NULL); *letter; letter++)
        g_string_append_printf (moves, "%c ", g_ascii_tolower (*letter));
      g_assert_cmpint (follow (&table, "microban.xsb", moves->str), ==, CW_WON);
    }
}

static void
test_known_verdicts (void)
{
  g_auto (Table) table = table_open ("verdicts/levels.tsv");
  CwCheckOptions options = cw_check_options_default ();

  options.max_ticks = MAX_TICKS;
  options.jobs = 1;
  while (table_next (&table))
    {
      const CwLevel *level = table_level (&table, field (&table, "pack", NULL));
      g_autoptr (CwReport) report = cw_check_level (table.pack, level, &options, NULL, NULL);

      g_assert_cmpstr (cw_verdict_name (report->verdict), ==, field (&table, "outcome", NULL));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/known-runs/boulder-dash", "bdcff/runs.tsv", test_reference_runs);
  g_test_add_data_func ("/known-runs/lode-runner", "lode-runner/runs.tsv", test_reference_runs);
  g_test_add_func ("/known-runs/sokoban", test_microban_solutions);
  g_test_add_func ("/known-runs/verdicts", test_known_verdicts);
  return g_test_run ();
}
