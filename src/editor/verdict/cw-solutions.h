/* Handing what the checker knows to exports. It needs no display. */
#pragma once

#include "editor/verdict/cw-checker.h"

/* Returns: (transfer full): the level's solution as a run to store; or NULL if none is known, or
 * the level has it already. */
CwRun *cw_checker_get_new_solution (CwChecker *checker, int level);
/* Adds those to @copy, which holds the document's levels from @first_level on. */
void cw_checker_add_solutions (CwChecker *checker, CwPack *copy, int first_level);
/* Returns: (transfer full): for each level a copy of its CwReport if that has a verdict, or NULL.
 */
GPtrArray *cw_checker_copy_reports (CwChecker *checker);

/* Replays the winning runs of @pack, which must be a copy, and marks those that no longer win. */
void cw_pack_review_wins (CwPack *pack);
