/* The CPU time of one 1280 × 720 frame, at many zooms, while panning and while playing. */
#include "engine/cw-layout.h"
#include "render/cw-painter.h"
#include "support/cw-bench.h"
#include "support/cw-test-files.h"

constexpr int VIEW_WIDTH = 1280;
constexpr int VIEW_HEIGHT = 720;
constexpr int N_FRAMES = 20;
constexpr int FRAME_MS = 16;
constexpr int TICKS_PLAYED = 2;

/* Random ground in which about one cell in thirty is falling or flying. */
#define SCENE                                                                                      \
  "<pack format='1' kit='boulder-dash'><level name='' width='%d' height='%d'><shapes>"             \
  "<random-fill x1='0' y1='0' x2='1023' y2='1023' actor='dirt' scatter-1='space' "                 \
  "threshold-1='110' scatter-2='boulder' threshold-2='60' scatter-3='diamond' threshold-3='16' "   \
  "scatter-4='firefly' threshold-4='3'/></shapes></level></pack>"

typedef struct
{
  CwPainter *painter;
  const CwCanvas *canvas;
  const CwWorld *world;
  CwMotion motion;
  cairo_t *cr;
  double cell_size;
  gboolean playing;
} Scene;

static void
keep_event (const CwEvent *event, void *events)
{
  g_array_append_vals (events, event, 1);
}

static guint64
draw_frames (gpointer data)
{
  Scene *scene = data;

  for (gint64 frame = 0; frame < N_FRAMES; frame++)
    {
      CwView view = { scene->cell_size, frame * FRAME_MS };

      scene->motion.progress = (double) frame / N_FRAMES;
      cairo_translate (scene->cr, frame % 2 ? 3 : -3, 0);
      if (scene->playing)
        cw_painter_draw_world (scene->painter, scene->cr, &view, scene->world, &scene->motion);
      else
        cw_painter_draw_canvas (scene->painter, scene->cr, &view, scene->canvas);
    }
  return N_FRAMES;
}

static void
measure_zooms (Scene *scene, const double *cell_sizes)
{
  cairo_surface_t *screen =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_WIDTH, VIEW_HEIGHT);

  scene->cr = cairo_create (screen);
  for (scene->playing = FALSE; scene->playing <= TRUE; scene->playing++)
    for (const double *size = cell_sizes; *size > 0; size++)
      {
        g_autofree char *name =
            g_strdup_printf ("%s-%dx%d-at-%gpx", scene->playing ? "play" : "pan",
                             scene->canvas->width, scene->canvas->height, *size);

        scene->cell_size = *size;
        cw_bench_run (name, "frame", draw_frames, scene);
      }
  cairo_destroy (scene->cr);
  cairo_surface_destroy (screen);
}

static void
measure (int width, int height, const double *cell_sizes)
{
  g_autofree char *text = g_strdup_printf (SCENE, width, height);
  g_autoptr (CwPack) pack = cw_test_parse_pack ("scene.xml", text);
  const CwLevel *level = cw_pack_level (pack, 0);
  g_autoptr (CwPainter) painter = cw_painter_new (pack, level, 1);
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, 1, 0);
  g_autoptr (CwRules) rules = cw_rules_new_from_canvas (pack, level, canvas, NULL);
  g_autoptr (CwWorld) previous = cw_world_new (rules);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (CwEvent));
  CwListener listener = { keep_event, events };

  cw_world_play (previous, (CwMove[TICKS_PLAYED]){}, TICKS_PLAYED);

  g_autoptr (CwWorld) world = cw_world_fork (previous);
  Scene scene = { painter, canvas, world, { previous, events } };

  world->listener = &listener;
  cw_world_tick (world, 0);
  measure_zooms (&scene, cell_sizes);
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);
  measure (40, 22, (const double[]){ 16, 25.5, 32, 64, 0 });
  measure (1024, 1024, (const double[]){ 0.25, 0.7, 1, 1.25, 2, 4, 8, 16, 32, 128, 512, 0 });
  return cw_bench_finish ();
}
