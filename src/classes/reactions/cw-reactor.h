/* Playing reactions, and describing them to the proofs. */
#pragma once

#include "engine/cw-facts.h"
#include "engine/cw-reflex.h"

extern const CwReactor cw_reactor;

/* Describes a state's reactions. The proofs call it for every state. */
void cw_describe_reflexes (CwFacts *facts, CwCell cell, const CwRow *row);
