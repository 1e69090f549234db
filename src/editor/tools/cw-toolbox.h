/* The current tool and its options, fed with presses and motion in cells. It needs no display.
 *
 * Properties: tool (an id), filled, mirror-across, mirror-down, density, shape-kind (a name).
 * Signal: changed (), when what the canvas shows of it has changed. */
#pragma once

#include "editor/tools/cw-tool.h"

#define CW_TYPE_TOOLBOX (cw_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (CwToolbox, cw_toolbox, CW, TOOLBOX, GObject)

CwToolbox *cw_toolbox_new (CwDocument *document);

const CwTool *cw_toolbox_get_tool (CwToolbox *toolbox);
void cw_toolbox_set_tool (CwToolbox *toolbox, const CwTool *tool);
/* Goes back to the last tool that paints, unless the current one does. */
void cw_toolbox_choose_painting_tool (CwToolbox *toolbox);
const CwToolState *cw_toolbox_get_state (CwToolbox *toolbox);

/* The pointer, or the keyboard's cursor, is over a cell or has gone. */
void cw_toolbox_move (CwToolbox *toolbox, int x, int y, CwToolKeys keys);
void cw_toolbox_leave (CwToolbox *toolbox);
/* Returns: FALSE if it has gone. The cell may lie outside the level. */
gboolean cw_toolbox_get_cell (CwToolbox *toolbox, int *x, int *y);

/* Presses where it is, with @tool for this press alone, or NULL for the current one. */
void cw_toolbox_press (CwToolbox *toolbox, const CwTool *tool);
void cw_toolbox_release (CwToolbox *toolbox);
/* Takes back what the press has done. Returns: FALSE if there is no press. */
gboolean cw_toolbox_cancel (CwToolbox *toolbox);
