/* An actor: a class, attribute values and sprites. A rule is an actor of a bodiless class. */
#pragma once

#include "model/cw-animation.h"
#include "model/cw-class.h"
#include "model/cw-notes.h"
#include "model/cw-reaction.h"

/* The character that stands for a state in a map without a legend. */
typedef struct
{
  const char *state; /* interned; "" for the first */
  gunichar symbol;
} CwSymbol;

typedef struct
{
  const char *id;       /* interned */
  const CwClass *klass; /* NULL if it extends another */
  const char *extends;  /* interned, or NULL */
  char *name;           /* for people, as is group; a built-in's are message ids */
  char *group;          /* its heading in the palette; NULL for one that is not offered */
  CwSettings *settings;
  GArray *symbols;       /* of CwSymbol */
  GPtrArray *animations; /* of CwAnimation */
  GPtrArray *reactions;  /* of CwReaction; they come before those of the actor that it extends */
  CwNotes notes;
} CwActor;

/* Actors are counted references. Change only one that you made or copied and have not shared. */
CwActor *cw_actor_new (const char *id);
CwActor *cw_actor_copy (const CwActor *actor);
CwActor *cw_actor_ref (CwActor *actor);
void cw_actor_unref (CwActor *actor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwActor, cw_actor_unref)

/* Returns: the translated name, or the id if it has none. */
const char *cw_actor_display_name (const CwActor *actor);

/* Returns: (transfer full): an empty array that owns its actors. */
GPtrArray *cw_actors_new (void);
GPtrArray *cw_actors_copy (const GPtrArray *actors);
CwActor *cw_actors_find (const GPtrArray *actors, const char *id);
