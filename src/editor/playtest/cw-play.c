#include "editor/playtest/cw-play.h"

#include "editor/playtest/cw-controls.h"
#include "editor/playtest/cw-player-start.h"
#include "engine/cw-debug.h"

/* After a longer stall the game slows down, rather than jumping ahead of the player. */
constexpr int MAX_ELAPSED_US = 100000;
constexpr int MAX_WORK_US = 8000;
/* How often a world in which nothing moves is drawn, for its animations. */
constexpr int STILL_FRAME_MS = 40;

struct _CwPlay
{
  GObject parent;

  CwTimeline *timeline;
  CwPainter *painter;
  CwControls controls;
  guint wanted_tick; /* past the world's while seeking, or if an edit made the level end sooner */
  guint seek_source;
  gboolean paused;
  gboolean taking_over; /* the next tick is the player's, whatever is recorded */
  double speed;
  double since_tick_us; /* of game time */
  gint64 animation_us;
  guint debug_topics;
  gboolean debug_timing;
};

static guint changed_signal, ticked_signal;

G_DEFINE_FINAL_TYPE (CwPlay, cw_play, G_TYPE_OBJECT)

static void
announce (CwPlay *play)
{
  g_signal_emit (play, changed_signal, 0);
}

static double
tick_length_us (const CwPlay *play)
{
  const CwWorld *world = play->timeline->world;

  return 1000.0 * (world->tick_ms > 0 ? world->tick_ms : MAX (world->rules->game.tick_ms, 1));
}

/* Ends any slide, and makes the next tick due. */
static void
settle (CwPlay *play, gboolean paused)
{
  play->paused = paused;
  play->taking_over = FALSE;
  play->since_tick_us = tick_length_us (play);
  for (guint player = 0; player < CW_MAX_PLAYERS; player++)
    play->controls.players[player].n_taps = 0;
  announce (play);
}

static gboolean
seek_a_little (CwPlay *play)
{
  return cw_timeline_seek_until (play->timeline, play->wanted_tick,
                                 g_get_monotonic_time () + MAX_WORK_US);
}

static gboolean
go_on_seeking (gpointer data)
{
  CwPlay *play = data;
  gboolean arrived = seek_a_little (play);

  if (arrived)
    play->seek_source = 0;
  announce (play);
  return !arrived;
}

static void
jump (CwPlay *play, guint tick, gboolean paused)
{
  g_clear_handle_id (&play->seek_source, g_source_remove);
  play->wanted_tick = MIN (tick, play->timeline->moves->len);
  if (!seek_a_little (play))
    play->seek_source = g_idle_add (go_on_seeking, play);
  settle (play, paused);
}

void
cw_play_load (CwPlay *play, CwRules *rules, CwPainter *painter)
{
  g_clear_pointer (&play->painter, cw_painter_free);
  play->painter = painter;
  if (play->timeline)
    cw_timeline_set_rules (play->timeline, rules);
  else
    play->timeline = cw_timeline_new (rules);
  play->timeline->debug->topics = play->debug_topics;
  play->timeline->debug->timing = play->debug_timing;
  jump (play, play->wanted_tick, play->paused);
}

static void
clear (CwPlay *play)
{
  g_clear_handle_id (&play->seek_source, g_source_remove);
  g_clear_pointer (&play->timeline, cw_timeline_free);
  g_clear_pointer (&play->painter, cw_painter_free);
}

void
cw_play_unload (CwPlay *play)
{
  clear (play);
  play->paused = TRUE;
  announce (play);
}

const CwTimeline *
cw_play_get_timeline (CwPlay *play)
{
  return play->timeline;
}

CwPainter *
cw_play_get_painter (CwPlay *play)
{
  return play->painter;
}

void
cw_play_restart (CwPlay *play)
{
  if (!play->timeline)
    return;

  g_autoptr (GArray) waiting = g_array_new (FALSE, TRUE, sizeof (CwMove));
  g_array_set_size (waiting, cw_count_waiting_ticks (play->timeline->rules));
  cw_timeline_set_moves (play->timeline, waiting);
  jump (play, waiting->len, FALSE);
}

void
cw_play_watch (CwPlay *play, const GArray *moves, guint tick)
{
  if (!play->timeline)
    return;

  guint first = tick > 0 ? tick : cw_count_waiting_ticks (play->timeline->rules);
  cw_timeline_set_moves (play->timeline, moves);
  jump (play, first, first >= moves->len);
}

gboolean
cw_play_is_running (CwPlay *play)
{
  return play->timeline && !play->paused && !play->seek_source
         && play->timeline->world->outcome == CW_PLAYING;
}

gboolean
cw_play_is_paused (CwPlay *play)
{
  return play->paused;
}

gboolean
cw_play_is_seeking (CwPlay *play)
{
  return play->seek_source != 0;
}

void
cw_play_set_paused (CwPlay *play, gboolean paused)
{
  if (play->timeline && paused != play->paused)
    settle (play, paused);
}

double
cw_play_get_speed (CwPlay *play)
{
  return play->speed;
}

void
cw_play_set_speed (CwPlay *play, double speed)
{
  play->speed = CLAMP (speed, CW_SLOWEST_SPEED, CW_FASTEST_SPEED);
  announce (play);
}

void
cw_play_seek (CwPlay *play, guint tick)
{
  if (play->timeline)
    jump (play, tick, TRUE);
}

static gboolean
is_replaying (const CwPlay *play)
{
  return cw_timeline_has_future (play->timeline) && !play->taking_over;
}

static void
play_tick (CwPlay *play)
{
  CwTimeline *timeline = play->timeline;
  gboolean replays = is_replaying (play);

  if (replays)
    {
      cw_timeline_seek (timeline, timeline->world->tick + 1);
      /* Nobody is ready to play on from the end of a recording. */
      play->paused |= !cw_timeline_has_future (timeline);
    }
  else
    cw_timeline_play (timeline,
                      cw_controls_take_move (&play->controls, timeline->rules->diagonals));
  play->taking_over = FALSE;
  play->wanted_tick = timeline->world->tick;
  g_signal_emit (play, ticked_signal, 0, !replays);
}

void
cw_play_step (CwPlay *play, int direction)
{
  if (!play->timeline)
    return;
  if (direction < 0 || play->seek_source)
    {
      guint from = play->seek_source ? play->wanted_tick : play->timeline->world->tick;

      jump (play, direction < 0 ? MAX (from, 1) - 1 : from + 1, TRUE);
      return;
    }
  if (play->timeline->world->outcome == CW_PLAYING)
    play_tick (play);
  settle (play, TRUE);
}

static guint
find_seat (const CwPlay *play, guint player)
{
  return play->timeline && (int) player < play->timeline->rules->game.players ? player : 0;
}

void
cw_play_press (CwPlay *play, guint player, guint key)
{
  if (!play->timeline || play->timeline->world->outcome != CW_PLAYING)
    return;

  const CwGame *game = &play->timeline->rules->game;
  guint seat = find_seat (play, player);
  gboolean is_new = !(play->controls.players[seat].held & key);
  if (key == CW_KEY_FIRE && !game->fire)
    return;
  if (key & CW_DIRECTION_KEYS && is_new && !play->seek_source
      && (play->paused || is_replaying (play)))
    {
      settle (play, FALSE);
      play->taking_over = TRUE;
    }
  cw_controls_press (&play->controls, seat, key, game->turn_based);
}

void
cw_play_release (CwPlay *play, guint player, guint key)
{
  cw_controls_release (&play->controls, find_seat (play, player), key);
}

void
cw_play_release_all (CwPlay *play)
{
  play->controls = (CwControls){};
}

/* Returns: whether a tick is due, having taken its time from what has passed. */
static gboolean
take_due_tick (CwPlay *play)
{
  double length_us = tick_length_us (play);

  if (play->timeline->rules->game.turn_based && !is_replaying (play))
    {
      gboolean tapped = cw_controls_have_taps (&play->controls);

      play->since_tick_us = tapped ? 0 : MIN (play->since_tick_us, length_us);
      return tapped;
    }
  if (play->since_tick_us < length_us)
    return FALSE;
  play->since_tick_us -= length_us;
  return TRUE;
}

gboolean
cw_play_advance (CwPlay *play, gint64 elapsed_us)
{
  if (!cw_play_is_running (play))
    return FALSE;

  gint64 deadline_us = g_get_monotonic_time () + MAX_WORK_US;
  gint64 frame = cw_play_get_animation_ms (play) / STILL_FRAME_MS;
  gboolean was_sliding = cw_play_get_motion (play).progress < 1;
  gboolean ticked = FALSE;

  elapsed_us = CLAMP (elapsed_us, 0, MAX_ELAPSED_US);
  play->animation_us += elapsed_us;
  play->since_tick_us += (double) elapsed_us * play->speed;
  while (cw_play_is_running (play) && take_due_tick (play))
    {
      play_tick (play);
      ticked = TRUE;
      if (g_get_monotonic_time () > deadline_us)
        break;
    }
  /* What a slow machine could not play is carried over only in part. */
  play->since_tick_us =
      MIN (play->since_tick_us, tick_length_us (play) + MAX_ELAPSED_US * play->speed);
  if (ticked)
    announce (play);
  return ticked || was_sliding || frame != cw_play_get_animation_ms (play) / STILL_FRAME_MS;
}

CwMotion
cw_play_get_motion (CwPlay *play)
{
  return (CwMotion){
    play->timeline->previous,
    play->timeline->events,
    cw_play_is_running (play) ? MIN (play->since_tick_us / tick_length_us (play), 1) : 1,
  };
}

gint64
cw_play_get_animation_ms (CwPlay *play)
{
  return play->animation_us / 1000;
}

void
cw_play_set_debug (CwPlay *play, guint topics, gboolean timing)
{
  play->debug_topics = topics;
  play->debug_timing = timing;
  if (!play->timeline)
    return;
  play->timeline->debug->topics = topics;
  play->timeline->debug->timing = timing;
  /* Playing the last tick again fills the log at once. */
  jump (play, play->wanted_tick, play->paused);
}

CwPlay *
cw_play_new (void)
{
  return g_object_new (CW_TYPE_PLAY, NULL);
}

static void
cw_play_finalize (GObject *object)
{
  clear (CW_PLAY (object));
  G_OBJECT_CLASS (cw_play_parent_class)->finalize (object);
}

static void
cw_play_class_init (CwPlayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_play_finalize;
  changed_signal = g_signal_new ("changed", CW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  ticked_signal = g_signal_new ("ticked", CW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
cw_play_init (CwPlay *play)
{
  play->speed = 1;
  play->paused = TRUE;
}
