/* Printing a tree of elements. */
#include "formats/xml/cw-xml-node.h"

#define ESCAPE_CHARACTER 0x241b
#define NOT_A_CHARACTER 0xfffe

/* Returns: how @character is written after @text, or NULL if as itself. */
static const char *
find_reference (const GString *text, gunichar character, gboolean in_attribute)
{
  switch (character)
    {
    case '&':
      return "&amp;";
    case '<':
      return "&lt;";
    case '>':
      return strcmp (text->str + text->len - 2, "]]") == 0 ? "&gt;" : NULL;
    case '"':
      return in_attribute ? "&quot;" : NULL;
    case '\n':
      return in_attribute ? "&#10;" : "\n";
    case '\t':
      return "&#9;";
    case '\r':
      return "&#13;";
    default:
      return NULL;
    }
}

static void
append_escaped (GString *text, const char *raw, gboolean in_attribute)
{
  g_autofree char *valid = g_utf8_make_valid (raw, -1);

  for (const char *c = valid; *c; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);
      const char *reference = find_reference (text, character, in_attribute);

      if (reference)
        g_string_append (text, reference);
      else if (character < ' ' || character == ESCAPE_CHARACTER
               || (character & ~1U) == NOT_A_CHARACTER)
        g_string_append_printf (text, CW_XML_ESCAPE "%04X", character);
      else if (character <= '~')
        g_string_append_c (text, (char) character);
      else
        g_string_append_unichar (text, character);
    }
}

static void
indent (GString *text, guint depth)
{
  for (guint i = 0; i < depth * CW_XML_INDENT; i++)
    g_string_append_c (text, ' ');
}

/* Returns: whether there were any. With no @text it only looks. */
static gboolean
print_comments (const CwXmlNode *node, CwXmlPlace place, guint depth, GString *text)
{
  gboolean found = FALSE;

  for (guint i = 0; node->comments && i < node->comments->len; i++)
    {
      const CwXmlComment *comment = &g_array_index (node->comments, CwXmlComment, i);

      found |= comment->place == place;
      if (comment->place != place || !text)
        continue;
      if (place == CW_XML_BESIDE)
        g_string_append_printf (text, " <!--%s-->", comment->text);
      else
        g_string_append_printf (text,
                                place == CW_XML_INSTRUCTION ? "%*s<?%s?>\n" : "%*s<!--%s-->\n",
                                (int) depth * CW_XML_INDENT, "", comment->text);
    }
  return found;
}

static void
print_start (const CwXmlNode *node, guint depth, GString *text)
{
  print_comments (node, CW_XML_INSTRUCTION, depth, text);
  print_comments (node, CW_XML_ABOVE, depth, text);
  indent (text, depth);
  g_string_append (g_string_append_c (text, '<'), node->name);
  for (guint i = 0; i < node->n_attributes; i++)
    {
      g_string_append (g_string_append_c (text, ' '), node->attributes[i].name);
      g_string_append (text, "=\"");
      append_escaped (text, node->attributes[i].value, TRUE);
      g_string_append_c (text, '"');
    }
}

static void
print_node (const CwXmlNode *node, guint depth, GString *text)
{
  gboolean block = node->first || (!*node->text && print_comments (node, CW_XML_WITHIN, 0, NULL));

  print_start (node, depth, text);
  if (block)
    {
      g_string_append (text, ">\n");
      for (const CwXmlNode *child = node->first; child; child = child->next)
        {
          /* The large parts of a document stand apart. */
          if (depth == 0 && child != node->first && child->first && child->first->next
              && !cw_xml_is (node, "actor"))
            g_string_append_c (text, '\n');
          print_node (child, depth + 1, text);
        }
      print_comments (node, CW_XML_WITHIN, depth + 1, text);
      indent (text, depth);
    }
  else if (*node->text)
    append_escaped (g_string_append_c (text, '>'), node->text, FALSE);

  if (block || *node->text)
    g_string_append_c (g_string_append (g_string_append (text, "</"), node->name), '>');
  else
    g_string_append (text, "/>");
  print_comments (node, CW_XML_BESIDE, depth, text);
  g_string_append_c (text, '\n');
}

void
cw_xml_print (const CwXmlNode *root, GString *text)
{
  print_node (root, 0, text);
}

void
cw_xml_print_document (const CwXmlNode *root, GString *text)
{
  cw_xml_print (root, g_string_append (text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"));
}
