/* One level's check from start to finish: known runs, proofs, search, then constraints. */
#include "check/cw-inquiry.h"
#include "check/proofs/cw-findings.h"
#include "engine/cw-layout.h"

#include <glib/gi18n.h>

constexpr int DEFAULT_TIME_LIMIT_S = 10;
/* Of the time that is left. */
constexpr double REPLAY_SHARE = 0.5;
constexpr double ANALYSIS_SHARE = 0.5;
constexpr double VERDICT_SHARE_WITH_REQUIREMENTS = 0.8;
constexpr int REVIEW_US = 50000;

static const CwSearchGoal any_win;

CwCheckOptions
cw_check_options_default (void)
{
  return (CwCheckOptions){
    .difficulty = 1,
    .time_limit_s = DEFAULT_TIME_LIMIT_S,
    .jobs = (int) g_get_num_processors (),
    .memory_bytes = CW_DEFAULT_MEMORY_BYTES,
  };
}

/* The given moves, then the wins that were recorded for this difficulty and seed, then the rest. */
static GPtrArray *
list_known_runs (const CwLevel *level, const CwCheckOptions *options)
{
  GPtrArray *known = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  if (options->known_moves && options->known_moves->len > 0)
    g_ptr_array_add (known, g_array_copy ((GArray *) options->known_moves));

  guint n_likely = known->len;
  for (guint i = 0; i < level->runs->len; i++)
    {
      const CwRun *run = level->runs->pdata[i];
      GArray *moves = cw_moves_parse (run->moves, NULL);
      gboolean is_likely =
          run->won && run->difficulty == options->difficulty && run->seed == options->seed;

      if (moves)
        g_ptr_array_insert (known, is_likely ? (int) n_likely++ : -1, moves);
    }
  return known;
}

static guint8 *
map_reachable (const CwAnalysis *analysis)
{
  const CwRules *rules = analysis->facts.rules;
  guint8 *reachable = g_new (guint8, (gsize) rules->width * rules->height);

  for (int y = 0; y < rules->height; y++)
    for (int x = 0; x < rules->width; x++)
      reachable[y * rules->width + x] =
          cw_analysis_is_reachable (analysis, cw_rules_cell (rules, x, y));
  return reachable;
}

/* Replays the run that got furthest, to say how far that is. */
static char *
summarise_progress (CwInquiry *inquiry, const CwBudget *budget)
{
  CwReport *report = inquiry->report;
  g_autoptr (CwTrial) trial = cw_trial_new (inquiry->rules, &any_win);
  const CwWorld *world = trial->world;
  CwBudget moment = { .deadline_us = budget->deadline_us ? g_get_monotonic_time () + REVIEW_US : 0,
                      .cancellable = budget->cancellable };
  gint32 quota = inquiry->analysis ? inquiry->analysis->facts.quota : 0;

  cw_trial_play (trial, report->moves, &moment);
  report->depends_on_seed |= world->random_cursor > 0;
  if (world->tick == 0 || world->tick < report->moves->len)
    return g_strdup (_ ("No winning run was found in time."));

  g_autofree char *message =
      quota > 0
          ? g_strdup_printf (_ ("The run that got furthest ends here, with %d of %d collected."),
                             world->collected, quota)
          : g_strdup (_ ("The run that got furthest ends here."));
  CwProblem *stuck = cw_problems_add (report->problems, "stuck", CW_SEVERITY_NOTE, "%s", message);
  stuck->tick = world->tick;
  if (world->first_player)
    cw_points_add (stuck->cells, inquiry->rules, world->first_player);
  if (quota <= 0)
    return g_strdup (_ ("No winning run was found in time."));
  return g_strdup_printf (_ ("No winning run was found in time; the best collects %d of %d."),
                          world->collected, quota);
}

static char *
summarise (CwInquiry *inquiry, const CwAnswer *answer, const CwBudget *budget)
{
  GPtrArray *problems = inquiry->report->problems;
  guint n_moves = inquiry->report->moves->len;

  if (answer->verdict == CW_VERDICT_UNKNOWN)
    return summarise_progress (inquiry, budget);
  if (answer->verdict == CW_VERDICT_SOLVABLE)
    return g_strdup_printf (ngettext ("A run wins in %u move.", "A run wins in %u moves.", n_moves),
                            n_moves);
  if (answer->n_positions)
    cw_problems_add (problems, "exhausted", CW_SEVERITY_ERROR,
                     ngettext ("Every move was tried from the %zu position that play can reach, "
                               "and none wins.",
                               "Every move was tried from all %zu positions that play can reach, "
                               "and none wins.",
                               answer->n_positions),
                     answer->n_positions);
  return g_strdup (((const CwProblem *) problems->pdata[0])->message);
}

static CwAnswer
prove_or_play (CwInquiry *inquiry, CwBudget *budget)
{
  CwAnalysis *analysis = inquiry->analysis;

  if (analysis && cw_findings_add_obstacles (analysis, inquiry->report->problems, budget))
    return (CwAnswer){ CW_VERDICT_IMPOSSIBLE, .used_chance = cw_analysis_used_chance (analysis) };
  return cw_decide_by_play (inquiry->rules, analysis, &any_win, inquiry->known, budget);
}

static void
find_verdict (CwInquiry *inquiry, CwBudget *budget)
{
  CwReport *report = inquiry->report;
  CwBudget share = cw_budget_share (budget, REPLAY_SHARE);
  g_auto (CwAnswer) answer = cw_decide_by_replay (inquiry->rules, &any_win, inquiry->known, &share);
  g_autoptr (GPtrArray) run_problems = cw_problems_new ();

  cw_inquiry_check_runs (inquiry, run_problems, &share);
  share = cw_budget_share (budget, ANALYSIS_SHARE);
  inquiry->analysis = cw_analyse (inquiry->rules, NULL, &share);
  if (!answer.verdict)
    answer = prove_or_play (inquiry, budget);

  report->verdict = answer.verdict;
  report->depends_on_seed = inquiry->rules->layout_used_seed || answer.used_chance;
  report->deaths = g_steal_pointer (&answer.deaths);
  if (answer.moves)
    g_array_append_vals (report->moves, answer.moves->data, answer.moves->len);
  if (answer.verdict == CW_VERDICT_SOLVABLE)
    g_ptr_array_insert (inquiry->known, 0, g_array_ref (answer.moves));
  report->summary = summarise (inquiry, &answer, budget);
  g_ptr_array_extend_and_steal (report->problems, g_steal_pointer (&run_problems));
  if (g_cancellable_is_cancelled (budget->cancellable))
    return;
  cw_inquiry_check_layout (inquiry, report->problems);
  if (inquiry->analysis)
    report->reachable = map_reachable (inquiry->analysis);
}

static double
seconds_since (gint64 start_us)
{
  return (double) (g_get_monotonic_time () - start_us) / G_USEC_PER_SEC;
}

CwReport *
cw_check_level (const CwPack *pack, const CwLevel *level, const CwCheckOptions *options,
                GCancellable *cancellable, GError **error)
{
  gint64 start_us = g_get_monotonic_time ();
  CwBudget budget = cw_budget_new (options, cancellable);
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, options->difficulty, options->seed);
  g_autoptr (CwRules) rules = cw_rules_new_from_canvas (pack, level, canvas, error);

  if (!rules)
    return NULL;

  g_autoptr (GPtrArray) known = list_known_runs (level, options);
  CwInquiry inquiry = {
    pack, level, canvas, rules, .known = known, .report = cw_report_new (rules)
  };
  gboolean has_requirements = pack->requirements->len + level->requirements->len > 0;
  CwBudget share =
      cw_budget_share (&budget, has_requirements ? VERDICT_SHARE_WITH_REQUIREMENTS : 1);

  find_verdict (&inquiry, &share);
  inquiry.report->seconds = seconds_since (start_us);
  if (options->on_verdict && !g_cancellable_is_cancelled (cancellable))
    options->on_verdict (inquiry.report, options->on_verdict_data);
  cw_inquiry_check_requirements (&inquiry, &budget);
  g_clear_pointer (&inquiry.analysis, cw_analysis_free);
  inquiry.report->seconds = seconds_since (start_us);
  return inquiry.report;
}
