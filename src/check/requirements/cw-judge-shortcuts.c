/* Constraints that a winning run breaks, and only a proof meets. */
#include "check/cw-recording.h"
#include "check/requirements/cw-judges.h"

#include <glib/gi18n.h>

/* Returns: the length of the shortcut, or 0 if none was found. */
static guint
look_for_shortcut (CwInquiry *inquiry, CwRequirementResult *result, const CwSearchGoal *goal,
                   const CwBan *ban, CwBudget *budget)
{
  g_auto (CwAnswer) answer = cw_inquiry_ask (inquiry, goal, ban, budget);

  if (answer.verdict == CW_VERDICT_SOLVABLE)
    {
      result->counter_example =
          cw_run_record (inquiry->rules, (const CwMove *) answer.moves->data, answer.moves->len);
      return answer.moves->len;
    }
  if (answer.verdict == CW_VERDICT_UNKNOWN)
    cw_result_set (result, CW_REQUIREMENT_UNKNOWN,
                   _ ("No shortcut was found, but there is no proof that there is none."));
  else if (inquiry->report->verdict == CW_VERDICT_IMPOSSIBLE)
    cw_result_set (result, CW_REQUIREMENT_MET, _ ("The level cannot be won at all."));
  else
    cw_result_set (result, CW_REQUIREMENT_MET, _ ("It is proved that there is no shortcut."));
  return 0;
}

void
cw_judge_min_moves (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  CwSearchGoal goal = { .max_run_ticks = cw_requirement_number (result->requirement, "moves") - 1 };

  if (goal.max_run_ticks == 0)
    {
      cw_result_set (result, CW_REQUIREMENT_MET, _ ("Every win takes at least one move."));
      return;
    }

  guint length = look_for_shortcut (inquiry, result, &goal, NULL, budget);
  if (length)
    cw_result_set (result, CW_REQUIREMENT_BROKEN,
                   ngettext ("A run wins in %u move.", "A run wins in %u moves.", length), length);
}

void
cw_judge_needs_actor (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  const CwActor *actor = cw_result_find_actor (result, inquiry->pack);

  if (!actor)
    return;

  CwBan ban = { .actor = g_intern_string (actor->id) };
  CwSearchGoal goal = cw_ban_goal (&ban);
  if (look_for_shortcut (inquiry, result, &goal, &ban, budget))
    cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("A run wins without using “%s”."), actor->id);
}

void
cw_judge_needs_region (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  const CwRules *rules = inquiry->rules;
  CwBan ban = { .x = cw_requirement_number (result->requirement, "x"),
                .y = cw_requirement_number (result->requirement, "y") };

  /* Clipped, so that it covers none of the margin. */
  ban.width = MIN (cw_requirement_number (result->requirement, "width"), rules->width - ban.x);
  ban.height = MIN (cw_requirement_number (result->requirement, "height"), rules->height - ban.y);
  for (int y = ban.y; y < ban.y + ban.height; y++)
    for (int x = ban.x; x < ban.x + ban.width; x++)
      cw_points_add (result->cells, rules, cw_rules_cell (rules, x, y));

  CwSearchGoal goal = cw_ban_goal (&ban);
  if (look_for_shortcut (inquiry, result, &goal, &ban, budget))
    cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("A run wins without entering the region."));
}
