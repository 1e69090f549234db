/* The level's clock, and how long each tick lasts. */
#pragma once

#include "engine/cw-behaviour.h"

typedef enum
{
  CW_SCHEDULING_MS,
  CW_SCHEDULING_BD1,
  CW_SCHEDULING_BD2,
  CW_SCHEDULING_PLCK,
  CW_SCHEDULING_CRDR7,
  CW_SCHEDULING_BD1_ATARI,
  CW_SCHEDULING_BD2_ATARI,
} CwScheduling;

typedef struct
{
  gint32 time_s, max_time_s;
  gint32 second_value;
  gint32 pal;
  gint32 scheduling;
  gint32 frame_ms;
  gint32 delay;

  gint32 time_ms;
  gint32 base_ms, least_ms; /* a tick lasts the base plus its delays, or else the least */
  CwSlot presence_delay_us;
  CwSlot unhatched;
} CwClock;

/* Returns: @seconds of the level's clock, whose seconds may be long, in milliseconds. */
gint32 cw_clock_ms (CwCompiler *compiler, gint32 seconds);
/* Returns: the length of one of them, or 0 if the level has no clock. */
gint32 cw_clock_second_ms (const CwRules *rules);
/* Returns: what the clock shows: a second that has begun counts. */
gint32 cw_clock_seconds_left (const CwWorld *world);
