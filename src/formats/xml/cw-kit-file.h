/* Kit files: a pack's actors and rules, saved for other packs to start from. */
#pragma once

#include "model/cw-pack.h"

/* Each may be NULL, for what the pack or its kit has. */
typedef struct
{
  const char *name;
  const char *description;
  const CwLevel *level_template;
} CwKitDetails;

/* Saves atomically. A kit that it replaces keeps its id and gets the next revision, so the packs
 * that use it still load. It never replaces a pack. */
gboolean cw_kit_file_save (const CwPack *pack, const CwKitDetails *details, const char *path,
                           GError **error);

/* Returns: (transfer full): a pack with no levels that names the kit file at @path, and so belongs
 * in the same folder. */
CwPack *cw_kit_file_start_pack (const CwRegistry *registry, const char *path, GError **error);
