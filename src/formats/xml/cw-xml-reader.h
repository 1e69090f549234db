/* What the files that read our documents share. Each part of a document is an entry in its
 * parent's table of CwXmlPart, and an element in schemas/cavewright.xsd. */
#pragma once

#include "base/cw-error.h"
#include "formats/xml/cw-xml-legend.h"
#include "formats/xml/cw-xml-node.h"
#include "model/cw-pack.h"

#include <glib/gi18n.h>

/* What a document and all that it imports have used up. */
typedef struct
{
  gsize n_cells;
  guint n_imports;
  gsize n_included_bytes;
} CwXmlBudget;

typedef struct
{
  const CwRegistry *registry;
  const char *path;
  gboolean built_in; /* the path names a resource, which a test has validated */
  GPtrArray *warnings;
  CwXmlBudget *budget;
  CwPack *pack;                /* what names are looked up in; for a kit, a pack of that kit */
  const CwXmlSymbols *symbols; /* while levels are read */
  GError *error;               /* without a location, */
  int line;                    /* which this is */
} CwXmlReader;

/* Like every function here, it returns FALSE after setting the reader's error and line. */
typedef gboolean (*CwXmlReadFunc) (CwXmlReader *reader, const CwXmlNode *node, gpointer target);

/* Tables of these end with an entry that has no name. */
typedef struct
{
  const char *name;
  CwXmlReadFunc read;
  gboolean unique; /* two with the same cw_xml_identify () are an error */
} CwXmlPart;

/* Reads those children of @node that are in @parts, in order. */
gboolean cw_xml_read_parts (CwXmlReader *reader, const CwXmlNode *node, const CwXmlPart *parts,
                            gpointer target);

gboolean cw_xml_fail (CwXmlReader *reader, const CwXmlNode *node, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Returns: the error to hand to a function that checks something in @node. */
GError **cw_xml_error_at (CwXmlReader *reader, const CwXmlNode *node);
/* Hands over the reader's error, with its file and line. */
void cw_xml_report (CwXmlReader *reader, GError **error);

/* These leave their result alone if the attribute is absent. */
gboolean cw_xml_read_int (CwXmlReader *reader, const CwXmlNode *node, const char *name, gint32 min,
                          gint32 max, gint32 *number);
gboolean cw_xml_read_choice (CwXmlReader *reader, const CwXmlNode *node, const char *name,
                             const char *const *choices, gint32 *index);
gboolean cw_xml_read_bool (CwXmlReader *reader, const CwXmlNode *node, const char *name,
                           gboolean *value);
/* Parses and resolves @text; "" is CW_NO_PIECE. */
gboolean cw_xml_read_piece (CwXmlReader *reader, const CwXmlNode *node, const char *text,
                            CwPiece *piece);
/* Returns: the entry of @table, which may be NULL, that is called @name. */
const CwAttribute *cw_xml_find_attribute (CwXmlReader *reader, const CwXmlNode *node,
                                          const CwAttribute *table, const char *name);

/* Returns: (transfer full): the tree, validated unless it is built in; or NULL. */
CwXmlNode *cw_xml_open (CwXmlReader *reader, GBytes *bytes);

/* cw-xml-notes.c: details, foreign text and comments. */
gboolean cw_xml_read_notes (CwXmlReader *reader, const CwXmlNode *node, CwNotes *notes);

/* cw-xml-read-actor.c. Actors may name each other, so all are declared before any is checked. */
gboolean cw_xml_declare_actor (CwXmlReader *reader, const CwXmlNode *node, gpointer actors);
gboolean cw_xml_check_actor (CwXmlReader *reader, const CwXmlNode *node);
/* Checks the actors and rules among the children of @node, and indexes the reader's pack. */
gboolean cw_xml_check_actors (CwXmlReader *reader, const CwXmlNode *node);
/* Gives an actor of the kit being read the animations in a <sprites>. */
gboolean cw_xml_read_sprites (CwXmlReader *reader, const CwXmlNode *node, gpointer unused);
/* A pack's or a level's <set>. */
gboolean cw_xml_read_override (CwXmlReader *reader, const CwXmlNode *node, gpointer settings);

/* cw-xml-reactions.c */
gboolean cw_xml_declare_reaction (CwXmlReader *reader, const CwXmlNode *node, gpointer actor);
gboolean cw_xml_check_reaction (CwXmlReader *reader, const CwXmlNode *node, gpointer actor);

/* cw-xml-read-level.c and cw-xml-read-map.c */
gboolean cw_xml_read_requirement (CwXmlReader *reader, const CwXmlNode *node,
                                  gpointer requirements);
/* Appends the <level> children of @node to @levels. */
gboolean cw_xml_read_levels (CwXmlReader *reader, const CwXmlNode *node, GPtrArray *levels);
gboolean cw_xml_read_layers (CwXmlReader *reader, const CwXmlNode *node, CwLevel *level);

/* cw-xml-read-kit.c. The caller owns the kits that these return. */
CwKit *cw_xml_read_kit (CwXmlReader *reader, const CwXmlNode *node);
CwKit *cw_xml_read_kit_file (CwXmlReader *reader, const CwXmlNode *node, const char *name);
/* An <import> in a pack. */
gboolean cw_xml_read_import (CwXmlReader *reader, const CwXmlNode *node, gpointer unused);
