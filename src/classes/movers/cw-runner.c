#include "classes/movers/cw-runner.h"

#include "classes/cells/cw-refilling-wall.h"
#include "classes/movers/cw-guard.h"

/* A guard this near on both axes has caught the runner. */
#define CATCH_UNITS (3 * CW_QUARTER_CELL)
/* A guard can stop a dig during this share of it. */
constexpr int ABORT_ELEVENTHS = 8;
#define DIRECTION_KEYS (CW_KEY_UP | CW_KEY_RIGHT | CW_KEY_DOWN | CW_KEY_LEFT)

typedef struct
{
  CwGaitParams gait;
  CwPresence presence;
} Params;

typedef struct
{
  CwGait gait;
  guint8 dug_ticks;
  guint8 request; /* keys that were pressed during a whole-cell step */
} Mind;

static const char *const states[] = { CW_GAIT_STATES, N_ ("digging-left"), N_ ("digging-right"),
                                      N_ ("dead"), NULL };
static const CwAttribute attributes[] = { CW_GAIT_ATTRIBUTES ("1"), { NULL } };
static const guint8 keys_of_go[] = {
  [CW_GO_LEFT] = CW_KEY_LEFT, [CW_GO_RIGHT] = CW_KEY_RIGHT, [CW_GO_UP] = CW_KEY_UP,
  [CW_GO_DOWN] = CW_KEY_DOWN, [CW_GO_FALL] = CW_KEY_DOWN,
};

static guint
state_of (const CwGround *ground, guint index)
{
  return ground->rows[cw_mover (ground->world, index)->state].index;
}

/* Changes the state and leaves the pose. */
static void
set_falling (const CwGround *ground, CwMover *mover, gboolean falling)
{
  mover->state = ground->rows[mover->state].first + (falling ? CW_GAIT_FALLING : CW_GAIT_STANDING);
}

void
cw_runner_catch (const CwGround *ground, CwCell cell)
{
  gint32 index = cw_mark (ground, cell) == CW_MARK_RUNNER
                     ? cw_platforms_find (ground, &cw_runner_class, cell)
                     : -1;

  if (index >= 0)
    cw_mover_harm (ground->world, index);
}

/* Returns: the guard whose mark is on @cell, unless it is harmless. */
static const CwMover *
find_threat (const CwGround *ground, CwCell cell)
{
  const CwMover *guard = cw_guard_at (ground, cell);

  return guard && ground->rows[guard->state].index != CW_GUARD_RESPAWNING ? guard : NULL;
}

/* Only the first neighbour with a guard's mark is looked at. The margin never has one. */
static gboolean
is_caught (const CwGround *ground, const CwMover *mover, CwCell cell)
{
  const CwCell neighbours[] = { cell - ground->stride, cell + ground->stride, cell - 1, cell + 1 };

  for (guint i = 0; i < G_N_ELEMENTS (neighbours); i++)
    if (G_UNLIKELY (cw_mark (ground, neighbours[i]) == CW_MARK_GUARD))
      {
        const CwMover *guard = find_threat (ground, neighbours[i]);

        return guard && ABS (cw_mover_x (guard) - cw_mover_x (mover)) <= CATCH_UNITS
               && ABS (cw_mover_y (guard) - cw_mover_y (mover)) <= CATCH_UNITS;
      }
  return FALSE;
}

static void
end_turn (const CwGround *ground, guint index, gboolean crossed)
{
  CwWorld *world = ground->world;
  const CwMover *mover = cw_mover (world, index);
  CwCell cell = cw_ground_cell (ground, mover);
  gboolean ran_into_guard = crossed && find_threat (ground, cell);

  cw_set_mark (ground, cell, CW_MARK_RUNNER);
  if (cw_gait_touches_gold (ground, mover))
    {
      cw_player_visit (world, cell);
      cw_platforms_review_exit (ground);
    }
  if (ran_into_guard || is_caught (ground, mover, cell))
    cw_mover_harm (world, index);
  else if (crossed)
    cw_player_try_exit (world, cell);
}

static gboolean
is_barred (const CwGround *ground, const CwMover *mover, CwGo go)
{
  CwTraits ahead = cw_occupancy_ahead (ground, mover, go);

  if (go == CW_GO_FALL)
    return (ahead & (CW_TRAIT_SOLID | CW_HAS_GUARD)) != 0;
  if (go == CW_GO_DOWN)
    return (ahead & CW_TRAIT_SOLID) != 0;
  return (ahead & (CW_TRAIT_SOLID | CW_TRAIT_TRAPDOOR))
         || (go == CW_GO_UP
             && !(cw_terrain (ground, cw_ground_cell (ground, mover)) & CW_TRAIT_CLIMBABLE));
}

static gboolean
can_go (const CwGround *ground, const CwMover *mover, CwGo go)
{
  CwTraits here = cw_terrain (ground, cw_ground_cell (ground, mover));

  if (go == CW_GO_UP && !(here & CW_TRAIT_CLIMBABLE))
    return mover->dy > 0 && (cw_terrain_ahead (ground, mover, CW_GO_DOWN) & CW_TRAIT_CLIMBABLE);
  return cw_gait_progress (mover, go) < 0 || !is_barred (ground, mover, go);
}

static gboolean
lets_go_of_bar (const CwGround *ground, const CwMover *mover)
{
  return (cw_terrain (ground, cw_ground_cell (ground, mover)) & CW_TRAIT_HANGABLE) && mover->dy >= 0
         && !(cw_occupancy_ahead (ground, mover, CW_GO_DOWN) & (CW_TRAIT_CLIMBABLE | CW_HAS_GUARD));
}

static void
step (const CwGround *ground, guint index, CwGo go)
{
  CwMover *mover = cw_mover (ground->world, index);
  gboolean falls = go == CW_GO_FALL || (go == CW_GO_DOWN && lets_go_of_bar (ground, mover));
  CwStride stride = cw_gait_step (ground, index, go, is_barred (ground, mover, go));

  if (falls || stride.caught_bar)
    {
      const CwMover *guard = cw_guard_at (ground, cw_ground_cell (ground, mover) + ground->stride);

      if (guard)
        mover->dy = MIN (mover->dy, guard->dy);
    }
  set_falling (ground, mover, falls && !stride.caught_bar);
  if (stride.crossed)
    cw_player_announce (ground->world, mover);
  end_turn (ground, index, stride.crossed);
}

static void
stand (const CwGround *ground, guint index)
{
  set_falling (ground, cw_mover (ground->world, index), FALSE);
  cw_gait_rest (ground, index);
  end_turn (ground, index, FALSE);
}

static void
start_digging (const CwGround *ground, guint index, CwGo side)
{
  CwMover *mover = cw_mover (ground->world, index);
  CwCell beside = cw_ground_ahead (ground, mover, side);
  CwCell target = beside + ground->stride;

  if (!beside || mover->y == ground->last_y || (cw_occupancy (ground, target) & CW_WALL) != CW_WALL
      || (cw_occupancy (ground, beside) & (CW_OCCUPIED | CW_TRAIT_COLLECTIBLE)))
    {
      stand (ground, index);
      return;
    }
  mover->dx = mover->dy = 0;
  cw_mover_enter (ground->world, index,
                  side == CW_GO_LEFT ? CW_RUNNER_DIGGING_LEFT : CW_RUNNER_DIGGING_RIGHT);
  cw_grid_emit (ground->world, CW_EVENT_DUG, target, CW_NO_CELL, ground->cells[target]);
  end_turn (ground, index, FALSE);
}

/* Returns: FALSE if the dig has been stopped, which gives the runner its turn back. */
static gboolean
go_on_digging (const CwGround *ground, guint index, Mind *mind)
{
  CwWorld *world = ground->world;
  gint32 dig_ticks = ground->rule->dig_ticks;
  CwCell beside = cw_ground_cell (ground, cw_mover (world, index))
                  + (state_of (ground, index) == CW_RUNNER_DIGGING_LEFT ? -1 : 1);
  CwCell target = beside + ground->stride;
  const CwRow *wall = cw_world_row (world, target);
  const CwMover *guard = cw_guard_at (ground, beside);
  gint32 ticks = ++mind->dug_ticks;
  gboolean is_there = (wall->traits & CW_TRAIT_REFILLS) != 0;
  gboolean stopped =
      !is_there
      || (guard && ticks * 11 <= dig_ticks * ABORT_ELEVENTHS && guard->dy > -CW_QUARTER_CELL);

  if (is_there && (guard || ticks == dig_ticks))
    {
      cw_set_mark (ground, target, CW_MARK_NONE);
      cw_grid_write (world, target, wall->first + (stopped ? CW_WALL_WHOLE : CW_WALL_OPEN));
    }
  else if (is_there && (wall->traits & CW_TRAIT_SOLID))
    cw_grid_write (world, target, wall->first + CW_WALL_DUG + CW_WALL_STAGES * ticks / dig_ticks);
  if (!stopped && ticks == dig_ticks)
    cw_platforms_add_hole (ground, target, wall->first);
  if (stopped || ticks == dig_ticks)
    {
      mind->dug_ticks = 0;
      cw_mover_enter (world, index, CW_GAIT_STANDING);
    }
  return !stopped;
}

/* Of two keys, climbing comes first: holding both finds the ladder. */
static CwGo
choose (const CwGround *ground, const CwMover *mover, guint keys)
{
  static const CwGo order[] = { CW_GO_UP, CW_GO_DOWN, CW_GO_LEFT, CW_GO_RIGHT };

  for (guint i = 0; (keys & DIRECTION_KEYS) && i < G_N_ELEMENTS (order); i++)
    if ((keys & keys_of_go[order[i]]) && can_go (ground, mover, order[i]))
      return order[i];
  return CW_GO_NOWHERE;
}

static void
take_turn (const CwGround *ground, guint index, Mind *mind, guint keys)
{
  const CwMover *mover = cw_mover (ground->world, index);
  CwGo go = mind->gait.going;

  if (go != CW_GO_NOWHERE && can_go (ground, mover, go))
    {
      if (keys && keys != keys_of_go[go] && go != CW_GO_FALL)
        mind->request = (guint8) keys;
      step (ground, index, go);
      return;
    }
  if (mind->request && (!keys || (mind->request & CW_KEY_FIRE)))
    keys = mind->request;
  mind->request = 0;
  mind->gait.going = CW_GO_NOWHERE;
  if (cw_gait_is_unsupported (ground, mover))
    step (ground, index, CW_GO_FALL);
  else if ((keys & CW_KEY_FIRE) && (keys & (CW_KEY_LEFT | CW_KEY_RIGHT)))
    start_digging (ground, index, keys & CW_KEY_LEFT ? CW_GO_LEFT : CW_GO_RIGHT);
  else
    {
      go = choose (ground, mover, keys);
      if (go != CW_GO_NOWHERE)
        step (ground, index, go);
      else
        stand (ground, index);
    }
}

static guint
read_keys (const CwGround *ground)
{
  const CwWorld *world = ground->world;
  CwDirection direction = cw_move_direction (world->move, 0);
  guint keys = cw_keys_of_direction[direction];
  guint sideways = keys & (CW_KEY_LEFT | CW_KEY_RIGHT);

  if (sideways && (world->move & CW_KEY_FIRE) && world->rules->game.fire)
    return sideways | CW_KEY_FIRE;
  return keys;
}

void
cw_runner_act (const CwGround *ground, guint index)
{
  CwWorld *world = ground->world;
  const Params *params = ground->rows[cw_mover (world, index)->state].params;
  Mind *mind = cw_mover_mind (world, index);
  guint keys = read_keys (ground);

  cw_player_attend (world, params->presence);
  if (G_UNLIKELY (world->move & CW_KEY_SUICIDE))
    cw_mover_harm (world, index);
  if (state_of (ground, index) == CW_RUNNER_DEAD
      || (state_of (ground, index) >= CW_RUNNER_DIGGING_LEFT
          && go_on_digging (ground, index, mind)))
    return;
  for (guint steps = cw_gait_earn_steps (&mind->gait, &params->gait);
       steps > 0 && state_of (ground, index) < CW_RUNNER_DIGGING_LEFT; steps--)
    take_turn (ground, index, mind, keys);
}

static void
enter (CwWorld *world, guint index, const CwRow *row)
{
  CwGround ground = cw_ground (world, ((const CwGaitParams *) row->params)->rule);

  cw_set_mark (&ground, cw_ground_cell (&ground, cw_mover (world, index)), CW_MARK_RUNNER);
}

/* Guards have their own, exact way of catching it. */
static void
meet (CwWorld *world, guint index, const CwRow *row, guint other)
{
  if (cw_mover_row (world, cw_mover (world, other))->info->klass != &cw_guard_class)
    cw_player_meet (world, index, row, other);
}

static void
harm (CwWorld *world, guint index, const CwRow *row)
{
  cw_player_die (world, index, CW_RUNNER_DEAD);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;

  params->gait.rule = cw_compiler_need_rule (compiler, &cw_platforms_class);
  params->presence = cw_player_compile (compiler, row, info, CW_RUNNER_DEAD);
  cw_compiler_rules (compiler)->diagonals |= params->gait.rule->whole_cells;
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  const CwGaitParams *gait = row->params;

  hint->pace = CW_CELL_UNITS / gait->rule->step_across * CW_FULL_SPEED / MAX (gait->speed, 10);
  hint->list_ways = cw_runner_list_ways;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  CwCell below = cw_facts_beside (facts, cell, CW_DOWN);

  cw_may_visit (facts, cell);
  cw_may_cue (facts, cell, CW_CUE_DUG);
  cw_may_glide (facts, cell, row, CW_DOWN, 0);
  if (cw_may_have (facts, cell, CW_TRAIT_CLIMBABLE))
    cw_may_glide (facts, cell, row, CW_UP, 0);
  if (below > cell && !cw_may_have (facts, cell, CW_TRAIT_CLIMBABLE | CW_TRAIT_HANGABLE)
      && !cw_may_have (facts, below, CW_TRAIT_SOLID | CW_TRAIT_CLIMBABLE)
      && !cw_may_be_cued (facts, below, CW_CUE_GUARDED))
    return;
  CW_FOR_EACH_DIRECTION (side, cw_directions_across (1U << CW_DOWN))
    {
      cw_may_glide (facts, cell, row, side, 0);
      if (cw_may_lack (facts, cw_facts_beside (facts, cell, side), CW_TRAIT_SOLID))
        cw_may_cue (facts, cw_facts_beside (facts, below, side), CW_CUE_DUG);
    }
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .mover = { .enter = enter, .meet = meet, .harm = harm },
  .mind_size = sizeof (Mind),
  .describe = describe,
};

const CwClass cw_runner_class = {
  .name = "runner",
  .label = N_ ("Runner"),
  .help = N_ ("A player who runs, climbs, hangs from bars, falls and digs."),
  .kind = CW_CLASS_MOVER,
  .attributes = attributes,
  .defaults = cw_player_mover_defaults,
  .states = states,
  .behaviour = &behaviour,
};
