#include "check/cw-trial.h"

static void
hear_event (const CwEvent *event, void *data)
{
  CwTrial *trial = data;

  trial->forbidden |= trial->goal->forbids_event (trial->world, event, trial->goal->data);
}

CwTrial *
cw_trial_new (const CwRules *rules, const CwSearchGoal *goal)
{
  CwTrial *trial = g_new (CwTrial, 1);

  *trial = (CwTrial){ cw_world_new (rules), goal, { .event = hear_event, .data = trial } };
  if (goal->forbids_event)
    trial->world->listener = &trial->listener;
  return trial;
}

void
cw_trial_free (CwTrial *trial)
{
  cw_world_free (trial->world);
  g_free (trial);
}

static gboolean
accepts (const CwSearchGoal *goal, const CwWorld *world)
{
  return (!goal->min_collected || world->collected >= goal->min_collected)
         && (!goal->min_time_left_ms || world->time_left_ms >= goal->min_time_left_ms)
         && (!goal->accepts || goal->accepts (world, goal->data));
}

CwOutcome
cw_trial_tick (CwTrial *trial, CwMove move)
{
  const CwSearchGoal *goal = trial->goal;
  CwWorld *world = trial->world;

  trial->forbidden = FALSE;
  cw_world_tick (world, move);
  if (trial->forbidden || (goal->forbids_world && goal->forbids_world (world, goal->data)))
    return CW_LOST;
  if (world->outcome == CW_WON)
    return accepts (goal, world) ? CW_WON : CW_LOST;
  return goal->max_run_ticks && world->tick >= goal->max_run_ticks ? CW_LOST : world->outcome;
}

GArray *
cw_trial_confirm (const CwRules *rules, const CwSearchGoal *goal, const GArray *moves,
                  const CwBudget *budget)
{
  if (!moves)
    return NULL;

  g_autoptr (CwTrial) trial = cw_trial_new (rules, goal);
  CwOutcome outcome = CW_PLAYING;
  guint played = 0;

  while (outcome == CW_PLAYING && played < moves->len && !cw_budget_is_late (budget))
    outcome = cw_trial_tick (trial, g_array_index (moves, CwMove, played++));
  if (outcome != CW_WON)
    return NULL;
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (CwMove)), moves->data, played);
}
