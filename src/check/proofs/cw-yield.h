/* Upper bounds on what a level can give. Each thing in a level is used up once, either in giving
 * or in turning into other things, so its yield is the most that any one of those ends gives. */
#pragma once

#include "engine/cw-facts-private.h"

/* Turns @yields from what each state gives by itself into the most that it can lead to. */
void cw_yield_spread (const CwFacts *facts, gint32 *yields);

/* Returns: (transfer full): for each cell, whether what starts there may get to where anything
 * gives to a counter. */
guint8 *cw_yield_find_outlets (CwFacts *facts);

/* Returns: the yield of all that the level starts with; if @outlets is given, in those cells. */
gint32 cw_yield_sum (const CwFacts *facts, const gint32 *yields, const guint8 *outlets);

/* Returns: the most that the counter in @slot can hold if only described changes are made to it. */
gint32 cw_yield_most (CwFacts *facts, CwSlot slot);
