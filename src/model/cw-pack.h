/* A pack: a kit, the designer's own actors, and levels. */
#pragma once

#include "model/cw-kit.h"

/* Actors taken from another kit. */
typedef struct
{
  char *kit;    /* the id of a built-in kit, or NULL */
  char *file;   /* or else a kit file in the pack's folder */
  char *actors; /* ids between spaces, or NULL for all */
} CwImport;

typedef struct
{
  char *name; /* never NULL */
  CwKit *kit;
  char *kit_file;        /* if the kit is a file in the pack's folder */
  gboolean kit_embedded; /* if the kit is saved inside the pack */
  GArray *imports;       /* of CwImport */
  GPtrArray *imported;   /* the actors that those bring */
  GPtrArray *actors;     /* the designer's own; one with the id of a kit's actor replaces it */
  CwSettings *settings;
  GPtrArray *requirements; /* of CwRequirement, for every level */
  GPtrArray *levels;       /* of CwLevel */
  CwNotes notes;
  GHashTable *index; /* see cw_pack_index_actors () */
} CwPack;

CwPack *cw_pack_new (CwKit *kit);
CwPack *cw_pack_copy (const CwPack *pack);
/* Returns: (transfer full): a copy that holds only @level, or none if that is NULL. It shares
 * nothing that can change, so another thread may use it. */
CwPack *cw_pack_extract (const CwPack *pack, const CwLevel *level);
void cw_pack_free (CwPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwPack, cw_pack_free)

/* Returns: (transfer full): a copy of @actor with the pack's settings for it written into it. */
CwActor *cw_pack_merge_actor (const CwPack *pack, const CwActor *actor);
/* Returns: FALSE, with @error naming the limit, if no pack can have this many levels. */
gboolean cw_pack_check_level_count (guint n_levels, GError **error);
/* Counts one more run of a pack that is being read. Returns: FALSE if that is over the limit. */
gboolean cw_pack_count_run (guint *n_runs, GError **error);

/* Returns: (transfer full): a kit of all the pack's actors and rules, with the pack's settings
 * written into them. */
CwKit *cw_kit_new_from_pack (const CwPack *pack, const char *id, const char *name);
/* Makes the pack hold its kit and all that it imports, so that it needs no other file. */
void cw_pack_embed_kit (CwPack *pack);
/* Removes from @settings the overrides of attributes that their actors do not have. */
void cw_pack_drop_stale_settings (const CwPack *pack, CwSettings *settings);

static inline CwLevel *
cw_pack_level (const CwPack *pack, guint index)
{
  return g_ptr_array_index (pack->levels, index);
}

/* Returns: the actor or rule, or NULL with @error naming the nearest one. */
CwActor *cw_pack_find_actor (const CwPack *pack, const char *id, GError **error);
/* Makes cw_pack_find_actor () take constant time, for work that calls it often. No actor may be
 * added, removed or replaced until cw_pack_drop_index (). Copies have no index. */
void cw_pack_index_actors (CwPack *pack);
void cw_pack_drop_index (CwPack *pack);
/* Returns: (transfer container): every actor and rule: the kit's, the imported, the pack's. */
GPtrArray *cw_pack_list_actors (const CwPack *pack);

/* Returns: (transfer container): @actor, the actor it extends, and so on to the one with a class;
 * or NULL if one is missing or they form a circle. */
GPtrArray *cw_pack_get_lineage (const CwPack *pack, const CwActor *actor, GError **error);
const CwClass *cw_pack_get_class (const CwPack *pack, const CwActor *actor, GError **error);
/* Returns: (transfer container): the interned names of the actor's states, or NULL. */
GPtrArray *cw_pack_list_states (const CwPack *pack, const CwActor *actor, GError **error);

/* Checks that @piece names an actor with a body, one of its states and valid values, and names
 * the first state if it had none. Pieces in layers and shapes are always in this form. */
gboolean cw_pack_resolve_piece (const CwPack *pack, CwPiece *piece, GError **error);
/* cw_attribute_check (), and that any actors it names exist. */
gboolean cw_pack_check_value (const CwPack *pack, const CwAttribute *attribute, const char *text,
                              GError **error);
