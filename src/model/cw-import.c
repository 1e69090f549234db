/* Following what imported actors depend on. */
#include "model/cw-import.h"

#include "model/cw-values.h"

typedef struct
{
  const CwPack *importer;
  const CwPack *source;
  GHashTable *wanted; /* of the source's actors */
  GQueue unexplored;
} Search;

static void
want (Search *search, const char *id)
{
  CwActor *actor = id ? cw_pack_find_actor (search->source, id, NULL) : NULL;

  if (actor && !cw_pack_find_actor (search->importer, id, NULL)
      && g_hash_table_add (search->wanted, actor))
    g_queue_push_tail (&search->unexplored, actor);
}

/* A counter is kept by the rule of the same name. */
static void
want_named (Search *search, const CwAttribute *attribute, const char *text)
{
  if (attribute->type == CW_TYPE_COUNTER)
    {
      const CwActor *keeper = cw_pack_find_actor (search->source, text, NULL);

      if (keeper && cw_pack_get_class (search->source, keeper, NULL)->kind == CW_CLASS_RULE)
        want (search, text);
    }
  if (attribute->type != CW_TYPE_ACTOR && attribute->type != CW_TYPE_ACTORS)
    return;

  g_auto (GStrv) words = cw_split_words (text);
  for (guint i = 0; words[i]; i++)
    want (search, cw_piece_info (cw_piece_from_literal (words[i]))->actor);
}

static void
want_named_by_reactions (Search *search, const CwActor *actor)
{
  g_autoptr (GPtrArray) clauses = cw_reactions_list_clauses (actor->reactions);

  for (guint i = 0; i < clauses->len; i++)
    {
      const CwClause *clause = clauses->pdata[i];

      for (const CwAttribute *each = clause->kind->attributes; each && each->name; each++)
        want_named (search, each, cw_clause_text (clause, each->name));
    }
}

static void
explore (Search *search, const CwActor *actor)
{
  g_autoptr (CwValues) values =
      cw_values_new (search->source, NULL, cw_piece_new (actor->id, NULL), NULL);

  want (search, actor->extends);
  want_named_by_reactions (search, actor);
  for (guint i = 0; i < values->n_values; i++)
    if (values->values[i].origin == CW_ORIGIN_CLASS)
      want_named (search, values->values[i].attribute, values->values[i].text);
  for (guint i = 0; i < actor->settings->len; i++)
    {
      const CwSetting *setting = cw_settings_at (actor->settings, i);
      const CwValue *value = cw_values_find (values, setting->name);

      if (value)
        want_named (search, value->attribute, setting->value);
    }
  for (guint i = 0; i < actor->animations->len; i++)
    want (search, cw_piece_info (((const CwAnimation *) actor->animations->pdata[i])->like)->actor);
}

static GHashTable *
gather_symbols (const CwPack *pack)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  GHashTable *symbols = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < actors->len; i++)
    {
      const GArray *own = ((const CwActor *) actors->pdata[i])->symbols;

      for (guint j = 0; j < own->len; j++)
        g_hash_table_add (symbols, GUINT_TO_POINTER (g_array_index (own, CwSymbol, j).symbol));
    }
  return symbols;
}

static GPtrArray *
copy_wanted (const Search *search, const GPtrArray *actors)
{
  g_autoptr (GHashTable) taken = gather_symbols (search->importer);
  GPtrArray *copies = cw_actors_new ();

  for (guint i = 0; i < actors->len; i++)
    if (g_hash_table_contains (search->wanted, actors->pdata[i]))
      {
        CwActor *copy = cw_actor_copy (actors->pdata[i]);

        for (guint j = copy->symbols->len; j-- > 0;)
          if (g_hash_table_contains (
                  taken, GUINT_TO_POINTER (g_array_index (copy->symbols, CwSymbol, j).symbol)))
            g_array_remove_index (copy->symbols, j);
        g_ptr_array_add (copies, copy);
      }
  return copies;
}

GPtrArray *
cw_import_actors (const CwPack *importer, CwKit *kit, const char *ids, gboolean with_rules,
                  GError **error)
{
  g_autoptr (CwPack) source = cw_pack_new (kit);
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  g_auto (GStrv) words = cw_split_words (ids ? ids : "");
  Search search = { importer, source, wanted, G_QUEUE_INIT };

  cw_pack_index_actors (source);
  for (guint i = 0; words[i]; i++)
    if (!cw_pack_find_actor (source, words[i], error))
      return NULL;
  for (guint i = 0; words[i]; i++)
    want (&search, words[i]);
  for (guint i = 0; !ids && i < kit->actors->len; i++)
    {
      const CwActor *actor = kit->actors->pdata[i];

      if (with_rules || cw_pack_get_class (source, actor, NULL)->kind != CW_CLASS_RULE)
        want (&search, actor->id);
    }
  while (!g_queue_is_empty (&search.unexplored))
    explore (&search, g_queue_pop_head (&search.unexplored));
  return copy_wanted (&search, kit->actors);
}
