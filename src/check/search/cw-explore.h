/* The general strategy: attempts of growing length, each with its own weights and archive, that
 * play macro moves from promising or novel worlds. */
#pragma once

#include "check/search/cw-lore.h"
#include "check/search/cw-pilot.h"

/* What one job found. */
typedef struct
{
  gboolean won;
  gint32 distance; /* of the run's end from a win, if it does not win */
  GArray *moves;   /* may be NULL */
} CwFinding;

/* Runs until it wins or the pilot stops. Jobs with different numbers try different things. */
void cw_explore (CwPilot *pilot, const CwLore *lore, guint job, gsize memory_bytes,
                 CwFinding *finding);
