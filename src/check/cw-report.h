/* Filling a report in. Those who only read one need just cw-check.h. */
#pragma once

#include "check/cw-check.h"
#include "engine/cw-rules.h"

CwReport *cw_report_new (const CwRules *rules);

/* Returns: (transfer full): an empty array that owns its problems. */
GPtrArray *cw_problems_new (void);
/* Returns: (transfer none): the new problem, which has no cells yet. */
CwProblem *cw_problems_add (GPtrArray *problems, const char *check, CwSeverity severity,
                            const char *format, ...) G_GNUC_PRINTF (4, 5);
/* Adds a warning about @cells, an array of CwPoint, unless there are none. */
void cw_problems_warn (GPtrArray *problems, const char *check, const GArray *cells,
                       const char *message);
gboolean cw_problems_have (const GPtrArray *problems, const char *check);

/* Returns: (transfer full): an empty array of CwPoint. */
GArray *cw_points_new (void);
void cw_points_add (GArray *points, const CwRules *rules, CwCell cell);
