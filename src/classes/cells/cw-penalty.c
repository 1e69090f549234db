/* At the end of the tick it costs time, and becomes something else. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-clock.h"

typedef struct
{
  gint32 time_s;
  gint32 becomes;
  gint32 time_ms;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, time_s, "time", "30", N_ ("Time"), N_ ("How much it costs."),
                .unit = N_ ("s"), .min = -CW_MAX_SECONDS, .max = CW_MAX_SECONDS),
  CW_ATTRIBUTE (ACTOR, Params, becomes, "becomes", "", N_ ("Becomes"),
                N_ ("What is left in its place.")),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->time_ms = cw_clock_ms (compiler, params->time_s);
}

static void
tidy (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  world->time_left_ms = cw_saturate ((gint64) world->time_left_ms - params->time_ms);
  cw_grid_put (world, cell, cw_state_or (params->becomes, CW_STATE_EMPTY));
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_become (facts, cw_state_or (params->becomes, CW_STATE_EMPTY));
  if (params->time_ms < 0)
    cw_may_change (facts, CW_TIME_COUNTER);
  else
    cw_may_lower (facts, CW_TIME_COUNTER);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .hooks.tidy = tidy,
  .describe = describe,
};

const CwClass cw_penalty_class = {
  .name = "penalty",
  .label = N_ ("Penalty"),
  .help = N_ ("At the end of the tick it costs time, and becomes something else."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
