/* Replaying a level's recorded runs. */
#include "check/cw-inquiry.h"
#include "check/cw-recording.h"

#include <glib/gi18n.h>

static CwProblem *
flag_run (GPtrArray *problems, const CwRules *rules, const char *name, const CwParting *parting)
{
  g_autofree char *message = NULL;

  if (parting->left_trail)
    message = g_strdup_printf (_ ("The run “%s” no longer wins: it parts from its recording at "
                                  "tick %u."),
                               name, parting->tick);
  else if (parting->outcome == CW_LOST)
    message = g_strdup_printf (_ ("The run “%s” no longer wins: it is lost at tick %u."), name,
                               parting->tick);
  else
    message = g_strdup_printf (_ ("The run “%s” no longer wins: its moves end at tick %u with the "
                                  "level still in play."),
                               name, parting->tick);

  CwProblem *problem = cw_problems_add (problems, "broken-run", CW_SEVERITY_WARNING, "%s", message);
  problem->tick = parting->tick;
  if (parting->cell != CW_NO_CELL)
    cw_points_add (problem->cells, rules, parting->cell);
  return problem;
}

static void
check_run (const CwInquiry *inquiry, guint index, GPtrArray *problems, const CwBudget *budget)
{
  const CwRun *run = inquiry->level->runs->pdata[index];
  g_autoptr (GArray) moves = run->won ? cw_moves_parse (run->moves, NULL) : NULL;

  if (!moves)
    return;

  gboolean is_alike =
      run->difficulty == inquiry->rules->difficulty && run->seed == inquiry->rules->seed;
  g_autoptr (CwRules) own =
      is_alike ? NULL
               : cw_rules_new (inquiry->pack, inquiry->level, run->difficulty, run->seed, NULL);
  const CwRules *rules = is_alike ? inquiry->rules : own;
  CwParting parting;
  if (!rules || !cw_run_find_parting (run, moves, rules, budget, &parting)
      || parting.outcome == CW_WON)
    return;

  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  flag_run (problems, rules, run->name && *run->name ? run->name : number, &parting)->run =
      index + 1;
}

void
cw_inquiry_check_runs (const CwInquiry *inquiry, GPtrArray *problems, const CwBudget *budget)
{
  for (guint i = 0; i < inquiry->level->runs->len && !cw_budget_is_late (budget); i++)
    check_run (inquiry, i, problems, budget);
}
