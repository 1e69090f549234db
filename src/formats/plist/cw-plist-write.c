/* Writing actor definitions, and finding what they cannot hold. */
#include "formats/cw-plain-losses.h"
#include "formats/plist/cw-plist.h"
#include "formats/xml/cw-xml-parse.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

#define HEADER                                                                                     \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                   \
  "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "                                        \
  "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"

/* What a bug is worth is a matter for the levels, which are left out anyway. */
static const char *const goal_attributes[] = { "collectible", "worth", "points", NULL };

static CwValues *
values_of (const CwPack *pack, const char *id)
{
  return cw_values_new (pack, NULL, cw_piece_new (id, NULL), NULL);
}

/* Returns: NULL if no class of the format behaves like @actor. */
static const CwPlistClass *
classify (const CwPack *pack, const CwActor *actor)
{
  for (const CwPlistClass *klass = cw_plist_classes; klass->name; klass++)
    if (cw_pack_get_class (pack, actor, NULL)
        == cw_actors_find (pack->kit->actors, klass->actor)->klass)
      return klass;
  return NULL;
}

static gboolean
is_placed (const CwPack *pack, const char *id)
{
  CwPiece piece = cw_piece_new (id, NULL);

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);

      for (CwLayer layer = CW_LAYER_MAP; layer < CW_N_LAYERS; layer++)
        for (int cell = 0; level->layers[layer] && cell < level->width * level->height; cell++)
          if (level->layers[layer][cell] == piece)
            return TRUE;
    }
  return FALSE;
}

/* Returns: (transfer container): the kit's own rock and gnat if they are used, then the pack's
 * actors. */
static GPtrArray *
list_actors (const CwPack *pack)
{
  GPtrArray *actors = g_ptr_array_new ();

  for (const CwPlistClass *klass = cw_plist_classes; klass->name; klass++)
    if (!cw_actors_find (pack->actors, klass->actor) && is_placed (pack, klass->actor))
      g_ptr_array_add (actors, cw_pack_find_actor (pack, klass->actor, NULL));
  g_ptr_array_extend (actors, pack->actors, NULL, NULL);
  return actors;
}

/* Foreign text can be edited, so it goes into the file only by way of the parser.
 * Returns: (transfer full): NULL unless it is ours and well formed. */
static CwXmlNode *
parse_foreign (const CwForeign *foreign)
{
  if (!foreign->text || !g_str_equal (foreign->format, cw_format_plist.id))
    return NULL;

  g_autoptr (GBytes) bytes = g_bytes_new_static (foreign->text, strlen (foreign->text));
  g_autoptr (GError) error = NULL;
  int line;
  return cw_xml_parse (bytes, NULL, &line, &error);
}

/* Copies the foreign text of @kind at @anchor into @node; or, for definitions, below it. */
static void
graft (const CwPack *pack, CwXmlNode *node, const char *kind, const char *anchor)
{
  gboolean is_definition = g_str_equal (kind, CW_PLIST_DEFINITION);

  for (guint i = 0; i < pack->notes.foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (pack->notes.foreign, CwForeign, i);
      gboolean is_due = g_strcmp0 (foreign->anchor, anchor) == 0;

      /* A definition whose neighbour has gone comes first. */
      if (is_definition && !anchor && foreign->anchor)
        {
          const CwActor *neighbour = cw_actors_find (pack->actors, foreign->anchor);

          is_due = !neighbour || !classify (pack, neighbour);
        }

      g_autoptr (CwXmlNode) kept =
          is_due && g_str_equal (foreign->kind, kind) ? parse_foreign (foreign) : NULL;
      if (kept)
        cw_plist_copy (is_definition ? cw_xml_add (node, kept->name) : node, kept, TRUE);
    }
}

static void
add_entry (CwXmlNode *dict, const char *key, const char *type, const char *text)
{
  cw_xml_set_text (cw_xml_add (dict, "key"), key);
  cw_xml_set_text (cw_xml_add (dict, type), text);
}

static void
write_definition (const CwPack *pack, const CwActor *actor, const CwPlistClass *klass,
                  CwXmlNode *dict)
{
  g_autoptr (CwValues) values = values_of (pack, actor->id);

  add_entry (dict, CW_PLIST_CLASS_KEY, "string", klass->name);
  for (const CwPlistKey *key = cw_plist_keys; key->name; key++)
    {
      const CwValue *value = cw_values_find (values, key->attribute);

      /* A key that the definition was read without stays out. */
      if (!value
          || (value->origin == CW_ORIGIN_CLASS && g_strcmp0 (actor->extends, klass->actor) == 0))
        continue;

      gint32 number = cw_values_number (values, key->attribute, 1);
      g_autofree char *text = cw_attribute_format (value->attribute, number);
      if (key->is_negated_switch)
        add_entry (dict, key->name, number ? "false" : "true", "");
      else
        add_entry (dict, key->name, number % CW_MILLION ? "real" : "integer", text);
    }
  graft (pack, dict, CW_PLIST_EXTRAS, actor->id);
}

gboolean
cw_plist_write (const CwPack *pack, const char *path, GString *text, GError **error)
{
  g_autoptr (GPtrArray) actors = list_actors (pack);
  g_autoptr (CwXmlNode) root = cw_xml_node_new ("plist");
  CwXmlNode *array = cw_xml_add (root, "array");

  cw_xml_set (root, "version", "1.0");
  graft (pack, array, CW_PLIST_REMARKS, NULL);
  graft (pack, array, CW_PLIST_DEFINITION, NULL);
  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      const CwPlistClass *klass = classify (pack, actor);

      if (!klass)
        continue;
      write_definition (pack, actor, klass, cw_xml_add (array, "dict"));
      graft (pack, array, CW_PLIST_DEFINITION, actor->id);
    }
  cw_xml_print (root, g_string_append (text, HEADER));
  return TRUE;
}

static gboolean
has_key (const CwAttribute *attribute)
{
  const CwPlistKey *key = cw_plist_keys;

  while (key->name && !g_str_equal (key->attribute, attribute->name))
    key++;
  return key->name != NULL;
}

static void
examine_actor (GArray *losses, const CwPack *pack, const CwActor *actor)
{
  const CwPlistClass *klass = classify (pack, actor);

  if (!klass)
    {
      cw_losses_add (losses, -1, actor->id, FALSE, _ ("the format has no class for “%s”"),
                     actor->id);
      return;
    }

  g_autoptr (CwPack) bare = cw_pack_new (pack->kit);
  g_autoptr (CwValues) ours = values_of (pack, actor->id);
  g_autoptr (CwValues) kits = values_of (bare, klass->actor);
  for (guint i = 0; i < ours->n_values; i++)
    {
      const CwAttribute *attribute = ours->values[i].attribute;

      if (!has_key (attribute) && !g_str_equal (ours->values[i].text, kits->values[i].text))
        cw_losses_add (losses, -1, actor->id,
                       !(attribute->flags & CW_ATTRIBUTE_COSMETIC)
                           && !g_strv_contains (goal_attributes, attribute->name),
                       _ ("the format cannot hold the value of %s for “%s”"), attribute->name,
                       actor->id);
    }
  for (guint i = 0; i < actor->settings->len; i++)
    if (cw_settings_at (actor->settings, i)->state)
      cw_losses_add (losses, -1, actor->id, TRUE,
                     _ ("the format cannot hold the value of %s for “%s”"),
                     cw_settings_at (actor->settings, i)->name, actor->id);
  if (actor != cw_actors_find (pack->kit->actors, actor->id)
      && (actor->name || actor->animations->len))
    cw_losses_add (losses, -1, actor->id, FALSE,
                   _ ("the format cannot hold the name and sprites of “%s”"), actor->id);
}

/* Whether reading the file would make the pack's levels again. */
static gboolean
has_only_made_level (const CwPack *pack)
{
  g_autoptr (CwLevel) made = cw_plist_make_level (pack);
  const CwLevel *level = pack->levels->len == 1 ? cw_pack_level (pack, 0) : NULL;

  return level && level->width == made->width && level->height == made->height
         && g_str_equal (level->name, made->name) && !level->shapes->len && !level->settings->len
         && !level->layers[CW_LAYER_FLOOR] && !level->layers[CW_LAYER_PAINT]
         && level->layers[CW_LAYER_MAP]
         && memcmp (level->layers[CW_LAYER_MAP], made->layers[CW_LAYER_MAP],
                    sizeof (CwPiece) * made->width * made->height)
                == 0;
}

static void
examine_foreign (GArray *losses, const CwPack *pack, const CwForeign *foreign)
{
  g_autoptr (CwXmlNode) kept = parse_foreign (foreign);
  gboolean is_orphan = g_str_equal (foreign->kind, CW_PLIST_EXTRAS)
                       && !(foreign->anchor && cw_actors_find (pack->actors, foreign->anchor));

  if (g_str_equal (foreign->format, cw_format_plist.id) && (!kept || is_orphan))
    cw_losses_add (losses, -1, NULL, FALSE,
                   _ ("text kept from a property list is left out: it is not well formed, or its "
                      "actor has gone"));
}

void
cw_plist_find_losses (const CwPack *pack, GArray *losses)
{
  if (!cw_losses_check_kit (losses, &cw_format_plist, pack))
    return;

  g_autoptr (GPtrArray) actors = list_actors (pack);
  for (guint i = 0; i < actors->len; i++)
    examine_actor (losses, pack, actors->pdata[i]);
  for (guint i = 0; i < pack->notes.foreign->len; i++)
    examine_foreign (losses, pack, &g_array_index (pack->notes.foreign, CwForeign, i));
  cw_losses_add_extras (losses, &cw_format_plist, pack, -1);
  if (has_only_made_level (pack) && !*pack->name && !pack->settings->len && !pack->imported->len)
    cw_losses_add_extras (losses, &cw_format_plist, pack, 0);
  else
    cw_losses_add (losses, -1, NULL, FALSE,
                   _ ("the format holds only definitions of actors, so the levels and the rest of "
                      "the pack are left out"));
}
