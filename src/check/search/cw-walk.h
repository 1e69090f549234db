/* Following a survey's way to a cell in the real world, where things move and kill. */
#pragma once

#include "check/search/cw-pilot.h"
#include "check/search/cw-survey.h"

/* How many steps can be taken back. */
#define CW_WALK_MEMORY 4

/* A step of a way: press @direction until the player is in @to. */
typedef struct
{
  CwCell to;
  CwDirection direction;
} CwStride;

typedef struct
{
  CwPilot *pilot;
  CwSurvey *survey;
  CwStride *way;
  char *checkpoints; /* snapshots from before the last few steps */
  gboolean arrived;  /* the last walk got to the end of its way */
} CwWalker;

CwWalker *cw_walker_new (CwPilot *pilot, CwSurvey *survey);
void cw_walker_free (CwWalker *walker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwWalker, cw_walker_free)

/* Walks as far as it safely can along the survey's way to @cell, which the survey reached. */
CwFate cw_walk_to (CwWalker *walker, CwCell cell);

/* Holds a direction for as long as one step may take, or until the player has moved. */
CwFate cw_walk_step (CwWalker *walker, CwDirection direction);

CwFate cw_walk_hold (CwWalker *walker, CwMove move, guint n_ticks);
