/* For a time after the first thing falls into it, it changes what passes through. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-clock.h"

enum
{
  DORMANT,
  ACTIVE,
  EXPIRED,
};

typedef struct
{
  gint32 time_s;
  gint32 zero_is_endless, waits_for_hatching;
  gint32 smothers, breaks_scan;
  gint32 time_ms;
  CwSlot status, time_left_ms;
  CwSlot unhatched, smothering, scan_broken;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, time_s, "time", "999", N_ ("Active for"),
                N_ ("How long it works. After that it only swallows."), .unit = N_ ("s"),
                .max = CW_MAX_SECONDS),
  CW_ATTRIBUTE (BOOL, Params, smothers, "smothers", "true", N_ ("Smothers amoebas"),
                N_ ("While it is active, every amoeba counts as enclosed.")),
  CW_ATTRIBUTE (BOOL, Params, zero_is_endless, "zero-is-endless", "true", N_ ("0 is endless"),
                N_ ("With a time of 0 it never expires."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, waits_for_hatching, "waits-for-hatching", "false",
                N_ ("Waits for hatching"), N_ ("Its time does not run before the level hatches."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (BOOL, Params, breaks_scan, "breaks-scan", "false", N_ ("Breaks the scan"),
                N_ ("Something falling in upsets amoebas for the rest of the tick, as in the first "
                    "Boulder Dash."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->time_ms = cw_clock_ms (compiler, params->time_s);
  params->status = cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION, sizeof (gint32));
  params->time_left_ms = cw_compiler_reserve (compiler, NULL, CW_SLOT_TIMER, sizeof (gint32));
  params->unhatched =
      cw_compiler_counter (compiler, params->waits_for_hatching ? CW_COUNTER_UNHATCHED : "");
  params->smothering =
      cw_compiler_counter (compiler, params->smothers ? CW_COUNTER_SMOTHERING : "");
  params->scan_broken =
      cw_compiler_counter (compiler, params->breaks_scan ? CW_COUNTER_SCAN_BROKEN : "");
  if (params->time_s == 0 && params->zero_is_endless)
    cw_compiler_skip_phases (compiler);
}

static gboolean
land (CwWorld *world, CwCell cell, const CwRow *row, const CwImpact *impact)
{
  const Params *params = row->params;
  gint32 *status = cw_grid_counter (world, params->status);
  CwCell beyond = cw_grid_beside (world, cell, impact->direction);

  if (impact->transmuted_into == CW_NO_STATE)
    return FALSE;
  if (*status == DORMANT)
    {
      *status = ACTIVE;
      *cw_grid_counter (world, params->time_left_ms) = params->time_ms;
      cw_grid_set_counter (world, params->smothering, TRUE);
    }
  if (*status == ACTIVE && cw_grid_is_free (world, beyond))
    {
      cw_grid_write (world, beyond, (CwState) impact->transmuted_into);
      cw_grid_emit (world, CW_EVENT_TRANSMUTED, beyond, impact->from, row->self);
    }
  cw_grid_write (world, impact->from, CW_STATE_EMPTY);
  cw_grid_set_counter (world, params->scan_broken, TRUE);
  return TRUE;
}

static void
run_timer (CwWorld *world, const void *data)
{
  const Params *params = data;
  gint32 *status = cw_grid_counter (world, params->status);
  gint32 *left_ms = cw_grid_counter (world, params->time_left_ms);

  if (*status != ACTIVE || cw_world_counter (world, params->unhatched))
    return;
  cw_count_down (left_ms, world->tick_ms);
  if (*left_ms == 0)
    {
      *status = EXPIRED;
      cw_grid_set_counter (world, params->smothering, FALSE);
    }
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  const Params *params = row->params;

  hint->role = CW_ROLE_CONVERTER;
  hint->key = params->status;
  hint->spent_at = EXPIRED;
  hint->time_left_ms = params->time_left_ms;
  hint->duration_ms = params->time_ms;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  cw_may_cue (facts, cell, CW_CUE_SWALLOWS | (cw_may_be_used (facts) ? CW_CUE_TRANSMUTES : 0));
}

static const char *const looks[] = { N_ ("active"), N_ ("spent"), NULL };

static const char *
look (const CwWorld *world, const CwRow *row)
{
  const Params *params = row->params;
  gint32 status = cw_world_counter (world, params->status);

  return status == DORMANT ? NULL : looks[status - ACTIVE];
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .phases = { [CW_PHASE_TIMERS] = run_timer },
  .hooks.land = land,
  .look = look,
  .describe = describe,
};

const CwClass cw_magic_wall_class = {
  .name = "magic-wall",
  .label = N_ ("Magic wall"),
  .help = N_ ("For a time after the first thing falls into it, it changes what passes through."),
  .attributes = attributes,
  .looks = looks,
  .behaviour = &behaviour,
};
