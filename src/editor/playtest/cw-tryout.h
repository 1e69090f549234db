/* Playing a document: its current level is kept loaded in a CwPlay, and the moves so far are
 * replayed after every edit. It never changes the pack, and needs no display.
 *
 * Signals:
 *   changed ()            anything that can be read here or from the play
 *   won (const CwRun *)   the player has won the level as it is, from its own start
 */
#pragma once

#include "editor/cw-document.h"
#include "editor/playtest/cw-pack-game.h"
#include "editor/playtest/cw-play.h"

#define CW_TYPE_TRYOUT (cw_tryout_get_type ())
G_DECLARE_FINAL_TYPE (CwTryout, cw_tryout, CW, TRYOUT, GObject)

CwTryout *cw_tryout_new (CwDocument *document);
CwPlay *cw_tryout_get_play (CwTryout *tryout);

/* While it is not shown it is paused, and edits cost nothing. */
void cw_tryout_set_shown (CwTryout *tryout, gboolean shown);
/* Whether the play has yet to catch up with an edit, which it does from the main loop. */
gboolean cw_tryout_is_stale (CwTryout *tryout);
/* Returns: why the level cannot be played, or NULL. */
const char *cw_tryout_get_problem (CwTryout *tryout);

void cw_tryout_start (CwTryout *tryout);
/* The player starts in that cell, until another start or another level. */
void cw_tryout_start_at (CwTryout *tryout, int x, int y);
gboolean cw_tryout_get_moved_start (CwTryout *tryout, int *x, int *y);
/* Goes to the run's difficulty and seed. */
void cw_tryout_watch (CwTryout *tryout, const CwRun *run, guint tick);

/* See cw_pack_game_start (). The document follows from level to level; going to another ends the
 * game. */
void cw_tryout_start_pack (CwTryout *tryout, int level);
/* Returns: FALSE if the pack is not being played. An attempt that has ended is counted. */
gboolean cw_tryout_get_pack_game (CwTryout *tryout, CwPackGame *game);
/* The same level and start again. In a game of the pack, whatever follows this attempt. */
void cw_tryout_restart (CwTryout *tryout);

/* Whether the moves mean anything on the level as it is stored. */
gboolean cw_tryout_can_record (CwTryout *tryout);
/* Returns: (transfer full): a run of all the moves, or NULL. */
CwRun *cw_tryout_record (CwTryout *tryout);
