/* Comparing every value of a level's actors with the value it would be read back with. Only the
 * suspects are compared: actors that have, or inherit from one that has, a definition of the
 * pack's or a setting that no field holds exactly. All other settings come back as they are. */
#include "formats/bdcff/cw-bdcff-losses.h"

#include "model/cw-values.h"

#include <glib/gi18n.h>

struct CwBdcffComparer
{
  const CwBdcffMapping *mapping;
  GArray *losses;
  GHashTable *pack_suspects; /* interned ids */
  GHashTable *reported;      /* the messages about the whole pack */
  CwPack *plain;             /* the kit alone; made when it is first needed, with its mapping */
  CwBdcffMapping *plain_mapping;
};

typedef struct
{
  CwBdcffComparer *comparer;
  const CwPack *pack;
  int index;
  const CwLevel *level;
  CwLevel *read_back;
  GHashTable *placed;
  GHashTable *occurring; /* the ids of the actors that can take part; found when first needed */
} Comparison;

static void
add_suspects (const CwBdcffMapping *mapping, const CwSettings *settings, gboolean of_level,
              GHashTable *suspects)
{
  for (guint i = 0; i < settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (settings, i);
      int field = cw_bdcff_mapping_find (mapping, setting->actor, setting->state, setting->name);
      CwBdcffNumbers numbers = {};

      if (field < 0 || (of_level && (cw_bdcff_fields[field].flags & CW_BDCFF_PACK_ONLY))
          || !cw_bdcff_mapping_import (mapping, field, setting->value, numbers))
        g_hash_table_add (suspects, (gpointer) setting->actor);
    }
}

CwBdcffComparer *
cw_bdcff_comparer_new (const CwBdcffMapping *mapping, GArray *losses)
{
  CwBdcffComparer *comparer = g_new0 (CwBdcffComparer, 1);
  const CwPack *pack = mapping->pack;
  const GPtrArray *definitions[] = { pack->imported, pack->actors };

  comparer->mapping = mapping;
  comparer->losses = losses;
  comparer->pack_suspects = g_hash_table_new (NULL, NULL);
  comparer->reported = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  add_suspects (mapping, pack->settings, FALSE, comparer->pack_suspects);
  for (guint i = 0; i < G_N_ELEMENTS (definitions); i++)
    for (guint j = 0; j < definitions[i]->len; j++)
      {
        const CwActor *actor = definitions[i]->pdata[j];

        if (cw_actors_find (pack->kit->actors, actor->id))
          g_hash_table_add (comparer->pack_suspects, (gpointer) actor->id);
      }
  return comparer;
}

void
cw_bdcff_comparer_free (CwBdcffComparer *comparer)
{
  g_hash_table_unref (comparer->pack_suspects);
  g_hash_table_unref (comparer->reported);
  g_clear_pointer (&comparer->plain, cw_pack_free);
  g_free (comparer->plain_mapping);
  g_free (comparer);
}

static void
add_occurring (GHashTable *occurring, GPtrArray *pending, CwPiece piece)
{
  const char *id = cw_piece_info (piece)->actor;

  if (piece != CW_NO_PIECE && g_hash_table_add (occurring, (gpointer) id))
    g_ptr_array_add (pending, (gpointer) id);
}

static void
add_named_actors (const Comparison *comparison, CwPiece piece, GPtrArray *pending)
{
  g_autoptr (CwValues) values = cw_values_new (comparison->pack, comparison->level, piece, NULL);

  for (guint i = 0; values && i < values->n_values; i++)
    {
      const CwValue *value = &values->values[i];
      CwAttributeType type = value->attribute->type;

      if ((type != CW_TYPE_ACTOR && type != CW_TYPE_ACTORS) || !*value->text
          || (value->attribute->flags & CW_ATTRIBUTE_COSMETIC))
        continue;
      g_auto (GStrv) words = cw_split_words (value->text);
      for (guint j = 0; words[j]; j++)
        add_occurring (comparison->occurring, pending, cw_piece_from_literal (words[j]));
    }
}

/* What is placed, the rules, and whatever any of those names, and so on. */
static void
find_occurring (Comparison *comparison)
{
  const CwPack *pack = comparison->pack;
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer piece;

  comparison->occurring = g_hash_table_new (NULL, NULL);
  add_occurring (comparison->occurring, pending, pack->kit->empty);
  for (g_hash_table_iter_init (&iter, comparison->placed);
       g_hash_table_iter_next (&iter, &piece, NULL);)
    add_occurring (comparison->occurring, pending, GPOINTER_TO_UINT (piece));
  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      const CwActor *actor = pack->kit->actors->pdata[i];

      if (actor->klass && actor->klass->kind == CW_CLASS_RULE)
        add_occurring (comparison->occurring, pending, cw_piece_new (actor->id, NULL));
    }
  for (guint i = 0; i < pending->len; i++)
    {
      const CwActor *actor = cw_pack_find_actor (pack, pending->pdata[i], NULL);
      g_autoptr (GPtrArray) states = actor ? cw_pack_list_states (pack, actor, NULL) : NULL;

      for (guint j = 0; states && j < states->len; j++)
        add_named_actors (comparison, cw_piece_new (actor->id, states->pdata[j]), pending);
    }
}

static gboolean
can_occur (Comparison *comparison, const char *id)
{
  if (!comparison->occurring)
    find_occurring (comparison);
  return g_hash_table_contains (comparison->occurring, id);
}

static gboolean
same_pieces (const CwPack *pack, const char *a, const char *b)
{
  g_auto (GStrv) a_words = cw_split_words (a);
  g_auto (GStrv) b_words = cw_split_words (b);
  guint i = 0;

  for (; a_words[i] && b_words[i]; i++)
    {
      CwPiece a_piece = cw_piece_from_literal (a_words[i]);
      CwPiece b_piece = cw_piece_from_literal (b_words[i]);

      cw_pack_resolve_piece (pack, &a_piece, NULL);
      cw_pack_resolve_piece (pack, &b_piece, NULL);
      if (a_piece != b_piece)
        return FALSE;
    }
  return !a_words[i] && !b_words[i];
}

static gboolean
same_value (const CwPack *pack, const CwAttribute *attribute, const char *a, const char *b)
{
  if (attribute->type == CW_TYPE_ACTOR || attribute->type == CW_TYPE_ACTORS)
    return same_pieces (pack, a, b);
  for (int difficulty = 1; difficulty <= CW_MAX_DIFFICULTIES; difficulty++)
    {
      gint32 a_number = 0;
      gint32 b_number = 0;

      if (attribute->type > CW_TYPE_FLAGS
          || !cw_attribute_parse (attribute, a, difficulty, &a_number, NULL)
          || !cw_attribute_parse (attribute, b, difficulty, &b_number, NULL)
          || a_number != b_number)
        return FALSE;
    }
  return TRUE;
}

/* A field knows more ways to spell a value: a boulder that lands as "" lands as a boulder. */
static gboolean
same_field (const CwBdcffMapping *mapping, const CwPieceInfo *info, const CwValue *a,
            const CwValue *b)
{
  const char *name = g_intern_static_string (a->attribute->name);
  int field = cw_bdcff_mapping_find (mapping, info->actor, info->state, name);
  CwBdcffNumbers a_numbers = {};
  CwBdcffNumbers b_numbers = {};

  if (field < 0)
    field = cw_bdcff_mapping_find (mapping, info->actor, NULL, name);
  return field >= 0 && cw_bdcff_mapping_import (mapping, field, a->text, a_numbers)
         && cw_bdcff_mapping_import (mapping, field, b->text, b_numbers)
         && cw_bdcff_numbers_equal (a_numbers, b_numbers);
}

/* What does not alter play and is not the level's own doing is said once, of the whole pack. */
static void
report (Comparison *comparison, const char *id, const char *attribute, gboolean alters_play,
        gboolean is_local, char *message)
{
  CwBdcffComparer *comparer = comparison->comparer;
  int index = alters_play || is_local ? comparison->index : -1;

  if (g_hash_table_add (comparer->reported, g_strdup_printf ("%d %s", index, message)))
    cw_losses_add (comparer->losses, index, id, alters_play, "%s", message)->attribute = attribute;
  g_free (message);
}

static void
compare_state (Comparison *comparison, CwPiece piece)
{
  const CwBdcffComparer *comparer = comparison->comparer;
  const CwPieceInfo *info = cw_piece_info (piece);
  g_autoptr (CwValues) ours = cw_values_new (comparison->pack, comparison->level, piece, NULL);
  g_autoptr (CwValues) theirs = cw_values_new (comparer->plain, comparison->read_back, piece, NULL);

  for (guint i = 0; i < ours->n_values; i++)
    {
      const CwValue *a = &ours->values[i];
      const CwValue *b = &theirs->values[i];

      if (g_str_equal (a->text, b->text)
          || same_value (comparison->pack, a->attribute, a->text, b->text)
          || same_field (comparer->mapping, info, a, b))
        continue;
      gboolean alters_play =
          !(a->attribute->flags & CW_ATTRIBUTE_COSMETIC) && can_occur (comparison, info->actor);
      const char *owner = a->owner && a->origin >= CW_ORIGIN_PACK ? a->owner->id : info->actor;
      /* An heir that takes no part has nothing to add to what is said of its ancestor. */
      if (alters_play || owner == info->actor)
        report (comparison, info->actor, a->attribute->name, alters_play,
                a->origin == CW_ORIGIN_LEVEL,
                g_strdup_printf (_ ("BDCFF cannot set %s of “%s” to “%s”; it would be “%s”"),
                                 a->attribute->name, info->actor, a->text, b->text));
    }
}

static void
compare_actor (Comparison *comparison, const CwActor *original)
{
  const CwPack *plain = comparison->comparer->plain;
  const CwActor *actor = cw_pack_find_actor (comparison->pack, original->id, NULL);
  const CwClass *klass = cw_pack_get_class (plain, original, NULL);
  g_autoptr (GPtrArray) states = cw_pack_list_states (plain, original, NULL);

  if (cw_pack_get_class (comparison->pack, actor, NULL) != klass)
    report (comparison, actor->id, NULL, can_occur (comparison, actor->id), FALSE,
            g_strdup_printf (_ ("in BDCFF, “%s” can only be of the class “%s”"), actor->id,
                             klass->name));
  else
    for (guint i = 0; i < states->len; i++)
      compare_state (comparison, cw_piece_new (actor->id, states->pdata[i]));
}

static gboolean
is_suspect (const Comparison *comparison, GHashTable *level_suspects, const CwActor *actor)
{
  /* The kit's own lineage will do: where the pack changes that, it has defined a suspect. */
  for (; actor;
       actor = actor->klass ? NULL : cw_actors_find (comparison->pack->kit->actors, actor->extends))
    if (g_hash_table_contains (level_suspects, actor->id)
        || g_hash_table_contains (comparison->comparer->pack_suspects, actor->id))
      return TRUE;
  return FALSE;
}

void
cw_bdcff_compare_level (CwBdcffComparer *comparer, int index, const CwBdcffProperties *properties,
                        GHashTable *placed)
{
  const CwPack *pack = comparer->mapping->pack;
  const CwLevel *level = cw_pack_level (pack, index);
  g_autoptr (GHashTable) suspects = g_hash_table_new (NULL, NULL);

  add_suspects (comparer->mapping, level->settings, TRUE, suspects);
  if (g_hash_table_size (suspects) + g_hash_table_size (comparer->pack_suspects) == 0)
    return;
  if (!comparer->plain)
    {
      comparer->plain = cw_pack_new (pack->kit);
      comparer->plain_mapping = cw_bdcff_mapping_new (comparer->plain);
    }

  g_autoptr (CwLevel) read_back = cw_level_new ("", level->width, level->height);
  Comparison comparison = { comparer, pack, index, level, read_back, placed };
  cw_bdcff_mapping_to_settings (comparer->plain_mapping, &comparer->plain_mapping->of_pack,
                                properties, read_back->settings);
  for (guint i = 0; i < pack->kit->actors->len; i++)
    if (is_suspect (&comparison, suspects, pack->kit->actors->pdata[i]))
      compare_actor (&comparison, pack->kit->actors->pdata[i]);
  g_clear_pointer (&comparison.occurring, g_hash_table_unref);
}
