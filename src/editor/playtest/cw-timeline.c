#include "editor/playtest/cw-timeline.h"

#include "base/cw-limits.h"
#include "engine/cw-debug.h"

constexpr int FIRST_KEYFRAME_GAP = 32;
constexpr gsize MAX_KEYFRAME_BYTES = (gsize) 64 << 20;

static void
record_event (const CwEvent *event, void *events)
{
  g_array_append_vals (events, event, 1);
}

static void
thin_keyframes (CwTimeline *timeline)
{
  GPtrArray *keyframes = timeline->keyframes;

  for (guint i = keyframes->len; i-- > 0;)
    if (i % 2)
      g_ptr_array_remove_index (keyframes, i);
  timeline->keyframe_gap *= 2;
}

static void
keep_keyframe_if_due (CwTimeline *timeline)
{
  GPtrArray *keyframes = timeline->keyframes;
  gsize size = cw_snapshot_size (timeline->rules);

  if (timeline->world->tick != keyframes->len * timeline->keyframe_gap)
    return;
  g_ptr_array_add (keyframes, g_malloc (size));
  cw_world_save (timeline->world, keyframes->pdata[keyframes->len - 1]);
  if (keyframes->len > 2 && keyframes->len * size > MAX_KEYFRAME_BYTES)
    thin_keyframes (timeline);
}

static void
play_recorded (CwTimeline *timeline)
{
  cw_world_tick (timeline->world, g_array_index (timeline->moves, CwMove, timeline->world->tick));
  keep_keyframe_if_due (timeline);
}

static void
forget_last_tick (CwTimeline *timeline)
{
  cw_world_copy (timeline->previous, timeline->world);
  g_array_set_size (timeline->events, 0);
}

static gboolean
is_debugged (const CwTimeline *timeline)
{
  return timeline->debug->topics || timeline->debug->timing;
}

/* Only the tick that will be seen pays for a copy and a listener. */
static void
play_recorded_visibly (CwTimeline *timeline)
{
  forget_last_tick (timeline);
  timeline->listener.debug = is_debugged (timeline) ? timeline->debug : NULL;
  timeline->world->listener = &timeline->listener;
  play_recorded (timeline);
  timeline->world->listener = NULL;
}

/* Returns: FALSE if it ran out of time, which it never does without having played a tick. */
static gboolean
go_unseen_to (CwTimeline *timeline, guint tick, gint64 deadline_us)
{
  CwWorld *world = timeline->world;
  guint keyframe = MIN (tick / timeline->keyframe_gap, timeline->keyframes->len - 1);

  if (world->tick > tick || world->tick < keyframe * timeline->keyframe_gap)
    cw_world_restore (world, timeline->keyframes->pdata[keyframe]);
  while (world->tick < tick && world->outcome == CW_PLAYING)
    {
      play_recorded (timeline);
      if (world->outcome == CW_PLAYING && g_get_monotonic_time () > deadline_us)
        return FALSE;
    }
  return TRUE;
}

gboolean
cw_timeline_seek_until (CwTimeline *timeline, guint tick, gint64 deadline_us)
{
  const CwWorld *world = timeline->world;
  guint n_seen = 1;

  tick = MIN (tick, timeline->moves->len);
  if (tick != world->tick + 1)
    {
      cw_debug_log_clear (timeline->debug);
      n_seen = is_debugged (timeline) ? CW_DEBUG_LONGEST_LIFETIME : 1;
    }

  gboolean arrived = go_unseen_to (timeline, MAX (tick, n_seen) - n_seen, deadline_us);
  /* The level ended on the way, so its last tick is the one to see. */
  if (world->outcome != CW_PLAYING && world->tick > 0)
    go_unseen_to (timeline, MAX (world->tick, n_seen) - n_seen, G_MAXINT64);
  if (!arrived || tick == 0)
    forget_last_tick (timeline);
  while (arrived && world->tick < tick && world->outcome == CW_PLAYING)
    play_recorded_visibly (timeline);
  return arrived;
}

void
cw_timeline_seek (CwTimeline *timeline, guint tick)
{
  cw_timeline_seek_until (timeline, tick, G_MAXINT64);
}

gboolean
cw_timeline_has_future (const CwTimeline *timeline)
{
  return timeline->world->outcome == CW_PLAYING && timeline->world->tick < timeline->moves->len;
}

static void
forget_future (CwTimeline *timeline)
{
  guint tick = timeline->world->tick;
  guint n_valid = tick / timeline->keyframe_gap + 1;

  g_array_set_size (timeline->moves, tick);
  g_ptr_array_set_size (timeline->keyframes, (int) MIN (n_valid, timeline->keyframes->len));
}

void
cw_timeline_play (CwTimeline *timeline, CwMove move)
{
  if (timeline->world->outcome != CW_PLAYING || timeline->world->tick >= CW_MAX_RUN_TICKS)
    return;
  forget_future (timeline);
  g_array_append_val (timeline->moves, move);
  cw_timeline_seek (timeline, timeline->moves->len);
}

void
cw_timeline_set_moves (CwTimeline *timeline, const GArray *moves)
{
  cw_timeline_seek (timeline, 0);
  forget_future (timeline);
  if (moves)
    g_array_append_vals (timeline->moves, moves->data, moves->len);
}

static void
drop_rules (CwTimeline *timeline)
{
  g_clear_pointer (&timeline->world, cw_world_free);
  g_clear_pointer (&timeline->previous, cw_world_free);
  g_clear_pointer (&timeline->rules, cw_rules_unref);
  g_ptr_array_set_size (timeline->keyframes, 0);
}

void
cw_timeline_set_rules (CwTimeline *timeline, CwRules *rules)
{
  cw_rules_ref (rules);
  drop_rules (timeline);
  timeline->rules = rules;
  timeline->world = cw_world_new (rules);
  timeline->previous = cw_world_new (rules);
  timeline->keyframe_gap = FIRST_KEYFRAME_GAP;
  g_array_set_size (timeline->events, 0);
  cw_debug_log_clear (timeline->debug);
  keep_keyframe_if_due (timeline);
}

CwTimeline *
cw_timeline_new (CwRules *rules)
{
  CwTimeline *timeline = g_new0 (CwTimeline, 1);

  timeline->moves = g_array_new (FALSE, TRUE, sizeof (CwMove));
  timeline->events = g_array_new (FALSE, FALSE, sizeof (CwEvent));
  timeline->keyframes = g_ptr_array_new_with_free_func (g_free);
  timeline->listener = (CwListener){ record_event, timeline->events };
  timeline->debug = cw_debug_log_new ();
  timeline->debug->topics = 0;
  timeline->debug->timing = FALSE;
  cw_timeline_set_rules (timeline, rules);
  return timeline;
}

void
cw_timeline_free (CwTimeline *timeline)
{
  drop_rules (timeline);
  g_array_unref (timeline->moves);
  g_array_unref (timeline->events);
  g_ptr_array_unref (timeline->keyframes);
  cw_debug_log_free (timeline->debug);
  g_free (timeline);
}
