#include "check/search/cw-push-floor.h"

CwPushFloor *
cw_push_floor_new (const CwPushBoard *board)
{
  CwPushFloor *floor = g_new (CwPushFloor, 1);

  *floor = (CwPushFloor){ board, g_malloc (board->n_squares), g_malloc (board->n_squares),
                          g_new (CwSquare, board->n_squares) };
  return floor;
}

void
cw_push_floor_free (CwPushFloor *floor)
{
  g_free (floor->occupied);
  g_free (floor->reached);
  g_free (floor->queue);
  g_free (floor);
}

void
cw_push_floor_place (CwPushFloor *floor, const CwSquare *boxes, guint n_boxes)
{
  memset (floor->occupied, 0, floor->board->n_squares);
  floor->occupied[0] = TRUE;
  for (guint box = 0; box < n_boxes; box++)
    floor->occupied[boxes[box]] = TRUE;
}

CwSquare
cw_push_floor_flood (CwPushFloor *floor, CwSquare player)
{
  CwSquare (*next)[4] = floor->board->next;
  const guint8 *restrict occupied = floor->occupied;
  guint8 *restrict reached = floor->reached;
  CwSquare *restrict queue = floor->queue;
  CwSquare lowest = player;
  guint length = 1;

  memset (reached, 0, floor->board->n_squares);
  reached[player] = 1;
  queue[0] = player;
  for (guint i = 0; i < length; i++)
    for (guint side = 0; side < 4; side++)
      {
        CwSquare square = next[queue[i]][side];

        if (occupied[square] | reached[square])
          continue;
        reached[square] = (guint8) (1 + side);
        queue[length++] = square;
        lowest = MIN (lowest, square);
      }
  floor->n_reached = length;
  return lowest;
}
