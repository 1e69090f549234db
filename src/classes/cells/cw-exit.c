/* Once it is open, a player who enters it wins. */
#include "classes/cw-class-support.h"
#include "classes/cw-touch.h"

enum
{
  CLOSED,
  OPEN,
};

typedef struct
{
  CwSlot opens_when;
  gint32 wins;
} Params;

static const char *const states[] = { "", N_ ("open"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (BOOL, Params, wins, "wins", "true", N_ ("Lets the player out"),
                N_ ("If off, it is a decoy: it opens, but cannot be entered.")),
  CW_ATTRIBUTE (COUNTER, Params, opens_when, "opens-when", "exit-open", N_ ("Opens when"),
                N_ ("It opens when this counter is not 0. If empty, at once."),
                .flags = CW_ATTRIBUTE_WAKES),
  { NULL },
};

static void
act (CwWorld *world, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  if (cw_has_power (world, params->opens_when))
    cw_grid_write (world, cell, row->first + OPEN);
  else
    cw_grid_rest (world, cell);
}

static CwTouch
leave (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  world->outcome = CW_WON;
  return CW_TOUCH_TAKEN;
}

/* An exit that opens later in this scan must not be pushed away first. */
static CwTouch
leave_or_push (CwWorld *world, CwCell cell, const CwRow *row, CwVisit *visit)
{
  const Params *params = row->params;

  if (cw_has_power (world, params->opens_when))
    return leave (world, cell, row, visit);
  /* A mover tries the cell that it is already in. */
  return visit->direction == CW_NO_DIRECTION ? CW_TOUCH_BLOCKED
                                             : cw_touch_by_traits (world, cell, row, visit);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  const Params *params = data;

  if (row->index == OPEN)
    row->act = NULL;
  if (params->wins && row->index == OPEN)
    {
      info->hooks.touch = leave;
      row->traits |= CW_TRAIT_PASSABLE;
    }
  else if (params->wins && (row->traits & CW_TRAIT_PUSHABLE))
    info->hooks.touch = leave_or_push;
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  if (((const Params *) row->params)->wins)
    hint->role = CW_ROLE_EXIT;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;
  gboolean may_open = row->index == CLOSED && cw_may_have_power (facts, params->opens_when);
  gboolean lets_out = row->index == OPEN || (may_open && row->info->hooks.touch == leave_or_push);

  if (may_open)
    cw_may_become (facts, row->first + OPEN);
  if (params->wins)
    cw_may_let_out (facts, lets_out);
  if (params->wins && lets_out)
    cw_may_admit (facts);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .act = act,
  .hooks.touch_covers_traits = TRUE,
  .describe = describe,
};

const CwClass cw_exit_class = {
  .name = "exit",
  .label = N_ ("Exit"),
  .help = N_ ("Once it is open, a player who enters it wins."),
  .attributes = attributes,
  .states = states,
  .behaviour = &behaviour,
};
