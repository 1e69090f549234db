/* It wanders at random and explodes on contact. */
#include "classes/cw-class-support.h"
#include "classes/rules/cw-blasts.h"

constexpr int TRIES = 4;

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  if (cw_grid_traits_around (world, cell) & CW_TRAIT_FLY_TRIGGER)
    {
      cw_explode (world, cell);
      return;
    }
  for (int attempt = 0; attempt < TRIES; attempt++)
    {
      CwCell target = cw_grid_beside (world, cell, cw_grid_random_direction (world));

      if (cw_grid_is_free (world, target))
        {
          cw_grid_move (world, cell, target, row->self);
          return;
        }
    }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  cw_may_wander (facts, cell, row->self);
  if (cw_may_have_around (facts, cell, CW_TRAIT_FLY_TRIGGER))
    cw_may_explode (facts, cell, row);
}

static const CwBehaviour behaviour = {
  .hint = cw_hint_menace,
  .act = act,
  .describe = describe,
};

const CwClass cw_drifter_class = {
  .name = "drifter",
  .label = N_ ("Drifter"),
  .help = N_ ("It wanders at random and explodes on contact."),
  .defaults = cw_marked_defaults,
  .behaviour = &behaviour,
};
