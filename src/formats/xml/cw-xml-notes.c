/* Details, foreign text and comments. A comment is kept among the foreign text of the pack, kit,
 * actor, level or run that it is in, anchored by the path to the element that it speaks of. */
#include "formats/xml/cw-xml-reader.h"
#include "formats/xml/cw-xml-writer.h"

#define OWN_FORMAT "xml"
#define SCHEMA_KIND "schema"

/* By CwXmlPlace. */
static const char *const comment_kinds[] = { "comment", "comment-beside", "comment-within",
                                             "instruction", NULL };
static const char *const note_owners[] = { "kit", "actor", "rule", "level", "run", NULL };

typedef void (*VisitFunc) (CwXmlNode *node, const char *path, gpointer data);

static void
walk (const CwXmlNode *node, const char *path, VisitFunc visit, gpointer data)
{
  visit ((CwXmlNode *) node, path, data);
  if (!node->first)
    return;

  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (const CwXmlNode *child = node->first; child; child = child->next)
    if (!g_strv_contains (note_owners, child->name))
      {
        char *identity = cw_xml_identify (child);
        guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, identity)) + 1;
        /* Cut short, so that a huge name is not copied for every element below it. */
        g_autofree char *step =
            g_utf8_substring (identity, 0, MIN (g_utf8_strlen (identity, -1), 200));
        g_autofree char *child_path = g_strdup_printf ("%s/%s[%u]", path, step, count);

        g_hash_table_replace (counts, identity, GUINT_TO_POINTER (count));
        walk (child, child_path, visit, data);
      }
}

static gboolean
has_comments (const CwXmlNode *node)
{
  for (const CwXmlNode *child = node->first; child; child = child->next)
    if ((child->comments || child->first) && !g_strv_contains (note_owners, child->name)
        && has_comments (child))
      return TRUE;
  return node->comments != NULL;
}

static void
keep_comments (CwXmlNode *node, const char *path, gpointer notes)
{
  for (guint i = 0; node->comments && i < node->comments->len; i++)
    {
      const CwXmlComment *comment = &g_array_index (node->comments, CwXmlComment, i);

      cw_notes_add_foreign (notes, OWN_FORMAT, comment_kinds[comment->place], path, comment->text);
    }
}

static gboolean
read_detail (CwXmlReader *reader, const CwXmlNode *node, gpointer target)
{
  CwNotes *notes = target;

  if (*node->text)
    cw_settings_append (notes->details, NULL, NULL, cw_xml_get_or (node, "name", ""), node->text);
  return TRUE;
}

static gboolean
read_foreign (CwXmlReader *reader, const CwXmlNode *node, gpointer notes)
{
  cw_notes_add_foreign (notes, cw_xml_get_or (node, "format", ""), cw_xml_get_or (node, "kind", ""),
                        cw_xml_get (node, "anchor"), node->text);
  return TRUE;
}

gboolean
cw_xml_read_notes (CwXmlReader *reader, const CwXmlNode *node, CwNotes *notes)
{
  static const CwXmlPart parts[] = {
    { "detail", read_detail, .unique = TRUE },
    { "foreign", read_foreign },
    { NULL },
  };

  if (!cw_xml_read_parts (reader, node, parts, notes))
    return FALSE;
  if (cw_xml_get (node, CW_XML_SCHEMA_HINT))
    cw_notes_add_foreign (notes, OWN_FORMAT, SCHEMA_KIND, NULL,
                          cw_xml_get (node, CW_XML_SCHEMA_HINT));
  if (!reader->built_in && has_comments (node))
    walk (node, "", keep_comments, notes);
  return TRUE;
}

/* Whether @text can stand at @place, where nothing can be escaped. */
static gboolean
fits_in_comment (const char *text, CwXmlPlace place)
{
  for (const char *c = text; *c; c++)
    if ((guchar) *c < ' ' && *c != '\n' && *c != '\t')
      return FALSE;
  if (strstr (text, "\xef\xbf\xbe") || strstr (text, "\xef\xbf\xbf"))
    return FALSE;
  if (place == CW_XML_INSTRUCTION)
    return !strstr (text, "?>")
           && g_regex_match_simple ("\\A(?!(?i)xml( |\\z))[A-Za-z_][-.A-Za-z_0-9]*( |\\z)", text, 0,
                                    0);
  return !strstr (text, "--") && !g_str_has_suffix (text, "-");
}

/* Returns: the CwXmlPlace of a comment, or -1 for other foreign text. */
static int
place_of (const CwForeign *foreign)
{
  if (g_str_equal (foreign->format, OWN_FORMAT) && foreign->anchor && foreign->text)
    for (int place = 0; comment_kinds[place]; place++)
      if (g_str_equal (foreign->kind, comment_kinds[place])
          && fits_in_comment (foreign->text, (CwXmlPlace) place))
        return place;
  return -1;
}

void
cw_xml_write_details (CwXmlNode *node, const CwNotes *notes)
{
  for (guint i = 0; i < notes->details->len; i++)
    {
      const CwSetting *detail = cw_settings_at (notes->details, i);
      CwXmlNode *child = cw_xml_add (node, "detail");

      cw_xml_set (child, "name", detail->name);
      cw_xml_set_text (child, detail->value);
    }
}

static void
index_node (CwXmlNode *node, const char *path, gpointer nodes)
{
  g_hash_table_insert (nodes, g_strdup (path), node);
}

/* A comment whose element has gone moves to the end of its owner. */
static void
write_comments (CwXmlNode *node, const GArray *all_foreign)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  walk (node, "", index_node, nodes);
  for (guint i = 0; i < all_foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (all_foreign, CwForeign, i);
      int place = place_of (foreign);
      CwXmlNode *subject = place < 0 ? NULL : g_hash_table_lookup (nodes, foreign->anchor);

      if (subject && place == CW_XML_WITHIN && *subject->text)
        cw_xml_add_comment (subject, CW_XML_ABOVE, foreign->text);
      else if (place >= 0)
        cw_xml_add_comment (subject ? subject : node,
                            subject || place == CW_XML_INSTRUCTION ? (CwXmlPlace) place
                                                                   : CW_XML_WITHIN,
                            foreign->text);
    }
}

/* Returns: whether @foreign names the schema, and @node could take it. */
static gboolean
write_schema_hint (CwXmlNode *node, const CwForeign *foreign)
{
  if (!g_str_equal (foreign->format, OWN_FORMAT) || !g_str_equal (foreign->kind, SCHEMA_KIND)
      || node->parent || cw_xml_get (node, "xmlns:xsi"))
    return FALSE;
  cw_xml_set (node, "xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance");
  cw_xml_set (node, "xsi:" CW_XML_SCHEMA_HINT, foreign->text);
  return TRUE;
}

void
cw_xml_write_foreign (CwXmlNode *node, const CwNotes *notes)
{
  gboolean commented = FALSE;

  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (notes->foreign, CwForeign, i);

      if (place_of (foreign) >= 0)
        {
          commented = TRUE;
          continue;
        }
      if (write_schema_hint (node, foreign))
        continue;
      CwXmlNode *child = cw_xml_add (node, "foreign");
      cw_xml_set (child, "format", foreign->format);
      cw_xml_set (child, "kind", *foreign->kind ? foreign->kind : NULL);
      cw_xml_set (child, "anchor", foreign->anchor);
      cw_xml_set_text (child, foreign->text ? foreign->text : "");
    }
  if (commented)
    write_comments (node, notes->foreign);
}
