/* It flies at any angle, turns now and then, and bounces off what is solid. */
#pragma once

#include "engine/cw-world.h"

/* The wanderer @index has touched a player. */
void cw_wanderer_sting (CwWorld *world, guint index);
