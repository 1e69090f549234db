/* The player is born here once the level hatches. */
#include "classes/cw-class-support.h"

/* Starts open only on alternate beats. Each tick is a beat, and so is each start's turn. */
typedef struct
{
  guint32 tick_beat, turn_beat;
} Beats;

typedef struct
{
  gint32 becomes;
  CwSlot beats;
  CwSlot unhatched, unseen;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, becomes, "becomes", "", N_ ("Becomes"),
                N_ ("The player, or what leads to one.")),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->beats = cw_compiler_reserve (compiler, NULL, CW_SLOT_TIMER, sizeof (Beats));
  params->unhatched = cw_compiler_counter (compiler, CW_COUNTER_UNHATCHED);
  params->unseen = cw_compiler_counter (compiler, CW_COUNTER_UNSEEN);
}

static void
begin (CwWorld *world, const void *data)
{
  const Params *params = data;
  Beats *beats = cw_world_slot (world, params->beats);

  beats->tick_beat ^= 1;
  beats->turn_beat = beats->tick_beat;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  Beats *beats = cw_world_slot (world, params->beats);

  *cw_grid_counter (world, params->unseen) = 0;
  if (!beats->turn_beat && !cw_world_counter (world, params->unhatched))
    cw_grid_write (world, cell, cw_state_or (params->becomes, CW_STATE_EMPTY));
  beats->turn_beat ^= 1;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_become (facts, cw_state_or (params->becomes, CW_STATE_EMPTY));
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .phases = { [CW_PHASE_BEGIN] = begin },
  .act = act,
  .describe = describe,
};

const CwClass cw_start_class = {
  .name = "start",
  .label = N_ ("Start"),
  .help = N_ ("The player is born here once the level hatches."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
