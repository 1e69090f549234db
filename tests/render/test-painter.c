/* What the painter and the overlays put on a surface. */
#include "engine/cw-layout.h"
#include "render/cw-overlay.h"
#include "render/cw-route.h"
#include "render/cw-thumbnail.h"
#include "support/cw-test-files.h"

constexpr int SIDE = 256;
constexpr int CELL = CW_SPRITE_SIDE;
constexpr gsize N_BYTES = (gsize) SIDE * SIDE * 4;

/* A level of four by four cells, and a surface to draw it on. */
typedef struct
{
  CwPack *pack;
  CwCanvas *canvas;
  CwRules *rules;
  CwPainter *painter;
  cairo_surface_t *surface;
  cairo_t *cr;
} Easel;

static void
set_up (Easel *easel, gconstpointer unused)
{
  easel->pack = cw_test_parse_pack (
      "a.xml", "<pack format='1' kit='boulder-dash'><level name='' width='4' height='4'>"
               "<set actor='hatching' name='ticks' value='1'/>"
               "<map><row>WrWd</row><row>W WW</row><row>WWWW</row><row>P..W</row></map>"
               "</level></pack>");

  const CwLevel *level = cw_pack_level (easel->pack, 0);
  easel->canvas = cw_lay_out (easel->pack, level, 1, 0);
  easel->rules = cw_rules_new (easel->pack, level, 1, 0, NULL);
  easel->painter = cw_painter_new (easel->pack, level, 1);
  easel->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  easel->cr = cairo_create (easel->surface);
}

static void
tear_down (Easel *easel, gconstpointer unused)
{
  g_assert_cmpint (cairo_status (easel->cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (easel->cr);
  cairo_surface_destroy (easel->surface);
  cw_painter_free (easel->painter);
  cw_rules_unref (easel->rules);
  cw_canvas_free (easel->canvas);
  cw_pack_free (easel->pack);
}

/* Returns: (transfer full): the pixels drawn so far. The surface is then clear. */
static guint32 *
take_pixels (Easel *easel)
{
  cairo_surface_flush (easel->surface);

  guint32 *pixels = g_memdup2 (cairo_image_surface_get_data (easel->surface), N_BYTES);
  memset (cairo_image_surface_get_data (easel->surface), 0, N_BYTES);
  cairo_surface_mark_dirty (easel->surface);
  return pixels;
}

static guint32 *
draw_canvas (Easel *easel, CwView view)
{
  cw_painter_draw_canvas (easel->painter, easel->cr, &view, easel->canvas);
  return take_pixels (easel);
}

static guint32
at (const guint32 *pixels, int x, int y)
{
  return pixels[y * SIDE + x];
}

static void
assert_enlarged (const guint32 *large, const guint32 *small, int factor)
{
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      g_assert_cmphex (at (large, x, y), ==, at (small, x / factor, y / factor));
}

static void
test_whole_zooms_are_exact (Easel *easel, gconstpointer unused)
{
  g_autofree guint32 *plain = draw_canvas (easel, (CwView){ CELL });
  g_autofree guint32 *triple = draw_canvas (easel, (CwView){ 3 * CELL });
  g_autofree guint32 *huge = draw_canvas (easel, (CwView){ 32 * CELL });

  g_assert_cmphex (at (plain, 0, 0), ==, cw_painter_ink (easel->painter, 'i'));
  assert_enlarged (triple, plain, 3);
  assert_enlarged (huge, plain, 32);
}

static void
test_any_zoom_covers_just_the_level (Easel *easel, gconstpointer unused)
{
  for (int side = 1; side < 100; side += 3)
    {
      g_autofree guint32 *pixels = draw_canvas (easel, (CwView){ side / 4.0 });

      for (int i = 0; i < SIDE * SIDE; i++)
        g_assert_cmpuint (pixels[i] >> 24, ==, i % SIDE < side && i / SIDE < side ? 255 : 0);
    }
}

static void
test_a_clip_changes_no_pixel (Easel *easel, gconstpointer unused)
{
  static const double sizes[] = { 5.5, 21.3 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree guint32 *whole = draw_canvas (easel, (CwView){ sizes[i] });

      for (int x = 0; x < SIDE; x += 7)
        {
          cairo_rectangle (easel->cr, x, 0, 7, SIDE);
          cairo_clip (easel->cr);
          cw_painter_draw_canvas (easel->painter, easel->cr, &(CwView){ sizes[i] }, easel->canvas);
          cairo_reset_clip (easel->cr);
        }
      g_autofree guint32 *strips = take_pixels (easel);
      assert_enlarged (strips, whole, 1);
    }
}

static void
test_hidpi_uses_every_pixel (Easel *easel, gconstpointer unused)
{
  g_autofree guint32 *plain = draw_canvas (easel, (CwView){ CELL });
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *recorder = cairo_create (recording);

  cairo_destroy (easel->cr);
  cairo_surface_set_device_scale (easel->surface, 2, 2);
  easel->cr = cairo_create (easel->surface);

  g_autofree guint32 *direct = draw_canvas (easel, (CwView){ CELL / 2.0 });
  assert_enlarged (direct, plain, 1);

  cw_painter_draw_canvas (easel->painter, recorder, &(CwView){ CELL / 2.0, .scale_factor = 2 },
                          easel->canvas);
  cairo_set_source_surface (easel->cr, recording, 0, 0);
  cairo_paint (easel->cr);

  g_autofree guint32 *replayed = take_pixels (easel);
  assert_enlarged (replayed, plain, 1);
  cairo_destroy (recorder);
  cairo_surface_destroy (recording);
}

static void
test_time_animates (Easel *easel, gconstpointer unused)
{
  g_autofree guint32 *first = draw_canvas (easel, (CwView){ CELL });
  g_autofree guint32 *later = draw_canvas (easel, (CwView){ CELL, .time_ms = 300 });

  g_assert_cmpint (memcmp (first, later, N_BYTES), !=, 0);
}

static void
test_the_floor_shows_through (Easel *easel, gconstpointer unused)
{
  g_autofree guint32 *bare = draw_canvas (easel, (CwView){ CELL });

  easel->canvas->floor = cw_pieces_new (16, cw_piece_from_literal ("steel-wall"));

  g_autofree guint32 *floored = draw_canvas (easel, (CwView){ CELL });
  g_assert_cmphex (at (bare, CELL, 0), ==, cw_painter_ink (easel->painter, 'z'));
  g_assert_cmphex (at (floored, CELL, 0), ==, at (bare, 0, 0));
  g_assert_cmphex (at (floored, CELL + 8, 8), ==, at (bare, CELL + 8, 8));
  g_assert_cmphex (at (floored, CELL + 8, CELL + 8), ==, at (bare, 8, 8));
}

static void
test_a_move_slides (Easel *easel, gconstpointer unused)
{
  g_autoptr (CwWorld) before = cw_world_new (easel->rules);
  g_autoptr (CwWorld) after = cw_world_fork (before);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (CwEvent));
  CwCell top = cw_rules_cell (easel->rules, 1, 0);
  CwEvent fall = { CW_EVENT_MOVED, cw_rules_cell (easel->rules, 1, 1), top, before->cells[top] };
  g_autofree guint32 *still = draw_canvas (easel, (CwView){ CELL });

  after->cells[fall.cell] = fall.state;
  after->cells[top] = CW_STATE_EMPTY;
  g_array_append_val (events, fall);
  for (int across_wrap = FALSE; across_wrap <= TRUE; across_wrap++)
    {
      cw_painter_draw_world (easel->painter, easel->cr, &(CwView){ CELL }, after,
                             &(CwMotion){ before, events, 0.25 });

      g_autofree guint32 *moving = take_pixels (easel);
      for (int y = 0; y < CELL; y++)
        g_assert_cmphex (at (moving, CELL + 8, y + (across_wrap ? CELL : CELL / 4)), ==,
                         at (still, CELL + 8, y));
      g_array_index (events, CwEvent, 0).from = cw_rules_cell (easel->rules, 1, 3);
    }
}

static gboolean
cell_is_inked (const guint32 *pixels, int x, int y)
{
  for (int i = 2; i < 4 * CELL - 2; i++)
    if (at (pixels, 4 * CELL * x + 2 * CELL, 4 * CELL * y + i))
      return TRUE;
  return FALSE;
}

static void
test_a_route_follows_the_player (Easel *easel, gconstpointer unused)
{
  g_autoptr (GArray) moves = cw_moves_parse (".12 r", NULL);
  g_autoptr (CwRoute) route = cw_route_new (easel->rules, moves);

  cw_route_draw (route, easel->cr, &(CwView){ 4 * CELL });

  g_autofree guint32 *pixels = take_pixels (easel);
  for (int i = 0; i < 16; i++)
    g_assert_cmpint (cell_is_inked (pixels, i % 4, i / 4), ==, i == 12 || i == 13);
}

static void
test_overlays_tint_their_cells (Easel *easel, gconstpointer unused)
{
  CwReport report = { .width = 2,
                      .height = 2,
                      .reachable = (guint8[]){ 0, 1, 0, 0 },
                      .deaths = (guint32[]){ 0, 1, G_MAXUINT32, 0 } };
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (CwPoint));
  CwView view = { CELL };

  cw_overlay_draw_reachable (&report, easel->cr, &view);
  g_autofree guint32 *reach = take_pixels (easel);
  g_assert_cmpuint (at (reach, 8, 8) >> 24, >, 2 * (at (reach, 24, 8) >> 24));

  cw_overlay_draw_deaths (&report, easel->cr, &view);
  g_autofree guint32 *heat = take_pixels (easel);
  g_assert_cmphex (at (heat, 8, 8), ==, 0);
  g_assert_cmphex (at (heat, 24, 8), >, 0);
  g_assert_cmpuint (at (heat, 8, 24) >> 24, >, at (heat, 24, 8) >> 24);

  g_array_append_vals (cells, &(CwPoint){ 1, 0 }, 1);
  cw_overlay_draw_marks (cells, CW_SEVERITY_ERROR, easel->cr, &view);
  g_autofree guint32 *marks = take_pixels (easel);
  g_assert_cmphex (at (marks, 8, 8), ==, 0);
  g_assert_cmphex (at (marks, CELL, 8) >> 16, ==, 0xffff);
}

static void
test_a_thumbnail_keeps_its_proportions (Easel *easel, gconstpointer unused)
{
  cairo_surface_t *image =
      cw_thumbnail_new (easel->pack, cw_pack_level (easel->pack, 0), 1, 90, 64);
  g_autofree guint32 *plain = draw_canvas (easel, (CwView){ CELL });

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 64);
  cairo_set_source_surface (easel->cr, image, 0, 0);
  cairo_paint (easel->cr);

  g_autofree guint32 *thumbnail = take_pixels (easel);
  assert_enlarged (thumbnail, plain, 1);
  cairo_surface_destroy (image);
}

static void
add (const char *path, void (*test) (Easel *, gconstpointer))
{
  g_test_add (path, Easel, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/painter/whole-zooms-are-exact", test_whole_zooms_are_exact);
  add ("/painter/any-zoom-covers-just-the-level", test_any_zoom_covers_just_the_level);
  add ("/painter/a-clip-changes-no-pixel", test_a_clip_changes_no_pixel);
  add ("/painter/hidpi-uses-every-pixel", test_hidpi_uses_every_pixel);
  add ("/painter/time-animates", test_time_animates);
  add ("/painter/the-floor-shows-through", test_the_floor_shows_through);
  add ("/painter/a-move-slides", test_a_move_slides);
  add ("/painter/a-route-follows-the-player", test_a_route_follows_the_player);
  add ("/painter/overlays-tint-their-cells", test_overlays_tint_their_cells);
  add ("/painter/a-thumbnail-keeps-its-proportions", test_a_thumbnail_keeps_its_proportions);
  return g_test_run ();
}
