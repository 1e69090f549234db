/* What holds for reactions as a whole. tests/pictures shows what each clause does. */
#include "engine/cw-reflex.h"
#include "model/edit/cw-refactor.h"
#include "support/cw-test-files.h"
#include "support/cw-test-game.h"

constexpr int FIELD_SIDE = 200;

/* The level is compiled exactly as if the pack had no reactions. */
static void
test_unused_cost_nothing (void)
{
  static const char map[] = "WPr.dXW";
  g_autoptr (CwTestGame) plain = cw_test_game_new ("boulder-dash", "", map);
  g_autoptr (CwTestGame) unused = cw_test_game_new (
      "boulder-dash", "react nut when after ticks=200 then spawn actor=amoeba", map);
  g_autoptr (CwTestGame) used =
      cw_test_game_new ("boulder-dash", "react boulder when every then score", map);

  g_assert_null (unused->rules->reactor);
  g_assert_cmpuint (unused->rules->n_states, ==, plain->rules->n_states);
  g_assert_cmpuint (unused->rules->world_size, ==, plain->rules->world_size);
  g_assert_nonnull (used->rules->reactor);
}

static void
test_sought_actors_stay_out (void)
{
  g_autoptr (CwTestGame) plain = cw_test_game_new ("boulder-dash", "", "Pr");
  g_autoptr (CwTestGame) seeking =
      cw_test_game_new ("boulder-dash", "react boulder when next-to actors=amoeba then win", "Pr");

  g_assert_cmpuint (seeking->rules->n_states, ==, plain->rules->n_states);
}

/* Every mine survives, sets off its neighbours, and is set off by them, on a level with no edge. */
static void
test_a_field_of_mines_ends (void)
{
  g_autoptr (CwTestScene) scene = cw_test_scene_new ("boulder-dash");

  cw_test_scene_say (scene, "set edges wrap torus\n"
                            "actor mine class static\n"
                            "set mine blastproof true\n"
                            "react mine when blasted then score points=1 then explode\n"
                            "set mine explodes-into mine\n"
                            "actor fuse extends mine\n"
                            "set fuse explodes-into fuse\n"
                            "react fuse when every then explode");
  scene->level->width = scene->level->height = FIELD_SIDE;
  cw_level_ensure_layer (scene->level, CW_LAYER_MAP, cw_piece_new ("mine", NULL))[0] =
      cw_piece_new ("fuse", NULL);

  g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  for (int tick = 1; tick <= 2; tick++)
    {
      cw_world_tick (world, 0);
      g_assert_cmpint (world->score, ==, tick * FIELD_SIDE * FIELD_SIDE);
    }
}

static void
test_becoming_each_other_takes_a_tick (void)
{
  g_autoptr (CwTestGame) game =
      cw_test_game_new ("boulder-dash",
                        "react wall when every then score points=1 then become actor=dirt\n"
                        "react dirt when every then score points=10 then become actor=wall",
                        "w");

  cw_test_play (game->world, ".3");
  g_assert_cmpint (game->world->score, ==, 12);
}

static void
test_clauses_follow_an_actor (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack (
      "pack.xml", "<pack format='1' kit='sokoban'><actor id='pin' class='puppet'/>"
                  "<actor id='egg' class='static'><reaction>"
                  "<when event='next-to' actors='box pin:up'/><then do='become' actor='pin'/>"
                  "</reaction></actor><level width='1' height='1'/></pack>");
  g_autoptr (CwHistory) history = cw_history_new (pack, NULL, NULL);

  CwEdit *edit = cw_history_begin (history, "Rename");
  cw_edit_rename_actor (edit, "pin", "Spike");
  cw_edit_end (edit);
  g_autofree char *renamed = cw_test_write_pack (pack, "pack.xml");
  cw_assert_contains (renamed, "actors=\"box spike:up\"");
  cw_assert_contains (renamed, "do=\"become\" actor=\"spike\"");

  edit = cw_history_begin (history, "Delete");
  cw_edit_delete_actor (edit, "spike", cw_piece_new ("wall", NULL));
  cw_edit_end (edit);
  g_autofree char *replaced = cw_test_write_pack (pack, "pack.xml");
  cw_assert_contains (replaced, "actors=\"box wall\"");
  cw_assert_contains (replaced, "do=\"become\" actor=\"wall\"");
}

static void
test_an_import_brings_what_clauses_name (void)
{
  g_autoptr (CwPack) pack =
      cw_test_parse_pack ("pack.xml", "<pack format='1' kit='sokoban'>"
                                      "<import kit='ice-slide' actors='ice-block'/>"
                                      "<level width='1' height='1'/></pack>");

  g_assert_nonnull (cw_pack_find_actor (pack, "open-water", NULL));
  g_assert_nonnull (cw_pack_find_actor (pack, "floe", NULL));
  g_assert_null (cw_pack_find_actor (pack, "fish", NULL));
}

static void
test_every_clause_has_a_picture (void)
{
  static const char *const roles[] = { "when", "if", "then" };
  g_autofree char *still =
      cw_test_read_file (CW_SOURCE_DIR "/tests/pictures/sokoban/reactions.txt");
  g_autofree char *falling =
      cw_test_read_file (CW_SOURCE_DIR "/tests/pictures/boulder-dash/reactions.txt");
  g_autofree char *cases = g_strdelimit (g_strconcat (still, falling, NULL), "\n", ' ');

  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    for (const CwClauseKind *kind = cw_clause_kinds (role); kind->name; kind++)
      {
        g_autofree char *words = g_strdup_printf (" %s %s ", roles[role], kind->name);

        if (!strstr (cases, words))
          g_test_fail_printf ("no picture has “%s”", words);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reactions/unused-cost-nothing", test_unused_cost_nothing);
  g_test_add_func ("/reactions/sought-actors-stay-out", test_sought_actors_stay_out);
  g_test_add_func ("/reactions/a-field-of-mines-ends", test_a_field_of_mines_ends);
  g_test_add_func ("/reactions/becoming-each-other-takes-a-tick",
                   test_becoming_each_other_takes_a_tick);
  g_test_add_func ("/reactions/clauses-follow-an-actor", test_clauses_follow_an_actor);
  g_test_add_func ("/reactions/an-import-brings-what-clauses-name",
                   test_an_import_brings_what_clauses_name);
  g_test_add_func ("/reactions/every-clause-has-a-picture", test_every_clause_has_a_picture);
  return g_test_run ();
}
