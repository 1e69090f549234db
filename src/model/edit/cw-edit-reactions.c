/* Changing one actor's reactions. An actor of the kit is first copied into the pack. */
#include "model/edit/cw-edit.h"

static CwActor *
copy_actor (CwEdit *edit, const char *id)
{
  return cw_actor_copy (cw_pack_find_actor (cw_edit_get_pack (edit), id, NULL));
}

void
cw_edit_put_reaction (CwEdit *edit, const char *id, guint index, const CwReaction *reaction)
{
  g_autoptr (CwActor) actor = copy_actor (edit, id);

  if (index < actor->reactions->len)
    g_ptr_array_remove_index (actor->reactions, index);
  if (reaction)
    g_ptr_array_insert (actor->reactions, (int) index, cw_reaction_copy (reaction));
  cw_edit_put_actor (edit, id, actor);
}

void
cw_edit_move_reaction (CwEdit *edit, const char *id, guint from, guint to)
{
  g_autoptr (CwActor) actor = copy_actor (edit, id);

  g_ptr_array_insert (actor->reactions, (int) to, g_ptr_array_steal_index (actor->reactions, from));
  cw_edit_put_actor (edit, id, actor);
}
