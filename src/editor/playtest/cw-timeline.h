/* A run that can be played on, rewound and scrubbed: its moves, a world, and keyframes. */
#pragma once

#include "engine/cw-world.h"

/* Read its fields, and change them only through the functions. */
typedef struct
{
  CwRules *rules;
  GArray *moves; /* of CwMove; the world has played the first world->tick of them */
  CwWorld *world;
  CwWorld *previous; /* a tick earlier, or the same at tick 0 */
  GArray *events;    /* of CwEvent, from the tick between the two */
  CwDebugLog *debug; /* set its topics and timing to have it filled */

  /*< private >*/
  CwListener listener;
  GPtrArray *keyframes; /* snapshots, keyframe_gap ticks apart from tick 0 */
  guint keyframe_gap;
} CwTimeline;

CwTimeline *cw_timeline_new (CwRules *rules);
void cw_timeline_free (CwTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwTimeline, cw_timeline_free)

/* Goes back to tick 0 under other rules, and keeps the moves. */
void cw_timeline_set_rules (CwTimeline *timeline, CwRules *rules);
/* Goes back to tick 0 with a copy of @moves, or with none for NULL. */
void cw_timeline_set_moves (CwTimeline *timeline, const GArray *moves);

/* Whether a recorded move is still to be played. */
gboolean cw_timeline_has_future (const CwTimeline *timeline);
/* Stops early where the moves or the level end. */
void cw_timeline_seek (CwTimeline *timeline, guint tick);
/* Returns: FALSE if the monotonic clock passed @deadline_us first; another call goes on. */
gboolean cw_timeline_seek_until (CwTimeline *timeline, guint tick, gint64 deadline_us);
/* Plays @move in place of whatever was recorded from here on. */
void cw_timeline_play (CwTimeline *timeline, CwMove move);
