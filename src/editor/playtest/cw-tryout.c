#include "editor/playtest/cw-tryout.h"

#include "check/cw-recording.h"
#include "editor/playtest/cw-player-start.h"

/* A level that takes longer than this to load waits until the designer's hand has stopped. */
constexpr int QUICK_LOAD_US = 4000;
constexpr int QUIET_MS = 250;

struct _CwTryout
{
  GObject parent;

  CwDocument *document;
  CwPlay *play;
  const CwLevel *level; /* only to compare with the current one */
  GError *problem;
  gboolean shown, stale;
  guint load_source;
  gint64 load_us;
  gboolean start_moved;
  int start_x, start_y;
  gboolean plays_pack;
  CwPackGame game; /* before the attempt in play */
};

static guint changed_signal, won_signal;

G_DEFINE_FINAL_TYPE (CwTryout, cw_tryout, G_TYPE_OBJECT)

static void
announce (CwTryout *tryout)
{
  g_signal_emit (tryout, changed_signal, 0);
}

static CwRules *
compile (CwTryout *tryout)
{
  const CwPack *pack = cw_document_get_pack (tryout->document);
  const CwLevel *level = cw_document_get_level (tryout->document);
  g_autoptr (CwRules) rules = cw_rules_new_from_canvas (
      pack, level, cw_document_get_canvas (tryout->document), &tryout->problem);

  if (!rules || !tryout->start_moved)
    return g_steal_pointer (&rules);
  return cw_rules_new_starting_at (pack, level, rules, tryout->start_x, tryout->start_y,
                                   &tryout->problem);
}

/* An edit that breaks the level leaves the play as it was, so the moves outlast the mistake. */
static void
load (CwTryout *tryout)
{
  CwDocument *document = tryout->document;
  gint64 start_us = g_get_monotonic_time ();

  g_clear_handle_id (&tryout->load_source, g_source_remove);
  g_clear_error (&tryout->problem);
  tryout->stale = FALSE;

  g_autoptr (CwRules) rules = compile (tryout);
  if (rules)
    cw_play_load (tryout->play, rules,
                  cw_painter_new (cw_document_get_pack (document), cw_document_get_level (document),
                                  rules->difficulty));
  else
    announce (tryout);
  tryout->load_us = g_get_monotonic_time () - start_us;
}

static void
load_afresh (CwTryout *tryout)
{
  cw_play_unload (tryout->play);
  load (tryout);
}

static void
play_afresh (CwTryout *tryout)
{
  load_afresh (tryout);
  cw_play_restart (tryout->play);
}

static void
catch_up (CwTryout *tryout)
{
  if (!tryout->stale)
    return;
  if (cw_play_get_timeline (tryout->play))
    load (tryout);
  else
    {
      play_afresh (tryout);
      cw_play_set_paused (tryout->play, TRUE);
    }
}

static gboolean
on_load_due (gpointer data)
{
  CwTryout *tryout = data;

  tryout->load_source = 0;
  catch_up (tryout);
  return G_SOURCE_REMOVE;
}

static void
mark_stale (CwTryout *tryout)
{
  tryout->stale = TRUE;
  cw_play_set_paused (tryout->play, TRUE);
  g_clear_handle_id (&tryout->load_source, g_source_remove);
  if (tryout->shown)
    tryout->load_source =
        g_timeout_add_full (G_PRIORITY_HIGH_IDLE, tryout->load_us < QUICK_LOAD_US ? 0 : QUIET_MS,
                            on_load_due, tryout, NULL);
}

static void
on_document_changed (CwTryout *tryout, const CwChange *change)
{
  if (change->parts & CW_PART_LEVELS)
    tryout->plays_pack = FALSE;
  if (cw_change_touches (change, cw_document_get_level_index (tryout->document), CW_PARTS_OF_PLAY))
    mark_stale (tryout);
  announce (tryout);
}

static void
on_view_changed (CwTryout *tryout, CwViewParts parts)
{
  const CwLevel *level = cw_document_get_level (tryout->document);

  if (level == tryout->level && !(parts & (CW_VIEW_DIFFICULTY | CW_VIEW_SEED)))
    return;
  tryout->level = level;
  tryout->start_moved = tryout->plays_pack = FALSE;
  tryout->load_us = 0;
  g_clear_error (&tryout->problem);
  cw_play_unload (tryout->play);
  mark_stale (tryout);
}

static void
on_ticked (CwTryout *tryout, gboolean by_player)
{
  if (!by_player || cw_play_get_timeline (tryout->play)->world->outcome != CW_WON || tryout->stale)
    return;

  g_autoptr (CwRun) run = cw_tryout_record (tryout);
  if (run)
    g_signal_emit (tryout, won_signal, 0, run);
}

CwPlay *
cw_tryout_get_play (CwTryout *tryout)
{
  return tryout->play;
}

void
cw_tryout_set_shown (CwTryout *tryout, gboolean shown)
{
  tryout->shown = shown;
  if (shown)
    catch_up (tryout);
  else
    cw_play_set_paused (tryout->play, TRUE);
}

gboolean
cw_tryout_is_stale (CwTryout *tryout)
{
  return tryout->stale;
}

const char *
cw_tryout_get_problem (CwTryout *tryout)
{
  return tryout->problem ? tryout->problem->message : NULL;
}

void
cw_tryout_start (CwTryout *tryout)
{
  tryout->start_moved = tryout->plays_pack = FALSE;
  play_afresh (tryout);
}

void
cw_tryout_start_at (CwTryout *tryout, int x, int y)
{
  tryout->plays_pack = FALSE;
  tryout->start_moved = TRUE;
  tryout->start_x = x;
  tryout->start_y = y;
  play_afresh (tryout);
}

gboolean
cw_tryout_get_moved_start (CwTryout *tryout, int *x, int *y)
{
  *x = tryout->start_x;
  *y = tryout->start_y;
  return tryout->start_moved;
}

void
cw_tryout_watch (CwTryout *tryout, const CwRun *run, guint tick)
{
  g_autoptr (GArray) moves = cw_moves_parse (run->moves, NULL);
  /* Whoever follows the document may drop the run when the difficulty changes. */
  gint32 seed = run->seed;

  g_return_if_fail (moves != NULL);
  cw_document_set_difficulty (tryout->document, run->difficulty);
  cw_document_set_seed (tryout->document, seed);
  tryout->start_moved = tryout->plays_pack = FALSE;
  load_afresh (tryout);
  cw_play_watch (tryout->play, moves, tick);
}

static void
play_in_game (CwTryout *tryout, CwPackGame game)
{
  cw_document_set_level_index (tryout->document, game.level);
  tryout->start_moved = FALSE;
  tryout->plays_pack = TRUE;
  tryout->game = game;
  play_afresh (tryout);
}

void
cw_tryout_start_pack (CwTryout *tryout, int level)
{
  play_in_game (tryout, cw_pack_game_start (cw_document_get_pack (tryout->document), level,
                                            cw_document_get_difficulty (tryout->document)));
}

gboolean
cw_tryout_get_pack_game (CwTryout *tryout, CwPackGame *game)
{
  const CwTimeline *timeline = cw_play_get_timeline (tryout->play);

  if (!tryout->plays_pack || !timeline)
    return FALSE;
  *game = tryout->game;
  if (timeline->world->outcome != CW_PLAYING)
    *game = cw_pack_game_after (*game, cw_document_get_pack (tryout->document), timeline->world);
  return TRUE;
}

void
cw_tryout_restart (CwTryout *tryout)
{
  const CwTimeline *timeline = cw_play_get_timeline (tryout->play);

  if (!tryout->plays_pack || !timeline)
    {
      play_afresh (tryout);
      return;
    }

  CwPackGame next =
      cw_pack_game_after (tryout->game, cw_document_get_pack (tryout->document), timeline->world);
  if (next.state == CW_PACK_GAME_PLAYING)
    play_in_game (tryout, next);
  else
    cw_tryout_start_pack (tryout, 0);
}

gboolean
cw_tryout_can_record (CwTryout *tryout)
{
  const CwTimeline *timeline = cw_play_get_timeline (tryout->play);

  return timeline && timeline->moves->len > 0 && !tryout->start_moved && !tryout->problem;
}

CwRun *
cw_tryout_record (CwTryout *tryout)
{
  catch_up (tryout);
  if (!cw_tryout_can_record (tryout))
    return NULL;

  const CwTimeline *timeline = cw_play_get_timeline (tryout->play);
  return cw_run_record (timeline->rules, &g_array_index (timeline->moves, CwMove, 0),
                        timeline->moves->len);
}

CwTryout *
cw_tryout_new (CwDocument *document)
{
  CwTryout *tryout = g_object_new (CW_TYPE_TRYOUT, NULL);

  tryout->document = g_object_ref (document);
  tryout->level = cw_document_get_level (document);
  cw_document_connect (document, tryout, G_CALLBACK (on_document_changed),
                       G_CALLBACK (on_view_changed));
  return tryout;
}

static void
cw_tryout_finalize (GObject *object)
{
  CwTryout *tryout = CW_TRYOUT (object);

  g_clear_handle_id (&tryout->load_source, g_source_remove);
  g_clear_error (&tryout->problem);
  g_object_unref (tryout->play);
  g_object_unref (tryout->document);
  G_OBJECT_CLASS (cw_tryout_parent_class)->finalize (object);
}

static void
cw_tryout_class_init (CwTryoutClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_tryout_finalize;
  changed_signal = g_signal_new ("changed", CW_TYPE_TRYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  won_signal = g_signal_new ("won", CW_TYPE_TRYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
cw_tryout_init (CwTryout *tryout)
{
  tryout->play = cw_play_new ();
  tryout->stale = TRUE;
  g_signal_connect_object (tryout->play, "changed", G_CALLBACK (announce), tryout,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tryout->play, "ticked", G_CALLBACK (on_ticked), tryout,
                           G_CONNECT_SWAPPED);
}
