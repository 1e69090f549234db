/* A player who runs, climbs, hangs from bars, falls and digs. The platforms rule gives its turns.
 */
#pragma once

#include "classes/movers/cw-platform.h"

enum
{
  CW_RUNNER_DIGGING_LEFT = CW_N_GAITS,
  CW_RUNNER_DIGGING_RIGHT,
  CW_RUNNER_DEAD,
};

void cw_runner_act (const CwGround *ground, guint index);
/* Kills the runner if @cell has its mark. */
void cw_runner_catch (const CwGround *ground, CwCell cell);

/* cw-runner-ways.c */
guint cw_runner_list_ways (const CwWorld *world, const CwRow *row, CwCell cell, CwWay *ways);
