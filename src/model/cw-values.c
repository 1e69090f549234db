#include "model/cw-values.h"

const CwValue *
cw_values_find (const CwValues *values, const char *name)
{
  for (guint i = 0; i < values->n_values; i++)
    {
      const char *candidate = values->values[i].attribute->name;

      if (candidate[0] == name[0] && g_str_equal (candidate, name))
        return &values->values[i];
    }
  return NULL;
}

static void
override (CwValues *values, const char *name, const char *text, CwOrigin origin,
          const CwActor *owner)
{
  CwValue *value = (CwValue *) cw_values_find (values, name);

  if (value)
    *value = (CwValue){ value->attribute, text, origin, owner };
}

/* What is set for one state beats what the same list sets for all. */
static void
apply_settings (CwValues *values, const CwSettings *settings, CwOrigin origin, const CwActor *owner,
                const char *state)
{
  const char *id = origin == CW_ORIGIN_ACTOR ? NULL : owner->id;
  const char *wanted_states[] = { NULL, state };

  for (guint pass = 0; pass < G_N_ELEMENTS (wanted_states); pass++)
    for (guint i = 0; i < settings->len; i++)
      {
        const CwSetting *setting = cw_settings_at (settings, i);

        if (setting->actor == id && setting->state == wanted_states[pass])
          override (values, setting->name, setting->value, origin, owner);
      }
}

CwValues *
cw_values_new_defaults (const CwRegistry *registry, const CwActor *actor, const CwClass *klass)
{
  g_autoptr (GPtrArray) attributes = cw_registry_list_attributes (registry, klass);
  CwValues *values = g_malloc (sizeof (CwValues) + attributes->len * sizeof (CwValue));

  values->actor = actor;
  values->klass = klass;
  values->n_values = attributes->len;
  for (guint i = 0; i < attributes->len; i++)
    {
      const CwAttribute *attribute = attributes->pdata[i];

      values->values[i] = (CwValue){ attribute, attribute->default_value, CW_ORIGIN_CLASS, NULL };
    }
  for (const CwClassDefault *entry = klass->defaults; entry && entry->name; entry++)
    override (values, entry->name, entry->value, CW_ORIGIN_CLASS, NULL);
  return values;
}

CwValues *
cw_values_new (const CwPack *pack, const CwLevel *level, CwPiece piece, GError **error)
{
  const CwPieceInfo *info = cw_piece_info (piece);
  const CwActor *actor = cw_pack_find_actor (pack, info->actor, error);
  g_autoptr (GPtrArray) lineage = actor ? cw_pack_get_lineage (pack, actor, error) : NULL;

  if (!lineage)
    return NULL;
  const CwActor *root = lineage->pdata[lineage->len - 1];
  CwValues *values = cw_values_new_defaults (pack->kit->registry, actor, root->klass);

  for (guint i = lineage->len; i-- > 0;)
    {
      const CwActor *owner = lineage->pdata[i];

      apply_settings (values, owner->settings, CW_ORIGIN_ACTOR, owner, info->state);
      apply_settings (values, pack->settings, CW_ORIGIN_PACK, owner, info->state);
      if (level)
        apply_settings (values, level->settings, CW_ORIGIN_LEVEL, owner, info->state);
    }
  for (guint i = 0; i < info->n_values; i++)
    override (values, info->values[i].name, info->values[i].value, CW_ORIGIN_PLACEMENT, actor);
  return values;
}

CwValues *
cw_values_new_for_rule (const CwPack *pack, const CwLevel *level, const char *class_name)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);

  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      const CwClass *klass = cw_pack_get_class (pack, actor, NULL);

      if (klass && g_str_equal (klass->name, class_name))
        return cw_values_new (pack, level, cw_piece_new (actor->id, NULL), NULL);
    }
  return NULL;
}

const char *
cw_values_text (const CwValues *values, const char *name)
{
  return cw_values_find (values, name)->text;
}

gint32
cw_values_number (const CwValues *values, const char *name, int difficulty)
{
  const CwValue *value = cw_values_find (values, name);
  gint32 number = 0;

  cw_attribute_parse (value->attribute, value->text, difficulty, &number, NULL);
  return number;
}

CwPiece
cw_values_piece (const CwValues *values, const CwPack *pack, const char *name)
{
  g_auto (GStrv) words = cw_split_words (cw_values_text (values, name));
  CwPiece piece = words[0] ? cw_piece_from_literal (words[0]) : CW_NO_PIECE;

  return piece != CW_NO_PIECE && cw_pack_resolve_piece (pack, &piece, NULL) ? piece : CW_NO_PIECE;
}
