#include "classes/cw-class-support.h"

const CwClassDefault cw_marked_defaults[] = { { "marked", "true" }, { NULL } };

gboolean
cw_cell_matches (const CwWorld *world, CwCell cell, gint32 wanted)
{
  if (wanted == CW_NO_STATE)
    return FALSE;

  CwTraits traits = world->rules->rows[wanted].traits;
  if (traits & CW_TRAIT_ABSORBING)
    return FALSE;
  return world->cells[cell] == wanted || cw_grid_has (world, cell, traits & CW_TRAIT_SOIL)
         || (wanted == CW_STATE_EMPTY && cw_grid_is_free (world, cell));
}

gboolean
cw_may_move_if_free (CwFacts *facts, CwCell cell, CwDirection direction, CwState state)
{
  CwCell target = cw_facts_beside (facts, cell, direction);

  if (!cw_may_have (facts, target, CW_TRAIT_FREE))
    return FALSE;
  cw_may_move (facts, target, state);
  return TRUE;
}

void
cw_may_wander (CwFacts *facts, CwCell cell, CwState state)
{
  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    cw_may_move_if_free (facts, cell, direction, state);
}

void
cw_may_roll (CwFacts *facts, CwCell cell, CwDirection ahead, CwState state)
{
  CwCell support = cw_facts_beside (facts, cell, ahead);

  CW_FOR_EACH_DIRECTION (side, cw_directions_across (1U << ahead))
    if (cw_may_have (facts, support, CW_TRAIT_ROUND_TOWARDS (side))
        && cw_may_have (facts, cw_facts_beside (facts, support, side), CW_TRAIT_FREE))
      cw_may_move_if_free (facts, cell, side, state);
}

gboolean
cw_may_match (CwFacts *facts, CwCell cell, gint32 wanted)
{
  if (wanted == CW_NO_STATE)
    return FALSE;

  CwTraits soil = cw_facts_start (facts)->rules->rows[wanted].traits & CW_TRAIT_SOIL;
  return cw_may_have (facts, cell, soil | (wanted == CW_STATE_EMPTY ? CW_TRAIT_FREE : 0))
         || cw_may_hold (facts, cell, wanted);
}

gboolean
cw_may_have_power (CwFacts *facts, CwSlot counter)
{
  return counter == CW_UNUSED_COUNTER || cw_may_be_set (facts, counter);
}
