/* Everything that the players can press in one tick. */
#pragma once

#include "check/cw-budget.h"
#include "engine/cw-world.h"

/* With @trust_rules, it leaves out opposite keys held together, and the diagonals and fire if the
 * rules say that they do nothing.
 * Returns: (transfer full): an array of CwMove that starts with the idle move. */
GArray *cw_inputs_list (const CwRules *rules, gboolean trust_rules);

/* Plays on for as long as every input gives the same world, within reason.
 * Returns: (transfer full): a world that every run that gets so far passes through. */
CwWorld *cw_inputs_find_opening (const CwRules *rules, const CwBudget *budget);
