/* Private to this folder: an actor in the middle of reacting. */
#pragma once

#include "classes/reactions/cw-reactor.h"

typedef struct
{
  CwCell cell;
  const CwRow *row; /* never a marked twin */
  gint32 mover;     /* or CW_NO_MOVER */
  gboolean on_floor;
  gboolean answers_event; /* which may have taken it away already */
  CwTraits own; /* those it moves by: its traits at the start, until it becomes something else */
  CwDirection ahead;
  gboolean has_tried_to_move;
  gboolean is_done; /* it has changed, so the rest of its reactions are not its own */
} CwSubject;

/* cw-reactor.c. Keeps what a reaction has put in or under a real cell from looking about in this
 * tick. */
void cw_reactor_mark_fresh (CwWorld *world, CwCell cell, gboolean on_floor);

/* cw-effects.c */
void cw_subject_apply (CwWorld *world, CwSubject *subject, const CwReflexClause *effect);

/* Returns: the direction that one of the first eight ways means, or CW_NO_DIRECTION. */
static inline CwDirection
cw_way_direction (CwReactionWay way, CwDirection ahead)
{
  return way < CW_WAY_AHEAD ? (CwDirection) (2 * way)
                            : cw_direction_turn (ahead, 2 * (way - CW_WAY_AHEAD));
}

/* Returns: the directions that a way of looking means; "here" is bit CW_NO_DIRECTION. */
static inline CwDirections
cw_way_sides (CwReactionWay way, CwDirection ahead)
{
  if (way >= CW_WAY_HERE)
    return way == CW_WAY_HERE ? 1U << CW_NO_DIRECTION : CW_ORTHOGONALS;
  return (1U << cw_way_direction (way, ahead)) & CW_ORTHOGONALS;
}

/* Runs the statement that follows with @side set to each of what cw_way_sides () returned. */
#define CW_FOR_EACH_SIDE(side, sides)                                                              \
  for (CwDirections side##_left = (sides), side;                                                   \
       side##_left && (((side) = __builtin_ctz (side##_left)), TRUE);                              \
       side##_left &= side##_left - 1)
