/* It follows the trail of the player, some ticks behind. */
#include "classes/cw-class-support.h"

constexpr int MAX_LAG_TICKS = 64;
#define COIN_BIT (1U << 15)

typedef struct
{
  gint32 lag_ticks;
  CwSlot trail; /* the player's last cells, the oldest first */
  CwSlot player_cell;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, lag_ticks, "lag", "16", N_ ("Lag"),
                N_ ("It heads for where the player was this long ago."), .unit = N_ ("ticks"),
                .min = 1, .max = MAX_LAG_TICKS, .flags = CW_ATTRIBUTE_FIXED),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->trail =
      cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION, params->lag_ticks * sizeof (CwCell));
  params->player_cell = cw_compiler_counter (compiler, CW_COUNTER_PLAYER_CELL);
}

static void
extend_trail (CwWorld *world, const void *data)
{
  const Params *params = data;
  CwCell *trail = cw_world_slot (world, params->trail);
  CwCell active = cw_world_counter (world, params->player_cell);

  memmove (trail, trail + 1, (params->lag_ticks - 1) * sizeof (CwCell));
  trail[params->lag_ticks - 1] = active ? active : world->first_player;
}

static void
start (CwWorld *world, const void *data)
{
  const Params *params = data;

  for (gint32 i = 0; i < params->lag_ticks; i++)
    extend_trail (world, params);
}

static gboolean
try_step (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  CwCell target = cw_grid_beside (world, cell, direction);

  if (!cw_grid_is_free (world, target))
    return FALSE;
  cw_grid_move (world, cell, target, row->self);
  return TRUE;
}

/* Steps to @side if that opens the way @ahead. */
static gboolean
try_sidestep (CwWorld *world, CwCell cell, const CwRow *row, CwDirection ahead, CwDirection side)
{
  return cw_grid_is_free (world, cw_grid_beside (world, cw_grid_beside (world, cell, side), ahead))
         && try_step (world, cell, row, side);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  const CwRules *rules = world->rules;
  CwCell target = cw_world_counter (world, params->trail);
  int dx = cw_rules_x (rules, target) - cw_rules_x (rules, cell);
  int dy = cw_rules_y (rules, target) - cw_rules_y (rules, cell);
  CwDirection across = dx < 0 ? CW_LEFT : CW_RIGHT;
  CwDirection along = dy < 0 ? CW_UP : CW_DOWN;
  gboolean prefers_across = (cw_grid_random (world) & COIN_BIT) != 0;

  if (dx && dy)
    {
      if (!try_step (world, cell, row, prefers_across ? across : along))
        try_step (world, cell, row, prefers_across ? along : across);
    }
  else if (dx || dy)
    {
      CwDirection ahead = dx ? across : along;

      if (!try_step (world, cell, row, ahead)
          && !try_sidestep (world, cell, row, ahead, dx ? CW_UP : CW_LEFT))
        try_sidestep (world, cell, row, ahead, dx ? CW_DOWN : CW_RIGHT);
    }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  cw_may_wander (facts, cell, row->self);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_REVIEW] = extend_trail },
  .act = act,
  .describe = describe,
};

const CwClass cw_chaser_class = {
  .name = "chaser",
  .label = N_ ("Chaser"),
  .help = N_ ("It follows the trail of the player, some ticks behind."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .behaviour = &behaviour,
};
