#include "classes/cw-touch.h"

#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"
#include "classes/rules/cw-blasts.h"
#include "engine/cw-movers.h"

void
cw_collect (CwWorld *world, CwCell cell, const CwRow *row)
{
  cw_reflex_notice (world, CW_WHEN_COLLECTED, cell, CW_NO_DIRECTION);
  cw_grid_credit (world, &row->info->body);
  cw_grid_emit (world, CW_EVENT_COLLECTED, cell, CW_NO_CELL, row->self);
}

CwTouch
cw_push_into (CwWorld *world, CwCell from, CwDirection direction, CwState state)
{
  CwCell to = cw_grid_beside (world, from, direction);

  cw_reflex_notice (world, CW_WHEN_PUSHED, from, direction);
  cw_grid_write (world, to, state);
  cw_grid_emit (world, CW_EVENT_MOVED, to, from, state);
  cw_grid_emit (world, CW_EVENT_PUSHED, to, from, state);
  return CW_TOUCH_CLEARED;
}

static gboolean
allows_push (const CwWorld *world, CwPushRule rule, const CwVisit *visit)
{
  if (rule == CW_PUSH_SIDEWAYS)
    return visit->direction == cw_direction_turn (world->gravity, CW_CLOCKWISE)
           || visit->direction == cw_direction_turn (world->gravity, CW_ANTICLOCKWISE);
  return cw_direction_is_orthogonal (visit->direction)
         && (rule == CW_PUSH_ANY_WAY || visit->snapping);
}

static CwTouch
push (CwWorld *world, CwCell cell, const CwRow *row, const CwVisit *visit)
{
  const CwBody *body = &row->info->body;
  CwCell beyond = cw_grid_beside (world, cell, visit->direction);
  gint32 chance = visit->boosted ? body->boosted_push_chance : body->push_chance;

  if (!allows_push (world, body->push_rule, visit) || !cw_grid_is_free (world, beyond))
    return CW_TOUCH_BLOCKED;
  /* A sideways push draws even when it is certain, which later draws depend on. */
  if ((body->push_rule == CW_PUSH_SIDEWAYS || chance < CW_MILLION)
      && cw_grid_random_chance (world) >= chance)
    return CW_TOUCH_BLOCKED;
  return cw_push_into (world, cell, visit->direction, cw_state_or (body->pushed_as, row->self));
}

CwTouch
cw_touch_by_traits (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  if (row->traits & CW_TRAIT_DEADLY)
    {
      cw_explode (world, visit->from);
      return CW_TOUCH_BLOCKED;
    }
  if (row->traits & CW_TRAIT_COLLECTIBLE)
    {
      cw_collect (world, cell, row);
      return CW_TOUCH_TAKEN;
    }
  if (row->traits & CW_TRAIT_DIGGABLE)
    cw_grid_emit (world, CW_EVENT_DUG, cell, CW_NO_CELL, row->self);
  if (row->traits & (CW_TRAIT_DIGGABLE | CW_TRAIT_FREE))
    return CW_TOUCH_TAKEN;
  return row->traits & CW_TRAIT_PUSHABLE ? push (world, cell, row, visit) : CW_TOUCH_BLOCKED;
}

/* A switch that is pushable is flipped and then pushed; a door is pushed only if it stays shut. */
static CwTouch
touch_by_class_then_traits (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  CwState visitor = world->cells[visit->from];
  CwTouch result = row->info->hooks.touch (world, cell, row, visit);

  if (result == CW_TOUCH_TAKEN || result == CW_TOUCH_CLEARED)
    {
      if (row->traits & CW_TRAIT_COLLECTIBLE)
        cw_collect (world, cell, row);
      return result;
    }
  if (world->cells[cell] != row->self || world->cells[visit->from] != visitor)
    return result;

  CwTouch by_traits = cw_touch_by_traits (world, cell, row, visit);
  return by_traits == CW_TOUCH_BLOCKED ? result : by_traits;
}

CwTouch
cw_touch (CwWorld *world, CwCell cell, CwVisit *visit)
{
  const CwRow *row = cw_world_row (world, cell);

  cell = cw_grid_wrap (world->rules, cell);
  cw_grid_emit (world, CW_EVENT_TOUCHED, cell, visit->from, row->self);
  cw_reflex_notice (world, CW_WHEN_TOUCHED, cell, visit->direction);
  if (row->info->hooks.touch && row->info->hooks.touch_covers_traits)
    return row->info->hooks.touch (world, cell, row, visit);
  if (row->info->hooks.touch && !(row->traits & CW_TRAIT_DEADLY))
    return touch_by_class_then_traits (world, cell, row, visit);
  return cw_touch_by_traits (world, cell, row, visit);
}

void
cw_may_try (CwFacts *facts, CwCell cell, const CwRow *row, CwDirection direction)
{
  CwCell target = cw_facts_beside (facts, cell, direction);

  cw_may_touch (facts, target, direction);
  if (cw_may_have (facts, target, CW_TRAIT_DEADLY))
    cw_may_explode (facts, cell, row);
}

static void
describe_push (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const CwBody *body = &row->info->body;
  CwDirections ways = cw_may_be_touched (facts);

  if (!ways || (!body->push_chance && !body->boosted_push_chance))
    return;
  ways &= body->push_rule == CW_PUSH_SIDEWAYS ? cw_directions_across (cw_facts_gravities (facts))
                                              : CW_ORTHOGONALS;
  CW_FOR_EACH_DIRECTION (way, ways)
    if (cw_may_move_if_free (facts, cell, way, cw_state_or (body->pushed_as, row->self)))
      cw_may_admit (facts);
}

/* Whether a mover may be killed, or be met by a player. Boxes that are no larger than a cell meet
 * only from neighbouring cells. */
static gboolean
may_be_caught (CwFacts *facts, CwCell cell)
{
  if (cw_facts_start (facts)->rules->movers.max_half > CW_HALF_CELL
      || cw_may_have (facts, cell, CW_TRAIT_DEADLY | CW_TRAIT_CRUSHING)
      || cw_may_be_cued (facts, cell, CW_CUE_BLASTED | CW_CUE_DUG | CW_CUE_VISITED))
    return TRUE;
  CW_FOR_EACH_DIRECTION (direction, CW_ALL_DIRECTIONS)
    if (cw_may_be_cued (facts, cw_facts_beside (facts, cell, direction), CW_CUE_VISITED))
      return TRUE;
  return FALSE;
}

void
cw_describe_traits (CwFacts *facts, CwCell cell, const CwRow *row)
{
  if (row->traits & (CW_TRAIT_FREE | CW_TRAIT_DIGGABLE | CW_TRAIT_COLLECTIBLE))
    cw_may_admit (facts);
  if ((row->traits & CW_TRAIT_COLLECTIBLE) && cw_may_be_touched (facts))
    cw_may_be_credited (facts);
  if (row->traits & CW_TRAIT_PUSHABLE)
    describe_push (facts, cell, row);
  if ((row->traits & CW_TRAIT_COLLECTIBLE) && cw_may_be_used (facts)
      && cw_facts_start (facts)->rules->movers.capacity
      && cw_may_be_cued (facts, cell, CW_CUE_VISITED))
    {
      cw_may_be_credited (facts);
      cw_may_make (facts, cell, CW_STATE_EMPTY);
    }
  if (cw_row_is_mover (row) && may_be_caught (facts, cell))
    cw_may_be_credited (facts);
  cw_describe_blast_traits (facts, cell, row);
  cw_describe_harm_traits (facts, cell, row);
}
