/* Constraints that are settled by looking at the level, or by watching it start. */
#include "base/cw-limits.h"
#include "check/cw-recording.h"
#include "check/proofs/cw-findings.h"
#include "check/requirements/cw-judges.h"
#include "classes/rules/cw-clock.h"
#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

#include <glib/gi18n.h>

constexpr CwTraits OPEN_TRAITS =
    CW_TRAITS_ENTERABLE | CW_TRAIT_DIGGABLE | CW_TRAIT_PUSHABLE | CW_TRAIT_PLAYER;

static void
note_if_actor (GArray *cells, const CwRules *rules, CwCell cell, CwState state,
               const CwActor *actor)
{
  if (g_str_equal (cw_piece_info (rules->rows[state].info->piece)->actor, actor->id))
    cw_points_add (cells, rules, cell);
}

void
cw_judge_count (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  const CwActor *actor = cw_result_find_actor (result, inquiry->pack);
  const CwRules *rules = inquiry->rules;
  const CwWorld *start = rules->start;
  guint least = cw_requirement_number (result->requirement, "min");
  guint most = cw_requirement_number (result->requirement, "max");
  CwMoverView mover;

  if (!actor)
    return;
  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (start, cell));)
    {
      note_if_actor (result->cells, rules, cell, start->cells[cell], actor);
      if (cw_world_floor (start, cell) != CW_STATE_EMPTY)
        note_if_actor (result->cells, rules, cell, cw_world_floor (start, cell), actor);
    }
  for (guint index = 0; index < cw_world_count_movers (start); index++)
    if (cw_world_get_mover (start, index, &mover))
      note_if_actor (result->cells, rules, mover.cell, mover.row->self, actor);

  guint count = result->cells->len;
  cw_result_set (result,
                 count >= least && count <= most ? CW_REQUIREMENT_MET : CW_REQUIREMENT_BROKEN,
                 _ ("The level starts with %u of “%s”, and may have from %u to %u."), count,
                 actor->id, least, most);
}

static GArray *
list_edge (const CwRules *rules)
{
  GArray *cells = cw_points_new ();

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (rules->start, cell));)
    if (rules->places[cell] & CW_PLACE_EDGE)
      cw_points_add (cells, rules, cell);
  return cells;
}

/* A hole that the analysis shows to be out of everything's reach does no harm. */
void
cw_judge_closed_border (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  const CwRules *rules = inquiry->rules;
  g_autoptr (GArray) suspects =
      inquiry->analysis ? cw_findings_list_gaps (inquiry->analysis) : list_edge (rules);

  for (guint i = 0; i < suspects->len; i++)
    {
      CwPoint point = g_array_index (suspects, CwPoint, i);

      if (cw_grid_has (rules->start, cw_rules_cell (rules, point.x, point.y), OPEN_TRAITS))
        g_array_append_val (result->cells, point);
    }
  if (result->cells->len > 0)
    cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("The border has a gap."));
  else if (suspects->len == 0)
    cw_result_set (result, CW_REQUIREMENT_MET, _ ("Nothing can get through the border."));
  else
    {
      g_array_append_vals (result->cells, suspects->data, suspects->len);
      cw_result_set (result, CW_REQUIREMENT_UNKNOWN,
                     _ ("The border has no gap at the start, but play may be able to open one."));
    }
}

static GArray *
list_players (const CwWorld *world)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (CwCell));
  CwMoverView mover;

  for (CwCell cell = world->first_player; cell && cell <= world->last_player;
       cell = cw_world_next_cell (world, cell))
    if (world->rules->rows[cw_world_row (world, cell)->settles_to].traits & CW_TRAIT_PLAYER)
      g_array_append_val (cells, cell);
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover) && (mover.row->traits & CW_TRAIT_PLAYER))
      g_array_append_val (cells, mover.cell);
  return cells;
}

/* Adds those of @before that are not among @after, or all of them if none is missing. */
static void
point_at_losses (GArray *points, const CwRules *rules, const GArray *before, const GArray *after)
{
  g_autofree guint8 *survives = g_new0 (guint8, rules->n_cells);

  for (guint i = 0; i < after->len && after->len < before->len; i++)
    survives[g_array_index (after, CwCell, i)] = TRUE;
  for (guint i = 0; i < before->len; i++)
    if (!survives[g_array_index (before, CwCell, i)])
      cw_points_add (points, rules, g_array_index (before, CwCell, i));
}

/* The wait begins when there is first a player, and every player must live through it. */
void
cw_judge_safe_start (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget)
{
  const CwRules *rules = inquiry->rules;
  gint32 seconds = cw_requirement_number (result->requirement, "seconds");
  gint32 second_ms = MAX (cw_clock_second_ms (rules), 1000);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  g_autoptr (GArray) players = list_players (world);
  g_autoptr (GArray) before = g_array_ref (players);
  gint64 waited_ms = 0;

  if (cw_problems_have (inquiry->report->problems, "no-start"))
    {
      cw_result_set (result, CW_REQUIREMENT_BROKEN, _ ("There is never a player."));
      return;
    }
  while (waited_ms < (gint64) seconds * second_ms && world->outcome == CW_PLAYING
         && players->len >= before->len)
    {
      if (cw_budget_is_spent (budget) || world->tick == CW_MAX_RUN_TICKS)
        {
          cw_result_set (result, CW_REQUIREMENT_UNKNOWN, _ ("There was no time to wait so long."));
          return;
        }
      cw_budget_spend (budget, 1);
      cw_world_tick (world, 0);
      waited_ms += players->len ? world->tick_ms : 0;
      g_array_unref (before);
      before = players;
      players = list_players (world);
    }
  if (world->outcome == CW_WON || (world->outcome == CW_PLAYING && players->len >= before->len))
    {
      cw_result_set (result, CW_REQUIREMENT_MET, _ ("A player who stands still is safe for %d s."),
                     seconds);
      return;
    }

  g_autofree CwMove *idling = g_new0 (CwMove, world->tick);
  result->counter_example = cw_run_record (rules, idling, world->tick);
  point_at_losses (result->cells, rules, before, players);
  cw_result_set (result, CW_REQUIREMENT_BROKEN,
                 _ ("A player who stands still is lost at tick %u, after %.1f s."), world->tick,
                 (double) waited_ms / second_ms);
}
