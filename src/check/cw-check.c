/* One level's check from start to finish. */
#include "check/cw-report.h"
#include "check/cw-trial.h"

#include <glib/gi18n.h>

#define DEFAULT_TIME_LIMIT_S 10

CwCheckOptions
cw_check_options_default (void)
{
  return (CwCheckOptions){
    .difficulty = 1,
    .time_limit_s = DEFAULT_TIME_LIMIT_S,
    .jobs = (int) g_get_num_processors (),
    .memory_bytes = CW_DEFAULT_MEMORY_BYTES,
  };
}

CwReport *
cw_check_level (const CwPack *pack, const CwLevel *level, const CwCheckOptions *options,
                GCancellable *cancellable, GError **error)
{
  gint64 start_us = g_get_monotonic_time ();
  CwBudget budget = cw_budget_new (options, cancellable);
  g_autoptr (CwRules) rules = cw_rules_new (pack, level, options->difficulty, options->seed, error);

  if (!rules)
    return NULL;

  CwReport *report = cw_report_new (rules);
  CwSearchGoal goal = { NULL };
  g_autoptr (GArray) win = cw_trial_confirm (rules, &goal, options->known_moves, &budget);

  for (guint i = 0; !win && i < level->runs->len; i++)
    {
      g_autoptr (GArray) moves = cw_moves_parse (((CwRun *) level->runs->pdata[i])->moves, NULL);

      win = cw_trial_confirm (rules, &goal, moves, &budget);
    }
  if (win)
    g_array_append_vals (report->moves, win->data, win->len);
  report->verdict = win ? CW_VERDICT_SOLVABLE : CW_VERDICT_UNKNOWN;
  report->summary = g_strdup (win ? _ ("A known run wins.") : _ ("No known run wins."));
  report->seconds = (double) (g_get_monotonic_time () - start_us) / G_USEC_PER_SEC;
  if (options->on_verdict && !g_cancellable_is_cancelled (cancellable))
    options->on_verdict (report, options->on_verdict_data);
  return report;
}
