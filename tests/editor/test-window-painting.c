/* Painting, selecting and moving about, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "model/cw-links.h"

#define DIRT ".......\n"

static void
open_dirt (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One") CW_DIRT_LEVEL ("Two")));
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
  cw_ui_choose_actor ("diamond");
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
  cw_ui_choose_actor ("firefly");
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
test_no_tool_moves_the_canvas (void)
{
  open_dirt ();

  GtkWidget *canvas = cw_ui_find ("canvas");
  graphene_rect_t first, now;
  g_assert_true (gtk_widget_compute_bounds (canvas, GTK_WIDGET (cw_ui_window ()), &first));
  for (guint i = 0; cw_tools[i]; i++)
    {
      cw_ui_key (cw_tools[i]->key);
      g_assert_true (cw_toolbox_get_tool (cw_window_get_toolbox (cw_ui_window ())) == cw_tools[i]);
      g_assert_true (gtk_widget_compute_bounds (canvas, GTK_WIDGET (cw_ui_window ()), &now));
      g_assert_true (graphene_rect_equal (&first, &now));
    }
}

static void
test_a_preview_changes_nothing (void)
{
  open_dirt ();
  cw_ui_point_at_cell (3, 2);

  const CwDraft *preview = cw_toolbox_get_state (cw_window_get_toolbox (cw_ui_window ()))->preview;
  g_assert_true (cw_area_contains (preview->bounds, 3, 2));
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_an_ellipse_is_cut_and_flipped (void)
{
  open_dirt ();
  cw_ui_key ("o");
  cw_ui_drag_cells (0, 0, 4, 4);
  cw_ui_key ("s");
  cw_ui_drag_cells (0, 0, 1, 4);
  cw_ui_key ("ctrl+x ctrl+v");
  cw_ui_find ("Stamp");
  cw_ui_key ("x");
  cw_ui_click_cell (5, 2);
  cw_ui_assert_saved_level (0, "  ww.w.\n"
                               "  ..w.w\n"
                               "  ..w.w\n"
                               "  ..w.w\n"
                               "  ww.w.\n");
}

static void
test_scatter_keeps_to_the_selection (void)
{
  int n_walls = 0;

  cw_ui_open_text ("pack.xml", CW_PACK ("<level width='20' height='10'/>"));
  cw_ui_key ("s");
  cw_ui_drag_cells (0, 0, 9, 9);
  cw_ui_key ("a");
  cw_ui_click_cell (5, 5);
  for (int i = 0; i < 20 * 10; i++)
    if (cw_document_get_piece_at (cw_ui_document (), i % 20, i / 20)
        == cw_document_get_brush (cw_ui_document ()))
      {
        g_assert_cmpint (i % 20, <, 10);
        n_walls++;
      }
  g_assert_cmpint (n_walls, >, 0);
  g_assert_cmpint (n_walls, <, 60);
}

static void
test_scatter_spares_all_but_the_ground (void)
{
  cw_ui_open_text ("pack.xml",
                   CW_PACK ("<level width='5' height='4'><map>" CW_ROW ("WWWWW") CW_ROW ("WP...")
                                CW_ROW ("W..d.") CW_ROW ("W....") "</map></level>"));
  cw_ui_key ("a");
  g_object_set (cw_window_get_toolbox (cw_ui_window ()), "density", 100, NULL);
  cw_ui_drag_cells (2, 2, 3, 1);
  cw_ui_assert_saved_level (0, "WWWWW\nWPwww\nWwwdw\nWwwww\n");
}

static void
test_a_whole_level_rotates (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK ("<level width='3' height='2'><map>" CW_ROW ("PQd")
                                            CW_ROW ("..r") "</map></level>"));
  cw_ui_key ("ctrl+a z");
  cw_ui_assert_saved_level (0, ".P\n.o\nrd\n");
  cw_ui_key ("z");
  cw_ui_assert_saved_level (0, "r..\ndOP\n");
  cw_ui_key ("ctrl+z ctrl+z s Escape");
  cw_ui_drag_cells (0, 0, 2, 0);
  cw_ui_key ("z");
  cw_ui_find ("Rotated, the selection would not fit in the level");
  cw_ui_assert_saved_level (0, "PQd\n..r\n");
}

static void
test_keys_add_to_a_selection_take_from_it_and_copy_it (void)
{
  open_dirt ();
  cw_ui_key ("s");
  cw_ui_drag_cells (0, 0, 1, 1);
  cw_ui_xdotool ("keydown shift");
  cw_ui_drag_cells (2, 0, 2, 1);
  cw_ui_xdotool ("keyup shift keydown ctrl");
  cw_ui_drag_cells (3, 2, 1, 1);
  cw_ui_xdotool ("keyup ctrl");
  cw_ui_key ("f");
  cw_ui_click_cell (0, 0);
  cw_ui_key ("s");
  cw_ui_point_at_cell (0, 0);
  cw_ui_xdotool ("mousedown 1 keydown ctrl");
  cw_ui_point_at_cell (4, 3);
  cw_ui_xdotool ("mouseup 1 keyup ctrl");
  cw_ui_assert_saved_level (0, "www....\n"
                               "w......\n" DIRT "....www\n"
                               "....w..\n");
}

static guint32
read_line_between_cells (void)
{
  CwCanvasView *view = cw_window_get_canvas_view (cw_ui_window ());
  const CwViewport *viewport = cw_canvas_view_get_viewport (view);

  return cw_ui_read_pixel (GTK_WIDGET (view), (int) (viewport->x + viewport->cell_size),
                           (int) (viewport->y + viewport->cell_size / 2));
}

static void
test_the_grid_comes_and_goes (void)
{
  open_dirt ();
  cw_ui_settle ();

  guint32 bare = read_line_between_cells ();
  cw_ui_key ("g");
  cw_ui_wait_until (read_line_between_cells () != bare);
  cw_ui_menu ("View", "Grid", NULL);
  cw_ui_wait_until (read_line_between_cells () == bare);
}

static void
test_a_recent_actor_is_one_click_away (void)
{
  open_dirt ();
  cw_ui_choose_actor ("amoeba");
  cw_ui_click_cell (0, 0);
  cw_ui_choose_actor ("boulder");
  cw_ui_click_cell (1, 0);
  cw_ui_click ("recent_box/Amoeba");
  cw_ui_click_cell (2, 0);
  cw_ui_assert_saved_level (0, "ara....\n" DIRT DIRT DIRT DIRT);
}

static void
wait_until_palette_shows (const char *query)
{
  GtkWidget *tile = cw_ui_find (query);
  GtkWidget *scroller = cw_ui_find ("palette/scroller");
  graphene_rect_t bounds;

  cw_ui_wait_until (gtk_widget_compute_bounds (tile, scroller, &bounds)
                    && gtk_widget_contains (scroller, 1, bounds.origin.y + bounds.size.height / 2));
}

static void
test_the_palette_shows_what_a_search_chose (void)
{
  open_dirt ();
  cw_ui_choose_actor ("magic wall");
  wait_until_palette_shows ("groups/Magic wall");
}

static void
test_the_palette_shows_a_new_actor (void)
{
  open_dirt ();
  cw_ui_menu ("Workshop", "New Actor Like This…", NULL);
  cw_ui_click ("Create");
  wait_until_palette_shows ("groups/My Wall");
}

static guint
chain_at (int column)
{
  const GArray *stops = cw_document_get_links (cw_ui_document ());

  for (guint i = 0; i < stops->len; i++)
    if (g_array_index (stops, CwLinkStop, i).x == column)
      return g_array_index (stops, CwLinkStop, i).chain;
  g_assert_not_reached ();
}

static void
test_a_click_shows_what_was_placed_and_links_follow (void)
{
  cw_ui_open_text ("pack.xml", "<pack format='1' kit='robbo'><level width='7' height='3'/></pack>");
  cw_ui_choose_actor ("teleport");
  for (int column = 0; column < 7; column += 2)
    {
      cw_ui_click_cell (column, 1);
      if (column >= 4)
        cw_ui_enter ("inspector/group/value", "2");
    }
  g_assert_cmpuint (chain_at (0), ==, chain_at (2));
  g_assert_cmpuint (chain_at (4), ==, chain_at (6));
  g_assert_cmpuint (chain_at (0), !=, chain_at (4));

  cw_ui_click_cell (4, 1);
  cw_ui_find ("inspector/At 4, 1");
  cw_ui_find ("inspector/group/value/2");
  g_assert_cmpuint (chain_at (4), ==, chain_at (6));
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
  cw_ui_add_test ("/painting/steady", test_no_tool_moves_the_canvas);
  cw_ui_add_test ("/painting/preview", test_a_preview_changes_nothing);
  cw_ui_add_test ("/painting/ellipse", test_an_ellipse_is_cut_and_flipped);
  cw_ui_add_test ("/painting/scatter", test_scatter_keeps_to_the_selection);
  cw_ui_add_test ("/painting/scatter-ground", test_scatter_spares_all_but_the_ground);
  cw_ui_add_test ("/painting/rotate-level", test_a_whole_level_rotates);
  cw_ui_add_test ("/painting/selection-keys",
                  test_keys_add_to_a_selection_take_from_it_and_copy_it);
  cw_ui_add_test ("/painting/grid", test_the_grid_comes_and_goes);
  cw_ui_add_test ("/painting/new-actor", test_the_palette_shows_a_new_actor);
  cw_ui_add_test ("/painting/recent", test_a_recent_actor_is_one_click_away);
  cw_ui_add_test ("/painting/search", test_the_palette_shows_what_a_search_chose);
  cw_ui_add_test ("/painting/placed", test_a_click_shows_what_was_placed_and_links_follow);
  return g_test_run ();
}
