/* A player who moves freely in eight directions and collects what it touches. */
#include "classes/movers/cw-mover-support.h"

/* One over the square root of two, in thousandths. */
constexpr int DIAGONAL_PERMILLE = 707;

enum
{
  SITTING, /* this and the next are four poses each, in the order of cw_facing_names */
  MOVING = SITTING + 4,
  DEAD = MOVING + 4,
};

typedef struct
{
  CwMoverParams body;
  gint32 speed;
  CwPresence presence;
} Params;

/* A step that is being tried against the movers that block. */
typedef struct
{
  const CwMover *before, *after;
  gboolean blocked;
} Attempt;

static const char *const states[] = { "",
                                      N_ ("right"),
                                      N_ ("down"),
                                      N_ ("left"),
                                      N_ ("moving-up"),
                                      N_ ("moving-right"),
                                      N_ ("moving-down"),
                                      N_ ("moving-left"),
                                      N_ ("dead"),
                                      NULL };

static const CwAttribute attributes[] = {
  CW_ATTRIBUTE (DECIMAL, Params, speed, "speed", "0.25", N_ ("Speed"), N_ ("How fast it goes."),
                .unit = N_ ("cells a tick"), .max = CW_MILLION),
  CW_MOVER_ATTRIBUTES (Params, "0.7", 4, "0"),
  { NULL },
};

static gint32
measure_gap (const CwMover *a, const CwMover *b)
{
  return MAX (ABS (cw_mover_x (a) - cw_mover_x (b)), ABS (cw_mover_y (a) - cw_mover_y (b)));
}

/* It can always draw away from one that has come into it; and what it can eat never stops it. */
static void
try_blocker (CwWorld *world, guint index, void *data)
{
  Attempt *attempt = data;
  const CwMover *other = cw_mover (world, index);

  attempt->blocked |=
      other != attempt->after
      && !(cw_mover_row (world, other)->traits & (CW_TRAIT_PASSABLE | CW_TRAIT_COLLECTIBLE))
      && measure_gap (attempt->after, other) < measure_gap (attempt->before, other);
}

static void
go (CwWorld *world, CwMover *mover, CwDirection direction, gint32 speed)
{
  CwMover before = *mover;
  Attempt attempt = { &before, mover };
  gint32 distance = direction & 1 ? speed * DIAGONAL_PERMILLE / 1000 : speed;

  cw_mover_slide (world, mover, distance * cw_direction_dx[direction],
                  distance * cw_direction_dy[direction], 0);
  if (world->rules->movers.has_blockers)
    cw_movers_search (world, cw_mover_box (world, mover), try_blocker, &attempt);
  if (attempt.blocked)
    *mover = before;
}

static void
move (CwWorld *world, guint index, const CwRow *row)
{
  const Params *params = row->params;
  CwMover *mover = cw_mover (world, index);
  CwDirection direction = cw_move_direction (world->move, 0);

  cw_player_attend (world, params->presence);
  if (direction == CW_NO_DIRECTION)
    cw_mover_show (world, index, SITTING + cw_mover_pose (world, index) % 4);
  else
    {
      CwDirection sideways = cw_direction_dx[direction] < 0 ? CW_LEFT : CW_RIGHT;

      go (world, mover, direction, cw_units_of (params->speed));
      cw_mover_show (world, index, MOVING + (direction & 1 ? sideways : direction) / 2);
    }
  cw_player_announce (world, mover);
  cw_player_visit (world, cw_mover_cell (world, mover));
  if (world->move & CW_KEY_SUICIDE)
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
  ((Params *) data)->presence = cw_player_compile (compiler, row, info, DEAD);
  cw_compiler_rules (compiler)->diagonals = TRUE;
}

static void
give_hint (const CwRow *row, CwHint *hint)
{
  hint->pace = CW_MILLION / MAX (((const Params *) row->params)->speed, CW_MILLION / 100);
}

static void
describe (CwFacts *facts, CwCell cell, const CwRow *row)
{
  cw_may_visit (facts, cell);
  cw_may_roam (facts, cell, row, 0);
  /* It may cut a corner within one tick, going across first. */
  CW_FOR_EACH_DIRECTION (diagonal, CW_ALL_DIRECTIONS & ~CW_ORTHOGONALS)
    if (cw_may_lack (facts, cw_facts_beside (facts, cell, cw_straighten (diagonal)),
                     CW_TRAIT_SOLID))
      cw_may_glide (facts, cell, row, diagonal, 0);
}

static const CwBehaviour behaviour = {
  .params_size = sizeof (Params),
  .hint = give_hint,
  .compile = compile,
  .mover = { .move = move, .meet = cw_player_meet, .harm = harm },
  .describe = describe,
};

const CwClass cw_roamer_class = {
  .name = "roamer",
  .label = N_ ("Roamer"),
  .help = N_ ("A player who moves freely in eight directions and collects what it touches."),
  .kind = CW_CLASS_MOVER,
  .attributes = attributes,
  .defaults = cw_player_mover_defaults,
  .states = states,
  .behaviour = &behaviour,
};
