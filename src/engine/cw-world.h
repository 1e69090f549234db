/* A world: a level being played. After its two pointers it is one flat block, so a fork is one
 * memcpy. This header is for those who run worlds; classes also use cw-grid.h. */
#pragma once

#include "engine/cw-listener.h"
#include "engine/cw-rules.h"

typedef enum
{
  CW_PLAYING,
  CW_WON,
  CW_LOST,
} CwOutcome;

struct CwWorld
{
  const CwRules *rules;       /* borrowed: keep a reference for as long as the world */
  const CwListener *listener; /* may be NULL; forks do not inherit it */

  /* Working values of the tick in progress. */
  CwCell cursor; /* whose turn it is, or CW_NO_CELL */
  CwMove move;
  gint32 tick_delay_us;  /* what this tick's turns cost on the machine being imitated */
  gint32 grid_delay_us;  /* what all scanned cells cost now */
  gint32 unused_counter; /* what a counter without a name reads: always 0 */

  /* What runs on whatever the player does. */
  guint64 random_cursor;
  CwC64Random c64;
  guint32 tick;
  gint32 tick_ms; /* the length of the last tick */
  gint32 time_left_ms;
  gint32 score;

  /* The position: from here to rules->state_end. */
  gint32 collected;
  CwCell first_player, last_player; /* in reading order at the last tidy phase, or CW_NO_CELL */
  guint8 outcome;
  guint8 gravity, secondary_gravity; /* CwDirections */
  guint8 gravity_suspended;
  CwState cells[]; /* then the classes' slots, the awake cells and scratch space */
};

/* The slot of a counter attribute that names none. */
#define CW_UNUSED_COUNTER ((CwSlot) offsetof (CwWorld, unused_counter))
#define CW_COLLECTED_COUNTER ((CwSlot) offsetof (CwWorld, collected))
#define CW_TIME_COUNTER ((CwSlot) offsetof (CwWorld, time_left_ms))

/* Returns: (transfer full): the level before its first tick. */
CwWorld *cw_world_new (const CwRules *rules);
CwWorld *cw_world_fork (const CwWorld *world);
void cw_world_free (CwWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwWorld, cw_world_free)

/* A snapshot is a world's state without its pointers or scratch space, for keeping many. */
#define CW_SNAPSHOT_START offsetof (CwWorld, cursor)

static inline gsize
cw_snapshot_size (const CwRules *rules)
{
  return rules->copy_end - CW_SNAPSHOT_START;
}

static inline void
cw_world_save (const CwWorld *world, void *snapshot)
{
  memcpy (snapshot, (const char *) world + CW_SNAPSHOT_START, cw_snapshot_size (world->rules));
}

static inline void
cw_world_restore (CwWorld *world, const void *snapshot)
{
  memcpy ((char *) world + CW_SNAPSHOT_START, snapshot, cw_snapshot_size (world->rules));
}

/* Both worlds must have the same rules. */
static inline void
cw_world_copy (CwWorld *to, const CwWorld *from)
{
  cw_world_restore (to, (const char *) from + CW_SNAPSHOT_START);
}

/* Plays one tick. Does nothing once the level is won or lost. */
void cw_world_tick (CwWorld *world, CwMove move);
/* Plays until the moves run out or the level ends. Returns: how many were played. */
gsize cw_world_play (CwWorld *world, const CwMove *moves, gsize n_moves);

/* Whether the two will play alike for ever: clocks, score and generators included. */
gboolean cw_world_equal (const CwWorld *a, const CwWorld *b);
/* A hash of the position alone: it leaves out clocks, timers, score and generators. */
guint64 cw_world_hash (const CwWorld *world);

/* Returns: the worth of all that is in the level, or that its movers will release. */
gint32 cw_world_sum_worth (const CwWorld *world);

/* "playing", "won" or "lost". */
const char *cw_outcome_name (CwOutcome outcome);

static inline void *
cw_world_slot (CwWorld *world, CwSlot slot)
{
  return (char *) world + slot;
}

static inline const void *
cw_world_read_slot (const CwWorld *world, CwSlot slot)
{
  return (const char *) world + slot;
}

static inline gint32
cw_world_counter (const CwWorld *world, CwSlot counter)
{
  return *(const gint32 *) cw_world_read_slot (world, counter);
}

static inline const CwRow *
cw_world_row (const CwWorld *world, CwCell cell)
{
  return &world->rules->rows[world->cells[cell]];
}

/* Returns: CW_STATE_EMPTY where there is no floor. */
static inline CwState
cw_world_floor (const CwWorld *world, CwCell cell)
{
  CwSlot floor = world->rules->floor;

  return floor ? ((const CwState *) cw_world_read_slot (world, floor))[cell] : CW_STATE_EMPTY;
}

/* Visits the real cells in reading order: start from CW_NO_CELL, which also follows the last. */
CwCell cw_world_next_cell (const CwWorld *world, CwCell cell);

static inline CwPiece
cw_world_piece_at (const CwWorld *world, int x, int y)
{
  return cw_world_row (world, cw_rules_cell (world->rules, x, y))->info->piece;
}
