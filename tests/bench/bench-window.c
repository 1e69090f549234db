/* Editing and playing in the real window. A frame's own work is what a step sets off in every part
 * of the window, plus drawing the canvas down to pixels. A whole frame adds GTK's layout, composing
 * and presenting. Both are the main thread's CPU time, and the median of the frames. */
#include "classes/cw-registry.h"
#include "editor/cw-playtest-packs.h"
#include "editor/cw-ui.h"
#include "editor/lists/cw-thumbnails.h"
#include "editor/playtest/cw-playtest-private.h"
#include "formats/cw-kits.h"
#include "support/cw-bench.h"

#include <time.h>

constexpr int N_FRAMES = 21;
constexpr int N_THUMBNAILS = 200;
/* At twice the speed, this is more than a tick. */
constexpr int PLAYED_FRAME_US = 100000;

typedef struct
{
  const char *name;
  const CwTool *tool; /* held down throughout, unless the step lets go */
  void (*step) (int frame);
  gboolean at_every_zoom;
} Scene;

static double
thread_seconds (void)
{
  return cw_bench_read_clock (CLOCK_THREAD_CPUTIME_ID);
}

static CwCanvasView *
view (void)
{
  return cw_window_get_canvas_view (cw_ui_window ());
}

static CwToolbox *
toolbox (void)
{
  return cw_window_get_toolbox (cw_ui_window ());
}

/* Along a zigzag from the top left of the view to its bottom right. */
static void
move (int frame)
{
  const CwViewport *viewport = cw_canvas_view_get_viewport (view ());
  double part = (frame + 1.0) / (N_FRAMES + 2);
  int x, y;

  cw_viewport_find_cell (viewport, viewport->width * part, viewport->height * part, &x, &y);
  cw_toolbox_move (toolbox (), CLAMP (x, 0, viewport->columns - 1),
                   CLAMP (y + frame % 2, 0, viewport->rows - 1), 0);
}

static void
click (int frame)
{
  cw_toolbox_release (toolbox ());
  move (frame);
  cw_toolbox_press (toolbox (), NULL);
}

static void
fill (int frame)
{
  cw_toolbox_release (toolbox ());
  g_action_group_activate_action (G_ACTION_GROUP (cw_ui_window ()), "step-actor",
                                  g_variant_new_int32 (frame % 2 ? 1 : -1));
  cw_toolbox_move (toolbox (), 1, 1, 0);
  cw_toolbox_press (toolbox (), NULL);
}

static void
pan (int frame)
{
  cw_canvas_view_pan (view (), frame % 2 ? 7 : -7, frame % 2 ? 3 : -3);
}

static void
undo_and_redo (int frame)
{
  (frame % 2 ? cw_document_redo : cw_document_undo) (cw_ui_document ());
}

static void
play (int frame)
{
  CwPlay *game = cw_playtest_get_play (cw_ui_window ());

  g_assert_true (cw_play_is_running (game));
  cw_play_advance (game, PLAYED_FRAME_US);
}

static const Scene scenes[] = {
  { "brush stroke", &cw_brush_tool, move, TRUE },
  { "pan", NULL, pan, TRUE },
  { "undo of a stroke", &cw_brush_tool, undo_and_redo },
  { "eraser", &cw_eraser_tool, move },
  { "line", &cw_line_tool, move },
  { "rectangle", &cw_rectangle_tool, move },
  { "ellipse", &cw_ellipse_tool, move },
  { "scatter", &cw_scatter_tool, move },
  { "picker", &cw_picker_tool, move },
  { "select", &cw_select_tool, move },
  { "drawing a shape", &cw_draw_shape_tool, move },
  { "wand, a click each frame", &cw_wand_tool, click },
  { "same actor, a click each frame", &cw_same_tool, click },
  { "fill, of the level each frame", &cw_fill_tool, fill },
  { "playtest with a tick", NULL, play, TRUE },
};

static void
draw (GtkWidget *widget, cairo_surface_t *screen)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = cairo_create (screen);

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
}

static void
measure (const Scene *scene, const char *name, GtkWidget *drawn_widget)
{
  cairo_surface_t *screen =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gtk_widget_get_width (drawn_widget),
                                  gtk_widget_get_height (drawn_widget));
  double own[N_FRAMES], whole[N_FRAMES];

  if (scene->tool)
    {
      cw_toolbox_set_tool (toolbox (), scene->tool);
      move (-1);
      cw_toolbox_press (toolbox (), NULL);
    }
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      double start = thread_seconds ();
      scene->step (frame);
      double stepped = thread_seconds ();
      draw (drawn_widget, screen);
      double drawn = thread_seconds ();
      cw_ui_wait_for_frame ();
      own[frame] = drawn - start;
      whole[frame] = stepped - start + thread_seconds () - drawn;
    }
  cw_toolbox_release (toolbox ());
  cairo_surface_destroy (screen);
  cw_bench_report (name, "frame, own work", cw_bench_percentile (own, N_FRAMES, 50));
  cw_bench_report ("", "whole frame", cw_bench_percentile (whole, N_FRAMES, 50));
}

/* Dirt, with the starter's cells strewn over it. */
static CwPack *
pack_new (int width, int height, int n_levels)
{
  g_autoptr (CwPack) starter = cw_kits_load_starter (cw_registry (), "boulder-dash", NULL);
  const CwLevel *model = cw_pack_level (starter, 0);
  CwPack *pack = cw_pack_new (starter->kit);

  while (n_levels-- > 0)
    {
      CwLevel *level = cw_level_new ("", width, height);
      CwPiece dirt = cw_piece_new ("dirt", NULL);

      g_assert_true (cw_pack_resolve_piece (pack, &dirt, NULL));

      CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, dirt);
      for (int i = 0; i < width * height; i += 3)
        map[i] = model->layers[CW_LAYER_MAP][i % (model->width * model->height)];
      g_ptr_array_add (pack->levels, level);
    }
  return pack;
}

static CwPack *
busy_cave_new (int width, int height)
{
  g_autofree char *text = g_strdup_printf (CW_BUSY_CAVE_FORMAT, width, height);

  return cw_test_parse_pack ("cave.xml", text);
}

/* Returns: the game, enlarged and running. */
static GtkWidget *
start_playtest (double cell_size)
{
  GActionGroup *actions = G_ACTION_GROUP (cw_ui_window ());
  CwWorldView *game = cw_playtest_pane_get_view (cw_playtest_reveal (cw_ui_window ()));

  g_action_group_activate_action (actions, "play", NULL);
  g_action_group_change_action_state (actions, "speed", g_variant_new_double (2));
  g_action_group_change_action_state (actions, "enlarge-playtest", g_variant_new_boolean (TRUE));
  if (cell_size > 0)
    cw_world_view_zoom (game, (int) cell_size);
  cw_ui_wait_until (cw_play_is_running (cw_playtest_get_play (cw_ui_window ())));
  return GTK_WIDGET (game);
}

/* A @cell_size of 0 fits the level. */
static void
run_scene (const Scene *scene, int width, int height, double cell_size)
{
  g_autofree char *zoom =
      cell_size > 0 ? g_strdup_printf ("%g px cells", cell_size) : g_strdup ("fitted");
  g_autofree char *name =
      g_strdup_printf ("window: %s, %dx%d, %s", scene->name, width, height, zoom);
  gboolean plays = scene->step == play;

  if (!cw_bench_wants (name))
    return;
  cw_document_reset (cw_ui_document (),
                     plays ? busy_cave_new (width, height) : pack_new (width, height, 1), NULL);
  cw_canvas_view_fit (view ());
  if (cell_size > 0)
    cw_canvas_view_zoom (view (), cell_size);

  GtkWidget *drawn_widget = plays ? start_playtest (cell_size) : GTK_WIDGET (view ());
  cw_ui_settle ();
  measure (scene, name, drawn_widget);
}

static guint64
draw_thumbnails (gpointer document)
{
  g_autoptr (CwThumbnails) thumbnails = cw_thumbnails_new (document);

  for (guint i = 0; i < N_THUMBNAILS; i++)
    cw_ui_wait_until (cw_thumbnails_get (thumbnails, i, 1));
  return N_THUMBNAILS;
}

int
main (int argc, char **argv)
{
  static const double zooms[] = { 1, 4, 8, 32, 128 };

  cw_bench_init (argc, argv);
  cw_ui_start ();
  cw_ui_open (NULL);
  for (const Scene *scene = scenes; scene < scenes + G_N_ELEMENTS (scenes); scene++)
    {
      run_scene (scene, 40, 22, 0);
      run_scene (scene, CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE, 0);
      for (guint i = 0; scene->at_every_zoom && i < G_N_ELEMENTS (zooms); i++)
        run_scene (scene, CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE, zooms[i]);
    }
  gtk_window_destroy (GTK_WINDOW (cw_ui_window ()));

  g_autoptr (CwDocument) document = cw_document_new (pack_new (40, 22, N_THUMBNAILS), NULL);
  cw_bench_run ("window: thumbnails of 40x22", "level", draw_thumbnails, document);
  return cw_bench_finish ();
}
