/* Exporting pictures, a gallery and a Tiled map from the real window's menu. */
#include "editor/cw-playtest-packs.h"
#include "editor/cw-ui.h"

#define SEALED_LEVEL                                                                               \
  "<level name='Sealed' width='5' height='3'><map>" CW_ROW ("WWWWW") CW_ROW ("WPWXW")              \
      CW_ROW ("WWWWW") "</map></level>"

static void
open_pack (void)
{
  cw_ui_open_text ("pack.xml", CW_PACK (SEALED_LEVEL CW_CORRIDOR ("&lt;script>Two", "")));
  cw_ui_key ("Page_Down");
  g_assert_cmpint (cw_document_get_level_index (cw_ui_document ()), ==, 1);
}

/* Each switch is the title of one to turn on, or NULL. */
static void
export_as (const char *format, const char *name, const char *a_switch, const char *another)
{
  cw_ui_menu ("Export…", NULL);
  cw_ui_click (format);
  if (a_switch)
    cw_ui_click (a_switch);
  if (another)
    cw_ui_click (another);
  cw_ui_click ("Export…");
  cw_ui_choose_file (cw_ui_file (name, NULL));
}

static void
wait_until_exported (const char *name)
{
  g_autofree char *message = g_strdup_printf ("Exported “%s”", name);

  cw_ui_find (message);
}

static guint
count_in_file (const char *name, const char *part)
{
  return cw_test_count_in_file (cw_ui_file (name, NULL), part);
}

static gboolean
is_row_the_same (cairo_surface_t *a, cairo_surface_t *b, int y)
{
  gsize stride = cairo_image_surface_get_stride (a);

  return memcmp (cairo_image_surface_get_data (a) + y * stride,
                 cairo_image_surface_get_data (b) + y * stride, stride)
         == 0;
}

static void
test_a_png_with_and_without_the_solution (void)
{
  open_pack ();
  /* A name without an extension gets the format's. */
  export_as ("PNG*", "plain", "Only this level", NULL);
  wait_until_exported ("plain.png");
  export_as ("PNG*", "solved.png", "Only this level", "Draw the solution");
  wait_until_exported ("solved.png");

  cairo_surface_t *plain = cairo_image_surface_create_from_png (cw_ui_file ("plain.png", NULL));
  cairo_surface_t *solved = cairo_image_surface_create_from_png (cw_ui_file ("solved.png", NULL));
  g_assert_cmpint (cairo_image_surface_get_width (plain), ==, 224);
  g_assert_cmpint (cairo_image_surface_get_height (solved), ==, 128);
  g_assert_true (is_row_the_same (plain, solved, 8));
  g_assert_false (is_row_the_same (plain, solved, 48));
  cairo_surface_destroy (plain);
  cairo_surface_destroy (solved);
}

static void
test_an_svg_of_the_pack (void)
{
  open_pack ();
  export_as ("SVG*", "pack.svg", NULL, NULL);
  wait_until_exported ("pack.svg");
  g_assert_cmpuint (count_in_file ("pack.svg", "<image "), ==, 2);
}

static void
test_a_pdf_says_which_level_has_no_solution (void)
{
  open_pack ();
  export_as ("PDF*", "pack.pdf", "Draw the solution", NULL);
  wait_until_exported ("pack.pdf");
  cw_ui_click ("Details");
  cw_ui_find ("• “1. Sealed” is drawn without a solution*");
  cw_ui_screenshot ("exported-with-a-warning");
  g_assert_cmpuint (count_in_file ("pack.pdf", "%PDF-"), ==, 1);
  g_assert_cmpuint (count_in_file ("pack.pdf", "%%EOF"), ==, 1);
}

static void
test_a_gallery_has_verdicts_and_plain_names (void)
{
  open_pack ();
  export_as ("HTML*", "pack.html", NULL, NULL);
  wait_until_exported ("pack.html");
  g_assert_cmpuint (count_in_file ("pack.html", ">Impossible<"), ==, 1);
  g_assert_cmpuint (count_in_file ("pack.html", ">Solvable<"), ==, 1);
  g_assert_cmpuint (count_in_file ("pack.html", "&lt;script&gt;Two"), >, 0);
  g_assert_cmpuint (count_in_file ("pack.html", "<script"), ==, 0);
}

static void
test_a_tiled_map_opens_again (void)
{
  open_pack ();
  cw_ui_click_cell (2, 2);

  g_autofree char *painted = cw_ui_level_text (cw_document_get_pack (cw_ui_document ()), 1, 1);
  export_as ("Tiled*", "pack.tmx", NULL, NULL);
  wait_until_exported ("pack.tmx");
  g_assert_true (cw_document_is_dirty (cw_ui_document ()));
  g_assert_cmpuint (count_in_file ("pack.tmx", "<tileset "), ==, 1);

  cw_ui_key ("ctrl+o");
  cw_ui_choose_file (cw_ui_file ("pack.tmx", NULL));
  cw_ui_wait_until (cw_ui_count_windows () == 2);

  const CwPack *pack = cw_document_get_pack (cw_ui_document ());
  g_autofree char *opened = cw_ui_level_text (pack, 1, 1);
  g_assert_cmpstr (opened, ==, painted);
  g_assert_cmpstr (cw_pack_level (pack, 1)->name, ==, "<script>Two");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/export/png", test_a_png_with_and_without_the_solution);
  cw_ui_add_test ("/export/svg", test_an_svg_of_the_pack);
  cw_ui_add_test ("/export/pdf", test_a_pdf_says_which_level_has_no_solution);
  cw_ui_add_test ("/export/gallery", test_a_gallery_has_verdicts_and_plain_names);
  cw_ui_add_test ("/export/tiled", test_a_tiled_map_opens_again);
  return g_test_run ();
}
