/* Actions for a player who digs holes to the side, and falls into them. */
#pragma once

#include "check/search/cw-walk.h"

/* A shaft, a column beside a ladder, or a trap, from where the player stands. */
CwFate cw_dig_here (CwWalker *walker);

/* Walks to where the way to @spot has to be dug, and sinks a shaft that is wide enough. */
CwFate cw_dig_towards (CwWalker *walker, const CwSpot *spot);
