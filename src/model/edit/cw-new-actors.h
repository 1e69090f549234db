/* Making actors for a pack. Each gets an id from its name, and a place in the palette. */
#pragma once

#include "model/cw-pack.h"

/* Returns: (transfer full): an id such as "light-boulder-2", that no actor of @pack has but
 * perhaps @own, which may be NULL. */
char *cw_pack_suggest_id (const CwPack *pack, const char *name, const char *own);

/* All return (transfer full) an actor for cw_edit_redefine_actor (). The last two give it a tint
 * that tells it from @model. */
CwActor *cw_actor_new_of_class (const CwPack *pack, const CwClass *klass, const char *name);
CwActor *cw_actor_new_extending (const CwPack *pack, const CwActor *model, const char *name);
CwActor *cw_actor_new_duplicate (const CwPack *pack, const CwActor *model, const char *name);
