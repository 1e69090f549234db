/* Short actions that a macro move ends with. Those on an object walk to it first. */
#pragma once

#include "check/search/cw-walk.h"

/* A few steps, pauses and shots at random, in the ways that the player's class has. */
CwFate cw_action_fidget (CwWalker *walker);

/* Pushes something loose, or takes away what it rests on. */
CwFate cw_action_shift (CwWalker *walker, CwCell object);

/* Lets @object fall to @lower, which is in its column, and hauls it on to @to in that row. */
CwFate cw_action_bring (CwWalker *walker, CwCell object, CwCell lower, CwCell to);

/* Clears the way from @object to @to, which is in line with it, goes round it and pushes it there.
 */
CwFate cw_action_haul (CwWalker *walker, CwCell object, CwCell to);

/* Fires at something from a free cell in line with it. */
CwFate cw_action_snipe (CwWalker *walker, CwCell object);

/* Lays a bomb, takes cover, and mostly waits for it to go off. */
CwFate cw_action_bomb (CwWalker *walker);

CwFate cw_action_fire (CwWalker *walker, CwDirection direction);
