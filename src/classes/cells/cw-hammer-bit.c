/* A hammer at work, which breaks the cell under it when its time is up. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-regrowth.h"

typedef struct
{
  CwSlot hammering;
  const CwRegrowth *regrowth;
} Params;

static const char *const states[] = { N_ ("left"), N_ ("right"), NULL };

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->hammering = cw_compiler_counter (compiler, CW_COUNTER_HAMMERING);
  params->regrowth = cw_compiler_rule (compiler, &cw_regrowth_class);
}

static void
begin (CwWorld *world, const void *data)
{
  const Params *params = data;

  cw_count_down (cw_grid_counter (world, params->hammering), 1);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwCell below = cw_grid_step (world, cell, CW_DOWN);
  const CwRow *target = cw_world_row (world, below);

  if (cw_world_counter (world, params->hammering))
    return;
  cw_grid_write (world, cell, CW_STATE_EMPTY);
  if (target->traits & CW_TRAIT_HAMMERABLE)
    {
      cw_grid_write (world, below, cw_state_or (target->info->body.hammered_into, CW_STATE_EMPTY));
      cw_regrowth_begin (world, params->regrowth, below);
      cw_grid_emit (world, CW_EVENT_DUG, below, CW_NO_CELL, target->self);
    }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwCell below = cw_facts_beside (facts, cell, CW_DOWN);

  cw_may_become (facts, CW_STATE_EMPTY);
  for (const CwRow *target = NULL; (target = cw_facts_next_row (facts, below, target));)
    {
      if (!(target->traits & CW_TRAIT_HAMMERABLE))
        continue;
      cw_may_carry (facts, below, target, below,
                    cw_state_or (target->info->body.hammered_into, CW_STATE_EMPTY));
      if (params->regrowth && params->regrowth->enabled)
        cw_may_make (facts, below, cw_state_or (params->regrowth->into, CW_STATE_EMPTY));
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .phases = { [CW_PHASE_BEGIN] = begin },
  .act = act,
  .describe = describe,
};

const CwClass cw_hammer_bit_class = {
  .name = "hammer-bit",
  .label = N_ ("Hammer bit"),
  .help = N_ ("A hammer at work, which breaks the cell under it when its time is up."),
  .states = states,
  .behaviour = &behaviour,
};
