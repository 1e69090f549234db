#include "editor/verdict/cw-solutions.h"

#include "check/cw-recording.h"

#include <glib/gi18n.h>

CwRun *
cw_checker_get_new_solution (CwChecker *checker, int level)
{
  const CwPack *pack = cw_document_get_pack (cw_checker_get_document (checker));
  const GPtrArray *runs = cw_pack_level (pack, level)->runs;
  const CwRun *solution = cw_assessment_get_solution (cw_checker_get (checker, level));
  guint index = solution ? cw_runs_find (runs, solution) : 0;

  if (!solution || (index < runs->len && ((const CwRun *) runs->pdata[index])->won))
    return NULL;

  CwRun *run = cw_run_copy (solution);
  run->name = g_strdup (_ ("Solution"));
  return run;
}

void
cw_checker_add_solutions (CwChecker *checker, CwPack *copy, int first_level)
{
  for (guint i = 0; i < copy->levels->len; i++)
    {
      CwRun *run = cw_checker_get_new_solution (checker, first_level + (int) i);

      if (run)
        g_ptr_array_add (cw_pack_level (copy, i)->runs, run);
    }
}

static void
report_free (gpointer report)
{
  if (report)
    cw_report_free (report);
}

GPtrArray *
cw_checker_copy_reports (CwChecker *checker)
{
  guint n_levels = cw_document_get_pack (cw_checker_get_document (checker))->levels->len;
  GPtrArray *reports = g_ptr_array_new_full (n_levels, report_free);

  for (guint i = 0; i < n_levels; i++)
    {
      const CwAssessment *assessment = cw_checker_get (checker, (int) i);

      g_ptr_array_add (reports, cw_assessment_get_verdict (assessment) != CW_VERDICT_UNKNOWN
                                    ? cw_report_copy (assessment->report)
                                    : NULL);
    }
  return reports;
}

static gboolean
still_wins (const CwPack *pack, const CwLevel *level, const CwRun *run)
{
  g_autoptr (CwRules) rules = cw_rules_new (pack, level, run->difficulty, run->seed, NULL);
  g_autoptr (GArray) moves = cw_moves_parse (run->moves, NULL);
  CwParting parting;

  return rules && moves && cw_run_find_parting (run, moves, rules, &(CwBudget){}, &parting)
         && parting.outcome == CW_WON;
}

void
cw_pack_review_wins (CwPack *pack)
{
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);

      for (guint j = 0; j < level->runs->len; j++)
        {
          CwRun *run = level->runs->pdata[j];

          run->won = run->won && still_wins (pack, level, run);
        }
    }
}
