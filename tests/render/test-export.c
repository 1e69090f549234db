/* Exporting pictures, mostly through `cavewright-cli render`. */
#include "render/cw-export.h"
#include "support/cw-test-files.h"

#include <cairo.h>

static const char pack_text[] =
    "<pack format='1' kit='boulder-dash' name='&lt;script>alert(1)&lt;/script>'>"
    "<set actor='goal' name='required' value='1'/>"
    "<level name='&quot;>&lt;img onerror=x> &amp; Ω' width='5' height='3'>"
    "<map><row>WWWWW</row><row>WPdXW</row><row>WWWWW</row></map>"
    "<run won='true' moves='.30 r4'/></level>"
    "<level name='Sealed' width='3' height='6'><map><row>WWW</row><row>WPW</row><row>WdW</row>"
    "<row>WWW</row><row>WXW</row><row>WWW</row></map></level></pack>";

typedef struct
{
  CwTestFolder *folder;
  const char *pack;
  char *err;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->folder = cw_test_folder_new ();
  fixture->pack = cw_test_folder_file (fixture->folder, "pack.xml", pack_text);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  g_free (fixture->err);
  cw_test_folder_free (fixture->folder);
}

/* Returns: the path of the picture. The options may be NULL. */
static const char *
render (Fixture *fixture, int status, const char *name, const char *option, const char *other)
{
  const char *path = cw_test_folder_file (fixture->folder, name, NULL);

  g_clear_pointer (&fixture->err, g_free);
  g_assert_cmpint (
      cw_test_cli (NULL, &fixture->err, "render", fixture->pack, path, option, other, NULL), ==,
      status);
  return path;
}

static void
test_png (Fixture *fixture, gconstpointer unused)
{
  cairo_surface_t *plain =
      cairo_image_surface_create_from_png (render (fixture, 0, "a.png", "--level=1", NULL));
  cairo_surface_t *solved =
      cairo_image_surface_create_from_png (render (fixture, 0, "b.PNG", "--level=1", "--solution"));
  gsize row_bytes = (gsize) 32 * cairo_image_surface_get_stride (plain);
  const guchar *before = cairo_image_surface_get_data (plain);
  const guchar *after = cairo_image_surface_get_data (solved);

  g_assert_cmpstr (fixture->err, ==, "");
  g_assert_cmpint (cairo_image_surface_get_width (solved), ==, 160);
  g_assert_cmpint (cairo_image_surface_get_height (solved), ==, 96);
  g_assert_cmpint (memcmp (before, after, row_bytes / 2), ==, 0);
  g_assert_cmpint (memcmp (before + row_bytes, after + row_bytes, row_bytes), !=, 0);
  cairo_surface_destroy (plain);
  cairo_surface_destroy (solved);
}

static void
test_svg (Fixture *fixture, gconstpointer unused)
{
  const char *path = render (fixture, 0, "a.svg", NULL, NULL);

  g_assert_cmpuint (cw_test_count_in_file (path, "<image "), ==, 2);
  g_assert_cmpuint (cw_test_count_in_file (path, "image-rendering:pixelated"), ==, 1);
  g_assert_cmpuint (cw_test_count_in_file (path, "onerror"), ==, 0);
}

static void
test_pdf (Fixture *fixture, gconstpointer unused)
{
  const char *path = render (fixture, 0, "a.pdf", "--solution", NULL);
  g_autofree char *start = cw_test_read_file (path);

  g_assert_true (g_str_has_prefix (start, "%PDF-"));
  cw_assert_contains (fixture->err, "“2. Sealed” is drawn without a solution");
}

static void
test_gallery (Fixture *fixture, gconstpointer unused)
{
  const char *path = render (fixture, 0, "a.html", NULL, NULL);

  g_assert_cmpuint (cw_test_count_in_file (path, "<img "), ==, 2);
  g_assert_cmpuint (cw_test_count_in_file (path, "src=\"data:image/png;base64,iVBOR"), ==, 2);
  g_assert_cmpuint (cw_test_count_in_file (path, "<script"), ==, 0);
  g_assert_cmpuint (cw_test_count_in_file (path, "1. &quot;&gt;&lt;img onerror=x&gt; &amp; Ω"), ==,
                    2);
  g_assert_cmpuint (cw_test_count_in_file (path, ">Solvable<"), ==, 1);
  g_assert_cmpuint (cw_test_count_in_file (path, "<strong class="), ==, 2);
}

static void
test_bad_requests_write_nothing (Fixture *fixture, gconstpointer unused)
{
  static const char *const cases[][3] = {
    { "a.gif", NULL, ".png .svg .pdf .html" },
    { "a.png", "--level=3", "--level" },
    { "a.png", "--difficulty=6", "--difficulty" },
    { "a.png", "--time-limit=0", "--time-limit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_false (
          g_file_test (render (fixture, 2, cases[i][0], cases[i][1], NULL), G_FILE_TEST_EXISTS));
      cw_assert_contains (fixture->err, cases[i][2]);
    }

  g_autofree char *nowhere = g_build_filename (fixture->folder->path, "missing", "a.png", NULL);
  g_assert_cmpint (cw_test_cli (NULL, NULL, "render", fixture->pack, nowhere, NULL), ==, 2);
}

static void
cancel (guint n_done, guint n_levels, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancelling_keeps_the_old_file (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("pack.xml", pack_text);
  const char *path = cw_test_folder_file (fixture->folder, "old.html", "old");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  CwExportOptions options = CW_EXPORT_OPTIONS_DEFAULT;

  options.progress = cancel;
  options.data = cancellable;
  g_assert_false (cw_export_pictures (pack, path, &options, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_autofree char *text = cw_test_read_file (path);
  g_assert_cmpstr (text, ==, "old");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/export/png", test_png);
  add ("/export/svg", test_svg);
  add ("/export/pdf", test_pdf);
  add ("/export/gallery", test_gallery);
  add ("/export/bad-requests-write-nothing", test_bad_requests_write_nothing);
  add ("/export/cancelling-keeps-the-old-file", test_cancelling_keeps_the_old_file);
  return g_test_run ();
}
