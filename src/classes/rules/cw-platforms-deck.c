/* Where a killed guard comes back. Columns are dealt from a shuffled deck that lasts across deaths,
 * so that guards come back all over the level. */
#include "classes/movers/cw-platform.h"
#include "engine/cw-draws.h"

typedef struct
{
  guint16 n_dealt;
  guint16 cards[]; /* each is its column XOR its index, so that zeros are a deck in order */
} Deck;

gsize
cw_platforms_deck_size (int width)
{
  return sizeof (Deck) + width * sizeof (guint16);
}

/* Shuffles as it deals. */
static int
deal (const CwGround *ground)
{
  Deck *deck = cw_world_slot (ground->world, ground->rule->deck);
  guint n_cards = ground->last_x + 1;
  guint top = deck->n_dealt;
  guint chosen = top + cw_grid_random_below (ground->world, n_cards - top);
  guint column = deck->cards[chosen] ^ chosen;

  deck->cards[chosen] = deck->cards[top] ^ top ^ chosen;
  deck->cards[top] = column ^ top;
  deck->n_dealt = (top + 1) % n_cards;
  return (int) column;
}

static gboolean
is_usable (const CwGround *ground, int x, int y)
{
  return !(cw_occupancy (ground, cw_rules_cell (ground->world->rules, x, y))
           & (CW_OCCUPIED | CW_TRAIT_COLLECTIBLE | CW_TRAIT_REFILLS | CW_TRAIT_DEADLY));
}

/* It moves down a row whenever its first column comes up again, and tries the top row last. */
static gboolean
find_home (const CwGround *ground, int *x, int *y)
{
  const CwDraw *draw = cw_world_take_draw (ground->world, 'p');
  int height = ground->last_y + 1;

  if (draw && draw->numbers[0] <= ground->last_x && draw->numbers[1] <= ground->last_y)
    {
      *x = draw->numbers[0];
      *y = draw->numbers[1];
      return TRUE;
    }

  int first = *x = deal (ground);
  for (int row = 1; row <= height; row += *x == first)
    {
      *y = row % height;
      if (is_usable (ground, *x, *y))
        return TRUE;
      *x = deal (ground);
    }
  return FALSE;
}

void
cw_platforms_rehome (const CwGround *ground, CwMover *guard)
{
  int x;
  int y;

  if (find_home (ground, &x, &y))
    *guard = (CwMover){ (gint16) x, (gint16) y, .state = guard->state };
}
