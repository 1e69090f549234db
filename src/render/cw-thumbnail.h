/* Small pictures of levels. */
#pragma once

#include "model/cw-pack.h"

#include <cairo.h>

/* Returns: (transfer full): an opaque image of the level at @difficulty and seed 0, in its own
 * proportions and as large as fits in @max_width by @max_height pixels. */
cairo_surface_t *cw_thumbnail_new (const CwPack *pack, const CwLevel *level, int difficulty,
                                   int max_width, int max_height);
