/* A counter, named by the rule’s id, that is 0 at regular ticks. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 delay;
  CwSlot delay_counter;
  CwSlot wait;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, delay, "delay", "0", N_ ("Pause"),
                N_ ("How many ticks pass between beats."), .unit = N_ ("ticks"), .max = CW_MILLION),
  CW_ATTRIBUTE (COUNTER, Params, delay_counter, "delay-counter", "", N_ ("Pause counter"),
                N_ ("A counter that holds the pause, so that a switch can change it."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->wait = cw_compiler_counter (compiler, cw_compiler_actor_id (compiler));
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  cw_grid_set_counter (world, params->delay_counter, params->delay);
}

static void
end (CwWorld *world, const void *data)
{
  const Params *params = data;
  gint32 wait = cw_world_counter (world, params->wait);
  gint32 delay = params->delay_counter == CW_UNUSED_COUNTER
                     ? params->delay
                     : cw_world_counter (world, params->delay_counter);

  cw_grid_set_counter (world, params->wait, wait > 0 ? wait - 1 : delay);
}

static void
describe_phases (CwFacts *facts, const void *data)
{
  cw_may_change (facts, ((const Params *) data)->wait);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .on_demand = TRUE,
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_END] = end },
  .describe_phases = describe_phases,
};

const CwClass cw_beat_class = {
  .name = "beat",
  .label = N_ ("Beat"),
  .help = N_ ("A counter, named by the rule’s id, that is 0 at regular ticks."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
