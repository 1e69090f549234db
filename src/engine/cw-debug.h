/* Debug tools: the time that each class takes, and shapes that classes draw to explain themselves.
 * Give a listener a log, and its world fills it as it ticks. */
#pragma once

#include "engine/cw-movers.h"

typedef enum
{
  CW_DEBUG_BODIES,  /* collision boxes */
  CW_DEBUG_GRID,    /* the cells of the hash grid that were searched */
  CW_DEBUG_TARGETS, /* where something is heading */
  CW_DEBUG_BLASTS,  /* what an explosion reaches */
  CW_DEBUG_TURNS,   /* the cells that were awake, and so had a turn */
  CW_N_DEBUG_TOPICS,
} CwDebugTopic;

#define CW_ALL_DEBUG_TOPICS ((1U << CW_N_DEBUG_TOPICS) - 1)
/* A jump in time replays this many ticks to find the shapes that are still alive. */
constexpr int CW_DEBUG_LONGEST_LIFETIME = 8;

/* Returns: the topic's translated name. */
const char *cw_debug_topic_label (CwDebugTopic topic);

typedef struct
{
  CwDebugTopic topic;
  gboolean is_arrow; /* from the top left of `box` to its bottom right; otherwise the box itself */
  CwBox box;
  guint ticks_left; /* this one included */
  guint lifetime;
} CwDebugShape;

typedef struct
{
  const CwClass *klass; /* NULL for the engine itself */
  gint64 total_ns;
  guint64 n_turns;
} CwClassTime;

struct CwDebugLog
{
  /* What to record. Change them between ticks. */
  guint topics; /* a bit for each CwDebugTopic */
  gboolean timing;

  GArray *shapes; /* of CwDebugShape: those that are still alive */
  GArray *times;  /* of CwClassTime, in the order of their first turns */
  guint n_ticks;  /* that `times` covers */

  /*< private >*/
  guint running; /* in `times` */
  gint64 since_ns;
};

/* Returns: (transfer full): a log that records everything. */
CwDebugLog *cw_debug_log_new (void);
void cw_debug_log_free (CwDebugLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwDebugLog, cw_debug_log_free)

/* Forgets all shapes and times, as after a restart or a rewind. */
void cw_debug_log_clear (CwDebugLog *log);

/* ---- For the engine and classes. Without a log each costs one test. ---- */

void cw_debug_log_begin_tick (CwDebugLog *log);
void cw_debug_log_end_tick (CwDebugLog *log);
void cw_debug_log_switch (CwDebugLog *log, const CwClass *klass);
void cw_debug_log_add (CwDebugLog *log, CwDebugShape shape);

static inline CwDebugLog *
cw_debug_log_of (const CwWorld *world)
{
  return G_UNLIKELY (world->listener) ? world->listener->debug : NULL;
}

/* From now on, time counts against @klass. @log may be NULL. */
static inline void
cw_debug_turn (CwDebugLog *log, const CwClass *klass)
{
  if (G_UNLIKELY (log))
    cw_debug_log_switch (log, klass);
}

/* @lifetime is in ticks: 1 lasts until the next begins. */
static inline void
cw_debug_box (const CwWorld *world, CwDebugTopic topic, CwBox box, guint lifetime)
{
  if (G_UNLIKELY (cw_debug_log_of (world)))
    cw_debug_log_add (world->listener->debug,
                      (CwDebugShape) { topic, FALSE, box, lifetime, lifetime });
}

static inline void
cw_debug_cell (const CwWorld *world, CwDebugTopic topic, CwCell cell, guint lifetime)
{
  if (G_UNLIKELY (cw_debug_log_of (world)))
    cw_debug_box (world, topic,
                  cw_box_of_cell (cw_rules_x (world->rules, cell), cw_rules_y (world->rules, cell)),
                  lifetime);
}

/* An arrow from @mover to the centre of a cell. */
static inline void
cw_debug_target (const CwWorld *world, const CwMover *mover, int x, int y, guint lifetime)
{
  if (G_UNLIKELY (cw_debug_log_of (world)))
    {
      CwBox arrow = { cw_mover_x (mover), cw_mover_y (mover), x * CW_CELL_UNITS + CW_HALF_CELL,
                      y * CW_CELL_UNITS + CW_HALF_CELL };

      cw_debug_log_add (world->listener->debug,
                        (CwDebugShape) { CW_DEBUG_TARGETS, TRUE, arrow, lifetime, lifetime });
    }
}
