/* Making a winning run shorter. */
#pragma once

#include "check/search/cw-pilot.h"

/* Cuts out of @moves the waits and round trips that the win does not need, until none is left,
 * the pilot stops or about @max_work is spent. */
void cw_shorten (CwPilot *pilot, GArray *moves, guint64 max_work);
