/* Turning keys that go down and up at any time into one move a tick, without losing a tap. */
#pragma once

#include "model/cw-run.h"

constexpr guint CW_DIRECTION_KEYS = CW_KEY_UP | CW_KEY_RIGHT | CW_KEY_DOWN | CW_KEY_LEFT;
constexpr int CW_MAX_TAPS = 32;

typedef struct
{
  guint8 held;
  guint8 latest;            /* the direction that was pressed last */
  guint8 taps[CW_MAX_TAPS]; /* presses that no tick has seen yet, oldest first */
  guint n_taps;
} CwPlayerControls;

/* All zeros is no key held. */
typedef struct
{
  CwPlayerControls players[CW_MAX_PLAYERS];
} CwControls;

/* @key is one CW_KEY_ bit. Pressing a key that is held does nothing, unless it @repeats. */
void cw_controls_press (CwControls *controls, guint player, guint key, gboolean repeats);
void cw_controls_release (CwControls *controls, guint player, guint key);

gboolean cw_controls_have_taps (const CwControls *controls);
/* Returns: each player's oldest tap, or else what they hold. Of two directions that are held, the
 * later wins, unless they make a diagonal and the level has @diagonals. */
CwMove cw_controls_take_move (CwControls *controls, gboolean diagonals);
