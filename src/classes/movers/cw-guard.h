/* It hunts the runner and carries gold off. The platforms rule gives its turns. */
#pragma once

#include "classes/movers/cw-platform.h"

enum
{
  CW_GUARD_TRAPPED = CW_N_GAITS,
  CW_GUARD_SHAKING, /* only a pose */
  CW_GUARD_CLIMBING_OUT,
  CW_GUARD_RESPAWNING,
};

/* Whom the guards are after. */
typedef struct
{
  int x, y, dx;
  gboolean falling;
} CwQuarry;

void cw_guard_act (const CwGround *ground, guint index, const CwQuarry *quarry);
/* Runs the timer of a guard that is trapped or respawning. */
void cw_guard_wait (const CwGround *ground, guint index);

/* Returns: the first guard in @cell if that has a guard's mark; otherwise NULL. */
static inline const CwMover *
cw_guard_at (const CwGround *ground, CwCell cell)
{
  gint32 index = cw_mark (ground, cell) == CW_MARK_GUARD
                     ? cw_platforms_find (ground, &cw_guard_class, cell)
                     : -1;

  return index < 0 ? NULL : cw_mover (ground->world, index);
}

/* cw-guard-pursuit.c: the way that a guard with a footing goes. */
CwGo cw_guard_pursue (const CwGround *view, const CwMover *guard, const CwQuarry *quarry);
