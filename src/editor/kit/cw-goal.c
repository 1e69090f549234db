#include "editor/kit/cw-goal.h"

#include "base/cw-error.h"
#include "model/cw-values.h"
#include "model/edit/cw-new-actors.h"
#include "model/edit/cw-refactor.h"

#include <glib/gi18n.h>

const CwActor *
cw_pack_find_goal (const CwPack *pack)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  for (guint i = 0; i < actors->len; i++)
    if (cw_pack_get_class (pack, actors->pdata[i], NULL)->progress)
      return actors->pdata[i];
  return NULL;
}

GStrv
cw_pack_list_status (const CwPack *pack)
{
  g_autoptr (CwValues) game = cw_values_new_for_rule (pack, NULL, "game");

  return game ? cw_split_words (cw_values_text (game, "status")) : NULL;
}

void
cw_edit_change_status (CwEdit *edit, const char *removed, const char *added)
{
  g_autoptr (CwValues) game = cw_values_new_for_rule (cw_edit_get_pack (edit), NULL, "game");
  g_auto (GStrv) words = cw_pack_list_status (cw_edit_get_pack (edit));
  g_autoptr (GPtrArray) kept = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (!game)
    return;
  if (added && g_strv_contains ((const char *const *) words, added))
    added = NULL;
  for (char **word = words; *word; word++)
    if (g_strcmp0 (*word, removed) != 0)
      g_ptr_array_add (kept, *word);
    else if (added)
      g_ptr_array_add (kept, (gpointer) g_steal_pointer (&added));
  if (added)
    g_ptr_array_add (kept, (gpointer) added);

  g_autofree char *text = g_strjoinv (" ", (char **) kept->pdata);
  cw_edit_set_value (edit, CW_WHOLE_PACK, game->actor->id, NULL, "status", text);
}

static gboolean
check_replaceable (const CwPack *pack, const CwActor *goal, const CwClass *klass, GError **error)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  if (!klass && cw_pack_find_original (pack, goal->id))
    return cw_fail (error, CW_ERROR_INVALID, _ ("the kit’s goal can be changed, but not removed"));
  for (guint i = 0; i < actors->len; i++)
    if (((const CwActor *) actors->pdata[i])->extends == goal->id)
      return cw_fail (error, CW_ERROR_INVALID, _ ("“%s” extends this goal"),
                      cw_actor_display_name (actors->pdata[i]));
  return TRUE;
}

/* @goal, which may be NULL, takes over @id. Going back to the kit's class restores the kit's rule.
 */
static void
replace_goal (CwEdit *edit, const char *id, CwActor *goal)
{
  const CwActor *kits = cw_actors_find (cw_edit_get_pack (edit)->kit->actors, id);

  if (goal)
    goal->id = id;
  cw_edit_put_actor (edit, id, kits && goal && kits->klass == goal->klass ? NULL : goal);

  CwPack *revised = cw_pack_copy (cw_edit_get_pack (edit));
  cw_pack_drop_stale_settings (revised, revised->settings);
  for (guint i = 0; i < revised->levels->len; i++)
    cw_pack_drop_stale_settings (revised, cw_pack_level (revised, i)->settings);
  cw_edit_revise_pack (edit, revised);
}

gboolean
cw_edit_set_goal (CwEdit *edit, const CwClass *klass, GError **error)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  const CwActor *old = cw_pack_find_goal (pack);
  const CwClass *old_class = old ? cw_pack_get_class (pack, old, NULL) : NULL;

  if (klass == old_class)
    return TRUE;

  g_autoptr (CwActor) goal = klass ? cw_actor_new_of_class (pack, klass, _ ("Goal")) : NULL;
  if (!(old ? check_replaceable (pack, old, klass, error)
            : cw_edit_redefine_actor (edit, goal, error)))
    return FALSE;
  if (old)
    replace_goal (edit, old->id, goal);
  cw_edit_change_status (edit, old_class ? old_class->progress : NULL,
                         klass ? klass->progress : NULL);
  return TRUE;
}
