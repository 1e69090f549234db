/* Walls that come back some time after a hammer broke them. */
#pragma once

#include "engine/cw-world.h"

typedef struct
{
  gint32 enabled;
  gint32 ticks;
  gint32 into;
  CwSlot timers;
} CwRegrowth;

/* @regrowth may be NULL. */
void cw_regrowth_begin (CwWorld *world, const CwRegrowth *regrowth, CwCell cell);
