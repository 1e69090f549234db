/* BDCFF, the Boulder Dash Common File Format, as GDash reads and writes it. */
#pragma once

#include "formats/cw-format.h"

#define CW_BDCFF_ID "bdcff"
#define CW_BDCFF_KIT "boulder-dash"

extern const CwFormat cw_format_bdcff;

CwPack *cw_bdcff_read (const CwSource *source, GError **error);
gboolean cw_bdcff_write (const CwPack *pack, const char *path, GString *text, GError **error);
void cw_bdcff_find_losses (const CwPack *pack, GArray *losses);

/* Returns: what a replay stores to tell whether its cave has changed. */
gint32 cw_bdcff_checksum (const CwPack *pack, const CwLevel *level, const CwRun *run);
