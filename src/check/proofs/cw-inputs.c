#include "check/proofs/cw-inputs.h"

constexpr int MAX_OPENING_TICKS = 200;

static GArray *
list_keys (const CwRules *rules, gboolean trust_rules)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (CwMove));
  /* Movers read the keys for themselves. */
  gboolean trusts = trust_rules && !rules->movers.capacity;

  for (guint buttons = 0; buttons <= (CW_KEY_FIRE | CW_KEY_SUICIDE); buttons += CW_KEY_FIRE)
    for (int direction = CW_NO_DIRECTION; direction >= 0; direction--)
      {
        CwMove move = buttons | cw_keys_of_direction[direction];

        if (!trusts
            || ((rules->diagonals || !(direction & 1))
                && (rules->game.fire || !(buttons & CW_KEY_FIRE))))
          g_array_append_val (keys, move);
      }
  for (CwMove move = 0; !trusts && move < 2 * CW_KEY_SUICIDE; move++)
    if ((move & ~(CW_KEY_FIRE | CW_KEY_SUICIDE))
        != cw_keys_of_direction[cw_move_direction (move, 0)])
      g_array_append_val (keys, move);
  return keys;
}

GArray *
cw_inputs_list (const CwRules *rules, gboolean trust_rules)
{
  g_autoptr (GArray) keys = list_keys (rules, trust_rules);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (CwMove));
  guint n_second = rules->game.players > 1 ? keys->len : 1;

  for (guint second = 0; second < n_second; second++)
    for (guint first = 0; first < keys->len; first++)
      {
        CwMove move = (CwMove) (g_array_index (keys, CwMove, first)
                                | g_array_index (keys, CwMove, second) << 8);

        g_array_append_val (moves, move);
      }
  return moves;
}

CwWorld *
cw_inputs_find_opening (const CwRules *rules, const CwBudget *budget)
{
  g_autoptr (GArray) moves = cw_inputs_list (rules, TRUE);
  g_autoptr (CwWorld) idle = cw_world_new (rules);
  g_autoptr (CwWorld) other = cw_world_new (rules);
  CwWorld *opening = cw_world_new (rules);

  while (opening->tick < MAX_OPENING_TICKS)
    {
      cw_world_tick (idle, 0);
      for (guint i = 1; i < moves->len; i++)
        {
          if (idle->outcome != CW_PLAYING || cw_budget_is_late (budget))
            return opening;
          cw_world_copy (other, opening);
          cw_world_tick (other, g_array_index (moves, CwMove, i));
          if (!cw_world_equal (other, idle))
            return opening;
        }
      cw_world_copy (opening, idle);
    }
  return opening;
}
