/* A level being played in real time, from keys or from recorded moves. It needs no display and no
 * document; CwWorldView shows one.
 *
 *   g_autoptr (CwRules) rules = cw_rules_new (pack, level, 1, 0, &error);
 *   cw_play_load (play, rules, cw_painter_new (pack, level, 1));
 *   cw_play_restart (play);
 *
 * Signals:
 *   changed ()                    the world, or whether and how fast it runs
 *   ticked (gboolean by_player)   a tick was played forwards; its events are in the timeline
 */
#pragma once

#include "editor/playtest/cw-timeline.h"
#include "render/cw-painter.h"

#include <glib-object.h>

constexpr double CW_SLOWEST_SPEED = 0.25;
constexpr double CW_FASTEST_SPEED = 16.0;

#define CW_TYPE_PLAY (cw_play_get_type ())
G_DECLARE_FINAL_TYPE (CwPlay, cw_play, CW, PLAY, GObject)

CwPlay *cw_play_new (void);

/* Takes @painter. Any moves so far are replayed under the new rules. */
void cw_play_load (CwPlay *play, CwRules *rules, CwPainter *painter);
void cw_play_unload (CwPlay *play);
/* Both are NULL while nothing is loaded, and the functions below then do nothing. */
const CwTimeline *cw_play_get_timeline (CwPlay *play);
CwPainter *cw_play_get_painter (CwPlay *play);

/* Forgets the moves and runs, from the first tick in which the keys do anything. */
void cw_play_restart (CwPlay *play);
/* Runs @moves, an array of CwMove, from @tick, and pauses where they end. Tick 0 skips the wait
 * for the player too. */
void cw_play_watch (CwPlay *play, const GArray *moves, guint tick);

/* Whether time passes: it is not paused, and the level has not ended. */
gboolean cw_play_is_running (CwPlay *play);
gboolean cw_play_is_paused (CwPlay *play);
/* A long jump is made a little at a time from the main loop. Any other jump replaces it. */
gboolean cw_play_is_seeking (CwPlay *play);
void cw_play_set_paused (CwPlay *play, gboolean paused);
double cw_play_get_speed (CwPlay *play);
void cw_play_set_speed (CwPlay *play, double speed);
/* Both pause. A step forwards past the recorded moves plays the keys that are held. */
void cw_play_seek (CwPlay *play, guint tick);
void cw_play_step (CwPlay *play, int direction);

/* @key is one CW_KEY_ bit. A direction takes over from a pause or from recorded moves. In a game
 * for one, every @player is the first. */
void cw_play_press (CwPlay *play, guint player, guint key);
void cw_play_release (CwPlay *play, guint player, guint key);
void cw_play_release_all (CwPlay *play);

/* Lets real time pass. Returns: whether the picture has changed. */
gboolean cw_play_advance (CwPlay *play, gint64 elapsed_us);
/* What to draw now: the way between two ticks, and the time for animations. */
CwMotion cw_play_get_motion (CwPlay *play);
gint64 cw_play_get_animation_ms (CwPlay *play);

/* What the timeline's debug log records from now on; see engine/cw-debug.h. */
void cw_play_set_debug (CwPlay *play, guint topics, gboolean timing);
