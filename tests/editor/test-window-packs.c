/* Levels and new packs, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "formats/cw-kits.h"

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
test_a_row_has_a_menu (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One") CW_DIRT_LEVEL ("Two")));

  GtkWidget *row = cw_ui_find ("level-2");
  cw_ui_point_at (row, 0.5, 0.5);
  cw_ui_xdotool ("mousedown 3");
  cw_ui_xdotool ("mouseup 3");
  cw_ui_click ("Move Level Up");
  assert_saved_names ("Two;One;");
  g_assert_false (gtk_widget_get_state_flags (gtk_widget_get_parent (row)) & GTK_STATE_FLAG_ACTIVE);
}

static guint32
read_thumbnail (const char *query)
{
  GtkWidget *picture = cw_ui_find (query);

  return cw_ui_read_pixel (picture, gtk_widget_get_width (picture) / 2,
                           gtk_widget_get_height (picture) / 2);
}

static void
test_a_thumbnail_follows_its_level (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One") CW_DIRT_LEVEL ("Two")));
  cw_ui_wait_until (read_thumbnail ("level-2/thumbnail") != 0);

  guint32 dirt = read_thumbnail ("level-2/thumbnail");
  cw_ui_click_cell (3, 2);
  cw_ui_wait_until (read_thumbnail ("level-1/thumbnail") != dirt
                    && read_thumbnail ("level-1/thumbnail") != 0);
  cw_ui_key ("ctrl+z");
  cw_ui_wait_until (read_thumbnail ("level-1/thumbnail") == dirt);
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
  cw_ui_key ("ctrl+r");
  cw_ui_find ("width");
  cw_ui_key ("6 Return");
  cw_ui_assert_saved_level (0, "WWWWWW\n"
                               "W..P.W\n"
                               "W....W\n"
                               "WWWWWW\n");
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
      cw_ui_find ("verdict/Solvable");
      g_assert_false (cw_piece_has_trait (cw_document_get_pack (cw_ui_document ()),
                                          cw_document_get_brush (cw_ui_document ()), "player"));
      g_assert_cmpuint (cw_document_get_pack (cw_ui_document ())->levels->len, ==, 1);
    }
  g_assert_cmpuint (cw_ui_count_windows (), ==, 1);
  cw_ui_key ("ctrl+s");
  cw_ui_choose_file (cw_ui_file ("mine", NULL));
  cw_ui_wait_until (cw_document_get_path (cw_ui_document ()));
  g_assert_true (g_file_test (cw_ui_file ("mine.xml", NULL), G_FILE_TEST_EXISTS));
}

static void
test_clearing_keeps_the_border_and_the_ground (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK ("<level name='' width='5' height='3'><map>" CW_ROW ("WWWWW")
                                            CW_ROW ("WP..W") CW_ROW ("WWWXW") "</map></level>"));
  cw_ui_key ("d");
  cw_ui_drag_cells (2, 0, 2, 2);
  cw_ui_menu ("Level", "Clear Level", NULL);
  cw_ui_assert_saved_level (0, "WWWWW\nW...W\nWWWXW\n");
  cw_ui_key ("ctrl+z");
  cw_ui_assert_saved_level (0, "WWwWW\nWPw.W\nWWwXW\n");
}

static void
test_a_dropped_file_opens (void)
{
  const char *path = cw_ui_file ("a.xml", CW_PACK (CW_DIRT_LEVEL ("A")));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  CwWindow *editor = cw_ui_open (NULL);
  GtkWidget *icon = g_object_new (GTK_TYPE_LABEL, "label", "a.xml", "width-request", 150, NULL);

  /* It stands for a file manager. */
  gtk_widget_add_controller (icon, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", icon, "decorated", FALSE, NULL));
  cw_ui_drag_widget (cw_ui_find ("a.xml"), GTK_WIDGET (cw_window_get_canvas_view (editor)));
  cw_ui_wait_until (g_strcmp0 (cw_document_get_path (cw_ui_document ()), path) == 0);
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/packs/levels", test_levels_are_added_ordered_and_deleted);
  cw_ui_add_test ("/packs/row-menu", test_a_row_has_a_menu);
  cw_ui_add_test ("/packs/thumbnail", test_a_thumbnail_follows_its_level);
  cw_ui_add_test ("/packs/undo", test_undo_shows_the_level_that_it_changes);
  cw_ui_add_test ("/packs/resize", test_resizing_keeps_the_border);
  cw_ui_add_test ("/packs/new", test_a_pack_starts_from_any_kit);
  cw_ui_add_test ("/packs/clear", test_clearing_keeps_the_border_and_the_ground);
  cw_ui_add_test ("/packs/drop", test_a_dropped_file_opens);
  return g_test_run ();
}
