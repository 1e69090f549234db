/* A kit: the actors and rules of one game. It never changes once it is loaded. */
#pragma once

#include "model/cw-actor.h"
#include "model/cw-level.h"

typedef struct
{
  const CwRegistry *registry;
  char *id;
  int revision;
  char *name; /* name and description are message ids in a built-in kit */
  char *description;
  int difficulties;
  CwPiece empty;           /* what is left where something was */
  GPtrArray *actors;       /* rules and imported actors too */
  CwLevel *level_template; /* a new level, already playable; may be NULL */
  CwNotes notes;
} CwKit;

CwKit *cw_kit_new (const CwRegistry *registry, const char *id);
CwKit *cw_kit_ref (CwKit *kit);
void cw_kit_unref (CwKit *kit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwKit, cw_kit_unref)
