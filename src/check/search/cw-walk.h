/* Following a survey's way to a cell in the real world, where things move and kill. */
#pragma once

#include "check/search/cw-pilot.h"
#include "check/search/cw-survey.h"

/* How many steps can be taken back. */
constexpr int CW_WALK_MEMORY = 6;

/* Does @action unless the run has ended. */
#define CW_THEN(fate, action) ((fate) = (fate) == CW_FATE_ALIVE ? (action) : (fate))

typedef struct
{
  CwPilot *pilot;
  CwChart *chart;
  const CwSurvey *survey; /* of the world as it stood before the macro in hand */
  CwSurvey *own_survey;   /* see cw_walk_look () */
  guint pace;
  const CwSpot **way;
  char *checkpoints; /* snapshots from before the last few steps */
  gboolean arrived;  /* the last walk got to the end of its way */
} CwWalker;

CwWalker *cw_walker_new (CwPilot *pilot, CwChart *chart);
void cw_walker_free (CwWalker *walker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwWalker, cw_walker_free)

/* Returns: room for a snapshot, one of CW_WALK_MEMORY, which any walk may overwrite. */
void *cw_walk_checkpoint (const CwWalker *walker, guint stride);

/* Walks as far as it safely can along the survey's way to @spot. */
CwFate cw_walk_to (CwWalker *walker, const CwSpot *spot);

/* The same; the walker has not arrived if the survey did not reach @cell. */
CwFate cw_walk_to_cell (CwWalker *walker, CwCell cell);

/* Takes @survey, and walks by it from now on. */
void cw_walk_survey (CwWalker *walker, CwSurvey *survey, guint wariness);
/* Surveys the world again, in the middle of a macro. Spots from an earlier look are void. */
void cw_walk_look (CwWalker *walker);

/* Holds a direction for as long as one step may take, or until the player is in another cell. */
CwFate cw_walk_step (CwWalker *walker, CwDirection direction);

/* Takes up to @n_steps, and stops at anything that does not give way. */
CwFate cw_walk_run (CwWalker *walker, CwDirection direction, guint n_steps);

/* Returns: either of the directions at right angles to @direction. */
CwDirection cw_walk_draw_side (CwWalker *walker, CwDirection direction);

/* Digs a hole at @side, and waits a while for a pursuer to fall in. */
CwFate cw_walk_trap (CwWalker *walker, CwDirection side);

/* Takes the last step of the way to @spot, shooting or digging if it calls for that. */
CwFate cw_walk_stride (CwWalker *walker, const CwSpot *spot);

CwFate cw_walk_hold (CwWalker *walker, CwMove move, guint n_ticks);

/* Waits for as long as a few steps take, up to @max_steps. */
CwFate cw_walk_pause (CwWalker *walker, guint max_steps);
