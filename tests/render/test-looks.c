/* Pictures that change in play while a cell's state does not. */
#include "model/art/cw-inks.h"
#include "model/art/cw-sprite.h"
#include "render/cw-painter.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"
#include "support/cw-test-game.h"

#define SWITCH(id) "legend p player\nlegend s " id "\n"
#define MAGIC "legend p player\nset magic-wall time 1\n"
#define MAGIC_ROWS "Wrp\nW W\nWMW\nW W"

/* After the moves, the cell (1, @y) shows @piece in @look. */
typedef struct
{
  const char *name, *lines, *rows, *moves;
  int y;
  const char *piece, *look;
} Case;

static const Case cases[] = {
  { "switch-starts-on", SWITCH ("conveyor-switch"), "ps\nW)", ".", 0, "conveyor-switch", "on" },
  { "switch-goes-off", SWITCH ("conveyor-switch"), "ps\nW)", "r", 0, "conveyor-switch", "off" },
  { "belt-runs", SWITCH ("conveyor-switch"), "ps\nW)", ".", 1, "conveyor-right", NULL },
  { "belt-stops", SWITCH ("conveyor-switch"), "ps\nW(", "r", 1, "conveyor-left", "stopped" },
  { "belt-reverses", SWITCH ("conveyor-direction-switch"), "ps\nW(", "r", 1, "conveyor-right" },
  { "replicator-stops", SWITCH ("replicator-switch"), "ps\nW8", "r", 1, "replicator", "stopped" },
  { "four-positions", SWITCH ("biter-switch"), "ps\nWW", "r3", 0, "biter-switch", "fourth" },
  { "gravity-unarmed", SWITCH ("gravity-switch"), "ps\nWW", ".", 0, "gravity-switch", "off" },
  { "wall-dormant", MAGIC, MAGIC_ROWS, ".", 2, "magic-wall", NULL },
  { "wall-active", MAGIC, MAGIC_ROWS, ".3", 2, "magic-wall", "active" },
  { "wall-spent", MAGIC, MAGIC_ROWS, ".30", 2, "magic-wall", "spent" },
};

/* Returns: (transfer full): the pixels of the cell (1, @y), or of @piece if there is one. */
static GBytes *
photograph (const CwTestGame *game, int y, CwPiece piece, gint64 time_ms)
{
  g_autoptr (CwPainter) painter = cw_painter_new (game->scene->pack, game->scene->level, 1);
  CwPixels pixels = {};
  cairo_surface_t *image =
      cairo_image_surface_create_for_data ((guchar *) pixels.argb, CAIRO_FORMAT_ARGB32,
                                           CW_SPRITE_SIDE, CW_SPRITE_SIDE, CW_SPRITE_SIDE * 4);
  cairo_t *cr = cairo_create (image);
  CwView view = { CW_SPRITE_SIDE, time_ms };

  cairo_translate (cr, -CW_SPRITE_SIDE, -y * CW_SPRITE_SIDE);
  if (piece)
    cw_painter_draw_piece (painter, cr, &view, piece, 1, y);
  else
    cw_painter_draw_world (painter, cr, &view, game->world, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_bytes_new (&pixels, sizeof pixels);
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (CwTestGame) game = cw_test_game_new ("boulder-dash", c->lines, c->rows);
  CwPiece piece = cw_piece_from_literal (c->piece);

  cw_test_play (game->world, c->moves);

  g_autoptr (GBytes) shown = photograph (game, c->y, CW_NO_PIECE, 0);
  g_autoptr (GBytes) wanted = photograph (game, c->y, cw_piece_with_look (piece, c->look), 0);
  g_autoptr (GBytes) usual = photograph (game, c->y, piece, 0);
  g_assert_true (g_bytes_equal (shown, wanted));
  g_assert_cmpint (g_bytes_equal (shown, usual), ==, c->look == NULL);
}

static void
test_a_half_step_changes_only_pictures (void)
{
  static const char *const walkers[] = { "robot", "bear", "black-bear", "bird", "eye" };

  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++)
    {
      g_autofree char *legend = g_strconcat ("legend x ", walkers[i], NULL);
      g_autoptr (CwTestGame) game = cw_test_game_new ("robbo", legend, "xx");
      CwPiece piece = cw_piece_from_literal (walkers[i]);
      g_autoptr (CwAnimation) sprite =
          cw_sprite_resolve (game->scene->pack, NULL, piece, CW_RIGHT, FALSE);
      const CwFrame *frames = (const CwFrame *) sprite->frames->data;

      g_test_message ("%s", walkers[i]);
      g_assert_cmpint (sprite->interval_ms, ==, game->rules->game.tick_ms / 2);
      g_assert_cmpuint (sprite->frames->len, >, 1);
      g_assert_cmpint (memcmp (&frames[0], &frames[1], sizeof *frames), !=, 0);
    }
}

static void
test_looks_are_saved_and_checked (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CwPack) pack = cw_test_try_pack (
      "a.xml",
      "<pack format='1' kit='boulder-dash'><actor id='a' extends='magic-wall'>"
      "<animation look='spent' like='wall'/><animation look='spnt' like='wall'/></actor></pack>",
      warnings, NULL);
  g_autofree char *text = cw_test_write_pack (pack, "a.xml");

  cw_assert_contains (text, "<animation look=\"spent\" like=\"wall\"/>");
  g_assert_cmpuint (warnings->len, ==, 1);
  cw_assert_contains ((const char *) warnings->pdata[0], "no look “spnt”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_add (test_case, &cases[i], "/looks/%s", cases[i].name);
  g_test_add_func ("/looks/half-step", test_a_half_step_changes_only_pictures);
  g_test_add_func ("/looks/saved-and-checked", test_looks_are_saved_and_checked);
  return g_test_run ();
}
