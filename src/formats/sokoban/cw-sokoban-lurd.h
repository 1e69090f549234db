/* LURD, the notation of Sokoban programs: a letter a step, and a capital for a push. */
#pragma once

#include "engine/cw-world.h"

/* @lurd is letters alone, in either case. Returns: (transfer full): an array of CwMove. */
GArray *cw_lurd_to_moves (const char *lurd);

/* Plays @moves until the level ends, leaving out those that move nobody.
 * Returns: (transfer full): the steps that were taken. */
char *cw_lurd_from_moves (const CwRules *rules, const GArray *moves, CwOutcome *outcome);
