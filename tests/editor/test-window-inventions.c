/* Four actors, each invented and put in a new pack with the pointer and the keys alone. The saved
 * file is then checked and played. */
#include "editor/cw-ui.h"
#include "editor/playtest/cw-player-start.h"
#include "model/art/cw-sprite.h"

/* The row of the corridor that every level has. */
constexpr int Y = 5;

/* Paints a straight line with an actor of the palette. */
static void
paint (const char *name, int x1, int y1, int x2, int y2)
{
  g_autofree char *query = g_strconcat ("palette/", name, NULL);

  cw_ui_click (query);
  cw_ui_drag_cells (x1, y1, x2, y2);
}

static void
put (const char *name, int x, int y)
{
  paint (name, x, y, x, y);
}

/* A level of solid steel, with a corridor from x = 1 to 9 that starts with the player. */
static void
start_pack (void)
{
  cw_ui_open (NULL);
  cw_ui_key ("ctrl+n");
  cw_ui_click ("boulder-dash");
  cw_ui_wait_until (cw_document_get_pack (cw_ui_document ())->levels->len == 1);
  cw_ui_key ("r shift+f");
  paint ("Steel wall", 0, 0, 19, 11);
  cw_ui_key ("b");
  paint ("Space", 2, Y, 9, Y);
  put ("Start", 1, Y);
  cw_ui_click ("inspector/Level");
  cw_ui_enter ("required/value", "1");
  cw_ui_key ("ctrl+s");
  cw_ui_choose_file (cw_ui_file ("invention.xml", NULL));
  cw_ui_wait_until (cw_document_get_path (cw_ui_document ()));
}

static void
open_gallery (void)
{
  cw_ui_menu ("Workshop", "New Actor from a Class…", NULL);
}

static void
extend (const char *model, const char *name)
{
  open_gallery ();
  cw_ui_click ("Extend an Actor");
  cw_ui_enter ("search", model);
  cw_ui_enter ("form", name);
}

static void
create (const char *klass, const char *name)
{
  g_autofree char *card = g_strconcat ("gallery_place/", klass, NULL);

  open_gallery ();
  cw_ui_click (card);
  cw_ui_enter ("form", name);
}

static void
leave_workshop (void)
{
  cw_ui_click ("win.show-canvas");
}

static void
assert_verdict (const char *verdict)
{
  g_autofree char *wanted = g_strdup_printf ("\"%s\"", verdict);
  g_autofree char *out = NULL;

  cw_pack_free (cw_ui_save ());
  cw_test_cli (&out, NULL, "check", cw_document_get_path (cw_ui_document ()), "--json",
               "--time-limit", "300", NULL);
  cw_assert_contains (out, wanted);
}

/* Plays the saved level, with @moves after the wait for the player. Returns: its trace. */
static char *
trace (const char *moves)
{
  g_autoptr (CwPack) pack = cw_ui_save ();
  g_autoptr (CwRules) rules = cw_rules_new (pack, cw_pack_level (pack, 0), 1, 0, NULL);
  g_autofree char *all = g_strdup_printf (".%u %s", cw_count_waiting_ticks (rules), moves);
  char *out = NULL;

  g_assert_cmpint (cw_test_cli (&out, NULL, "play", cw_document_get_path (cw_ui_document ()),
                                "--level", "1", "--moves", all, "--trace", NULL),
                   ==, 0);
  return out;
}

static gboolean
wins (const char *moves)
{
  g_autofree char *text = trace (moves);

  return strstr (text, " won ") != NULL;
}

/* The way to the exit is clear only after five pushes. */
static void
test_a_light_boulder_is_pushed_without_delay (void)
{
  start_pack ();
  put ("Diamond", 2, Y);
  put ("Exit", 7, Y + 1);
  extend ("boulder", "Light boulder");
  leave_workshop ();
  put ("Light boulder", 3, Y);
  g_assert_false (wins ("r6 d"));

  cw_ui_menu ("Workshop", "Attributes and Traits", NULL);
  cw_ui_enter ("workshop/push-chance/value", "100");
  cw_ui_find ("workshop/push-chance/Boulder has 25%");
  cw_ui_screenshot ("light-boulder");
  g_assert_true (wins ("r6 d"));
  assert_verdict ("solvable");
}

/* A nitro pack lands beside the exit before the player is born. */
static void
test_a_blastproof_exit_outlasts_an_explosion (void)
{
  start_pack ();
  put ("Diamond", 2, Y);
  paint ("Space", 8, Y - 2, 8, Y);
  put ("Nitro pack", 8, Y - 3);
  extend ("exit", "Armoured exit");
  leave_workshop ();
  put ("Armoured exit", 9, Y);
  assert_verdict ("impossible");

  cw_ui_menu ("Workshop", "Attributes and Traits", NULL);
  cw_ui_click ("workshop/blastproof/value");
  cw_ui_find ("workshop/blastproof/Reset");
  assert_verdict ("solvable");
}

static void
test_a_decoy_exit_flashes_but_stays_shut (void)
{
  start_pack ();
  put ("Diamond", 2, Y);
  extend ("exit", "Decoy");
  cw_ui_click ("workshop/wins/value");
  cw_ui_find ("workshop/wins/Reset");
  leave_workshop ();
  put ("Decoy", 5, Y);
  assert_verdict ("impossible");

  g_autofree char *text = trace ("r10");
  cw_assert_contains (text, " 5,5=decoy:open");
  g_assert_null (strstr (text, " won "));

  g_autoptr (CwPack) pack = cw_ui_save ();
  g_autoptr (CwAnimation) sprite =
      cw_sprite_resolve (pack, NULL, cw_piece_new ("decoy", "open"), CW_NO_DIRECTION, FALSE);
  g_assert_cmpuint (sprite->frames->len, >, 1);

  put ("Exit", 4, Y + 1);
  assert_verdict ("solvable");
}

/* The level's one diamond is what the balloon leaves. */
static void
test_a_balloon_rises_and_pops_on_a_spike (void)
{
  start_pack ();
  put ("Exit", 9, Y);
  paint ("Space", 5, Y - 3, 5, Y);
  create ("static", "Spike");
  create ("faller", "Balloon");
  cw_ui_click ("workshop/direction/value");
  cw_ui_click ("Against gravity");
  leave_workshop ();
  put ("Balloon", 5, Y);
  put ("Spike", 5, Y - 4);
  assert_verdict ("impossible");

  cw_ui_click ("palette/Balloon");
  cw_ui_menu ("Workshop", "Reactions", NULL);
  cw_ui_click ("Add Reaction");
  cw_ui_screenshot ("triggers");
  cw_ui_click ("next to an actor");
  cw_ui_click ("next-to/actors/value");
  cw_ui_enter ("search", "spike");
  cw_ui_key ("Escape");
  cw_ui_click ("next-to/way/value");
  cw_ui_click ("Up");
  cw_ui_click ("reaction-1/Effect");
  cw_ui_click ("become");
  cw_ui_click ("become/actor/value");
  cw_ui_enter ("search", "diamond being born");
  cw_ui_key ("Escape");
  cw_ui_screenshot ("balloon");

  g_autofree char *text = trace (".");
  cw_assert_contains (text, " 5,3=balloon");
  cw_assert_contains (strstr (text, " 5,3=balloon"), " 5,2=balloon");
  cw_assert_contains (strstr (text, " 5,2=balloon"), " 5,2=DIAMONDBIRTH");
  assert_verdict ("solvable");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/inventions/light-boulder", test_a_light_boulder_is_pushed_without_delay);
  cw_ui_add_test ("/inventions/blastproof-exit", test_a_blastproof_exit_outlasts_an_explosion);
  cw_ui_add_test ("/inventions/decoy-exit", test_a_decoy_exit_flashes_but_stays_shut);
  cw_ui_add_test ("/inventions/balloon", test_a_balloon_rises_and_pops_on_a_spike);
  return g_test_run ();
}
