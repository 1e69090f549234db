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

/* Replays @moves, which may be NULL, on a fresh world.
 * Returns: (transfer full): the moves up to the win; NULL if they do not meet @goal in time. */
GArray *cw_trial_confirm (const CwRules *rules, const CwSearchGoal *goal, const GArray *moves,
                          const CwBudget *budget);
