/* Dropping something on a menace: for what it leaves, or to blow a way through a wall. */
#pragma once

#include "check/search/cw-walk.h"

/* Digs a shaft under something that falls, waits there, and lets it drop at the right moment.
 * If @goal lies behind a breakable wall, the shaft is by such a wall. */
CwFate cw_ambush (CwWalker *walker, const CwSpot *goal);
