/* The inspector, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"

static void
assert_saved (int level, const char *actor, const char *name, const char *value)
{
  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwSettings *settings =
      level == CW_WHOLE_PACK ? pack->settings : cw_pack_level (pack, level)->settings;

  g_assert_cmpstr (cw_settings_get (settings, actor, NULL, name), ==, value);
}

static void
test_an_actor_changes_in_a_level_or_the_pack (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("palette/Boulder");
  cw_ui_enter ("push-chance/value", "50");
  assert_saved (0, "boulder", "push-chance", "0.5");
  g_assert_true (gtk_widget_has_css_class (cw_ui_find ("push-chance"), "overrides"));
  cw_ui_find ("push-chance/Otherwise 25%");
  cw_ui_click ("push-chance/Reset");
  assert_saved (0, "boulder", "push-chance", NULL);
  g_assert_null (cw_ui_try_find ("push-chance/Reset"));

  cw_ui_click ("scope_place/value");
  cw_ui_click ("The whole pack");
  cw_ui_click ("blastproof/value");
  cw_ui_wait_until (cw_ui_try_find ("blastproof/Reset"));
  assert_saved (CW_WHOLE_PACK, "boulder", "blastproof", "true");
  cw_ui_click ("Undo");
  assert_saved (CW_WHOLE_PACK, "boulder", "blastproof", NULL);
}

static void
test_search_finds_folded_attributes (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("palette/Boulder");
  cw_ui_find ("round");
  g_assert_null (cw_ui_try_find ("blasted-into"));
  cw_ui_click ("Search Attributes");
  cw_ui_type ("blasted");
  cw_ui_find ("blasted-into");
  g_assert_null (cw_ui_try_find ("round"));
  cw_ui_click ("blasted-into/value");
  cw_ui_enter ("CwActorChooser/search", "steel wall");
  assert_saved (0, "boulder", "blasted-into", "steel-wall");
}

static void
test_a_value_is_for_one_difficulty_or_all (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("inspector/Level");
  cw_ui_enter ("time/value", "90");
  assert_saved (0, "clock", "time", "90");
  cw_ui_click ("variant/3");
  cw_ui_click ("Change difficulty 3 only");
  cw_ui_enter ("time/value", "45");
  assert_saved (0, "clock", "time", "90 90 45 90");
}

static void
test_details_and_colours (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("inspector/Pack");
  cw_ui_click ("Details");
  cw_ui_enter ("author/value", "<me> & you");
  cw_ui_click ("inspector/Level");
  cw_ui_click ("Colours");
  cw_ui_click ("ground/value");
  cw_ui_enter ("GtkColorEditor/entry", "#123456");
  cw_ui_click ("Select");
  assert_saved (0, "palette", "ground", "#123456");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpstr (cw_notes_get_detail (&pack->notes, "author"), ==, "<me> & you");
}

static void
test_a_direction_is_chosen_from_a_compass (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("inspector/Level");
  cw_ui_click ("inspector/Gravity");
  cw_ui_click ("inspector/direction/value");
  cw_ui_click ("←");
  assert_saved (0, "gravity", "direction", "left");
}

static void
test_counts_follow_painting (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_find ("one_difficulty");
  cw_ui_click ("Counts");
  cw_ui_find ("counts_page/dirt/35");
  g_assert_null (cw_ui_try_find ("one_difficulty"));
  cw_ui_click ("palette/Diamond");
  cw_ui_drag_cells (0, 0, 2, 0);
  cw_ui_find ("counts_page/diamond/3");
  cw_ui_find ("counts_page/dirt/32");
}

static void
test_a_placed_actor_has_its_own_values (void)
{
  cw_ui_open_text ("pack.xml", "<pack format='1' kit='robbo'><level width='3' height='1'>"
                               "<legend><key code='t' piece='teleport'/></legend>"
                               "<map><row>t.t</row></map></level></pack>");
  cw_ui_key ("s");
  cw_ui_click_cell (2, 0);
  cw_ui_find ("This cell");
  cw_ui_enter ("inspector/group/value", "7");

  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwPiece *map = cw_pack_level (pack, 0)->layers[CW_LAYER_MAP];
  g_assert_cmpstr (cw_piece_value (map[2], "group"), ==, "7");
  g_assert_null (cw_piece_value (map[0], "group"));
}

static void
test_a_shape_has_properties (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_click ("palette/Wall");
  cw_ui_menu ("Shapes", "Draw", "Line", NULL);
  cw_ui_drag_cells (0, 0, 2, 0);
  cw_ui_enter ("x2/value", "5");
  cw_ui_click ("inspector/difficulties/value");
  cw_ui_click ("2");
  cw_ui_key ("Escape");

  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwShape *shape = &g_array_index (cw_pack_level (pack, 0)->shapes, CwShape, 0);
  g_assert_cmpint (shape->x2, ==, 5);
  g_assert_cmpuint (shape->difficulties, ==, CW_ALL_DIFFICULTIES & ~2U);
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/inspector/scopes", test_an_actor_changes_in_a_level_or_the_pack);
  cw_ui_add_test ("/inspector/search", test_search_finds_folded_attributes);
  cw_ui_add_test ("/inspector/difficulties", test_a_value_is_for_one_difficulty_or_all);
  cw_ui_add_test ("/inspector/details", test_details_and_colours);
  cw_ui_add_test ("/inspector/direction", test_a_direction_is_chosen_from_a_compass);
  cw_ui_add_test ("/inspector/counts", test_counts_follow_painting);
  cw_ui_add_test ("/inspector/placed", test_a_placed_actor_has_its_own_values);
  cw_ui_add_test ("/inspector/shape", test_a_shape_has_properties);
  return g_test_run ();
}
