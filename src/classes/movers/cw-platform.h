/* What runners and guards share: how they see the ground, and how they take a step.
 *
 * A cell has a terrain, which is its traits, and an occupancy. That is the mark of whoever last
 * stood there if there is one, and else the terrain, with a hole counting as empty. Marks are
 * stored, not derived: the last one written wins, so that one can be missing for a while. */
#pragma once

#include "classes/movers/cw-mover-support.h"
#include "classes/rules/cw-platforms.h"

#define CW_QUARTER_CELL (CW_CELL_UNITS / 4)

/* Terrain. */
#define CW_WALL (CW_TRAIT_SOLID | CW_TRAIT_REFILLS)
#define CW_FOOTING (CW_WALL | CW_TRAIT_CLIMBABLE)

/* Occupancy: the two marks, which stand in for a cell's traits, and what is not empty. */
typedef enum
{
  CW_MARK_NONE,
  CW_MARK_RUNNER,
  CW_MARK_GUARD,
} CwMark;

constexpr int CW_MARK_SHIFT = 62;
#define CW_HAS_RUNNER ((CwTraits) CW_MARK_RUNNER << CW_MARK_SHIFT)
#define CW_HAS_GUARD ((CwTraits) CW_MARK_GUARD << CW_MARK_SHIFT)
#define CW_FIXTURE (CW_TRAIT_SOLID | CW_TRAIT_CLIMBABLE | CW_TRAIT_HANGABLE | CW_TRAIT_TRAPDOOR)
#define CW_OCCUPIED (CW_FIXTURE | CW_HAS_RUNNER | CW_HAS_GUARD)

/* The first states of both runners and guards. All but the first two are only poses. */
#define CW_GAIT_STATES                                                                             \
  "", N_ ("falling"), N_ ("left"), N_ ("right"), N_ ("climbing"), N_ ("on-ladder"),                \
      N_ ("bar-left"), N_ ("bar-right"), N_ ("hanging")

enum
{
  CW_GAIT_STANDING,
  CW_GAIT_FALLING,
  CW_GAIT_LEFT,
  CW_GAIT_RIGHT,
  CW_GAIT_CLIMBING,
  CW_GAIT_ON_LADDER,
  CW_GAIT_BAR_LEFT,
  CW_GAIT_BAR_RIGHT,
  CW_GAIT_HANGING,
  CW_N_GAITS,
};

typedef enum
{
  CW_GO_NOWHERE,
  CW_GO_LEFT,
  CW_GO_RIGHT,
  CW_GO_UP,
  CW_GO_DOWN,
  CW_GO_FALL,
} CwGo;

constexpr int CW_FULL_SPEED = 100;

/* The parameters of both begin with these. */
typedef struct
{
  CwMoverParams body;
  gint32 speed; /* in percent */
  const CwPlatforms *rule;
} CwGaitParams;

#define CW_GAIT_ATTRIBUTES(z_index)                                                                \
  CW_ATTRIBUTE (INT, CwGaitParams, speed, "speed", "100", N_ ("Speed"),                            \
                N_ ("At 100 it takes one step in each of its turns."), .unit = N_ ("%"),           \
                .max = 4 * CW_FULL_SPEED),                                                         \
      CW_MOVER_ATTRIBUTES (CwGaitParams, "0.75", 1, z_index)

/* So do their minds. */
typedef struct
{
  guint8 going;  /* the CwGo of a whole-cell step that is under way */
  guint8 credit; /* percent of a step */
} CwGait;

/* One tick's view of a world, with what is needed most at hand. */
struct CwGround
{
  CwWorld *world;
  const CwPlatforms *rule;
  const CwRow *rows;
  const CwState *cells;
  guint8 *marks; /* four to a byte */
  int stride, last_x, last_y;
};

typedef struct
{
  gboolean crossed;
  gboolean caught_bar;
} CwStride;

static inline CwGround
cw_ground (CwWorld *world, const CwPlatforms *rule)
{
  const CwRules *rules = world->rules;

  return (CwGround) { world,
                      rule,
                      rules->rows,
                      world->cells,
                      cw_world_slot (world, rule->marks),
                      rules->stride,
                      rules->width - 1,
                      rules->height - 1 };
}

static inline CwCell
cw_ground_cell (const CwGround *ground, const CwMover *mover)
{
  return (mover->y + 1) * ground->stride + mover->x + 1;
}

static inline CwTraits
cw_terrain (const CwGround *ground, CwCell cell)
{
  return ground->rows[ground->cells[cell]].traits;
}

/* Whether gold can be put there. */
static inline gboolean
cw_terrain_is_bare (const CwGround *ground, CwCell cell)
{
  return (cw_terrain (ground, cell) & (CW_TRAIT_FREE | CW_TRAIT_REFILLS | CW_TRAIT_ABSORBING))
         == CW_TRAIT_FREE;
}

static inline CwMark
cw_mark (const CwGround *ground, CwCell cell)
{
  return (ground->marks[(guint) cell / 4] >> ((guint) cell % 4 * 2)) & 3;
}

static inline void
cw_set_mark (const CwGround *ground, CwCell cell, CwMark mark)
{
  guint8 *byte = &ground->marks[(guint) cell / 4];
  guint shift = (guint) cell % 4 * 2;

  *byte = (guint8) ((*byte & ~(3U << shift)) | mark << shift);
}

static inline CwTraits
cw_occupancy (const CwGround *ground, CwCell cell)
{
  CwMark mark = cw_mark (ground, cell);

  return mark ? (CwTraits) mark << CW_MARK_SHIFT : cw_terrain (ground, cell);
}

/* Returns: the cell that a step leads to, or CW_NO_CELL at the level's edge. */
static inline CwCell
cw_ground_ahead (const CwGround *ground, const CwMover *mover, CwGo go)
{
  CwCell cell = cw_ground_cell (ground, mover);

  switch (go)
    {
    case CW_GO_LEFT:
      return mover->x > 0 ? cell - 1 : CW_NO_CELL;
    case CW_GO_RIGHT:
      return mover->x < ground->last_x ? cell + 1 : CW_NO_CELL;
    case CW_GO_UP:
      return mover->y > 0 ? cell - ground->stride : CW_NO_CELL;
    default:
      return mover->y < ground->last_y ? cell + ground->stride : CW_NO_CELL;
    }
}

/* The edge counts as a wall in both of these. */
static inline CwTraits
cw_terrain_ahead (const CwGround *ground, const CwMover *mover, CwGo go)
{
  CwCell cell = cw_ground_ahead (ground, mover, go);

  return cell ? cw_terrain (ground, cell) : CW_TRAIT_SOLID;
}

static inline CwTraits
cw_occupancy_ahead (const CwGround *ground, const CwMover *mover, CwGo go)
{
  CwCell cell = cw_ground_ahead (ground, mover, go);

  return cell ? cw_occupancy (ground, cell) : CW_TRAIT_SOLID;
}

/* Returns: how far it is past the centre of its cell, going that way. */
static inline int
cw_gait_progress (const CwMover *mover, CwGo go)
{
  if (go <= CW_GO_RIGHT)
    return go == CW_GO_LEFT ? -mover->dx : mover->dx;
  return go == CW_GO_UP ? -mover->dy : mover->dy;
}

static inline gboolean
cw_gait_is_unsupported (const CwGround *ground, const CwMover *mover)
{
  CwTraits here = cw_terrain (ground, cw_ground_cell (ground, mover));

  if ((here & CW_TRAIT_CLIMBABLE) || ((here & CW_TRAIT_HANGABLE) && mover->dy == 0))
    return FALSE;
  return mover->dy < 0
         || !(cw_occupancy_ahead (ground, mover, CW_GO_DOWN)
              & (CW_TRAIT_SOLID | CW_TRAIT_CLIMBABLE | CW_HAS_GUARD));
}

static inline gboolean
cw_gait_touches_gold (const CwGround *ground, const CwMover *mover)
{
  if (G_LIKELY (!(cw_terrain (ground, cw_ground_cell (ground, mover)) & CW_TRAIT_COLLECTIBLE)))
    return FALSE;
  return (mover->dx == 0 && mover->dy >= 0 && mover->dy < CW_QUARTER_CELL)
         || (mover->dy == 0 && mover->dx >= 0 && mover->dx < CW_QUARTER_CELL)
         || ((cw_terrain_ahead (ground, mover, CW_GO_DOWN) & CW_TRAIT_CLIMBABLE)
             && mover->dy < CW_QUARTER_CELL);
}

/* Returns: how many steps this turn is worth. */
static inline guint
cw_gait_earn_steps (CwGait *gait, const CwGaitParams *params)
{
  guint credit = gait->credit + params->speed;

  gait->credit = credit % CW_FULL_SPEED;
  return credit / CW_FULL_SPEED;
}

/* Takes a step, which stops at the centre of the cell if it is @barred, and shows it. */
CwStride cw_gait_step (const CwGround *ground, guint index, CwGo go, gboolean barred);
/* Shows that it took no step. */
void cw_gait_rest (const CwGround *ground, guint index);
