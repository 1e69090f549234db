/* When it is armed, a push turns gravity that way, after a delay. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-clock.h"
#include "classes/rules/cw-gravity.h"

typedef struct
{
  gint32 direction;
  gint32 time_left_ms;
} Pending;

typedef struct
{
  CwSlot armed;
  gint32 delay_s;
  gint32 delay_ms;
  CwSlot pending;
  const CwGravity *gravity;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, delay_s, "change-delay", "10", N_ ("Change after"),
                N_ ("How long gravity takes to turn. With 0 it never does."), .unit = N_ ("s"),
                .max = CW_MAX_SECONDS),
  CW_ATTRIBUTE (COUNTER, Params, armed, "armed", "", N_ ("Armed by"),
                N_ ("It works only while this counter is not 0, and clears it. If empty, always."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->delay_ms = cw_clock_ms (compiler, params->delay_s);
  params->pending = cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION, sizeof (Pending));
  params->gravity = cw_compiler_rule (compiler, &cw_gravity_class);
}

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;

  if (!cw_has_power (world, params->armed) || !cw_direction_is_orthogonal (visit->direction))
    return CW_TOUCH_BLOCKED;
  cw_grid_set_counter (world, params->armed, FALSE);
  *(Pending *) cw_world_slot (world, params->pending) =
      (Pending){ visit->direction, params->delay_ms };
  cw_grid_emit (world, CW_EVENT_SWITCHED, cell, CW_NO_CELL, row->self);
  return CW_TOUCH_USED;
}

static void
run_timer (CwWorld *world, const void *data)
{
  const Params *params = data;
  Pending *pending = cw_world_slot (world, params->pending);

  if (cw_count_down (&pending->time_left_ms, world->tick_ms))
    cw_gravity_turn (world, params->gravity, pending->direction);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (!cw_may_have_power (facts, params->armed))
    return;
  CW_FOR_EACH_DIRECTION (direction, cw_may_be_touched (facts) & CW_ORTHOGONALS)
    {
      cw_may_turn_gravity (facts, direction);
      cw_may_change (facts, params->armed);
      cw_may_cue (facts, cell, CW_CUE_TRAMPLED);
    }
}

static const char *const looks[] = { N_ ("off"), N_ ("on"), NULL };

static const char *
look (const CwWorld *world, const CwRow *row)
{
  const Params *params = row->params;

  return looks[cw_has_power (world, params->armed)];
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .phases = { [CW_PHASE_TIMERS] = run_timer },
  .hooks.touch = touch,
  .look = look,
  .describe = describe,
};

const CwClass cw_gravity_switch_class = {
  .name = "gravity-switch",
  .label = N_ ("Gravity switch"),
  .help = N_ ("When it is armed, a push turns gravity that way, after a delay."),
  .attributes = attributes,
  .looks = looks,
  .behaviour = &behaviour,
};
