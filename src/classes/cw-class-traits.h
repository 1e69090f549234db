/* The attributes that set an actor's traits, and the traits that only classes ask about. */
#pragma once

#include "engine/cw-traits.h"

#define CW_TRAIT_AMOEBA_FOOD CW_CLASS_TRAIT (0)
#define CW_TRAIT_BLADDER_RAMP CW_CLASS_TRAIT (1)
#define CW_TRAIT_BELT_HEAVY CW_CLASS_TRAIT (2)
#define CW_TRAIT_BELT_LIGHT CW_CLASS_TRAIT (3)

extern const CwAttribute cw_trait_attributes[];
