/* Random outcomes that are given in advance, so that another program's recording can be replayed.
 * Each is a letter and one or two numbers, as in "g22 p14,1". Classes say what the letters mean. */
#pragma once

#include "engine/cw-world.h"

struct CwDraw
{
  char kind;
  gint32 numbers[2];
};

/* Call it before any world is made from @rules. Once the draws run out, the seed takes over. */
gboolean cw_rules_set_draws (CwRules *rules, const char *text, GError **error);

/* Returns: the next of the given draws if it is of @kind; otherwise NULL. */
const CwDraw *cw_world_take_draw (CwWorld *world, char kind);
