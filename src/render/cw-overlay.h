/* What a check found, drawn over the level. For the route of a run, see cw-route.h. */
#pragma once

#include "check/cw-check.h"
#include "render/cw-painter.h"

/* Dims the cells where the player can never stand, and tints the others. This and the next draw
 * nothing if the report lacks the data. */
void cw_overlay_draw_reachable (const CwReport *report, cairo_t *cr, const CwView *view);
/* From faint yellow where the search died least to strong red where it died most. */
void cw_overlay_draw_deaths (const CwReport *report, cairo_t *cr, const CwView *view);

/* Frames @cells, an array of CwPoint, in the colour of @severity. */
void cw_overlay_draw_marks (const GArray *cells, CwSeverity severity, cairo_t *cr,
                            const CwView *view);
