/* The reference runs of the Lode Runner corpus. */
#pragma once

#include "engine/cw-world.h"

typedef struct
{
  const char *pack; /* the file's name */
  int level;        /* from 1 */
  gboolean wins;
  CwRules *rules; /* with the run's draws */
  GArray *moves;  /* of CwMove */
} CwTestRun;

/* Calls @visit for each run. Returns: FALSE if the corpus is absent. */
gboolean cw_test_lode_runner_runs (void (*visit) (const CwTestRun *run, void *data), void *data);
