/* Walking a document's parts and reading their attributes. */
#include "formats/xml/cw-xml-reader.h"

#include "formats/xml/cw-xml-parse.h"
#include "formats/xml/cw-xml-schema.h"

GError **
cw_xml_error_at (CwXmlReader *reader, const CwXmlNode *node)
{
  reader->line = node->line;
  return &reader->error;
}

gboolean
cw_xml_fail (CwXmlReader *reader, const CwXmlNode *node, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  *cw_xml_error_at (reader, node) =
      g_error_new_valist (CW_ERROR, CW_ERROR_INVALID, format, arguments);
  va_end (arguments);
  return FALSE;
}

void
cw_xml_report (CwXmlReader *reader, GError **error)
{
  cw_error_locate (&reader->error, reader->path, reader->line);
  g_propagate_error (error, g_steal_pointer (&reader->error));
}

CwXmlNode *
cw_xml_open (CwXmlReader *reader, GBytes *bytes)
{
  /* Every resource is followed by a zero byte. */
  if (reader->built_in)
    return cw_xml_parse_text (g_bytes_get_data (bytes, NULL), NULL, &reader->line, &reader->error);
  return cw_xml_parse_valid (bytes, &reader->line, &reader->error);
}

static gboolean
check_unique (CwXmlReader *reader, const CwXmlNode *node, GHashTable **seen)
{
  char *identity = cw_xml_identify (node);

  if (!*seen)
    *seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const CwXmlNode *earlier = g_hash_table_lookup (*seen, identity);
  g_hash_table_replace (*seen, identity, (gpointer) node);
  return !earlier
         || cw_xml_fail (reader, node, _ ("this repeats the <%s> of line %d; keep one of them"),
                         earlier->name, earlier->line);
}

gboolean
cw_xml_read_parts (CwXmlReader *reader, const CwXmlNode *node, const CwXmlPart *parts,
                   gpointer target)
{
  g_autoptr (GHashTable) seen = NULL;

  for (const CwXmlNode *child = node->first; child; child = child->next)
    for (const CwXmlPart *part = parts; part->name; part++)
      if (cw_xml_is (child, part->name)
          && ((part->unique && !reader->built_in && !check_unique (reader, child, &seen))
              || (part->read && !part->read (reader, child, target))))
        return FALSE;
  return TRUE;
}

static gboolean
read_number (CwXmlReader *reader, const CwXmlNode *node, CwAttribute attribute, gint32 *number)
{
  const char *text = cw_xml_get (node, attribute.name);

  attribute.flags = CW_ATTRIBUTE_FIXED;
  return !text || cw_attribute_parse (&attribute, text, 1, number, cw_xml_error_at (reader, node));
}

gboolean
cw_xml_read_int (CwXmlReader *reader, const CwXmlNode *node, const char *name, gint32 min,
                 gint32 max, gint32 *number)
{
  return read_number (reader, node, (CwAttribute){ name, CW_TYPE_INT, .min = min, .max = max },
                      number);
}

gboolean
cw_xml_read_choice (CwXmlReader *reader, const CwXmlNode *node, const char *name,
                    const char *const *choices, gint32 *index)
{
  return read_number (reader, node, (CwAttribute){ name, CW_TYPE_CHOICE, .choices = choices },
                      index);
}

gboolean
cw_xml_read_bool (CwXmlReader *reader, const CwXmlNode *node, const char *name, gboolean *value)
{
  return read_number (reader, node, (CwAttribute){ name, CW_TYPE_BOOL }, value);
}

gboolean
cw_xml_read_piece (CwXmlReader *reader, const CwXmlNode *node, const char *text, CwPiece *piece)
{
  GError **error = cw_xml_error_at (reader, node);

  return cw_piece_parse (text, piece, error)
         && (*piece == CW_NO_PIECE || cw_pack_resolve_piece (reader->pack, piece, error));
}

const CwAttribute *
cw_xml_find_attribute (CwXmlReader *reader, const CwXmlNode *node, const CwAttribute *table,
                       const char *name)
{
  const CwAttribute *attribute = cw_attributes_find (table, name);

  if (attribute)
    return attribute;

  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (; table && table->name; table++)
    g_ptr_array_add (names, (gpointer) table->name);
  if (names->len > 0)
    cw_xml_fail (reader, node, _ ("<%s> has no attribute “%s”; did you mean “%s”?"), node->name,
                 name, cw_nearest_name (name, (const char *const *) names->pdata));
  else
    cw_xml_fail (reader, node, _ ("<%s> has no attribute “%s”"), node->name, name);
  return NULL;
}
