/* Drawing the links between placed actors, such as teleports. */
#pragma once

#include "model/cw-links.h"
#include "render/cw-painter.h"

/* Draws an arrow from each of @stops, as cw_links_find () gives them, to the next in its chain. */
void cw_link_arrows_draw (const GArray *stops, cairo_t *cr, const CwView *view);
