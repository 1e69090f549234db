#include "support/cw-test-runs.h"

#include "support/cw-test-table.h"

gboolean
cw_test_lode_runner_runs (void (*visit) (const CwTestRun *run, void *data), void *data)
{
  g_auto (CwTestTable) table = cw_test_table_open ("lode-runner/runs.tsv");

  while (cw_test_table_next (&table))
    {
      const char *pack = cw_test_table_text (&table, "pack");
      gboolean wins = g_str_equal (cw_test_table_text (&table, "outcome"), "won");
      g_autoptr (CwRules) rules = cw_test_table_compile (&table, pack);
      g_autoptr (GArray) moves = cw_moves_parse (cw_test_table_text (&table, "moves"), NULL);

      visit (&(CwTestRun){ pack, cw_test_table_number (&table, "level", 1), wins, rules, moves },
             data);
    }
  return table.lines != NULL;
}
