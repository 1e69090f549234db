/* Following a survey's way to a cell in the real world, where things move and kill. */
#pragma once

#include "check/search/cw-pilot.h"
#include "check/search/cw-survey.h"

/* How many steps can be taken back. */
#define CW_WALK_MEMORY 4

typedef struct
{
  CwPilot *pilot;
  CwChart *chart;
  const CwSurvey *survey; /* of the world as it stood before the macro in hand */
  guint pace;
  const CwSpot **way;
  char *checkpoints; /* snapshots from before the last few steps */
  gboolean arrived;  /* the last walk got to the end of its way */
} CwWalker;

CwWalker *cw_walker_new (CwPilot *pilot, CwChart *chart);
void cw_walker_free (CwWalker *walker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwWalker, cw_walker_free)

/* Walks as far as it safely can along the survey's way to @spot. */
CwFate cw_walk_to (CwWalker *walker, const CwSpot *spot);

/* Holds a direction for as long as one step may take, or until the player is in another cell. */
CwFate cw_walk_step (CwWalker *walker, CwDirection direction);

/* Takes the last step of the way to @spot, shooting or digging if it calls for that. */
CwFate cw_walk_stride (CwWalker *walker, const CwSpot *spot);

CwFate cw_walk_hold (CwWalker *walker, CwMove move, guint n_ticks);

/* Waits for as long as a few steps take, up to @max_steps. */
CwFate cw_walk_pause (CwWalker *walker, guint max_steps);
