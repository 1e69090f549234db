/* The losses that are the same for all formats that hold little more than maps. */
#pragma once

#include "formats/cw-format.h"

/* Returns: whether the pack's kit is the built-in one that @format is made for. A kit of the pack's
 * own may borrow its name and mean anything by it. */
gboolean cw_losses_check_kit (GArray *losses, const CwFormat *format, const CwPack *pack);

/* Reports the details, requirements, runs and other formats' notes of the level number @index, or
 * with -1 those of the pack. */
void cw_losses_add_extras (GArray *losses, const CwFormat *format, const CwPack *pack, int index);

/* What a format holds besides maps. The lists are NULL-terminated. */
typedef struct
{
  const char *const *settings; /* as "actor attribute" */
  const char *const *pack_details, *const *level_details;
  gboolean runs;
} CwCapacity;

/* Both of the above, and the actors, values and shapes of the pack and each level; but not what is
 * in @capacity. Returns: whether the kit is right, so that the caller can go on to the cells. */
gboolean cw_losses_add_beyond (GArray *losses, const CwFormat *format, const CwCapacity *capacity,
                               const CwPack *pack);
