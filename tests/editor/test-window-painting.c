/* Painting, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"

static void
test_a_stroke_has_no_gaps_and_is_one_step (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (CW_DIRT_LEVEL ("One")));
  cw_document_set_brush (cw_ui_document (), cw_piece_from_literal ("wall"));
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

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/painting/stroke", test_a_stroke_has_no_gaps_and_is_one_step);
  return g_test_run ();
}
