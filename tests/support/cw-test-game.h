/* A scene that is being played, for tests that look at more than pictures. */
#pragma once

#include "engine/cw-movers.h"
#include "support/cw-test-scene.h"

typedef struct
{
  CwTestScene *scene;
  CwRules *rules;
  CwWorld *world;
} CwTestGame;

/* @lines are for cw_test_scene_say (), and @rows for cw_test_scene_draw (). */
CwTestGame *cw_test_game_new (const char *kit_id, const char *lines, const char *rows);
void cw_test_game_free (CwTestGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwTestGame, cw_test_game_free)

void cw_test_play (CwWorld *world, const char *moves);
/* The mover must exist. */
CwMoverView cw_test_mover (const CwWorld *world, guint index);
