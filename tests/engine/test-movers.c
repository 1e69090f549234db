/* Movers in the engine: the hash grid, their room, their positions and given draws. */
#include "base/cw-error.h"
#include "engine/cw-draws.h"
#include "support/cw-test-files.h"
#include "support/cw-test-game.h"

constexpr int N_CROWDS = 40;

typedef struct
{
  guint n_movers, self;
  guint8 *found; /* how often each pair was met */
} Pairs;

static void
note_pair (CwWorld *world, guint other, void *data)
{
  Pairs *pairs = data;

  pairs->found[pairs->self * pairs->n_movers + other]++;
}

/* Returns: how many pairs of different movers overlap. */
static guint
compare_with_all_pairs (CwWorld *world)
{
  guint n = cw_world_count_movers (world);
  g_autofree guint8 *found = g_new0 (guint8, (gsize) n * n);
  guint n_overlaps = 0;

  for (guint i = 0; i < n; i++)
    if (cw_mover (world, i)->state != CW_STATE_EMPTY)
      cw_movers_search (world, cw_mover_box (world, cw_mover (world, i)), note_pair,
                        &(Pairs){ n, i, found });
  for (guint i = 0; i < n * n; i++)
    {
      const CwMover *a = cw_mover (world, i / n);
      const CwMover *b = cw_mover (world, i % n);
      gboolean overlap = a->state != CW_STATE_EMPTY && b->state != CW_STATE_EMPTY
                         && cw_boxes_overlap (cw_mover_box (world, a), cw_mover_box (world, b));

      g_assert_cmpint (found[i], ==, overlap);
      n_overlaps += overlap && a != b;
    }
  return n_overlaps;
}

static CwRules *
compile_crowd (GRand *random)
{
  static const char *const sizes[] = { "0.05", "0.5", "1", "1.7", "4" };
  g_autoptr (CwTestScene) scene = cw_test_scene_new ("bullfrog");
  CwLevel *level = scene->level;
  int n_sizes = g_rand_int_range (random, 1, G_N_ELEMENTS (sizes) + 1);

  level->width = g_rand_int_range (random, 1, 40);
  level->height = g_rand_int_range (random, 1, 40);
  CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, scene->pack->kit->empty);
  for (int n = g_rand_int_range (random, 1, 200); n > 0; n--)
    map[g_rand_int_range (random, 0, level->width * level->height)] = cw_piece_with_value (
        cw_piece_new ("gnat", NULL), "size", sizes[g_rand_int_range (random, 0, n_sizes)]);
  return cw_test_scene_compile (scene);
}

static void
test_grid_finds_all_pairs (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_overlaps = 0;

  for (int crowd = 0; crowd < N_CROWDS; crowd++)
    {
      g_autoptr (CwRules) rules = compile_crowd (random);
      g_autoptr (CwWorld) world = cw_world_new (rules);

      for (int round = 0; round < 4; round++)
        {
          guint gone = g_rand_int_range (random, 0, (gint32) cw_world_count_movers (world));

          n_overlaps += compare_with_all_pairs (world);
          if (cw_mover (world, gone)->state != CW_STATE_EMPTY)
            cw_mover_remove (world, gone);
          cw_test_play (world, ".7");
        }
    }
  g_assert_cmpuint (n_overlaps, >, 1000);
}

static void
test_no_movers_no_cost (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", "", "Pr X");

  g_assert_cmpint (game->rules->movers.capacity, ==, 0);
  g_assert_cmpuint (cw_world_count_movers (game->world), ==, 0);
  for (guint i = 0; i < game->rules->steps->len; i++)
    {
      CwPhaseFunc run = g_array_index (game->rules->steps, CwStep, i).run;

      g_assert_true (run != cw_movers_move && run != cw_movers_review);
    }
}

static void
test_room_is_exact (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("bullfrog", "set nest count 4", "F gN N");

  g_assert_cmpint (game->rules->movers.capacity, ==, 4 + 2 * 4);
}

static void
test_cell_becomes_mover (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new (
      "bullfrog", "actor egg class sequence\nset egg becomes gnat\nlegend e egg", "g e");

  cw_test_play (game->world, ".4");
  g_assert_cmpuint (cw_world_count_movers (game->world), ==, 1);
  cw_test_play (game->world, ".");
  g_assert_cmpstr (cw_piece_text (cw_test_mover (game->world, 1).row->info->piece), ==, "gnat");
  g_assert_cmpuint (cw_world_piece_at (game->world, 2, 0), ==, game->scene->pack->kit->empty);
}

static void
test_players_are_found (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("bomberbots", "", "1  \n  2");

  g_assert_cmpint (game->rules->game.players, ==, 2);
  g_assert_cmpint (game->world->first_player, ==, cw_rules_cell (game->rules, 0, 0));
  cw_test_play (game->world, "d+u5");
  g_assert_cmpint (game->world->first_player, ==, cw_rules_cell (game->rules, 2, 0));
  g_assert_cmpint (game->world->last_player, ==, cw_rules_cell (game->rules, 0, 1));
}

/* The search merges positions by their hash. */
static void
test_pose_and_tick_are_not_position (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("lode-runner", "", " & $");
  g_autoptr (CwWorld) other = cw_world_fork (game->world);

  cw_test_play (game->world, "l r");
  cw_test_play (other, ".3 r l");
  g_assert_true (cw_test_mover (game->world, 0).pose != cw_test_mover (other, 0).pose);
  g_assert_cmpuint (cw_world_hash (game->world), ==, cw_world_hash (other));
  cw_test_play (other, "l");
  g_assert_cmpuint (cw_world_hash (game->world), !=, cw_world_hash (other));
}

static void
test_fingerprint_sees_movers (void)
{
  g_autoptr (CwTestGame) a = cw_test_game_new ("lode-runner", "", "& 0 ");
  g_autoptr (CwTestGame) b = cw_test_game_new ("lode-runner", "", "&  0");
  g_autofree char *first = cw_rules_fingerprint (a->rules);
  g_autofree char *second = cw_rules_fingerprint (b->rules);

  g_assert_cmpstr (first, !=, second);
}

static void
assert_refused (const char *lines, const char *rows, const char *message)
{
  g_autoptr (CwTestScene) scene = cw_test_scene_new ("bullfrog");
  g_autoptr (GError) error = NULL;

  cw_test_scene_say (scene, lines);
  cw_test_scene_draw (scene, rows);
  g_assert_null (cw_rules_new (scene->pack, scene->level, 1, 0, &error));
  cw_assert_contains (error->message, message);
}

static void
test_second_rule (void)
{
  assert_refused ("actor other class quota", "F", "only one rule of class “quota”");
  assert_refused ("actor one class platforms\nactor other class platforms", "F",
                  "only one rule of class “platforms”");
}

static void
test_limits (void)
{
  g_autofree char *nests = g_strnfill (300, 'N');
  g_autofree char *frogs = g_strnfill (300, 'F');

  assert_refused ("set nest count 10000", nests, "limit of 2097152 movers");
  assert_refused ("", frogs, "limit of 256 players");
  assert_refused ("set nest releases nest", "N", "may not release movers itself");
}

static void
test_draws (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("lode-runner", "", "&");
  g_autoptr (GError) error = NULL;

  g_assert_false (cw_rules_set_draws (game->rules, "g22 p1,x", &error));
  cw_assert_contains (error->message, "“p1,x” is not a draw");
  g_assert_true (cw_rules_set_draws (game->rules, "g22 p14,1", NULL));
  g_assert_null (cw_world_take_draw (game->world, 'p'));
  g_assert_cmpint (cw_world_take_draw (game->world, 'g')->numbers[0], ==, 22);
  g_assert_cmpint (cw_world_take_draw (game->world, 'p')->numbers[1], ==, 1);
  g_assert_null (cw_world_take_draw (game->world, 'p'));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/finds-the-same-pairs-as-comparing-all", test_grid_finds_all_pairs);
  g_test_add_func ("/movers/a-level-without-them-pays-nothing", test_no_movers_no_cost);
  g_test_add_func ("/movers/room-is-exact", test_room_is_exact);
  g_test_add_func ("/movers/a-cell-can-become-one", test_cell_becomes_mover);
  g_test_add_func ("/movers/players-are-found-in-reading-order", test_players_are_found);
  g_test_add_func ("/movers/pose-and-tick-are-not-position", test_pose_and_tick_are_not_position);
  g_test_add_func ("/movers/the-fingerprint-sees-them", test_fingerprint_sees_movers);
  g_test_add_func ("/movers/limits", test_limits);
  g_test_add_func ("/draws/are-handed-out-in-order", test_draws);
  g_test_add_func ("/movers/a-second-rule-of-some-classes-is-refused", test_second_rule);
  return g_test_run ();
}
