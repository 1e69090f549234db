/* A pilot plays one world for one job of a search: it records the moves, applies the goal, and
 * knows when to stop. */
#pragma once

#include "check/search/cw-search.h"

/* What all the jobs of a search share. */
typedef struct
{
  const CwRules *rules;
  const CwSearchOptions *options;
  atomic_bool finished;
  atomic_uint_least64_t ticks;
} CwMission;

typedef enum
{
  CW_FATE_ALIVE,
  CW_FATE_DEAD, /* lost, forbidden, or stopped */
  CW_FATE_WON,
} CwFate;

typedef struct
{
  CwMission *mission;
  CwWorld *world;
  /* The move of tick n is at index n - 1, so restoring an earlier world takes moves back. */
  CwMove *moves;
  gsize moves_capacity;
  guint32 *deaths;
  guint64 work;         /* ticks, and other work in the same unit */
  guint64 counted_work; /* what the mission has been told of */
  guint64 work_between_checks;
  gboolean stopped;
  gboolean forbidden;
  CwListener listener;
  guint n_vanishings, n_returns; /* of the player */
  guint64 random;
} CwPilot;

CwPilot *cw_pilot_new (CwMission *mission, guint64 seed);
void cw_pilot_free (CwPilot *pilot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwPilot, cw_pilot_free)

/* Plays exactly one tick. The player may be absent afterwards. */
CwFate cw_pilot_tick (CwPilot *pilot, CwMove move);
/* Plays one tick, and then waits for a player who vanished to come back. */
CwFate cw_pilot_play (CwPilot *pilot, CwMove move);
/* Starts the level again, and waits for the player to be born. */
CwFate cw_pilot_restart (CwPilot *pilot);
/* Starts again, and plays @moves up to the tick @until, or on until the player is there. */
CwFate cw_pilot_replay (CwPilot *pilot, const GArray *moves, guint until);

/* Counts work that is not a tick, and finds out whether to stop. */
void cw_pilot_spend (CwPilot *pilot, guint64 work);

/* Returns: (transfer full): the moves up to the world's tick. */
GArray *cw_pilot_copy_moves (const CwPilot *pilot);

/* SplitMix64's mixing step: a good hash of one number. */
static inline guint64
cw_mix (guint64 number)
{
  number = (number ^ (number >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  number = (number ^ (number >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return number ^ (number >> 31);
}

static inline guint32
cw_pilot_below (CwPilot *pilot, guint32 n)
{
  pilot->random += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return (guint32) (((cw_mix (pilot->random) >> 32) * n) >> 32);
}

static inline gboolean
cw_pilot_chance (CwPilot *pilot, guint32 percent)
{
  return cw_pilot_below (pilot, 100) < percent;
}

/* Returns: a number below @n, as often in 0..1 as in 2..5, 6..13 and so on. It suits ranks and
 * distances, where the first are likeliest to help but nothing says on what scale. */
static inline guint32
cw_pilot_skewed (CwPilot *pilot, guint32 n)
{
  guint32 scale = 2U << cw_pilot_below (pilot, g_bit_storage (n));

  return cw_pilot_below (pilot, MIN (scale, n));
}
