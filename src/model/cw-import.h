/* Taking actors from one kit into another kit or a pack. */
#pragma once

#include "model/cw-pack.h"

/* Chooses the actors @ids (between spaces) of @kit, and all that they extend or name. NULL means
 * every actor, and every rule too if @with_rules. Ids and symbols that @importer has are left out.
 * Returns: (transfer full): copies, in the kit's order; or NULL if an id is unknown. */
GPtrArray *cw_import_actors (const CwPack *importer, CwKit *kit, const char *ids,
                             gboolean with_rules, GError **error);
