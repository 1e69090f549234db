#include "support/cw-test-game.h"

CwTestGame *
cw_test_game_new (const char *kit_id, const char *lines, const char *rows)
{
  CwTestGame *game = g_new (CwTestGame, 1);

  game->scene = cw_test_scene_new (kit_id);
  cw_test_scene_say (game->scene, lines);
  cw_test_scene_draw (game->scene, rows);
  game->rules = cw_test_scene_compile (game->scene);
  game->world = cw_world_new (game->rules);
  return game;
}

void
cw_test_game_free (CwTestGame *game)
{
  cw_world_free (game->world);
  cw_rules_unref (game->rules);
  cw_test_scene_free (game->scene);
  g_free (game);
}

void
cw_test_play (CwWorld *world, const char *moves)
{
  g_autoptr (GArray) parsed = cw_moves_parse (moves, NULL);

  g_assert_nonnull (parsed);
  cw_world_play (world, (const CwMove *) parsed->data, parsed->len);
}

CwMoverView
cw_test_mover (const CwWorld *world, guint index)
{
  CwMoverView mover;

  g_assert_true (cw_world_get_mover (world, index, &mover));
  return mover;
}
