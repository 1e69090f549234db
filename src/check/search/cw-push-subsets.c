#include "check/search/cw-push-subsets.h"

constexpr int MAX_SIZE = 5;
/* Bounds the time that a position takes to look up. */
constexpr int MAX_LOOKUPS = 250;
constexpr int WORK_PER_SUBSET = 2;

/* Boxes in the order of their squares. */
typedef struct
{
  CwSquare boxes[MAX_SIZE];
  CwSquare player;
} Subset;

struct CwPushSubsets
{
  const CwPushBoard *board;
  guint size;
  /* A subset's index is the sum of a term for each box: for its square, and its place in order. */
  gsize (*terms)[MAX_SIZE];
  guint8 *usable;    /* squares that a box can pass on its way from one end to the other */
  gsize entry_bytes; /* an entry has a bit for each square of the player */
  guint8 *entries[2];
};

static double
count_choices (guint n, guint k)
{
  double count = 1;

  for (guint i = 0; i < k; i++)
    count = count * ((double) n - i) / (i + 1);
  return count;
}

static gboolean
has_square (const guint8 *entry, CwSquare square)
{
  return entry[square / 8] >> square % 8 & 1;
}

static void
sort_squares (CwSquare *squares, guint length)
{
  for (guint i = 1; i < length; i++)
    for (guint at = i; at > 0 && squares[at - 1] > squares[at]; at--)
      {
        CwSquare higher = squares[at - 1];

        squares[at - 1] = squares[at];
        squares[at] = higher;
      }
}

static guint8 *
find_entry (const CwPushSubsets *subsets, guint end, const Subset *subset)
{
  gsize index = 0;

  for (guint i = 0; i < subsets->size; i++)
    index += subsets->terms[subset->boxes[i]][i];
  return subsets->entries[end] + index * subsets->entry_bytes;
}

/* Enters @subset in @end's table, and stacks all that leads to it. */
static void
expand (CwPushSubsets *subsets, CwPushFloor *floor, guint end, Subset subset, GArray *stack)
{
  guint8 *entry = find_entry (subsets, end, &subset);

  if (has_square (entry, subset.player))
    return;
  cw_push_floor_place (floor, subset.boxes, subsets->size);
  if (floor->occupied[subset.player])
    return;
  cw_push_floor_flood (floor, subset.player);
  for (guint i = 0; i < floor->n_reached; i++)
    entry[floor->queue[i] / 8] |= 1U << floor->queue[i] % 8;
  for (guint box = 0; box < subsets->size; box++)
    for (guint side = 0; side < 4; side++)
      {
        Subset next = subset;

        next.boxes[box] = floor->board->next[subset.boxes[box]][side];
        if (!subsets->usable[next.boxes[box]]
            || !cw_push_floor_can_move (floor, !end, subset.boxes[box], side))
          continue;
        next.player = cw_push_board_player_after (floor->board, !end, subset.boxes[box], side);
        sort_squares (next.boxes, subsets->size);
        if (!has_square (find_entry (subsets, end, &next), next.player))
          g_array_append_val (stack, next);
      }
}

/* Moves on to the next @size indices below @n, in rising order. Returns: FALSE after the last. */
static gboolean
advance (guint *indices, guint size, guint n)
{
  for (guint i = 0; i < size; i++)
    {
      if (++indices[i] < (i + 1 < size ? indices[i + 1] : n))
        return TRUE;
      indices[i] = i;
    }
  return FALSE;
}

/* Works back from each subset of the other end's boxes. */
static void
fill_table (CwPushSubsets *subsets, CwPushFloor *floor, CwPilot *pilot, guint end)
{
  const CwPushBoard *board = subsets->board;
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Subset));
  guint indices[MAX_SIZE] = { 0, 1, 2, 3, 4 };

  do
    {
      Subset subset = {};

      for (guint i = 0; i < subsets->size; i++)
        subset.boxes[i] = board->boxes[!end][indices[i]];
      for (guint player = 1; player < board->n_squares; player++)
        {
          subset.player = player;
          if (end == CW_PUSHING || player == board->player)
            g_array_append_val (stack, subset);
        }
      while (stack->len && !pilot->stopped)
        {
          subset = g_array_index (stack, Subset, stack->len - 1);
          expand (subsets, floor, end, subset, g_array_set_size (stack, stack->len - 1));
          cw_pilot_spend (pilot, WORK_PER_SUBSET);
        }
    }
  while (!pilot->stopped && advance (indices, subsets->size, board->n_boxes));
}

/* Returns: how many squares are usable, or 0 if a box of either end is not on one. */
static guint
number_squares (CwPushSubsets *subsets)
{
  const CwPushBoard *board = subsets->board;
  guint n_usable = 0;

  for (guint square = 1; square < board->n_squares; square++)
    {
      subsets->usable[square] = cw_push_board_nearest (board, CW_PUSHING, square) < CW_FAR
                                && cw_push_board_nearest (board, CW_PULLING, square) < CW_FAR;
      for (guint i = 0; i < MAX_SIZE; i++)
        subsets->terms[square][i] = (gsize) count_choices (n_usable, i + 1);
      n_usable += subsets->usable[square];
    }
  for (guint box = 0; box < board->n_boxes; box++)
    if (!subsets->usable[board->boxes[CW_PUSHING][box]]
        || !subsets->usable[board->boxes[CW_PULLING][box]])
      return 0;
  return n_usable;
}

CwPushSubsets *
cw_push_subsets_new (CwPushFloor *floor, CwPilot *pilot, gsize max_subsets, gsize max_bytes)
{
  const CwPushBoard *board = floor->board;
  g_autoptr (CwPushSubsets) subsets = g_new0 (CwPushSubsets, 1);

  subsets->board = board;
  subsets->terms = g_malloc0_n (board->n_squares, sizeof *subsets->terms);
  subsets->usable = g_malloc0 (board->n_squares);
  subsets->entry_bytes = (board->n_squares + 7) / 8;

  guint n_usable = number_squares (subsets);
  gsize max_entries = MIN (max_bytes / 2 / subsets->entry_bytes, max_subsets);
  for (guint size = 2; n_usable && size <= MAX_SIZE && size < board->n_boxes
                       && count_choices (n_usable, size) <= (double) max_entries
                       && count_choices (board->n_boxes - 1, size - 1) <= MAX_LOOKUPS;
       size++)
    subsets->size = size;
  if (!subsets->size)
    return NULL;
  for (guint end = CW_PUSHING; end <= CW_PULLING; end++)
    {
      subsets->entries[end] =
          g_malloc0_n ((gsize) count_choices (n_usable, subsets->size), subsets->entry_bytes);
      fill_table (subsets, floor, pilot, end);
    }
  return pilot->stopped ? NULL : g_steal_pointer (&subsets);
}

void
cw_push_subsets_free (CwPushSubsets *subsets)
{
  g_free (subsets->terms);
  g_free (subsets->usable);
  g_free (subsets->entries[CW_PUSHING]);
  g_free (subsets->entries[CW_PULLING]);
  g_free (subsets);
}

gboolean
cw_push_subsets_rule_out (const CwPushSubsets *subsets, guint end, const CwSquare *boxes,
                          guint moved, CwSquare player)
{
  guint indices[MAX_SIZE] = { 0, 1, 2, 3, 4 };

  if (!subsets->usable[boxes[moved]])
    return TRUE;
  do
    {
      Subset subset = { { boxes[moved] } };

      for (guint i = 1; i < subsets->size; i++)
        subset.boxes[i] = boxes[indices[i - 1] + (indices[i - 1] >= moved)];
      sort_squares (subset.boxes, subsets->size);
      if (!has_square (find_entry (subsets, end, &subset), player))
        return TRUE;
    }
  while (advance (indices, subsets->size - 1, subsets->board->n_boxes - 1));
  return FALSE;
}
