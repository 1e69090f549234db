/* A player who glides along rows and columns, slides round corners and lays bombs. */
#include "classes/cells/cw-bomb.h"
#include "classes/movers/cw-mover-support.h"

#define MAX_SPEED (CW_MILLION / 2)

enum
{
  STANDING,
  WALKING, /* four poses, in the order of cw_facing_names */
  DEAD = WALKING + 4,
};

typedef enum
{
  POWER_RANGE,
  POWER_BOMBS,
  POWER_SPEED,
  N_POWERS,
} Power;

typedef struct
{
  CwMoverParams body;
  gint32 number;
  gint32 speed, speed_step, corner_slide;
  gint32 bomb, n_bombs;
  CwSlot powers[N_POWERS];
  CwSlot charges;
  CwPresence presence;
} Params;

/* Counters are the level's, so each bomber tallies what it has collected itself. */
typedef struct
{
  guint8 powers[N_POWERS];
} Mind;

static const char *const states[] = { "",          N_ ("up"),   N_ ("right"), N_ ("down"),
                                      N_ ("left"), N_ ("dead"), NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (INT, Params, number, "number", "1", N_ ("Player"), N_ ("Whose keys it follows."),
                .min = 1, .max = CW_MAX_PLAYERS),
  CW_ATTRIBUTE (DECIMAL, Params, speed, "speed", "0.2", N_ ("Speed"), N_ ("How fast it walks."),
                .unit = N_ ("cells a tick"), .max = MAX_SPEED),
  CW_ATTRIBUTE (DECIMAL, Params, speed_step, "speed-step", "0.05", N_ ("Speed-up"),
                N_ ("What each speed power-up adds."), .unit = N_ ("cells a tick"),
                .max = MAX_SPEED),
  CW_ATTRIBUTE (DECIMAL, Params, corner_slide, "corner-slide", "0.7", N_ ("Corner sliding"),
                N_ ("How far from the middle of a gap it can be and still slide into it."),
                .unit = N_ ("cells"), .max = CW_MILLION),
  CW_ATTRIBUTE (ACTOR, Params, bomb, "bomb", "", N_ ("Bomb"), N_ ("What the fire key lays.")),
  CW_ATTRIBUTE (INT, Params, n_bombs, "bombs", "1", N_ ("Bombs"),
                N_ ("How many it can have in the level at once, before any power-ups."),
                .max = 1000),
  CW_ATTRIBUTE (COUNTER, Params, powers[POWER_RANGE], "range-from", "range", N_ ("Range from"),
                N_ ("Collecting what gives this counter lengthens its flames."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (COUNTER, Params, powers[POWER_BOMBS], "bombs-from", "bombs", N_ ("Bombs from"),
                N_ ("Collecting what gives this counter lets it lay more bombs."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_ATTRIBUTE (COUNTER, Params, powers[POWER_SPEED], "speed-from", "speed", N_ ("Speed from"),
                N_ ("Collecting what gives this counter makes it faster."),
                .flags = CW_ATTRIBUTE_ADVANCED),
  CW_MOVER_ATTRIBUTES (Params, "0.6", 1, "1"),
  { NULL },
};

static gboolean
is_open (const CwWorld *world, int x, int y)
{
  return !(cw_traits_at (world, x, y) & CW_TRAIT_SOLID);
}

/* Finds the way along which a bomber that is between two lanes reaches a gap towards @direction.
 * Returns: how far that is; 0 if it is in a lane, and -1 if there is no gap near. */
static gint32
find_gap (const CwWorld *world, const CwMover *mover, CwDirection direction, gint32 slack,
          CwDirection *way)
{
  CwDirection side = cw_direction_turn (direction, CW_CLOCKWISE);
  int ahead_x = mover->x + cw_direction_dx[direction];
  int ahead_y = mover->y + cw_direction_dy[direction];

  if (cw_lane_progress (mover, side) < 0)
    side = cw_direction_turn (side, CW_ABOUT_TURN);

  gint32 offset = cw_lane_progress (mover, side);
  *way = cw_direction_turn (side, CW_ABOUT_TURN);
  if (offset == 0 || (offset <= slack && is_open (world, ahead_x, ahead_y)))
    return offset;
  *way = side;
  if (CW_CELL_UNITS - offset <= slack && !(cw_lane_ahead (world, mover, side) & CW_TRAIT_SOLID)
      && is_open (world, ahead_x + cw_direction_dx[side], ahead_y + cw_direction_dy[side]))
    return CW_CELL_UNITS - offset;
  return -1;
}

/* It does not slide against @wish, the direction of all the keys that are held.
 * Returns: whether it got anywhere. */
static gboolean
walk (const CwWorld *world, CwMover *mover, CwDirection direction, CwDirection wish, gint32 speed,
      gint32 slack)
{
  CwDirection way;
  /* Within one step of a lane it always turns, or it could never hit the gap. */
  gint32 gap = find_gap (world, mover, direction, MAX (slack, speed), &way);

  if (gap < 0
      || (gap > 0
          && (cw_keys_of_direction[wish]
              & cw_keys_of_direction[cw_direction_turn (way, CW_ABOUT_TURN)])))
    return FALSE;
  cw_lane_advance (mover, way, MIN (gap, speed));

  gint32 distance = speed - MIN (gap, speed);
  if (cw_lane_ahead (world, mover, direction) & CW_TRAIT_SOLID)
    distance = CLAMP (-cw_lane_progress (mover, direction), 0, distance);
  cw_lane_advance (mover, direction, distance);
  return gap > 0 || distance > 0;
}

/* Of two keys, the one that turns it out of its lane comes first. */
static void
steer (CwWorld *world, guint index, const Params *params, CwDirection wish, gint32 speed)
{
  CwMover *mover = cw_mover (world, index);
  CwDirection choices[2] = { wish, wish };

  if (wish & 1)
    {
      choices[mover->dy == 0] = cw_direction_dx[wish] < 0 ? CW_LEFT : CW_RIGHT;
      choices[mover->dy != 0] = cw_direction_dy[wish] < 0 ? CW_UP : CW_DOWN;
    }
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      cw_mover_show (world, index, WALKING + choices[i] / 2);
      if (walk (world, mover, choices[i], wish, speed, cw_units_of (params->corner_slide)))
        return;
    }
}

static void
lay_bomb (CwWorld *world, CwCell cell, const Params *params, const Mind *mind)
{
  if (params->bomb != CW_NO_STATE && cw_grid_is_free (world, cell)
      && cw_bombs_count (world, params->charges, (CwState) params->bomb, params->number)
             < (guint) params->n_bombs + mind->powers[POWER_BOMBS])
    cw_bombs_lay (world, params->charges, cell, (CwState) params->bomb, params->number,
                  mind->powers[POWER_RANGE]);
}

static void
gain (const Params *params, Mind *mind, const CwBody *item)
{
  for (Power power = 0; power < N_POWERS; power++)
    if (item->gives == params->powers[power] && item->gives != CW_UNUSED_COUNTER)
      mind->powers[power] = CLAMP (mind->powers[power] + item->amount, 0, CW_MAX_EXTRA_RANGE);
}

static void
move (CwWorld *world, guint index, const CwRow *row)
{
  const Params *params = row->params;
  const CwMover *mover = cw_mover (world, index);
  Mind *mind = cw_mover_mind (world, index);
  guint keys = cw_move_keys (world->move, params->number - 1);
  CwDirection wish = cw_move_direction (world->move, params->number - 1);
  gint32 speed = MIN (params->speed + params->speed_step * mind->powers[POWER_SPEED], MAX_SPEED);

  cw_player_attend (world, params->presence);
  if ((keys & CW_KEY_FIRE) && world->rules->game.fire)
    lay_bomb (world, cw_mover_cell (world, mover), params, mind);
  if (wish == CW_NO_DIRECTION)
    cw_mover_show (world, index, STANDING);
  else
    steer (world, index, params, wish, cw_units_of (speed));
  cw_player_announce (world, mover);

  const CwRow *item = cw_player_visit (world, cw_mover_cell (world, mover));
  if (item)
    gain (params, mind, &item->info->body);
  if (keys & CW_KEY_SUICIDE)
    cw_mover_harm (world, index);
}

static void
harm (CwWorld *world, guint index, const CwRow *row)
{
  cw_player_die (world, index, DEAD);
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;
  CwGame *game = &cw_compiler_rules (compiler)->game;

  params->presence = cw_player_compile (compiler, row, info, DEAD);
  params->charges = cw_bombs_reserve (compiler);
  game->players = MAX (game->players, params->number);
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  hint->pace = CW_MILLION / MAX (((const Params *) row->params)->speed, CW_MILLION / 100);
  hint->lays_bombs = TRUE;
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_visit (facts, cell);
  cw_may_roam (facts, cell, row, 0);
  if (params->bomb != CW_NO_STATE && cw_may_have (facts, cell, CW_TRAIT_FREE))
    cw_may_make (facts, cell, (CwState) params->bomb);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .mover = { .move = move, .meet = cw_player_meet, .harm = harm },
  .mind_size = sizeof (Mind),
  .describe = describe,
};

const CwClass cw_bomber_class = {
  .name = "bomber",
  .label = N_ ("Bomber"),
  .help = N_ ("A player who glides along rows and columns, slides round corners and lays bombs."),
  .kind = CW_CLASS_MOVER,
  .attributes = attributes,
  .defaults = cw_player_mover_defaults,
  .states = states,
  .behaviour = &behaviour,
};
