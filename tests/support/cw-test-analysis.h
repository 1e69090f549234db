/* Holding the analysis to what really happens in play. */
#pragma once

#include "check/proofs/cw-analysis.h"

/* Returns: a budget with no limit but memory and, unless it is 0, @max_ticks. */
CwBudget cw_test_budget (guint64 max_ticks);

/* Returns: the options for a check whose result does not depend on the machine. */
CwCheckOptions cw_test_check_options (guint64 max_ticks);

/* Plays @moves, asserting after each tick that nothing is unforeseen, and at the end that no proof
 * denies a win that happened. It stops at a breach of the analysis's ban. @name is for the
 * message. Returns: the outcome. */
CwOutcome cw_test_follow_run (CwAnalysis *analysis, const CwMove *moves, gsize n_moves,
                              const char *name);
/* The same for every position that an exhaustive search reaches, and for its win. @aid is for
 * cw_exhaust (). */
CwVerdict cw_test_exhaust (CwAnalysis *analysis, const CwAnalysis *aid, guint64 max_ticks,
                           const char *name);
