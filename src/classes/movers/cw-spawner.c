/* It releases other actors, one at a time. It never moves, but as a mover each has its own timer.
 */
#include "classes/movers/cw-mover-support.h"

constexpr int MAX_COUNT = 10000;
constexpr int MAX_TICKS = 60000;

enum
{
  BUSY,
  SPENT,
};

typedef struct
{
  CwMoverParams body;
  gint32 releases, count;
  gint32 first_ticks, interval_ticks;
} Params;

typedef struct
{
  guint16 n_left, ticks_left;
} Mind;

static const char *const states[] = { "", N_ ("spent"), NULL };
static const CwClassDefault defaults[] = { { "passable", "true" },
                                           { "blastproof", "true" },
                                           { NULL } };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (ACTOR, Params, releases, "releases", "", N_ ("Releases"), N_ ("What comes out."),
                .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (INT, Params, count, "count", "5", N_ ("Count"), N_ ("How many it releases in all."),
                .max = MAX_COUNT, .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (INT, Params, interval_ticks, "interval", "40", N_ ("Interval"),
                N_ ("How long it is from one to the next."), .unit = N_ ("ticks"), .min = 1,
                .max = MAX_TICKS, .flags = CW_ATTRIBUTE_PLACED),
  CW_ATTRIBUTE (INT, Params, first_ticks, "first", "1", N_ ("First after"),
                N_ ("How long it is until the first."), .unit = N_ ("ticks"), .min = 1,
                .max = MAX_TICKS),
  CW_MOVER_ATTRIBUTES (Params, "1", 1, "-1"),
  { NULL },
};

/* Returns: FALSE if there is no room for it yet. */
static gboolean
release (CwWorld *world, CwCell cell, CwState state)
{
  if (cw_row_is_mover (&world->rules->rows[state]))
    return cw_movers_add (world, cell, state);
  if (!cw_grid_is_free (world, cell))
    return FALSE;
  cw_grid_write (world, cell, state);
  cw_grid_emit (world, CW_EVENT_HATCHED, cell, CW_NO_CELL, state);
  return TRUE;
}

static void
move (CwWorld *world, guint index, const CwRow *row)
{
  const Params *params = row->params;
  Mind *mind = cw_mover_mind (world, index);

  if (mind->ticks_left > 1)
    mind->ticks_left--;
  else if (mind->n_left > 0
           && release (world, cw_mover_cell (world, cw_mover (world, index)), row->info->released))
    *mind = (Mind){ mind->n_left - 1, params->interval_ticks };
  if (mind->n_left == 0)
    cw_mover_enter (world, index, SPENT);
}

static void
enter (CwWorld *world, guint index, const CwRow *row)
{
  *(Mind *) cw_mover_mind (world, index) =
      (Mind){ row->info->n_released, ((const Params *) row->params)->first_ticks };
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  const Params *params = data;

  info->released = cw_state_or (params->releases, CW_STATE_EMPTY);
  if (row->index == SPENT)
    info->mover.move = NULL;
  else if (params->releases != CW_NO_STATE)
    info->n_released = params->count;
}

static gboolean
has_more_to_give (const CwStateInfo *info)
{
  return info->body.worth || info->body.gives != CW_UNUSED_COUNTER || info->reflexes;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const CwStateInfo *info = row->info;

  /* It counts as used up by what it releases only if it has nothing else to give or become. */
  if (has_more_to_give (info) || has_more_to_give (row[SPENT].info))
    cw_may_make (facts, cell, info->released);
  else if (info->n_released > 0)
    cw_may_break_into (facts, cell, info->released, info->n_released);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .mover = { .enter = enter, .move = move },
  .mind_size = sizeof (Mind),
  .describe = describe,
};

const CwClass cw_spawner_class = {
  .name = "spawner",
  .label = N_ ("Spawner"),
  .help = N_ ("It releases other actors, one at a time."),
  .kind = CW_CLASS_MOVER,
  .attributes = attributes,
  .defaults = defaults,
  .states = states,
  .behaviour = &behaviour,
};
