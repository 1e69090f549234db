/* A switch, named by the rule’s id, that can flip by itself at regular times. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-clock.h"

typedef struct
{
  gint32 start;
  gint32 period_s;
  gint32 flips_at_hatching;
  gint32 period_ms;
  CwSlot counter, unhatched, time_left_ms;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, start, "start", "false", N_ ("On at the start"),
                N_ ("Whether the switch starts on.")),
  CW_ATTRIBUTE (INT, Params, period_s, "period", "0", N_ ("Flips every"),
                N_ ("How often it flips by itself; never if this is 0."), .unit = N_ ("s"),
                .max = CW_MAX_SECONDS),
  CW_ATTRIBUTE (BOOL, Params, flips_at_hatching, "flips-at-hatching", "false",
                N_ ("Flips at hatching"),
                N_ ("If it flips by itself, it first does so as the level hatches.")),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->counter = cw_compiler_counter (compiler, cw_compiler_actor_id (compiler));
  params->unhatched = cw_compiler_counter (compiler, CW_COUNTER_UNHATCHED);
  params->period_ms = cw_clock_ms (compiler, params->period_s);
  if (params->period_s)
    params->time_left_ms = cw_compiler_reserve (compiler, NULL, CW_SLOT_TIMER, sizeof (gint32));
  else
    cw_compiler_skip_phases (compiler);
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  cw_grid_set_counter (world, params->counter, params->start);
}

/* The timer stands at 0 only until the level hatches. */
static void
end (CwWorld *world, const void *data)
{
  const Params *params = data;
  gint32 *time_left_ms = cw_grid_counter (world, params->time_left_ms);
  gboolean hatching = *time_left_ms == 0;

  if (cw_world_counter (world, params->unhatched)
      || (!hatching && !cw_count_down (time_left_ms, world->tick_ms)))
    return;
  *time_left_ms = params->period_ms;
  if (!hatching || params->flips_at_hatching)
    cw_grid_set_counter (world, params->counter, !cw_world_counter (world, params->counter));
}

static void
describe_phases (CwFacts *facts, const void *data)
{
  cw_may_change (facts, ((const Params *) data)->counter);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .on_demand = TRUE,
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_END] = end },
  .describe_phases = describe_phases,
};

const CwClass cw_alternator_class = {
  .name = "alternator",
  .label = N_ ("Alternator"),
  .help = N_ ("A switch, named by the rule’s id, that can flip by itself at regular times."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
