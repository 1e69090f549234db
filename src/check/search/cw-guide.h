/* An earlier run, to be picked up again from another world. Its deeds, the lasting changes that it
 * made, show where to pick it up. */
#pragma once

#include "check/search/cw-walk.h"

typedef struct CwGuide CwGuide;

CwGuide *cw_guide_new (void);
void cw_guide_free (CwGuide *guide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwGuide, cw_guide_free)

/* Learns @moves, which must not change, by playing them in the walker's world if they are new. */
void cw_guide_learn (CwGuide *guide, CwWalker *walker, GArray *moves);

/* Returns: the tick of the guide from which to go on in the walker's world, or 0 if none will do.
 * It is not before @earliest. */
guint cw_guide_choose_tick (const CwGuide *guide, CwWalker *walker, guint earliest);

/* Walks to where the guide was at @tick, and plays a stretch of its moves. @tick becomes the one
 * after that stretch, or 0 if the player did not stay with the guide. */
CwFate cw_guide_follow (const CwGuide *guide, CwWalker *walker, guint *tick);
