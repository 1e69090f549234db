/* The sandbox's tiny level, which is furnished from any kit to show one actor at work. It needs no
 * display. */
#pragma once

#include "engine/cw-world.h"

constexpr int CW_ROOM_WIDTH = 11;
constexpr int CW_ROOM_HEIGHT = 7;

/* A room with the walls, the player and a prize of the kit's new level, or of @fallback if the kit
 * has none. @piece stands in the player's way, and in mid-air between the actors that its
 * reactions look for. Returns: (transfer full) */
CwLevel *cw_room_new (const CwPack *pack, const CwLevel *fallback, CwPiece piece);

/* Puts @piece in the layer that it belongs to; CW_NO_PIECE empties both. A piece that the pack
 * does not have is ignored. */
void cw_room_put (CwLevel *room, const CwPack *pack, int x, int y, CwPiece piece);
gboolean cw_room_holds (const CwLevel *room, const CwPack *pack, int x, int y, CwPiece piece);

/* Returns: (transfer full): CwMoves with which the player waits, walks across, fires and waits. */
GArray *cw_room_plan_moves (const CwRules *rules);
