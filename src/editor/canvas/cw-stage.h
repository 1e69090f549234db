/* Everything that the canvas shows, drawn with cell (0, 0) at the origin. It needs no display. */
#pragma once

#include "editor/tools/cw-toolbox.h"

/* The level, with what the tool is about to paint, and the grid. */
void cw_stage_draw_level (CwToolbox *toolbox, cairo_t *cr, const CwView *view, gboolean grid);
/* The mirrors, the selection, the selected shape and the cursor. */
void cw_stage_draw_marks (CwToolbox *toolbox, cairo_t *cr, const CwView *view);

/* Strokes the path so that it shows on any colours. */
void cw_stage_stroke (cairo_t *cr, guint32 rgb);
