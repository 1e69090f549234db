#include "check/cw-decide.h"

#include "check/proofs/cw-exhaust.h"
#include "check/proofs/cw-findings.h"

/* A first try at exhausting a level copies this much: a few milliseconds, which settle a tiny
 * level, or one whose player dies whatever they do. */
constexpr int GLANCE_BYTES = 8 * 1024 * 1024;
constexpr double GLANCE_SHARE = 0.25;
/* With more cells in reach than this, positions are too many to exhaust. */
constexpr int SMALL_LEVEL_CELLS = 120;
constexpr double SEARCH_SHARE_IF_SMALL = 0.7;
constexpr double SEARCH_SHARE = 0.99;

void
cw_answer_clear (CwAnswer *answer)
{
  g_clear_pointer (&answer->moves, g_array_unref);
  g_clear_pointer (&answer->deaths, g_free);
}

static CwAnswer
confirm (const CwRules *rules, const CwSearchGoal *goal, const GArray *moves,
         const CwBudget *budget)
{
  g_autoptr (CwTrial) trial = cw_trial_new (rules, goal);

  if (cw_trial_play (trial, moves, budget) != CW_WON)
    return (CwAnswer){ CW_VERDICT_UNKNOWN };

  GArray *win = g_array_new (FALSE, FALSE, sizeof (CwMove));
  return (CwAnswer){ CW_VERDICT_SOLVABLE,
                     g_array_append_vals (win, moves->data, trial->world->tick),
                     .used_chance = trial->world->random_cursor > 0 };
}

/* A win that was found in time is not thrown away for the moment that replaying it takes. */
static CwAnswer
confirm_found (const CwRules *rules, const CwSearchGoal *goal, const GArray *moves,
               const CwBudget *budget)
{
  return confirm (rules, goal, moves, &(CwBudget){ .cancellable = budget->cancellable });
}

CwAnswer
cw_decide_by_replay (const CwRules *rules, const CwSearchGoal *goal, const GPtrArray *known,
                     const CwBudget *budget)
{
  CwAnswer answer = { CW_VERDICT_UNKNOWN };

  for (guint i = 0; i < known->len && !answer.verdict && !cw_budget_is_late (budget); i++)
    answer = confirm (rules, goal, known->pdata[i], budget);
  return answer;
}

static CwAnswer
exhaust (const CwRules *rules, const CwAnalysis *analysis, const CwSearchGoal *goal,
         CwBudget *budget)
{
  if (cw_budget_is_spent (budget))
    return (CwAnswer){ CW_VERDICT_UNKNOWN };

  CwExhaustion result = cw_exhaust (rules, analysis, goal, budget);
  g_autoptr (GArray) moves = result.moves;
  if (moves)
    return confirm_found (rules, goal, moves, budget);
  return (CwAnswer){ result.verdict, .n_positions = result.n_positions,
                     .used_chance = result.used_chance };
}

static CwAnswer
search (const CwRules *rules, const CwSearchGoal *goal, const GPtrArray *known, CwBudget *budget)
{
  if (cw_budget_is_spent (budget))
    return (CwAnswer){ CW_VERDICT_UNKNOWN };

  CwSearchOptions options = {
    .deadline_us = budget->deadline_us,
    .max_ticks = budget->deadline_us ? 0 : budget->ticks_left,
    .jobs = budget->jobs,
    .memory_bytes = budget->memory_bytes,
    .cancellable = budget->cancellable,
    .known_moves = known->len ? known->pdata[0] : NULL,
    .goal = *goal,
  };
  g_autoptr (CwSearchResult) result = cw_search (rules, &options);
  CwAnswer answer = { CW_VERDICT_UNKNOWN };

  cw_budget_spend (budget, result->ticks);
  if (result->won)
    answer = confirm_found (rules, goal, result->moves, budget);
  else if (result->moves)
    answer.moves = g_array_ref (result->moves);
  answer.deaths = g_steal_pointer (&result->deaths);
  return answer;
}

static gboolean
is_small (const CwRules *rules, const CwAnalysis *analysis)
{
  int n_cells = 0;

  for (CwCell cell = CW_NO_CELL;
       n_cells <= SMALL_LEVEL_CELLS && (cell = cw_world_next_cell (rules->start, cell));)
    n_cells += !analysis || cw_analysis_is_reachable (analysis, cell);
  return n_cells <= SMALL_LEVEL_CELLS && !rules->movers.capacity;
}

CwAnswer
cw_decide_by_play (const CwRules *rules, const CwAnalysis *analysis, const CwSearchGoal *goal,
                   const GPtrArray *known, CwBudget *budget)
{
  CwBudget glance = cw_budget_share (budget, GLANCE_SHARE);

  glance.ticks_left = MIN (glance.ticks_left, GLANCE_BYTES / cw_snapshot_size (rules));
  CwAnswer answer = exhaust (rules, analysis, goal, &glance);
  if (answer.verdict)
    return answer;

  CwBudget share =
      cw_budget_share (budget, is_small (rules, analysis) ? SEARCH_SHARE_IF_SMALL : SEARCH_SHARE);
  answer = search (rules, goal, known, &share);
  if (answer.verdict)
    return answer;

  CwAnswer last = exhaust (rules, analysis, goal, budget);
  if (!last.verdict)
    return answer;
  last.deaths = g_steal_pointer (&answer.deaths);
  cw_answer_clear (&answer);
  return last;
}

CwAnswer
cw_decide (const CwRules *rules, CwAnalysis *analysis, const CwSearchGoal *goal, const CwBan *ban,
           const GPtrArray *known, CwBudget *budget)
{
  CwAnswer answer = cw_decide_by_replay (rules, goal, known, budget);

  if (answer.verdict)
    return answer;

  g_autoptr (CwAnalysis) banned = ban && analysis ? cw_analyse (rules, ban, budget) : NULL;
  if (analysis && cw_findings_rule_out (banned ? banned : analysis, goal, budget))
    return (CwAnswer){ CW_VERDICT_IMPOSSIBLE };
  return cw_decide_by_play (rules, analysis, goal, known, budget);
}
