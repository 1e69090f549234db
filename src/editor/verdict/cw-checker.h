/* Keeps a document's verdicts up to date, at the difficulty and seed that it shows. The current
 * level is checked at once after each edit, and the others in the pauses. It needs no display.
 *
 * Properties:
 *   check-seconds         how long the current level is searched for, unless more is asked
 *   check-other-levels    whether the others are checked
 * Signals:
 *   changed (int level)   what is known of that level, or whether it is being checked
 */
#pragma once

#include "editor/cw-document.h"
#include "editor/verdict/cw-assessment.h"

#define CW_TYPE_CHECKER (cw_checker_get_type ())
G_DECLARE_FINAL_TYPE (CwChecker, cw_checker, CW, CHECKER, GObject)

/* It starts when the main loop next runs. */
CwChecker *cw_checker_new (CwDocument *document);
CwDocument *cw_checker_get_document (CwChecker *checker);

/* Returns: what is known of the level exactly as it is now, or NULL. Valid until the next signal.
 */
CwAssessment *cw_checker_get (CwChecker *checker, int level);
CwAssessment *cw_checker_get_current (CwChecker *checker);
/* The current level's; or, for a moment after an edit, the one before it, so that nothing blinks
 * during a stroke. @is_stale then says that it must be shown faded. */
CwAssessment *cw_checker_get_shown (CwChecker *checker, gboolean *is_stale);

/* Whether the current level is being checked, or is about to be. */
gboolean cw_checker_is_searching (CwChecker *checker);
/* Whether nothing runs, and nothing will until the designer does something. */
gboolean cw_checker_is_idle (CwChecker *checker);

/* Searches the current level for several times as long as before. */
void cw_checker_search_longer (CwChecker *checker);
/* Ends the current level's check with what it has found so far. */
void cw_checker_stop (CwChecker *checker);
/* Tells of a run that won the current level. Like any other, it counts once it has been replayed.
 */
void cw_checker_offer_win (CwChecker *checker, const CwRun *run);
