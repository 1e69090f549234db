/* The list of the current level's shapes, and the actions on them. */
#pragma once

#include "editor/cw-window.h"

void cw_shape_list_attach (CwWindow *window);
/* cw-shape-actions.c */
void cw_shape_actions_attach (CwWindow *window);
/* The shape ends up at @to, and is selected. */
void cw_shape_actions_move (CwDocument *document, guint from, guint to);
