/* A designer's whole job, with real pointer and key events: open a BDCFF cave, paint, make an
 * actor, playtest, follow the verdict, then save as XML and export as BDCFF. */
#include "editor/cw-ui-verdicts.h"
#include "editor/files/cw-job.h"
#include "engine/cw-layout.h"

/* The first level of a pack. There is dirt under the start, and inside the room. */
typedef struct
{
  CwPoint start, exit;
  CwPoint room; /* the top left corner of the painting */
} Cave;

/* F is the designer's own actor, and ? is left as it was. */
constexpr int PAINTING_WIDTH = 7;
static const char *const painting[] = {
  "wwwwddd",
  "w  w???",
  "wF w???",
  "wwww???",
};

static const char own_pack[] = "[BDCFF]\nVersion=0.5\n[game]\nName=Practice\nLevels=5\n"
                               "[cave]\nName=Yard\nSize=16 9\nDiamondsRequired=2\nCaveTime=100\n"
                               "[map]\n"
                               "WWWWWWWWWWWWWWWW\n"
                               "W.P............W\n"
                               "W..............W\n"
                               "W...r..........W\n"
                               "W.d............W\n"
                               "W..............W\n"
                               "W.....d........W\n"
                               "W..............W\n"
                               "WWWWWWWWWWWWWWWW\n"
                               "[/map]\n"
                               "[objects]\nLine=3 5 9 5 WALL\nPoint=13 6 OUTBOX\n[/objects]\n"
                               "[/cave]\n"
                               "[cave]\nName=Shed\nSize=5 3\nDiamondsRequired=1\n"
                               "[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n"
                               "[/game]\n[/BDCFF]\n";

static const char *
actor_of (CwPiece piece)
{
  return cw_piece_info (piece)->actor;
}

static const char *
painted_at (int x, int y)
{
  return actor_of (cw_document_get_piece_at (cw_ui_document (), x, y));
}

static const char *
played_at (int x, int y)
{
  return actor_of (cw_world_piece_at (cw_ui_played_world (), x, y));
}

static double
cell_size (void)
{
  return cw_canvas_view_get_viewport (cw_window_get_canvas_view (cw_ui_window ()))->cell_size;
}

static void
zoom_and_fit (void)
{
  double fitted = cell_size ();

  cw_ui_key ("ctrl+minus");
  g_assert_cmpfloat (cell_size (), <, fitted);
  cw_ui_key ("ctrl+0");
  g_assert_cmpfloat (cell_size (), ==, fitted);
}

static void
paint_a_room (const Cave *cave)
{
  int x = cave->room.x;
  int y = cave->room.y;

  cw_ui_click ("palette/Wall");
  cw_ui_click ("tool-rectangle");
  cw_ui_drag_cells (x, y, x + 3, y + 3);
  cw_ui_click ("palette/Diamond");
  cw_ui_click ("tool-line");
  cw_ui_drag_cells (x + 4, y, x + 6, y);
  cw_ui_click ("palette/Space");
  cw_ui_click ("tool-fill");
  cw_ui_click_cell (x + 1, y + 1);
  cw_ui_click ("tool-brush");

  cw_ui_key ("ctrl+z ctrl+z ctrl+z");
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
  g_assert_cmpstr (painted_at (x + 1, y + 1), ==, "dirt");
  cw_ui_key ("ctrl+y ctrl+y ctrl+y");
  g_assert_cmpstr (painted_at (x + 1, y + 1), ==, "space");
}

static void
make_a_feather (const Cave *cave)
{
  cw_ui_click ("palette/Boulder");
  cw_ui_enter ("inspector/push-chance/value", "50");
  cw_ui_click ("inspector/win.new-actor");
  cw_ui_enter ("form", "Feather");
  cw_ui_click ("inspector/direction/value");
  cw_ui_click ("Against gravity");
  cw_ui_click_cell (cave->room.x + 1, cave->room.y + 2);
  cw_ui_screenshot ("job-painted");
}

static void
playtest (const Cave *cave)
{
  CwHistory *history = cw_document_get_history (cw_ui_document ());
  guint64 revision = cw_history_get_revision (history);
  CwPoint below = { cave->start.x, cave->start.y + 1 };

  cw_ui_click ("win.play");
  cw_ui_wait_until (g_str_equal (played_at (cave->room.x + 1, cave->room.y + 1), "feather"));
  cw_ui_key ("Down");
  cw_ui_wait_until (!g_str_equal (played_at (below.x, below.y), "dirt"));
  cw_ui_key ("p");

  guint32 tick = cw_ui_played_world ()->tick;
  cw_ui_click ("Step Forward");
  g_assert_cmpuint (cw_ui_played_world ()->tick, ==, tick + 1);
  cw_ui_screenshot ("job-played");
  cw_ui_click ("playtest/Restart");
  g_assert_cmpstr (played_at (below.x, below.y), ==, "dirt");

  g_assert_cmpuint (cw_history_get_revision (history), ==, revision);
  g_assert_cmpstr (painted_at (cave->room.x + 1, cave->room.y + 2), ==, "feather");
  cw_ui_key ("Escape");
}

static void
see_problem_and_undo (const char *problem)
{
  cw_ui_await_verdict ("Impossible");
  cw_ui_find (problem);
  cw_ui_click ("win.undo");
  cw_ui_await_verdict ("Solvable");
  g_assert_null (cw_ui_try_find (problem));
}

static void
break_and_mend (const Cave *cave)
{
  cw_ui_click ("Problems");
  cw_ui_await_verdict ("Solvable");
  cw_ui_click ("palette/Steel wall");
  cw_ui_click_cell (cave->start.x, cave->start.y);
  see_problem_and_undo ("problem-no-start-1");
  cw_ui_click_cell (cave->exit.x, cave->exit.y);
  see_problem_and_undo ("problem-no-exit-1");
  cw_ui_click ("tool-rectangle");
  cw_ui_drag_cells (cave->exit.x - 1, cave->exit.y - 1, cave->exit.x + 1, cave->exit.y + 1);
  see_problem_and_undo ("problem-sealed-exit-1");
  cw_ui_click ("inspector/Level");
  cw_ui_enter ("inspector/required/value", "99");
  see_problem_and_undo ("problem-too-few-collectibles-1");
}

static void
watch_the_solution (void)
{
  cw_ui_click ("win.watch-solution");
  g_assert_cmpint (cw_ui_watch_to_the_end (), ==, CW_WON);
  cw_ui_screenshot ("job-watched");
}

static void
save_as (const char *path)
{
  cw_ui_key ("ctrl+shift+s");
  cw_ui_choose_file (path);
  cw_ui_wait_until (!cw_document_is_dirty (cw_ui_document ()) && !cw_job_any_running ());
}

/* BDCFF has no feathers, so nothing is written until one has a stand-in. */
static void
export_to (const char *path)
{
  cw_ui_key ("ctrl+e");
  cw_ui_click ("Boulder Dash*");
  cw_ui_click ("solution");
  cw_ui_click ("Export…");
  cw_ui_choose_file (path);
  cw_ui_click ("Choose Stand-ins…");
  cw_ui_find ("feather/Boulder");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  cw_ui_click ("Use Stand-ins");
  cw_ui_click ("Export Anyway");
  cw_ui_find ("Exported*");
}

/* Returns: the actor that was painted there, or NULL. */
static const char *
wanted_at (const Cave *cave, int x, int y, const char *feather)
{
  const char *actors[] = { ['w'] = "wall", ['d'] = "diamond", [' '] = "space", ['F'] = feather };
  guint column = (guint) (x - cave->room.x);
  guint row = (guint) (y - cave->room.y);

  return column < PAINTING_WIDTH && row < G_N_ELEMENTS (painting)
             ? actors[(guchar) painting[row][column]]
             : NULL;
}

static void
assert_only_the_painting_differs (const CwPack *pack, const CwPack *original, const Cave *cave,
                                  const char *feather)
{
  g_assert_cmpuint (pack->levels->len, ==, original->levels->len);
  for (guint n = 0; n < pack->levels->len * CW_MAX_DIFFICULTIES; n++)
    {
      guint level = n / CW_MAX_DIFFICULTIES;
      int difficulty = 1 + (int) (n % CW_MAX_DIFFICULTIES);
      g_autoptr (CwCanvas) now = cw_lay_out (pack, cw_pack_level (pack, level), difficulty, 0);
      g_autoptr (CwCanvas) before =
          cw_lay_out (original, cw_pack_level (original, level), difficulty, 0);

      g_assert_cmpint (now->width * now->height, ==, before->width * before->height);
      for (int i = 0; i < now->width * now->height; i++)
        {
          const char *wanted =
              level == 0 ? wanted_at (cave, i % now->width, i / now->width, feather) : NULL;

          g_assert_cmpstr (actor_of (now->cells[i]), ==,
                           wanted ? wanted : actor_of (before->cells[i]));
        }
    }
}

static void
assert_saved (const char *path, const CwPack *original, const Cave *cave)
{
  g_autoptr (CwPack) pack = cw_test_load_pack (path);
  const CwLevel *level = cw_pack_level (pack, 0);
  const CwActor *feather = cw_pack_find_actor (pack, "feather", NULL);

  assert_only_the_painting_differs (pack, original, cave, "feather");
  g_assert_cmpuint (level->shapes->len, ==, cw_pack_level (original, 0)->shapes->len);
  g_assert_cmpstr (cw_settings_get (level->settings, "boulder", NULL, "push-chance"), ==, "0.5");
  g_assert_cmpstr (feather->extends, ==, "boulder");
  g_assert_cmpstr (cw_settings_get (feather->settings, NULL, NULL, "direction"), ==,
                   "against-gravity");
}

static void
assert_exported (const char *path, const CwPack *original, const Cave *cave)
{
  g_autoptr (CwPack) pack = cw_test_load_pack (path);
  const GPtrArray *runs = cw_pack_level (pack, 0)->runs;
  g_autofree char *text = cw_test_read_file (path);
  g_autofree char *ending = NULL;

  assert_only_the_painting_differs (pack, original, cave, "boulder");
  cw_assert_contains (text, "PushingBoulderProb=0.5");
  g_assert_cmpuint (runs->len, ==, cw_pack_level (original, 0)->runs->len + 1);
  cw_test_cli (&ending, NULL, "play", path, "--level", "1", "--moves",
               ((const CwRun *) runs->pdata[runs->len - 1])->moves, NULL);
  cw_assert_contains (ending, " won ");
}

static void
do_the_job (const char *path, const Cave *cave)
{
  const char *saved = cw_ui_file ("mine.xml", NULL);
  const char *exported = cw_ui_file ("mine.bd", NULL);
  g_autoptr (CwPack) original = cw_test_load_pack (path);

  cw_ui_search_without_limit ();
  g_settings_set_boolean (cw_preferences (), "check-other-levels", FALSE);
  cw_ui_open (NULL);
  cw_ui_key ("ctrl+o");
  cw_ui_choose_file (path);
  cw_ui_wait_until (g_strcmp0 (cw_document_get_path (cw_ui_document ()), path) == 0);
  cw_ui_await_verdict ("Solvable");

  zoom_and_fit ();
  paint_a_room (cave);
  make_a_feather (cave);
  playtest (cave);
  break_and_mend (cave);
  watch_the_solution ();
  save_as (saved);
  export_to (exported);

  assert_saved (saved, original, cave);
  assert_exported (exported, original, cave);
  g_assert_false (cw_document_is_dirty (cw_ui_document ()));
}

static void
test_on_a_cave_of_our_own (void)
{
  do_the_job (cw_ui_file ("practice.bd", own_pack),
              &(Cave){ .start = { 2, 1 }, .exit = { 13, 6 }, .room = { 7, 1 } });
}

/* On a copy, so that no slip can write to the corpus. */
static void
test_on_an_original_cave (void)
{
  g_autofree char *path = cw_test_corpus_path ("bdcff/packs/First_Star_Software/Boulder_Dash_1.bd");
  g_autofree char *text = path ? cw_test_read_file (path) : NULL;

  if (text)
    do_the_job (cw_ui_file ("Boulder_Dash_1.bd", text),
                &(Cave){ .start = { 3, 2 }, .exit = { 38, 16 }, .room = { 14, 1 } });
}

int
main (int argc, char **argv)
{
  cw_ui_init (&argc, &argv);
  cw_ui_add_test ("/main-job/own-cave", test_on_a_cave_of_our_own);
  cw_ui_add_test ("/main-job/original-cave", test_on_an_original_cave);
  return g_test_run ();
}
