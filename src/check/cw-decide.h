/* Deciding one question: can this level be won, and in this way? */
#pragma once

#include "check/cw-trial.h"
#include "check/proofs/cw-analysis.h"

typedef struct
{
  CwVerdict verdict;
  GArray *moves;        /* of CwMove: the replayed win, or the run that got furthest; may be NULL */
  guint32 *deaths;      /* as in CwReport */
  gsize n_positions;    /* if an exhausted search is the proof */
  gboolean used_chance; /* in the moves, or in the proof */
} CwAnswer;

void cw_answer_clear (CwAnswer *answer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CwAnswer, cw_answer_clear)

/* Replays each of @known, an array of arrays of CwMove, until one meets @goal. */
CwAnswer cw_decide_by_replay (const CwRules *rules, const CwSearchGoal *goal,
                              const GPtrArray *known, const CwBudget *budget);

/* Searches, starting with a repair of the first of @known, and exhausts what is small enough.
 * @analysis has no ban, and may be NULL. */
CwAnswer cw_decide_by_play (const CwRules *rules, const CwAnalysis *analysis,
                            const CwSearchGoal *goal, const GPtrArray *known, CwBudget *budget);

/* Replays, then tries the proofs, then plays. Every run that meets @goal must keep to @ban, which
 * may be NULL. */
CwAnswer cw_decide (const CwRules *rules, CwAnalysis *analysis, const CwSearchGoal *goal,
                    const CwBan *ban, const GPtrArray *known, CwBudget *budget);
