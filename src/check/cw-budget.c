#include "check/cw-budget.h"

/* Keeps a deadline within a gint64. */
constexpr double MAX_TIME_LIMIT_S = 1e9;

CwBudget
cw_budget_new (const CwCheckOptions *options, GCancellable *cancellable)
{
  double limit_us = MIN (options->time_limit_s, MAX_TIME_LIMIT_S) * G_USEC_PER_SEC;

  return (CwBudget){
    .deadline_us = options->max_ticks ? 0 : g_get_monotonic_time () + (gint64) limit_us,
    .ticks_left = options->max_ticks ? options->max_ticks : G_MAXUINT64,
    .jobs = MAX (options->jobs, 1),
    .memory_bytes = options->memory_bytes,
    .cancellable = cancellable,
  };
}

CwBudget
cw_budget_share (CwBudget *parent, double fraction)
{
  CwBudget share = *parent;
  gint64 left_us = MAX (parent->deadline_us - g_get_monotonic_time (), 0);

  share.parent = parent;
  if (parent->deadline_us)
    share.deadline_us -= (gint64) ((double) left_us * (1 - fraction));
  if (parent->ticks_left != G_MAXUINT64)
    share.ticks_left = (guint64) ((double) parent->ticks_left * fraction);
  return share;
}

void
cw_budget_spend (CwBudget *budget, guint64 ticks)
{
  for (; budget; budget = budget->parent)
    if (budget->ticks_left != G_MAXUINT64)
      budget->ticks_left -= MIN (ticks, budget->ticks_left);
}

gboolean
cw_budget_is_late (const CwBudget *budget)
{
  return g_cancellable_is_cancelled (budget->cancellable)
         || (budget->deadline_us && g_get_monotonic_time () >= budget->deadline_us);
}

gboolean
cw_budget_is_spent (const CwBudget *budget)
{
  return budget->ticks_left == 0 || cw_budget_is_late (budget);
}
