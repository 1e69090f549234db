/* Painting, selecting and moving about, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"

#define DIRT ".......\n"

static void
open_dirt (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One") CW_DIRT_LEVEL ("Two")));
}

static void
search_for (const char *actor)
{
  cw_ui_key ("slash");
  cw_ui_type (actor);
  cw_ui_key ("Return");
}

static void
test_a_stroke_has_no_gaps_and_is_one_step (void)
{
  open_dirt ();
  cw_ui_click ("palette/Wall");
  cw_ui_drag_cells (0, 0, 4, 4);
  cw_ui_click_cell (6, 0);
  cw_ui_click ("Undo");
  cw_ui_assert_saved_level (0, "w......\n"
                               ".w.....\n"
                               "..w....\n"
                               "...w...\n"
                               "....w..\n");
  cw_ui_menu ("Edit", "Undo", NULL);
  g_assert_null (cw_history_get_undo_label (cw_document_get_history (cw_ui_document ())));
}

static void
test_a_quick_stroke_keeps_its_corners (void)
{
  open_dirt ();
  cw_ui_point_at_cell (0, 0);

  int size =
      (int) cw_canvas_view_get_viewport (cw_window_get_canvas_view (cw_ui_window ()))->cell_size;
  cw_ui_xdotool (
      "mousedown 1 mousemove_relative %d 0 mousemove_relative 0 %d mousemove_relative %d 0 "
      "mouseup 1",
      3 * size, 3 * size, 2 * size);
  cw_ui_assert_saved_level (0, "wwww...\n"
                               "...w...\n"
                               "...w...\n"
                               "...www.\n" DIRT);
}

static void
test_one_letter_chooses_a_tool (void)
{
  open_dirt ();
  cw_ui_key ("r");
  cw_ui_drag_cells (0, 0, 4, 3);
  search_for ("diamond");
  cw_ui_key ("f");
  cw_ui_click_cell (2, 2);
  cw_ui_key ("e");
  cw_ui_click_cell (6, 0);
  cw_ui_point_at_cell (0, 0);
  cw_ui_xdotool ("mousedown 3 mouseup 3");
  cw_ui_click ("tool-line");
  cw_ui_drag_cells (6, 2, 6, 4);
  cw_ui_assert_saved_level (0, "wwwww. \n"
                               "wdddw..\n"
                               "wdddw.w\n"
                               "wwwww.w\n"
                               "......w\n");
}

static void
test_escape_takes_a_stroke_back (void)
{
  open_dirt ();
  cw_ui_point_at_cell (1, 1);
  cw_ui_xdotool ("mousedown 1");
  cw_ui_point_at_cell (4, 1);
  g_assert_true (cw_document_is_dirty (cw_ui_document ()));
  cw_ui_key ("Escape");
  cw_ui_point_at_cell (4, 3);
  cw_ui_xdotool ("mouseup 1");
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_mirrors_turn_what_faces_a_way (void)
{
  open_dirt ();
  cw_ui_click ("palette/Firefly");
  cw_ui_click ("Firefly (left)");
  cw_ui_click ("Mirror Left and Right");
  cw_ui_key ("shift+m");
  cw_ui_click_cell (1, 0);
  cw_ui_assert_saved_level (0, ".Q...O.\n" DIRT DIRT DIRT ".Q...O.\n");
}

static void
test_a_selection_moves_turns_and_is_pasted_in_another_level (void)
{
  open_dirt ();
  cw_ui_click_cell (0, 0);
  search_for ("firefly");
  cw_ui_click ("Firefly (up)");
  cw_ui_click_cell (1, 0);
  cw_ui_key ("s");
  cw_ui_drag_cells (0, 0, 1, 0);
  cw_ui_drag_cells (0, 0, 3, 2);
  cw_ui_key ("z ctrl+c Page_Down ctrl+v");
  cw_ui_find ("Stamp");
  cw_ui_click_cell (6, 0);
  cw_ui_assert_saved_level (0, "  .....\n" DIRT "...w ..\n"
                               "...O...\n" DIRT);
  cw_ui_assert_saved_level (1, "......w\n"
                               "......O\n" DIRT DIRT DIRT);

  cw_ui_click ("Keep as Stamp");
  cw_ui_click ("palette/Boulder");
  cw_ui_click ("groups/1 × 2");
  g_assert_nonnull (cw_document_get_stamp (cw_ui_document ()));
}

static void
test_text_from_elsewhere_is_pasted (void)
{
  open_dirt ();
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (cw_ui_window ())), "r§r");
  cw_ui_key ("ctrl+v");
  cw_ui_find ("Cannot paste: “§” in line 1 stands for no actor");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (cw_ui_window ())), "rdr\r\nW\r\n");
  cw_ui_key ("ctrl+v");
  cw_ui_find ("Stamp");
  cw_ui_click_cell (1, 0);
  cw_ui_assert_saved_level (0, "rdr....\n"
                               "W  ....\n" DIRT DIRT DIRT);
}

static void
test_replacing_keeps_to_the_selection (void)
{
  open_dirt ();
  cw_ui_drag_cells (2, 0, 2, 4);
  cw_ui_key ("w");
  cw_ui_click_cell (0, 0);
  cw_ui_click ("palette/Boulder");
  cw_ui_key ("ctrl+h");
  cw_ui_screenshot ("replace");
  cw_ui_click ("Replace");
  cw_ui_find ("Replaced 10 cells");
  cw_ui_key ("q");
  cw_ui_click_cell (2, 0);
  cw_ui_key ("Delete");
  cw_ui_assert_saved_level (0, "rr ....\nrr ....\nrr ....\nrr ....\nrr ....\n");
}

static void
test_the_keyboard_alone_paints (void)
{
  open_dirt ();
  cw_ui_key ("Right Right Return bracketright Down");
  cw_ui_xdotool ("keydown Return");
  cw_ui_key ("Right Right");
  cw_ui_xdotool ("keyup Return");
  cw_ui_key ("Down");
  cw_ui_assert_saved_level (0, ".w.....\n"
                               ".WWW...\n" DIRT DIRT DIRT);
}

static void
assert_pointer_is_over (int column, int row)
{
  int x, y;

  g_assert_true (cw_canvas_view_get_cell (cw_window_get_canvas_view (cw_ui_window ()), &x, &y));
  g_assert_cmpint (x, ==, column);
  g_assert_cmpint (y, ==, row);
}

static void
test_the_canvas_stays_under_the_pointer (void)
{
  const CwViewport *viewport =
      cw_canvas_view_get_viewport (cw_window_get_canvas_view (cw_ui_open (NULL)));
  double fitted = viewport->cell_size;

  cw_ui_point_at_cell (20, 3);
  cw_window_reveal (cw_ui_window (), CW_PLACE_PLAYTEST);
  cw_ui_key ("r d a b");
  cw_ui_xdotool ("mousemove_relative 1 0");
  assert_pointer_is_over (20, 3);
  cw_ui_xdotool ("keydown ctrl click --repeat 2 --delay 1 4 keyup ctrl mousemove_relative 0 1");
  g_assert_cmpfloat (viewport->cell_size, >, fitted);
  assert_pointer_is_over (20, 3);

  double x = viewport->x;
  cw_ui_xdotool ("mousedown 2 mousemove_relative 40 0");
  cw_ui_xdotool ("mouseup 2");
  g_assert_cmpfloat (viewport->x, ==, x + 40);
  cw_ui_key ("0");
  g_assert_cmpfloat (viewport->rows * viewport->cell_size, <=, viewport->height);
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
assert_actions_exist (GMenuModel *menu)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
      g_autofree char *action = NULL;

      if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action)
          && g_str_has_prefix (action, "win.")
          && !g_action_group_has_action (G_ACTION_GROUP (cw_ui_window ()),
                                         action + strlen ("win.")))
        g_error ("The menu names %s, which does not exist", action);
      for (GMenuModel *inner; g_menu_link_iter_get_next (links, NULL, &inner);
           g_object_unref (inner))
        assert_actions_exist (inner);
    }
}

static void
test_menus_and_the_shortcuts_window (void)
{
  open_dirt ();
  assert_actions_exist (G_MENU_MODEL (gtk_application_get_menu_by_id (
      gtk_window_get_application (GTK_WINDOW (cw_ui_window ())), "main-menu")));
  cw_ui_menu ("Tools", NULL);
  cw_ui_screenshot ("menu");
  cw_ui_click ("Ellipse");
  g_assert_true (cw_toolbox_get_tool (cw_window_get_toolbox (cw_ui_window ())) == &cw_ellipse_tool);
  cw_ui_key ("ctrl+question");
  cw_ui_find ("Keyboard shortcuts");
  cw_ui_screenshot ("shortcuts");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/painting/stroke", test_a_stroke_has_no_gaps_and_is_one_step);
  cw_ui_add_test ("/painting/quick-stroke", test_a_quick_stroke_keeps_its_corners);
  cw_ui_add_test ("/painting/tools", test_one_letter_chooses_a_tool);
  cw_ui_add_test ("/painting/escape", test_escape_takes_a_stroke_back);
  cw_ui_add_test ("/painting/mirrors", test_mirrors_turn_what_faces_a_way);
  cw_ui_add_test ("/painting/selection",
                  test_a_selection_moves_turns_and_is_pasted_in_another_level);
  cw_ui_add_test ("/painting/text", test_text_from_elsewhere_is_pasted);
  cw_ui_add_test ("/painting/replace", test_replacing_keeps_to_the_selection);
  cw_ui_add_test ("/painting/keyboard", test_the_keyboard_alone_paints);
  cw_ui_add_test ("/painting/view", test_the_canvas_stays_under_the_pointer);
  cw_ui_add_test ("/painting/menus", test_menus_and_the_shortcuts_window);
  return g_test_run ();
}
