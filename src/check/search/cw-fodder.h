/* Macro moves that bring things to a converter, along the ways that cw-feeding.h finds. */
#pragma once

#include "check/search/cw-walk.h"

/* Returns: the cheapest of a few pieces of fodder, or NULL. */
const CwSight *cw_fodder_choose (CwWalker *walker);

CwFate cw_fodder_advance (CwWalker *walker, const CwSight *fodder);
