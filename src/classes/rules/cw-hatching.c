/* The level runs for a moment before the player is born and the clock starts. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-clock.h"

typedef struct
{
  gint32 ticks;
  gint32 time_s;
  gboolean counts_ticks;
  gint32 wait; /* in ticks or ms */
  CwSlot wait_left;
  CwSlot unhatched, alive;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, ticks, "ticks", "21", N_ ("Wait at a fixed pace"),
                N_ ("How long the player waits to be born; for ever if it is 0."),
                .unit = N_ ("ticks"), .max = CW_MILLION),
  CW_ATTRIBUTE (INT, Params, time_s, "time", "2", N_ ("Wait at other paces"),
                N_ ("The same, when the clock imitates an old computer."), .unit = N_ ("s"),
                .max = CW_MAX_SECONDS),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;
  const CwClock *clock = cw_compiler_rule (compiler, &cw_clock_class);

  params->counts_ticks = !clock || clock->scheduling == CW_SCHEDULING_MS;
  params->wait = params->counts_ticks ? params->ticks : cw_clock_ms (compiler, params->time_s);
  params->wait_left = cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION, sizeof (gint32));
  params->unhatched = cw_compiler_counter (compiler, CW_COUNTER_UNHATCHED);
  params->alive = cw_compiler_counter (compiler, CW_COUNTER_ALIVE);
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  *cw_grid_counter (world, params->wait_left) = params->wait;
  *cw_grid_counter (world, params->unhatched) = TRUE;
}

static void
end (CwWorld *world, const void *data)
{
  const Params *params = data;

  if (cw_count_down (cw_grid_counter (world, params->wait_left),
                     params->counts_ticks ? 1 : world->tick_ms))
    {
      cw_grid_set_counter (world, params->unhatched, FALSE);
      cw_grid_set_counter (world, params->alive, TRUE);
      cw_grid_emit (world, CW_EVENT_HATCHED, CW_NO_CELL, CW_NO_CELL, CW_STATE_EMPTY);
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_END] = end },
  .describe_phases = cw_describe_no_phases,
};

const CwClass cw_hatching_class = {
  .name = "hatching",
  .label = N_ ("Hatching"),
  .help = N_ ("The level runs for a moment before the player is born and the clock starts."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
