/* Stamps that the designer has kept. They are preferences, shared by all packs of a kit. */
#pragma once

#include "editor/cw-document.h"

#define CW_STAMPS_KEY "stamps"

/* Returns: (transfer full): the texts of the kit's stamps, oldest first. */
GStrv cw_stamps_list (const CwPack *pack);
gboolean cw_stamps_contain (const CwPack *pack, const CwPatch *stamp);
void cw_stamps_set_kept (const CwPack *pack, const CwPatch *stamp, gboolean kept);
