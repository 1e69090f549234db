/* Playing a document without a display: edits, moved starts, wins, and a game of the whole pack. */
#include "editor/cw-playtest-packs.h"
#include "editor/playtest/cw-tryout.h"
#include "model/edit/cw-edit.h"
#include "support/cw-test-files.h"

#define SET(rule, name, value) "<set actor='" rule "' name='" name "' value='" value "'/>"

static CwDocument *document;
static CwTryout *tryout;
static GPtrArray *wins;

static void
on_won (CwTryout *unused, const CwRun *run)
{
  g_ptr_array_add (wins, cw_run_copy (run));
}

static void
close_pack (gpointer unused)
{
  g_clear_object (&tryout);
  g_clear_object (&document);
  g_clear_pointer (&wins, g_ptr_array_unref);
}

static void
open_pack (const char *text)
{
  document = cw_document_new (cw_test_parse_pack ("pack.xml", text), NULL);
  tryout = cw_tryout_new (document);
  wins = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_run_free);
  g_signal_connect (tryout, "won", G_CALLBACK (on_won), NULL);
  cw_tryout_set_shown (tryout, TRUE);
  g_test_queue_destroy (close_pack, NULL);
}

/* Returns: the world, once it has caught up. */
static const CwWorld *
world (void)
{
  CwPlay *play = cw_tryout_get_play (tryout);

  while (cw_tryout_is_stale (tryout) || cw_play_is_seeking (play))
    g_main_context_iteration (NULL, TRUE);
  return cw_play_get_timeline (play)->world;
}

static void
hold (guint key, guint n_ticks)
{
  CwPlay *play = cw_tryout_get_play (tryout);

  for (guint last = world ()->tick + n_ticks; world ()->tick < last && !world ()->outcome;)
    {
      cw_play_press (play, 0, key);
      cw_play_step (play, 1);
    }
  cw_play_release (play, 0, key);
}

static void
paint (int x, int y, const char *piece)
{
  g_autoptr (CwEdit) edit = cw_document_edit (document, "Paint");
  CwDab dab = { y * cw_document_get_level (document)->width + x, cw_piece_from_literal (piece) };

  cw_edit_set_cells (edit, cw_document_get_level_index (document), CW_LAYER_MAP, &dab, 1);
}

static void
assert_player_at (int x, int y)
{
  g_assert_cmpint (world ()->first_player, ==, cw_rules_cell (world ()->rules, x, y));
}

static void
test_a_win_is_reported_once_and_changes_nothing (void)
{
  open_pack (CW_PACK (CW_CORRIDOR ("One", "")));
  cw_document_set_seed (document, 7);
  hold (CW_KEY_RIGHT, 4);
  g_assert_cmpuint (wins->len, ==, 1);

  const CwRun *run = wins->pdata[0];
  g_assert_true (run->won);
  g_assert_cmpint (run->seed, ==, 7);
  g_assert_true (g_str_has_suffix (run->moves, " r4"));

  cw_document_set_seed (document, 0);
  cw_tryout_watch (tryout, run, 0);
  g_assert_cmpint (cw_document_get_seed (document), ==, 7);
  while (world ()->outcome == CW_PLAYING)
    cw_play_step (cw_tryout_get_play (tryout), 1);
  g_assert_cmpint (world ()->outcome, ==, CW_WON);
  g_assert_cmpuint (wins->len, ==, 1);
  g_assert_false (cw_document_is_dirty (document));
}

static void
test_an_edit_replays_the_moves (void)
{
  open_pack (CW_PACK (CW_CORRIDOR ("One", "")));
  hold (CW_KEY_RIGHT, 3);

  guint32 tick = world ()->tick;
  paint (3, 1, "wall");
  assert_player_at (2, 1);
  g_assert_cmpuint (world ()->tick, ==, tick);

  /* The level now ends sooner, and undoing that goes back to the same tick. */
  paint (3, 1, "diamond");
  paint (4, 1, "dirt");
  paint (2, 1, "exit:open");
  g_assert_cmpuint (world ()->tick, ==, tick - 2);
  cw_document_undo (document);
  g_assert_cmpuint (world ()->tick, ==, tick);
  assert_player_at (4, 1);
  g_assert_cmpuint (wins->len, ==, 0);
}

static void
test_a_hidden_tryout_waits (void)
{
  open_pack (CW_PACK (CW_CORRIDOR ("One", "") CW_CORRIDOR ("Two", "")));
  hold (CW_KEY_RIGHT, 2);
  cw_tryout_set_shown (tryout, FALSE);
  paint (2, 1, "wall");
  g_assert_false (g_main_context_pending (NULL));
  cw_tryout_set_shown (tryout, TRUE);
  g_assert_false (cw_tryout_is_stale (tryout));
  assert_player_at (1, 1);

  cw_document_set_level_index (document, 1);
  hold (CW_KEY_RIGHT, 1);
  assert_player_at (2, 1);
}

static void
test_a_moved_start_is_no_solution (void)
{
  open_pack (CW_PACK (CW_CORRIDOR ("One", "")));
  cw_tryout_start_at (tryout, 2, 1);
  hold (CW_KEY_RIGHT, 3);
  g_assert_cmpint (world ()->outcome, ==, CW_WON);
  g_assert_cmpuint (wins->len, ==, 0);
  g_assert_null (cw_tryout_record (tryout));
  cw_tryout_restart (tryout);
  assert_player_at (2, 1);

  /* The moves outlast an edit that leaves no player to move. */
  hold (CW_KEY_DOWN, 1);
  paint (1, 1, "dirt");
  world ();
  cw_assert_contains (cw_tryout_get_problem (tryout), "no player");
  cw_document_undo (document);
  assert_player_at (2, 2);
  g_assert_null (cw_tryout_get_problem (tryout));

  cw_tryout_start (tryout);
  assert_player_at (1, 1);
}

static void
assert_game (CwPackGameState state, int level, int lives, int score)
{
  CwPackGame game;

  g_assert_true (cw_tryout_get_pack_game (tryout, &game));
  g_assert_cmpint (game.state, ==, state);
  g_assert_cmpint (game.level, ==, level);
  g_assert_cmpint (game.lives, ==, lives);
  g_assert_cmpint (game.score, ==, score);
}

static void
win (void)
{
  hold (CW_KEY_RIGHT, 4);
  g_assert_cmpint (world ()->outcome, ==, CW_WON);
}

static void
test_a_game_of_the_pack (void)
{
  CwPackGame game;

  open_pack (CW_PACK (
      SET ("session", "lives", "2") SET ("session", "bonus-life", "200") CW_CORRIDOR ("One", "")
          CW_CORRIDOR ("Bonus", SET ("session", "intermission", "true") SET (
                                    "session", "selectable", "false")) CW_CORRIDOR ("Last", "")));
  cw_tryout_start_pack (tryout, 1);
  assert_game (CW_PACK_GAME_PLAYING, 0, 2, 0);
  hold (CW_KEY_SUICIDE, 200);
  assert_game (CW_PACK_GAME_PLAYING, 0, 1, 0);
  cw_tryout_restart (tryout);
  win ();
  cw_tryout_restart (tryout);
  assert_game (CW_PACK_GAME_PLAYING, 1, 1, 109);
  g_assert_cmpint (cw_document_get_level_index (document), ==, 1);
  /* Giving an intermission up costs nothing. */
  cw_tryout_restart (tryout);
  assert_game (CW_PACK_GAME_PLAYING, 2, 1, 109);
  win ();
  assert_game (CW_PACK_GAME_COMPLETE, 2, 2, 218);
  g_assert_cmpuint (wins->len, ==, 2);

  cw_tryout_restart (tryout);
  cw_tryout_restart (tryout);
  hold (CW_KEY_SUICIDE, 200);
  assert_game (CW_PACK_GAME_OVER, 0, 0, 0);
  cw_document_set_level_index (document, 2);
  world ();
  g_assert_false (cw_tryout_get_pack_game (tryout, &game));
}

static void
test_an_intermission_gives_lives_up_to_the_most (void)
{
  open_pack (CW_PACK (CW_CORRIDOR (
      "Bonus", SET ("session", "intermission", "true") SET ("session", "instant-life", "true")
                   SET ("session", "max-lives", "5") SET ("session", "bonus-life", "100"))));
  cw_tryout_start_pack (tryout, 0);
  assert_game (CW_PACK_GAME_PLAYING, 0, 4, 0);
  win ();
  assert_game (CW_PACK_GAME_COMPLETE, 0, 5, 109);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tryout/win", test_a_win_is_reported_once_and_changes_nothing);
  g_test_add_func ("/tryout/edit", test_an_edit_replays_the_moves);
  g_test_add_func ("/tryout/hidden", test_a_hidden_tryout_waits);
  g_test_add_func ("/tryout/moved-start", test_a_moved_start_is_no_solution);
  g_test_add_func ("/tryout/pack/game", test_a_game_of_the_pack);
  g_test_add_func ("/tryout/pack/intermission", test_an_intermission_gives_lives_up_to_the_most);
  return g_test_run ();
}
