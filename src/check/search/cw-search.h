/* Looking for a run that wins. The search plays the real engine, and never claims that there is
 * no such run. */
#pragma once

#include "engine/cw-world.h"

#include <gio/gio.h>

/* Narrows what counts as a win. Each function may be NULL, and is called from several threads. */
typedef struct
{
  /* Asked of a world that is won. */
  gboolean (*accepts) (const CwWorld *world, const void *data);
  /* Asked after each tick, and of each event in it: TRUE abandons the run. */
  gboolean (*forbids_world) (const CwWorld *world, const void *data);
  gboolean (*forbids_event) (const CwWorld *world, const CwEvent *event, const void *data);
  const void *data;

  /* These are conditions too, and steer the search as well. 0 asks nothing. */
  gint32 min_collected;
  gint32 min_time_left_ms;
  guint32 max_run_ticks;
} CwSearchGoal;

typedef struct
{
  gint64 deadline_us; /* on g_get_monotonic_time (); 0 for none */
  guint64 max_ticks;  /* for all jobs together; 0 for no limit */
  int jobs;
  gsize memory_bytes;
  GCancellable *cancellable; /* may be NULL */
  const GArray *known_moves; /* of CwMove, or NULL: a run to repair before searching afresh */
  CwSearchGoal goal;
} CwSearchOptions;

typedef struct
{
  gboolean won;
  GArray *moves;   /* of CwMove: the shortened win, or else the run that got furthest */
  guint32 *deaths; /* how often the player died in each cell, row by row */
  guint64 ticks;   /* played in all */
} CwSearchResult;

/* With one job and no deadline, the result depends only on the arguments.
 * Returns: (transfer full) */
CwSearchResult *cw_search (const CwRules *rules, const CwSearchOptions *options);
void cw_search_result_free (CwSearchResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwSearchResult, cw_search_result_free)
