/* Our own work in a playtest that fills a 1280 × 720 window: a frame, a start, an edit, a scrub. */
#include "editor/cw-playtest-packs.h"
#include "editor/playtest/cw-camera.h"
#include "editor/playtest/cw-sounds.h"
#include "editor/playtest/cw-tryout.h"
#include "editor/playtest/cw-world-text.h"
#include "model/edit/cw-edit.h"
#include "support/cw-bench.h"
#include "support/cw-test-files.h"

constexpr int VIEW_WIDTH = 1280;
constexpr int VIEW_HEIGHT = 720;
constexpr int FRAME_US = 16667;
constexpr int N_FRAMES = 90;
constexpr int N_SCRUBS = 16;

typedef struct
{
  CwDocument *document;
  CwTryout *tryout;
  CwPlay *play;
  CwCamera camera;
  cairo_t *cr;
  guint n_scrubs;
} Scene;

static void
finish_seeking (const Scene *scene)
{
  while (cw_play_is_seeking (scene->play))
    g_main_context_iteration (NULL, TRUE);
}

static void
describe (Scene *scene)
{
  const CwTimeline *timeline = cw_play_get_timeline (scene->play);

  if (timeline)
    g_free (cw_describe_status (cw_document_get_pack (scene->document),
                                cw_document_get_level (scene->document), timeline->world, 0));
}

static void
listen (CwPlay *play, gboolean by_player, CwDocument *document)
{
  CwMixer mixer = {};

  cw_mixer_start (&mixer,
                  cw_sounds_of_tick (cw_play_get_timeline (play), cw_document_get_pack (document),
                                     cw_document_get_level (document)));
}

static guint64
start (gpointer data)
{
  Scene *scene = data;

  cw_tryout_start (scene->tryout);
  finish_seeking (scene);
  return 1;
}

/* The player walks to and fro, so that the camera moves. */
static guint64
play_frames (gpointer data)
{
  Scene *scene = data;
  guint32 tick = cw_play_get_timeline (scene->play)->world->tick;

  if (!cw_play_is_running (scene->play))
    start (scene);
  cw_play_release_all (scene->play);
  cw_play_press (scene->play, 0, tick / 30 % 2 ? CW_KEY_LEFT : CW_KEY_RIGHT);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      cw_play_advance (scene->play, FRAME_US);
      cw_camera_draw (&scene->camera, scene->play, scene->cr);
    }
  return N_FRAMES;
}

/* The dearest frame: one in which a tick falls. */
static guint64
play_a_tick (gpointer data)
{
  Scene *scene = data;

  cw_play_step (scene->play, 1);
  cw_camera_draw (&scene->camera, scene->play, scene->cr);
  return 1;
}

static guint64
scrub (gpointer data)
{
  Scene *scene = data;
  guint length = cw_play_get_timeline (scene->play)->moves->len;

  for (int i = 0; i < N_SCRUBS; i++)
    {
      cw_play_seek (scene->play, scene->n_scrubs++ * 2654435761U % length);
      finish_seeking (scene);
      cw_camera_draw (&scene->camera, scene->play, scene->cr);
    }
  return N_SCRUBS;
}

static guint64
replay_after_edit (gpointer data)
{
  Scene *scene = data;
  CwEdit *edit = cw_document_edit (scene->document, "Edit");

  cw_edit_set_value (edit, 0, "goal", NULL, "required", scene->n_scrubs++ % 2 ? "20" : "30");
  cw_edit_end (edit);
  cw_tryout_set_shown (scene->tryout, TRUE);
  finish_seeking (scene);
  return 1;
}

static void
measure_one (Scene *scene, const char *what, const char *unit, CwBenchFunc work)
{
  const CwLevel *level = cw_document_get_level (scene->document);
  g_autofree char *name = g_strdup_printf ("playtest-%dx%d-%s", level->width, level->height, what);

  cw_bench_run (name, unit, work, scene);
}

static void
measure_run (Scene *scene, guint n_ticks)
{
  g_autofree char *moves = g_strdup_printf (".%u", n_ticks);
  g_autofree char *scrubbing = g_strdup_printf ("scrub-%u-ticks", n_ticks);
  g_autofree char *editing = g_strdup_printf ("edit-at-tick-%u", n_ticks);
  g_autoptr (CwRun) run = cw_run_new (1, 0, moves);

  cw_tryout_watch (scene->tryout, run, n_ticks);
  finish_seeking (scene);
  g_assert_cmpuint (cw_play_get_timeline (scene->play)->world->tick, ==, n_ticks);
  measure_one (scene, editing, "edit", replay_after_edit);
  measure_one (scene, scrubbing, "jump", scrub);
}

static void
measure (int width, int height, guint n_ticks, const double *zooms, cairo_t *cr)
{
  g_autofree char *text = g_strdup_printf (CW_BUSY_CAVE_FORMAT, width, height);
  g_autoptr (CwDocument) document = cw_document_new (cw_test_parse_pack ("scene.xml", text), NULL);
  g_autoptr (CwTryout) tryout = cw_tryout_new (document);
  Scene scene = { document, tryout, cw_tryout_get_play (tryout), { VIEW_WIDTH, VIEW_HEIGHT }, cr };

  g_signal_connect_swapped (tryout, "changed", G_CALLBACK (describe), &scene);
  g_signal_connect (scene.play, "ticked", G_CALLBACK (listen), document);
  measure_one (&scene, "start", "start", start);
  for (const double *zoom = zooms; *zoom > 0; zoom++)
    {
      g_autofree char *what = g_strdup_printf ("at-%gpx", *zoom);

      start (&scene);
      scene.camera.zoom = *zoom;
      measure_one (&scene, what, "frame", play_frames);
    }
  scene.camera.zoom = 0;
  measure_one (&scene, "with-a-tick", "frame", play_a_tick);
  measure_run (&scene, n_ticks);
}

int
main (int argc, char **argv)
{
  cairo_surface_t *screen =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, VIEW_WIDTH, VIEW_HEIGHT);
  cairo_t *cr = cairo_create (screen);

  cw_bench_init (argc, argv);
  measure (40, 22, 5000, (const double[]){ 16, 32, 96, 0 }, cr);
  measure (1024, 1024, 300, (const double[]){ 2, 4, 16, 96, 0 }, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (screen);
  return cw_bench_finish ();
}
