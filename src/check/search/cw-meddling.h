/* Trying things out near a place that is in the way, with no plan. */
#pragma once

#include "check/search/cw-walk.h"

/* Returns: the end of the way to @goal, or one of the obstacles on it, most often the first. */
const CwSpot *cw_meddle_find_focus (CwWalker *walker, const CwSpot *goal);

/* Bombs, pushes or shoots something at or near @focus, if there is anything. */
CwFate cw_meddle_near (CwWalker *walker, const CwSpot *focus);

/* Goes somewhere near @focus, and fidgets. */
CwFate cw_meddle_at_random (CwWalker *walker, const CwSpot *focus);
