/* Validating our documents as they are parsed, and naming what a misspelt word should be. */
#include "formats/xml/cw-xml-schema.h"

#include "base/cw-error.h"
#include "base/cw-resource.h"
#include "formats/xml/cw-xml-parse.h"
#include "model/cw-pack.h"

#include <glib/gi18n.h>

#define SCHEMA "schemas/cavewright.xsd"

typedef struct
{
  guint n_levels, n_actors, n_runs;
} Counts;

static gpointer
compile_schema (gpointer unused)
{
  g_autoptr (GBytes) bytes = cw_resource_read (SCHEMA, NULL);
  xmlSchemaParserCtxt *context =
      xmlSchemaNewMemParserCtxt (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes));
  xmlSchema *schema = xmlSchemaParse (context);

  xmlSchemaFreeParserCtxt (context);
  g_assert (schema);
  return schema;
}

static gint64
number_of (const CwXmlNode *node, const char *name)
{
  return g_ascii_strtoll (cw_xml_get_or (node, name, ""), NULL, 10);
}

static gboolean
inspect (const CwXmlNode *node, gpointer data, GError **error)
{
  Counts *counts = data;

  if (!node->parent && number_of (node, "format") > CW_XML_FORMAT)
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("the file is in format %s, which needs a newer Cavewright; this one reads "
                       "format %d"),
                    cw_xml_get (node, "format"), CW_XML_FORMAT);
  if (!node->parent)
    {
      *counts = (Counts){};
      return TRUE;
    }
  if ((cw_xml_is (node, "actor") || cw_xml_is (node, "rule")) && ++counts->n_actors > CW_MAX_ACTORS)
    return cw_fail (error, CW_ERROR_LIMIT, _ ("the file is over the limit of %d actors"),
                    CW_MAX_ACTORS);
  if (cw_xml_is (node, "level") && !node->parent->parent
      && !cw_pack_check_level_count (++counts->n_levels, error))
    return FALSE;
  if (cw_xml_is (node, "level")
      && MAX (number_of (node, "width"), number_of (node, "height")) > CW_MAX_LEVEL_SIDE)
    return cw_level_check_size (number_of (node, "width"), number_of (node, "height"), error);
  return !cw_xml_is (node, "run") || cw_pack_count_run (&counts->n_runs, error);
}

/* Returns: the top-level declaration of @kind that is called @name, or NULL. */
static const CwXmlNode *
find_declaration (const CwXmlNode *schema, const char *kind, const char *name)
{
  for (const CwXmlNode *node = schema->first; name && node; node = node->next)
    if (cw_xml_is (node, kind) && g_strcmp0 (cw_xml_get (node, "name"), name) == 0)
      return node;
  return NULL;
}

/* Gathers the names of the elements or attributes (@kind) that @declaration allows. The schema
 * declares every element at the top, so that this need not know where one stands. */
static void
gather_names (const CwXmlNode *schema, const CwXmlNode *declaration, const char *kind,
              GPtrArray *names)
{
  if (!declaration)
    return;
  gather_names (schema, find_declaration (schema, "complextype", cw_xml_get (declaration, "type")),
                kind, names);
  for (const CwXmlNode *node = declaration->first; node; node = node->next)
    {
      const char *reference = cw_xml_get (node, "ref");

      if (cw_xml_is (node, kind))
        g_ptr_array_add (names, (gpointer) cw_xml_get_or (node, "name", reference));
      else if (!cw_xml_is (node, "element"))
        gather_names (schema, reference ? find_declaration (schema, node->name, reference) : node,
                      kind, names);
    }
}

static gboolean
check_name (const CwXmlNode *schema, const CwXmlNode *owner, const char *kind, const char *name,
            GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  gather_names (schema, find_declaration (schema, "element", owner->name), kind, names);
  if (names->len == 0 || g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    return TRUE;
  return cw_fail (error, CW_ERROR_INVALID,
                  g_str_equal (kind, "element")
                      ? _ ("<%s> cannot hold <%s>; did you mean <%s>?")
                      : _ ("<%s> has no attribute “%s”; did you mean “%s”?"),
                  owner->name, name, cw_nearest_name (name, (const char *const *) names->pdata));
}

static gboolean
explain (const CwXmlNode *node, GError **error)
{
  g_autoptr (GBytes) bytes = cw_resource_read (SCHEMA, NULL);
  int line = 0;
  g_autoptr (CwXmlNode) schema = cw_xml_parse (bytes, NULL, &line, NULL);

  if (!node->parent && !find_declaration (schema, "element", node->name))
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("this is not a Cavewright file: it opens with <%s>"), node->name);
  if (node->parent && !check_name (schema, node->parent, "element", node->name, error))
    return FALSE;
  for (guint i = 0; i < node->n_attributes; i++)
    if (!g_str_equal (node->attributes[i].name, CW_XML_SCHEMA_HINT)
        && !check_name (schema, node, "attribute", node->attributes[i].name, error))
      return FALSE;
  return TRUE;
}

CwXmlNode *
cw_xml_parse_valid (GBytes *bytes, int *line, GError **error)
{
  static GOnce schema = G_ONCE_INIT;
  Counts counts = {};
  CwXmlChecks checks = { g_once (&schema, compile_schema, NULL), inspect, explain, &counts };

  return cw_xml_parse (bytes, &checks, line, error);
}
