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

static void
describe_side (CwFacts *facts, CwCell from, CwDirection direction)
{
  CwCell to = cw_facts_beside (facts, from, direction);

  if (!cw_may_have (facts, to, CW_TRAIT_FREE))
    return;
  for (const CwRow *load = NULL; (load = cw_facts_next_row (facts, from, load));)
    if (load->traits & (CW_TRAIT_BELT_HEAVY | CW_TRAIT_BELT_LIGHT))
      cw_may_carry (facts, from, load, to, load->self);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirections ways = cw_may_be_set (facts, params->reversed_by) ? 1U << CW_LEFT | 1U << CW_RIGHT
                      : params->rightward                        ? 1U << CW_RIGHT
                                                                 : 1U << CW_LEFT;

  if (!cw_may_have_power (facts, params->power))
    return;
  CW_FOR_EACH_DIRECTION (way, ways)
    {
      describe_side (facts, cw_facts_beside (facts, cell, CW_UP), way);
      describe_side (facts, cw_facts_beside (facts, cell, CW_DOWN),
                     cw_direction_turn (way, CW_ABOUT_TURN));
    }
}

static const char *const looks[] = { N_ ("stopped"), N_ ("reversed"), N_ ("stopped-reversed"),
                                     NULL };

static const char *
look (const CwWorld *world, const CwRow *row)
{
  const Params *params = row->params;
  gboolean reversed = cw_world_counter (world, params->reversed_by) != 0;

  if (cw_has_power (world, params->power))
    return reversed ? looks[1] : NULL;
  return looks[reversed ? 2 : 0];
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .act = act,
  .wakes_on = CW_TRAIT_FREE | CW_TRAIT_BELT_HEAVY | CW_TRAIT_BELT_LIGHT,
  .look = look,
  .describe = describe,
};

const CwClass cw_conveyor_class = {
  .name = "conveyor",
  .label = N_ ("Conveyor"),
  .help = N_ ("It carries what lies on it one way, and what floats under it the other."),
  .attributes = attributes,
  .looks = looks,
  .behaviour = &behaviour,
};
