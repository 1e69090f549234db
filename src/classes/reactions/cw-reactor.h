/* Playing reactions, and describing them to the proofs and the search. */
#pragma once

#include "engine/cw-facts.h"
#include "engine/cw-hint.h"
#include "engine/cw-reflex.h"

extern const CwReactor cw_reactor;

/* Describes a state's reactions. The proofs call it for every state. */
void cw_describe_reflexes (CwFacts *facts, CwCell cell, const CwRow *row);
/* Adds to what the state's class has said. */
void cw_hint_reflexes (const CwRules *rules, const CwRow *row, CwHint *hint);
