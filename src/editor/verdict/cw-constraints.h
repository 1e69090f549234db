/* The constraints that hold for a level, numbered as in a report: the pack's, then its own. It
 * needs no display. */
#pragma once

#include "editor/cw-document.h"

/* Returns: NULL if @index is past the last. */
const CwRequirement *cw_constraint_at (const CwPack *pack, const CwLevel *level, guint index);
/* Returns: (transfer full): its label and its values, for people. */
char *cw_constraint_describe (const CwPack *pack, const CwRequirement *requirement);

/* Returns: (transfer full): a constraint of @kind about the brush's actor and the selected cells,
 * if it takes those. */
CwRequirement *cw_constraint_suggest (CwDocument *document, const CwRequirementKind *kind);
/* Whether it names every actor that it must. */
gboolean cw_constraint_is_complete (const CwRequirement *requirement);

/* Each is one undo step, on the current level. */
void cw_constraint_add (CwDocument *document, const CwRequirement *requirement,
                        gboolean for_every_level);
void cw_constraint_change (CwDocument *document, guint index, const CwRequirement *requirement,
                           gboolean for_every_level);
void cw_constraint_remove (CwDocument *document, guint index);
