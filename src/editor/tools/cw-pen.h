/* A pen turns the cells that a tool plots into a draft, with the brush or stamp and the mirrors. */
#pragma once

#include "editor/tools/cw-tool.h"

typedef struct CwPen CwPen;

/* A stamp repeats like a tile, and its first copy has its middle at the start of the press. */
CwPen *cw_pen_new (const CwToolState *state);
/* It paints empty space, or bares the floor if the press is on_floor. */
CwPen *cw_pen_new_eraser (const CwToolState *state);
/* Leaves every cell alone that does not show the ground of @state. */
CwPen *cw_pen_new_on_ground (const CwToolState *state);
/* Frees the pen. Returns: (transfer full): what it drew. */
CwDraft *cw_pen_finish (CwPen *pen);

/* Both are CwPlotFuncs. The first paints one cell, the second the whole copy of the stamp that
 * covers the cell. */
void cw_pen_plot (int x, int y, gpointer data);
void cw_pen_stamp (int x, int y, gpointer data);

/* Returns: where the first copy of the stamp, or the brush's one cell, lies. */
CwArea cw_pen_get_area (const CwPen *pen);
