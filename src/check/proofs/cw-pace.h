/* Lower bounds on how long a win takes. */
#pragma once

#include "check/proofs/cw-analysis.h"

/* Returns: the fewest ticks in which a walker can get to an exit and try it, were nothing in the
 * way that can ever be out of the way; or 0 if that is no bound. @exit gets the nearest. */
gint32 cw_pace_count_ticks (const CwAnalysis *analysis, CwCell *exit);

/* Whether the clock must show less than @least_left_ms by the time that those @ticks are over. */
gboolean cw_pace_is_too_slow (CwAnalysis *analysis, gint32 ticks, gint32 least_left_ms,
                              const CwBudget *budget);
