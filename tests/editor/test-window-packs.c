/* Shapes, levels and new packs, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "formats/cw-kits.h"

#define DIRT ".......\n"

static void
choose_kind (const char *label)
{
  cw_ui_key ("d");
  cw_ui_click ("Kind of Shape");
  cw_ui_click (label);
}

static void
test_a_shape_is_drawn_dragged_and_limited (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  choose_kind ("Rectangle");
  cw_ui_drag_cells (0, 0, 2, 2);
  cw_ui_key ("v");
  cw_ui_click_cell (5, 4);
  g_assert_null (cw_document_get_shape (cw_ui_document ()));
  cw_ui_drag_cells (1, 0, 2, 1);
  cw_ui_drag_cells (3, 3, 5, 4);
  cw_ui_click ("Draw on Difficulty 2");
  cw_ui_screenshot ("shapes");
  cw_ui_assert_saved_level (0, DIRT ".wwwww.\n"
                                    ".w...w.\n"
                                    ".w...w.\n"
                                    ".wwwww.\n");
  cw_ui_click ("Difficulty 2");
  g_assert_cmpstr (cw_piece_text (cw_document_get_piece_at (cw_ui_document (), 1, 1)), ==, "dirt");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpuint (cw_pack_level (pack, 0)->shapes->len, ==, 1);
  g_assert_cmphex (g_array_index (cw_pack_level (pack, 0)->shapes, CwShape, 0).difficulties, ==,
                   0x1d);
}

static void
test_shapes_are_reordered_and_flattened (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_ui_key ("d");
  cw_ui_drag_cells (0, 1, 4, 1);
  cw_ui_click ("palette/Boulder");
  cw_ui_drag_cells (2, 0, 2, 2);
  cw_ui_drag ("shape-2", "shape-1");
  cw_ui_wait_until (cw_document_get_shape_index (cw_ui_document ()) == 0);
  cw_ui_key ("b");
  cw_ui_click_cell (0, 1);
  cw_ui_click ("Flatten All Shapes");
  cw_ui_assert_saved_level (0, "..r....\n"
                               "rwwww..\n"
                               "..r....\n" DIRT DIRT);

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpuint (cw_pack_level (pack, 0)->shapes->len, ==, 0);
  g_assert_null (cw_pack_level (pack, 0)->layers[CW_LAYER_PAINT]);
}

static void
test_the_seed_shows_at_once_and_flattening_asks (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  choose_kind ("Random fill");
  cw_ui_drag_cells (0, 0, 6, 4);

  const gsize size = sizeof (CwPiece) * 7 * 5;
  g_autofree CwPiece *first = g_memdup2 (cw_document_get_canvas (cw_ui_document ())->cells, size);
  cw_ui_enter ("seed", "77");
  g_assert_cmpint (memcmp (first, cw_document_get_canvas (cw_ui_document ())->cells, size), !=, 0);
  cw_ui_click ("Flatten All Shapes");
  cw_ui_find ("Keep Only This Layout?");
  cw_ui_click ("Cancel");
  g_assert_cmpuint (cw_document_get_level (cw_ui_document ())->shapes->len, ==, 1);
}

static void
assert_saved_names (const char *expected)
{
  g_autoptr (CwPack) pack = cw_ui_save ();
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < pack->levels->len; i++)
    g_string_append_printf (names, "%s;", cw_pack_level (pack, i)->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_levels_are_added_ordered_and_deleted (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One") CW_DIRT_LEVEL ("Two")));
  cw_ui_click ("Duplicate Level");
  cw_ui_click ("Add Level");
  cw_ui_key ("F2");
  cw_ui_find ("Rename");
  cw_ui_type ("<b>New & odd");
  cw_ui_key ("Return");
  assert_saved_names ("One;One (copy);<b>New & odd;Two;");
  cw_ui_drag ("level-4", "level-1");
  cw_ui_wait_until (cw_document_is_dirty (cw_ui_document ()));
  cw_ui_click ("level-2");
  cw_ui_click ("Delete Level");
  assert_saved_names ("Two;One (copy);<b>New & odd;");
  cw_ui_key ("ctrl+z ctrl+z");
  assert_saved_names ("One;One (copy);<b>New & odd;Two;");
}

static void
test_undo_shows_the_level_that_it_changes (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One") CW_DIRT_LEVEL ("Two")));
  cw_ui_click_cell (0, 0);
  cw_ui_click ("level-2");
  cw_ui_key ("ctrl+z");
  g_assert_cmpint (cw_document_get_level_index (cw_ui_document ()), ==, 0);
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_resizing_keeps_the_border (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK ("<level name='' width='5' height='3'><map>" CW_ROW ("WWWWW")
                                            CW_ROW ("WP..W") CW_ROW ("WWWWW") "</map></level>"));
  cw_ui_key ("ctrl+r");
  cw_ui_find ("width");
  cw_ui_screenshot ("resize");
  cw_ui_enter ("height", "4");
  cw_ui_key ("ctrl+r");
  cw_ui_enter ("across", "-1");
  cw_ui_assert_saved_level (0, "WWWWW\n"
                               "W..PW\n"
                               "W...W\n"
                               "WWWWW\n");
}

static void
test_a_pack_starts_from_any_kit (void)
{
  g_auto (GStrv) kits = cw_kits_list ();

  cw_ui_open (NULL);
  for (guint i = 0; kits[i]; i++)
    {
      cw_ui_key ("ctrl+n");
      cw_ui_find (kits[i]);
      cw_ui_screenshot ("new-pack");
      cw_ui_click (kits[i]);
      cw_ui_wait_until (g_str_equal (cw_document_get_pack (cw_ui_document ())->kit->id, kits[i]));
      cw_ui_screenshot (kits[i]);
      g_assert_cmpuint (cw_document_get_pack (cw_ui_document ())->levels->len, ==, 1);
    }
  g_assert_cmpuint (cw_ui_count_windows (), ==, 1);
  cw_ui_key ("ctrl+s");
  cw_ui_choose_file (cw_test_folder_file (cw_ui_folder (), "mine", NULL));
  cw_ui_wait_until (cw_document_get_path (cw_ui_document ()));
  g_assert_true (
      g_file_test (cw_test_folder_file (cw_ui_folder (), "mine.xml", NULL), G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/shapes/draw", test_a_shape_is_drawn_dragged_and_limited);
  cw_ui_add_test ("/shapes/flatten", test_shapes_are_reordered_and_flattened);
  cw_ui_add_test ("/shapes/seed", test_the_seed_shows_at_once_and_flattening_asks);
  cw_ui_add_test ("/packs/levels", test_levels_are_added_ordered_and_deleted);
  cw_ui_add_test ("/packs/undo", test_undo_shows_the_level_that_it_changes);
  cw_ui_add_test ("/packs/resize", test_resizing_keeps_the_border);
  cw_ui_add_test ("/packs/new", test_a_pack_starts_from_any_kit);
  return g_test_run ();
}
