/* The lives and the score of a game of the whole pack, by each level's `session` rule. */
#pragma once

#include "engine/cw-world.h"

constexpr int CW_ENDLESS_LIVES = -1;

typedef enum
{
  CW_PACK_GAME_PLAYING,
  CW_PACK_GAME_OVER,
  CW_PACK_GAME_COMPLETE,
} CwPackGameState;

typedef struct
{
  CwPackGameState state;
  int level;    /* from 0 */
  int lives;    /* the one in play included; CW_ENDLESS_LIVES in a kit without the rule */
  gint64 score; /* before the level in play */
} CwPackGame;

/* Starts at the last level up to @level at which a game may start. */
CwPackGame cw_pack_game_start (const CwPack *pack, int level, int difficulty);

/* Returns: the game after the attempt that @world is. One that has not been won is lost. */
CwPackGame cw_pack_game_after (CwPackGame game, const CwPack *pack, const CwWorld *world);
