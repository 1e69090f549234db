/* Flipping and turning pieces, so that whatever faces a way still faces along the picture. */
#pragma once

#include "model/cw-pack.h"

typedef enum
{
  CW_FLIP_ACROSS, /* left and right change places */
  CW_FLIP_DOWN,
  CW_TURN_CLOCKWISE,
  CW_TURN_ANTICLOCKWISE,
} CwOrientation;

/* Follows the actor's `turned` and `mirrored` traits, states that are named after directions, and
 * the directions that a placed actor holds. Returns: @piece itself if it faces no way. */
CwPiece cw_piece_orient (CwPiece piece, CwOrientation orientation, const CwPack *pack,
                         const CwLevel *level);
