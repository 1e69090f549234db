/* What happens when a walker tries a cell, as the cell's hook and then its traits decide. */
#pragma once

#include "engine/cw-world.h"

/* What is deadly kills before its hook is asked. @cell may be a margin cell. */
CwTouch cw_touch (CwWorld *world, CwCell cell, CwVisit *visit);
/* For a hook that leaves the answer to the traits. */
CwTouch cw_touch_by_traits (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit);
/* Gives what collecting @row gives. The caller removes it. */
void cw_collect (CwWorld *world, CwCell cell, const CwRow *row);
/* Writes a pushed actor to the next cell. The pusher clears @from. */
CwTouch cw_push_into (CwWorld *world, CwCell from, CwDirection direction, CwState state);

/* Describes all that a state's traits alone let happen to it. The proofs call it for every state.
 */
void cw_describe_traits (CwFacts *facts, CwCell cell, const CwRow *row);
/* Describes a walker's call of cw_touch (), all but what it does with the answer. */
void cw_may_try (CwFacts *facts, CwCell cell, const CwRow *row, CwDirection direction);
