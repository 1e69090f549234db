/* A board with some boxes set out on it, and where the player can walk among them. */
#pragma once

#include "check/search/cw-push-board.h"

typedef struct
{
  const CwPushBoard *board;
  guint8 *occupied;
  guint8 *reached; /* for each square: 0, or 1 + the side by which the player comes */
  CwSquare *queue; /* those that were reached */
  guint n_reached;
} CwPushFloor;

CwPushFloor *cw_push_floor_new (const CwPushBoard *board);
void cw_push_floor_free (CwPushFloor *floor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwPushFloor, cw_push_floor_free)

void cw_push_floor_place (CwPushFloor *floor, const CwSquare *boxes, guint n_boxes);

/* Returns: the lowest square that the player can walk to, which names the region. */
CwSquare cw_push_floor_flood (CwPushFloor *floor, CwSquare player);

static inline gboolean
cw_push_floor_can_move (const CwPushFloor *floor, guint end, CwSquare box, guint side)
{
  CwSquare to = floor->board->next[box][side];

  if (floor->occupied[to])
    return FALSE;
  if (end == CW_PUSHING)
    return floor->reached[floor->board->next[box][side ^ 2]];
  return floor->reached[to] && !floor->occupied[floor->board->next[to][side]];
}
