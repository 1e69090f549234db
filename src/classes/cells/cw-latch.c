/* It becomes something else once a counter is set. */
#include "classes/cw-class-support.h"

typedef struct
{
  CwSlot when;
  gint32 becomes;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (COUNTER, Params, when, "when", "", N_ ("When"),
                N_ ("It changes when this counter is not 0."), .flags = CW_ATTRIBUTE_WAKES),
  CW_ATTRIBUTE (ACTOR, Params, becomes, "becomes", "", N_ ("Becomes"),
                N_ ("What it changes into.")),
  { NULL },
};

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (cw_world_counter (world, params->when))
    cw_grid_write (world, cell, cw_state_or (params->becomes, CW_STATE_EMPTY));
  else
    cw_grid_rest (world, cell);
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  cw_hint_yield (hint, ((const Params *) row->params)->becomes, 1, CW_EFFORT_SOME);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (cw_may_be_set (facts, params->when))
    cw_may_become (facts, cw_state_or (params->becomes, CW_STATE_EMPTY));
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .act = act,
  .describe = describe,
};

const CwClass cw_latch_class = {
  .name = "latch",
  .label = N_ ("Latch"),
  .help = N_ ("It becomes something else once a counter is set."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
