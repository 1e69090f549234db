/* The settings that make a pack's game: its goal, inputs, pace, status line and other rules. */
#pragma once

#include "editor/inspector/cw-sheet.h"

/* Changes are stored in the pack, for all its levels. */
void cw_sheet_add_kit (CwSheet *sheet);
