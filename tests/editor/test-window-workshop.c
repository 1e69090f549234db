/* The actor workshop, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "editor/workshop/cw-demo.h"
#include "editor/workshop/cw-room.h"

static const CwTimeline *
timeline_of (const char *query)
{
  return cw_play_get_timeline (cw_demo_get_play (CW_DEMO (cw_ui_find (query))));
}

static void
open_workshop (const char *text)
{
  cw_ui_open_text ("pack.xml", text);
  cw_ui_key ("ctrl+k");
}

static void
test_the_gallery_makes_an_actor_of_a_class (void)
{
  open_workshop (CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("New Actor");
  cw_ui_wait_until (timeline_of ("faller/CwDemo")
                    && timeline_of ("faller/CwDemo")->world->tick > 3);
  g_assert_null (timeline_of ("wanderer/CwDemo"));
  cw_ui_type ("nothing like it");
  cw_ui_find ("No Class Matches");
  cw_ui_enter ("gallery_place/search", "bounces");
  cw_ui_find ("wanderer/It flies at any angle*");
  cw_ui_wait_until (timeline_of ("wanderer/CwDemo"));
  g_assert_null (cw_ui_try_find ("faller"));
  cw_ui_click ("wanderer");
  cw_ui_enter ("form", "Moth <1>");
  cw_ui_find ("Class: Wanderer");

  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwActor *moth = cw_actors_find (pack->actors, "moth-1");
  g_assert_cmpstr (moth->name, ==, "Moth <1>");
  g_assert_cmpstr (moth->klass->name, ==, "wanderer");
}

static void
test_the_gallery_extends_an_actor (void)
{
  open_workshop (CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("New Actor");
  cw_ui_click ("Extend an Actor");
  cw_ui_enter ("search", "diamond");
  cw_ui_enter ("form", " ");
  g_assert_null (cw_ui_try_find ("Create"));
  cw_ui_key ("ctrl+a");
  cw_ui_type ("Ruby");
  cw_ui_click ("Create");
  cw_ui_find ("Extends Diamond");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpstr (cw_actors_find (pack->actors, "ruby")->extends, ==, "diamond");
}

static const char *
actor_in_sandbox (int x, int y)
{
  return cw_piece_info (cw_world_piece_at (timeline_of ("sandbox_place/demo")->world, x, y))->actor;
}

static void
click_in_sandbox (int x, int y)
{
  GtkWidget *demo = cw_ui_find ("sandbox_place/demo");
  double width = gtk_widget_get_width (demo), height = gtk_widget_get_height (demo);
  int size = (int) MIN (width / CW_ROOM_WIDTH, height / CW_ROOM_HEIGHT);

  cw_ui_point_at (demo, 0.5 + (x + 0.5 - CW_ROOM_WIDTH / 2.0) * size / width,
                  0.5 + (y + 0.5 - CW_ROOM_HEIGHT / 2.0) * size / height);
  cw_ui_xdotool ("click 1");
}

static void
test_the_sandbox_follows_the_form (void)
{
  open_workshop (CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("actors_place/Boulder");
  cw_ui_wait_until (g_str_equal (actor_in_sandbox (8, 5), "boulder"));
  cw_ui_click ("workshop/direction/value");
  cw_ui_click ("Against gravity");
  cw_ui_wait_until (g_str_equal (actor_in_sandbox (8, 1), "boulder"));
  cw_ui_click ("actors_place/Exit");
  cw_ui_find ("sandbox_place/Won");
  cw_ui_wait_until (!cw_ui_try_find ("sandbox_place/Won"));
}

static void
test_the_sandbox_is_rearranged_and_played (void)
{
  open_workshop (CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("actors_place/Steel wall");
  cw_ui_click ("Arrange the Sandbox");
  click_in_sandbox (4, 5);
  g_assert_cmpstr (actor_in_sandbox (4, 5), ==, "space");
  cw_ui_click ("prop_place/value");
  cw_ui_enter ("search", "wall");
  click_in_sandbox (6, 2);
  g_assert_cmpstr (actor_in_sandbox (6, 2), ==, "wall");
  cw_ui_screenshot ("sandbox");
  cw_ui_click ("Arrange the Sandbox");

  click_in_sandbox (5, 3);
  cw_ui_xdotool ("keydown Up");
  const CwTimeline *timeline = timeline_of ("sandbox_place/demo");
  cw_ui_wait_until (cw_rules_y (timeline->rules, timeline->world->first_player) < 5);
  cw_ui_xdotool ("keyup Up");
  cw_ui_click ("Reset the Sandbox");
  g_assert_cmpstr (actor_in_sandbox (4, 5), ==, "steel-wall");
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_the_workshop_outlives_its_actors (void)
{
  open_workshop (CW_PACK ("<actor id='bell' class='static'/>" CW_DIRT_LEVEL ("One")));
  cw_ui_click ("actors_place/bell");
  cw_ui_click ("Actor Menu");
  cw_ui_click ("Delete Actor…");
  cw_ui_find ("Nothing uses it.");
  cw_ui_click ("Delete");
  cw_ui_click ("Undo");
  cw_ui_click ("actors_place/Dirt");
  cw_ui_click ("Arrange the Sandbox");
  cw_ui_click ("prop_place/value");
  cw_ui_enter ("search", "bell");
  click_in_sandbox (6, 2);
  g_assert_cmpstr (actor_in_sandbox (6, 2), ==, "bell");
  cw_ui_click ("Redo");
  cw_ui_find ("prop_place/None");
  g_assert_cmpstr (actor_in_sandbox (6, 2), ==, "space");

  cw_pack_free (cw_ui_save ());
  cw_ui_key ("ctrl+n");
  cw_ui_click ("sokoban");
  cw_ui_key ("ctrl+k");
  cw_ui_click ("actors_place/Box");
  cw_ui_wait_until (g_str_equal (actor_in_sandbox (8, 3), "box"));
}

/* Compares the saved reactions of "bell" with the names and values of their clauses. */
static void
assert_reactions (const char *expected)
{
  g_autoptr (CwPack) pack = cw_ui_save ();
  g_autoptr (GPtrArray) clauses =
      cw_reactions_list_clauses (cw_actors_find (pack->actors, "bell")->reactions);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < clauses->len; i++)
    {
      const CwClause *clause = clauses->pdata[i];

      g_string_append_printf (text, "%s%s", i ? " " : "", clause->kind->name);
      for (guint j = 0; j < clause->settings->len; j++)
        g_string_append_printf (text, "=%s", cw_settings_at (clause->settings, j)->value);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
open_bell (const char *text)
{
  open_workshop (text);
  cw_ui_click ("actors_place/bell");
  cw_ui_click ("workshop/Reactions");
}

static void
choose (const char *menu, const char *kind)
{
  cw_ui_click (menu);
  cw_ui_click (kind);
}

static void
test_a_reaction_is_built_clause_by_clause (void)
{
  open_bell (CW_PACK ("<actor id='bell' class='static'/>" CW_DIRT_LEVEL ("One")));
  cw_ui_find ("No Reactions");
  cw_ui_screenshot ("no-reactions");
  choose ("Add Reaction", "hit");
  choose ("reaction-1/Effect", "add to the score");
  choose ("reaction-1/Condition", "a counter");
  cw_ui_enter ("reaction-1/counter/counter/value", "rings");
  choose ("reaction-1/is/value", "At most");
  cw_ui_enter ("reaction-1/points/value", "500");
  choose ("hit/kind", "touched");
  assert_reactions ("touched counter=rings=at-most score=500");
  cw_ui_wait_until (timeline_of ("sandbox_place/demo")->world->score >= 500);

  choose ("reaction-1/Effect", "add to a counter");
  choose ("reaction-1/add/Choose a Counter", "rings");
  assert_reactions ("touched counter=rings=at-most score=500 add=rings");
  cw_ui_enter ("reaction-1/add/counter/value", "ring!");
  cw_assert_contains (
      gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (cw_ui_find ("reaction-1/add")))),
      "ring!");
  assert_reactions ("touched counter=rings=at-most score=500 add=ring");
  cw_ui_click ("Undo");
  cw_ui_click ("reaction-1/counter/Remove");
  assert_reactions ("touched score=500 add=rings");
  cw_ui_enter ("reaction-1/add/counter/value", "gold rings");
  assert_reactions ("touched score=500 add=gold-rings");
}

static void
test_reactions_are_reordered_and_inherited (void)
{
  open_bell (CW_PACK ("<actor id='gong' class='static' name='Gong'>"
                      "<reaction><when event='blasted'/></reaction></actor>"
                      "<actor id='bell' extends='gong'>"
                      "<reaction><when event='hit'/><then do='win'/></reaction>"
                      "<reaction><when event='pushed'/></reaction></actor>" CW_DIRT_LEVEL ("One")));
  cw_ui_find ("cards/From Gong");
  cw_ui_find ("inherited-1");
  g_assert_null (cw_ui_try_find ("inherited-1/kind"));
  cw_ui_click ("reaction-1/Duplicate Reaction");
  assert_reactions ("hit win hit win pushed");
  cw_ui_click ("reaction-3/Move Up");
  assert_reactions ("hit win pushed hit win");
  cw_ui_click ("reaction-1/Move Down");
  assert_reactions ("pushed hit win hit win");
  cw_ui_click ("reaction-2/Delete Reaction");
  assert_reactions ("pushed hit win");
  cw_ui_click ("Undo");
  cw_ui_find ("reaction-3/win");
}

static void
test_the_kit_page_is_about_no_actor (void)
{
  open_workshop (CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("workshop/Kit");
  cw_ui_find ("workshop/Boulder Dash");
  g_assert_null (cw_ui_try_find ("actors_place"));
  g_assert_null (cw_ui_try_find ("actor_menu"));
  choose ("workshop/scheduling/Fixed", "BD1 (Atari)");
  cw_ui_click ("workshop/turn-based/value");
  cw_ui_click ("workshop/Attributes");
  cw_ui_find ("actor_menu");
  cw_ui_wait_until (timeline_of ("sandbox_place/demo")->rules->game.turn_based);
  cw_ui_enter ("actors_place/search", "nothing like it");
  cw_ui_find ("actors_place/No actor has that name.");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpstr (cw_settings_get (pack->settings, "clock", NULL, "scheduling"), ==, "bd1atari");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/workshop/gallery/class", test_the_gallery_makes_an_actor_of_a_class);
  cw_ui_add_test ("/workshop/gallery/extend", test_the_gallery_extends_an_actor);
  cw_ui_add_test ("/workshop/sandbox/follows", test_the_sandbox_follows_the_form);
  cw_ui_add_test ("/workshop/sandbox/rearranged", test_the_sandbox_is_rearranged_and_played);
  cw_ui_add_test ("/workshop/sandbox/outlives", test_the_workshop_outlives_its_actors);
  cw_ui_add_test ("/workshop/reactions/clauses", test_a_reaction_is_built_clause_by_clause);
  cw_ui_add_test ("/workshop/reactions/order", test_reactions_are_reordered_and_inherited);
  cw_ui_add_test ("/workshop/kit", test_the_kit_page_is_about_no_actor);
  return g_test_run ();
}
