/* Drawing sprites, without a display. */
#include "editor/sprites/cw-easel.h"
#include "formats/cw-png.h"
#include "model/art/cw-sprite.h"
#include "support/cw-test-files.h"

static const char actors[] =
    "<pack format='1' kit='boulder-dash'>"
    "<actor id='bare' class='wall-follower'/>"
    "<actor id='twin' extends='player'/>"
    "<actor id='red' extends='firefly'><set name='tint' value='red'/></actor>"
    "</pack>";

static CwEasel *
easel_new (const char *id)
{
  g_autoptr (CwDocument) document = cw_document_new (cw_test_parse_pack ("a.xml", actors), NULL);
  CwEasel *easel = cw_easel_new (document, NULL, NULL);

  cw_easel_set_actor (easel, id);
  return easel;
}

static const CwPack *
pack_of (const CwEasel *easel)
{
  return cw_document_get_pack (easel->document);
}

static void
stroke (CwEasel *easel, CwEaselTool tool, char ink, CwArea area)
{
  easel->ink = ink;
  cw_easel_press (easel, tool, area.x, area.y);
  cw_easel_drag (easel, area.x + area.width - 1, area.y + area.height - 1);
  cw_easel_release (easel);
}

static void
dot (CwEasel *easel, char ink, int x, int y)
{
  stroke (easel, CW_EASEL_PENCIL, ink, (CwArea){ x, y, 1, 1 });
}

static CwFrame
in_play (const CwEasel *easel, const char *piece, CwDirection heading)
{
  g_autoptr (CwAnimation) sprite =
      cw_sprite_resolve (pack_of (easel), NULL, cw_piece_from_literal (piece), heading, FALSE);

  return g_array_index (sprite->frames, CwFrame, 0);
}

static void
assert_frames_equal (CwFrame a, CwFrame b)
{
  g_assert_cmpmem (&a, sizeof a, &b, sizeof b);
}

/* Compares the top left corner of the current frame with four rows of four, between spaces. */
static void
assert_corner (const CwEasel *easel, const char *rows)
{
  const CwFrame *frame = cw_easel_get_frame (easel, 0);
  g_autofree char *corner = g_strdup_printf ("%.4s %.4s %.4s %.4s", frame->pixels[0],
                                             frame->pixels[1], frame->pixels[2], frame->pixels[3]);

  g_assert_cmpstr (corner, ==, rows);
}

static void
assert_steps_back_to (CwEasel *easel, const char *text, guint n_steps)
{
  CwHistory *history = cw_document_get_history (easel->document);
  g_autofree char *changed = cw_test_write_pack (pack_of (easel), "a.xml");
  g_autoptr (CwPack) reread = cw_test_parse_pack ("a.xml", changed);

  for (guint i = 0; i < n_steps; i++)
    g_assert_true (cw_history_undo (history));
  g_assert_null (cw_history_get_undo_label (history));

  g_autofree char *undone = cw_test_write_pack (pack_of (easel), "a.xml");
  g_assert_cmpstr (undone, ==, text);
  while (cw_history_redo (history))
    continue;

  g_autofree char *redone = cw_test_write_pack (pack_of (easel), "a.xml");
  g_autofree char *rewritten = cw_test_write_pack (reread, "a.xml");
  g_assert_cmpstr (redone, ==, rewritten);
}

static void
test_tools (void)
{
  g_autoptr (CwEasel) easel = easel_new ("bare");
  g_autofree char *before = cw_test_write_pack (pack_of (easel), "a.xml");

  cw_easel_clear_frame (easel);
  stroke (easel, CW_EASEL_PENCIL, 'B', (CwArea){ -2, -2, 6, 6 });
  assert_corner (easel, "B... .B.. ..B. ...B");
  stroke (easel, CW_EASEL_RECTANGLE, 'K', (CwArea){ 0, 0, 4, 4 });
  stroke (easel, CW_EASEL_FILL, 'H', (CwArea){ 2, 1, 1, 1 });
  assert_corner (easel, "KKKK KBHK K.BK KKKK");
  stroke (easel, CW_EASEL_ERASER, 'H', (CwArea){ 0, 0, 4, 1 });
  stroke (easel, CW_EASEL_LINE, '0', (CwArea){ 0, 0, 1, 4 });
  assert_corner (easel, "0... 0BHK 0.BK 0KKK");
  stroke (easel, CW_EASEL_ELLIPSE, '5', (CwArea){ 0, 0, 4, 4 });
  assert_corner (easel, "055. 5BH5 5.B5 055K");
  stroke (easel, CW_EASEL_PICKER, '5', (CwArea){ 2, 1, 1, 1 });
  g_assert_cmpint ((guchar) easel->ink, ==, 'H');
  dot (easel, 'H', 2, 1);
  stroke (easel, CW_EASEL_FILL, 'H', (CwArea){ -1, 0, 1, 1 });
  assert_frames_equal (in_play (easel, "bare:down", CW_NO_DIRECTION),
                       *cw_easel_get_frame (easel, 0));
  assert_steps_back_to (easel, before, 7);
}

static void
test_a_stroke_can_be_given_up (void)
{
  g_autoptr (CwEasel) easel = easel_new ("bare");

  cw_easel_clear_frame (easel);
  cw_easel_press (easel, CW_EASEL_LINE, 0, 0);
  cw_easel_drag (easel, 3, 3);
  cw_easel_drag (easel, 3, 0);
  assert_corner (easel, "5555 .... .... ....");
  cw_document_undo (easel->document);
  cw_easel_release (easel);
  g_assert_cmpuint (cw_easel_get_actor (easel)->animations->len, ==, 0);
}

static void
test_orienting (void)
{
  static const int places[][2] = { [CW_FLIP_ACROSS] = { 13, 1 },
                                   [CW_FLIP_DOWN] = { 2, 14 },
                                   [CW_TURN_CLOCKWISE] = { 14, 2 },
                                   [CW_TURN_ANTICLOCKWISE] = { 1, 13 } };
  g_autoptr (CwEasel) easel = easel_new ("bare");

  cw_easel_clear_frame (easel);
  dot (easel, 'B', 2, 1);
  cw_easel_add_frame (easel, TRUE);
  for (CwOrientation way = 0; way < G_N_ELEMENTS (places); way++)
    {
      easel->orient_all = way % 2 == 1;
      cw_easel_orient (easel, way);
      g_assert_cmpint (
          (guchar) cw_easel_get_frame (easel, 0)->pixels[places[way][1]][places[way][0]], ==, 'B');
      g_assert_cmpint ((guchar) cw_easel_get_frame (easel, 1)->pixels[1][2], ==,
                       easel->orient_all ? '.' : 'B');
      cw_document_undo (easel->document);
    }
}

static void
assert_first_pixels (const CwEasel *easel, const char *inks, guint current)
{
  g_assert_cmpuint (easel->animation->frames->len, ==, strlen (inks));
  g_assert_cmpuint (easel->frame, ==, current);
  for (guint i = 0; inks[i]; i++)
    g_assert_cmpint ((guchar) g_array_index (easel->animation->frames, CwFrame, i).pixels[0][0], ==,
                     (guchar) inks[i]);
}

static void
test_frames (void)
{
  g_autoptr (CwEasel) easel = easel_new ("bare");
  g_autofree char *before = cw_test_write_pack (pack_of (easel), "a.xml");

  dot (easel, 'A', 0, 0);
  cw_easel_remove_frame (easel);
  cw_easel_copy_frame (easel);
  cw_easel_add_frame (easel, TRUE);
  dot (easel, 'B', 0, 0);
  cw_easel_add_frame (easel, FALSE);
  assert_first_pixels (easel, "AB.", 2);
  cw_easel_move_frame (easel, -1);
  assert_first_pixels (easel, "A.B", 1);
  cw_easel_paste_frame (easel);
  cw_easel_set_frame (easel, -1);
  assert_first_pixels (easel, "AAB", 2);
  cw_easel_remove_frame (easel);
  assert_first_pixels (easel, "AA", 1);
  cw_easel_set_interval (easel, 50);
  cw_easel_set_interval (easel, 60);
  g_assert_cmpint (easel->animation->interval_ms, ==, 60);
  assert_steps_back_to (easel, before, 8);
}

static void
test_a_state_has_its_own_animation (void)
{
  g_autoptr (CwEasel) easel = easel_new ("boulder");
  CwFrame resting = in_play (easel, "boulder", CW_NO_DIRECTION);

  cw_easel_set_pose (easel, (CwPose){ g_intern_string ("falling") });
  g_assert_false (cw_pose_can_reset (pack_of (easel), cw_easel_get_actor (easel), easel->pose));
  dot (easel, 'B', 0, 0);
  g_assert_cmpint ((guchar) in_play (easel, "boulder:falling", CW_NO_DIRECTION).pixels[0][0], ==,
                   'B');
  assert_frames_equal (in_play (easel, "boulder", CW_NO_DIRECTION), resting);
  g_assert_true (cw_pose_can_reset (pack_of (easel), cw_easel_get_actor (easel), easel->pose));
  cw_easel_reset_pose (easel);
  g_assert_null (cw_actors_find (pack_of (easel)->actors, "boulder"));
}

static void
test_other_poses_stay_as_they_were (void)
{
  g_autoptr (CwEasel) easel = easel_new ("twin");

  dot (easel, 'B', 0, 0);
  g_assert_cmpint ((guchar) in_play (easel, "twin", CW_NO_DIRECTION).pixels[0][0], ==, 'B');
  g_assert_cmpint ((guchar) in_play (easel, "player", CW_NO_DIRECTION).pixels[0][0], !=, 'B');
  assert_frames_equal (in_play (easel, "twin", CW_LEFT), in_play (easel, "player", CW_LEFT));
}

static void
test_a_tint_goes_into_the_frames (void)
{
  g_autoptr (CwEasel) easel = easel_new ("red");
  CwFrame up = in_play (easel, "red:up", CW_NO_DIRECTION);
  CwFrame down = in_play (easel, "red:down", CW_NO_DIRECTION);

  cw_easel_set_pose (easel, (CwPose){ g_intern_string ("up") });
  dot (easel, 'K', 8, 8);
  up.pixels[8][8] = 'K';
  assert_frames_equal (in_play (easel, "red:up", CW_NO_DIRECTION), up);
  assert_frames_equal (in_play (easel, "red:down", CW_NO_DIRECTION), down);
}

static gboolean
import (CwEasel *easel, GBytes *png, guint *n_inexact, GError **error)
{
  g_autoptr (CwSpriteSheet) sheet = cw_sprite_sheet_read (png, error);

  return sheet && cw_easel_import_sheet (easel, sheet, n_inexact, error);
}

static void
test_every_sheet_comes_back_unchanged (void)
{
  g_autoptr (CwEasel) easel = easel_new (NULL);
  g_autoptr (GPtrArray) all = cw_pack_list_actors (pack_of (easel));
  guint n_inexact = 0, n_sheets = 0;

  for (guint i = 0; i < all->len; i++)
    {
      cw_easel_set_actor (easel, ((const CwActor *) all->pdata[i])->id);

      g_autoptr (GBytes) png = easel->animation ? cw_easel_export_sheet (easel, NULL) : NULL;
      n_sheets += png && import (easel, png, &n_inexact, NULL);
      g_assert_false (cw_document_is_dirty (easel->document));
    }
  g_assert_cmpuint (n_sheets, >, 100);
  g_assert_cmpuint (n_inexact, ==, 0);
}

static void
test_a_sheet_moves_between_actors (void)
{
  g_autoptr (CwEasel) easel = easel_new ("butterfly");
  g_autofree char *before = cw_test_write_pack (pack_of (easel), "a.xml");
  g_autoptr (GBytes) png = cw_easel_export_sheet (easel, NULL);
  guint n_inexact = 0;

  cw_easel_set_actor (easel, "firefly");
  g_assert_true (import (easel, png, &n_inexact, NULL));
  assert_frames_equal (in_play (easel, "firefly:up", CW_NO_DIRECTION),
                       in_play (easel, "butterfly:up", CW_NO_DIRECTION));
  assert_steps_back_to (easel, before, 1);
}

/* Returns: (transfer full): a picture that starts with the pixels @argb and is otherwise clear. */
static GBytes *
make_png (int width, int height, const guint32 *argb, gsize n_pixels)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  GString *png = g_string_new (NULL);

  for (gsize i = 0; i < n_pixels; i++)
    ((guint32 *) cairo_image_surface_get_data (image))[i] = argb[i];
  cairo_surface_mark_dirty (image);
  cairo_surface_write_to_png_stream (image, cw_cairo_append, png);
  cairo_surface_destroy (image);
  return g_string_free_to_bytes (png);
}

static void
test_foreign_colours_get_the_nearest_inks (void)
{
  static const guint32 pixels[] = { 0xffff2020, 0xff080808, 0x70000000, 0x10101010 };
  g_autoptr (CwEasel) easel = easel_new ("bare");
  g_autoptr (GBytes) png = make_png (48, 16, pixels, G_N_ELEMENTS (pixels));
  guint n_inexact = 0;

  g_assert_true (import (easel, png, &n_inexact, NULL));
  assert_corner (easel, "B0-. .... .... ....");
  g_assert_cmpuint (easel->animation->frames->len, ==, 1);
  g_assert_cmpuint (n_inexact, ==, 4);
}

static void
test_bad_sheets_change_nothing (void)
{
  g_autoptr (CwEasel) easel = easel_new ("bare");
  g_autoptr (GBytes) whole = make_png (16, 16, NULL, 0);
  const struct
  {
    GBytes *png;
    const char *message;
  } cases[] = {
    { g_bytes_new (NULL, 0), "not a PNG" },
    { g_bytes_new_from_bytes (whole, 0, 40), "damaged" },
    { make_png (20, 16, NULL, 0), "20 × 16" },
    { make_png (16, 32, NULL, 0), "2 rows" },
    { make_png (16 * (CW_MAX_SHEET_FRAMES + 1), 16, NULL, 0), "at most" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      guint n_inexact = 0;

      g_assert_false (import (easel, cases[i].png, &n_inexact, &error));
      cw_assert_contains (error->message, cases[i].message);
      g_bytes_unref (cases[i].png);
    }
  g_assert_false (cw_document_is_dirty (easel->document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/easel/tools", test_tools);
  g_test_add_func ("/easel/giving-up", test_a_stroke_can_be_given_up);
  g_test_add_func ("/easel/orienting", test_orienting);
  g_test_add_func ("/easel/frames", test_frames);
  g_test_add_func ("/easel/states", test_a_state_has_its_own_animation);
  g_test_add_func ("/easel/other-poses", test_other_poses_stay_as_they_were);
  g_test_add_func ("/easel/tint", test_a_tint_goes_into_the_frames);
  g_test_add_func ("/easel/sheets/unchanged", test_every_sheet_comes_back_unchanged);
  g_test_add_func ("/easel/sheets/between-actors", test_a_sheet_moves_between_actors);
  g_test_add_func ("/easel/sheets/foreign-colours", test_foreign_colours_get_the_nearest_inks);
  g_test_add_func ("/easel/sheets/bad", test_bad_sheets_change_nothing);
  return g_test_run ();
}
