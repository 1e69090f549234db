/* The table of judges, and how they share the time. */
#include "check/requirements/cw-judges.h"

#include <glib/gi18n.h>

static const struct
{
  const char *kind;
  CwJudge *judge;
  gboolean searches;
} judges[] = {
  { "closed-border", cw_judge_closed_border, FALSE },
  { "count", cw_judge_count, FALSE },
  { "every-collectible", cw_judge_every_collectible, TRUE },
  { "every-difficulty", cw_judge_every_difficulty, TRUE },
  { "min-moves", cw_judge_min_moves, TRUE },
  { "needs-actor", cw_judge_needs_actor, TRUE },
  { "needs-region", cw_judge_needs_region, TRUE },
  { "safe-start", cw_judge_safe_start, FALSE },
  { "seeds", cw_judge_seeds, TRUE },
  { "solvable", cw_judge_solvable, TRUE },
};

void
cw_result_set (CwRequirementResult *result, CwRequirementStatus status, const char *format, ...)
{
  va_list arguments;

  g_free (result->message);
  result->status = status;
  va_start (arguments, format);
  result->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

const CwActor *
cw_result_find_actor (CwRequirementResult *result, const CwPack *pack)
{
  const char *text = cw_requirement_text (result->requirement, "actor");
  const CwActor *actor = NULL;
  CwPiece piece;

  if (*text && cw_piece_parse (text, &piece, NULL))
    actor = cw_pack_find_actor (pack, cw_piece_info (piece)->actor, NULL);
  if (!actor)
    cw_result_set (result, CW_REQUIREMENT_UNKNOWN,
                   _ ("The constraint names no actor of this pack."));
  return actor;
}

CwAnswer
cw_inquiry_ask (CwInquiry *inquiry, const CwSearchGoal *goal, const CwBan *ban, CwBudget *budget)
{
  if (inquiry->report->verdict == CW_VERDICT_IMPOSSIBLE)
    return (CwAnswer){ CW_VERDICT_IMPOSSIBLE };
  return cw_decide (inquiry->rules, inquiry->analysis, goal, ban, inquiry->known, budget);
}

static guint
find_judge (const CwRequirementResult *result)
{
  for (guint i = 0; i < G_N_ELEMENTS (judges); i++)
    if (g_str_equal (judges[i].kind, result->requirement->kind->name))
      return i;
  g_assert_not_reached ();
}

/* Each gets an equal part of what those before it have left. */
static void
judge_all (CwInquiry *inquiry, gboolean searches, CwBudget *budget)
{
  GPtrArray *results = inquiry->report->requirements;
  guint n_left = 0;

  for (guint i = 0; i < results->len; i++)
    n_left += judges[find_judge (results->pdata[i])].searches || !searches;
  for (guint i = 0; i < results->len && !g_cancellable_is_cancelled (budget->cancellable); i++)
    {
      guint which = find_judge (results->pdata[i]);

      if (judges[which].searches != searches)
        continue;
      CwBudget share = cw_budget_share (budget, 1.0 / n_left--);
      judges[which].judge (inquiry, results->pdata[i], &share);
    }
}

static void
add_results (CwReport *report, const GPtrArray *requirements)
{
  for (guint i = 0; i < requirements->len; i++)
    {
      CwRequirementResult *result = g_new0 (CwRequirementResult, 1);

      result->requirement = cw_requirement_copy (requirements->pdata[i]);
      result->cells = cw_points_new ();
      cw_result_set (result, CW_REQUIREMENT_UNKNOWN, _ ("The check was cancelled."));
      g_ptr_array_add (report->requirements, result);
    }
}

void
cw_inquiry_check_requirements (CwInquiry *inquiry, CwBudget *budget)
{
  add_results (inquiry->report, inquiry->pack->requirements);
  add_results (inquiry->report, inquiry->level->requirements);
  judge_all (inquiry, FALSE, budget);
  judge_all (inquiry, TRUE, budget);
}
