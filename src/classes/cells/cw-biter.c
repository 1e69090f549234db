/* It eats its way to the best of the cells in front and to its sides. */
#include "classes/cw-class-support.h"

typedef struct
{
  gint32 favourite, food, throws;
  CwSlot beat;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, favourite, "favourite", "", N_ ("Favourite"),
                N_ ("What it eats first.")),
  CW_ATTRIBUTE (ACTOR, Params, food, "food", "", N_ ("Food"),
                N_ ("What it eats next; after that it takes a free cell.")),
  CW_ATTRIBUTE (ACTOR, Params, throws, "throws", "", N_ ("Throws"),
                N_ ("What it changes places with when there is nothing better.")),
  CW_ATTRIBUTE (COUNTER, Params, beat, "beat", "", N_ ("Beat"),
                N_ ("It acts only while this counter is 0."), .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  static const guint turns[] = { 0, CW_ANTICLOCKWISE, CW_CLOCKWISE };
  const Params *params = row->params;
  const gint32 wants[] = { params->favourite, params->food, CW_STATE_EMPTY, params->throws };

  if (cw_world_counter (world, params->beat))
    return;
  for (guint want = 0; want < G_N_ELEMENTS (wants); want++)
    for (guint turn = 0; turn < G_N_ELEMENTS (turns); turn++)
      {
        CwDirection direction = cw_direction_turn (cw_facing (row), turns[turn]);
        CwCell target = cw_grid_beside (world, cell, direction);

        if (!cw_cell_matches (world, target, wants[want]))
          continue;
        cw_grid_move (world, cell, target, cw_state_facing (row, direction));
        if (wants[want] == params->throws)
          cw_grid_write (world, cell, (CwState) params->throws);
        return;
      }
  cw_grid_write (world, cell,
                 cw_state_facing (row, cw_direction_turn (cw_facing (row), CW_CLOCKWISE)));
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_become (facts, cw_state_facing (row, cw_direction_turn (cw_facing (row), CW_CLOCKWISE)));
  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    {
      CwCell target = cw_facts_beside (facts, cell, direction);
      gboolean throws = cw_may_match (facts, target, params->throws);

      if (throws || cw_may_match (facts, target, CW_STATE_EMPTY)
          || cw_may_match (facts, target, params->favourite)
          || cw_may_match (facts, target, params->food))
        cw_may_move (facts, target, cw_state_facing (row, direction));
      if (throws)
        cw_may_make (facts, cell, (CwState) params->throws);
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = cw_hint_passing,
  .act = act,
  .describe = describe,
};

const CwClass cw_biter_class = {
  .name = "biter",
  .label = N_ ("Biter"),
  .help = N_ ("It eats its way to the best of the cells in front and to its sides."),
  .attributes = attributes,
  .defaults = cw_marked_defaults,
  .states = cw_facing_names,
  .behaviour = &behaviour,
};
