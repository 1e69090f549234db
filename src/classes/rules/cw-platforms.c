#include "classes/rules/cw-platforms.h"

#include "classes/cells/cw-refilling-wall.h"
#include "classes/movers/cw-guard.h"
#include "classes/movers/cw-runner.h"

constexpr int MAX_GUARDS = 1000;
constexpr int SQUAD = 5; /* so many guards share two turns a tick */
constexpr int NO_MOVER = -1;

typedef struct
{
  CwCell cell;
  guint16 ticks_left;
  CwState wall;
} Hole;

typedef struct
{
  gint32 last_guard; /* the index of the one that had the last turn */
  guint8 beat;       /* the place in the guards' schedule */
  guint8 exit_open;
  guint16 n_holes;
  Hole holes[]; /* oldest first */
} State;

/* The turns that up to five guards share. A beat counts only as far as its pattern is long, so that
 * positions do not differ by it needlessly. */
static const struct
{
  guint8 length;
  guint8 turns[3];
} schedules[SQUAD + 1] = {
  { 1, { 0 } }, { 2, { 0, 1 } }, { 1, { 1 } }, { 3, { 1, 2, 1 } }, { 3, { 1, 2, 2 } }, { 1, { 2 } },
};

/* How long before a hole closes each of its stages shows. */
static const guint closing_ticks[CW_WALL_STAGES] = { 20, 12, 4 };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, CwPlatforms, guard_limit, "guard-limit", "5", N_ ("Guard limit"),
                N_ ("Of more guards than this, only the last in reading order take part."),
                .max = MAX_GUARDS),
  CW_ATTRIBUTE (INT, CwPlatforms, hole_ticks, "hole-time", "186", N_ ("Hole time"),
                N_ ("How long a hole stays open."), .unit = N_ ("ticks"), .max = 30000),
  CW_ATTRIBUTE (INT, CwPlatforms, dig_ticks, "dig-time", "11", N_ ("Digging takes"),
                N_ ("How long a runner takes to dig a hole."), .unit = N_ ("ticks"), .min = 1,
                .max = G_MAXUINT8),
  CW_ATTRIBUTE (BOOL, CwPlatforms, whole_cells, "whole-cells", "false", N_ ("Whole-cell steps"),
                N_ ("A step once begun runs a whole cell, in eight turns.")),
  CW_ATTRIBUTE (BOOL, CwPlatforms, wins_at_top, "wins-at-top", "true", N_ ("Leave by the top"),
                N_ ("Once the way out is open, the runner wins by reaching the top row.")),
  CW_ATTRIBUTE (INT, CwPlatforms, win_points, "win-points", "1500", N_ ("Points for leaving"),
                N_ ("What leaving by the top scores."), .max = CW_MILLION,
                .shown_with = "wins-at-top"),
  CW_ATTRIBUTE (COUNTER, CwPlatforms, opens_when, "opens-when", "exit-open", N_ ("Opens when"),
                N_ ("The way out is open once this counter is not 0. If empty, at once."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  { NULL },
};

static State *
state_of (const CwGround *ground)
{
  return cw_world_slot (ground->world, ground->rule->state);
}

static const CwClass *
class_of (const CwGround *ground, const CwMover *mover)
{
  return ground->rows[mover->state].info->klass;
}

gint32
cw_platforms_find (const CwGround *ground, const CwClass *klass, CwCell cell)
{
  const CwMoverSet *set = cw_movers (ground->world);

  for (gint32 index = 0; index < set->length; index++)
    if (cw_ground_cell (ground, &set->movers[index]) == cell
        && class_of (ground, &set->movers[index]) == klass)
      return index;
  return NO_MOVER;
}

void
cw_platforms_review_exit (const CwGround *ground)
{
  CwWorld *world = ground->world;

  if (G_LIKELY (state_of (ground)->exit_open || !cw_has_power (world, ground->rule->opens_when)))
    return;
  state_of (ground)->exit_open = TRUE;
  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    {
      const CwRow *row = cw_world_row (world, cell);

      if (row->info->klass != &cw_exit_class || !row->act)
        continue;
      row->act (world, cell, row);
      if (world->cells[cell] != row->self)
        cw_set_mark (ground, cell, CW_MARK_NONE);
    }
}

void
cw_platforms_add_hole (const CwGround *ground, CwCell cell, CwState wall)
{
  State *state = state_of (ground);

  /* Its time also runs in this tick. */
  if (state->n_holes < ground->rule->max_holes)
    state->holes[state->n_holes++] = (Hole){ cell, ground->rule->hole_ticks + 1, wall };
}

/* Whatever has fallen into a hole and fills it stays there. */
static void
refill (const CwGround *ground, const Hole *hole, guint stage)
{
  if (cw_terrain (ground, hole->cell) & CW_TRAIT_FREE)
    cw_grid_write (ground->world, hole->cell, hole->wall + stage);
}

static void
close_oldest_hole (const CwGround *ground, State *state)
{
  Hole hole = state->holes[0];
  const CwMover *guard = cw_guard_at (ground, hole.cell);

  state->n_holes--;
  memmove (state->holes, state->holes + 1, state->n_holes * sizeof hole);
  state->holes[state->n_holes] = (Hole){ CW_NO_CELL };
  cw_runner_catch (ground, hole.cell);
  if (guard)
    cw_mover_harm (ground->world, guard - cw_mover (ground->world, 0));
  cw_set_mark (ground, hole.cell, CW_MARK_NONE);
  refill (ground, &hole, CW_WALL_WHOLE);
  cw_grid_emit (ground->world, CW_EVENT_TRANSMUTED, hole.cell, CW_NO_CELL, hole.wall);
}

static void
age_holes (const CwGround *ground, State *state)
{
  for (Hole *hole = state->holes; hole < state->holes + state->n_holes; hole++)
    if (--hole->ticks_left <= closing_ticks[0])
      for (guint stage = 0; stage < CW_WALL_STAGES; stage++)
        if (hole->ticks_left == closing_ticks[stage])
          refill (ground, hole, CW_WALL_CLOSING + stage);
  while (state->n_holes > 0 && state->holes[0].ticks_left == 0)
    close_oldest_hole (ground, state);
}

static guint
count_turns (State *state, guint n_guards)
{
  guint beat = state->beat + 1;

  if (n_guards <= SQUAD)
    {
      state->beat = beat < schedules[n_guards].length ? beat : 0;
      return schedules[n_guards].turns[state->beat];
    }
  state->beat = beat % SQUAD;
  return beat * 2 * n_guards / SQUAD - (beat - 1) * 2 * n_guards / SQUAD;
}

/* Returns: the first guard after @index, going round; or NO_MOVER if none is left. */
static gint32
find_next_guard (const CwGround *ground, gint32 index)
{
  const CwMoverSet *set = cw_movers (ground->world);

  for (gint32 tried = 0; tried < set->length; tried++)
    {
      index = index + 1 < set->length ? index + 1 : 0;
      if (class_of (ground, &set->movers[index]) == &cw_guard_class)
        return index;
    }
  return NO_MOVER;
}

/* Without a runner they hunt whoever else the player is. Returns: NULL if there is nobody. */
static const CwQuarry *
find_quarry (const CwGround *ground, gint32 runner, CwQuarry *quarry)
{
  const CwWorld *world = ground->world;

  if (runner != NO_MOVER)
    {
      const CwMover *mover = cw_mover (ground->world, runner);

      *quarry = (CwQuarry){ mover->x, mover->y, mover->dx,
                            ground->rows[mover->state].index == CW_GAIT_FALLING };
      return quarry;
    }
  *quarry = (CwQuarry){ cw_rules_x (world->rules, world->first_player),
                        cw_rules_y (world->rules, world->first_player) };
  return world->first_player ? quarry : NULL;
}

static void
move_guards (const CwGround *ground, State *state, guint n_guards, gint32 runner)
{
  CwQuarry storage;
  const CwQuarry *quarry = find_quarry (ground, runner, &storage);

  for (guint turns = count_turns (state, n_guards); turns > 0; turns--)
    {
      state->last_guard = find_next_guard (ground, state->last_guard);
      if (state->last_guard == NO_MOVER)
        return;
      cw_debug_turn (cw_debug_log_of (ground->world), &cw_guard_class);
      cw_guard_act (ground, state->last_guard, quarry);
    }
}

static void
wait_for_guards (const CwGround *ground)
{
  const CwMoverSet *set = cw_movers (ground->world);

  for (gint32 index = 0; index < set->length; index++)
    {
      const CwRow *row = &ground->rows[set->movers[index].state];

      if (G_UNLIKELY (row->index == CW_GUARD_TRAPPED || row->index == CW_GUARD_RESPAWNING)
          && row->info->klass == &cw_guard_class)
        cw_guard_wait (ground, index);
    }
}

/* Returns: the index of the first runner that is alive, or NO_MOVER. */
static gint32
take_roll (const CwGround *ground, guint *n_guards)
{
  const CwMoverSet *set = cw_movers (ground->world);
  gint32 runner = NO_MOVER;
  guint count = 0;

  for (gint32 index = set->length - 1; index >= 0; index--)
    {
      const CwRow *row = &ground->rows[set->movers[index].state];

      count += row->info->klass == &cw_guard_class;
      if (row->info->klass == &cw_runner_class && row->index != CW_RUNNER_DEAD)
        runner = index;
    }
  *n_guards = count;
  return runner;
}

static void
review_win (const CwGround *ground, const CwMover *runner)
{
  CwWorld *world = ground->world;

  if (G_LIKELY (runner->y > 0) || runner->dy != 0 || !state_of (ground)->exit_open
      || !ground->rule->wins_at_top || world->outcome != CW_PLAYING
      || ground->rows[runner->state].index == CW_RUNNER_DEAD)
    return;
  world->outcome = CW_WON;
  world->score = cw_saturate ((gint64) world->score + ground->rule->win_points);
}

static void
move (CwWorld *world, const void *data)
{
  if (!world->rules->movers.capacity)
    return;

  const CwGround ground = cw_ground (world, data);
  State *state = state_of (&ground);
  guint n_guards;
  gint32 runner = take_roll (&ground, &n_guards);

  cw_movers_moved (world);
  cw_platforms_review_exit (&ground);
  if (runner != NO_MOVER)
    {
      cw_debug_turn (cw_debug_log_of (world), &cw_runner_class);
      cw_runner_act (&ground, runner);
    }
  if (world->outcome != CW_PLAYING)
    return;
  move_guards (&ground, state, n_guards, runner);
  cw_debug_turn (cw_debug_log_of (world), &cw_platforms_class);
  age_holes (&ground, state);
  wait_for_guards (&ground);
  if (runner != NO_MOVER)
    review_win (&ground, cw_mover (world, runner));
}

/* The first runner and the last guards take part. */
static void
start (CwWorld *world, const void *data)
{
  if (!world->rules->movers.capacity)
    return;

  const CwGround ground = cw_ground (world, data);
  guint n_guards;
  gint32 runner = take_roll (&ground, &n_guards);

  for (gint32 index = 0; index < cw_movers (world)->length; index++)
    {
      const CwMover *mover = cw_mover (world, index);

      if ((class_of (&ground, mover) == &cw_runner_class && index != runner)
          || (class_of (&ground, mover) == &cw_guard_class
              && n_guards-- > (guint) ground.rule->guard_limit))
        {
          cw_set_mark (&ground, cw_ground_cell (&ground, mover), CW_MARK_NONE);
          cw_mover_remove (world, index);
        }
    }
  state_of (&ground)->last_guard = find_next_guard (&ground, NO_MOVER);
  cw_platforms_review_exit (&ground);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  CwPlatforms *params = data;
  const CwRules *rules = cw_compiler_rules (compiler);

  cw_compiler_refuse_second_rule (compiler, &cw_platforms_class, params);
  /* A cell is five steps wide and not quite five high, so that heights drift. */
  params->step_across = params->whole_cells ? CW_CELL_UNITS / 8 : CW_CELL_UNITS * 8 / 40;
  params->step_down = params->whole_cells ? CW_CELL_UNITS / 8 : CW_CELL_UNITS * 9 / 44;
  params->max_holes = params->hole_ticks / (params->dig_ticks + 1) + 1;
  params->deck =
      cw_compiler_reserve (compiler, NULL, CW_SLOT_TIMER, cw_platforms_deck_size (rules->width));
  params->state = cw_compiler_reserve (compiler, NULL, CW_SLOT_POSITION,
                                       sizeof (State) + params->max_holes * sizeof (Hole));
  params->marks =
      cw_compiler_reserve (compiler, &params->marks, CW_SLOT_POSITION, rules->n_cells / 4 + 1);
}

static void
describe_phases (CwFacts *facts, const void *data)
{
  const CwPlatforms *params = data;
  const CwRules *rules = cw_facts_start (facts)->rules;
  gboolean may_reach_top = FALSE;

  if (!params->wins_at_top)
    return;
  for (int x = 0; x < rules->width && !may_reach_top; x++)
    may_reach_top = cw_may_be_cued (facts, cw_rules_cell (rules, x, 0), CW_CUE_VISITED) != 0;
  cw_may_win (facts, may_reach_top && cw_may_have_power (facts, params->opens_when));
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (CwPlatforms),
  .compile = compile,
  .start = start,
  .phases = { [CW_PHASE_MOVE] = move },
  .describe_phases = describe_phases,
};

const CwClass cw_platforms_class = {
  .name = "platforms",
  .label = N_ ("Platforms"),
  .help = N_ ("How runners and guards take their turns, how long holes last, and the way out."),
  .kind = CW_CLASS_RULE,
  .attributes = attributes,
  .behaviour = &behaviour,
};
