/* Bullfrog's actor definitions: an XML property list that is an array of dictionaries. */
#pragma once

#include "formats/cw-format.h"
#include "formats/xml/cw-xml-node.h"

#define CW_PLIST_CLASS_KEY "class"

/* The kinds of foreign text. Each is one XML element. */
#define CW_PLIST_REMARKS "remarks" /* an array with the comments outside the definitions */
#define CW_PLIST_EXTRAS "extras"   /* the other keys and comments of the anchor's definition */
#define CW_PLIST_DEFINITION "definition" /* of an unknown class; it follows the anchor's */

typedef struct
{
  const char *name;
  const char *actor; /* of the kit, which definitions extend */
} CwPlistClass;

typedef struct
{
  const char *name;
  const char *attribute;
  gboolean is_negated_switch; /* otherwise a number */
} CwPlistKey;

/* Both end with an entry that has no name. */
extern const CwPlistClass cw_plist_classes[];
extern const CwPlistKey cw_plist_keys[];

extern const CwFormat cw_format_plist;

/* Gives @to the comments of @from, or with @deep also copies of its text and all below it. */
void cw_plist_copy (CwXmlNode *to, const CwXmlNode *from, gboolean deep);
/* Returns: (transfer full): a level with a frog and one of each of the pack's own actors. */
CwLevel *cw_plist_make_level (const CwPack *pack);

CwPack *cw_plist_read (const CwSource *source, GError **error);
gboolean cw_plist_write (const CwPack *pack, const char *path, GString *text, GError **error);
void cw_plist_find_losses (const CwPack *pack, GArray *losses);
