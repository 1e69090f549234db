/* Building a tree of elements from libxml2's events. */
#include "formats/xml/cw-xml-parse.h"

#include "base/cw-error.h"
#include "base/cw-limits.h"
#include "base/cw-text.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>

constexpr int ESCAPE_DIGITS = 4;

/* How libxml2 hands over an attribute. */
enum
{
  FIELD_NAME,
  FIELD_PREFIX,
  FIELD_URI,
  FIELD_VALUE,
  FIELD_END,
  N_FIELDS,
};

typedef struct
{
  const CwXmlChecks *checks;
  int options; /* for libxml2 */
  xmlParserCtxt *context;
  xmlSAXHandler *validator; /* is passed every event up to the first error; may be NULL */
  void *validator_data;
  const char *unread;
  gsize n_unread;
  int n_lines_skipped;
  CwXmlNode *root;
  CwXmlNode *open;   /* the innermost element that has not ended */
  CwXmlNode *latest; /* the one whose tag came last */
  gboolean on_its_line;
  gboolean has_capitals; /* in an attribute's name, so that libxml2 may have missed a repeat */
  guint depth, n_elements;
  GString *text;
  GPtrArray *comments, *instructions; /* that wait for the next element */
  GError *error;                      /* the first; nothing is built after it */
  int line;
  gboolean misdeclared; /* the bytes are not in the encoding that they declare */
} Parser;

static int
current_line (const Parser *parser)
{
  return parser->n_lines_skipped + xmlSAX2GetLineNumber (parser->context);
}

/* Returns: where to put an error that was found just now. */
static GError **
error_here (Parser *parser)
{
  if (parser->error)
    return NULL;
  parser->line = current_line (parser);
  return &parser->error;
}

/* Returns: the gathered text, with what cw_xml_print () escapes put back. */
static const char *
unescape (GString *text)
{
  char *to = strstr (text->str, CW_XML_ESCAPE);

  for (const char *from = to; from && (*to = *from);)
    {
      char digits[ESCAPE_DIGITS + 1] = "";
      guint64 character = 0;

      if (strncmp (from, CW_XML_ESCAPE, strlen (CW_XML_ESCAPE)) == 0)
        strncat (digits, from + strlen (CW_XML_ESCAPE), ESCAPE_DIGITS);
      if (strlen (digits) == ESCAPE_DIGITS
          && g_ascii_string_to_unsigned (digits, 16, 1, G_MAXUINT16, &character, NULL)
          && g_unichar_validate ((gunichar) character))
        {
          from += strlen (CW_XML_ESCAPE) + ESCAPE_DIGITS;
          to += g_unichar_to_utf8 ((gunichar) character, to);
        }
      else
        to++, from++;
    }
  return text->str;
}

static void
hand_over (GPtrArray *waiting, CwXmlNode *node, CwXmlPlace place)
{
  if (waiting->len == 0)
    return;
  for (guint i = 0; i < waiting->len; i++)
    cw_xml_add_comment (node, place, waiting->pdata[i]);
  g_ptr_array_set_size (waiting, 0);
}

static void
place_comments (Parser *parser, CwXmlNode *node, CwXmlPlace place)
{
  hand_over (parser->instructions, node, CW_XML_INSTRUCTION);
  hand_over (parser->comments, node, place);
}

static gboolean
count_element (Parser *parser)
{
  if (++parser->n_elements > CW_MAX_XML_ELEMENTS)
    cw_fail (error_here (parser), CW_ERROR_LIMIT, _ ("the file is over the limit of %d elements"),
             CW_MAX_XML_ELEMENTS);
  return !parser->error;
}

/* No format here has capitals in its names, so any case will do. */
static const xmlChar *
fold_case (const Parser *parser, const xmlChar *name)
{
  for (const xmlChar *c = name; *c; c++)
    if (g_ascii_isupper (*c))
      {
        g_autofree char *folded = g_ascii_strdown ((const char *) name, -1);

        return xmlDictLookup (parser->context->dict, (const xmlChar *) folded, -1);
      }
  return name;
}

/* Text among elements would be lost, so it is an error. */
static void
refuse_words (Parser *parser, const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      {
        cw_fail (error_here (parser), CW_ERROR_INVALID,
                 _ ("there is stray text among the elements of <%s>"), parser->open->name);
        return;
      }
}

static const char *
read_value (Parser *parser, const xmlChar **fields)
{
  return unescape (g_string_append_len (g_string_truncate (parser->text, 0),
                                        (const char *) fields[FIELD_VALUE],
                                        fields[FIELD_END] - fields[FIELD_VALUE]));
}

static void
add_attributes (Parser *parser, CwXmlNode *node, int n_attributes, const xmlChar **fields)
{
  for (int i = 0; i < n_attributes; i++, fields += N_FIELDS)
    if (!fields[FIELD_URI])
      {
        const xmlChar *name = fold_case (parser, fields[FIELD_NAME]);

        parser->has_capitals |= name != fields[FIELD_NAME];
        fields[FIELD_NAME] = name;
        if (parser->has_capitals && cw_xml_get (node, (const char *) name))
          cw_fail (error_here (parser), CW_ERROR_INVALID, _ ("<%s> has the attribute “%s” twice"),
                   node->name, name);
        cw_xml_set (node, (const char *) name, read_value (parser, fields));
      }
    else if (!node->parent && xmlStrEqual (fields[FIELD_NAME], BAD_CAST CW_XML_SCHEMA_HINT))
      cw_xml_set (node, CW_XML_SCHEMA_HINT, read_value (parser, fields));
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **fields)
{
  Parser *parser = data;

  if (++parser->depth > CW_MAX_XML_DEPTH)
    cw_fail (error_here (parser), CW_ERROR_LIMIT,
             _ ("the elements are nested over the limit of %d deep"), CW_MAX_XML_DEPTH);
  if (parser->open && !parser->open->first)
    refuse_words (parser, parser->text->str, parser->text->len);
  if (!count_element (parser))
    return;
  name = fold_case (parser, name);

  CwXmlNode *node = parser->open ? cw_xml_add (parser->open, (const char *) name)
                                 : (parser->root = cw_xml_node_new ((const char *) name));
  parser->open = parser->latest = node;
  node->line = current_line (parser);
  add_attributes (parser, node, n_attributes, fields);
  g_string_truncate (parser->text, 0);
  place_comments (parser, node, CW_XML_ABOVE);
  if (parser->checks->inspect)
    parser->checks->inspect (node, parser->checks->data, error_here (parser));
  if (parser->validator && !parser->error)
    parser->validator->startElementNs (parser->validator_data, name, prefix, uri, n_namespaces,
                                       namespaces, n_attributes, n_defaulted, fields);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Parser *parser = data;
  CwXmlNode *node = parser->open;

  if (parser->error)
    return;
  if (!node->first && parser->text->len > 0)
    cw_xml_set_text (node, unescape (parser->text));
  gboolean has_words = node->text[strspn (node->text, " \t\n")] != '\0';
  place_comments (parser, node, has_words ? CW_XML_ABOVE : CW_XML_WITHIN);
  parser->depth--;
  parser->open = node->parent;
  parser->latest = node;
  parser->on_its_line = TRUE;
  if (parser->validator)
    parser->validator->endElementNs (parser->validator_data, fold_case (parser, name), prefix, uri);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Parser *parser = data;

  if (!parser->open || parser->error)
    return;
  if (memchr (text, '\n', (gsize) length))
    parser->on_its_line = FALSE;
  if (parser->open->first)
    refuse_words (parser, (const char *) text, (gsize) length);
  else
    g_string_append_len (parser->text, (const char *) text, length);
  /* Blanks between elements are always valid. */
  if (parser->validator && !parser->open->first)
    parser->validator->characters (parser->validator_data, text, length);
}

static void
on_comment (void *data, const xmlChar *text)
{
  Parser *parser = data;

  if (!count_element (parser))
    return;
  if (parser->open && parser->latest != parser->open && parser->on_its_line)
    cw_xml_add_comment (parser->latest, CW_XML_BESIDE, (const char *) text);
  else
    g_ptr_array_add (parser->comments, g_strdup ((const char *) text));
}

static void
on_instruction (void *data, const xmlChar *target, const xmlChar *rest)
{
  Parser *parser = data;

  if (count_element (parser))
    g_ptr_array_add (parser->instructions,
                     g_strjoin (" ", (const char *) target, rest && *rest ? rest : NULL, NULL));
}

/* A document type may be named, as property lists do, but is never read. Declarations of its own
 * could define entities, and stop the parser before it has read any. */
static void
on_document_type (void *data, const xmlChar *name, const xmlChar *public_id,
                  const xmlChar *system_id)
{
  Parser *parser = data;

  if (*parser->context->input->cur != '[')
    return;
  cw_fail (error_here (parser), CW_ERROR_INVALID,
           _ ("entities and other declarations in a DOCTYPE are not allowed"));
  xmlStopParser (parser->context);
}

static void
fail_with (Parser *parser, const char *what, CwLibxmlError *problem)
{
  g_autofree char *message = g_utf8_make_valid (problem->message ? problem->message : "", -1);

  cw_fail (error_here (parser), CW_ERROR_INVALID, "%s: %s", what,
           g_strchomp (g_strdelimit (message, "\n", ' ')));
}

static void
on_malformed (void *data, CwLibxmlError *problem)
{
  Parser *parser = data;

  if (!parser->error && problem->code == XML_ERR_INVALID_CHAR)
    parser->misdeclared = TRUE;
  if (problem->level >= XML_ERR_ERROR)
    fail_with (parser, _ ("the XML is not well formed"), problem);
}

static void
on_invalid (void *data, CwLibxmlError *problem)
{
  Parser *parser = data;

  if (!parser->error
      && (!parser->checks->explain
          || parser->checks->explain (parser->latest, error_here (parser))))
    fail_with (parser, _ ("the XML is not valid"), problem);
}

/* libxml2 takes quadratic time over one tag's attributes, and over different names, so they are
 * counted as they come. */
static int
on_read (void *data, char *buffer, int capacity)
{
  Parser *parser = data;
  const xmlParserCtxt *context = parser->context;
  gsize size = MIN ((gsize) capacity, parser->n_unread);

  if (context && context->maxatts / N_FIELDS / 2 + context->nsNr / 2 > CW_MAX_XML_ATTRIBUTES)
    cw_fail (error_here (parser), CW_ERROR_LIMIT,
             _ ("an element is over the limit of %d attributes"), CW_MAX_XML_ATTRIBUTES);
  if (context && xmlDictSize (context->dict) > CW_MAX_XML_NAMES)
    cw_fail (error_here (parser), CW_ERROR_LIMIT,
             _ ("the file is over the limit of %d different names"), CW_MAX_XML_NAMES);
  if (parser->error || size == 0)
    return 0;
  memcpy (buffer, parser->unread, size);
  parser->unread += size;
  parser->n_unread -= size;
  return (int) size;
}

static void
run (Parser *parser)
{
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .comment = on_comment,
    .processingInstruction = on_instruction,
    .internalSubset = on_document_type,
  };
  xmlSchemaValidCtxt *validator = NULL;
  xmlSchemaSAXPlugStruct *plug = NULL;

  xmlSetStructuredErrorFunc (parser, on_malformed);
  parser->context =
      xmlCreateIOParserCtxt (&handler, parser, on_read, NULL, parser, XML_CHAR_ENCODING_NONE);
  /* NOENT only turns &amp; into its character, as there can be no other entities. HUGE lets a run
   * be as long as our own limit. */
  xmlCtxtUseOptions (parser->context,
                     parser->options | XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE);
  if (parser->checks->schema)
    {
      validator = xmlSchemaNewValidCtxt (parser->checks->schema);
      xmlSchemaSetValidStructuredErrors (validator, on_invalid, parser);
      plug = xmlSchemaSAXPlug (validator, &parser->validator, &parser->validator_data);
    }
  xmlParseDocument (parser->context);
  if (!parser->root || parser->open)
    cw_fail (error_here (parser), CW_ERROR_INVALID, _ ("the XML is not well formed"));
  xmlSchemaSAXUnplug (plug);
  xmlSchemaFreeValidCtxt (validator);
  xmlFreeParserCtxt (parser->context);
  xmlSetStructuredErrorFunc (NULL, NULL);
}

/* @parser says what to read, and how. */
static CwXmlNode *
parse (Parser *parser, int *line, GError **error)
{
  static const CwXmlChecks no_checks = { NULL };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) comments = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) instructions = g_ptr_array_new_with_free_func (g_free);

  parser->checks = parser->checks ? parser->checks : &no_checks;
  parser->text = text;
  parser->comments = comments;
  parser->instructions = instructions;
  /* To libxml2, even a blank line before the declaration is an error. */
  for (; parser->n_unread > 0 && g_ascii_isspace (*parser->unread); parser->n_unread--)
    parser->n_lines_skipped += *parser->unread++ == '\n';
  run (parser);

  g_autoptr (CwXmlNode) root = parser->root;
  if (parser->error)
    {
      *line = parser->line;
      g_propagate_error (error, parser->error);
      return NULL;
    }
  place_comments (parser, root, CW_XML_WITHIN);
  return g_steal_pointer (&root);
}

CwXmlNode *
cw_xml_parse_text (const char *text, const CwXmlChecks *checks, int *line, GError **error)
{
  return parse (
      &(Parser){ checks, XML_PARSE_IGNORE_ENC, .unread = text, .n_unread = strlen (text) }, line,
      error);
}

/* A text editor that changes a file's encoding leaves its declaration as it was, so that counts
 * only where the bytes do not speak for themselves. */
CwXmlNode *
cw_xml_parse (GBytes *bytes, const CwXmlChecks *checks, int *line, GError **error)
{
  const char *guess = NULL;
  g_autofree char *text = cw_text_decode (bytes, &guess, error);

  *line = 0;
  if (!text)
    return NULL;
  if (guess)
    {
      Parser as_declared = { checks, .unread = g_bytes_get_data (bytes, NULL),
                             .n_unread = g_bytes_get_size (bytes) };
      CwXmlNode *root = parse (&as_declared, line, error);

      if (!as_declared.misdeclared)
        return root;
      g_clear_error (error);
    }
  return cw_xml_parse_text (text, checks, line, error);
}
