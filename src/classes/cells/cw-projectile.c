/* It flies straight on and explodes at the first obstacle. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-blasts.h"

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  CwCell ahead = cw_grid_beside (world, cell, cw_facing (row));

  if (cw_grid_is_free (world, ahead))
    cw_grid_move (world, cell, ahead, row->self);
  else
    cw_explode (world, cell);
}

static const CwBehaviour behaviour = {
  .hint = cw_hint_passing,
  .act = act,
};

const CwClass cw_projectile_class = {
  .name = "projectile",
  .label = N_ ("Projectile"),
  .help = N_ ("It flies straight on and explodes at the first obstacle."),
  .defaults = cw_marked_defaults,
  .states = cw_facing_names,
  .behaviour = &behaviour,
};
