#include "classes/cw-harm.h"

#include "classes/cw-class-support.h"
#include "classes/rules/cw-blasts.h"

static void
kill_player (CwWorld *world, CwCell cell)
{
  cw_explode (world, cw_grid_wrap (world->rules, cell));
}

gboolean
cw_hit (CwWorld *world, CwCell cell, CwDirection direction)
{
  const CwRow *row = cw_world_row (world, cell);

  cw_reflex_notice (world, CW_WHEN_HIT, cell, direction);
  if (row->info->hooks.hit)
    {
      row->info->hooks.hit (world, cw_grid_wrap (world->rules, cell), row);
      return FALSE;
    }
  if (cw_is_exposed_player (row))
    {
      kill_player (world, cell);
      return TRUE;
    }
  if (!(row->traits & CW_TRAIT_SHOOTABLE))
    return FALSE;
  cw_grid_write (world, cell, cw_state_or (row->info->body.shot_into, CW_STATE_EMPTY));
  cw_grid_emit (world, CW_EVENT_EXPLODED, cell, CW_NO_CELL, row->self);
  return TRUE;
}

gboolean
cw_bite (CwWorld *world, CwCell cell, const CwRow *row)
{
  gboolean bit = FALSE;

  cell = cw_grid_wrap (world->rules, cell);
  if (!(row->traits & CW_TRAIT_HOSTILE) || !(cw_grid_traits_around (world, cell) & CW_TRAIT_PLAYER))
    return FALSE;
  for (CwDirection side = CW_UP; side < CW_NO_DIRECTION; side += CW_CLOCKWISE)
    {
      CwCell neighbour = cw_grid_beside (world, cell, side);

      if (cw_is_exposed_player (cw_world_row (world, neighbour)))
        {
          kill_player (world, neighbour);
          bit = TRUE;
        }
    }
  return bit;
}

gboolean
cw_prowl (CwWorld *world, CwCell cell, CwDirection direction, CwState state)
{
  CwCell target = cw_grid_beside (world, cell, direction);

  if (!cw_grid_is_free (world, target))
    return FALSE;
  cw_grid_move (world, cell, target, state);
  cw_bite (world, target, cw_world_row (world, target));
  return TRUE;
}

void
cw_describe_harm_traits (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CW_FOR_EACH_DIRECTION (side, row->traits & CW_TRAIT_HOSTILE ? CW_ORTHOGONALS : 0)
    cw_may_cue (facts, cw_facts_beside (facts, cell, side), CW_CUE_BITTEN);
  if ((row->traits & CW_TRAIT_PLAYER) && cw_may_be_cued (facts, cell, CW_CUE_HIT | CW_CUE_BITTEN))
    cw_may_explode (facts, cell, row);
  if ((row->traits & CW_TRAIT_SHOOTABLE) && cw_may_be_used (facts)
      && cw_may_be_cued (facts, cell, CW_CUE_HIT))
    cw_may_become (facts, cw_state_or (row->info->body.shot_into, CW_STATE_EMPTY));
  /* A charge sets smoke back. */
  if ((row->traits & CW_TRAIT_SMOKE) && row->index > 0
      && cw_may_be_cued (facts, cell, CW_CUE_BLASTED))
    cw_may_become (facts, row->self - 1);
}
