/* What every class's file includes, and the small things that several share. */
#pragma once

#include "classes/cw-class-traits.h"
#include "classes/cw-registry.h"
#include "engine/cw-behaviour.h"
#include "engine/cw-grid.h"
#include "engine/cw-reflex.h"

#include <glib/gi18n.h>

/* The longest time that an attribute can hold; in the longest seconds it still fits a gint32. */
constexpr int CW_MAX_SECONDS = 1000000;

/* Counters through which classes meet. */
#define CW_COUNTER_ALIVE "alive"             /* a player has been born */
#define CW_COUNTER_UNSEEN "unseen"           /* ticks since a player last had a turn */
#define CW_COUNTER_HURT "hurt"               /* something vital was harmed */
#define CW_COUNTER_DOOMED "doomed"           /* so every player explodes */
#define CW_COUNTER_PLAYER_CELL "player-cell" /* where the active player was last seen */
#define CW_COUNTER_UNHATCHED "unhatched"     /* the level's clock has not started */
#define CW_COUNTER_SMOTHERING "smothering"   /* amoebas count as enclosed */
#define CW_COUNTER_SCAN_BROKEN "scan-broken" /* in this tick, something entered a magic wall */
#define CW_COUNTER_HAMMERING "hammering"     /* ticks until the hammer breaks through */

/* For the defaults of a class that moves: it acts once a tick however far it gets. */
extern const CwClassDefault cw_marked_defaults[];

/* Returns: the state that an attribute names, or else @fallback. */
static inline CwState
cw_state_or (gint32 state, CwState fallback)
{
  return state == CW_NO_STATE ? fallback : (CwState) state;
}

/* For actors whose states are cw_facing_names. */
static inline CwDirection
cw_facing (const CwRow *row)
{
  return (CwDirection) (2 * row->index);
}

static inline CwState
cw_state_facing (const CwRow *row, CwDirection direction)
{
  return (CwState) (row->first + direction / 2);
}

/* Returns: @direction, with a diagonal reduced to its horizontal part. */
static inline CwDirection
cw_straighten (CwDirection direction)
{
  if (!(direction & 1))
    return direction;
  return cw_direction_dx[direction] < 0 ? CW_LEFT : CW_RIGHT;
}

/* Draws against a chance attribute, unless the outcome is certain. */
static inline gboolean
cw_happens (CwWorld *world, gint32 chance)
{
  return chance >= CW_MILLION || (chance > 0 && cw_grid_random_chance (world) < chance);
}

/* Whether something going @ahead can roll off the cell there to @side. */
static inline gboolean
cw_can_roll (const CwWorld *world, CwCell cell, CwDirection ahead, CwDirection side)
{
  CwCell beside = cw_grid_beside (world, cell, side);

  return cw_grid_is_free (world, beside)
         && cw_grid_has (world, cw_grid_beside (world, cell, ahead), CW_TRAIT_ROUND_TOWARDS (side))
         && cw_grid_is_free (world, cw_grid_beside (world, beside, ahead));
}

/* Whether @cell holds @wanted, allowing any soil for soil and any free cell for empty space. An
 * absorbing cell cannot be eaten, so nothing matches one. */
gboolean cw_cell_matches (const CwWorld *world, CwCell cell, gint32 wanted);

/* Runs a timer down if it is running. Returns: whether that made it stop. */
static inline gboolean
cw_count_down (gint32 *left, gint32 passed)
{
  if (*left <= 0)
    return FALSE;
  *left = MAX (*left - passed, 0);
  return *left == 0;
}

/* For a counter attribute that switches something on, and that may be left empty for always. */
static inline gboolean
cw_has_power (const CwWorld *world, CwSlot counter)
{
  return counter == CW_UNUSED_COUNTER || cw_world_counter (world, counter) != 0;
}

/* Returns: state number @index of the actor that @state belongs to, or @state if it has too few. */
static inline CwState
cw_sibling_state (const CwRules *rules, CwState state, guint index)
{
  guint sibling = rules->rows[state].first + index;

  return sibling < rules->n_states && rules->rows[sibling].first == rules->rows[state].first
                 && rules->rows[sibling].index == index
             ? (CwState) sibling
             : state;
}

/* ---- For descriptions: see cw-facts.h ---- */

static inline CwDirections
cw_directions_turn (CwDirections directions, guint eighths)
{
  directions &= CW_ALL_DIRECTIONS;
  return (directions << eighths | directions >> (8 - eighths)) & CW_ALL_DIRECTIONS;
}

static inline CwDirections
cw_directions_across (CwDirections directions)
{
  return cw_directions_turn (directions, CW_CLOCKWISE)
         | cw_directions_turn (directions, CW_ANTICLOCKWISE);
}

/* Describes a move to a free neighbour. Returns: whether there may be one. */
gboolean cw_may_move_if_free (CwFacts *facts, CwCell cell, CwDirection direction, CwState state);
/* The same for each of the four. */
void cw_may_wander (CwFacts *facts, CwCell cell, CwState state);
/* Describes a roll to either side that cw_can_roll () allows. */
void cw_may_roll (CwFacts *facts, CwCell cell, CwDirection ahead, CwState state);
/* Whether cw_cell_matches (), or cw_has_power (), may ever be true. */
gboolean cw_may_match (CwFacts *facts, CwCell cell, gint32 wanted);
gboolean cw_may_have_power (CwFacts *facts, CwSlot counter);
