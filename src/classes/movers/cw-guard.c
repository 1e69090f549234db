#include "classes/movers/cw-guard.h"

#include "classes/movers/cw-runner.h"
#include "classes/rules/cw-blasts.h"
#include "engine/cw-draws.h"

constexpr int MAX_TICKS = 30000;
constexpr int MAX_CARRY = 1000;
constexpr int SHAKING_TICKS = 15;
/* It has just dropped its gold, and takes none until it has passed the centre of another cell. */
constexpr int CARRY_DROPPED = -1;

typedef struct
{
  CwGaitParams gait;
  gint32 carries, least_carry, most_carry;
  gint32 trap_ticks, trap_points;
  gint32 respawns, respawn_ticks, kill_points;
} Params;

typedef struct
{
  CwGait gait;
  gint16 carry; /* centres to pass before it tries to drop its gold */
  CwState gold;
  guint16 ticks_left;
  gint16 hole_x, hole_y;
} Mind;

static const char *const states[] = { CW_GAIT_STATES,      N_ ("trapped"),    N_ ("shaking"),
                                      N_ ("climbing-out"), N_ ("respawning"), NULL };

static const CwAttribute attributes[] = {
  CW_GAIT_ATTRIBUTES ("0"),
  CW_ATTRIBUTE (BOOL, Params, carries, "carries", "true", N_ ("Carries gold"),
                N_ ("It picks up what counts towards the goal, and drops it later.")),
  CW_ATTRIBUTE (INT, Params, least_carry, "least-carry", "12", N_ ("Carries at least"),
                N_ ("How far it goes at least before it drops what it carries."),
                .unit = N_ ("cells"), .min = 1, .max = MAX_CARRY, .shown_with = "carries"),
  CW_ATTRIBUTE (INT, Params, most_carry, "most-carry", "37", N_ ("Carries at most"),
                N_ ("How far it goes at most before it looks for a place to drop it."),
                .unit = N_ ("cells"), .min = 1, .max = MAX_CARRY, .shown_with = "carries"),
  CW_ATTRIBUTE (INT, Params, trap_ticks, "trap-time", "66", N_ ("Trapped for"),
                N_ ("How long it stays in a hole before it climbs out."), .unit = N_ ("ticks"),
                .max = MAX_TICKS),
  CW_ATTRIBUTE (BOOL, Params, respawns, "respawns", "true", N_ ("Comes back"),
                N_ ("When it is killed, it comes back near the top.")),
  CW_ATTRIBUTE (INT, Params, respawn_ticks, "respawn-time", "8", N_ ("Coming back takes"),
                N_ ("How long it is harmless when it comes back."), .unit = N_ ("ticks"),
                .max = MAX_TICKS, .shown_with = "respawns"),
  CW_ATTRIBUTE (INT, Params, trap_points, "trap-points", "75", N_ ("Points for trapping"),
                N_ ("What its fall into a hole scores."), .max = CW_MILLION),
  CW_ATTRIBUTE (INT, Params, kill_points, "kill-points", "75", N_ ("Points for killing"),
                N_ ("What its death scores."), .max = CW_MILLION),
  { NULL },
};

/* One guard, with all that its turn needs. */
typedef struct
{
  const CwGround *ground;
  guint index;
  CwMover *mover;
  Mind *mind;
  const Params *params;
} Guard;

static Guard
find_guard (const CwGround *ground, guint index)
{
  CwMover *mover = cw_mover (ground->world, index);

  return (Guard){ ground, index, mover, cw_mover_mind (ground->world, index),
                  ground->rows[mover->state].params };
}

static guint
state_of (const Guard *guard)
{
  return guard->ground->rows[guard->mover->state].index;
}

/* The timer also runs in the tick that sets it. */
static void
enter_state (const Guard *guard, guint state, gint32 ticks)
{
  cw_mover_enter (guard->ground->world, guard->index, state);
  guard->mind->ticks_left =
      state == CW_GUARD_TRAPPED || state == CW_GUARD_RESPAWNING ? ticks + 1 : 0;
  guard->mind->hole_x = (gint16) (state == CW_GUARD_CLIMBING_OUT ? guard->mover->x : 0);
  guard->mind->hole_y = (gint16) (state == CW_GUARD_CLIMBING_OUT ? guard->mover->y : 0);
}

static void
pick_up_gold (const Guard *guard, CwCell cell)
{
  CwWorld *world = guard->ground->world;
  const Params *params = guard->params;
  const CwRow *row = cw_world_row (world, cell);

  if (!params->carries || row->info->body.worth == 0 || (row->traits & CW_TRAIT_ABSORBING))
    return;

  const CwDraw *draw = cw_world_take_draw (world, 'g');
  guint32 n_choices = MAX (params->most_carry - params->least_carry, 0) + 1;
  guard->mind->carry =
      (gint16) (draw ? CLAMP (draw->numbers[0], 1, MAX_CARRY)
                     : params->least_carry + (gint32) cw_grid_random_below (world, n_choices));
  guard->mind->gold = row->self;
  cw_grid_write (world, cell, CW_STATE_EMPTY);
}

/* With CW_NO_CELL the gold is lost, and counts as collected so that the level can still be won. */
static void
let_go_of_gold (const Guard *guard, CwCell cell, gint16 carry)
{
  CwWorld *world = guard->ground->world;

  if (cell)
    cw_grid_write (world, cell, guard->mind->gold);
  else
    {
      cw_grid_collect (world, guard->ground->rows[guard->mind->gold].info->body.worth);
      cw_platforms_review_exit (guard->ground);
    }
  guard->mind->carry = carry;
  guard->mind->gold = CW_STATE_EMPTY;
}

static void
pass_centre (const Guard *guard, CwCell cell)
{
  Mind *mind = guard->mind;

  if (mind->carry > 1)
    mind->carry--;
  else if (mind->carry == CARRY_DROPPED)
    mind->carry = 0;
  else if (mind->carry == 1 && cw_terrain_is_bare (guard->ground, cell)
           && (cw_terrain_ahead (guard->ground, guard->mover, CW_GO_DOWN) & CW_FOOTING))
    let_go_of_gold (guard, cell, CARRY_DROPPED);
}

static void
sink (const Guard *guard, CwCell cell)
{
  CwWorld *world = guard->ground->world;
  CwCell above = cw_ground_ahead (guard->ground, guard->mover, CW_GO_UP);

  if (guard->mind->carry > 0)
    let_go_of_gold (guard, above && cw_terrain_is_bare (guard->ground, above) ? above : CW_NO_CELL,
                    0);
  if (guard->mover->dy != 0)
    return;
  guard->mind->carry = 0;
  enter_state (guard, CW_GUARD_TRAPPED, guard->params->trap_ticks);
  world->score = cw_saturate ((gint64) world->score + guard->params->trap_points);
  cw_grid_emit (world, CW_EVENT_LANDED, cell, CW_NO_CELL, guard->mover->state);
}

static gboolean
is_barred (const CwGround *ground, const CwMover *mover, CwGo go)
{
  CwTraits ahead = cw_occupancy_ahead (ground, mover, go);

  if (go <= CW_GO_RIGHT)
    ahead |= cw_terrain_ahead (ground, mover, go) & CW_TRAIT_TRAPDOOR;
  return (ahead & (CW_TRAIT_SOLID | CW_HAS_GUARD | (go <= CW_GO_UP ? CW_TRAIT_TRAPDOOR : 0))) != 0;
}

/* A player who is a cell is in the guard's way like a wall, and explodes at its touch. */
static void
bump (const CwGround *ground, const CwMover *mover, CwGo go)
{
  if (cw_terrain_ahead (ground, mover, go) & CW_TRAIT_PLAYER)
    cw_explode (ground->world, cw_ground_ahead (ground, mover, go));
}

/* Returns: FALSE if the step would be useless. */
static gboolean
try_step (const Guard *guard, CwGo go)
{
  const CwGround *ground = guard->ground;
  CwMover *mover = guard->mover;
  gboolean sinking = go == CW_GO_FALL && mover->dy < 0
                     && (cw_terrain (ground, cw_ground_cell (ground, mover)) & CW_TRAIT_REFILLS);
  gboolean barred = sinking || is_barred (ground, mover, go);

  if (barred && cw_gait_progress (mover, go) >= 0)
    return FALSE;

  CwStride stride = cw_gait_step (ground, guard->index, go, barred);
  CwCell cell = cw_ground_cell (ground, mover);
  guint progress = cw_gait_progress (mover, go);
  if (stride.crossed)
    cw_runner_catch (ground, cell);
  if (sinking)
    sink (guard, cell);
  else if (guard->mind->carry && !stride.caught_bar
           && progress < (guint) (go <= CW_GO_RIGHT ? ground->rule->step_across
                                                    : ground->rule->step_down))
    pass_centre (guard, cell);
  return TRUE;
}

static CwGo
choose (const Guard *guard, const CwQuarry *quarry)
{
  const CwMover *mover = guard->mover;

  if (guard->mind->gait.going != CW_GO_NOWHERE)
    return guard->mind->gait.going;
  if (G_UNLIKELY (state_of (guard) == CW_GUARD_CLIMBING_OUT))
    {
      if (mover->y == guard->mind->hole_y)
        return CW_GO_UP;
      if (mover->x != guard->mind->hole_x)
        enter_state (guard, CW_GAIT_STANDING, 0);
    }
  else if (cw_gait_is_unsupported (guard->ground, mover))
    return CW_GO_FALL;
  return quarry ? cw_guard_pursue (guard->ground, mover, quarry) : CW_GO_NOWHERE;
}

static void
take_turn (const Guard *guard, const CwQuarry *quarry)
{
  const CwGround *ground = guard->ground;
  CwGo go = choose (guard, quarry);
  gboolean stepped = go != CW_GO_NOWHERE && try_step (guard, go);
  CwCell cell = cw_ground_cell (ground, guard->mover);

  if (go == CW_GO_NOWHERE)
    enter_state (guard, CW_GAIT_STANDING, 0);
  if (!stepped)
    cw_gait_rest (ground, guard->index);
  cw_set_mark (ground, cell, CW_MARK_GUARD);
  if (guard->mind->carry == 0 && cw_gait_touches_gold (ground, guard->mover))
    pick_up_gold (guard, cell);
  if (!stepped && go != CW_GO_NOWHERE)
    bump (ground, guard->mover, go);
}

void
cw_guard_act (const CwGround *ground, guint index, const CwQuarry *quarry)
{
  Guard guard = find_guard (ground, index);

  for (guint steps = cw_gait_earn_steps (&guard.mind->gait, &guard.params->gait);
       steps > 0 && guard.mind->ticks_left == 0 && guard.mover->state != CW_STATE_EMPTY; steps--)
    take_turn (&guard, quarry);
}

void
cw_guard_wait (const CwGround *ground, guint index)
{
  Guard guard = find_guard (ground, index);
  CwCell cell = cw_ground_cell (ground, guard.mover);
  gboolean is_trapped = state_of (&guard) == CW_GUARD_TRAPPED;

  if (--guard.mind->ticks_left > 0)
    {
      if (is_trapped && guard.mind->ticks_left <= SHAKING_TICKS)
        cw_mover_show (ground->world, index, CW_GUARD_SHAKING);
      return;
    }
  enter_state (&guard, is_trapped ? CW_GUARD_CLIMBING_OUT : CW_GAIT_STANDING, 0);
  if (is_trapped)
    return;
  cw_runner_catch (ground, cell);
  cw_set_mark (ground, cell, CW_MARK_GUARD);
}

static void
enter (CwWorld *world, guint index, const CwRow *row)
{
  CwGround ground = cw_ground (world, ((const CwGaitParams *) row->params)->rule);

  cw_set_mark (&ground, cw_ground_cell (&ground, cw_mover (world, index)), CW_MARK_GUARD);
}

static void
harm (CwWorld *world, guint index, const CwRow *row)
{
  CwGround ground = cw_ground (world, ((const CwGaitParams *) row->params)->rule);
  Guard guard = find_guard (&ground, index);
  CwCell cell = cw_ground_cell (&ground, guard.mover);

  cw_grid_emit (world, CW_EVENT_KILLED, cell, CW_NO_CELL, row->self);
  world->score = cw_saturate ((gint64) world->score + guard.params->kill_points);
  cw_mover_credit (world, index);
  if (guard.mind->carry > 0)
    let_go_of_gold (&guard, CW_NO_CELL, 0);
  if (cw_mark (&ground, cell) == CW_MARK_GUARD)
    cw_set_mark (&ground, cell, CW_MARK_NONE);
  if (!guard.params->respawns)
    {
      cw_mover_remove (world, index);
      return;
    }
  cw_platforms_rehome (&ground, guard.mover);
  guard.mind->gait.going = CW_GO_NOWHERE;
  enter_state (&guard, CW_GUARD_RESPAWNING, guard.params->respawn_ticks);
  enter (world, index, row);
  cw_movers_moved (world);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  ((Params *) data)->gait.rule = cw_compiler_need_rule (compiler, &cw_platforms_class);
  if (row->index == CW_GUARD_RESPAWNING)
    row->traits = CW_TRAIT_PASSABLE | CW_TRAIT_BLASTPROOF;
}

static gint32
count_loot (const CwWorld *world, guint index)
{
  return ((const Mind *) cw_mover_mind ((CwWorld *) world, index))->carry > 0;
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  hint->menace = row->index != CW_GUARD_TRAPPED && row->index != CW_GUARD_RESPAWNING;
  hint->count_loot = count_loot;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_roam (facts, cell, row, 0);
  cw_may_cue (facts, cell, CW_CUE_GUARDED | CW_CUE_DUG);
  CW_FOR_EACH_DIRECTION (side, CW_ORTHOGONALS)
    cw_may_cue (facts, cw_facts_beside (facts, cell, side), CW_CUE_BITTEN);
  if (params->respawns)
    cw_may_send (facts, row->self);
  for (const CwRow *gold = NULL; params->carries && (gold = cw_facts_next_row (facts, cell, gold));)
    if (gold->info->body.worth > 0 && !cw_row_is_mover (gold))
      {
        cw_may_make (facts, cell, CW_STATE_EMPTY);
        cw_may_send (facts, gold->self);
        cw_may_change (facts, CW_COLLECTED_COUNTER);
      }
}

/* A guard that comes back, and gold that one has taken, may turn up in any open cell. */
static void
describe_phases (CwFacts *facts, const void *data)
{
  const CwWorld *start = cw_facts_start (facts);

  for (guint state = 0; state < start->rules->n_states; state++)
    if (cw_may_receive (facts, state))
      for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (start, cell));)
        if (cw_may_have (facts, cell, CW_TRAIT_FREE | CW_TRAIT_PASSABLE))
          cw_may_make (facts, cell, (CwState) state);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .mover = { .enter = enter, .harm = harm },
  .mind_size = sizeof (Mind),
  .describe = describe,
  .describe_phases = describe_phases,
};

const CwClass cw_guard_class = {
  .name = "guard",
  .label = N_ ("Guard"),
  .help = N_ ("It hunts the runner over ladders and bars, and carries gold off."),
  .kind = CW_CLASS_MOVER,
  .attributes = attributes,
  .defaults = cw_enemy_mover_defaults,
  .states = states,
  .behaviour = &behaviour,
};
