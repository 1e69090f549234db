/* A tiny level for each class that has a body, which shows it at work. They are the packs in
 * data/examples: a level is named after its class, and its one run is what to play. */
#pragma once

#include "model/cw-pack.h"

/* Every example is this size. */
constexpr int CW_EXAMPLE_WIDTH = 7;
constexpr int CW_EXAMPLE_HEIGHT = 5;

typedef struct
{
  CwPack *pack; /* of the built-in kit that shows the class best, and with this level alone */
  const CwLevel *level;
  const char *actor; /* the interned id of the actor to watch, which may appear only in play */
  GArray *moves;     /* of CwMove: play them at difficulty 1 and seed 0, then start again */
} CwExample;

/* Returns: (transfer full): the example, or NULL for a class that has none, as no rule does. */
CwExample *cw_example_new (const CwRegistry *registry, const CwClass *klass);
void cw_example_free (CwExample *example);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwExample, cw_example_free)
