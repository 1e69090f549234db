/* A scene: a small level that a test describes in a few lines of text. */
#pragma once

#include "engine/cw-world.h"

typedef struct
{
  CwPack *pack;
  CwLevel *level;     /* the pack's only level */
  GHashTable *legend; /* a piece and a floor for each symbol */
  gint32 seed;
} CwTestScene;

/* The legend starts as the kit's symbols. */
CwTestScene *cw_test_scene_new (const char *kit_id);
void cw_test_scene_free (CwTestScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwTestScene, cw_test_scene_free)

/* Obeys lines of these kinds:
 *   legend SYMBOL PIECE [FLOOR]
 *   set ACTOR[:STATE] ATTRIBUTE VALUE…
 *   actor ID class|extends NAME
 *   import KIT ACTOR…
 *   react ACTOR when KIND [NAME=VALUE,…]… [if|then KIND [NAME=VALUE,…]…]…
 *   seed NUMBER */
void cw_test_scene_say (CwTestScene *scene, const char *lines);

/* Returns: the pack's own definition of an actor, copied from the kit if it had none. */
CwActor *cw_test_scene_own_actor (CwTestScene *scene, const char *id);

/* Replaces the level's map. @rows has a line for each row. */
void cw_test_scene_draw (CwTestScene *scene, const char *rows);

/* Returns: (transfer full) */
CwRules *cw_test_scene_compile (const CwTestScene *scene);

/* Returns: (transfer full): the world's cells as cw_test_scene_draw () takes them, using the
 * symbols of @expected wherever they are right. A piece with no symbol is spelt out in <>. */
char *cw_test_scene_picture (const CwTestScene *scene, const CwWorld *world, const char *expected);
