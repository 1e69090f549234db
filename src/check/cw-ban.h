/* What a run is not to do, in the look for a shortcut. */
#pragma once

#include "check/search/cw-search.h"

/* All 0 forbids nothing. */
typedef struct
{
  const char *actor;       /* an interned id: make use of this actor, */
  int x, y, width, height; /* or else take a player into this region */
} CwBan;

static inline gboolean
cw_ban_covers (const CwBan *ban, const CwRules *rules, CwCell cell)
{
  int x = cw_rules_x (rules, cell) - ban->x;
  int y = cw_rules_y (rules, cell) - ban->y;

  return x >= 0 && x < ban->width && y >= 0 && y < ban->height;
}

/* Returns: the goal of winning while keeping to @ban, which it borrows. */
CwSearchGoal cw_ban_goal (const CwBan *ban);
