/* Finding a pack's actors, their classes and their states. */
#include "base/cw-error.h"
#include "model/cw-pack.h"

#include <glib/gi18n.h>

GPtrArray *
cw_pack_list_actors (const CwPack *pack)
{
  const GPtrArray *sources[] = { pack->kit->actors, pack->imported, pack->actors };
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  GPtrArray *actors = g_ptr_array_sized_new (pack->kit->actors->len);

  for (guint source = 0; source < G_N_ELEMENTS (sources); source++)
    for (guint i = 0; i < sources[source]->len; i++)
      {
        CwActor *actor = sources[source]->pdata[i];
        gpointer position;

        if (g_hash_table_lookup_extended (positions, actor->id, NULL, &position))
          actors->pdata[GPOINTER_TO_UINT (position)] = actor;
        else
          {
            g_hash_table_insert (positions, (gpointer) actor->id, GUINT_TO_POINTER (actors->len));
            g_ptr_array_add (actors, actor);
          }
      }
  return actors;
}

void
cw_pack_index_actors (CwPack *pack)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  cw_pack_drop_index (pack);
  pack->index = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < actors->len; i++)
    g_hash_table_insert (pack->index, (gpointer) ((const CwActor *) actors->pdata[i])->id,
                         actors->pdata[i]);
}

void
cw_pack_drop_index (CwPack *pack)
{
  g_clear_pointer (&pack->index, g_hash_table_unref);
}

static CwActor *
search_actors (const CwPack *pack, const char *id)
{
  CwActor *actor = cw_actors_find (pack->actors, id);

  if (!actor)
    actor = cw_actors_find (pack->imported, id);
  return actor ? actor : cw_actors_find (pack->kit->actors, id);
}

CwActor *
cw_pack_find_actor (const CwPack *pack, const char *id, GError **error)
{
  CwActor *actor = pack->index ? g_hash_table_lookup (pack->index, id) : search_actors (pack, id);

  if (actor || !error)
    return actor;

  g_autoptr (GPtrArray) ids = cw_pack_list_actors (pack);
  for (guint i = 0; i < ids->len; i++)
    ids->pdata[i] = (gpointer) ((const CwActor *) ids->pdata[i])->id;
  g_ptr_array_add (ids, NULL);
  const char *nearest = cw_nearest_name (id, (const char *const *) ids->pdata);
  if (nearest)
    cw_fail (error, CW_ERROR_INVALID, _ ("there is no actor “%s”; did you mean “%s”?"), id,
             nearest);
  else
    cw_fail (error, CW_ERROR_INVALID, _ ("there is no actor “%s”"), id);
  return NULL;
}

GPtrArray *
cw_pack_get_lineage (const CwPack *pack, const CwActor *actor, GError **error)
{
  g_autoptr (GPtrArray) lineage = g_ptr_array_sized_new (4);
  const CwActor *ancestor = actor;

  for (; ancestor; ancestor = cw_pack_find_actor (pack, ancestor->extends, error))
    {
      if (g_ptr_array_find (lineage, ancestor, NULL))
        {
          cw_fail (error, CW_ERROR_INVALID, _ ("actor “%s” extends itself, in a circle"),
                   ancestor->id);
          return NULL;
        }
      if (lineage->len == CW_MAX_EXTENDS_DEPTH)
        {
          cw_fail (error, CW_ERROR_LIMIT, _ ("actor “%s” is over the limit of %d ancestors"),
                   actor->id, CW_MAX_EXTENDS_DEPTH);
          return NULL;
        }
      g_ptr_array_add (lineage, (gpointer) ancestor);
      if (ancestor->klass)
        return g_steal_pointer (&lineage);
    }
  return NULL;
}

const CwClass *
cw_pack_get_class (const CwPack *pack, const CwActor *actor, GError **error)
{
  if (actor->klass)
    return actor->klass;

  g_autoptr (GPtrArray) lineage = cw_pack_get_lineage (pack, actor, error);
  return lineage ? ((const CwActor *) lineage->pdata[lineage->len - 1])->klass : NULL;
}

/* Only definitions can set the number of stages, so that a piece is valid in every level. */
static gboolean
count_stages (const GPtrArray *lineage, const CwClass *klass, gint32 *n_stages, GError **error)
{
  const CwAttribute *attribute = cw_attributes_find (klass->attributes, klass->stages_attribute);
  const char *text = NULL;

  for (guint i = 0; i < lineage->len && !text; i++)
    text = cw_settings_get (((const CwActor *) lineage->pdata[i])->settings, NULL, NULL,
                            attribute->name);
  return cw_attribute_parse (attribute, text ? text : attribute->default_value, 1, n_stages, error);
}

GPtrArray *
cw_pack_list_states (const CwPack *pack, const CwActor *actor, GError **error)
{
  static const char *const single_state[] = { "", NULL };
  g_autoptr (GPtrArray) lineage = cw_pack_get_lineage (pack, actor, error);
  gint32 n_stages = 0;

  if (!lineage)
    return NULL;
  const CwClass *klass = ((const CwActor *) lineage->pdata[lineage->len - 1])->klass;
  if (klass->stages_attribute && !count_stages (lineage, klass, &n_stages, error))
    return NULL;

  GPtrArray *states = g_ptr_array_new_null_terminated (4, NULL, TRUE);
  for (gint32 stage = 1; stage <= n_stages; stage++)
    {
      char name[16];

      g_snprintf (name, sizeof name, "%d", stage);
      g_ptr_array_add (states, (gpointer) g_intern_string (name));
    }
  for (const char *const *name = klass->states ? klass->states : single_state; !n_stages && *name;
       name++)
    g_ptr_array_add (states, (gpointer) g_intern_static_string (*name));
  return states;
}

static gboolean
check_placed_values (const CwPack *pack, const CwClass *klass, const CwPieceInfo *info,
                     GError **error)
{
  for (guint i = 0; i < info->n_values; i++)
    {
      const CwAttribute *attribute =
          cw_registry_find_attribute (pack->kit->registry, klass, info->values[i].name, error);

      if (!attribute || !cw_pack_check_value (pack, attribute, info->values[i].value, error))
        return FALSE;
      if (attribute->flags & CW_ATTRIBUTE_FIXED)
        return cw_fail (error, CW_ERROR_INVALID, _ ("only an actor's definition can set %s"),
                        attribute->name);
    }
  return TRUE;
}

gboolean
cw_pack_resolve_piece (const CwPack *pack, CwPiece *piece, GError **error)
{
  const CwPieceInfo *info = cw_piece_info (*piece);
  const CwActor *actor = cw_pack_find_actor (pack, info->actor, error);
  g_autoptr (GPtrArray) states = actor ? cw_pack_list_states (pack, actor, error) : NULL;

  if (!states)
    return FALSE;
  const CwClass *klass = cw_pack_get_class (pack, actor, NULL);
  if (klass->kind == CW_CLASS_RULE)
    return cw_fail (error, CW_ERROR_INVALID, _ ("“%s” is a rule, and cannot be in a cell"),
                    actor->id);
  if (!g_ptr_array_find (states, info->state, NULL))
    {
      if (*info->state)
        {
          CwPiece nearest = cw_piece_new (
              actor->id, cw_nearest_name (info->state, (const char *const *) states->pdata));

          return cw_fail (error, CW_ERROR_INVALID,
                          _ ("actor “%s” has no state “%s”; did you mean “%s”?"), actor->id,
                          info->state, cw_piece_text (nearest));
        }
      *piece = cw_piece_with_state (*piece, states->pdata[0]);
    }
  return check_placed_values (pack, klass, info, error);
}

gboolean
cw_pack_check_value (const CwPack *pack, const CwAttribute *attribute, const char *text,
                     GError **error)
{
  if (!cw_attribute_check (attribute, text, error))
    return FALSE;
  if (attribute->type != CW_TYPE_ACTOR && attribute->type != CW_TYPE_ACTORS)
    return TRUE;

  g_auto (GStrv) words = cw_split_words (text);
  for (guint i = 0; words[i]; i++)
    {
      CwPiece piece = cw_piece_from_literal (words[i]);

      if (!cw_pack_resolve_piece (pack, &piece, error))
        return FALSE;
    }
  return TRUE;
}

/* A pack's value for all states beats the definition's for one, so that one has to go. */
static void
write_into_definition (CwActor *actor, const CwSetting *override)
{
  for (guint i = actor->settings->len; !override->state && i-- > 0;)
    if (cw_settings_at (actor->settings, i)->name == override->name
        && cw_settings_at (actor->settings, i)->state)
      g_array_remove_index (actor->settings, i);
  cw_settings_set (actor->settings, NULL, override->state, override->name, override->value);
}

CwActor *
cw_pack_merge_actor (const CwPack *pack, const CwActor *actor)
{
  CwActor *merged = cw_actor_copy (actor);

  for (int for_one_state = FALSE; for_one_state <= TRUE; for_one_state++)
    for (guint i = 0; i < pack->settings->len; i++)
      {
        const CwSetting *setting = cw_settings_at (pack->settings, i);

        if (setting->actor == actor->id && (setting->state != NULL) == for_one_state)
          write_into_definition (merged, setting);
      }
  return merged;
}

CwKit *
cw_kit_new_from_pack (const CwPack *pack, const char *id, const char *name)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  CwKit *kit = cw_kit_new (pack->kit->registry, id);

  kit->name = g_strdup (name);
  kit->difficulties = pack->kit->difficulties;
  kit->empty = pack->kit->empty;
  if (pack->kit->level_template)
    {
      kit->level_template = cw_level_copy (pack->kit->level_template);
      cw_pack_drop_stale_settings (pack, kit->level_template->settings);
    }
  for (guint i = 0; i < actors->len; i++)
    g_ptr_array_add (kit->actors, cw_pack_merge_actor (pack, actors->pdata[i]));
  return kit;
}

void
cw_pack_embed_kit (CwPack *pack)
{
  GPtrArray *actors = cw_actors_new ();

  /* In the order of cw_pack_list_actors (), which rules depend on. */
  for (guint i = 0; i < pack->imported->len; i++)
    g_ptr_array_add (actors, cw_actor_ref (cw_pack_find_actor (
                                 pack, ((const CwActor *) pack->imported->pdata[i])->id, NULL)));
  for (guint i = 0; i < pack->actors->len; i++)
    if (!g_ptr_array_find (actors, pack->actors->pdata[i], NULL))
      g_ptr_array_add (actors, cw_actor_ref (pack->actors->pdata[i]));
  g_ptr_array_unref (pack->actors);
  pack->actors = actors;
  g_ptr_array_set_size (pack->imported, 0);
  g_array_set_size (pack->imports, 0);
  g_clear_pointer (&pack->kit_file, g_free);
  pack->kit_embedded = TRUE;
}

void
cw_pack_drop_stale_settings (const CwPack *pack, CwSettings *settings)
{
  for (guint i = settings->len; i-- > 0;)
    {
      const CwSetting *setting = cw_settings_at (settings, i);
      const CwActor *actor = cw_pack_find_actor (pack, setting->actor, NULL);
      const CwClass *klass = actor ? cw_pack_get_class (pack, actor, NULL) : NULL;

      if (!klass || !cw_registry_find_attribute (pack->kit->registry, klass, setting->name, NULL))
        g_array_remove_index (settings, i);
    }
}
