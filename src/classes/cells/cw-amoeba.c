/* All its cells are one colony, which grows at random and changes when it is enclosed or too big.
 */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-blasts.h"
#include "classes/rules/cw-clock.h"

typedef enum
{
  ASLEEP,
  AWAKE,
  TOO_BIG,
  ENCLOSED,
} Status;

typedef struct
{
  gint32 status;
  gboolean fast;
  gint32 n_cells; /* this and has_opening are found during a scan, and 0 between ticks */
  gboolean has_opening;
} Colony;

typedef struct
{
  gint32 threshold;
  gint32 slow_time_s;
  gint32 slow_chance, fast_chance;
  gint32 too_big_becomes, enclosed_becomes;
  gint32 timer_starts_at_once, waits_for_hatching;
  gint32 explodes, rival;
  gint32 breakable;
  gint32 slow_time_ms;
  CwSlot colony, slow_time_left_ms;
  CwSlot unhatched, smothering, scan_broken;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, threshold, "threshold", "200", N_ ("Too big at"),
                N_ ("The size at which the colony is too big."), .unit = N_ ("cells"),
                .max = G_MAXINT32),
  CW_ATTRIBUTE (INT, Params, slow_time_s, "slow-time", "999", N_ ("Slow time"),
                N_ ("How long it grows slowly."), .unit = N_ ("s"), .max = CW_MAX_SECONDS),
  CW_ATTRIBUTE (CHANCE, Params, slow_chance, "slow-chance", "0.03125", N_ ("Slow growth"),
                N_ ("The chance that a cell tries to grow in a tick, at first.")),
  CW_ATTRIBUTE (CHANCE, Params, fast_chance, "fast-chance", "0.25", N_ ("Fast growth"),
                N_ ("That chance once the slow time is over.")),
  CW_ATTRIBUTE (ACTOR, Params, too_big_becomes, "too-big-becomes", "", N_ ("When too big"),
                N_ ("What every cell then becomes.")),
  CW_ATTRIBUTE (ACTOR, Params, enclosed_becomes, "enclosed-becomes", "", N_ ("When enclosed"),
                N_ ("What every cell becomes when none has food beside it.")),
  CW_ATTRIBUTE (BOOL, Params, explodes, "explodes", "false", N_ ("Explodes on its rival"),
                N_ ("A cell explodes beside the rival.")),
  CW_ATTRIBUTE (ACTOR, Params, rival, "rival", "", N_ ("Rival"), N_ ("What it explodes beside."),
                .shown_with = "explodes"),
  CW_ATTRIBUTE (BOOL, Params, timer_starts_at_once, "timer-starts-at-once", "true",
                N_ ("Slow time starts at once"),
                N_ ("Otherwise it runs only while the colony is awake."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, waits_for_hatching, "waits-for-hatching", "false",
                N_ ("Slow time waits for hatching"),
                N_ ("Unless it starts at once, it does not run before the level hatches."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, breakable, "breakable", "false", N_ ("Upset by magic walls"),
                N_ ("A magic wall that breaks the scan makes its enclosed cells change at once."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->slow_time_ms = cw_clock_ms (compiler, params->slow_time_s);
  params->colony = cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION, sizeof (Colony));
  params->slow_time_left_ms = cw_compiler_reserve (compiler, NULL, CW_SLOT_TIMER, sizeof (gint32));
  params->unhatched = cw_compiler_counter (compiler, CW_COUNTER_UNHATCHED);
  params->smothering = cw_compiler_counter (compiler, CW_COUNTER_SMOTHERING);
  params->scan_broken =
      cw_compiler_counter (compiler, params->breakable ? CW_COUNTER_SCAN_BROKEN : "");
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  *cw_grid_counter (world, params->slow_time_left_ms) = params->slow_time_ms;
}

static gboolean
touches (const CwWorld *world, CwCell cell, gint32 state)
{
  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    if (world->cells[cw_grid_beside (world, cell, direction)] == state)
      return TRUE;
  return FALSE;
}

static void
grow (CwWorld *world, CwCell cell, const CwRow *row)
{
  CwCell target = cw_grid_beside (world, cell, cw_grid_random_direction (world));

  if (cw_grid_has (world, target, CW_TRAIT_AMOEBA_FOOD))
    cw_grid_write (world, target, row->self);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  Colony *colony = cw_world_slot (world, params->colony);

  if (!colony->has_opening && colony->status == AWAKE
      && cw_world_counter (world, params->scan_broken))
    {
      cw_grid_write (world, cell, cw_state_or (params->enclosed_becomes, CW_STATE_EMPTY));
      return;
    }
  colony->n_cells++;
  if (params->explodes && touches (world, cell, params->rival))
    cw_explode (world, cell);
  else if (colony->status >= TOO_BIG)
    cw_grid_write (
        world, cell,
        cw_state_or (colony->status == TOO_BIG ? params->too_big_becomes : params->enclosed_becomes,
                     CW_STATE_EMPTY));
  else
    {
      if (!colony->has_opening && (cw_grid_traits_around (world, cell) & CW_TRAIT_AMOEBA_FOOD))
        {
          colony->has_opening = TRUE;
          colony->status = AWAKE;
        }
      if (colony->status == AWAKE
          && cw_grid_random_chance (world)
                 < (colony->fast ? params->fast_chance : params->slow_chance))
        grow (world, cell, row);
    }
}

static void
review (CwWorld *world, const void *data)
{
  const Params *params = data;
  Colony *colony = cw_world_slot (world, params->colony);

  if (cw_world_counter (world, params->smothering)
      || (colony->status == AWAKE && !colony->has_opening))
    colony->status = ENCLOSED;
  else if (colony->status == AWAKE && colony->n_cells >= params->threshold)
    colony->status = TOO_BIG;
  colony->n_cells = 0;
  colony->has_opening = FALSE;
  *cw_grid_counter (world, params->scan_broken) = FALSE;
}

static void
run_timer (CwWorld *world, const void *data)
{
  const Params *params = data;
  Colony *colony = cw_world_slot (world, params->colony);
  gint32 *left_ms = cw_grid_counter (world, params->slow_time_left_ms);
  gboolean waiting = params->waits_for_hatching && cw_world_counter (world, params->unhatched);

  if (params->timer_starts_at_once || (colony->status == AWAKE && !waiting))
    {
      cw_count_down (left_ms, world->tick_ms);
      colony->fast = *left_ms == 0;
    }
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  const Params *params = row->params;

  hint->fed_by = CW_TRAIT_AMOEBA_FOOD;
  /* A colony usually grows a good deal before it is enclosed. */
  cw_hint_yield (hint, params->enclosed_becomes, 4, CW_EFFORT_SOME);
  cw_hint_yield (hint, params->too_big_becomes, 4, CW_EFFORT_SOME);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_become (facts, cw_state_or (params->too_big_becomes, CW_STATE_EMPTY));
  cw_may_become (facts, cw_state_or (params->enclosed_becomes, CW_STATE_EMPTY));
  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    {
      CwCell target = cw_facts_beside (facts, cell, direction);

      if (cw_may_have (facts, target, CW_TRAIT_AMOEBA_FOOD))
        cw_may_make (facts, target, row->self);
      if (params->explodes && cw_may_hold (facts, target, params->rival))
        cw_may_explode (facts, cell, row);
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_REVIEW] = review, [CW_PHASE_TIMERS] = run_timer },
  .act = act,
  .describe = describe,
};

const CwClass cw_amoeba_class = {
  .name = "amoeba",
  .label = N_ ("Amoeba"),
  .help = N_ ("All its cells are one colony, which grows at random and changes when it is enclosed "
              "or too big."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .behaviour = &behaviour,
};
