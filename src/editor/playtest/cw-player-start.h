/* Where and when the player comes into a level. */
#pragma once

#include "engine/cw-world.h"

/* Returns: the cell of the first player, or of what hatches one; or CW_NO_CELL. */
CwCell cw_find_start_cell (const CwRules *rules);

/* Returns: how many idle ticks pass before the keys do anything; 0 if no player ever comes. */
guint cw_count_waiting_ticks (const CwRules *rules);

/* Returns: (transfer full): the rules of the same level with its start moved to (@x, @y), or NULL
 * if it has none. */
CwRules *cw_rules_new_starting_at (const CwPack *pack, const CwLevel *level, const CwRules *rules,
                                   int x, int y, GError **error);
