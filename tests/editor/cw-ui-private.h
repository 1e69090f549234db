/* Shared by the files of the window-test harness. */
#pragma once

#include "editor/cw-ui.h"

/* Returns: the dialog or window that takes input, or NULL. */
GtkWindow *cw_ui_top_window (void);
/* Lists the widgets that a query could find, on standard error. */
void cw_ui_dump (void);
