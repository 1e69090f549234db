/* Recorded runs after an edit, and a check that is cut short. */
#include "check/cw-recording.h"
#include "support/cw-test-analysis.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"
#include "support/cw-test-game.h"

constexpr int MAX_TICKS = 100000;
#define RECORDED "R..T..!\n.......\n......."

typedef struct
{
  const char *name;
  const char *rows;
  gboolean keeps_trail;
  const char *message; /* NULL if the run still wins */
  guint32 tick;
  int x;
} Edit;

static const Edit edits[] = {
  { "elsewhere", "R..T..!\n.......\n...O...", TRUE },
  { "a-wall-in-the-way", "R.OT..!\n.......\n.......", TRUE, "parts from its recording", 2, 1 },
  { "a-screw-moved", "R.....!\n...T...\n.......", TRUE, "parts from its recording", 3, 3 },
  { "a-screw-added", "R..T..!\n.......\n..T....", TRUE, "parts from its recording", 6, 5 },
  { "lost-with-no-trail", "R..Tk.!\n.......\n.......", FALSE, "it is lost", 4, 3 },
  { "short-with-no-trail", "R.OT..!\n.......\n.......", FALSE, "still in play", 6, 1 },
};

static CwReport *
check (const CwTestScene *scene, GCancellable *cancellable)
{
  CwCheckOptions options = cw_test_check_options (MAX_TICKS);

  return cw_check_level (scene->pack, scene->level, &options, cancellable, NULL);
}

static void
test_edit (gconstpointer data)
{
  const Edit *edit = data;
  g_autoptr (CwTestGame) game = cw_test_game_new ("robbo", "", RECORDED);
  g_autoptr (GArray) moves = cw_moves_parse ("r9", NULL);
  CwRun *run = cw_run_record (game->rules, (const CwMove *) moves->data, moves->len);

  g_ptr_array_add (game->scene->level->runs, run);
  g_assert_true (run->won && cw_run_is_current (run, game->rules));
  g_assert_cmpstr (run->moves, ==, "r6");
  if (!edit->keeps_trail)
    g_clear_pointer (&run->fingerprint, g_free);
  cw_test_scene_draw (game->scene, edit->rows);

  g_autoptr (CwRules) edited = cw_test_scene_compile (game->scene);
  g_autoptr (CwReport) report = check (game->scene, NULL);
  g_assert_false (cw_run_is_current (run, edited));
  g_assert_cmpint (report->verdict, ==, CW_VERDICT_SOLVABLE);
  g_assert_cmpuint (report->problems->len, ==, edit->message != NULL);
  if (!edit->message)
    return;

  const CwProblem *problem = report->problems->pdata[0];
  g_assert_cmpstr (problem->check, ==, "broken-run");
  cw_assert_contains (problem->message, edit->message);
  g_assert_cmpuint (problem->tick, ==, edit->tick);
  g_assert_cmpint (g_array_index (problem->cells, CwPoint, 0).x, ==, edit->x);
}

static void
test_a_claim_to_have_won_is_not_believed (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("robbo", "", "R.O!");
  CwRun *run = cw_run_new (1, 0, "r3");

  run->won = TRUE;
  g_ptr_array_add (game->scene->level->runs, run);
  g_autoptr (CwReport) report = check (game->scene, NULL);
  g_assert_cmpint (report->verdict, ==, CW_VERDICT_IMPOSSIBLE);
}

static void
test_a_cancelled_check_decides_nothing (void)
{
  g_autoptr (CwTestGame) game = cw_test_game_new ("robbo", "", RECORDED);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_ptr_array_add (game->scene->level->requirements,
                   cw_requirement_new (cw_requirement_kind_find ("min-moves", NULL)));
  g_cancellable_cancel (cancellable);
  g_autoptr (CwReport) report = check (game->scene, cancellable);
  g_assert_cmpint (report->verdict, ==, CW_VERDICT_UNKNOWN);
  g_assert_cmpint (((CwRequirementResult *) report->requirements->pdata[0])->status, ==,
                   CW_REQUIREMENT_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    cw_test_add (test_edit, &edits[i], "/recording/edit/%s", edits[i].name);
  g_test_add_func ("/recording/a-claim-to-have-won-is-not-believed",
                   test_a_claim_to_have_won_is_not_believed);
  g_test_add_func ("/recording/a-cancelled-check-decides-nothing",
                   test_a_cancelled_check_decides_nothing);
  return g_test_run ();
}
