/* It does only what its reactions say, and faces the way that it last went. */
#include "classes/cw-class-support.h"

typedef struct
{
  CwSlot alive, unseen;
} Params;

static const char *const states[] = { N_ ("still"), N_ ("up"),   N_ ("right"),
                                      N_ ("down"),  N_ ("left"), NULL };

static void
show_life (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  *cw_grid_counter (world, params->unseen) = 0;
  *cw_grid_counter (world, params->alive) = TRUE;
}

/* Reactions come before turns, so a player can be lost before ever having one. */
static void
start (CwWorld *world, const void *unused)
{
  const CwRow *row = cw_world_row (world, world->first_player);

  if (row->act == show_life)
    show_life (world, world->first_player, row);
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
  .start = start,
  .describe = cw_describe_nothing,
};

const CwClass cw_puppet_class = {
  .name = "puppet",
  .label = N_ ("Puppet"),
  .help = N_ ("It does only what its reactions say, and faces the way that it last went."),
  .states = states,
  .behaviour = &behaviour,
};
