/* The inspector: the chosen actor, cell or shape; the level's and the pack's rules; actor counts.
 */
#pragma once

#include "editor/cw-window.h"

void cw_inspector_attach (CwWindow *window);
