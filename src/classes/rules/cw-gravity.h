/* Which way things fall. */
#pragma once

#include "engine/cw-world.h"

typedef struct
{
  gint32 direction;
  gint32 affects_all;
} CwGravity;

/* @gravity may be NULL. */
void cw_gravity_turn (CwWorld *world, const CwGravity *gravity, CwDirection direction);
