#include "classes/rules/cw-clock.h"

#include "classes/cw-class-support.h"
#include "classes/rules/cw-regrowth.h"
#include "classes/rules/cw-session.h"

constexpr int PAL_SECOND_MS = 1200;

static const char *const schedulings[] = { "ms",    "bd1",      "bd2",        "plck",
                                           "crdr7", "bd1atari", "bd2ckatari", NULL };
static const char *const scheduling_labels[] = {
  N_ ("Fixed"),
  "BD1 (C64)",
  "BD2 (C64)",
  "Construction Kit (C64)",
  "Crazy Dream 7 (C64)",
  "BD1 (Atari)",
  "BD2, Construction Kit (Atari)",
};
static_assert (G_N_ELEMENTS (scheduling_labels) == G_N_ELEMENTS (schedulings) - 1);

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, CwClock, time_s, "time", "999", N_ ("Time"), N_ ("How long the player has."),
                .unit = N_ ("s"), .max = CW_MAX_SECONDS, .flags = CW_ATTRIBUTE_COMMON),
  CW_ATTRIBUTE (INT, CwClock, second_value, "second-value", "1", N_ ("Points a second"),
                N_ ("What each second that is left scores on winning."), .min = -CW_MILLION,
                .max = CW_MILLION, .flags = CW_ATTRIBUTE_COSMETIC),
  CW_ATTRIBUTE (CHOICE, CwClock, scheduling, "scheduling", "ms", N_ ("Pace"),
                N_ ("A fixed tick length (ms), or that of an old computer, which slows as the cave "
                    "gets busy."),
                .choices = schedulings, .choice_labels = scheduling_labels),
  CW_ATTRIBUTE (INT, CwClock, frame_ms, "frame-time", "150", N_ ("Tick length"),
                N_ ("How long a tick lasts at a fixed pace."), .unit = N_ ("ms"), .max = CW_MILLION,
                .flags = CW_ATTRIBUTE_COMMON),
  CW_ATTRIBUTE (INT, CwClock, delay, "delay", "0", N_ ("Cave delay"),
                N_ ("How much an old computer’s pace is slowed."), .max = 10000,
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, CwClock, pal, "pal", "false", N_ ("Long seconds"),
                N_ ("A second of the clock lasts 1.2 real seconds, as on PAL machines."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (INT, CwClock, max_time_s, "max-time", "999", N_ ("Most time"),
                N_ ("Time that a bonus takes past this wraps round."), .unit = N_ ("s"),
                .max = CW_MAX_SECONDS, .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static gint32
measure_second (const CwClock *clock)
{
  return clock && clock->pal ? PAL_SECOND_MS : 1000;
}

gint32
cw_clock_second_ms (const CwRules *rules)
{
  const CwClock *clock = cw_rules_find_params (rules, &cw_clock_class);

  return clock ? measure_second (clock) : 0;
}

gint32
cw_clock_seconds_left (const CwWorld *world)
{
  gint64 second_ms = cw_clock_second_ms (world->rules);

  return second_ms > 0 ? (gint32) ((world->time_left_ms + second_ms - 1) / second_ms) : 0;
}

gint32
cw_clock_ms (CwCompiler *compiler, gint32 seconds)
{
  return seconds * measure_second (cw_compiler_rule (compiler, &cw_clock_class));
}

/* What a tick cost on each old machine before anything in the cave was counted. */
static gint32
find_base_ms (CwCompiler *compiler, const CwClock *clock)
{
  const CwSession *session = cw_compiler_rule (compiler, &cw_session_class);
  const CwRegrowth *regrowth = cw_compiler_rule (compiler, &cw_regrowth_class);
  gboolean intermission = session && session->intermission;

  switch (clock->scheduling)
    {
    case CW_SCHEDULING_BD1:
      return (intermission ? 60 : 88) + 366 * clock->delay / 100;
    case CW_SCHEDULING_BD1_ATARI:
      return intermission ? 65 + 288 * clock->delay / 100 : 74 + 320 * clock->delay / 100;
    case CW_SCHEDULING_BD2:
      return 60;
    case CW_SCHEDULING_PLCK:
      return 65;
    case CW_SCHEDULING_BD2_ATARI:
      return 40;
    case CW_SCHEDULING_CRDR7:
      return regrowth && regrowth->enabled ? 190 : 130;
    default:
      return clock->frame_ms;
    }
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  CwClock *params = data;
  gboolean delay_is_in_base =
      params->scheduling == CW_SCHEDULING_BD1 || params->scheduling == CW_SCHEDULING_BD1_ATARI;

  params->base_ms = find_base_ms (compiler, params);
  params->least_ms =
      delay_is_in_base || params->scheduling == CW_SCHEDULING_MS ? 0 : 20 * params->delay;
  params->time_ms = cw_clock_ms (compiler, params->time_s);
  params->presence_delay_us = cw_compiler_reserve (compiler, NULL, CW_SLOT_TIMER, sizeof (gint32));
  params->unhatched = cw_compiler_counter (compiler, CW_COUNTER_UNHATCHED);
}

static gint32
sum_presence_delays (const CwWorld *world)
{
  g_autofree gboolean *counted = g_new0 (gboolean, world->rules->n_states);
  gint32 sum_us = 0;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    {
      const CwRow *row = cw_world_row (world, cell);

      if (row->settles_to == row->self && !counted[row->first])
        {
          counted[row->first] = TRUE;
          sum_us += row->info->body.presence_delay_us;
        }
    }
  return sum_us;
}

static void
review (CwWorld *world, const void *data)
{
  const CwClock *params = data;
  guint32 delay_us =
      (guint32) world->tick_delay_us + cw_world_counter (world, params->presence_delay_us);
  gint32 delay_ms = params->scheduling == CW_SCHEDULING_MS ? 0 : (gint32) (delay_us / 1000);

  world->tick_ms = MAX (params->base_ms + delay_ms, params->least_ms);
}

static void
start (CwWorld *world, const void *data)
{
  const CwClock *params = data;

  if (params->scheduling == CW_SCHEDULING_BD1 || params->scheduling == CW_SCHEDULING_BD2)
    *cw_grid_counter (world, params->presence_delay_us) = sum_presence_delays (world);
  world->time_left_ms = params->time_ms;
  world->tick_delay_us = world->grid_delay_us;
  review (world, params);
}

/* Running out of time beats reaching the exit in the same tick. */
static void
run_down (CwWorld *world, const void *data)
{
  const CwClock *params = data;
  gint32 passed_ms = cw_world_counter (world, params->unhatched) ? 0 : world->tick_ms;

  world->time_left_ms = MAX (world->time_left_ms, passed_ms) - passed_ms;
  if (world->time_left_ms == 0)
    world->outcome = CW_LOST;
}

static void
describe_phases (CwFacts *facts, const void *data)
{
  const CwClock *params = data;
  gboolean is_steady = cw_rules_runs_once_a_tick (cw_facts_start (facts)->rules, run_down)
                       && !cw_may_be_meddled_with (facts, params->unhatched);

  cw_facts_note_clock (
      facts,
      (CwClockFacts){ is_steady ? MAX (params->base_ms, params->least_ms) : 0, params->unhatched });
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (CwClock),
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_REVIEW] = review, [CW_PHASE_TIMERS] = run_down },
  .describe_phases = describe_phases,
};

const CwClass cw_clock_class = {
  .name = "clock",
  .label = N_ ("Clock"),
  .help = N_ ("The level is lost when its time runs out. The clock also sets the pace."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
