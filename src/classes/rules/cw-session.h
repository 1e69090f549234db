/* How a level takes part in a game of the whole pack. */
#pragma once

#include <glib.h>

/* Only `intermission` is compiled: the rest concerns whoever plays the pack. */
typedef struct
{
  gint32 intermission;
  gint32 selectable, instant_life, reward_life;
  gint32 lives, max_lives, bonus_life;
  gint32 view_left, view_top, view_right, view_bottom;
} CwSession;
