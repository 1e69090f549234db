/* The playtest as a part of the window: its button, its pane and its commands. */
#pragma once

#include "editor/cw-window.h"
#include "editor/playtest/cw-tryout.h"

void cw_playtest_attach (CwWindow *window);

/* Reveals the pane and plays @run on the current level from @tick, having gone to the run's
 * difficulty and seed. At or past the run's end, it shows that end. */
void cw_playtest_watch (CwWindow *window, const CwRun *run, guint32 tick);

/* Returns: (transfer none): what the pane shows. Its signal `won (const CwRun *)` says that the
 * designer has won the current level, at the document's difficulty and seed. */
CwTryout *cw_playtest_get_tryout (CwWindow *window);
