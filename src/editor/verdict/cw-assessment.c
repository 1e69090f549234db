#include "editor/verdict/cw-assessment.h"

#include "check/cw-recording.h"

static CwAssessment *
assessment_new (const CwCheckOptions *options)
{
  CwAssessment *assessment = g_atomic_rc_box_new0 (CwAssessment);

  assessment->difficulty = options->difficulty;
  assessment->seed = options->seed;
  return assessment;
}

CwAssessment *
cw_assessment_new (const CwPack *pack, const CwCheckOptions *options, CwReport *report)
{
  CwAssessment *assessment = assessment_new (options);
  const GArray *moves = report->moves;
  g_autoptr (CwRules) rules =
      moves->len > 0 || report->verdict == CW_VERDICT_SOLVABLE
          ? cw_rules_new (pack, cw_pack_level (pack, 0), options->difficulty, options->seed, NULL)
          : NULL;

  assessment->report = report;
  if (rules)
    {
      assessment->run = cw_run_record (rules, (const CwMove *) moves->data, moves->len);
      assessment->route = cw_route_new (rules, moves);
    }
  return assessment;
}

CwAssessment *
cw_assessment_new_for_error (const CwCheckOptions *options, const GError *error)
{
  CwAssessment *assessment = assessment_new (options);

  assessment->error = g_strdup (error->message);
  return assessment;
}

CwAssessment *
cw_assessment_ref (CwAssessment *assessment)
{
  return g_atomic_rc_box_acquire (assessment);
}

static void
clear (gpointer data)
{
  CwAssessment *assessment = data;

  g_clear_pointer (&assessment->report, cw_report_free);
  g_clear_pointer (&assessment->run, cw_run_free);
  g_clear_pointer (&assessment->route, cw_route_free);
  g_free (assessment->error);
}

void
cw_assessment_unref (CwAssessment *assessment)
{
  g_atomic_rc_box_release_full (assessment, clear);
}

CwVerdict
cw_assessment_get_verdict (const CwAssessment *assessment)
{
  return assessment && assessment->report ? assessment->report->verdict : CW_VERDICT_UNKNOWN;
}

const CwRun *
cw_assessment_get_solution (const CwAssessment *assessment)
{
  return cw_assessment_get_verdict (assessment) == CW_VERDICT_SOLVABLE ? assessment->run : NULL;
}

gboolean
cw_assessment_is_open (const CwAssessment *assessment)
{
  return !assessment || (assessment->report && cw_report_has_unknowns (assessment->report));
}
