/* The proofs against the corpus: its reference runs, and its levels whose verdicts are known. */
#include "support/cw-test-analysis.h"
#include "support/cw-test-files.h"
#include "support/cw-test-table.h"

/* Of the runs that do not win, one in so many is followed, unless the tests are thorough. */
constexpr int SAMPLING = 10;
constexpr int MAX_TICKS = 3000000;

static CwOutcome
follow (CwTestTable *table, const char *pack_name, const char *text)
{
  g_autoptr (CwRules) rules = cw_test_table_compile (table, pack_name);
  g_autoptr (GArray) moves = cw_moves_parse (text, NULL);
  g_autofree char *name = g_strdup_printf ("line %u", table->line);
  CwBudget budget = cw_test_budget (0);
  g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, &budget);
  g_assert_nonnull (analysis);
  return cw_test_follow_run (analysis, (const CwMove *) moves->data, moves->len, name);
}

static void
test_reference_runs (gconstpointer name)
{
  g_auto (CwTestTable) table = cw_test_table_open (name);

  while (cw_test_table_next (&table))
    {
      gboolean wins = g_str_equal (cw_test_table_text (&table, "outcome"), "won");

      if (wins || g_test_thorough () || table.line % SAMPLING == 0)
        g_assert_cmpint (follow (&table, cw_test_table_text (&table, "pack"),
                                 cw_test_table_text (&table, "moves"))
                             == CW_WON,
                         ==, wins);
    }
}

static void
test_microban_solutions (void)
{
  g_auto (CwTestTable) table = cw_test_table_open ("sokoban/microban-solutions.tsv");

  while (cw_test_table_next (&table))
    {
      g_autoptr (GString) moves = g_string_new (NULL);

      for (const char *letter = cw_test_table_text (&table, "solution"); *letter; letter++)
        g_string_append_printf (moves, "%c ", g_ascii_tolower (*letter));
      g_assert_cmpint (follow (&table, "microban.xsb", moves->str), ==, CW_WON);
    }
}

static void
test_known_verdicts (void)
{
  g_auto (CwTestTable) table = cw_test_table_open ("verdicts/levels.tsv");
  CwCheckOptions options = cw_test_check_options (MAX_TICKS);

  while (cw_test_table_next (&table))
    {
      const CwLevel *level = cw_test_table_level (&table, cw_test_table_text (&table, "pack"));
      g_autoptr (CwReport) report = cw_check_level (table.pack, level, &options, NULL, NULL);

      g_assert_cmpstr (cw_verdict_name (report->verdict), ==,
                       cw_test_table_text (&table, "outcome"));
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
