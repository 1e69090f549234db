#include "model/edit/cw-refactor.h"

#include "base/cw-error.h"
#include "model/cw-mentions.h"
#include "model/edit/cw-new-actors.h"

#include <glib/gi18n.h>

const CwActor *
cw_pack_find_original (const CwPack *pack, const char *id)
{
  const CwActor *imported = cw_actors_find (pack->imported, id);

  return imported ? imported : cw_actors_find (pack->kit->actors, id);
}

/* Takes @actor. */
static void
replace_at (GPtrArray *actors, guint index, CwActor *actor)
{
  cw_actor_unref (actors->pdata[index]);
  actors->pdata[index] = actor;
}

static CwActor *
copy_at (GPtrArray *actors, guint index)
{
  replace_at (actors, index, cw_actor_copy (actors->pdata[index]));
  return actors->pdata[index];
}

/* Whether a piece that is valid in one pack is so in the other. */
static gboolean
has_same_form (const CwPack *before, const CwPack *after, const char *id)
{
  const CwActor *old = cw_pack_find_actor (before, id, NULL);
  const CwActor *actor = cw_pack_find_actor (after, id, NULL);
  g_autoptr (GPtrArray) old_states = cw_pack_list_states (before, old, NULL);
  g_autoptr (GPtrArray) states = cw_pack_list_states (after, actor, NULL);

  return cw_pack_get_class (before, old, NULL) == cw_pack_get_class (after, actor, NULL)
         && old_states->len == states->len;
}

static gboolean
is_rule (const CwPack *pack, const char *id)
{
  return cw_pack_get_class (pack, cw_pack_find_actor (pack, id, NULL), NULL)->kind == CW_CLASS_RULE;
}

static gboolean
check_revision (const CwPack *pack, const CwPack *revised, GError **error)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (revised);

  if (actors->len > CW_MAX_ACTORS)
    return cw_fail (error, CW_ERROR_LIMIT, _ ("a pack can have at most %d actors"), CW_MAX_ACTORS);
  for (guint i = 0; i < actors->len; i++)
    if (!cw_pack_get_class (revised, actors->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < revised->actors->len; i++)
    {
      const char *id = ((const CwActor *) revised->actors->pdata[i])->id;

      if (cw_pack_find_original (pack, id) && !has_same_form (pack, revised, id))
        return cw_fail (error, CW_ERROR_INVALID,
                        _ ("the kit relies on the class and states of “%s”; change a duplicate"),
                        id);
      if (cw_pack_find_actor (pack, id, NULL) && is_rule (pack, id) != is_rule (revised, id))
        return cw_fail (error, CW_ERROR_INVALID,
                        _ ("“%s” cannot change between an actor and a rule"), id);
    }
  return TRUE;
}

static CwPiece
keep_piece (CwPiece piece, const CwMention *mention, gpointer data)
{
  return piece;
}

gboolean
cw_edit_redefine_actor (CwEdit *edit, CwActor *actor, GError **error)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  g_autoptr (CwPack) trial = cw_pack_extract (pack, NULL);
  guint index;

  if (g_ptr_array_find (trial->actors, cw_actors_find (trial->actors, actor->id), &index))
    replace_at (trial->actors, index, cw_actor_ref (actor));
  else
    g_ptr_array_add (trial->actors, cw_actor_ref (actor));
  if (!check_revision (pack, trial, error))
    return FALSE;

  gboolean fits =
      !cw_pack_find_actor (pack, actor->id, NULL) || has_same_form (pack, trial, actor->id);
  cw_edit_put_actor (edit, actor->id, actor);
  if (fits)
    return TRUE;

  CwPack *revised = cw_pack_copy (pack);
  cw_pack_rewrite_mentions (revised, keep_piece, NULL);
  cw_edit_revise_pack (edit, revised);
  return TRUE;
}

void
cw_edit_drop_overrides (CwEdit *edit, const char *id)
{
  CwPack *revised = cw_pack_extract (cw_edit_get_pack (edit), NULL);

  cw_settings_remove (revised->settings, id, NULL);
  cw_edit_revise_pack (edit, revised);
}

gboolean
cw_edit_revert_actor (CwEdit *edit, const char *id, GError **error)
{
  const CwPack *pack = cw_edit_get_pack (edit);

  if (cw_actors_find (pack->actors, id)
      && !cw_edit_redefine_actor (edit, (CwActor *) cw_pack_find_original (pack, id), error))
    return FALSE;
  cw_edit_put_actor (edit, id, NULL);
  cw_edit_drop_overrides (edit, id);
  return TRUE;
}

typedef struct
{
  const char *id;
  CwPiece piece;
  gboolean on_floor;
} Substitution;

static CwPiece
rename_piece (CwPiece piece, const CwMention *mention, gpointer data)
{
  const Substitution *substitution = data;

  return cw_piece_info (piece)->actor == substitution->id
             ? cw_piece_with_actor (piece, cw_piece_info (substitution->piece)->actor)
             : piece;
}

static void
change_id (CwEdit *edit, const char *id, const char *new_id)
{
  CwPack *revised = cw_pack_copy (cw_edit_get_pack (edit));
  Substitution substitution = { g_intern_string (id), cw_piece_new (new_id, NULL) };
  for (guint i = 0; i < revised->actors->len; i++)
    {
      const CwActor *actor = revised->actors->pdata[i];

      if (actor->id == substitution.id)
        copy_at (revised->actors, i)->id = g_intern_string (new_id);
      else if (actor->extends == substitution.id)
        copy_at (revised->actors, i)->extends = g_intern_string (new_id);
    }
  cw_pack_rewrite_mentions (revised, rename_piece, &substitution);
  cw_edit_revise_pack (edit, revised);
}

const char *
cw_edit_rename_actor (CwEdit *edit, const char *id, const char *name)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  g_autoptr (CwActor) actor = cw_actor_copy (cw_pack_find_actor (pack, id, NULL));
  g_autofree char *new_id = cw_pack_suggest_id (pack, name, id);

  if (g_str_equal (name, cw_actor_display_name (actor)))
    return actor->id;
  g_free (actor->name);
  actor->name = g_strdup (name);
  cw_edit_put_actor (edit, id, actor);
  if (cw_pack_find_original (pack, id) || g_str_equal (id, new_id))
    return actor->id;
  change_id (edit, id, new_id);
  return g_intern_string (new_id);
}

static gboolean
has_animation (const CwActor *actor, guint n_own, const CwAnimation *inherited)
{
  for (guint i = 0; i < n_own; i++)
    {
      const CwAnimation *own = actor->animations->pdata[i];

      if (own->moving == inherited->moving && (!own->state || own->state == inherited->state))
        return TRUE;
    }
  return FALSE;
}

static void
inherit (CwActor *heir, const CwActor *parent)
{
  g_autoptr (GArray) own = cw_settings_copy (heir->settings);
  guint n_animations = heir->animations->len;

  heir->klass = parent->klass;
  heir->extends = parent->extends;
  for (guint i = 0; i < parent->settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (parent->settings, i);

      if (!cw_settings_get (own, NULL, NULL, setting->name)
          && !cw_settings_get (own, NULL, setting->state, setting->name))
        cw_settings_append (heir->settings, NULL, setting->state, setting->name, setting->value);
    }
  for (guint i = 0; i < parent->animations->len; i++)
    if (!has_animation (heir, n_animations, parent->animations->pdata[i]))
      g_ptr_array_add (heir->animations, cw_animation_copy (parent->animations->pdata[i]));
  g_ptr_array_extend_and_steal (heir->reactions, cw_reactions_copy (parent->reactions));
}

static CwPiece
replace_piece (CwPiece piece, const CwMention *mention, gpointer data)
{
  const Substitution *substitution = data;
  const CwPieceInfo *info = cw_piece_info (piece);

  if (info->actor != substitution->id)
    return piece;
  if (substitution->piece == CW_NO_PIECE || mention->kind == CW_MENTION_OVERRIDE
      || mention->kind == (substitution->on_floor ? CW_MENTION_CELL : CW_MENTION_FLOOR))
    return CW_NO_PIECE;
  return *cw_piece_info (substitution->piece)->state ? substitution->piece
                                                     : rename_piece (piece, mention, data);
}

gboolean
cw_pack_can_delete_actor (const CwPack *pack, const char *id, GError **error)
{
  const CwActor *parent = cw_actors_find (pack->actors, id);

  for (guint i = 0; i < pack->actors->len; i++)
    {
      const CwActor *heir = pack->actors->pdata[i];

      if (heir->extends == parent->id
          && heir->reactions->len + parent->reactions->len > CW_MAX_REACTIONS)
        return cw_fail (error, CW_ERROR_LIMIT,
                        _ ("“%s” extends it, and would be left with over %d reactions of its own"),
                        cw_actor_display_name (heir), CW_MAX_REACTIONS);
    }
  return TRUE;
}

void
cw_edit_delete_actor (CwEdit *edit, const char *id, CwPiece replacement)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  g_autoptr (CwActor) deleted = cw_pack_merge_actor (pack, cw_actors_find (pack->actors, id));
  CwPack *revised = cw_pack_copy (pack);
  Substitution substitution = {
    deleted->id,
    replacement,
    replacement != CW_NO_PIECE && cw_piece_has_trait (pack, replacement, "floor"),
  };

  g_ptr_array_remove (revised->actors, cw_actors_find (revised->actors, id));
  for (guint i = 0; i < revised->actors->len; i++)
    if (((const CwActor *) revised->actors->pdata[i])->extends == deleted->id)
      inherit (copy_at (revised->actors, i), deleted);
  cw_pack_rewrite_mentions (revised, replace_piece, &substitution);
  cw_edit_revise_pack (edit, revised);
}
