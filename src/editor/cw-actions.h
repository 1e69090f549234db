/* The parts of the window that are only actions. */
#pragma once

#include "editor/cw-window.h"

void cw_history_actions_attach (CwWindow *window);
void cw_level_actions_attach (CwWindow *window);
void cw_selection_actions_attach (CwWindow *window);
void cw_replace_form_attach (CwWindow *window);
void cw_resize_form_attach (CwWindow *window);
