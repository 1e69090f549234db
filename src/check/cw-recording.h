/* Recording a run, and finding where it parts from the recording after an edit.
 *
 * A run's fingerprint is that of its level, a colon, and its trail: a letter a tick for the step
 * that the player took, a capital if something was collected, with repeats counted. */
#pragma once

#include "check/cw-budget.h"
#include "engine/cw-world.h"

/* Plays @moves on a fresh world. Returns: (transfer full): a run of those up to the level's end. */
CwRun *cw_run_record (const CwRules *rules, const CwMove *moves, gsize n_moves);

/* Whether @run was recorded on a level that plays exactly as @rules do. */
gboolean cw_run_is_current (const CwRun *run, const CwRules *rules);

typedef struct
{
  CwOutcome outcome;
  /* The first tick that differs from the trail; if none does, or there is no trail, the last. */
  guint32 tick;
  gboolean left_trail;
  CwCell cell; /* where the player was last seen by then, or CW_NO_CELL */
} CwParting;

/* Replays @moves, which are @run's. Returns: FALSE if that was cut short by @budget. */
gboolean cw_run_find_parting (const CwRun *run, const GArray *moves, const CwRules *rules,
                              const CwBudget *budget, CwParting *parting);
