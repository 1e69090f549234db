/* Links between placed actors: finding them, and drawing them. */
#include "engine/cw-layout.h"
#include "render/cw-link-arrows.h"
#include "support/cw-test-scene.h"

constexpr int CELL_PIXELS = 32;

static GArray *
find_links (const char *rows)
{
  g_autoptr (CwTestScene) scene = cw_test_scene_new ("robbo");

  cw_test_scene_say (scene, "legend A teleport{number=1}\nlegend C teleport{number=5}\n"
                            "legend Z teleport{group=2}\nlegend N teleport{group=0}");
  cw_test_scene_draw (scene, rows);
  g_autoptr (CwCanvas) canvas = cw_lay_out (scene->pack, scene->level, 1, 0);
  return cw_links_find (scene->pack, scene->level, canvas);
}

static void
test_order (void)
{
  g_autoptr (GArray) stops = find_links ("ZCAN\nA.RZ");
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < stops->len; i++)
    {
      const CwLinkStop *stop = &g_array_index (stops, CwLinkStop, i);

      g_string_append_printf (found, "%u:%d,%d ", stop->chain, stop->x, stop->y);
    }
  g_assert_cmpstr (found->str, ==, "0:2,0 0:0,1 0:1,0 1:0,0 1:3,1 ");
}

/* Returns: how many pixels the arrows cover in the column at the middle of three cells. */
static int
count_painted (const char *row)
{
  g_autoptr (GArray) stops = find_links (row);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_A8, 3 * CELL_PIXELS, CELL_PIXELS);
  cairo_t *cr = cairo_create (surface);
  int count = 0;

  cw_link_arrows_draw (stops, cr, &(CwView){ .cell_size = CELL_PIXELS });
  cairo_surface_flush (surface);
  for (int y = 0; y < CELL_PIXELS; y++)
    count += cairo_image_surface_get_data (
                 surface)[y * cairo_image_surface_get_stride (surface) + 3 * CELL_PIXELS / 2]
             != 0;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return count;
}

static void
test_arrows (void)
{
  g_assert_cmpint (count_painted ("A.C"), >, 0);
  g_assert_cmpint (count_painted ("A.Z"), ==, 0);
  g_assert_cmpint (count_painted ("N.N"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/links/go-by-group-number-and-reading-order", test_order);
  g_test_add_func ("/links/are-drawn-only-within-a-group", test_arrows);
  return g_test_run ();
}
