/* The strategy for box-pushing puzzles: best-first over pushes from the start and pulls from the
 * finish, until the two meet. */
#pragma once

#include "check/search/cw-pilot.h"
#include "check/search/cw-push-board.h"

/* Returns: (transfer full): the CwMoves that cover the targets; or NULL if it ran out of pushes,
 * memory or time. Jobs with different numbers try pushes in different orders. */
GArray *cw_push_search (CwPilot *pilot, const CwPushBoard *board, guint job, gsize memory_bytes);
