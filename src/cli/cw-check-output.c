/* Reports as a table for people, and as JSON. */
#include "cli/cw-check-output.h"

#include "cli/cw-cli.h"
#include "cli/cw-json.h"

#include <math.h>

constexpr int MAX_CELLS_SHOWN = 4;
constexpr int MAX_LEVELS_SHOWN = 12;
#define DETAIL "       "
constexpr double MS_PER_SECOND = 1000.0;

static char *
format_moves (const GArray *moves)
{
  return cw_moves_format ((const CwMove *) moves->data, moves->len);
}

void
cw_check_print_heading (void)
{
  puts (_ ("Level  Verdict      Ticks  Seconds  Name"));
}

static void
print_problem (const CwProblem *problem)
{
  static const char *const severities[] = { N_ ("Note"), N_ ("Warning"), N_ ("Error") };
  g_autoptr (GString) cells = g_string_new (NULL);
  guint n_cells = problem->cells ? problem->cells->len : 0;

  for (guint i = 0; i < MIN (n_cells, MAX_CELLS_SHOWN); i++)
    g_string_append_printf (cells, " (%d, %d)", g_array_index (problem->cells, CwPoint, i).x,
                            g_array_index (problem->cells, CwPoint, i).y);
  cw_cli_print (stdout, DETAIL "%s: %s%s%s", _ (severities[problem->severity]), problem->message,
                cells->str, n_cells > MAX_CELLS_SHOWN ? " …" : "");
}

void
cw_check_print_level (const CwCheckedLevel *checked)
{
  static const char *const verdicts[] = { N_ ("unknown"), N_ ("solvable"), N_ ("impossible") };
  static const char *const statuses[] = { N_ ("Undecided"), N_ ("Met"), N_ ("Broken") };
  const CwReport *report = checked->report;
  gboolean solvable = report->verdict == CW_VERDICT_SOLVABLE;
  g_autofree char *ticks = solvable ? g_strdup_printf ("%u", report->moves->len) : g_strdup ("");
  const char *verdict = _ (verdicts[report->verdict]);
  /* printf pads by bytes, and a translated letter may take several. */
  int width = 11 + (int) strlen (verdict) - (int) g_utf8_strlen (verdict, -1);
  gboolean explained = FALSE;

  cw_cli_print (stdout, "%5u  %-*s %6s  %7.2f  %s", checked->number, width, verdict, ticks,
                report->seconds, checked->level->name);
  for (guint i = 0; i < report->problems->len; i++)
    {
      const CwProblem *problem = report->problems->pdata[i];

      print_problem (problem);
      explained |= g_strcmp0 (problem->message, report->summary) == 0;
    }
  if (report->summary && !explained && !solvable)
    cw_cli_print (stdout, DETAIL "%s", report->summary);
  if (report->depends_on_seed && report->verdict != CW_VERDICT_UNKNOWN)
    {
      fputs (DETAIL, stdout);
      cw_cli_print (stdout, _ ("Chance plays a part, so this holds for seed %d."),
                    checked->options.seed);
    }
  for (guint i = 0; i < report->requirements->len; i++)
    {
      const CwRequirementResult *result = report->requirements->pdata[i];

      cw_cli_print (stdout, DETAIL "%s: %s. %s", _ (statuses[result->status]),
                    _ (result->requirement->kind->label), result->message ? result->message : "");
      if (result->counter_example)
        cw_cli_print (stdout, DETAIL "  %s", result->counter_example->moves);
    }
}

/* The first three are the verdicts. */
enum
{
  TOTAL_BROKEN = CW_VERDICT_IMPOSSIBLE + 1,
  TOTAL_UNDECIDED,
};

static gboolean
counts_towards (const CwReport *report, guint total)
{
  CwRequirementStatus status =
      total == TOTAL_BROKEN ? CW_REQUIREMENT_BROKEN : CW_REQUIREMENT_UNKNOWN;

  return total < TOTAL_BROKEN ? report->verdict == total
                              : cw_report_has_requirement (report, status);
}

/* Levels that need a look are listed by number. */
static void
print_total (const CwCheckedLevel *levels, guint n_levels, guint total, const char *label)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < n_levels; i++)
    if (counts_towards (levels[i].report, total) && ++count <= MAX_LEVELS_SHOWN)
      g_string_append_printf (numbers, "%s%u", count > 1 ? ", " : ": ", levels[i].number);
  if (count > MAX_LEVELS_SHOWN)
    g_string_append (numbers, " …");
  if (count > 0 || total < TOTAL_BROKEN)
    cw_cli_print (stdout, "%5u  %s%s", count, label,
                  total == CW_VERDICT_SOLVABLE ? "" : numbers->str);
}

void
cw_check_print_totals (const CwCheckedLevel *levels, guint n_levels)
{
  putchar ('\n');
  cw_cli_print (stdout, "%s", _ ("Total  Result"));
  print_total (levels, n_levels, CW_VERDICT_SOLVABLE, _ ("solvable"));
  print_total (levels, n_levels, CW_VERDICT_IMPOSSIBLE, _ ("impossible"));
  print_total (levels, n_levels, CW_VERDICT_UNKNOWN, _ ("unknown"));
  print_total (levels, n_levels, TOTAL_BROKEN, _ ("with a broken constraint"));
  print_total (levels, n_levels, TOTAL_UNDECIDED, _ ("with an undecided constraint"));
}

static void
add_cells (JsonBuilder *json, const GArray *cells)
{
  cw_json_begin_array (json, "cells");
  for (guint i = 0; i < cells->len; i++)
    {
      const CwPoint *cell = &g_array_index (cells, CwPoint, i);

      json_builder_add_int_value (json_builder_begin_array (json), cell->x);
      json_builder_end_array (json_builder_add_int_value (json, cell->y));
    }
  json_builder_end_array (json);
}

static void
add_problem (JsonBuilder *json, const CwProblem *problem)
{
  json_builder_begin_object (json);
  cw_json_add_text (json, "check", problem->check);
  cw_json_add_text (json, "severity", cw_severity_name (problem->severity));
  cw_json_add_text (json, "message", problem->message);
  add_cells (json, problem->cells);
  if (problem->tick)
    cw_json_add_int (json, "tick", problem->tick);
  json_builder_end_object (json);
}

static void
add_requirement (JsonBuilder *json, const CwRequirementResult *result)
{
  const CwRun *run = result->counter_example;

  json_builder_begin_object (json);
  cw_json_add_text (json, "check", result->requirement->kind->name);
  cw_json_add_text (json, "status", cw_requirement_status_name (result->status));
  cw_json_add_text (json, "message", result->message);
  add_cells (json, result->cells);
  if (run)
    {
      json_builder_begin_object (json_builder_set_member_name (json, "counter_example"));
      cw_json_add_int (json, "difficulty", run->difficulty);
      cw_json_add_int (json, "seed", run->seed);
      cw_json_add_text (json, "moves", run->moves);
      json_builder_end_object (json);
    }
  json_builder_end_object (json);
}

static void
add_level (JsonBuilder *json, const CwCheckedLevel *checked)
{
  const CwReport *report = checked->report;
  g_autofree char *moves = report->moves ? format_moves (report->moves) : NULL;

  json_builder_begin_object (json);
  cw_json_add_int (json, "level", checked->number);
  cw_json_add_text (json, "name", checked->level->name);
  cw_json_add_int (json, "difficulty", checked->options.difficulty);
  cw_json_add_int (json, "seed", checked->options.seed);
  cw_json_add_text (json, "verdict", cw_verdict_name (report->verdict));
  if (moves && report->verdict != CW_VERDICT_IMPOSSIBLE)
    cw_json_add_text (json, report->verdict == CW_VERDICT_SOLVABLE ? "moves" : "best_moves", moves);
  cw_json_add_text (json, "summary", report->summary);
  json_builder_add_boolean_value (json_builder_set_member_name (json, "depends_on_seed"),
                                  report->depends_on_seed);
  json_builder_add_double_value (json_builder_set_member_name (json, "seconds"),
                                 round (report->seconds * MS_PER_SECOND) / MS_PER_SECOND);
  cw_json_begin_array (json, "problems");
  for (guint i = 0; i < report->problems->len; i++)
    add_problem (json, report->problems->pdata[i]);
  cw_json_begin_array (json_builder_end_array (json), "requirements");
  for (guint i = 0; i < report->requirements->len; i++)
    add_requirement (json, report->requirements->pdata[i]);
  json_builder_end_object (json_builder_end_array (json));
}

void
cw_check_print_json (const CwCheckedLevel *levels, guint n_levels)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());

  cw_json_begin_array (json, "levels");
  for (guint i = 0; i < n_levels; i++)
    add_level (json, &levels[i]);
  cw_json_print (json_builder_end_object (json_builder_end_array (json)));
}
