/* How each kind of constraint in model/cw-requirement.c is decided. */
#pragma once

#include "check/cw-inquiry.h"

/* Fills in @result, whose requirement is set. */
typedef void CwJudge (CwInquiry *inquiry, CwRequirementResult *result, CwBudget *budget);

/* cw-judge-wins.c: those that some run must show. */
CwJudge cw_judge_solvable;
CwJudge cw_judge_every_collectible;
CwJudge cw_judge_every_difficulty;
CwJudge cw_judge_seeds;

/* cw-judge-shortcuts.c: those that some run can break. */
CwJudge cw_judge_min_moves;
CwJudge cw_judge_needs_actor;
CwJudge cw_judge_needs_region;

/* cw-judge-layout.c: those that need no search. */
CwJudge cw_judge_closed_border;
CwJudge cw_judge_count;
CwJudge cw_judge_safe_start;

void cw_result_set (CwRequirementResult *result, CwRequirementStatus status, const char *format,
                    ...) G_GNUC_PRINTF (3, 4);
/* Returns: the actor that the requirement's `actor` names; or NULL, having said so in @result. */
const CwActor *cw_result_find_actor (CwRequirementResult *result, const CwPack *pack);
/* cw_decide () for the level as it was asked about, given what its verdict already says. */
CwAnswer cw_inquiry_ask (CwInquiry *inquiry, const CwSearchGoal *goal, const CwBan *ban,
                         CwBudget *budget);
