/* The tick of a platform game: the runner, the guards' shared turns, holes, and the way out. */
#pragma once

#include "engine/cw-movers.h"

typedef struct CwGround CwGround; /* see movers/cw-platform.h */

typedef struct
{
  gint32 whole_cells;
  gint32 guard_limit;
  gint32 dig_ticks, hole_ticks;
  CwSlot opens_when;
  gint32 wins_at_top, win_points;

  gint32 step_across, step_down; /* in units */
  gint32 max_holes;
  CwSlot state, marks, deck;
} CwPlatforms;

/* Returns: the index of the first mover of @klass in @cell, or -1. */
gint32 cw_platforms_find (const CwGround *ground, const CwClass *klass, CwCell cell);
/* Call it when gold has been accounted for: exits open at once, not in their next turn. */
void cw_platforms_review_exit (const CwGround *ground);
/* Starts the time of a hole that has been dug in @wall. */
void cw_platforms_add_hole (const CwGround *ground, CwCell cell, CwState wall);

/* cw-platforms-deck.c */
gsize cw_platforms_deck_size (int width);
/* Moves a guard that has been killed to a free cell near the top, if there is one. */
void cw_platforms_rehome (const CwGround *ground, CwMover *guard);
