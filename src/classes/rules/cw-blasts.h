/* Explosions: the rule that says how they behave, and the one way to set one off. */
#pragma once

#include "engine/cw-world.h"

typedef struct
{
  gint32 product;
  gint32 shortened;
  gint32 chained;
} CwBlasts;

/* Sets off the explosion of @state in the real cell @centre. */
void cw_explode_as (CwWorld *world, CwCell centre, CwState state);

/* Explodes whatever is there, as its traits say. */
static inline void
cw_explode (CwWorld *world, CwCell centre)
{
  cw_explode_as (world, centre, world->cells[centre]);
}

/* Fills the real cell @cell with @product, and harms the movers there. */
void cw_blast_burn (CwWorld *world, CwCell cell, CwState product);

/* Describes cw_explode () of the actor that is being described. */
void cw_may_explode (CwFacts *facts, CwCell cell, const CwRow *row);
/* Describes its being crushed or blasted. */
void cw_describe_blast_traits (CwFacts *facts, CwCell cell, const CwRow *row);
