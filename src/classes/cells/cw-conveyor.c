/* It carries what lies on it one way, and what floats under it the other. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 rightward;
  CwSlot power, reversed_by;
} Params;

static const char *const directions[] = { N_ ("left"), N_ ("right"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHOICE, Params, rightward, "direction", "left", N_ ("Direction"),
                N_ ("Which way its top runs."), .choices = directions),
  CW_ATTRIBUTE (COUNTER, Params, power, "power", "", N_ ("Powered by"),
                N_ ("It works only while this counter is not 0. If empty, always."),
                .flags = CW_ATTRIBUTE_WAKES),
  CW_ATTRIBUTE (COUNTER, Params, reversed_by, "reversed-by", "", N_ ("Reversed by"),
                N_ ("While this counter is not 0, it runs the other way."),
                .flags = CW_ATTRIBUTE_WAKES),
  { NULL },
};

static gboolean
carry (CwWorld *world, CwCell belt, CwDirection side, CwDirection direction)
{
  CwCell from = cw_grid_beside (world, belt, side);
  CwCell to = cw_grid_beside (world, from, direction);
  CwTraits load = side == world->gravity ? CW_TRAIT_BELT_LIGHT : CW_TRAIT_BELT_HEAVY;

  if (!cw_grid_has (world, from, load) || !cw_grid_is_free (world, to))
    return FALSE;
  cw_grid_move (world, from, to, world->cells[from]);
  return TRUE;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  gboolean rightward = params->rightward == !cw_world_counter (world, params->reversed_by);
  gboolean carried = FALSE;

  if (cw_has_power (world, params->power) && !world->gravity_suspended
      && (world->gravity == CW_DOWN || world->gravity == CW_UP))
    {
      carried = carry (world, cell, CW_UP, rightward ? CW_RIGHT : CW_LEFT);
      carried |= carry (world, cell, CW_DOWN, rightward ? CW_LEFT : CW_RIGHT);
    }
  if (!carried)
    cw_grid_rest (world, cell);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .act = act,
  .wakes_on = CW_TRAIT_FREE | CW_TRAIT_BELT_HEAVY | CW_TRAIT_BELT_LIGHT,
};

const CwClass cw_conveyor_class = {
  .name = "conveyor",
  .label = N_ ("Conveyor"),
  .help = N_ ("It carries what lies on it one way, and what floats under it the other."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
