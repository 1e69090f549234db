/* It sends the player on to the next of its kind, in reading order, whose far side is free. */
#include "classes/cw-class-support.h"

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  for (CwCell gate = visit->from; (gate = cw_world_next_cell (world, gate)) != visit->from;)
    {
      CwCell way_out = cw_grid_beside (world, gate, visit->direction);

      if (gate != CW_NO_CELL && world->cells[gate] == row->self && cw_grid_is_free (world, way_out))
        {
          CwState traveller = world->cells[visit->from];

          cw_grid_write (world, way_out, traveller);
          cw_grid_write (world, visit->from, CW_STATE_EMPTY);
          cw_grid_emit (world, CW_EVENT_TELEPORTED, way_out, visit->from, traveller);
          break;
        }
    }
  return CW_TOUCH_BLOCKED;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CwDirections entries = cw_may_be_touched (facts);

  CW_FOR_EACH_DIRECTION (direction, CW_ALL_DIRECTIONS)
    {
      guint32 journey = row->self * CW_N_DIRECTIONS + direction;
      CwCell way_out = cw_facts_beside (facts, cell, direction);

      if (entries & (1U << direction))
        cw_may_send (facts, journey);
      if (!cw_may_have (facts, way_out, CW_TRAIT_FREE) || !cw_may_receive (facts, journey))
        continue;
      cw_may_pass (facts, cell, direction);
      cw_may_arrive (facts, way_out, CW_NO_STATE);
    }
}

static const CwBehaviour behaviour = {
  .hooks.touch = touch,
  .describe = describe,
};

const CwClass cw_teleporter_class = {
  .name = "teleporter",
  .label = N_ ("Teleporter"),
  .help = N_ (
      "It sends the player on to the next of its kind, in reading order, whose far side is free."),
  .behaviour = &behaviour,
};
