/* Constraints that a winning run meets, and only a proof breaks. */
#include "check/requirements/cw-judges.h"
#include "classes/rules/cw-clock.h"

#include <glib/gi18n.h>

static const CwRequirementStatus statuses[] = {
  [CW_VERDICT_UNKNOWN] = CW_REQUIREMENT_UNKNOWN,
  [CW_VERDICT_SOLVABLE] = CW_REQUIREMENT_MET,
  [CW_VERDICT_IMPOSSIBLE] = CW_REQUIREMENT_BROKEN,
};

/* @messages has a sentence for each verdict. */
static void
ask_for_win (CwInquiry *inquiry, CwRequirementResult *result, const CwSearchGoal *goal,
             const char *const *messages, CwBudget *budget)
{
  g_auto (CwAnswer) answer = cw_inquiry_ask (inquiry, goal, NULL, budget);

  cw_result_set (result, statuses[answer.verdict], "%s", messages[answer.verdict]);
}

void
cw_judge_solvable (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  gint32 spare_s = cw_requirement_number (result->requirement, "spare-time");
  CwSearchGoal goal = { .min_time_left_ms = spare_s * cw_clock_second_ms (inquiry->rules) };

  if (!goal.min_time_left_ms)
    {
      cw_result_set (result, statuses[inquiry->report->verdict], "%s", inquiry->report->summary);
      return;
    }

  g_autofree char *unknown =
      g_strdup_printf (_ ("No run was found that wins with %d s to spare."), spare_s);
  g_autofree char *met = g_strdup_printf (_ ("A run wins with %d s to spare."), spare_s);
  g_autofree char *broken = g_strdup_printf (_ ("No run can win with %d s to spare."), spare_s);
  ask_for_win (inquiry, result, &goal, (const char *[]){ unknown, met, broken }, budget);
}

void
cw_judge_every_collectible (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  CwSearchGoal goal = { .min_collected = cw_world_sum_worth (inquiry->rules->start) };
  const char *messages[] = {
    _ ("No run was found that collects everything and wins."),
    _ ("A run collects everything and wins."),
    _ ("No run can collect everything and win."),
  };

  ask_for_win (inquiry, result, &goal, messages, budget);
}

static CwVerdict
decide_variant (CwInquiry *inquiry, int difficulty, gint32 seed, CwBudget *budget)
{
  static const CwSearchGoal any_win;

  if (difficulty == inquiry->rules->difficulty && seed == inquiry->rules->seed)
    return inquiry->report->verdict;
  if (cw_budget_is_late (budget))
    return CW_VERDICT_UNKNOWN;

  g_autoptr (CwRules) rules = cw_rules_new (inquiry->pack, inquiry->level, difficulty, seed, NULL);
  if (!rules)
    return CW_VERDICT_UNKNOWN;

  g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, budget);
  g_auto (CwAnswer) answer = cw_decide (rules, analysis, &any_win, NULL, inquiry->known, budget);
  /* It may well win the next one too. */
  if (answer.verdict == CW_VERDICT_SOLVABLE)
    g_ptr_array_add (inquiry->known, g_array_ref (answer.moves));
  return answer.verdict;
}

void
cw_judge_every_difficulty (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  int n_difficulties = inquiry->pack->kit->difficulties;

  cw_result_set (result, CW_REQUIREMENT_MET, _ ("Each difficulty has a run that wins it."));
  for (int difficulty = 1; difficulty <= n_difficulties; difficulty++)
    {
      CwBudget share = cw_budget_share (budget, 1.0 / (n_difficulties - difficulty + 1));
      CwVerdict verdict = decide_variant (inquiry, difficulty, inquiry->rules->seed, &share);

      if (verdict == CW_VERDICT_IMPOSSIBLE)
        {
          cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("Difficulty %d cannot be won."),
                         difficulty);
          return;
        }
      if (verdict == CW_VERDICT_UNKNOWN && result->status == CW_REQUIREMENT_MET)
        cw_result_set (result, CW_REQUIREMENT_UNKNOWN,
                       _ ("No run was found that wins difficulty %d."), difficulty);
    }
}

void
cw_judge_seeds (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  gint32 needed = cw_requirement_number (result->requirement, "at-least");
  gint32 n_seeds = cw_requirement_number (result->requirement, "of");
  gint32 counts[G_N_ELEMENTS (statuses)] = {};

  for (gint32 seed = 0; seed < n_seeds && counts[CW_VERDICT_SOLVABLE] < needed
                        && n_seeds - counts[CW_VERDICT_IMPOSSIBLE] >= needed;
       seed++)
    {
      CwBudget share = cw_budget_share (budget, 1.0 / (n_seeds - seed));

      counts[decide_variant (inquiry, inquiry->rules->difficulty, seed, &share)]++;
    }
  if (counts[CW_VERDICT_SOLVABLE] >= needed)
    cw_result_set (result, CW_REQUIREMENT_MET, _ ("At least %d of %d seeds can be won."), needed,
                   n_seeds);
  else if (n_seeds - counts[CW_VERDICT_IMPOSSIBLE] < needed)
    cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("At most %d of %d seeds can be won."),
                   n_seeds - counts[CW_VERDICT_IMPOSSIBLE], n_seeds);
  else
    cw_result_set (result, CW_REQUIREMENT_UNKNOWN, _ ("Wins were found for only %d of %d seeds."),
                   counts[CW_VERDICT_SOLVABLE], n_seeds);
}
