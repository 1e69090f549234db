/* A recovery file: unsaved work as NAME.xml, and the path that it belongs to as NAME.origin. The
 * editor that owns it holds a lock on the second, which the system drops if the editor dies. */
#pragma once

#include "model/cw-pack.h"

typedef struct CwRescue CwRescue;

/* Returns: (transfer full): one that has no files yet. */
CwRescue *cw_rescue_new (void);
/* Returns: (transfer full): an array of those that no running editor owns, now locked. */
GPtrArray *cw_rescue_list_abandoned (void);
/* Leaves the files, for another editor to offer. */
void cw_rescue_free (CwRescue *rescue);

/* Each of these blocks. @origin is NULL for a pack that has no file. */
gboolean cw_rescue_write (CwRescue *rescue, const CwPack *pack, const char *origin, GError **error);
CwPack *cw_rescue_read (const CwRescue *rescue, const CwRegistry *registry, GError **error);
void cw_rescue_remove (CwRescue *rescue);

/* Returns: (transfer full): the origin, or NULL. */
char *cw_rescue_get_origin (const CwRescue *rescue);
/* Returns: (transfer full): when it was last written. */
GDateTime *cw_rescue_get_time (const CwRescue *rescue);
