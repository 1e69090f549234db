/* Keeping the debug log: ageing its shapes and reading the clock. */
#include "engine/cw-debug.h"

#include <glib/gi18n.h>
#include <time.h>

/* Nobody can read more, and a chain reaction could make millions. */
constexpr int MAX_SHAPES = 65536;

const char *
cw_debug_topic_label (CwDebugTopic topic)
{
  static const char *const labels[CW_N_DEBUG_TOPICS] = {
    [CW_DEBUG_BODIES] = N_ ("Collision boxes"), [CW_DEBUG_GRID] = N_ ("Hash cells"),
    [CW_DEBUG_TARGETS] = N_ ("Targets"),        [CW_DEBUG_BLASTS] = N_ ("Blast reach"),
    [CW_DEBUG_TURNS] = N_ ("Awake cells"),
  };

  return _ (labels[topic]);
}

CwDebugLog *
cw_debug_log_new (void)
{
  CwDebugLog *log = g_new0 (CwDebugLog, 1);

  log->topics = CW_ALL_DEBUG_TOPICS;
  log->timing = TRUE;
  log->shapes = g_array_new (FALSE, FALSE, sizeof (CwDebugShape));
  log->times = g_array_new (FALSE, FALSE, sizeof (CwClassTime));
  return log;
}

void
cw_debug_log_free (CwDebugLog *log)
{
  g_array_unref (log->shapes);
  g_array_unref (log->times);
  g_free (log);
}

void
cw_debug_log_clear (CwDebugLog *log)
{
  g_array_set_size (log->shapes, 0);
  g_array_set_size (log->times, 0);
  log->n_ticks = 0;
}

void
cw_debug_log_add (CwDebugLog *log, CwDebugShape shape)
{
  if ((log->topics & (1U << shape.topic)) && log->shapes->len < MAX_SHAPES)
    g_array_append_val (log->shapes, shape);
}

static void
age_shapes (GArray *shapes)
{
  guint kept = 0;

  for (guint i = 0; i < shapes->len; i++)
    {
      CwDebugShape shape = g_array_index (shapes, CwDebugShape, i);

      if (shape.ticks_left-- > 1)
        g_array_index (shapes, CwDebugShape, kept++) = shape;
    }
  g_array_set_size (shapes, kept);
}

/* GLib's clock counts microseconds, and a turn is far shorter. */
static gint64
now_ns (void)
{
  struct timespec time;

  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * G_GINT64_CONSTANT (1000000000) + time.tv_nsec;
}

static CwClassTime *
running_time (CwDebugLog *log)
{
  return &g_array_index (log->times, CwClassTime, log->running);
}

static void
start_running (CwDebugLog *log, const CwClass *klass)
{
  for (log->running = 0; log->running < log->times->len; log->running++)
    if (running_time (log)->klass == klass)
      return;
  g_array_append_vals (log->times, &(CwClassTime){ klass }, 1);
}

static void
charge_running (CwDebugLog *log)
{
  gint64 time_ns = now_ns ();

  running_time (log)->total_ns += time_ns - log->since_ns;
  log->since_ns = time_ns;
}

void
cw_debug_log_begin_tick (CwDebugLog *log)
{
  age_shapes (log->shapes);
  if (!log->timing)
    return;
  log->n_ticks++;
  start_running (log, NULL);
  log->since_ns = now_ns ();
}

/* Reading the clock costs as much as a turn, so a run of turns of one class shares one reading. */
void
cw_debug_log_switch (CwDebugLog *log, const CwClass *klass)
{
  if (!log->timing)
    return;
  if (running_time (log)->klass != klass)
    {
      charge_running (log);
      start_running (log, klass);
    }
  running_time (log)->n_turns++;
}

void
cw_debug_log_end_tick (CwDebugLog *log)
{
  if (log->timing)
    charge_running (log);
}
