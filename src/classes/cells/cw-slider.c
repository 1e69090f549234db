/* Once pushed it slides on until it is blocked, and hits the obstacle. */
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"
#include "classes/cw-touch.h"

/* At rest, and then sliding each way. */
static const char *const states[] = { "", N_ ("up"), N_ ("right"), N_ ("down"), N_ ("left"), NULL };
static const CwClassDefault defaults[] = { { "pushable", "true" }, { "marked", "true" }, { NULL } };

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  if (row->index == 0)
    row->act = NULL;
}

static CwTouch
touch (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  CwTouch result = cw_touch_by_traits (world, cell, row, visit);

  if (result == CW_TOUCH_CLEARED)
    cw_grid_write (world, cw_grid_beside (world, cell, visit->direction),
                   row->first + 1 + visit->direction / 2);
  return result;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  CwDirection way = (CwDirection) (2 * (row->index - 1));
  CwCell ahead = cw_grid_beside (world, cell, way);

  if (cw_grid_is_free (world, ahead))
    {
      cw_grid_move (world, cell, ahead, row->self);
      return;
    }
  cw_grid_write (world, cell, row->first);
  cw_grid_emit (world, CW_EVENT_LANDED, cell, CW_NO_CELL, row->first);
  cw_hit (world, ahead, way);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CW_FOR_EACH_DIRECTION (push, row->traits & CW_TRAIT_PUSHABLE ? cw_may_be_touched (facts) : 0)
    cw_may_move_if_free (facts, cell, push, row->first + 1 + push / 2);
  if (row->index == 0)
    return;

  CwDirection way = (CwDirection) (2 * (row->index - 1));
  cw_may_move_if_free (facts, cell, way, row->self);
  cw_may_become (facts, row->first);
  cw_may_cue (facts, cw_facts_beside (facts, cell, way), CW_CUE_HIT);
}

static const CwBehaviour behaviour = {
  .compile = compile,
  .act = act,
  .hooks.touch = touch,
  .hooks.touch_covers_traits = TRUE,
  .describe = describe,
};

const CwClass cw_slider_class = {
  .name = "slider",
  .label = N_ ("Slider"),
  .help = N_ ("Once pushed it slides on until it is blocked, and hits the obstacle."),
  .defaults = defaults,
  .states = states,
  .behaviour = &behaviour,
};
