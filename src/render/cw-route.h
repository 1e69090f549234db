/* The way that the player goes in a run, and drawing it over the level. */
#pragma once

#include "render/cw-painter.h"

typedef struct CwRoute CwRoute;

/* Plays @moves, an array of CwMove, on a fresh world. Returns: (transfer full) */
CwRoute *cw_route_new (const CwRules *rules, const GArray *moves);
void cw_route_free (CwRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwRoute, cw_route_free)

/* A line with arrowheads, from yellow at the start to pink at the end. It ends in a green ring if
 * the run wins, a red cross if it loses, and otherwise a dot. */
void cw_route_draw (const CwRoute *route, cairo_t *cr, const CwView *view);
