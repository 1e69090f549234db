/* The sprite editor and the kit page, with real pointer and key events. */
#include "editor/cw-ui-packs.h"
#include "editor/cw-ui.h"
#include "editor/sprites/cw-poses.h"
#include "model/cw-values.h"

#include <math.h>

constexpr int SIDE = CW_SPRITE_SIDE;

static void
open_page (const char *brush, const char *page)
{
  cw_ui_open_text ("pack.xml",
                   CW_PACK ("<actor id='gem' class='faller' group='Mine'/>" CW_DIRT_LEVEL ("One")));
  cw_document_set_brush (cw_ui_document (), cw_piece_from_literal (brush));
  cw_ui_menu ("Workshop", page, NULL);
}

static int
measure_pixel (GtkWidget *board)
{
  return MIN (gtk_widget_get_width (board), gtk_widget_get_height (board)) / (2 * SIDE) * 2;
}

static void
point_at_pixel (int x, int y)
{
  GtkWidget *board = cw_ui_find ("board");
  double width = gtk_widget_get_width (board);
  double height = gtk_widget_get_height (board);
  int pixel = measure_pixel (board);

  cw_ui_point_at (board, 0.5 + (x + 0.5 - SIDE / 2.0) * pixel / width,
                  0.5 + (y + 0.5 - SIDE / 2.0) * pixel / height);
}

static void
click_pixel (int x, int y, int button)
{
  point_at_pixel (x, y);
  cw_ui_xdotool ("click %d", button);
}

static void
drag_pixels (int x1, int y1, int x2, int y2)
{
  point_at_pixel (x1, y1);
  cw_ui_xdotool ("mousedown 1");
  point_at_pixel (x2, y2);
  cw_ui_xdotool ("mouseup 1");
}

/* Returns: (transfer full): the animation that the file holds after a save. */
static CwAnimation *
save_animation (const char *id, const char *state)
{
  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwAnimation *animation =
      cw_pose_find (cw_actors_find (pack->actors, id), (CwPose){ g_intern_string (state) });

  g_assert_nonnull (animation);
  return cw_animation_copy (animation);
}

static void
assert_row (const CwAnimation *animation, guint frame, int y, const char *inks)
{
  g_autofree char *row =
      g_strndup (g_array_index (animation->frames, CwFrame, frame).pixels[y], SIDE);

  g_assert_cmpstr (row, ==, inks);
}

static void
test_drawing (void)
{
  open_page ("gem", "Sprites");
  cw_ui_click ("Sprite Menu");
  cw_ui_click ("Clear the Frame");
  cw_ui_click ("Red 2");
  drag_pixels (3, 0, 3, 15);
  cw_ui_click ("Fill");
  cw_ui_click ("Gold 2");
  click_pixel (0, 5, 1);
  click_pixel (3, 5, 3);
  cw_ui_key ("b");
  click_pixel (15, 0, 1);
  cw_ui_click ("Flip Left and Right");
  cw_ui_click ("Rotate Clockwise");

  g_autoptr (CwAnimation) turned = save_animation ("gem", NULL);
  assert_row (turned, 0, 0, "...............B");
  assert_row (turned, 0, 12, "BBBBBBBBBBBBBBBB");
  cw_ui_key ("ctrl+z");
  cw_ui_screenshot ("sprites-drawing");

  g_autoptr (CwAnimation) usual = save_animation ("gem", NULL);
  assert_row (usual, 0, 0, "B...........BHHH");
  assert_row (usual, 0, 9, "............BHHH");
  cw_ui_key ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_null (cw_history_get_undo_label (cw_document_get_history (cw_ui_document ())));
}

static void
test_frames_of_a_state (void)
{
  open_page ("gem", "Sprites");
  cw_ui_click ("poses/Falling");
  cw_ui_click ("Add a Blank Frame");
  cw_ui_click ("Onion Skin");
  click_pixel (0, 0, 1);
  cw_ui_key ("Right Right Return");
  cw_ui_click ("Duplicate the Frame");
  cw_ui_key ("x");
  cw_ui_click ("Frame 1");
  cw_ui_click ("Delete the Frame");
  cw_ui_enter ("interval_entry", "45");
  cw_ui_click ("Play the Animation");

  g_autoptr (CwAnimation) falling = save_animation ("gem", "falling");
  g_assert_cmpuint (falling->frames->len, ==, 2);
  g_assert_cmpint (falling->interval_ms, ==, 45);
  assert_row (falling, 0, 0, "5.5.............");
  assert_row (falling, 1, 0, ".............5.5");
}

/* Returns: the colour that the board shows at a point, given in the sprite's pixels. */
static guint32
read_board (double x, double y)
{
  GtkWidget *board = cw_ui_find ("board");
  int width = gtk_widget_get_width (board);
  int height = gtk_widget_get_height (board);
  int pixel = measure_pixel (board);

  return cw_ui_read_pixel (board, (int) (width / 2.0 + (x - SIDE / 2.0) * pixel),
                           (int) (height / 2.0 + (y - SIDE / 2.0) * pixel));
}

static void
test_onion_skin (void)
{
  open_page ("gem", "Sprites");
  cw_ui_click ("Fill");
  cw_ui_click ("Sprite Menu");
  cw_ui_click ("Clear the Frame");
  click_pixel (0, 0, 1);
  cw_ui_click ("Add a Blank Frame");
  cw_ui_click ("Pencil");
  cw_ui_click ("Red 2");
  click_pixel (2, 2, 1);

  guint32 bare = read_board (5.25, 5.25);
  guint32 red = read_board (2.5, 2.5);
  cw_ui_click ("Onion Skin");
  cw_ui_wait_until (read_board (5.25, 5.25) > bare + 0x404040);
  g_assert_cmphex (read_board (2.5, 2.5), ==, 0xffffff);
  g_assert_cmphex (read_board (2.25, 2.25), ==, red);
  cw_ui_key ("k");
  cw_ui_wait_until (read_board (5.25, 5.25) == bare);
}

static void
test_palette (void)
{
  open_page ("gem", "Sprites");
  cw_ui_click ("Ground 3");
  click_pixel (4, 4, 1);

  guint32 before = read_board (4.5, 4.5);
  cw_ui_click ("Change the Level’s Colours");
  cw_ui_click ("ground/value");
  cw_ui_enter ("GtkColorEditor/entry", "#3a7a4a");
  cw_ui_click ("Select");
  cw_ui_wait_until (read_board (4.5, 4.5) == 0x3a7a4a);
  cw_ui_screenshot ("sprites-palette");

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_assert_cmpstr (cw_settings_get (cw_pack_level (pack, 0)->settings, "palette", NULL, "ground"),
                   ==, "#3a7a4a");
  cw_ui_click ("Undo");
  cw_ui_wait_until (read_board (4.5, 4.5) == before);
}

static void
transfer_sheet (const char *command, const char *path)
{
  cw_ui_click ("Sprite Menu");
  cw_ui_click (command);
  cw_ui_choose_file (path);
}

static void
test_sheets (void)
{
  const char *path = cw_ui_file ("sheet.png", NULL);

  open_page ("diamond", "Sprites");
  transfer_sheet ("Export the Sheet…", path);
  cw_ui_find ("Exported “sheet.png”");
  cw_document_set_brush (cw_ui_document (), cw_piece_from_literal ("gem"));
  transfer_sheet ("Import a Sheet…", cw_ui_file ("bad.png", "text"));
  cw_ui_find ("The Sprites Cannot Be Imported");
  cw_ui_click ("Close");
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
  transfer_sheet ("Import a Sheet…", path);
  cw_ui_wait_until (cw_document_is_dirty (cw_ui_document ()));

  const CwPack *pack = cw_document_get_pack (cw_ui_document ());
  g_autoptr (CwAnimation) imported = save_animation ("gem", NULL);
  g_autoptr (CwAnimation) diamond =
      cw_pose_read (pack, cw_pack_find_actor (pack, "diamond", NULL), (CwPose){});
  imported->interval_ms = diamond->interval_ms;
  g_assert_true (cw_animations_look_alike (imported, diamond));
  cw_ui_click ("Undo");
  g_assert_null (cw_pose_find (cw_pack_find_actor (pack, "gem", NULL), (CwPose){}));
}

static void
test_dropping_a_disguise (void)
{
  open_page ("expanding-wall", "Sprites");
  cw_ui_click ("Drop the Disguise");
  cw_ui_wait_until (!cw_ui_try_find ("Drop the Disguise"));

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_autoptr (CwValues) values =
      cw_values_new (pack, NULL, cw_piece_new ("expanding-wall", NULL), NULL);
  g_assert_cmpstr (cw_values_text (values, "looks-like"), ==, "");
}

static void
assert_game (const CwPack *pack)
{
  g_autoptr (CwValues) game = cw_values_new_for_rule (pack, NULL, "game");
  g_autoptr (CwValues) clock = cw_values_new_for_rule (pack, NULL, "clock");

  g_assert_cmpint (cw_values_number (clock, "frame-time", 1), ==, 80);
  g_assert_cmpstr (cw_values_text (game, "fire"), ==, "false");
  g_assert_null (strstr (cw_values_text (game, "status"), "score"));
  cw_assert_contains (cw_values_text (game, "status"), "covered/goals time");
  g_assert_nonnull (cw_pack_find_actor (pack, "gem", NULL));
}

static void
test_a_kit_for_another_pack (void)
{
  const char *kit = cw_ui_file ("gems.xml", NULL);
  const char *second = cw_ui_file ("second.xml", NULL);
  const char *alone = cw_ui_file ("alone.xml", NULL);

  open_page ("gem", "Kit");
  cw_ui_screenshot ("kit-page");
  cw_ui_click ("kind/Quota");
  cw_ui_click ("Cover");
  cw_ui_enter ("frame-time/value", "80");
  cw_ui_click ("fire/value");
  cw_ui_click ("score/value");
  cw_ui_click ("time/value");
  cw_ui_click ("Undo");
  cw_ui_click ("Save as Kit…");
  cw_ui_click ("use_level");
  cw_ui_enter ("kit_name", "Gems");
  cw_ui_choose_file (kit);
  cw_ui_find ("Saved the kit “gems.xml”");

  cw_ui_key ("ctrl+n");
  cw_ui_click ("From a Kit File…");
  cw_ui_choose_file (kit);
  cw_ui_wait_until (cw_ui_count_windows () == 2);
  g_assert_cmpint (cw_document_get_level (cw_ui_document ())->width, ==, 7);
  cw_ui_key ("ctrl+s");
  cw_ui_choose_file (second);
  cw_ui_wait_until (cw_document_get_path (cw_ui_document ()));

  g_autoptr (CwPack) user = cw_test_load_pack (second);
  g_assert_cmpstr (user->kit_file, ==, "gems.xml");
  g_assert_cmpstr (user->kit->name, ==, "Gems");
  assert_game (user);

  cw_ui_menu ("Workshop", "Export with Kit…", NULL);
  cw_ui_choose_file (alone);
  cw_ui_find ("Exported “alone.xml”");

  g_autofree char *text = cw_test_read_file (alone);
  g_autoptr (CwPack) moved = cw_test_parse_pack ("elsewhere.xml", text);
  assert_game (moved);
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/sprites/drawing", test_drawing);
  cw_ui_add_test ("/sprites/frames-of-a-state", test_frames_of_a_state);
  cw_ui_add_test ("/sprites/onion-skin", test_onion_skin);
  cw_ui_add_test ("/sprites/palette", test_palette);
  cw_ui_add_test ("/sprites/sheets", test_sheets);
  cw_ui_add_test ("/sprites/dropping-a-disguise", test_dropping_a_disguise);
  cw_ui_add_test ("/kit/for-another-pack", test_a_kit_for_another_pack);
  return g_test_run ();
}
