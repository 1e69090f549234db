/* A touch adds to the time that is left. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-clock.h"

typedef struct
{
  gint32 time_s;
  gint32 leaves;
  gint32 time_ms, max_time_ms;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, time_s, "time", "30", N_ ("Time"),
                N_ ("How much it adds. It may be negative."), .unit = N_ ("s"),
                .min = -CW_MAX_SECONDS, .max = CW_MAX_SECONDS),
  CW_ATTRIBUTE (ACTOR, Params, leaves, "leaves", "", N_ ("Leaves"),
                N_ ("What is left in its place.")),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;
  const CwClock *clock = cw_compiler_rule (compiler, &cw_clock_class);

  params->time_ms = cw_clock_ms (compiler, params->time_s);
  params->max_time_ms = clock ? cw_clock_ms (compiler, clock->max_time_s) : G_MAXINT32;
}

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;

  cw_reflex_notice (world, CW_WHEN_COLLECTED, cell, CW_NO_DIRECTION);
  world->time_left_ms = cw_saturate ((gint64) world->time_left_ms + params->time_ms);
  if (world->time_left_ms > params->max_time_ms)
    world->time_left_ms -= params->max_time_ms;
  if (row->traits & (CW_TRAIT_COLLECTIBLE | CW_TRAIT_DIGGABLE))
    return CW_TOUCH_TAKEN;
  cw_grid_write (world, cell, cw_state_or (params->leaves, CW_STATE_EMPTY));
  cw_grid_emit (world, CW_EVENT_COLLECTED, cell, CW_NO_CELL, row->self);
  return CW_TOUCH_USED;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  const CwBody *body = &row->info->body;
  /* One touch gives both, if it is also a collectible that gives time. */
  gint64 extra_ms = body->gives == CW_TIME_COUNTER ? MAX (body->amount, 0) : 0;

  if (!cw_may_be_touched (facts))
    return;
  /* Even a bonus of nothing reads the clock, to wrap it round. */
  cw_may_lower (facts, CW_TIME_COUNTER);
  cw_may_give (facts, CW_TIME_COUNTER, cw_saturate (params->time_ms + extra_ms));
  cw_may_make (facts, cell, cw_state_or (params->leaves, CW_STATE_EMPTY));
  cw_may_cue (facts, cell, CW_CUE_TRAMPLED);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .hooks.touch = touch,
  .describe = describe,
};

const CwClass cw_time_bonus_class = {
  .name = "time-bonus",
  .label = N_ ("Time bonus"),
  .help = N_ ("A touch adds to the time that is left."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
