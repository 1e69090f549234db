/* A small tree of XML elements, for reading and for writing. It takes a fraction of the memory of
 * libxml2's, keeps comments with the elements they speak of, and holds any text. */
#pragma once

#include <glib.h>

constexpr int CW_XML_INDENT = 2;
/* The one attribute with a namespace that is kept, on the root. It tells editors the schema. */
#define CW_XML_SCHEMA_HINT "noNamespaceSchemaLocation"

typedef enum
{
  CW_XML_ABOVE,       /* on the lines before the element */
  CW_XML_BESIDE,      /* on the line where it ends */
  CW_XML_WITHIN,      /* after its last child */
  CW_XML_INSTRUCTION, /* like CW_XML_ABOVE, but between <? and ?> */
} CwXmlPlace;

typedef struct
{
  CwXmlPlace place;
  const char *text;
} CwXmlComment;

typedef struct
{
  const char *name, *value;
} CwXmlAttribute;

typedef struct CwXmlNode CwXmlNode;

struct CwXmlNode
{
  const char *name;
  const char *text; /* "" for an element with children */
  CwXmlAttribute *attributes;
  guint n_attributes;
  int line;
  CwXmlNode *parent, *first, *last, *next;
  GArray *comments;      /* of CwXmlComment, or NULL */
  GStringChunk *strings; /* the root's, which holds all the tree's text */
};

/* Returns: (transfer full): a root. All the functions here copy the strings they are given. */
CwXmlNode *cw_xml_node_new (const char *name);
void cw_xml_node_free (CwXmlNode *root);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwXmlNode, cw_xml_node_free)

/* Returns: (transfer none): a new last child. */
CwXmlNode *cw_xml_add (CwXmlNode *parent, const char *name);
/* Adds an attribute, unless @value is NULL. */
void cw_xml_set (CwXmlNode *node, const char *name, const char *value);
void cw_xml_set_int (CwXmlNode *node, const char *name, gint64 value);
void cw_xml_set_text (CwXmlNode *node, const char *text);
void cw_xml_add_comment (CwXmlNode *node, CwXmlPlace place, const char *text);

/* Returns: the attribute's value, or NULL. */
const char *cw_xml_get (const CwXmlNode *node, const char *name);
const char *cw_xml_get_or (const CwXmlNode *node, const char *name, const char *fallback);
/* Returns: the first child called @name, or NULL. */
CwXmlNode *cw_xml_find (const CwXmlNode *node, const char *name);
/* Returns: how many elements and comments there are in @node, itself included. */
gsize cw_xml_count (const CwXmlNode *node);
/* Returns: (transfer full): what tells @node from its siblings, like "set actor=clock name=time".
 */
char *cw_xml_identify (const CwXmlNode *node);

static inline gboolean
cw_xml_is (const CwXmlNode *node, const char *name)
{
  return strcmp (node->name, name) == 0;
}

/* Appends @root, an element a line. A character that XML forbids is written as this one and four
 * hexadecimal digits, as is this one itself; cw_xml_parse () undoes that. */
#define CW_XML_ESCAPE "␛"
void cw_xml_print (const CwXmlNode *root, GString *text);
/* The same after an XML declaration. */
void cw_xml_print_document (const CwXmlNode *root, GString *text);
