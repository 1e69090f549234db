/* Changes to an actor that the rest of the pack has to follow. */
#pragma once

#include "model/edit/cw-paint.h"

/* Returns: the kit's or the imported definition of @id, even if the pack replaces it; or NULL for
 * an actor that only the pack has. */
const CwActor *cw_pack_find_original (const CwPack *pack, const char *id);

/* Adds @actor, or puts it in place of the one with its id, and keeps a reference to it. If its
 * class or states change, the pack loses the states and values that it no longer has.
 * Returns: FALSE, having changed nothing, if that would break a lineage, a limit or the kit. */
gboolean cw_edit_redefine_actor (CwEdit *edit, CwActor *actor, GError **error);

/* Removes what the pack, but not its levels, sets for the actor. */
void cw_edit_drop_overrides (CwEdit *edit, const char *id);
/* Does that to an actor that has an original, and removes the pack's definition too. */
gboolean cw_edit_revert_actor (CwEdit *edit, const char *id, GError **error);

/* An actor that only the pack has also gets an id to match, wherever it is mentioned.
 * Returns: its interned id. */
const char *cw_edit_rename_actor (CwEdit *edit, const char *id, const char *name);

/* Returns: FALSE if an actor that extends @id has no room for the reactions that it would keep. */
gboolean cw_pack_can_delete_actor (const CwPack *pack, const char *id, GError **error);
/* Removes an actor that only the pack has. @replacement, which may be CW_NO_PIECE, takes its place
 * wherever it is mentioned. Actors that extend it keep what they inherited. */
void cw_edit_delete_actor (CwEdit *edit, const char *id, CwPiece replacement);
