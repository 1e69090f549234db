/* Live verdicts in the window: the line, the lists, the overlays, the badges and their actions. */
#pragma once

#include "editor/cw-window.h"
#include "editor/verdict/cw-checker.h"
#include "editor/verdict/cw-format-watch.h"

void cw_verdicts_attach (CwWindow *window);
CwChecker *cw_window_get_checker (CwWindow *window);
CwFormatWatch *cw_window_get_format_watch (CwWindow *window);
