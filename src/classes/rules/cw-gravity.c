#include "classes/rules/cw-gravity.h"

#include "classes/cw-class-support.h"

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (DIRECTION, CwGravity, direction, "direction", "down", N_ ("Direction"),
                N_ ("Which way things fall at the start."), .flags = CW_ATTRIBUTE_COMMON),
  CW_ATTRIBUTE (BOOL, CwGravity, affects_all, "affects-all", "true", N_ ("Affects all"),
                N_ ("Secondary gravity, which some actors follow, turns with it. Otherwise that is "
                    "always down."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

void
cw_gravity_turn (CwWorld *world, const CwGravity *gravity, CwDirection direction)
{
  world->gravity = direction;
  world->secondary_gravity = !gravity || gravity->affects_all ? direction : CW_DOWN;
  cw_grid_wake_all (world);
}

static void
start (CwWorld *world, const void *data)
{
  const CwGravity *params = data;

  cw_gravity_turn (world, params, params->direction);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (CwGravity),
  .start = start,
};

const CwClass cw_gravity_class = {
  .name = "gravity",
  .label = N_ ("Gravity"),
  .help = N_ ("Which way things fall."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
