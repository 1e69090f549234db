/* Projectiles fly straight on until something is in the way. Other classes fire them. */
#pragma once

#include "engine/cw-world.h"

/* Fires @missile, any actor whose first states are its facings, from the real cell @from.
 * Whatever stands in the next cell is struck at once. CW_NO_STATE fires nothing. */
void cw_fire (CwWorld *world, CwCell from, CwDirection direction, gint32 missile);
/* Describes that. */
void cw_may_fire (CwFacts *facts, CwCell from, CwDirection direction, gint32 missile);
