#include "editor/playtest/cw-controls.h"

constexpr guint VERTICAL_KEYS = CW_KEY_UP | CW_KEY_DOWN;
constexpr guint HORIZONTAL_KEYS = CW_KEY_LEFT | CW_KEY_RIGHT;

void
cw_controls_press (CwControls *controls, guint player, guint key, gboolean repeats)
{
  CwPlayerControls *keys = &controls->players[player];

  if (keys->held & key && (!repeats || keys->n_taps > 0))
    return;
  keys->held |= key;
  if (key & CW_DIRECTION_KEYS)
    keys->latest = key;
  /* Fire and then a direction is one move. */
  if (key & CW_DIRECTION_KEYS && keys->held & CW_KEY_FIRE && keys->n_taps > 0
      && keys->taps[keys->n_taps - 1] == CW_KEY_FIRE)
    keys->n_taps--;
  if (keys->n_taps < CW_MAX_TAPS)
    keys->taps[keys->n_taps++] = key | (keys->held & CW_KEY_FIRE);
}

void
cw_controls_release (CwControls *controls, guint player, guint key)
{
  controls->players[player].held &= ~key;
}

gboolean
cw_controls_have_taps (const CwControls *controls)
{
  for (guint player = 0; player < CW_MAX_PLAYERS; player++)
    if (controls->players[player].n_taps > 0)
      return TRUE;
  return FALSE;
}

static guint
take_keys (CwPlayerControls *keys, gboolean diagonals)
{
  guint taken = keys->held & CW_KEY_FIRE;

  if (keys->n_taps > 0)
    {
      taken = keys->taps[0];
      memmove (keys->taps, keys->taps + 1, --keys->n_taps);
    }

  guint held = keys->held & CW_DIRECTION_KEYS;
  if (!(taken & CW_DIRECTION_KEYS))
    taken |= held & keys->latest ? keys->latest : held & -held;
  if (diagonals && taken & held)
    taken |= held & (taken & VERTICAL_KEYS ? HORIZONTAL_KEYS : VERTICAL_KEYS);
  return taken;
}

CwMove
cw_controls_take_move (CwControls *controls, gboolean diagonals)
{
  CwMove move = 0;

  for (guint player = 0; player < CW_MAX_PLAYERS; player++)
    move |= take_keys (&controls->players[player], diagonals) << (8 * player);
  return move;
}
