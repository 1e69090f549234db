/* Drawing movers and debug shapes. */
#include "engine/cw-debug.h"
#include "render/cw-painter.h"
#include "support/cw-test-game.h"

constexpr int SIDE = 3 * CW_SPRITE_SIDE;
constexpr char RED = 'B';
constexpr char BLUE = 'Q';

static const CwView view = { CW_SPRITE_SIDE };

static void
paint_actor (CwTestGame *game, const char *id, char ink)
{
  CwAnimation *animation = cw_animation_new (NULL);
  CwFrame frame;

  memset (&frame, ink, sizeof frame);
  g_array_append_val (animation->frames, frame);
  g_ptr_array_add (cw_actors_find (game->scene->pack->actors, id)->animations, animation);
}

/* A red square and a blue one, which are movers 0 and 1. */
static CwTestGame *
new_squares (const char *settings)
{
  g_autofree char *lines = g_strconcat ("actor red class wanderer\nactor blue class wanderer\n"
                                        "legend r red\nlegend b blue\n",
                                        settings, NULL);
  CwTestGame *game = cw_test_game_new ("bullfrog", lines, "rb \n   \n   ");

  paint_actor (game, "red", RED);
  paint_actor (game, "blue", BLUE);
  return game;
}

static void
place (CwWorld *world, guint index, double x, double y)
{
  cw_mover_place (cw_mover (world, index), (gint32) (x * CW_CELL_UNITS),
                  (gint32) (y * CW_CELL_UNITS));
}

/* Returns: whether the point, in cells, is drawn in @ink. @motion and @log may be NULL. */
static gboolean
shows (const CwTestGame *game, const CwMotion *motion, const CwDebugLog *log, double x, double y,
       char ink)
{
  g_autoptr (CwPainter) painter = cw_painter_new (game->scene->pack, game->scene->level, 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);

  cw_painter_draw_world (painter, cr, &view, game->world, motion);
  if (log)
    cw_draw_debug_shapes (cr, &view, log);
  cairo_surface_flush (image);

  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  guint32 pixel = pixels[(int) (y * CW_SPRITE_SIDE) * SIDE + (int) (x * CW_SPRITE_SIDE)];
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return pixel == cw_painter_ink (painter, ink);
}

static void
test_order (void)
{
  static const struct
  {
    const char *settings;
    double red_x, red_y; /* blue is at the centre */
    char on_top;
  } cases[] = {
    { "", 1.5, 1.5, BLUE },                   /* by index */
    { "", 1.7, 1.3, RED },                    /* by x within a row */
    { "set blue z-index 2", 1.7, 1.7, BLUE }, /* by z-index before x */
    { "set blue z-index 2", 1.3, 2.1, RED },  /* by row before all */
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CwTestGame) game = new_squares (cases[i].settings);

      place (game->world, 0, cases[i].red_x, cases[i].red_y);
      place (game->world, 1, 1.5, 1.5);
      g_assert_true (shows (game, NULL, NULL, 1.5, 1.7, cases[i].on_top));
    }
}

static void
test_gliding (void)
{
  g_autoptr (CwTestGame) game = new_squares ("");
  CwMotion motion = { game->rules->start, NULL, 0.5 };

  place (game->world, 0, 0.5, 1.5);
  g_assert_false (shows (game, &motion, NULL, 0.5, 0.4, RED));
  g_assert_true (shows (game, &motion, NULL, 0.5, 0.6, RED));
  g_assert_false (shows (game, &motion, NULL, 0.5, 1.6, RED));
  /* Further than a cell is a jump. */
  place (game->world, 0, 0.5, 2.5);
  g_assert_true (shows (game, &motion, NULL, 0.5, 2.9, RED));
}

static void
test_debug_shapes (void)
{
  g_autoptr (CwTestGame) game = new_squares ("");
  g_autoptr (CwDebugLog) log = cw_debug_log_new ();

  cw_debug_log_add (log, (CwDebugShape){ CW_DEBUG_BLASTS, FALSE, cw_box_of_cell (1, 0), 1, 1 });
  g_assert_true (shows (game, NULL, log, 0.5, 0.5, RED));
  g_assert_true (shows (game, NULL, NULL, 1.5, 0.5, BLUE));
  g_assert_false (shows (game, NULL, log, 1.5, 0.5, BLUE));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/movers/are-drawn-by-row-then-z-index-then-x", test_order);
  g_test_add_func ("/movers/glide-between-ticks", test_gliding);
  g_test_add_func ("/debug/shapes-are-drawn-over-the-world", test_debug_shapes);
  return g_test_run ();
}
