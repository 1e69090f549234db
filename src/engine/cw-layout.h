/* Laying a level out: from map, shapes and paint to the cells that are played. */
#pragma once

#include "model/cw-pack.h"

/* Returns: (transfer full): the level at @difficulty (from 1) and @seed. */
CwCanvas *cw_lay_out (const CwPack *pack, const CwLevel *level, int difficulty, gint32 seed);
