#include "classes/movers/cw-wanderer.h"

#include "classes/movers/cw-mover-support.h"
#include "classes/rules/cw-clock.h"

/* Angles go clockwise from the top, and wrap round as a guint16 does. */
constexpr int FULL_TURN = 65536;
#define HALF_TURN (FULL_TURN / 2)
#define QUARTER_TURN (FULL_TURN / 4)
/* Sines are in this many parts, which is also a quarter turn. */
constexpr int ONE = 16384;
constexpr int RETREAT_TICKS = 30;
constexpr int TARGET_SHOWN_TICKS = 4;

enum
{
  WANDERS,
  CHASES,
  FLEES,
};

typedef struct
{
  CwMoverParams body;
  gint32 move_speed, turn_frequency, turn_speed;
  gint32 manner, sight;
  gint32 sting_s;
  gint32 flies;

  gint32 n_strides, stride; /* a tick's way, in parts short enough to miss no wall */
  guint64 turn_below;       /* a draw under this is a turn */
  gint32 turn_angle;
  gint32 sting_ms;
} Params;

/* Each has its own generator, so that eating one does not change the paths of the others. */
typedef struct
{
  guint32 random;
  guint16 heading;
  guint8 retreat_ticks;
} Mind;

static const char *const states[] = {
  "",          N_ ("up-right"), N_ ("right"), N_ ("down-right"), N_ ("down"), N_ ("down-left"),
  N_ ("left"), N_ ("up-left"),  NULL
};
static const char *const manners[] = { N_ ("wander"), N_ ("chase"), N_ ("flee"), NULL };
static const CwClassDefault defaults[] = { { "crushable", "true" },
                                           { "passable", "true" },
                                           { NULL } };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (DECIMAL, Params, move_speed, "move-speed", "0.005", N_ ("Move speed"),
                N_ ("How fast it goes."), .unit = N_ ("level widths a tick"),
                .max = CW_MILLION / 4),
  CW_ATTRIBUTE (DECIMAL, Params, turn_frequency, "turn-frequency", "5", N_ ("Turn frequency"),
                N_ ("The chance that it turns in a tick."), .unit = N_ ("%"),
                .max = 100 * CW_MILLION),
  CW_ATTRIBUTE (DECIMAL, Params, turn_speed, "turn-speed", "20", N_ ("Turn speed"),
                N_ ("How far it turns each time."), .unit = N_ ("degrees"),
                .max = 360 * CW_MILLION),
  CW_ATTRIBUTE (CHOICE, Params, manner, "manner", "wander", N_ ("Manner"),
                N_ ("It turns at random, or towards or away from a player that it sees."),
                .choices = manners),
  CW_ATTRIBUTE (INT, Params, sight, "sight", "6", N_ ("Sight"),
                N_ ("How near a player must be for it to chase or flee."), .unit = N_ ("cells"),
                .max = 2000),
  CW_ATTRIBUTE (INT, Params, sting_s, "sting", "0", N_ ("Sting"),
                N_ ("The time that its touch costs a player. It then retreats for a while."),
                .unit = N_ ("s"), .max = CW_MAX_SECONDS),
  CW_ATTRIBUTE (BOOL, Params, flies, "flies", "true", N_ ("Flies"),
                N_ ("It goes over obstacles that are low.")),
  CW_MOVER_ATTRIBUTES (Params, "0.5", 4, "1"),
  { NULL },
};

/* A polynomial of the fifth degree, which is within a thousandth. */
static gint32
sine (guint16 angle)
{
  gint32 z = (gint16) angle;

  if (ABS (z) > QUARTER_TURN)
    z = (z > 0 ? HALF_TURN : -HALF_TURN) - z;

  gint32 square = z * z / ONE;
  return z * (25736 - square * (10512 - square * 1160 / ONE) / ONE) / ONE;
}

static gint32
rightward (guint16 heading)
{
  return sine (heading);
}

static gint32
downward (guint16 heading)
{
  return sine (heading - QUARTER_TURN);
}

/* Marsaglia's xorshift. */
static guint32
draw (Mind *mind)
{
  mind->random ^= mind->random << 13;
  mind->random ^= mind->random >> 17;
  mind->random ^= mind->random << 5;
  return mind->random;
}

/* Returns: whichever of going straight and turning either way points most along the vector. */
static guint16
steer (guint16 heading, gint32 angle, gint64 across, gint64 down)
{
  const guint16 choices[] = { heading, heading + angle, heading - angle };
  gint64 most = G_MININT64;

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      gint64 gain = across * rightward (choices[i]) + down * downward (choices[i]);

      if (gain > most)
        {
          most = gain;
          heading = choices[i];
        }
    }
  return heading;
}

static void
turn (const CwWorld *world, const CwMover *mover, const Params *params, Mind *mind)
{
  gint32 across;
  gint32 down;

  if (params->manner == WANDERS
      || !cw_mover_sees_player (world, mover, params->sight * CW_CELL_UNITS, &across, &down))
    {
      mind->heading += draw (mind) & HALF_TURN ? params->turn_angle : -params->turn_angle;
      return;
    }

  int sign = params->manner == FLEES || mind->retreat_ticks ? -1 : 1;
  mind->heading = steer (mind->heading, params->turn_angle, sign * across, sign * down);
  if (sign > 0)
    cw_debug_target (world, mover, mover->x + (across + mover->dx) / CW_CELL_UNITS,
                     mover->y + (down + mover->dy) / CW_CELL_UNITS, TARGET_SHOWN_TICKS);
}

static void
show_heading (CwWorld *world, guint index, guint16 heading)
{
  cw_mover_show (world, index, (guint16) (heading + FULL_TURN / 16) / (FULL_TURN / 8));
}

static void
move (CwWorld *world, guint index, const CwRow *row)
{
  const Params *params = row->params;
  CwMover *mover = cw_mover (world, index);
  Mind *mind = cw_mover_mind (world, index);

  mind->retreat_ticks -= mind->retreat_ticks > 0;
  if (draw (mind) < params->turn_below)
    turn (world, mover, params, mind);
  for (gint32 i = 0; i < params->n_strides; i++)
    {
      CwStopped stopped = cw_mover_slide (
          world, mover, params->stride * rightward (mind->heading) / ONE,
          params->stride * downward (mind->heading) / ONE, params->flies ? CW_TRAIT_LOW : 0);

      if (stopped & CW_STOPPED_ACROSS)
        mind->heading = -mind->heading;
      if (stopped & CW_STOPPED_DOWN)
        mind->heading = HALF_TURN - mind->heading;
    }
  show_heading (world, index, mind->heading);
}

void
cw_wanderer_sting (CwWorld *world, guint index)
{
  const CwMover *mover = cw_mover (world, index);
  const Params *params = cw_mover_row (world, mover)->params;
  Mind *mind = cw_mover_mind (world, index);

  if (!params->sting_ms || mind->retreat_ticks)
    return;
  world->time_left_ms = MAX (world->time_left_ms, params->sting_ms) - params->sting_ms;
  mind->retreat_ticks = RETREAT_TICKS;
  mind->heading += HALF_TURN;
  cw_grid_emit (world, CW_EVENT_HURT, cw_mover_cell (world, mover), CW_NO_CELL, mover->state);
}

/* One that was placed facing some way sets out that way; the others by lot. */
static void
enter (CwWorld *world, guint index, const CwRow *row)
{
  Mind *mind = cw_mover_mind (world, index);
  guint pose = cw_mover_pose (world, index);

  mind->random = cw_grid_random (world) | 1;
  mind->heading = (guint16) (pose ? pose * (FULL_TURN / 8) : draw (mind));
}

static void
compile (CwCompiler *compiler, void *data, CwRow *row, CwStateInfo *info)
{
  Params *params = data;
  gint32 speed = cw_units_of ((gint64) params->move_speed * cw_compiler_rules (compiler)->width);

  params->n_strides = speed / CW_CELL_UNITS + 1;
  params->stride = speed / params->n_strides;
  params->turn_below = ((guint64) params->turn_frequency << 32) / (100 * (guint64) CW_MILLION);
  params->turn_angle = (gint32) ((gint64) params->turn_speed * FULL_TURN / 360 / CW_MILLION);
  params->sting_ms = cw_clock_ms (compiler, params->sting_s);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const Params *params = row->params;

  cw_may_roam (facts, cell, row, params->flies ? CW_TRAIT_LOW : 0);
  if (params->sting_ms)
    cw_may_lower (facts, CW_TIME_COUNTER);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .compile = compile,
  .mover = { .enter = enter, .move = move },
  .mind_size = sizeof (Mind),
  .describe = describe,
};

const CwClass cw_wanderer_class = {
  .name = "wanderer",
  .label = N_ ("Wanderer"),
  .help = N_ ("It flies at any angle, turns now and then, and bounces off what is solid."),
  .kind = CW_CLASS_MOVER,
  .attributes = attributes,
  .defaults = defaults,
  .states = states,
  .behaviour = &behaviour,
};
