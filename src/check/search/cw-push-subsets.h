/* Every way that a few of a board's boxes can stand and still get to the other end, were they
 * alone. Other boxes only hinder, so a position with a subset that cannot is a dead end. */
#pragma once

#include "check/search/cw-pilot.h"
#include "check/search/cw-push-floor.h"

typedef struct CwPushSubsets CwPushSubsets;

/* Takes subsets as large as the limits allow.
 * Returns: (transfer full): NULL if even pairs do not, or if the pilot stopped. */
CwPushSubsets *cw_push_subsets_new (CwPushFloor *floor, CwPilot *pilot, gsize max_subsets,
                                    gsize max_bytes);
void cw_push_subsets_free (CwPushSubsets *subsets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwPushSubsets, cw_push_subsets_free)

/* Looks at the subsets that hold the box with the index @moved. */
gboolean cw_push_subsets_rule_out (const CwPushSubsets *subsets, guint end, const CwSquare *boxes,
                                   guint moved, CwSquare player);
