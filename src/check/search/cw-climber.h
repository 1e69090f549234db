/* The state of one job's attempt at a level, and its basic step: playing macro moves from a home
 * world, and making home of any that is better. */
#pragma once

#include "check/search/cw-archive.h"
#include "check/search/cw-explore.h"
#include "check/search/cw-walk.h"

typedef struct
{
  CwWeights weights;
  guint greed_percent; /* see cw_macros_play () */
  guint sweep_percent; /* see cw_archive_resume () */
  guint wariness;      /* see cw_survey_take () */
} CwStyle;

typedef struct
{
  CwPilot *pilot;
  CwWalker *walker;
  CwArchive *archive;
  const CwStyle *style;
  CwSurvey *survey, *home_survey; /* of the world that was last looked at, and of home */
  CwEstimate estimate, home_estimate;
  gint32 least_distance; /* in this attempt, */
  GArray *best_moves;    /* the shortest run to it, */
  guint64 progress_work; /* and the pilot's work when it was first reached */
  gint32 fewest_missing; /* in this attempt too, whatever the style thinks of that */
  CwFinding *finding;    /* over all attempts */
} CwClimber;

CwClimber *cw_climber_new (CwPilot *pilot, CwChart *chart, gsize memory_bytes, CwFinding *finding);
void cw_climber_free (CwClimber *climber);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwClimber, cw_climber_free)

/* Forgets the last attempt, and starts the level again. */
CwFate cw_climber_begin (CwClimber *climber, const CwStyle *style);
/* Whether the pilot has stopped, or memory is used up. */
gboolean cw_climber_is_spent (const CwClimber *climber);

/* Surveys and estimates the pilot's world. */
void cw_climber_look (CwClimber *climber);
/* The same, and offers it to the archive. Returns: whether it was kept. */
gboolean cw_climber_consider (CwClimber *climber);

/* Makes home of a world from the archive. */
void cw_climber_resume (CwClimber *climber);
/* Makes home of the pilot's world if @fate left it alive, and otherwise goes back home. */
void cw_climber_move_on (CwClimber *climber, CwFate fate);

/* Climbs from home until a few tries in a row find nothing better. It ends at home unless it wins.
 */
CwFate cw_climber_climb (CwClimber *climber);

/* Returns: (transfer full): the pilot's run from its start. */
GArray *cw_climber_copy_run (const CwClimber *climber);
