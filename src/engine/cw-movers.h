/* Movers: actors whose positions lie between cells. One is placed in a cell like any actor and is
 * lifted out of it; from then on it has an index into the world's component arrays. Movers never
 * wrap: to them every edge of the level is solid. */
#pragma once

#include "engine/cw-world.h"

/* The side of a cell. Fortieths, forty-fourths and eighths of it are whole. */
constexpr int CW_CELL_UNITS = 7040;
#define CW_HALF_CELL (CW_CELL_UNITS / 2)

/* The first of a mover's components. The others are its mind, which only its class understands, and
 * its pose, the state that is drawn. Poses are no part of the position. */
typedef struct
{
  gint16 x, y;   /* the cell that holds its centre */
  gint16 dx, dy; /* from the centre of that cell, up to CW_HALF_CELL either way */
  CwState state; /* of its state machine; CW_STATE_EMPTY once it is gone */
} CwMover;

typedef struct
{
  gint32 length;
  gint32 n_gone;  /* of those */
  gint32 indexed; /* the hash grid is up to date; never so between ticks */
  CwMover movers[];
} CwMoverSet;

/* In units from the level's top left corner. Right and bottom lie just outside. */
typedef struct
{
  gint32 left, top, right, bottom;
} CwBox;

/* The parameters of every mover class begin with these. */
typedef struct
{
  gint32 size; /* of its square, in millionths of a cell */
  gint32 z_index;
  gint32 half; /* half the size, in units; the compiler fills it in */
} CwMoverParams;

/* ---- For anyone who watches a world ---- */

typedef struct
{
  const CwRow *row;  /* its state, */
  const CwRow *pose; /* and the state that is drawn */
  CwCell cell;
  gint32 x, y; /* its centre, in units from the level's top left corner */
} CwMoverView;

/* Returns: one more than the highest index in use so far. A mover keeps its index for life. */
static inline guint
cw_world_count_movers (const CwWorld *world)
{
  CwSlot set = world->rules->movers.set;

  return set ? ((const CwMoverSet *) cw_world_read_slot (world, set))->length : 0;
}

/* Returns: FALSE if no mover has @index now. */
gboolean cw_world_get_mover (const CwWorld *world, guint index, CwMoverView *view);

/* ---- For classes ---- */

static inline CwMoverSet *
cw_movers (CwWorld *world)
{
  return cw_world_slot (world, world->rules->movers.set);
}

static inline CwMover *
cw_mover (CwWorld *world, guint index)
{
  return &cw_movers (world)->movers[index];
}

/* Returns: the CwBehaviour's mind_size bytes, aligned to 4, which start as zeros. */
static inline void *
cw_mover_mind (CwWorld *world, guint index)
{
  const CwMoverLayout *layout = &world->rules->movers;

  return cw_world_slot (world, layout->minds + (CwSlot) index * layout->mind_size);
}

static inline const CwRow *
cw_mover_row (const CwWorld *world, const CwMover *mover)
{
  return &world->rules->rows[mover->state];
}

static inline CwCell
cw_mover_cell (const CwWorld *world, const CwMover *mover)
{
  return cw_rules_cell (world->rules, mover->x, mover->y);
}

static inline gint32
cw_mover_x (const CwMover *mover)
{
  return mover->x * CW_CELL_UNITS + CW_HALF_CELL + mover->dx;
}

static inline gint32
cw_mover_y (const CwMover *mover)
{
  return mover->y * CW_CELL_UNITS + CW_HALF_CELL + mover->dy;
}

static inline CwBox
cw_box_around (gint32 x, gint32 y, gint32 half)
{
  return (CwBox) { x - half, y - half, x + half, y + half };
}

static inline CwBox
cw_box_of_cell (int x, int y)
{
  return cw_box_around (x * CW_CELL_UNITS + CW_HALF_CELL, y * CW_CELL_UNITS + CW_HALF_CELL,
                        CW_HALF_CELL);
}

static inline gboolean
cw_boxes_overlap (CwBox a, CwBox b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline CwBox
cw_mover_box (const CwWorld *world, const CwMover *mover)
{
  const CwMoverParams *params = cw_mover_row (world, mover)->params;

  return cw_box_around (cw_mover_x (mover), cw_mover_y (mover), params->half);
}

/* Converts a decimal attribute that is measured in cells. */
static inline gint32
cw_units_of (gint64 millionths)
{
  return (gint32) ((millionths * CW_CELL_UNITS + CW_MILLION / 2) / CW_MILLION);
}

/* Puts its centre at a point inside the level. */
static inline void
cw_mover_place (CwMover *mover, gint32 x, gint32 y)
{
  mover->x = (gint16) ((guint32) x / CW_CELL_UNITS);
  mover->y = (gint16) ((guint32) y / CW_CELL_UNITS);
  mover->dx = (gint16) ((gint32) ((guint32) x % CW_CELL_UNITS) - CW_HALF_CELL);
  mover->dy = (gint16) ((gint32) ((guint32) y % CW_CELL_UNITS) - CW_HALF_CELL);
}

/* @pose and @state count among the states of the mover's actor. */
static inline void
cw_mover_show (CwWorld *world, guint index, guint pose)
{
  ((guint8 *) cw_world_slot (world, world->rules->movers.poses))[index] = (guint8) pose;
}

static inline guint
cw_mover_pose (const CwWorld *world, guint index)
{
  return ((const guint8 *) cw_world_read_slot (world, world->rules->movers.poses))[index];
}

static inline void
cw_mover_enter (CwWorld *world, guint index, guint state)
{
  CwMover *mover = cw_mover (world, index);

  mover->state = (CwState) (cw_mover_row (world, mover)->first + state);
  cw_mover_show (world, index, state);
}

/* Makes a mover at the centre of @cell, in its actor's first state and posed as @state.
 * Returns: FALSE if the level has room for no more. */
gboolean cw_movers_add (CwWorld *world, CwCell cell, CwState state);
void cw_mover_remove (CwWorld *world, guint index);
/* Credits its worth and points, as collecting it would. */
void cw_mover_credit (CwWorld *world, guint index);
/* Kills it, unless its class knows better: it is credited and removed. */
void cw_mover_harm (CwWorld *world, guint index);
/* Harms the movers that an explosion in the real cell @cell reaches. */
void cw_movers_blast (CwWorld *world, CwCell cell);

/* ---- The spatial hash grid ---- */

typedef void (*CwMoverVisitor) (CwWorld *world, guint index, void *data);

/* Visits each mover whose box overlaps @box. @visit may change or remove movers, but may not
 * search. Whoever moves movers outside the engine's move phase calls cw_movers_moved () first. */
void cw_movers_search (CwWorld *world, CwBox box, CwMoverVisitor visit, void *data);

static inline void
cw_movers_moved (CwWorld *world)
{
  cw_movers (world)->indexed = FALSE;
}

/* ---- The engine's own parts ---- */

/* Returns: the bytes that the hash grid of @layout needs. */
gsize cw_movers_measure_grid (CwMoverLayout *layout);
/* The turn of a mover that is still in a cell. */
void cw_movers_lift (CwWorld *world, CwCell cell, const CwRow *row);
/* Steps of the tick: each mover's turn, then their meetings; finding the players; the last. */
void cw_movers_move (CwWorld *world, const void *unused);
void cw_movers_find_players (CwWorld *world, const void *unused);
void cw_movers_review (CwWorld *world, const void *unused);
