/* Reading actor definitions. Each becomes an actor that extends one of the kit's. */
#include "base/cw-error.h"
#include "base/cw-limits.h"
#include "formats/cw-kits.h"
#include "formats/plist/cw-plist.h"
#include "formats/xml/cw-xml-parse.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  const CwSource *source;
  CwPack *pack;
  const char *previous; /* the id of the last actor */
  int line;             /* of what is being read */
} Reader;

static gboolean
says (const CwXmlNode *node, const char *word)
{
  g_autofree char *text = g_strstrip (g_strdup (node->text));

  return g_ascii_strcasecmp (text, word) == 0;
}

static void
keep (Reader *reader, const char *kind, const char *anchor, const CwXmlNode *node)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (!node->first && !node->comments)
    return;
  cw_xml_print (node, text);
  cw_notes_add_foreign (&reader->pack->notes, cw_format_plist.id, kind, anchor,
                        g_strchomp (text->str));
}

/* Switches are 0 and 1, as they are to Cocoa. */
static gboolean
read_number (const CwXmlNode *value, const char *key, double *number, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (value->text));
  gboolean is_on = cw_xml_is (value, "true") || says (value, "true") || says (value, "yes");
  char *end = NULL;

  *number = is_on;
  if (is_on || cw_xml_is (value, "false") || says (value, "false") || says (value, "no"))
    return TRUE;
  *number = g_ascii_strtod (text, &end);
  return (*text && !*end && isfinite (*number))
         || cw_fail (error, CW_ERROR_INVALID,
                     _ ("%s must be a number, with a decimal point, not “%s”"), key, text);
}

static gboolean
read_value (Reader *reader, CwActor *actor, const CwPlistKey *key, const CwAttribute *attribute,
            const CwXmlNode *value, GError **error)
{
  double number;

  reader->line = value->line;
  if (!read_number (value, key->name, &number, error))
    return FALSE;
  if (cw_settings_get (actor->settings, NULL, NULL, key->attribute))
    return cw_fail (error, CW_ERROR_INVALID, _ ("the definition gives %s twice"), key->name);

  double millionths = round (number * CW_MILLION);
  if (!key->is_negated_switch && (millionths < attribute->min || millionths > attribute->max))
    {
      g_autofree char *min = cw_attribute_format (attribute, attribute->min);
      g_autofree char *max = cw_attribute_format (attribute, attribute->max);

      return cw_fail (error, CW_ERROR_INVALID, _ ("%s must be from %s to %s (%s)"), key->name, min,
                      max, _ (attribute->unit));
    }

  g_autofree char *text =
      cw_attribute_format (attribute, key->is_negated_switch ? number == 0 : (gint32) millionths);
  /* A float that has been written as a double is off by less than this. */
  if (!key->is_negated_switch && fabs (number * CW_MILLION - millionths) > 1e-7 * millionths)
    cw_warn (reader->source->warnings, reader->source->path, value->line, _ ("%s is rounded to %s"),
             key->name, text);
  cw_settings_set (actor->settings, NULL, NULL, key->attribute, text);
  return TRUE;
}

static gboolean
read_entry (Reader *reader, CwActor *actor, const CwXmlNode *name, CwXmlNode *extras,
            GError **error)
{
  const CwClass *klass = cw_pack_get_class (reader->pack, actor, NULL);
  const CwPlistKey *key = cw_plist_keys;

  while (key->name && !says (name, key->name))
    key++;

  const CwAttribute *attribute =
      key->name ? cw_registry_find_attribute (reader->source->registry, klass, key->attribute, NULL)
                : NULL;
  if (attribute || says (name, CW_PLIST_CLASS_KEY))
    {
      cw_plist_copy (extras, name, FALSE);
      cw_plist_copy (extras, name->next, FALSE);
      return !attribute || read_value (reader, actor, key, attribute, name->next, error);
    }
  cw_warn (reader->source->warnings, reader->source->path, name->line,
           _ ("the key “%s” means nothing to this class; it is kept, but has no effect"),
           name->text);
  cw_plist_copy (cw_xml_add (extras, name->name), name, TRUE);
  cw_plist_copy (cw_xml_add (extras, name->next->name), name->next, TRUE);
  return TRUE;
}

static CwActor *
add_actor (Reader *reader, const CwPlistClass *klass)
{
  const char *base = g_intern_static_string (klass->actor);
  const CwActor *model = cw_pack_find_actor (reader->pack, base, NULL);
  GPtrArray *actors = reader->pack->actors;
  guint number = 1;

  for (guint i = 0; i < actors->len; i++)
    number += ((const CwActor *) actors->pdata[i])->extends == base;

  g_autofree char *id = g_strdup_printf ("%s-%u", base, number);
  CwActor *actor = cw_actor_new (id);
  actor->extends = base;
  actor->group = g_strdup (model->group);
  g_ptr_array_add (actors, actor);
  reader->previous = actor->id;
  return actor;
}

/* Checks that @dict is pairs of keys and values. @value is left NULL if it names no class. */
static gboolean
find_class_value (Reader *reader, const CwXmlNode *dict, const CwXmlNode **value, GError **error)
{
  reader->line = dict->line;
  if (!cw_xml_is (dict, "dict"))
    return cw_fail (error, CW_ERROR_INVALID, _ ("a definition must be a <dict>, not <%s>"),
                    dict->name);
  for (const CwXmlNode *name = dict->first; name; name = name->next->next)
    {
      reader->line = name->line;
      if (!cw_xml_is (name, "key") || !name->next || cw_xml_is (name->next, "key"))
        return cw_fail (error, CW_ERROR_INVALID,
                        _ ("a <dict> must hold pairs of a <key> and a value"));
      if (says (name, CW_PLIST_CLASS_KEY) && *value)
        return cw_fail (error, CW_ERROR_INVALID, _ ("the definition gives %s twice"),
                        CW_PLIST_CLASS_KEY);
      if (says (name, CW_PLIST_CLASS_KEY))
        *value = name->next;
    }
  return TRUE;
}

static gboolean
read_definition (Reader *reader, const CwXmlNode *dict, GError **error)
{
  const CwXmlNode *value = NULL;
  const CwPlistClass *klass = cw_plist_classes;

  if (!find_class_value (reader, dict, &value, error))
    return FALSE;
  while (klass->name && !(value && says (value, klass->name)))
    klass++;
  if (!klass->name)
    {
      cw_warn (reader->source->warnings, reader->source->path, value ? value->line : dict->line,
               _ ("the class “%s” is neither BFRock nor BFGnat; its definition is kept, but makes "
                  "no actor"),
               value ? value->text : "");
      keep (reader, CW_PLIST_DEFINITION, reader->previous, dict);
      return TRUE;
    }

  CwActor *actor = add_actor (reader, klass);
  g_autoptr (CwXmlNode) extras = cw_xml_node_new (dict->name);
  cw_plist_copy (extras, dict, FALSE);
  for (const CwXmlNode *name = dict->first; name; name = name->next->next)
    if (!read_entry (reader, actor, name, extras, error))
      return FALSE;
  keep (reader, CW_PLIST_EXTRAS, actor->id, extras);
  return TRUE;
}

static gboolean
read_list (Reader *reader, const CwXmlNode *root, GError **error)
{
  const CwXmlNode *array = cw_xml_is (root, "plist") ? root->first : root;
  g_autoptr (CwXmlNode) remarks = cw_xml_node_new ("array");
  guint room = CW_MAX_ACTORS - reader->pack->kit->actors->len;

  reader->line = array ? array->line : root->line;
  if (!array || !cw_xml_is (array, "array") || array->next)
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("the property list must be one <array> of definitions"));
  if (array != root)
    cw_plist_copy (remarks, root, FALSE);
  cw_plist_copy (remarks, array, FALSE);
  keep (reader, CW_PLIST_REMARKS, NULL, remarks);
  for (const CwXmlNode *dict = array->first; dict; dict = dict->next)
    if (room-- == 0)
      return cw_fail (error, CW_ERROR_LIMIT, _ ("the pack is over the limit of %d actors"),
                      CW_MAX_ACTORS);
  for (const CwXmlNode *dict = array->first; dict; dict = dict->next)
    if (!read_definition (reader, dict, error))
      return FALSE;
  g_ptr_array_add (reader->pack->levels, cw_plist_make_level (reader->pack));
  return TRUE;
}

CwPack *
cw_plist_read (const CwSource *source, GError **error)
{
  CwKit *kit = cw_kits_get (source->registry, cw_format_plist.kit, error);

  if (!kit)
    return NULL;

  g_autoptr (CwPack) pack = cw_pack_new (kit);
  Reader reader = { source, pack };
  g_autoptr (CwXmlNode) root = cw_xml_parse (source->bytes, NULL, &reader.line, error);
  if (root && read_list (&reader, root, error))
    return g_steal_pointer (&pack);
  cw_error_locate (error, source->path, reader.line);
  return NULL;
}
