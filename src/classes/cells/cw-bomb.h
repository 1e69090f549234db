/* When its fuse has burnt, it sends flames along its row and column. */
#pragma once

#include "engine/cw-behaviour.h"

constexpr int CW_MAX_EXTRA_RANGE = 31;

/* Returns: the layer that holds the fuse, owner and extra range of each cell's bomb. */
CwSlot cw_bombs_reserve (CwCompiler *compiler);
/* @owner is a player's number, from 1. */
void cw_bombs_lay (CwWorld *world, CwSlot layer, CwCell cell, CwState bomb, guint owner,
                   guint extra_range);
guint cw_bombs_count (CwWorld *world, CwSlot layer, CwState bomb, guint owner);

/* Whether the flames of a burning bomb would reach the cell, as the level is now. */
gboolean cw_bombs_threaten (CwWorld *world, int x, int y);
