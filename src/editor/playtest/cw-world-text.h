/* A world in words. All of it is plain, translated text, which the caller frees. */
#pragma once

#include "engine/cw-world.h"

/* The counters that the kit lists: "Collected: 3/10 · Time: 98 · Score: 30". @earlier_score counts
 * towards the score. */
char *cw_describe_status (const CwPack *pack, const CwLevel *level, const CwWorld *world,
                          gint64 earlier_score);
/* A hint at the keys that matter most. It lasts until the pack changes. */
const char *cw_describe_keys (const CwPack *pack, const CwLevel *level, const CwGame *game);

/* A line for the place, and one for each thing in it: its movers, its cell and its floor. */
char *cw_describe_world_cell (const CwPack *pack, const CwWorld *world, int x, int y);

/* A line for the time that a tick takes, then one for each class, the slowest first. */
char *cw_describe_class_times (const CwDebugLog *log);
