/* The workshop's commands, form and XML, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"

/* A rock is in a level, has an heir, and is named by a value and by a reaction. */
#define ROCK_PACK                                                                                  \
  CW_PACK ("<actor id='rock' extends='boulder' name='Rock' group='Mine'>"                          \
           "<set name='deadly' value='true'/>"                                                     \
           "<reaction><when event='hit'/><then do='win'/></reaction></actor>"                      \
           "<actor id='pebble' extends='rock' name='Pebble' group='Mine'/>"                        \
           "<actor id='mine' class='static' name='Mine' group='Mine'>"                             \
           "<set name='explodes-into' value='rock'/>"                                              \
           "<reaction><when event='next-to' actors='rock'/></reaction></actor>"                    \
           "<level name='One' width='1' height='1'><map><row>.</row></map></level>"                \
           "<level name='Two' width='3' height='1'><legend><key code='k' piece='rock'/></legend>"  \
           "<map><row>k.k</row></map></level>")

static void
open_actor (const char *text, const char *name)
{
  cw_ui_open_text ("pack.xml", text);
  cw_ui_key ("ctrl+k");
  cw_ui_enter ("actors_place/search", name);
}

static void
command (const char *label)
{
  cw_ui_click ("Actor Menu");
  cw_ui_click (label);
}

static void
assert_saved (const char *id, const char *state, const char *name, const char *value)
{
  g_autoptr (CwPack) pack = cw_ui_save ();

  g_assert_cmpstr (cw_settings_get (cw_actors_find (pack->actors, id)->settings, NULL, state, name),
                   ==, value);
}

static void
assert_rocks_are (const char *id)
{
  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwReaction *reaction = cw_actors_find (pack->actors, "mine")->reactions->pdata[0];

  g_assert_cmpstr (cw_piece_text (cw_pack_level (pack, 1)->layers[CW_LAYER_MAP][2]), ==, id);
  g_assert_cmpstr (cw_clause_text (cw_reaction_clause (reaction, CW_WHEN, 0), "actors"), ==, id);
  assert_saved ("mine", NULL, "explodes-into", id);
}

static void
test_a_duplicate_stands_alone (void)
{
  open_actor (ROCK_PACK, "rock");
  command ("Duplicate Actor…");
  cw_ui_enter ("form", "Slab");
  cw_ui_find ("actors_place/Slab");
  assert_saved ("slab", NULL, "deadly", "true");
  cw_ui_click ("workshop/deadly/Reset");
  assert_saved ("slab", NULL, "deadly", NULL);
  assert_saved ("rock", NULL, "deadly", "true");
}

static void
test_references_follow_a_rename (void)
{
  open_actor (ROCK_PACK, "rock");
  command ("Rename Actor…");
  cw_ui_enter ("form", "Hot <b>stone");
  cw_ui_find ("rooms/Hot <b>stone");
  assert_rocks_are ("hot-b-stone");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpstr (cw_actors_find (pack->actors, "pebble")->extends, ==, "hot-b-stone");
  cw_ui_click ("Undo");
  assert_rocks_are ("rock");
}

static void
test_uses_lead_to_their_places (void)
{
  open_actor (ROCK_PACK, "rock");
  command ("Find Uses");
  cw_ui_find ("It is used in 4 places.");
  cw_ui_find ("2 cells");
  cw_ui_click ("Names it in a reaction");
  cw_ui_find ("reaction-1/next-to/Rock");
  cw_ui_enter ("actors_place/search", "rock");
  command ("Find Uses");
  cw_ui_click ("Level 2: Two");
  cw_ui_find ("palette");
  g_assert_cmpint (cw_document_get_level_index (cw_ui_document ()), ==, 1);
}

static void
test_deleting_offers_a_replacement (void)
{
  open_actor (ROCK_PACK, "rock");
  command ("Delete Actor…");
  cw_ui_find ("It is used in 4 places.");
  cw_ui_screenshot ("delete-actor");
  cw_ui_click ("replacement/value");
  cw_ui_enter ("search", "steel wall");
  cw_ui_click ("Delete");
  assert_rocks_are ("steel-wall");
  assert_saved ("pebble", NULL, "deadly", "true");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_null (cw_actors_find (pack->actors, "rock"));
  g_assert_cmpuint (cw_actors_find (pack->actors, "pebble")->reactions->len, ==, 1);
  cw_ui_click ("Undo");
  assert_rocks_are ("rock");
}

static void
test_an_heir_is_not_given_too_many_reactions (void)
{
  g_autoptr (GString) text = g_string_new (ROCK_PACK);
  g_autoptr (GString) full = g_string_new ("name='Pebble'>");

  for (guint i = 0; i < CW_MAX_REACTIONS; i++)
    g_string_append (full, "<reaction><when event='hit'/></reaction>");
  g_string_replace (text, "name='Pebble' group='Mine'/>", g_string_append (full, "</actor>")->str,
                    1);
  open_actor (text->str, "rock");
  command ("Delete Actor…");
  cw_ui_find ("The Actor Cannot Be Deleted");
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_a_kits_actor_is_changed_and_reverted (void)
{
  open_actor (ROCK_PACK, "steel wall");
  cw_ui_click ("workshop/deadly/value");
  cw_ui_find ("workshop/deadly/Otherwise Off");

  g_autoptr (CwPack) changed = cw_ui_save ();
  g_assert_cmpstr (cw_settings_get (changed->settings, "steel-wall", NULL, "deadly"), ==, "true");
  cw_ui_click ("Actor Menu");
  g_assert_null (cw_ui_try_find ("Delete Actor…"));
  cw_ui_click ("Revert to the Kit’s Actor");

  g_autoptr (CwPack) reverted = cw_ui_save ();
  g_assert_cmpuint (reverted->settings->len, ==, 0);
}

static void
test_values_are_inherited_and_reset (void)
{
  open_actor (ROCK_PACK, "pebble");
  cw_ui_find ("workshop/deadly/From Rock");
  cw_ui_find ("workshop/push-chance/The chance that it gives way*");
  cw_ui_enter ("workshop/push-chance/value", "12.5");
  assert_saved ("pebble", NULL, "push-chance", "0.125");
  cw_ui_find ("workshop/push-chance/Boulder has 25%");
  cw_ui_click ("workshop/push-chance/Reset");
  cw_ui_find ("workshop/push-chance/From Boulder");
  assert_saved ("pebble", NULL, "push-chance", NULL);

  cw_ui_click ("workshop/All states");
  cw_ui_click ("Falling");
  cw_ui_click ("workshop/deadly/value");
  cw_ui_find ("workshop/deadly/Reset");
  assert_saved ("pebble", "falling", "deadly", "false");
}

/* Chances are above, and colours and directions in the inspector's tests. */
static void
test_each_type_has_its_control (void)
{
  open_actor (CW_PACK ("<actor id='moth' class='wanderer'/>"
                       "<actor id='sieve' class='slime'/>" CW_DIRT_LEVEL ("One")),
              "moth");
  cw_ui_enter ("workshop/move-speed/value", "0.02");
  assert_saved ("moth", NULL, "move-speed", "0.02");
  cw_ui_click ("workshop/collectible/value");
  cw_ui_enter ("workshop/worth/value", "7");
  cw_ui_enter ("workshop/worth/value", "99999");
  assert_saved ("moth", NULL, "worth", "7");
  cw_ui_enter ("workshop/gives/value", "wings");
  assert_saved ("moth", NULL, "gives", "wings");
  cw_ui_click ("workshop/blast-shape/value");
  cw_ui_click ("Plus");
  assert_saved ("moth", NULL, "blast-shape", "plus");
  cw_ui_click ("workshop/round/value");
  cw_ui_click ("workshop/round-sides/value");
  cw_ui_click ("Down");
  cw_ui_key ("Escape");
  assert_saved ("moth", NULL, "round-sides", "up right left");
  cw_ui_click ("workshop/explodes-into/value");
  cw_ui_enter ("search", "diamond");
  cw_ui_click ("Falling");
  assert_saved ("moth", NULL, "explodes-into", "diamond:falling");

  cw_ui_enter ("actors_place/search", "sieve");
  cw_ui_click ("workshop/Advanced");
  cw_ui_click ("workshop/also-passes/value");
  cw_ui_click ("Dirt");
  cw_ui_enter ("search", "wall");
  cw_ui_key ("Escape");
  cw_ui_wait_until (gtk_widget_get_focus_child (cw_ui_find ("workshop/also-passes")));
  assert_saved ("sieve", NULL, "also-passes", "dirt wall");
}

static char *
shown_xml (void)
{
  char *text;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (cw_ui_find ("xml"))), "text", &text, NULL);
  return text;
}

static gboolean
line_is_marked (int line)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (cw_ui_find ("xml")));
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (buffer, &start, line - 1);
  return gtk_text_iter_has_tag (
      &start, gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), "fault"));
}

static void
test_the_xml_and_the_form_follow_each_other (void)
{
  open_actor (ROCK_PACK, "mine");
  cw_ui_click ("workshop/round/value");
  cw_ui_find ("workshop/round/Reset");

  g_autofree char *text = shown_xml ();
  cw_assert_contains (text, "<set name=\"round\" value=\"true\"/>");
  cw_ui_click ("xml");
  cw_ui_key ("ctrl+End Up Home");
  cw_ui_type ("<set name='deadli' value='true'/>");
  cw_ui_screenshot ("xml-error");
  cw_assert_contains (gtk_label_get_text (GTK_LABEL (cw_ui_find ("Line 7: *"))), "“deadly”");
  g_assert_true (line_is_marked (7));
  g_assert_false (line_is_marked (2));
  assert_saved ("mine", NULL, "deadly", NULL);

  cw_ui_xdotool ("key --repeat 16 Left");
  cw_ui_key ("BackSpace y");
  cw_ui_find ("workshop/deadly/Reset");
  g_assert_null (cw_ui_try_find ("Line *"));
  g_assert_false (line_is_marked (7));
  assert_saved ("mine", NULL, "deadly", "true");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/actors/duplicate", test_a_duplicate_stands_alone);
  cw_ui_add_test ("/actors/rename", test_references_follow_a_rename);
  cw_ui_add_test ("/actors/uses", test_uses_lead_to_their_places);
  cw_ui_add_test ("/actors/delete", test_deleting_offers_a_replacement);
  cw_ui_add_test ("/actors/full-heir", test_an_heir_is_not_given_too_many_reactions);
  cw_ui_add_test ("/actors/revert", test_a_kits_actor_is_changed_and_reverted);
  cw_ui_add_test ("/actors/inheritance", test_values_are_inherited_and_reset);
  cw_ui_add_test ("/actors/controls", test_each_type_has_its_control);
  cw_ui_add_test ("/actors/xml", test_the_xml_and_the_form_follow_each_other);
  return g_test_run ();
}
