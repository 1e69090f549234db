/* Deciding whether a level can be won, and what else is wrong with it. */
#pragma once

#include "model/cw-pack.h"

#include <gio/gio.h>

constexpr gsize CW_DEFAULT_MEMORY_BYTES = (gsize) 1 << 30;

typedef enum
{
  CW_VERDICT_UNKNOWN,
  CW_VERDICT_SOLVABLE,
  CW_VERDICT_IMPOSSIBLE,
} CwVerdict;

typedef enum
{
  CW_SEVERITY_NOTE,
  CW_SEVERITY_WARNING,
  CW_SEVERITY_ERROR,
} CwSeverity;

typedef struct
{
  int x, y;
} CwPoint;

typedef struct
{
  const char *check; /* a static id, such as "no-exit" */
  CwSeverity severity;
  char *message; /* a translated sentence */
  GArray *cells; /* of CwPoint: where to look */
  guint32 tick;  /* and when, if it concerns a run; otherwise 0 */
  guint run;     /* which of the level's runs that is, from 1; 0 for the report's own moves */
} CwProblem;

typedef enum
{
  CW_REQUIREMENT_UNKNOWN,
  CW_REQUIREMENT_MET,
  CW_REQUIREMENT_BROKEN,
} CwRequirementStatus;

typedef struct
{
  CwRequirement *requirement; /* a copy */
  CwRequirementStatus status;
  char *message;
  CwRun *counter_example; /* may be NULL */
  GArray *cells;          /* of CwPoint: where to look */
} CwRequirementResult;

typedef struct
{
  CwVerdict verdict;
  /* Of CwMove: the replayed solution; for an unknown verdict, the run that got furthest. */
  GArray *moves;
  gboolean depends_on_seed;
  char *summary;           /* a translated sentence: why, or where the search stuck */
  GPtrArray *problems;     /* of CwProblem */
  GPtrArray *requirements; /* of CwRequirementResult: the pack's, then the level's */
  int width, height;
  /* For overlays, row by row; each may be NULL. */
  guint8 *reachable; /* 1 where the player might ever stand */
  guint32 *deaths;   /* how often the search died there */
  double seconds;
} CwReport;

typedef struct
{
  int difficulty;
  gint32 seed;
  double time_limit_s; /* for everything that is done for the level */
  guint64 max_ticks;   /* if not 0, the budget in place of time: repeatable with one job */
  int jobs;
  gsize memory_bytes;
  const GArray *known_moves; /* of CwMove, or NULL: tried first, then repaired */
  /* May be NULL. Called once, in the checking thread, when all of the report is final except its
   * requirements. Not called if the check is cancelled before then. */
  void (*on_verdict) (const CwReport *report, void *data);
  void *on_verdict_data;
} CwCheckOptions;

/* Difficulty 1, seed 0, ten seconds, all cores. */
CwCheckOptions cw_check_options_default (void);

/* Blocks, so call it from a worker, on a pack from cw_pack_extract (). If it is cancelled it
 * soon returns what it has.
 * Returns: (transfer full): the report, or NULL if the level cannot be compiled. */
CwReport *cw_check_level (const CwPack *pack, const CwLevel *level, const CwCheckOptions *options,
                          GCancellable *cancellable, GError **error);
CwReport *cw_report_copy (const CwReport *report);
void cw_report_free (CwReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwReport, cw_report_free)

gboolean cw_report_has_requirement (const CwReport *report, CwRequirementStatus status);
/* Whether the level is impossible, or breaks one of the designer's constraints. */
gboolean cw_report_has_failed (const CwReport *report);
/* Whether the verdict, or any constraint, is unknown. */
gboolean cw_report_has_unknowns (const CwReport *report);

/* Untranslated: "solvable", "warning", "met". */
const char *cw_verdict_name (CwVerdict verdict);
const char *cw_severity_name (CwSeverity severity);
const char *cw_requirement_status_name (CwRequirementStatus status);
