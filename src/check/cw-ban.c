#include "check/cw-ban.h"

#include "engine/cw-movers.h"

static gboolean
is_banned_actor (const CwWorld *world, CwState state, const CwBan *ban)
{
  return cw_piece_info (world->rules->rows[state].info->piece)->actor == ban->actor;
}

typedef gboolean CellTest (const CwWorld *world, CwCell cell, const CwBan *ban);

/* A mover that has died on entering is no player any more, but it was one. */
static gboolean
has_player_where (const CwWorld *world, CellTest *test, const CwBan *ban)
{
  CwMoverView mover;

  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover)
        && (world->rules->rows[mover.row->first].traits & CW_TRAIT_PLAYER)
        && test (world, mover.cell, ban))
      return TRUE;
  for (CwCell cell = world->first_player; cell && cell <= world->last_player;
       cell = cw_world_next_cell (world, cell))
    if ((cw_world_row (world, cell)->traits & CW_TRAIT_PLAYER) && test (world, cell, ban))
      return TRUE;
  return FALSE;
}

static gboolean
holds_actor (const CwWorld *world, CwCell cell, const CwBan *ban)
{
  CwState floor = cw_world_floor (world, cell);

  return is_banned_actor (world, world->cells[cell], ban)
         || (floor != CW_STATE_EMPTY && is_banned_actor (world, floor, ban));
}

/* A floor is used by standing on it, and a ladder by being in its cell. */
static gboolean
stands_on_actor (const CwWorld *world, const void *ban)
{
  return has_player_where (world, holds_actor, ban);
}

/* A player may pass through a cell within one tick. */
static gboolean
brings_player (const CwWorld *world, const CwEvent *event)
{
  return (event->kind == CW_EVENT_MOVED || event->kind == CW_EVENT_TELEPORTED
          || event->kind == CW_EVENT_VISITED)
         && (world->rules->rows[event->state].traits & CW_TRAIT_PLAYER);
}

/* What an actor does without anything acting on it is no use of it. */
static gboolean
uses_actor (const CwWorld *world, const CwEvent *event, const void *ban)
{
  if (brings_player (world, event) && holds_actor (world, event->cell, ban))
    return TRUE;
  return event->cell != CW_NO_CELL && event->kind != CW_EVENT_MOVED
         && event->kind != CW_EVENT_LANDED && event->kind != CW_EVENT_HATCHED
         && is_banned_actor (world, event->state, ban);
}

static gboolean
enters_region (const CwWorld *world, const CwEvent *event, const void *ban)
{
  return brings_player (world, event) && cw_ban_covers (ban, world->rules, event->cell);
}

static gboolean
lies_in_region (const CwWorld *world, CwCell cell, const CwBan *ban)
{
  return cw_ban_covers (ban, world->rules, cell);
}

static gboolean
is_in_region (const CwWorld *world, const void *ban)
{
  return has_player_where (world, lies_in_region, ban);
}

CwSearchGoal
cw_ban_goal (const CwBan *ban)
{
  return (CwSearchGoal){ .forbids_world = ban->actor ? stands_on_actor : is_in_region,
                         .forbids_event = ban->actor ? uses_actor : enters_region,
                         .data = ban };
}
