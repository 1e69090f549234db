/* Verdicts, for window tests. */
#pragma once

#include "editor/cw-ui.h"
#include "editor/playtest/cw-playtest.h"
#include "editor/verdict/cw-verdicts.h"

/* Lets no search run out of time, however busy the machine is. */
void cw_ui_search_without_limit (void);
CwChecker *cw_ui_checker (void);
/* Waits until the line under the canvas says @title of the level as it now is. */
const CwAssessment *cw_ui_await_verdict (const char *title);

/* Returns: the world in the playtest, once there is one and it has caught up. */
const CwWorld *cw_ui_played_world (void);
/* Lets the run that is being watched play to its end, at full speed. */
CwOutcome cw_ui_watch_to_the_end (void);
