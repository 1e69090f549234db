/* Whether there are enough pieces to cover the goals, leaving out those that can never get to one.
 */
#pragma once

#include "engine/cw-facts-private.h"

typedef struct
{
  guint n_live;        /* pieces that may get to a goal */
  GArray *dead_pieces; /* of CwCell: where the others start */
  GArray *bare_goals;  /* of CwCell: those to which no piece can get */
} CwCovering;

/* For facts that have a cover. */
CwCovering cw_covering_find (const CwFacts *facts);
void cw_covering_clear (CwCovering *covering);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CwCovering, cw_covering_clear)

gboolean cw_covering_may_succeed (const CwCovering *covering, const CwFacts *facts);
