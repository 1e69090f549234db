/* It sends the player to the next of its group that has a free side. */
#include "classes/cw-class-support.h"

constexpr int MAX_NUMBER = 9999;

typedef struct
{
  gint32 group, number;
  gint32 traveller, departure, arrival;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, group, "group", "1", N_ ("Group"),
                N_ ("Portals of one group lead to one another. One in group 0 is walked over."),
                .max = MAX_NUMBER, .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (INT, Params, number, "number", "0", N_ ("Number"),
                N_ ("It leads to the next higher number; equal numbers go in reading order."),
                .max = MAX_NUMBER, .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (ACTOR, Params, traveller, "traveller", "", N_ ("Slow traveller"),
                N_ ("The player whose journey takes time. Any other arrives at once."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, departure, "departure", "", N_ ("Departure"),
                N_ ("What the slow traveller leaves behind."), .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (ACTOR, Params, arrival, "arrival", "", N_ ("Arrival"),
                N_ ("What appears at the far end, and must become the slow traveller again."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

/* Returns: the free cell by which someone going @heading leaves @portal, or CW_NO_CELL. */
static CwCell
find_way_out (const CwWorld *world, CwCell portal, CwDirection heading)
{
  static const CwDirection orders[4][4] = {
    { CW_UP, CW_RIGHT, CW_LEFT, CW_DOWN },
    { CW_RIGHT, CW_UP, CW_DOWN, CW_LEFT },
    { CW_DOWN, CW_LEFT, CW_RIGHT, CW_UP },
    { CW_LEFT, CW_DOWN, CW_UP, CW_RIGHT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (orders[0]); i++)
    {
      CwCell side = cw_grid_beside (world, portal, orders[heading / 2][i]);

      if (cw_grid_is_free (world, side))
        return side;
    }
  return CW_NO_CELL;
}

static guint64
rank (CwCell cell, const Params *params)
{
  return (guint64) params->number << 32 | (guint32) cell;
}

/* The distance from the entrance wraps round, which puts lower ranks after higher ones and the
 * entrance itself last. */
static CwCell
find_destination (const CwWorld *world, CwCell entrance, const Params *own, CwDirection heading)
{
  const CwRules *rules = world->rules;
  guint64 nearest = G_MAXUINT64;
  CwCell destination = CW_NO_CELL;

  for (int y = 0; y < rules->height; y++)
    for (CwCell cell = cw_rules_cell (rules, 0, y), end = cell + rules->width; cell < end; cell++)
      {
        const CwRow *row = cw_world_row (world, cell);
        const Params *other = row->params;

        if (row->info->klass != &cw_portal_class || other->group != own->group)
          continue;
        guint64 distance = rank (cell, other) - rank (entrance, own) - 1;
        CwCell way_out = distance <= nearest ? find_way_out (world, cell, heading) : CW_NO_CELL;
        if (way_out != CW_NO_CELL)
          {
            nearest = distance;
            destination = way_out;
          }
      }
  return destination;
}

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;
  CwState traveller = world->cells[visit->from];
  gboolean slow = traveller == params->traveller;

  if (params->group == 0)
    return CW_TOUCH_TAKEN;

  CwCell destination = find_destination (world, cell, params, visit->direction);
  if (destination == CW_NO_CELL)
    destination = visit->from;
  cw_grid_write (world, visit->from,
                 cw_state_or (slow ? params->departure : CW_NO_STATE, CW_STATE_EMPTY));
  cw_grid_write (world, destination, cw_state_or (slow ? params->arrival : CW_NO_STATE, traveller));
  cw_grid_emit (world, CW_EVENT_TELEPORTED, destination, visit->from, traveller);
  return CW_TOUCH_BLOCKED;
}

/* An entrance that is tried sends its own state. */
static void
describe_ways_out (CwFacts *facts, CwCell cell, const Params *params)
{
  const CwRules *rules = cw_facts_start (facts)->rules;

  for (const CwRow *entrance = rules->rows; entrance < rules->rows + rules->n_states; entrance++)
    {
      const Params *other = entrance->params;

      if (entrance->info->klass != &cw_portal_class || other->group != params->group
          || !cw_may_receive (facts, entrance->self))
        continue;
      CW_FOR_EACH_DIRECTION (side, CW_ORTHOGONALS)
        if (cw_may_have (facts, cw_facts_beside (facts, cell, side), CW_TRAIT_FREE))
          {
            cw_may_pass (facts, cell, side);
            cw_may_arrive (facts, cw_facts_beside (facts, cell, side), other->arrival);
            cw_may_arrive (facts, cw_facts_beside (facts, cell, side), CW_NO_STATE);
          }
    }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (params->group == 0)
    {
      cw_may_admit (facts);
      return;
    }
  CW_FOR_EACH_DIRECTION (heading, cw_may_be_touched (facts))
    {
      CwCell from = cw_facts_beside (facts, cell, cw_direction_turn (heading, CW_ABOUT_TURN));

      cw_may_make (facts, from, cw_state_or (params->departure, CW_STATE_EMPTY));
      cw_may_arrive (facts, from, params->arrival);
      cw_may_send (facts, row->self);
    }
  describe_ways_out (facts, cell, params);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hooks.touch = touch,
  .describe = describe,
};

const CwClass cw_portal_class = {
  .name = "portal",
  .label = N_ ("Portal"),
  .help = N_ ("It sends the player to the next of its group that has a free side."),
  .attributes = attributes,
  .link_group = "group",
  .link_order = "number",
  .behaviour = &behaviour,
};
