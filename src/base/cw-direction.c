#include "base/cw-direction.h"

#include <glib/gi18n.h>

const char *const cw_direction_names[] = {
  N_ ("up"),        N_ ("up-right"), N_ ("right"),   N_ ("down-right"), N_ ("down"),
  N_ ("down-left"), N_ ("left"),     N_ ("up-left"), N_ ("none"),       NULL
};
const char *const cw_facing_names[] = { "up", "right", "down", "left", NULL };
const int cw_direction_dx[CW_N_DIRECTIONS] = { 0, 1, 1, 1, 0, -1, -1, -1, 0 };
const int cw_direction_dy[CW_N_DIRECTIONS] = { -1, -1, 0, 1, 1, 1, 0, -1, 0 };
