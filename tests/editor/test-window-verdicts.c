/* The verdict line, the badges, the problems and the overlays, with real pointer and key events. */
#include "editor/cw-playtest-packs.h"
#include "editor/cw-ui-verdicts.h"
#include "editor/cw-verdict-packs.h"

constexpr int EXIT_X = 5;
constexpr int EXIT_Y = 2;

/* The diamond is at (4, 1), the exit at (6, 3), and (7, 1) is walled in. */
#define VAULT_LEVEL                                                                                \
  "<level name='' width='9' height='5'><set actor='goal' name='required' value='1'/><map>"         \
  "<row>WWWWWWWWW</row><row>WP..d.W.W</row><row>W.....WWW</row><row>W.....XWW</row>"               \
  "<row>WWWWWWWWW</row></map></level>"

static void
open_pack (const char *text)
{
  cw_ui_search_without_limit ();
  cw_ui_open_text ("pack.xml", text);
}

static const char *
badge_of (int level)
{
  g_autofree char *query = g_strdup_printf ("level-%d/badge", level);

  return gtk_image_get_icon_name (GTK_IMAGE (cw_ui_find (query)));
}

static void
await_badge (int level, const char *icon_name)
{
  cw_ui_wait_until (g_strcmp0 (badge_of (level), icon_name) == 0);
}

static void
test_the_list_shows_each_levels_verdict (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "") CW_EXITLESS_LEVEL ("B")));
  await_badge (1, "cw-solvable-symbolic");
  await_badge (2, "cw-impossible-symbolic");
  cw_ui_screenshot ("verdict-badges");
  cw_ui_click ("level-2");
  cw_ui_await_verdict ("Impossible");
  cw_ui_find ("problem-no-exit-1");
}

/* Runs in the same turn of the main loop as the edit, so before any frame is drawn. */
static void
assert_nothing_looks_current (guint *n_edits)
{
  GtkWidget *words = cw_ui_try_find ("verdict/words");

  g_assert_true (gtk_widget_has_css_class (words, "stale"));
  g_assert_true (gtk_widget_has_css_class (cw_ui_try_find ("CwNoticeList"), "stale"));
  g_assert_null (gtk_image_get_icon_name (GTK_IMAGE (cw_ui_try_find ("level-1/badge"))));
  g_assert_null (cw_ui_try_find ("win.watch-solution"));
  g_assert_null (cw_ui_try_find ("win.keep-solution"));
  ++*n_edits;
}

static void
test_a_stale_verdict_never_looks_current (void)
{
  guint n_edits = 0;

  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "")));
  cw_ui_await_verdict ("Solvable");
  g_signal_connect_data (cw_ui_document (), "changed", G_CALLBACK (assert_nothing_looks_current),
                         &n_edits, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  cw_ui_click_cell (EXIT_X, EXIT_Y);
  cw_ui_await_verdict ("Impossible");
  g_assert_cmpstr (badge_of (1), ==, "cw-impossible-symbolic");
  cw_ui_key ("ctrl+z");
  cw_ui_await_verdict ("Solvable");
  g_assert_cmpuint (n_edits, ==, 2);
  g_signal_handlers_disconnect_by_data (cw_ui_document (), &n_edits);
}

/* Returns: a checksum of what the overlays draw in the middle of a cell; 0 if they draw nothing. */
static guint32
overlay_at (int x, int y)
{
  enum
  {
    SIZE = 32,
    MARGIN = 4
  };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
  cairo_t *cr = cairo_create (image);
  guint32 sum = 0;

  cairo_translate (cr, -x * SIZE, -y * SIZE);
  g_signal_emit_by_name (cw_window_get_canvas_view (cw_ui_window ()), "draw-overlay", cr,
                         &(CwView){ .cell_size = SIZE });
  cairo_destroy (cr);
  cairo_surface_flush (image);

  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  for (int row = MARGIN; row < SIZE - MARGIN; row++)
    for (int column = MARGIN; column < SIZE - MARGIN; column++)
      sum = sum * 31 + pixels[row * SIZE + column];
  cairo_surface_destroy (image);
  return sum;
}

static void
toggle_overlay (const char *label)
{
  cw_ui_click ("Show on the Canvas");
  cw_ui_click (label);
}

static void
test_the_route_and_the_reachable_area (void)
{
  open_pack (CW_PACK (VAULT_LEVEL));
  cw_ui_await_verdict ("Solvable");
  g_assert_cmpuint (overlay_at (4, 1), !=, 0);
  g_assert_cmpuint (overlay_at (7, 1), ==, 0);
  toggle_overlay ("Show the Route");
  g_assert_cmpuint (overlay_at (4, 1), ==, 0);

  toggle_overlay ("Show the Reachable Area");
  cw_ui_screenshot ("verdict-reachable");
  g_assert_cmpuint (overlay_at (4, 1), ==, overlay_at (1, 3));
  g_assert_cmpuint (overlay_at (4, 1), !=, overlay_at (7, 1));
  cw_ui_click ("palette/Dirt");
  cw_ui_click_cell (6, 1);
  cw_ui_await_verdict ("Solvable");
  g_assert_cmpuint (overlay_at (4, 1), ==, overlay_at (7, 1));
}

static int
find_a_death (const CwAssessment *assessment)
{
  const CwReport *report = assessment->report;

  for (int i = 0; report->deaths && i < report->width * report->height; i++)
    if (report->deaths[i] > 0)
      return i;
  return -1;
}

/* However little a busy machine gets done in a check, the next is longer. */
static void
test_where_the_search_died_and_stuck (void)
{
  g_settings_set_double (cw_preferences (), "check-seconds", 0.2);
  cw_ui_open_text ("pack.xml", CW_PACK (CW_HARD_LEVEL ("A")));
  cw_ui_click ("palette/Boulder");
  cw_ui_drag_cells (2, 3, 20, 3);
  while (find_a_death (cw_ui_await_verdict ("Unknown")) < 0 || !cw_ui_try_find ("problem-stuck-1"))
    cw_ui_click ("Search Longer");

  const CwReport *report = cw_ui_await_verdict ("Unknown")->report;
  int death = find_a_death (cw_ui_await_verdict ("Unknown"));
  toggle_overlay ("Show the Route");
  g_assert_cmpuint (overlay_at (death % report->width, death / report->width), ==, 0);
  toggle_overlay ("Show Where the Search Died");
  g_assert_cmpuint (overlay_at (death % report->width, death / report->width), !=, 0);
  g_assert_cmpuint (overlay_at (0, 0), ==, 0);
  cw_ui_click ("problem-stuck-1/text");
  cw_ui_screenshot ("verdict-deaths");
  cw_ui_click ("problem-stuck-1/watch");
  g_assert_cmpuint (cw_ui_played_world ()->tick, ==, report->moves->len);
}

static void
test_a_long_search_is_stopped (void)
{
  open_pack (CW_PACK (CW_HARD_LEVEL ("A")));
  cw_ui_find ("verdict/Searching…");
  cw_ui_screenshot ("verdict-searching");
  cw_ui_click ("verdict/Stop");
  cw_ui_await_verdict ("Unknown");
  g_assert_cmpstr (badge_of (1), ==, "cw-unknown-symbolic");
  cw_ui_click ("Search Longer");
  cw_ui_find ("verdict/Searching…");
  cw_ui_click_cell (5, 1);
  cw_ui_await_verdict ("Impossible");
}

static void
test_clicking_a_problem_shows_its_cells (void)
{
  open_pack (CW_PACK (VAULT_LEVEL));
  cw_ui_click ("palette/Steel wall");
  cw_ui_click_cell (5, 3);
  cw_ui_await_verdict ("Impossible");
  g_assert_cmpuint (overlay_at (6, 3), ==, 0);
  cw_ui_click ("problem-sealed-exit-1");
  g_assert_cmpuint (overlay_at (6, 3), !=, 0);
  g_assert_cmpuint (overlay_at (1, 1), ==, 0);

  /* The mark lasts as long as the problem. */
  cw_ui_click_cell (1, 3);
  cw_ui_await_verdict ("Impossible");
  g_assert_cmpuint (overlay_at (6, 3), !=, 0);
  cw_ui_click ("problem-sealed-exit-1");
  g_assert_cmpuint (overlay_at (6, 3), ==, 0);
}

static void
test_a_won_playtest_is_a_solution (void)
{
  open_pack (CW_STOREROOM_PACK (CW_STOREROOM ("A")));
  g_assert_cmpstr (cw_ui_await_verdict ("Solvable")->run->moves, !=, "d r u r2");
  cw_ui_key ("F5 Down Right Up Right Right");
  cw_ui_find ("Won at tick*");
  g_assert_cmpstr (cw_ui_await_verdict ("Solvable")->run->moves, ==, "d r u r2");
  cw_ui_click ("Keep the Solution as a Run");

  g_autoptr (CwPack) pack = cw_ui_save ();
  const CwRun *run = cw_pack_level (pack, 0)->runs->pdata[0];
  g_assert_cmpstr (run->moves, ==, "d r u r2");
  g_assert_true (run->won);

  /* And once it is kept, it is missed. */
  cw_ui_click ("Problems");
  cw_ui_click ("palette/Wall");
  cw_ui_click_cell (2, 2);
  cw_ui_await_verdict ("Solvable");
  cw_ui_find ("problem-broken-run-1/watch");
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/verdicts/badges", test_the_list_shows_each_levels_verdict);
  cw_ui_add_test ("/verdicts/stale", test_a_stale_verdict_never_looks_current);
  cw_ui_add_test ("/verdicts/overlays", test_the_route_and_the_reachable_area);
  cw_ui_add_test ("/verdicts/deaths", test_where_the_search_died_and_stuck);
  cw_ui_add_test ("/verdicts/stop", test_a_long_search_is_stopped);
  cw_ui_add_test ("/verdicts/problem", test_clicking_a_problem_shows_its_cells);
  cw_ui_add_test ("/verdicts/playtest", test_a_won_playtest_is_a_solution);
  return g_test_run ();
}
