/* It does only what its reactions say, and faces the way that it last went. */
#include "classes/cw-class-support.h"

typedef struct
{
  CwSlot alive, unseen;
} Params;

static const char *const states[] = { "still", "up", "right", "down", "left", NULL };

static void
show_life (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  *cw_grid_counter (world, params->unseen) = 0;
  *cw_grid_counter (world, params->alive) = TRUE;
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  if (!(row->traits & CW_TRAIT_PLAYER))
    return;
  params->alive = cw_compiler_counter (compiler, CW_COUNTER_ALIVE);
  params->unseen = cw_compiler_counter (compiler, CW_COUNTER_UNSEEN);
  row->act = show_life;
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .describe = cw_describe_nothing,
};

const CwClass cw_puppet_class = {
  .name = "puppet",
  .label = N_ ("Puppet"),
  .help = N_ ("It does only what its reactions say, and faces the way that it last went."),
  .states = states,
  .behaviour = &behaviour,
};
