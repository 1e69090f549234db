/* The level is lost when no player is left. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 grace_ticks;
  gint32 first_is_active;
  gint32 suicide_leaves;
  CwSlot alive, unseen, hurt, doomed, player_cell;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, grace_ticks, "grace", "15", N_ ("Grace"),
                N_ ("How long the level goes on with no player in it."), .unit = N_ ("ticks"),
                .max = 1000),
  CW_ATTRIBUTE (BOOL, Params, first_is_active, "first-is-active", "true",
                N_ ("First player is active"),
                N_ ("Of several players, the first in reading order is followed and chased; "
                    "otherwise the last."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, suicide_leaves, "suicide-leaves", "", N_ ("Giving up leaves"),
                N_ ("What the active player turns into on giving up."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->alive = cw_compiler_counter (compiler, CW_COUNTER_ALIVE);
  params->unseen = cw_compiler_counter (compiler, CW_COUNTER_UNSEEN);
  params->hurt = cw_compiler_described_counter (compiler, CW_COUNTER_HURT);
  params->doomed = cw_compiler_described_counter (compiler, CW_COUNTER_DOOMED);
  params->player_cell = cw_compiler_counter (compiler, CW_COUNTER_PLAYER_CELL);
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;
  CwCell active = CW_NO_CELL;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    if (cw_world_row (world, cell)->info->klass == &cw_start_class
        && (!active || !params->first_is_active))
      active = cell;
  *cw_grid_counter (world, params->player_cell) =
      active ? active : cw_rules_cell (world->rules, 0, 0);
  /* With no grace, a player can be lost before ever having a turn. */
  if (params->grace_ticks == 0)
    *cw_grid_counter (world, params->alive) = world->first_player != CW_NO_CELL;
}

/* A designer's actor may write any counter, this one included. */
static gboolean
holds_player (const CwWorld *world, CwCell cell)
{
  return cell > CW_NO_CELL && cell < world->rules->n_cells
         && cw_grid_has (world, cell, CW_TRAIT_PLAYER);
}

static void
begin (CwWorld *world, const void *data)
{
  const Params *params = data;
  gint32 *unseen = cw_grid_counter (world, params->unseen);

  *unseen += *unseen <= params->grace_ticks;
  if (G_UNLIKELY (world->move & CW_KEY_SUICIDE) && cw_world_counter (world, params->alive))
    {
      CwCell active = cw_world_counter (world, params->player_cell);

      if (holds_player (world, active))
        cw_grid_write (world, active, cw_state_or (params->suicide_leaves, CW_STATE_EMPTY));
    }
}

static void
review (CwWorld *world, const void *data)
{
  const Params *params = data;
  gboolean alive = cw_world_counter (world, params->alive);
  gint32 doomed = cw_world_counter (world, params->doomed);
  gboolean gone = params->grace_ticks
                      ? cw_world_counter (world, params->unseen) > params->grace_ticks
                      : world->first_player == CW_NO_CELL;

  if (alive && world->first_player)
    *cw_grid_counter (world, params->player_cell) =
        params->first_is_active ? world->first_player : world->last_player;
  if (world->outcome == CW_PLAYING && (doomed || (alive && gone)))
    world->outcome = CW_LOST;
  cw_grid_set_counter (world, params->doomed, doomed | cw_world_counter (world, params->hurt));
}

static void
describe_phases (CwFacts *facts, const void *data)
{
  const Params *params = data;

  if (cw_may_be_set (facts, params->hurt))
    cw_may_change (facts, params->doomed);
  cw_may_convert_all (facts, CW_TRAIT_PLAYER, cw_state_or (params->suicide_leaves, CW_STATE_EMPTY));
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_BEGIN] = begin, [CW_PHASE_REVIEW] = review },
  .describe_phases = describe_phases,
};

const CwClass cw_life_class = {
  .name = "life",
  .label = N_ ("Life"),
  .help = N_ ("The level is lost when no player is left."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
