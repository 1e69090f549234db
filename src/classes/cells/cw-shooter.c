/* A player who either moves a cell or fires in each tick, and dies beside anything hostile. */
#include "classes/cells/cw-projectile.h"
#include "classes/cw-class-support.h"
#include "classes/cw-touch.h"
#include "classes/rules/cw-blasts.h"

typedef struct
{
  gint32 missile;
  CwSlot ammo;
  CwSlot alive, unseen, doomed;
} Params;

static const CwClassDefault defaults[] = { { "player", "true" }, { "marked", "true" }, { NULL } };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, missile, "fires", "", N_ ("Fires"), N_ ("What it fires.")),
  CW_ATTRIBUTE (COUNTER, Params, ammo, "ammo", "ammo", N_ ("Ammunition"),
                N_ ("The counter that each shot lowers. If empty, it never runs out.")),
  { NULL },
};

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->alive = cw_compiler_counter (compiler, CW_COUNTER_ALIVE);
  params->unseen = cw_compiler_counter (compiler, CW_COUNTER_UNSEEN);
  params->doomed = cw_compiler_described_counter (compiler, CW_COUNTER_DOOMED);
}

static gboolean
is_threatened (const CwWorld *world, CwCell cell)
{
  return (cw_grid_traits_around (world, cell) & CW_TRAIT_HOSTILE) != 0;
}

static void
walk (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  CwCell target = cw_grid_step (world, cell, direction);
  CwVisit visit = { .from = cell, .direction = direction };
  CwTouch result = cw_touch (world, target, &visit);

  if (result == CW_TOUCH_BLOCKED || result == CW_TOUCH_USED)
    return;
  cw_grid_move (world, cell, target, row->self);
  /* Seekers whose turn is still to come see where it is now. */
  if (world->first_player == cell)
    world->first_player = target;
  if (world->outcome == CW_PLAYING && cw_world_row (world, target)->first == row->first
      && is_threatened (world, target))
    cw_explode (world, target);
}

static void
shoot (CwWorld *world, CwCell cell, const Params *params, CwDirection direction)
{
  if (params->ammo != CW_UNUSED_COUNTER && cw_world_counter (world, params->ammo) <= 0)
    return;
  cw_grid_add_to_counter (world, params->ammo, -1);
  cw_fire (world, cell, direction, params->missile);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirection direction = cw_straighten (cw_move_direction (world->move, 0));

  *cw_grid_counter (world, params->unseen) = 0;
  *cw_grid_counter (world, params->alive) = TRUE;
  if (cw_world_counter (world, params->doomed) || is_threatened (world, cell))
    cw_explode (world, cell);
  else if (direction == CW_NO_DIRECTION)
    return;
  else if ((world->move & CW_KEY_FIRE) && world->rules->game.fire)
    shoot (world, cell, params, direction);
  else
    walk (world, cell, row, direction);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  gboolean may_shoot =
      cw_facts_start (facts)->rules->game.fire
      && (params->ammo == CW_UNUSED_COUNTER || cw_may_count_to (facts, params->ammo, 1));

  /* It may be sent elsewhere. */
  cw_may_make (facts, cell, CW_STATE_EMPTY);
  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    {
      CwCell target = cw_facts_beside (facts, cell, direction);

      cw_may_try (facts, cell, row, direction);
      if (cw_may_be_cued (facts, target,
                          CW_CUE_ADMITS | CW_CUE_BOMB | CW_CUE_LAUNCHER | CW_CUE_POT))
        cw_may_step (facts, target, row->self);
      if (may_shoot)
        cw_may_fire (facts, cell, direction, params->missile);
    }
  if (may_shoot)
    cw_may_lower (facts, params->ammo);
  if (cw_may_be_set (facts, params->doomed) || cw_may_have_around (facts, cell, CW_TRAIT_HOSTILE))
    cw_may_explode (facts, cell, row);
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  hint->key = ((const Params *) row->params)->ammo;
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .act = act,
  .describe = describe,
};

const CwClass cw_shooter_class = {
  .name = "shooter",
  .label = N_ ("Shooter"),
  .help = N_ ("A player who either moves a cell or fires in each tick."),
  .attributes = attributes,
  .defaults = defaults,
  .behaviour = &behaviour,
};
