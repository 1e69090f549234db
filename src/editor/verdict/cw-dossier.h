/* What the checker knows of one level. Private to this folder. */
#pragma once

#include "editor/verdict/cw-assessment.h"

typedef struct
{
  const CwLevel *level;
  CwAssessment *assessment; /* of the level as it is now, or NULL */
  double spent_s;           /* the time limit of the last check of it that ended */
  double asked_s;           /* what the designer asked for beyond the usual */
  GPtrArray *wins; /* of CwRun: its recent solutions, the latest first; they outlive edits */
} CwDossier;

CwDossier *cw_dossier_new (const CwLevel *level);
void cw_dossier_free (CwDossier *dossier);

/* The level has changed. Returns: (transfer full): the assessment that it had, or NULL. */
CwAssessment *cw_dossier_outdate (CwDossier *dossier);
void cw_dossier_add_win (CwDossier *dossier, const CwRun *run);
/* Keeps @assessment, unless the one that is there says more. */
void cw_dossier_file (CwDossier *dossier, CwAssessment *assessment, gboolean is_complete);

/* Whether a check of @seconds might say something new. */
gboolean cw_dossier_wants (const CwDossier *dossier, double seconds);
/* Returns: how long the next check should take, of at most @seconds. */
double cw_dossier_next_seconds (const CwDossier *dossier, double seconds);

/* Returns: (transfer full): the level in a pack of its own, with the wins as further runs. */
CwPack *cw_dossier_extract (const CwDossier *dossier, const CwPack *pack);
/* Returns: (transfer full): the moves that are most worth repairing, or NULL. */
GArray *cw_dossier_suggest_moves (const CwDossier *dossier, int difficulty, gint32 seed);
