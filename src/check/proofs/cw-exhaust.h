/* Trying every run of a small level. */
#pragma once

#include "check/cw-trial.h"
#include "check/proofs/cw-analysis.h"

typedef struct
{
  CwVerdict verdict;
  GArray *moves; /* (transfer full) of CwMove: if solvable, a win in the fewest ticks */
  gsize n_positions;
  gboolean used_chance;
} CwExhaustion;

/* Breadth first through every input, comparing whole states. @analysis, which must have no ban, may
 * be NULL; it lets more be skipped. The predicates of @goal may not read the clock or the tick. */
CwExhaustion cw_exhaust (const CwRules *rules, const CwAnalysis *analysis, const CwSearchGoal *goal,
                         CwBudget *budget);
