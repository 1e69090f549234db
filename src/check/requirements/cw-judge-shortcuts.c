/* Constraints that a winning run breaks, and only a proof meets. */
#include "check/cw-recording.h"
#include "check/requirements/cw-judges.h"
#include "engine/cw-movers.h"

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

static gboolean
is_banned_actor (const CwWorld *world, CwState state, const CwBan *ban)
{
  return cw_piece_info (world->rules->rows[state].info->piece)->actor == ban->actor;
}

/* What an actor does without anything acting on it is no use of it. */
static gboolean
uses_actor (const CwWorld *world, const CwEvent *event, const void *ban)
{
  return event->cell != CW_NO_CELL && event->kind != CW_EVENT_MOVED
         && event->kind != CW_EVENT_LANDED && event->kind != CW_EVENT_HATCHED
         && is_banned_actor (world, event->state, ban);
}

static gboolean
is_on_actor (const CwWorld *world, CwCell cell, const CwBan *ban)
{
  CwState floor = cw_world_floor (world, cell);

  return cell != CW_NO_CELL
         && (is_banned_actor (world, world->cells[cell], ban)
             || (floor != CW_STATE_EMPTY && is_banned_actor (world, floor, ban)));
}

/* A floor is used by standing on it, and a ladder by being in its cell. */
static gboolean
stands_on_actor (const CwWorld *world, const void *ban)
{
  return is_on_actor (world, world->first_player, ban)
         || is_on_actor (world, world->last_player, ban);
}

void
cw_judge_needs_actor (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  const CwActor *actor = cw_result_find_actor (result, inquiry->pack);

  if (!actor)
    return;

  CwBan ban = { .actor = g_intern_string (actor->id) };
  CwSearchGoal goal = { .forbids_world = stands_on_actor,
                        .forbids_event = uses_actor,
                        .data = &ban };
  if (look_for_shortcut (inquiry, result, &goal, &ban, budget))
    cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("A run wins without using “%s”."), actor->id);
}

/* A player may pass through within one tick. */
static gboolean
enters_region (const CwWorld *world, const CwEvent *event, const void *ban)
{
  return (event->kind == CW_EVENT_MOVED || event->kind == CW_EVENT_TELEPORTED)
         && (world->rules->rows[event->state].traits & CW_TRAIT_PLAYER)
         && cw_ban_covers (ban, world->rules, event->cell);
}

static gboolean
is_in_region (const CwWorld *world, const void *ban)
{
  CwMoverView mover;

  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover) && (mover.row->traits & CW_TRAIT_PLAYER)
        && cw_ban_covers (ban, world->rules, mover.cell))
      return TRUE;
  for (CwCell cell = world->first_player; cell && cell <= world->last_player; cell++)
    if ((cw_world_row (world, cell)->traits & CW_TRAIT_PLAYER)
        && cw_ban_covers (ban, world->rules, cell))
      return TRUE;
  return FALSE;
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

  CwSearchGoal goal = { .forbids_world = is_in_region,
                        .forbids_event = enters_region,
                        .data = &ban };
  if (look_for_shortcut (inquiry, result, &goal, &ban, budget))
    cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("A run wins without entering the region."));
}
