/* A wall in which a runner can dig a hole that closes again. The platforms rule times the holes. */
#pragma once

constexpr int CW_WALL_STAGES = 3;

enum
{
  CW_WALL_WHOLE,
  CW_WALL_DUG, /* the first of its stages, as is CW_WALL_CLOSING */
  CW_WALL_OPEN = CW_WALL_DUG + CW_WALL_STAGES,
  CW_WALL_CLOSING,
};
