/* A pack's goal: the rule that says what a player must do. */
#pragma once

#include "model/edit/cw-edit.h"

/* Returns: the first rule whose class is a goal, or NULL. */
const CwActor *cw_pack_find_goal (const CwPack *pack);

/* Makes the goal a rule of @klass, or for NULL removes one that only the pack has. The old goal's
 * values are dropped from every level, and the status line follows. */
gboolean cw_edit_set_goal (CwEdit *edit, const CwClass *klass, GError **error);

/* Returns: (transfer full): the words of the status line; NULL if no rule holds one. */
GStrv cw_pack_list_status (const CwPack *pack);
/* Puts @added in place of @removed on the status line, or else at its end. Either may be NULL. */
void cw_edit_change_status (CwEdit *edit, const char *removed, const char *added);
