#include "classes/rules/cw-regrowth.h"

#include "classes/cw-class-support.h"

typedef struct
{
  guint32 n_running;
  guint16 ticks_left[]; /* for each cell */
} Timers;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, CwRegrowth, enabled, "enabled", "false", N_ ("Walls come back"),
                N_ ("A hammered wall returns, over whatever is there.")),
  CW_ATTRIBUTE (INT, CwRegrowth, ticks, "ticks", "100", N_ ("After"),
                N_ ("How long it stays away."), .unit = N_ ("ticks"), .max = G_MAXUINT16,
                .shown_with = "enabled"),
  CW_ATTRIBUTE (ACTOR, CwRegrowth, into, "into", "", N_ ("As"), N_ ("What comes back."),
                .shown_with = "enabled"),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  CwRegrowth *params = data;
  gsize size = sizeof (Timers) + cw_compiler_rules (compiler)->n_cells * sizeof (guint16);

  if (params->enabled)
    params->timers = cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION, size);
  else
    cw_compiler_skip_phases (compiler);
}

void
cw_regrowth_begin (CwWorld *world, const CwRegrowth *regrowth, CwCell cell)
{
  if (!regrowth || !regrowth->enabled || !regrowth->ticks)
    return;

  Timers *timers = cw_world_slot (world, regrowth->timers);
  timers->n_running += !timers->ticks_left[cell];
  timers->ticks_left[cell] = (guint16) regrowth->ticks;
}

static void
begin (CwWorld *world, const void *data)
{
  const CwRegrowth *params = data;
  Timers *timers = cw_world_slot (world, params->timers);

  for (CwCell cell = 0; timers->n_running && cell < world->rules->n_cells; cell++)
    {
      if (!timers->ticks_left[cell])
        continue;
      if (--timers->ticks_left[cell] == 0)
        {
          timers->n_running--;
          cw_grid_write (world, cell, cw_state_or (params->into, CW_STATE_EMPTY));
        }
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (CwRegrowth),
  .compile = compile,
  .phases = { [CW_PHASE_BEGIN] = begin },
  .describe_phases = cw_describe_no_phases,
};

const CwClass cw_regrowth_class = {
  .name = "regrowth",
  .label = N_ ("Regrowth"),
  .help = N_ ("Walls come back some time after a hammer broke them."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
