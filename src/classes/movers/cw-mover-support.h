/* What every mover class's file includes, and what several of them share. */
#pragma once

#include "classes/cw-class-support.h"
#include "engine/cw-debug.h"

/* The attributes that fill the CwMoverParams named `body` with which @Params begins. */
#define CW_MOVER_ATTRIBUTES(Params, default_size, max_cells, default_z_index)                      \
  CW_ATTRIBUTE (DECIMAL, Params, body.size, "size", default_size, N_ ("Size"),                     \
                N_ ("The side of the square with which it touches things."), .unit = N_ ("cells"), \
                .min = CW_MILLION / 20, .max = (max_cells) * CW_MILLION),                          \
      CW_ATTRIBUTE (INT, Params, body.z_index, "z-index", default_z_index, N_ ("Z-index"),         \
                    N_ ("Among the movers of one row, those with a higher one are in front."),     \
                    .min = -5000, .max = 5000, .flags = CW_ATTRIBUTE_ADVANCED)

extern const CwClassDefault cw_player_mover_defaults[];
extern const CwClassDefault cw_enemy_mover_defaults[];

/* The counters through which the rule of class `life` knows of a player. */
typedef struct
{
  CwSlot alive, unseen;
} CwPresence;

/* For each state of a player. Its state number @dead is a wreck that no longer counts as one. */
CwPresence cw_player_compile (CwCompiler *compiler, CwRow *row, CwStateInfo *info, guint dead);

static inline void
cw_player_attend (CwWorld *world, CwPresence presence)
{
  *cw_grid_counter (world, presence.alive) = TRUE;
  *cw_grid_counter (world, presence.unseen) = 0;
}

/* Puts a player in its state number @dead. The level is lost with the last player. */
void cw_player_die (CwWorld *world, guint index, guint dead);
/* Call it after each step, since there may be several in a tick. */
void cw_player_announce (const CwWorld *world, const CwMover *mover);
/* Wins the level if @cell is an open exit. */
void cw_player_try_exit (CwWorld *world, CwCell cell);
/* Collects what is in @cell, or leaves by it. Returns: the state that was collected, or NULL. */
const CwRow *cw_player_visit (CwWorld *world, CwCell cell);
/* Eats the mover @other or dies of it, as its traits say. */
void cw_player_meet (CwWorld *world, guint index, const CwRow *row, guint other);

/* Finds the way from @mover to the cell of the nearer player, in units.
 * Returns: FALSE if there is none within @range units. */
gboolean cw_mover_sees_player (const CwWorld *world, const CwMover *mover, gint32 range,
                               gint32 *across, gint32 *down);

/* Returns: the traits of a cell, which are those of a wall beyond the level's edge. */
static inline CwTraits
cw_traits_at (const CwWorld *world, int x, int y)
{
  const CwRules *rules = world->rules;

  return (guint) x < (guint) rules->width && (guint) y < (guint) rules->height
             ? cw_grid_traits (world, cw_rules_cell (rules, x, y))
             : CW_TRAIT_SOLID | CW_TRAIT_BLASTPROOF;
}

typedef enum
{
  CW_STOPPED_ACROSS = 1 << 0,
  CW_STOPPED_DOWN = 1 << 1,
} CwStopped;

/* Moves the box of @mover across and then down, each as far as solid cells allow; those with any of
 * @ignored are no obstacle. Neither distance may be over a cell. */
CwStopped cw_mover_slide (CwWorld *world, CwMover *mover, gint32 across, gint32 down,
                          CwTraits ignored);

/* For movers that keep to the rows and columns of cells. @direction is one of the four. */

/* Returns: how far @mover is past the centre of its cell. */
static inline gint32
cw_lane_progress (const CwMover *mover, CwDirection direction)
{
  return mover->dx * cw_direction_dx[direction] + mover->dy * cw_direction_dy[direction];
}

static inline CwTraits
cw_lane_ahead (const CwWorld *world, const CwMover *mover, CwDirection direction)
{
  return cw_traits_at (world, mover->x + cw_direction_dx[direction],
                       mover->y + cw_direction_dy[direction]);
}

/* The caller has made sure that the way is clear. */
static inline void
cw_lane_advance (CwMover *mover, CwDirection direction, gint32 distance)
{
  cw_mover_place (mover, cw_mover_x (mover) + distance * cw_direction_dx[direction],
                  cw_mover_y (mover) + distance * cw_direction_dy[direction]);
}

/* ---- For descriptions: see cw-facts.h ---- */

/* Describes a move to the neighbour unless it is always solid and never has any of @ignored. */
void cw_may_glide (CwFacts *facts, CwCell cell, const CwRow *row, CwDirection direction,
                   CwTraits ignored);
/* The same each way: all that cw_mover_slide () or keeping to lanes can do. */
void cw_may_roam (CwFacts *facts, CwCell cell, const CwRow *row, CwTraits ignored);
/* Describes what a player does to its cell and to the movers that it meets. */
void cw_may_visit (CwFacts *facts, CwCell cell);
