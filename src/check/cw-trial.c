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

static CwMove
as_saved (CwMove move)
{
  guint saved = 0;

  for (guint player = 0; player < CW_MAX_PLAYERS; player++)
    saved |= ((cw_move_keys (move, player) & (CW_KEY_FIRE | CW_KEY_SUICIDE))
              | cw_keys_of_direction[cw_move_direction (move, player)])
             << (8 * player);
  return (CwMove) saved;
}

CwOutcome
cw_trial_play (CwTrial *trial, const GArray *moves, const CwBudget *budget)
{
  CwOutcome outcome = CW_PLAYING;

  for (guint i = 0; outcome == CW_PLAYING && i < moves->len && !cw_budget_is_late (budget); i++)
    outcome = cw_trial_tick (trial, as_saved (g_array_index (moves, CwMove, i)));
  return outcome;
}
