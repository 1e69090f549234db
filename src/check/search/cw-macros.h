/* Macro moves: the things a player might do next, drawn at random. */
#pragma once

#include "check/search/cw-estimate.h"
#include "check/search/cw-walk.h"

/* Plays one. The walker's survey and @estimate must be of the pilot's world as it stands.
 * @greed_percent is how often it simply heads for something that it needs. */
CwFate cw_macros_play (CwWalker *walker, const CwEstimate *estimate, guint greed_percent);
