/* Tints: a sprite redrawn in one ramp of inks, so that an actor can be told from its parent. */
#pragma once

#include "model/cw-animation.h"

constexpr int CW_NO_TINT = 0;

/* The choices of the `tint` attribute, NULL-terminated. A tint is an index into them. */
extern const char *const cw_tint_names[];

void cw_tint_animation (CwAnimation *animation, int tint);
/* Returns: how many pixels of @frame already have the colour of @tint. */
guint cw_tint_count_pixels (const CwFrame *frame, int tint);
