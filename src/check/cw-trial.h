/* Playing a world against a goal, which may ask more of a run than that it wins. */
#pragma once

#include "check/cw-budget.h"
#include "check/search/cw-search.h"

typedef struct
{
  CwWorld *world; /* may be overwritten between ticks */
  const CwSearchGoal *goal;
  CwListener listener;
  gboolean forbidden; /* by an event of this tick */
} CwTrial;

/* Starts from a fresh world. @goal is borrowed. */
CwTrial *cw_trial_new (const CwRules *rules, const CwSearchGoal *goal);
void cw_trial_free (CwTrial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwTrial, cw_trial_free)

/* Plays one tick. Returns: CW_LOST also for a run that can no longer meet the goal. */
CwOutcome cw_trial_tick (CwTrial *trial, CwMove move);

/* Plays until the moves run out, the run ends or @budget is late. Keys are played as they would be
 * after saving, which keeps one direction of those that are held. */
CwOutcome cw_trial_play (CwTrial *trial, const GArray *moves, const CwBudget *budget);
