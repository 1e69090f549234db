/* What the analysis has to tell the designer, in sentences and cells. */
#pragma once

#include "check/proofs/cw-analysis.h"
#include "check/search/cw-search.h"

/* Adds an error for each reason why no run can win. Returns: whether there is one. */
gboolean cw_findings_add_obstacles (CwAnalysis *analysis, GPtrArray *problems,
                                    const CwBudget *budget);

/* Whether no run can win within the numbers of @goal. Its predicates are not asked. */
gboolean cw_findings_rule_out (CwAnalysis *analysis, const CwSearchGoal *goal,
                               const CwBudget *budget);

/* Warns of what the player can never reach, unless an error says it. */
void cw_findings_add_warnings (CwAnalysis *analysis, GPtrArray *problems);

/* Returns: (transfer full): of CwPoint, the cells from which something may pass over the edge or,
 * if that is solid, where a player may stand at it. */
GArray *cw_findings_list_gaps (const CwAnalysis *analysis);
