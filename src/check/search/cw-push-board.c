#include "check/search/cw-push-board.h"

#include "engine/cw-grid.h"

static gboolean
is_box (const CwWorld *world, CwCell cell)
{
  return cw_grid_has (world, cell, CW_TRAIT_PUSHABLE);
}

static gboolean
is_wall (const CwWorld *world, CwCell cell)
{
  return !cw_grid_has (world, cell, CW_TRAIT_FREE | CW_TRAIT_PUSHABLE | CW_TRAIT_PLAYER);
}

static gboolean
only_the_player_acts (const CwWorld *world)
{
  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    if (cw_world_row (world, cell)->act && cell != world->first_player)
      return FALSE;
  return TRUE;
}

/* Numbers the cells that the player could reach if boxes were no obstacle.
 * Returns: FALSE if there are too many squares, boxes or targets, or not a box for each target. */
static gboolean
find_squares (CwPushBoard *board, const CwWorld *world, const CwLore *lore)
{
  g_autofree CwSquare *squares = g_new0 (CwSquare, world->rules->n_cells);
  g_autofree CwCell *cells = g_new (CwCell, CW_MAX_SQUARES + 4);
  guint counts[2] = {};

  board->n_squares = 2;
  board->player = squares[world->first_player] = 1;
  cells[1] = world->first_player;
  for (guint square = 1; square < board->n_squares; square++)
    {
      CwCell cell = cells[square];

      if (board->n_squares > CW_MAX_SQUARES
          || MAX (counts[CW_PUSHING], counts[CW_PULLING]) == CW_MAX_BOXES)
        return FALSE;
      if (is_box (world, cell))
        board->boxes[CW_PUSHING][counts[CW_PUSHING]++] = (CwSquare) square;
      if (lore->states[cw_world_floor (world, cell)].is_target)
        board->boxes[CW_PULLING][counts[CW_PULLING]++] = (CwSquare) square;
      for (guint side = 0; side < 4; side++)
        {
          CwCell neighbour = cw_grid_step (world, cell, 2 * side);

          if (!squares[neighbour] && !is_wall (world, neighbour))
            {
              cells[board->n_squares] = neighbour;
              squares[neighbour] = (CwSquare) board->n_squares++;
            }
          board->next[square][side] = squares[neighbour];
        }
    }
  board->n_boxes = counts[CW_PUSHING];
  return board->n_boxes > 0 && counts[CW_PUSHING] == counts[CW_PULLING];
}

/* Works outward from one destination, by the opposite kind of move to @end's. */
static void
measure_distances (CwPushBoard *board, guint end, guint destination, CwSquare *queue)
{
  guint16 *distances = board->distances[end] + destination;
  gsize stride = board->n_boxes;
  guint length = 1;

  for (guint square = 0; square < board->n_squares; square++)
    distances[square * stride] = CW_FAR;
  queue[0] = board->boxes[!end][destination];
  distances[queue[0] * stride] = 0;
  for (guint i = 0; i < length; i++)
    for (guint side = 0; side < 4; side++)
      {
        CwSquare to = board->next[queue[i]][side];
        CwSquare stand =
            end == CW_PUSHING ? board->next[to][side] : board->next[queue[i]][side ^ 2];

        if (to && stand && distances[to * stride] == CW_FAR)
          {
            distances[to * stride] = distances[queue[i] * stride] + 1;
            queue[length++] = to;
          }
      }
}

CwPushBoard *
cw_push_board_new (const CwWorld *world, const CwLore *lore)
{
  if (!world->rules->floor || !only_the_player_acts (world))
    return NULL;

  g_autoptr (CwPushBoard) board = g_new0 (CwPushBoard, 1);
  board->next = g_malloc0_n (CW_MAX_SQUARES + 4, sizeof *board->next);
  if (!find_squares (board, world, lore))
    return NULL;

  g_autofree CwSquare *queue = g_new (CwSquare, board->n_squares);
  for (guint end = CW_PUSHING; end <= CW_PULLING; end++)
    {
      board->distances[end] = g_new (guint16, (gsize) board->n_squares * board->n_boxes);
      for (guint box = 0; box < board->n_boxes; box++)
        measure_distances (board, end, box, queue);
    }
  return g_steal_pointer (&board);
}

void
cw_push_board_free (CwPushBoard *board)
{
  g_free (board->next);
  g_free (board->distances[CW_PUSHING]);
  g_free (board->distances[CW_PULLING]);
  g_free (board);
}

guint
cw_push_board_nearest (const CwPushBoard *board, guint end, CwSquare square)
{
  const guint16 *distances = cw_push_board_distances (board, end, square);
  guint nearest = CW_FAR;

  for (guint i = 0; i < board->n_boxes; i++)
    nearest = MIN (nearest, distances[i]);
  return nearest;
}

/* The Hungarian method's working values. Index n stands for the box being added. */
typedef struct
{
  int box_prices[CW_MAX_BOXES], destination_prices[CW_MAX_BOXES + 1];
  int holders[CW_MAX_BOXES + 1]; /* the box at each destination, or -1 */
} Matching;

/* Adds @box by the cheapest chain of boxes that each move on to another destination. */
static void
add_box (Matching *matching, const CwPushBoard *board, guint end, const CwSquare *boxes, int box)
{
  int n = (int) board->n_boxes;
  int slack[CW_MAX_BOXES + 1], previous[CW_MAX_BOXES + 1];
  guint8 in_chain[CW_MAX_BOXES + 1] = {};
  int at = n;

  for (int i = 0; i <= n; i++)
    slack[i] = G_MAXINT / 2, previous[i] = n;
  matching->holders[n] = box;
  while (matching->holders[at] >= 0)
    {
      int holder = matching->holders[at];
      const guint16 *costs = cw_push_board_distances (board, end, boxes[holder]);
      int cheapest = n;

      in_chain[at] = TRUE;
      for (int i = 0; i < n; i++)
        {
          int cost = costs[i] - matching->box_prices[holder] - matching->destination_prices[i];

          if (!in_chain[i] && cost < slack[i])
            slack[i] = cost, previous[i] = at;
          if (!in_chain[i] && slack[i] < slack[cheapest])
            cheapest = i;
        }
      for (int i = 0, rise = slack[cheapest]; i <= n && rise; i++)
        if (in_chain[i])
          {
            matching->box_prices[matching->holders[i]] += rise;
            matching->destination_prices[i] -= rise;
          }
        else
          slack[i] -= rise;
      at = cheapest;
    }
  for (; at != n; at = previous[at])
    matching->holders[at] = matching->holders[previous[at]];
}

guint
cw_push_board_match (const CwPushBoard *board, guint end, const CwSquare *boxes,
                     guint8 *destinations)
{
  Matching matching = {};
  guint total = 0;

  memset (matching.holders, -1, sizeof matching.holders);
  for (guint box = 0; box < board->n_boxes; box++)
    add_box (&matching, board, end, boxes, (int) box);
  for (guint i = 0; i < board->n_boxes; i++)
    {
      destinations[matching.holders[i]] = (guint8) i;
      total += cw_push_board_distances (board, end, boxes[matching.holders[i]])[i];
    }
  return total;
}
