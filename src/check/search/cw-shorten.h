/* Making a winning run shorter. */
#pragma once

#include "check/search/cw-lore.h"
#include "check/search/cw-pilot.h"

/* Cuts out of @moves the detours, waits and loops that the win does not need, until none is left,
 * the pilot stops or about @max_work is spent. */
void cw_shorten (CwPilot *pilot, const CwLore *lore, GArray *moves, guint64 max_work);
