/* The built-in kits, each a folder of data/kits that is compiled in as resources. */
#pragma once

#include "model/cw-pack.h"

/* Returns: (transfer full): their ids, sorted. */
GStrv cw_kits_list (void);

/* Returns: (transfer none): the kit, loaded once for all threads; or NULL with @error naming the
 * nearest id. */
CwKit *cw_kits_get (const CwRegistry *registry, const char *id, GError **error);

/* Returns: (transfer full): the starter pack that comes with the kit. */
CwPack *cw_kits_load_starter (const CwRegistry *registry, const char *id, GError **error);
