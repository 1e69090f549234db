/* The tables of subsets find dead ends that no local pattern shows, and never a live position. */
#include "check/cw-check.h"
#include "check/search/cw-push-subsets.h"
#include "support/cw-test-game.h"

constexpr int N_PULLS = 20000;

typedef struct
{
  CwTestGame *game;
  CwPushBoard *board;
  CwPushFloor *floor;
  CwPushSubsets *subsets;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer rows)
{
  CwTestGame *game = fixture->game = cw_test_game_new ("sokoban", "legend . space goal", rows);
  CwSearchOptions options = {};
  CwMission mission = { game->rules, &options };
  g_autoptr (CwPilot) pilot = cw_pilot_new (&mission, 0);
  g_autoptr (CwLore) lore = cw_lore_new (game->rules);

  cw_pilot_restart (pilot);
  fixture->board = cw_push_board_new (pilot->world, lore);
  fixture->floor = cw_push_floor_new (fixture->board);
  fixture->subsets = cw_push_subsets_new (fixture->floor, pilot, 100000, CW_DEFAULT_MEMORY_BYTES);
  g_assert_nonnull (fixture->subsets);
}

static void
tear_down (Fixture *fixture, gconstpointer rows)
{
  cw_push_subsets_free (fixture->subsets);
  cw_push_floor_free (fixture->floor);
  cw_push_board_free (fixture->board);
  cw_test_game_free (fixture->game);
}

static gboolean
is_ruled_out (const Fixture *fixture, const CwSquare *boxes, CwSquare player)
{
  for (guint box = 0; box < fixture->board->n_boxes; box++)
    if (cw_push_subsets_rule_out (fixture->subsets, CW_PUSHING, boxes, box, player))
      return TRUE;
  return FALSE;
}

static void
test_dead_end (Fixture *fixture, gconstpointer rows)
{
  g_assert_true (is_ruled_out (fixture, fixture->board->boxes[CW_PUSHING], fixture->board->player));
}

/* Whatever can be pulled out of the finished position can be pushed back into it. */
static void
test_live_positions (Fixture *fixture, gconstpointer rows)
{
  const CwPushBoard *board = fixture->board;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  CwSquare boxes[CW_MAX_BOXES];
  CwSquare player = 0;
  guint n_pulled = 0;

  for (guint i = 0; i < N_PULLS; i++)
    {
      guint box = g_rand_int_range (random, 0, (gint32) board->n_boxes);
      guint side = g_rand_int_range (random, 0, 4);

      if (i % 100 == 0)
        {
          memcpy (boxes, board->boxes[CW_PULLING], sizeof boxes);
          player = board->player;
        }
      cw_push_floor_place (fixture->floor, boxes, board->n_boxes);
      cw_push_floor_flood (fixture->floor, player);
      if (!cw_push_floor_can_move (fixture->floor, CW_PULLING, boxes[box], side)
          || cw_push_board_nearest (board, CW_PULLING, board->next[boxes[box]][side]) == CW_FAR)
        continue;
      player = cw_push_board_player_after (board, CW_PULLING, boxes[box], side);
      boxes[box] = board->next[boxes[box]][side];
      g_assert_false (is_ruled_out (fixture, boxes, player));
      n_pulled++;
    }
  g_assert_cmpuint (n_pulled, >, N_PULLS / 20);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/subsets/two-boxes-in-a-corridor-are-a-dead-end", Fixture,
              "############\n"
              "#   #####  #\n"
              "#@$  $ $ . #\n"
              "#   #####..#\n"
              "#########  #\n"
              "############",
              set_up, test_dead_end, tear_down);
  g_test_add ("/subsets/live-positions-are-kept", Fixture,
              "#########\n"
              "#@  #   #\n"
              "# $   $ #\n"
              "#  .#.  #\n"
              "# $. .$ #\n"
              "#   #   #\n"
              "#########",
              set_up, test_live_positions, tear_down);
  return g_test_run ();
}
