/* Building and searching a tree of elements. */
#include "formats/xml/cw-xml-node.h"

constexpr int CHUNK_BYTES = 16384;

static CwXmlNode *
new_node (GStringChunk *strings, const char *name)
{
  CwXmlNode *node = g_new0 (CwXmlNode, 1);

  node->strings = strings;
  node->name = g_string_chunk_insert (strings, name);
  node->text = "";
  return node;
}

CwXmlNode *
cw_xml_node_new (const char *name)
{
  return new_node (g_string_chunk_new (CHUNK_BYTES), name);
}

static void
free_siblings (CwXmlNode *node)
{
  for (CwXmlNode *next; node; node = next)
    {
      next = node->next;
      free_siblings (node->first);
      g_clear_pointer (&node->comments, g_array_unref);
      g_free (node->attributes);
      g_free (node);
    }
}

void
cw_xml_node_free (CwXmlNode *root)
{
  g_string_chunk_free (root->strings);
  free_siblings (root);
}

CwXmlNode *
cw_xml_add (CwXmlNode *parent, const char *name)
{
  CwXmlNode *node = new_node (parent->strings, name);

  node->parent = parent;
  *(parent->last ? &parent->last->next : &parent->first) = node;
  parent->last = node;
  return node;
}

void
cw_xml_set (CwXmlNode *node, const char *name, const char *value)
{
  if (!value)
    return;
  node->attributes = g_renew (CwXmlAttribute, node->attributes, node->n_attributes + 1);
  node->attributes[node->n_attributes++] = (CwXmlAttribute){
    g_string_chunk_insert (node->strings, name),
    g_string_chunk_insert (node->strings, value),
  };
}

void
cw_xml_set_int (CwXmlNode *node, const char *name, gint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);

  cw_xml_set (node, name, text);
}

void
cw_xml_set_text (CwXmlNode *node, const char *text)
{
  node->text = g_string_chunk_insert (node->strings, text);
}

void
cw_xml_add_comment (CwXmlNode *node, CwXmlPlace place, const char *text)
{
  CwXmlComment comment = { place, g_string_chunk_insert (node->strings, text) };

  if (!node->comments)
    node->comments = g_array_new (FALSE, FALSE, sizeof comment);
  g_array_append_val (node->comments, comment);
}

const char *
cw_xml_get_or (const CwXmlNode *node, const char *name, const char *fallback)
{
  for (guint i = 0; i < node->n_attributes; i++)
    if (strcmp (node->attributes[i].name, name) == 0)
      return node->attributes[i].value;
  return fallback;
}

const char *
cw_xml_get (const CwXmlNode *node, const char *name)
{
  return cw_xml_get_or (node, name, NULL);
}

CwXmlNode *
cw_xml_find (const CwXmlNode *node, const char *name)
{
  CwXmlNode *child = node->first;

  while (child && !cw_xml_is (child, name))
    child = child->next;
  return child;
}

gsize
cw_xml_count (const CwXmlNode *node)
{
  gsize count = 1 + (node->comments ? node->comments->len : 0);

  for (const CwXmlNode *child = node->first; child; child = child->next)
    count += cw_xml_count (child);
  return count;
}

char *
cw_xml_identify (const CwXmlNode *node)
{
  static const char *const keys[] = { "actor", "state", "look", "moving", "name", "code", "check" };
  const char *id = cw_xml_get (node, "id");

  /* Actors and rules share one set of ids. */
  if (id)
    return g_strdup (id);

  GString *identity = g_string_new (node->name);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const char *value = cw_xml_get (node, keys[i]);

      if (value)
        {
          g_string_append (g_string_append_c (identity, ' '), keys[i]);
          g_string_append (g_string_append_c (identity, '='), value);
        }
    }
  return g_string_free (identity, FALSE);
}
