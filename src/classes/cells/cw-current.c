/* All of its kind in a stretch of a row shift together, round and round, erasing what they meet. */
#include "classes/cw-class-support.h"

#define ENDS_STRETCH (CW_TRAIT_ANCHORED | CW_TRAIT_ABSORBING)

enum
{
  RIGHTWARD,
  LEFTWARD,
};

static const char *const states[] = { N_ ("right"), N_ ("left"), NULL };

/* The mark is what makes a stretch shift once, however many cells it holds. */
static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  info->body.marked = TRUE;
  row->traits &= ~ENDS_STRETCH;
}

static gboolean
flows (const CwRow *row)
{
  return row->info->klass == &cw_current_class;
}

/* Returns: the last cell of the stretch, going from @cell by @step. */
static CwCell
find_end (const CwWorld *world, CwCell cell, int step)
{
  while (!(world->rules->places[cell + step] & CW_PLACE_MARGIN)
         && !cw_grid_has (world, cell + step, ENDS_STRETCH))
    cell += step;
  return cell;
}

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  int step = row->index == LEFTWARD ? -1 : 1;
  CwCell last = find_end (world, cell, step);
  CwCell from = last;
  const CwRow *carried = cw_world_row (world, last);

  for (CwCell to = find_end (world, cell, -step); to != last + step; from = to, to += step)
    {
      const CwRow *found = cw_world_row (world, to);

      if (flows (carried))
        {
          cw_grid_write (world, to, carried->first + row->index);
          cw_grid_emit (world, CW_EVENT_MOVED, to, from, carried->self);
        }
      else if (flows (found))
        cw_grid_write (world, to, CW_STATE_EMPTY);
      carried = found;
    }
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  cw_may_make (facts, cell, CW_STATE_EMPTY);
  cw_may_make (facts, cell, row->first + !row->index);
  /* Going round, it may come to any cell of its stretch. */
  CW_FOR_EACH_DIRECTION (side, 1U << CW_LEFT | 1U << CW_RIGHT)
    if (cw_may_lack (facts, cw_facts_beside (facts, cell, side), CW_TRAIT_ANCHORED))
      cw_may_make (facts, cw_facts_beside (facts, cell, side), row->self);
}

static const CwBehaviour behaviour = {
  .hint = cw_hint_passing,
  .compile = compile,
  .act = act,
  .describe = describe,
};

const CwClass cw_current_class = {
  .name = "current",
  .label = N_ ("Current"),
  .help = N_ ("It circulates along its row between anchored actors, erasing what it meets."),
  .defaults = cw_marked_defaults,
  .states = states,
  .behaviour = &behaviour,
};
