/* A level in which nothing moves but a player and the boxes that must cover its targets, reduced
 * to squares, boxes and distances. */
#pragma once

#include "check/search/cw-lore.h"
#include "engine/cw-world.h"

constexpr int CW_MAX_BOXES = 128;
constexpr int CW_MAX_SQUARES = 4096;
constexpr int CW_FAR = 10000;

/* An index among the cells that are not walls. 0 is any wall, and is its own neighbour. */
typedef guint16 CwSquare;

/* The two ends that a search can start from. */
enum
{
  CW_PUSHING,
  CW_PULLING,
};

typedef struct
{
  guint n_squares, n_boxes;
  CwSquare player;
  CwSquare (*next)[4]; /* by CwDirection / 2 */
  /* For each end: the squares that the boxes start on, in order; and, for each square, how many
   * moves take a lone box from there to each of the other end's, or CW_FAR. */
  CwSquare boxes[2][CW_MAX_BOXES];
  guint16 *distances[2];
} CwPushBoard;

/* Returns: (transfer full): NULL if @world is not such a level. */
CwPushBoard *cw_push_board_new (const CwWorld *world, const CwLore *lore);
void cw_push_board_free (CwPushBoard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwPushBoard, cw_push_board_free)

static inline const guint16 *
cw_push_board_distances (const CwPushBoard *board, guint end, CwSquare square)
{
  return &board->distances[end][(gsize) square * board->n_boxes];
}

/* Returns: how many moves take a lone box from @square to the nearest of the other end's. */
guint cw_push_board_nearest (const CwPushBoard *board, guint end, CwSquare square);

/* Returns: where the player is after moving the box in @box to its @side. */
static inline CwSquare
cw_push_board_player_after (const CwPushBoard *board, guint end, CwSquare box, guint side)
{
  return end == CW_PUSHING ? box : board->next[board->next[box][side]][side];
}

/* Gives each box a destination of its own at the least total distance.
 * Returns: that total, which is CW_FAR or more if it cannot be done. */
guint cw_push_board_match (const CwPushBoard *board, guint end, const CwSquare *boxes,
                           guint8 *destinations);
