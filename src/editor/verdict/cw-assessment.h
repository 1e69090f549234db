/* What one check found out about a level, with all that the editor shows of it. It never changes,
 * and is a counted reference. */
#pragma once

#include "check/cw-check.h"
#include "render/cw-route.h"

typedef struct
{
  CwReport *report; /* NULL if the level cannot be compiled */
  char *error;      /* and then why not */
  /* The report's moves: the solution, or the run that got furthest. Both may be NULL. */
  CwRun *run;
  CwRoute *route;
  int difficulty;
  gint32 seed;
} CwAssessment;

/* Takes @report, which is of the first level of @pack. It plays the moves, so call it from a
 * worker. */
CwAssessment *cw_assessment_new (const CwPack *pack, const CwCheckOptions *options,
                                 CwReport *report);
CwAssessment *cw_assessment_new_for_error (const CwCheckOptions *options, const GError *error);
CwAssessment *cw_assessment_ref (CwAssessment *assessment);
void cw_assessment_unref (CwAssessment *assessment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwAssessment, cw_assessment_unref)

/* These take NULL, which is unknown and has no solution. */
CwVerdict cw_assessment_get_verdict (const CwAssessment *assessment);
const CwRun *cw_assessment_get_solution (const CwAssessment *assessment);
/* Whether more time might decide something. */
gboolean cw_assessment_is_open (const CwAssessment *assessment);
