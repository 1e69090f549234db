/* Shared by cw-checker.c and cw-checker-schedule.c. */
#pragma once

#include "editor/verdict/cw-check-job.h"
#include "editor/verdict/cw-checker.h"
#include "editor/verdict/cw-dossier.h"

typedef struct
{
  CwCheckJob *job; /* NULL while the lane is free */
  CwDossier *dossier;
  double seconds;
  gint64 start_us;
  gboolean stopped;
} CwLane;

struct _CwChecker
{
  GObject parent;

  CwDocument *document;
  GHashTable *dossiers; /* of CwDossier, by the address of the level */
  CwLane current, others;
  GPtrArray *abandoned; /* of CwCheckJob: cancelled, and not yet ended */
  CwAssessment *fading;
  const CwLevel *fading_level;
  guint start_source, fade_source, quiet_source;
  double allowance_s;

  double seconds;
  gboolean checks_others;
};

static inline const GPtrArray *
cw_checker_levels (CwChecker *checker)
{
  return cw_document_get_pack (checker->document)->levels;
}

CwDossier *cw_checker_ensure_dossier (CwChecker *checker, const CwLevel *level);
CwDossier *cw_checker_current_dossier (CwChecker *checker);
void cw_checker_announce (CwChecker *checker, int level);

void cw_checker_begin_checks (CwChecker *checker);
/* Waits for their threads. */
void cw_checker_end_checks (CwChecker *checker);
/* Nothing that they find will be filed. */
void cw_checker_abandon_checks (CwChecker *checker, const CwDossier *dossier);
/* The designer has done something. */
void cw_checker_wake (CwChecker *checker);
