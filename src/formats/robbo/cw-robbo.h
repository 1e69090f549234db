/* GNU Robbo's level packs (.dat). */
#pragma once

#include "formats/cw-format.h"

#define CW_ROBBO "robbo" /* the id of the format and of its kit */

/* What GNU Robbo uses where a pack gives no colour. */
#define CW_ROBBO_FALLBACK_COLOUR 0x608050

/* The kinds of foreign text. */
#define CW_ROBBO_BEFORE "before" /* what stands before a pack's or a level's first tag */
#define CW_ROBBO_INSIDE "inside" /* what a level holds that has no effect */
#define CW_ROBBO_AFTER "after"   /* what follows the last level */
/* The symbols in the row that the anchor numbers which count as empty, with "." elsewhere. */
#define CW_ROBBO_ROW "row"

typedef enum
{
  CW_TAG_NAME,
  CW_TAG_NOTES,
  CW_TAG_LAST_LEVEL,
  CW_TAG_DEFAULT_COLOUR,
  CW_TAG_LEVEL,
  CW_TAG_COLOUR,
  CW_TAG_SIZE,
  CW_TAG_SCREWS,
  CW_TAG_AUTHOR,
  CW_TAG_LEVEL_NOTES,
  CW_TAG_DATA,
  CW_TAG_ADDITIONAL,
  CW_TAG_END,
  CW_TAG_UNKNOWN,
  CW_TAG_NONE,
} CwRobboTag;

/* With their brackets. */
extern const char *const cw_robbo_tags[CW_TAG_UNKNOWN];

CwRobboTag cw_robbo_parse_tag (const char *line);
gboolean cw_robbo_is_tag (const char *line);
gboolean cw_robbo_is_known_tag (const char *line);

/* Some converted packs state a quota such as 2430 for 30 screws. */
gboolean cw_robbo_is_junk_quota (gint64 quota, gint64 placed);

extern const CwFormat cw_format_robbo;

CwPack *cw_robbo_read (const CwSource *source, GError **error);
gboolean cw_robbo_write (const CwPack *pack, const char *path, GString *text, GError **error);
void cw_robbo_find_losses (const CwPack *pack, GArray *losses);
