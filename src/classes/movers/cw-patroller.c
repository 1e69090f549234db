/* It glides from cell to cell, and at the centre of each decides where to go next. */
#include "classes/cells/cw-bomb.h"
#include "classes/movers/cw-mover-support.h"

/* How far a wary one looks along a corridor for shelter. */
constexpr int MAX_FLIGHT_CELLS = 12;
constexpr int TARGET_SHOWN_TICKS = 8;

/* A bit for each of the four directions. */
typedef guint Ways;

typedef struct
{
  CwMoverParams body;
  gint32 speed;
  gint32 turn_chance;
  gint32 sight;
  gint32 wary;
} Params;

typedef struct
{
  guint8 direction;
} Mind;

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (DECIMAL, Params, speed, "speed", "0.1", N_ ("Speed"), N_ ("How fast it goes."),
                .unit = N_ ("cells a tick"), .max = CW_MILLION / 2),
  CW_ATTRIBUTE (CHANCE, Params, turn_chance, "turn-chance", "0.3", N_ ("Turn chance"),
                N_ ("The chance that it takes a side turning when it could go straight on.")),
  CW_ATTRIBUTE (INT, Params, sight, "sight", "0", N_ ("Chases within"),
                N_ ("It heads for a player who is nearer than this. At 0 it only wanders."),
                .unit = N_ ("cells"), .max = 2000),
  CW_ATTRIBUTE (BOOL, Params, wary, "wary", "false", N_ ("Avoids bombs"),
                N_ ("It keeps out of flames and the reach of bombs, and runs for shelter.")),
  CW_MOVER_ATTRIBUTES (Params, "0.7", 1, "0"),
  { NULL },
};

static Ways
way_of (CwDirection direction)
{
  return 1U << (direction / 2);
}

static gboolean
is_shelter (CwWorld *world, int x, int y)
{
  return !(cw_traits_at (world, x, y) & (CW_TRAIT_SOLID | CW_TRAIT_DEADLY))
         && !cw_bombs_threaten (world, x, y);
}

/* Returns: how many cells it is to shelter, going straight and perhaps then one to the side. */
static int
measure_flight (CwWorld *world, const CwMover *mover, CwDirection direction)
{
  int dx = cw_direction_dx[direction];
  int dy = cw_direction_dy[direction];

  for (int distance = 1; distance < MAX_FLIGHT_CELLS; distance++)
    {
      int x = mover->x + distance * dx;
      int y = mover->y + distance * dy;

      if (cw_traits_at (world, x, y) & (CW_TRAIT_SOLID | CW_TRAIT_DEADLY))
        break;
      if (is_shelter (world, x, y))
        return distance;
      if (is_shelter (world, x + dy, y + dx) || is_shelter (world, x - dy, y - dx))
        return distance + 1;
    }
  return G_MAXINT;
}

/* Returns: the ways that are no more dangerous than need be. */
static Ways
find_safe_ways (CwWorld *world, const CwMover *mover)
{
  int least = cw_bombs_threaten (world, mover->x, mover->y) ? MAX_FLIGHT_CELLS : 1;
  Ways ways = 0;

  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    {
      int distance = measure_flight (world, mover, direction);

      if (distance <= least)
        ways = (distance < least ? 0 : ways) | way_of (direction);
      least = MIN (least, distance);
    }
  return ways;
}

static Ways
find_open_ways (const CwWorld *world, const CwMover *mover)
{
  Ways ways = 0;

  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    if (!(cw_lane_ahead (world, mover, direction) & CW_TRAIT_SOLID))
      ways |= way_of (direction);
  return ways;
}

static CwDirection
draw_way (CwWorld *world, Ways ways)
{
  guint n_ways = __builtin_popcount (ways);

  for (guint skipped = n_ways > 1 ? cw_grid_random_below (world, n_ways) : 0; skipped; skipped--)
    ways &= ways - 1;
  return (CwDirection) (2 * __builtin_ctz (ways));
}

static CwDirection
aim (Ways ways, gint32 across, gint32 down)
{
  CwDirection best = CW_NO_DIRECTION;
  gint32 most = G_MININT32;

  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    {
      gint32 gain = across * cw_direction_dx[direction] + down * cw_direction_dy[direction];

      if ((ways & way_of (direction)) && gain > most)
        {
          most = gain;
          best = direction;
        }
    }
  return best;
}

/* It turns back only when it has to. Returns: CW_NO_DIRECTION to wait. */
static CwDirection
choose (CwWorld *world, const CwMover *mover, const Params *params, CwDirection direction)
{
  Ways ways = params->wary ? find_safe_ways (world, mover) : find_open_ways (world, mover);
  Ways onward = ways & ~way_of (cw_direction_turn (direction, CW_ABOUT_TURN));
  Ways sideways = onward & ~way_of (direction);
  gint32 across;
  gint32 down;

  if (!onward)
    return ways ? cw_direction_turn (direction, CW_ABOUT_TURN) : CW_NO_DIRECTION;
  if (cw_mover_sees_player (world, mover, params->sight * CW_CELL_UNITS, &across, &down))
    {
      cw_debug_target (world, mover, mover->x + across / CW_CELL_UNITS,
                       mover->y + down / CW_CELL_UNITS, TARGET_SHOWN_TICKS);
      return aim (onward, across, down);
    }
  if (!sideways
      || (onward != sideways
          && (!params->turn_chance || cw_grid_random_chance (world) >= params->turn_chance)))
    return direction;
  return draw_way (world, sideways);
}

static void
move (CwWorld *world, guint index, const CwRow *row)
{
  const Params *params = row->params;
  CwMover *mover = cw_mover (world, index);
  Mind *mind = cw_mover_mind (world, index);

  for (gint32 left = cw_units_of (params->speed); left > 0;)
    {
      gint32 progress = cw_lane_progress (mover, mind->direction);
      CwDirection direction = mind->direction;

      if (progress == 0)
        direction = choose (world, mover, params, direction);
      else if (progress > 0 && (cw_lane_ahead (world, mover, direction) & CW_TRAIT_SOLID))
        direction = cw_direction_turn (direction, CW_ABOUT_TURN);
      if (direction == CW_NO_DIRECTION)
        break;
      progress = cw_lane_progress (mover, direction);

      gint32 distance = progress < 0 ? MIN (left, -progress) : left;
      cw_lane_advance (mover, direction, distance);
      mind->direction = direction;
      left -= distance;
    }
  cw_mover_show (world, index, mind->direction / 2);
}

/* It sets out the way that it was placed facing. */
static void
enter (CwWorld *world, guint index, const CwRow *row)
{
  ((Mind *) cw_mover_mind (world, index))->direction = 2 * cw_mover_pose (world, index);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  cw_may_roam (facts, cell, row, 0);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = cw_hint_menace,
  .mover = { .enter = enter, .move = move },
  .mind_size = sizeof (Mind),
  .describe = describe,
};

const CwClass cw_patroller_class = {
  .name = "patroller",
  .label = N_ ("Patroller"),
  .help = N_ ("It glides along rows and columns: wandering, chasing, or avoiding bombs."),
  .kind = CW_CLASS_MOVER,
  .attributes = attributes,
  .defaults = cw_enemy_mover_defaults,
  .states = cw_facing_names,
  .behaviour = &behaviour,
};
