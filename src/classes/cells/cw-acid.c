/* Now and then it spreads into its food, and is used up. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 food, spread_chance, becomes;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, food, "food", "", N_ ("Food"), N_ ("What it spreads into.")),
  CW_ATTRIBUTE (CHANCE, Params, spread_chance, "spread-chance", "0.03125", N_ ("Spread chance"),
                N_ ("The chance that it spreads in a tick.")),
  CW_ATTRIBUTE (ACTOR, Params, becomes, "becomes", "", N_ ("Leaves"),
                N_ ("What is left where it was.")),
  { NULL },
};

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  /* Unlike every other chance, this one includes its bound. */
  if (cw_grid_random_chance (world) > params->spread_chance)
    return;
  cw_grid_write (world, cell, cw_state_or (params->becomes, CW_STATE_EMPTY));
  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    if (cw_cell_matches (world, cw_grid_beside (world, cell, direction), params->food))
      cw_grid_write (world, cw_grid_beside (world, cell, direction), row->self);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_become (facts, cw_state_or (params->becomes, CW_STATE_EMPTY));
  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    if (cw_may_match (facts, cw_facts_beside (facts, cell, direction), params->food))
      cw_may_make (facts, cw_facts_beside (facts, cell, direction), row->self);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .act = act,
  .describe = describe,
};

const CwClass cw_acid_class = {
  .name = "acid",
  .label = N_ ("Acid"),
  .help = N_ ("Now and then it spreads into its food, and is used up."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .behaviour = &behaviour,
};
