/* Parsing XML for every format that is made of it: within the limits, and with no network and no
 * entities. The names of elements and attributes come out in lower case. */
#pragma once

#include "formats/xml/cw-xml-node.h"

#include <libxml/xmlschemas.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError CwLibxmlError;
#else
typedef xmlError CwLibxmlError;
#endif

typedef struct
{
  xmlSchema *schema; /* may be NULL */
  /* Is shown each start tag before the schema is, so that it can stop early. May be NULL. */
  gboolean (*inspect) (const CwXmlNode *node, gpointer data, GError **error);
  /* Says better than libxml2 why the schema rejects @node, or returns TRUE. May be NULL. */
  gboolean (*explain) (const CwXmlNode *node, GError **error);
  gpointer data;
} CwXmlChecks;

/* Parses @bytes, in whatever encoding. @checks may be NULL.
 * Returns: (transfer full): the root; or NULL, with @line set and an @error with no location. */
CwXmlNode *cw_xml_parse (GBytes *bytes, const CwXmlChecks *checks, int *line, GError **error);
/* The same for text that is known to be UTF-8. */
CwXmlNode *cw_xml_parse_text (const char *text, const CwXmlChecks *checks, int *line,
                              GError **error);
