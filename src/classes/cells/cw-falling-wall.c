/* It hangs until it sees a lure below, then drops, and explodes on a player. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-blasts.h"

enum
{
  HANGING,
  FALLING,
};

static const char *const states[] = { "", N_ ("falling"), NULL };

/* It looks down the screen, whichever way it would fall. */
static gboolean
sees_lure (const CwWorld *world, CwCell cell)
{
  for (int distance = 1; distance < world->rules->height; distance++)
    {
      cell = cw_grid_step (world, cell, CW_DOWN);
      if (!cw_grid_is_free (world, cell))
        return cw_grid_has (world, cell, CW_TRAIT_LURE);
    }
  return FALSE;
}

static void
act_hanging (CwWorld *world, CwCell cell, const CwRow *row)
{
  CwCell ahead = cw_grid_beside (world, cell, world->secondary_gravity);

  if (!cw_grid_is_free (world, ahead))
    cw_grid_rest (world, cell);
  else if (sees_lure (world, cell))
    cw_grid_move (world, cell, ahead, row->first + FALLING);
}

static void
act_falling (CwWorld *world, CwCell cell, const CwRow *row)
{
  CwCell ahead = cw_grid_beside (world, cell, world->secondary_gravity);

  /* With no gravity, it is itself what lies ahead. */
  if (ahead != cell && cw_grid_has (world, ahead, CW_TRAIT_PLAYER))
    cw_explode (world, cell);
  else if (cw_grid_is_free (world, ahead))
    cw_grid_move (world, cell, ahead, row->self);
  else
    {
      cw_grid_write (world, cell, row->first + HANGING);
      cw_grid_emit (world, CW_EVENT_LANDED, cell, CW_NO_CELL, row->self);
    }
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  if (row->index == FALLING)
    row->act = act_falling;
  else
    info->body.marked = FALSE;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CW_FOR_EACH_DIRECTION (down, cw_facts_secondary_gravities (facts))
    {
      cw_may_move_if_free (facts, cell, down, row->first + FALLING);
      if (row->index == FALLING
          && cw_may_have (facts, cw_facts_beside (facts, cell, down), CW_TRAIT_PLAYER))
        cw_may_explode (facts, cell, row);
    }
  cw_may_become (facts, row->first + HANGING);
}

static const CwBehaviour behaviour = {
  .compile = compile,
  .act = act_hanging,
  .wakes_on = CW_TRAIT_FREE,
  .describe = describe,
};

const CwClass cw_falling_wall_class = {
  .name = "falling-wall",
  .label = N_ ("Falling wall"),
  .help = N_ ("It hangs until it sees a lure below, then drops, and explodes on a player."),
  .defaults = cw_marked_defaults,
  .states = states,
  .behaviour = &behaviour,
};
