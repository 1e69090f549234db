/* Each touch moves a counter on to its next position. */
#include "classes/cw-class-support.h"

typedef struct
{
  CwSlot counter;
  gint32 positions;
} Params;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (COUNTER, Params, counter, "counter", "", N_ ("Counter"),
                N_ ("The counter that it changes.")),
  CW_ATTRIBUTE (INT, Params, positions, "positions", "2", N_ ("Positions"),
                N_ ("After this many touches the counter is back at 0."), .min = 2, .max = 100),
  { NULL },
};

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;

  if (cw_world_counter (world, params->counter) == params->positions - 1)
    cw_grid_set_counter (world, params->counter, 0);
  else
    cw_grid_add_to_counter (world, params->counter, 1);
  cw_grid_emit (world, CW_EVENT_SWITCHED, cell, CW_NO_CELL, row->self);
  return CW_TOUCH_USED;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (!cw_may_be_touched (facts))
    return;
  cw_may_change (facts, params->counter);
  cw_may_cue (facts, cell, CW_CUE_TRAMPLED);
}

static const char *const looks[] = { N_ ("off"), N_ ("on"), N_ ("third"), N_ ("fourth"), NULL };

static const char *
look (const CwWorld *world, const CwRow *row)
{
  const Params *params = row->params;
  gint32 position = cw_world_counter (world, params->counter);

  return looks[position >= 0 && position < MIN (params->positions, 4) ? position : 1];
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hooks.touch = touch,
  .look = look,
  .describe = describe,
};

const CwClass cw_switch_class = {
  .name = "switch",
  .label = N_ ("Switch"),
  .help = N_ ("Each touch moves a counter on to its next position."),
  .attributes = attributes,
  .looks = looks,
  .behaviour = &behaviour,
};
