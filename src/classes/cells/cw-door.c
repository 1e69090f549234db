/* It lets through a player who has its key, and uses the key up. */
#include "classes/cw-class-support.h"

typedef struct
{
  CwSlot key;
  gint32 walk_through;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (COUNTER, Params, key, "key", "key", N_ ("Key"),
                N_ ("The counter that holds its keys.")),
  CW_ATTRIBUTE (BOOL, Params, walk_through, "walk-through", "true", N_ ("Walk through"),
                N_ ("If off, unlocking it takes a move of its own.")),
  { NULL },
};

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;

  if (cw_world_counter (world, params->key) <= 0)
    return CW_TOUCH_BLOCKED;
  cw_grid_add_to_counter (world, params->key, -1);
  cw_grid_emit (world, CW_EVENT_OPENED, cell, CW_NO_CELL, row->self);
  if (params->walk_through)
    return CW_TOUCH_TAKEN;
  cw_grid_write (world, cell, CW_STATE_EMPTY);
  return CW_TOUCH_BLOCKED;
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  hint->role = CW_ROLE_DOOR;
  hint->key = ((const Params *) row->params)->key;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (!cw_may_be_touched (facts) || !cw_may_count_to (facts, params->key, 1))
    return;
  cw_may_lower (facts, params->key);
  cw_may_become (facts, CW_STATE_EMPTY);
  cw_may_admit (facts);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .hooks.touch = touch,
  .describe = describe,
};

const CwClass cw_door_class = {
  .name = "door",
  .label = N_ ("Door"),
  .help = N_ ("It lets through a player who has its key, and uses the key up."),
  .attributes = attributes,
  .behaviour = &behaviour,
};
