#include "check/cw-report.h"

static void
problem_free (gpointer data)
{
  CwProblem *problem = data;

  g_free (problem->message);
  g_array_unref (problem->cells);
  g_free (problem);
}

static gpointer
problem_copy (gconstpointer original, gpointer unused)
{
  CwProblem *problem = g_memdup2 (original, sizeof *problem);

  problem->message = g_strdup (problem->message);
  problem->cells = g_array_copy (problem->cells);
  return problem;
}

GPtrArray *
cw_problems_new (void)
{
  return g_ptr_array_new_with_free_func (problem_free);
}

CwProblem *
cw_problems_add (GPtrArray *problems, const char *check, CwSeverity severity, const char *format,
                 ...)
{
  CwProblem *problem = g_new (CwProblem, 1);
  va_list arguments;

  va_start (arguments, format);
  *problem = (CwProblem){ check, severity, g_strdup_vprintf (format, arguments), cw_points_new () };
  va_end (arguments);
  g_ptr_array_add (problems, problem);
  return problem;
}

void
cw_problems_warn (GPtrArray *problems, const char *check, const GArray *cells, const char *message)
{
  if (cells->len > 0)
    g_array_append_vals (
        cw_problems_add (problems, check, CW_SEVERITY_WARNING, "%s", message)->cells, cells->data,
        cells->len);
}

gboolean
cw_problems_have (const GPtrArray *problems, const char *check)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (((const CwProblem *) problems->pdata[i])->check, check))
      return TRUE;
  return FALSE;
}

GArray *
cw_points_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (CwPoint));
}

void
cw_points_add (GArray *points, const CwRules *rules, CwCell cell)
{
  CwPoint point = { cw_rules_x (rules, cell), cw_rules_y (rules, cell) };

  g_array_append_val (points, point);
}

static void
result_free (gpointer data)
{
  CwRequirementResult *result = data;

  cw_requirement_free (result->requirement);
  g_free (result->message);
  g_clear_pointer (&result->counter_example, cw_run_free);
  g_array_unref (result->cells);
  g_free (result);
}

static gpointer
result_copy (gconstpointer original, gpointer unused)
{
  CwRequirementResult *result = g_memdup2 (original, sizeof *result);

  result->requirement = cw_requirement_copy (result->requirement);
  result->message = g_strdup (result->message);
  result->cells = g_array_copy (result->cells);
  if (result->counter_example)
    result->counter_example = cw_run_copy (result->counter_example);
  return result;
}

CwReport *
cw_report_new (const CwRules *rules)
{
  CwReport *report = g_new0 (CwReport, 1);

  report->moves = g_array_new (FALSE, FALSE, sizeof (CwMove));
  report->problems = cw_problems_new ();
  report->requirements = g_ptr_array_new_with_free_func (result_free);
  report->width = rules->width;
  report->height = rules->height;
  return report;
}

CwReport *
cw_report_copy (const CwReport *report)
{
  CwReport *copy = g_memdup2 (report, sizeof *report);
  gsize area = (gsize) report->width * report->height;

  copy->moves = g_array_copy (report->moves);
  copy->summary = g_strdup (report->summary);
  copy->problems = g_ptr_array_copy (report->problems, problem_copy, NULL);
  copy->requirements = g_ptr_array_copy (report->requirements, result_copy, NULL);
  copy->reachable = g_memdup2 (report->reachable, area * sizeof *report->reachable);
  copy->deaths = g_memdup2 (report->deaths, area * sizeof *report->deaths);
  return copy;
}

void
cw_report_free (CwReport *report)
{
  g_array_unref (report->moves);
  g_free (report->summary);
  g_ptr_array_unref (report->problems);
  g_ptr_array_unref (report->requirements);
  g_free (report->reachable);
  g_free (report->deaths);
  g_free (report);
}

gboolean
cw_report_has_requirement (const CwReport *report, CwRequirementStatus status)
{
  for (guint i = 0; i < report->requirements->len; i++)
    if (((const CwRequirementResult *) report->requirements->pdata[i])->status == status)
      return TRUE;
  return FALSE;
}

gboolean
cw_report_has_failed (const CwReport *report)
{
  return report->verdict == CW_VERDICT_IMPOSSIBLE
         || cw_report_has_requirement (report, CW_REQUIREMENT_BROKEN);
}

gboolean
cw_report_has_unknowns (const CwReport *report)
{
  return report->verdict == CW_VERDICT_UNKNOWN
         || cw_report_has_requirement (report, CW_REQUIREMENT_UNKNOWN);
}

const char *
cw_verdict_name (CwVerdict verdict)
{
  static const char *const names[] = { "unknown", "solvable", "impossible" };

  return names[verdict];
}

const char *
cw_severity_name (CwSeverity severity)
{
  static const char *const names[] = { "note", "warning", "error" };

  return names[severity];
}

const char *
cw_requirement_status_name (CwRequirementStatus status)
{
  static const char *const names[] = { "unknown", "met", "broken" };

  return names[status];
}
