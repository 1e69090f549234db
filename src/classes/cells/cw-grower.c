/* It puts its offspring into the free cells beside it. */
#include "classes/cw-class-support.h"

enum
{
  ALL,
  HORIZONTAL,
  VERTICAL,
  RISING,
};

typedef struct
{
  gint32 directions;
  gint32 spares_below;
  gint32 offspring, becomes;
  CwSlot swapped_by;
} Params;

static const char *const direction_sets[] = { N_ ("all"), N_ ("horizontal"), N_ ("vertical"),
                                              N_ ("rising"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (CHOICE, Params, directions, "directions", "all", N_ ("Grows"),
                N_ ("To all four sides at once, along one axis a cell at a time, or against "
                    "secondary gravity."),
                .choices = direction_sets),
  CW_ATTRIBUTE (BOOL, Params, spares_below, "spares-below", "false", N_ ("Never downward"),
                N_ ("It does not grow down the screen.")),
  CW_ATTRIBUTE (ACTOR, Params, offspring, "offspring", "", N_ ("Offspring"),
                N_ ("What it makes. If empty, more of itself.")),
  CW_ATTRIBUTE (ACTOR, Params, becomes, "becomes", "", N_ ("Then becomes"),
                N_ ("What it turns into once it has grown. If empty, it stays.")),
  CW_ATTRIBUTE (COUNTER, Params, swapped_by, "swapped-by", "", N_ ("Axis swapped by"),
                N_ ("While this counter is not 0, horizontal and vertical change places."),
                .flags = CW_ATTRIBUTE_WAKES),
  { NULL },
};

static gboolean
grow (CwWorld *world, CwCell cell, const CwRow *row, CwDirection direction)
{
  const Params *params = row->params;
  CwCell target = cw_grid_beside (world, cell, direction);

  if (!cw_grid_is_free (world, target) || (direction == CW_DOWN && params->spares_below))
    return FALSE;
  cw_grid_write (world, target, cw_state_or (params->offspring, row->self));
  cw_grid_emit (world, CW_EVENT_TRANSMUTED, target, cell, row->self);
  return TRUE;
}

static gboolean
grow_as_set (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  gboolean grew = FALSE;

  if (params->directions == RISING)
    return world->secondary_gravity != CW_NO_DIRECTION
           && grow (world, cell, row, cw_direction_turn (world->secondary_gravity, CW_ABOUT_TURN));
  if (params->directions == ALL)
    {
      for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
        grew |= grow (world, cell, row, direction);
      return grew;
    }

  gboolean horizontal =
      (params->directions == HORIZONTAL) == !cw_world_counter (world, params->swapped_by);
  return grow (world, cell, row, horizontal ? CW_LEFT : CW_UP)
         || grow (world, cell, row, horizontal ? CW_RIGHT : CW_DOWN);
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (!grow_as_set (world, cell, row))
    cw_grid_rest (world, cell);
  else if (params->becomes != CW_NO_STATE)
    cw_grid_write (world, cell, (CwState) params->becomes);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  CwDirections ways = CW_ORTHOGONALS;

  if (params->directions == RISING)
    ways = cw_directions_turn (cw_facts_secondary_gravities (facts), CW_ABOUT_TURN);
  else if (params->directions != ALL && !cw_may_be_set (facts, params->swapped_by))
    ways = cw_directions_across (1U << (params->directions == HORIZONTAL ? CW_UP : CW_LEFT));
  CW_FOR_EACH_DIRECTION (way, ways & ~(params->spares_below ? 1U << CW_DOWN : 0))
    {
      CwCell target = cw_facts_beside (facts, cell, way);

      if (!cw_may_have (facts, target, CW_TRAIT_FREE))
        continue;
      cw_may_make (facts, target, cw_state_or (params->offspring, row->self));
      cw_may_become (facts, cw_state_or (params->becomes, row->self));
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .act = act,
  .wakes_on = CW_TRAIT_FREE,
  .describe = describe,
};

const CwClass cw_grower_class = {
  .name = "grower",
  .label = N_ ("Grower"),
  .help = N_ ("It puts its offspring into the free cells beside it."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .behaviour = &behaviour,
};
