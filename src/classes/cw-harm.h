/* The ways in which actors harm one another, short of an explosion. */
#pragma once

#include "engine/cw-world.h"

/* Any cell here may be a margin cell. */

/* Whether the cell holds a player in the flesh, and not one who is on the way somewhere. */
static inline gboolean
cw_is_exposed_player (const CwRow *row)
{
  return (row->traits & (CW_TRAIT_PLAYER | CW_TRAIT_SMOKE)) == CW_TRAIT_PLAYER;
}

/* Strikes @cell, as a shot that goes @direction does. Returns: whether that destroyed what was
 * there. */
gboolean cw_hit (CwWorld *world, CwCell cell, CwDirection direction);

/* Kills the players next to @cell if @row is hostile. Returns: whether there were any. */
gboolean cw_bite (CwWorld *world, CwCell cell, const CwRow *row);

/* Moves a creature one cell if that is free, biting as it arrives. Returns: whether it moved. */
gboolean cw_prowl (CwWorld *world, CwCell cell, CwDirection direction, CwState state);

/* Describes its biting, and its being hit or bitten. cw_hit () is described by CW_CUE_HIT. */
void cw_describe_harm_traits (CwFacts *facts, CwCell cell, const CwRow *row);
