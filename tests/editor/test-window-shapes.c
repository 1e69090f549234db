/* Shapes, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"

#define DIRT ".......\n"

static void
choose_kind (const char *label)
{
  cw_ui_key ("d");
  cw_ui_click ("shape_kind");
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

static char *
shown_level (void)
{
  return cw_ui_level_text (cw_document_get_pack (cw_ui_document ()), 0, 1);
}

static void
assert_level_differs (const char *other)
{
  g_autofree char *shown = shown_level ();

  g_assert_cmpstr (shown, !=, other);
}

/* Selects the level's one shape by a cell that it has changed, and drags it a cell down. */
static void
select_and_drag (const char *bare)
{
  g_autofree char *drawn = shown_level ();
  int line = cw_document_get_level (cw_ui_document ())->width + 1;
  int index = 0;

  while (drawn[index] == bare[index])
    index++;
  cw_ui_key ("Escape v");
  g_assert_null (cw_document_get_shape (cw_ui_document ()));
  cw_ui_drag_cells (index % line, index / line, index % line, index / line + 1);
  g_assert_nonnull (cw_document_get_shape (cw_ui_document ()));
  g_assert_cmpstr (cw_history_get_undo_label (cw_document_get_history (cw_ui_document ())), ==,
                   "Move Shape");
}

static void
test_every_kind_is_drawn_selected_dragged_and_flattened (void)
{
  static const char bare[] = "d......\n" DIRT DIRT DIRT DIRT;

  cw_ui_open_text ("pack.xml", CW_PACK ("<level width='7' height='5'><map>" CW_ROW ("d......")
                                            CW_ROW (".......") CW_ROW (".......") CW_ROW (".......")
                                                CW_ROW (".......") "</map></level>"));
  for (const CwShapeKind *const *kind = cw_shape_kinds; *kind; kind++)
    {
      gboolean floods = *kind == &cw_flood_fill_shape || *kind == &cw_boundary_fill_shape;

      g_test_message ("%s", (*kind)->name);
      choose_kind ((*kind)->label);
      cw_ui_drag_cells (floods ? 1 : 0, 0, *kind == &cw_copy_shape ? 2 : 4, 3);
      g_assert_true (cw_document_get_shape (cw_ui_document ())->kind == *kind);
      assert_level_differs (bare);
      select_and_drag (bare);

      g_autofree char *moved = shown_level ();
      cw_ui_click ("Flatten All Shapes");
      if (*kind == &cw_maze_shape || *kind == &cw_random_fill_shape)
        cw_ui_click ("Flatten");
      g_assert_cmpuint (cw_document_get_level (cw_ui_document ())->shapes->len, ==, 0);
      cw_ui_assert_saved_level (0, moved);
      cw_ui_key ("ctrl+z ctrl+z ctrl+z");
    }
  cw_ui_assert_saved_level (0, bare);
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/shapes/draw", test_a_shape_is_drawn_dragged_and_limited);
  cw_ui_add_test ("/shapes/flatten", test_shapes_are_reordered_and_flattened);
  cw_ui_add_test ("/shapes/seed", test_the_seed_shows_at_once_and_flattening_asks);
  cw_ui_add_test ("/shapes/kinds", test_every_kind_is_drawn_selected_dragged_and_flattened);
  return g_test_run ();
}
