/* The background checker, and the words that it is put into. No display is needed. */
#include "editor/cw-verdict-packs.h"
#include "editor/verdict/cw-constraints.h"
#include "editor/verdict/cw-dossier.h"
#include "editor/verdict/cw-notices.h"
#include "editor/verdict/cw-solutions.h"
#include "model/edit/cw-paint.h"
#include "support/cw-test-files.h"

constexpr double PLENTY_S = 3600.0;
constexpr double MOMENT_S = 0.02;
/* It waits for the start to hatch, and goes the long way round. */
#define DETOUR ".40 u r2 d2 r2 u"

static CwDocument *document;
static CwChecker *checker;

static void
open_pack (const char *text, double seconds)
{
  document = cw_document_new (cw_test_parse_pack ("pack.xml", text), NULL);
  checker = cw_checker_new (document);
  g_object_set (checker, "check-seconds", seconds, NULL);
}

static void
run_test (gconstpointer test)
{
  ((GTestFunc) test) ();
  g_assert_finalize_object (checker);
  g_assert_finalize_object (document);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static const CwAssessment *
settle (void)
{
  while (!cw_checker_is_idle (checker))
    g_main_context_iteration (NULL, TRUE);
  return cw_checker_get_current (checker);
}

static void
paint (int x, int y, const char *actor)
{
  g_autoptr (CwEdit) edit = cw_document_edit (document, "Paint");

  cw_edit_put_piece (edit, cw_document_get_level_index (document), x, y,
                     cw_piece_from_literal (actor));
}

static void
offer (const char *moves)
{
  g_autoptr (CwRun) run = cw_run_new (1, 0, moves);

  cw_checker_offer_win (checker, run);
}

static const char *
verdict_of (int level)
{
  const CwAssessment *assessment = cw_checker_get (checker, level);

  return assessment ? cw_verdict_name (assessment->report->verdict) : "none";
}

static void
test_every_level_gets_its_verdict (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "") CW_EXITLESS_LEVEL ("B") CW_EASY_LEVEL ("C", "")),
             PLENTY_S);
  while (cw_checker_is_searching (checker))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (verdict_of (0), ==, "solvable");
  g_assert_true (settle ()->run->won);
  g_assert_cmpstr (verdict_of (1), ==, "impossible");
  g_assert_cmpstr (verdict_of (2), ==, "solvable");
}

static void
test_other_levels_can_be_left_alone (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "") CW_EXITLESS_LEVEL ("B")), PLENTY_S);
  g_object_set (checker, "check-other-levels", FALSE, NULL);
  settle ();
  g_assert_cmpstr (verdict_of (1), ==, "none");
  cw_document_set_level_index (document, 1);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "solvable");
  g_assert_cmpstr (verdict_of (1), ==, "impossible");
}

static void
test_an_edit_outdates_its_level_at_once (void)
{
  gboolean is_stale;

  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "") CW_EASY_LEVEL ("B", "")), PLENTY_S);

  const CwAssessment *before = settle ();
  paint (5, 2, "dirt");
  g_assert_cmpstr (verdict_of (0), ==, "none");
  g_assert_cmpstr (verdict_of (1), ==, "solvable");
  g_assert_true (cw_checker_get_shown (checker, &is_stale) == before);
  g_assert_true (is_stale);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
  g_assert_true (cw_checker_get_shown (checker, &is_stale) == cw_checker_get_current (checker));
  g_assert_false (is_stale);
}

static void
test_a_pack_setting_outdates_every_level_and_a_name_none (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "") CW_EASY_LEVEL ("B", "")), PLENTY_S);
  settle ();

  CwEdit *edit = cw_document_edit (document, "Rename");
  cw_edit_rename (edit, 0, "First");
  cw_edit_end (edit);
  g_assert_cmpstr (verdict_of (0), ==, "solvable");
  edit = cw_document_edit (document, "Set");
  cw_edit_set_value (edit, CW_WHOLE_PACK, "dirt", NULL, "diggable", "false");
  cw_edit_end (edit);
  g_assert_cmpstr (verdict_of (1), ==, "none");
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
  g_assert_cmpstr (verdict_of (1), ==, "impossible");
}

static void
assert_verdict_fits_the_exit (void)
{
  gboolean has_exit = cw_document_get_piece_at (document, 5, 2) != cw_piece_from_literal ("dirt");

  if (cw_checker_get_current (checker))
    g_assert_cmpstr (verdict_of (0), ==, has_exit ? "solvable" : "impossible");
}

/* Edits land before, during and after checks, and while results wait to be delivered. */
static void
test_no_verdict_is_ever_for_an_earlier_state (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "")), PLENTY_S);
  g_signal_connect (checker, "changed", assert_verdict_fits_the_exit, NULL);
  paint (5, 2, "dirt");
  for (int i = 0; i < 200; i++)
    {
      (i % 2 ? cw_document_redo : cw_document_undo) (document);
      g_usleep (g_rand_int_range (random, 0, 4000));
      for (int n = g_rand_int_range (random, 0, 3); n > 0; n--)
        g_main_context_iteration (NULL, FALSE);
      assert_verdict_fits_the_exit ();
    }
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
}

static void
test_a_verdict_is_for_one_difficulty_and_seed (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "")), PLENTY_S);

  CwEdit *edit = cw_document_edit (document, "Set");
  cw_edit_set_value (edit, 0, "goal", NULL, "required", "1 2");
  cw_edit_end (edit);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "solvable");
  cw_document_set_difficulty (document, 2);
  g_assert_cmpstr (verdict_of (0), ==, "none");
  g_assert_cmpint (settle ()->difficulty, ==, 2);
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
  cw_document_set_seed (document, 7);
  g_assert_cmpstr (verdict_of (0), ==, "none");
  g_assert_cmpint (settle ()->seed, ==, 7);
}

static void
test_verdicts_follow_levels_that_move_and_go (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "") CW_EXITLESS_LEVEL ("B")), PLENTY_S);
  settle ();

  CwEdit *edit = cw_document_edit (document, "Move");
  cw_edit_move_level (edit, 0, 1);
  cw_edit_end (edit);
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
  g_assert_cmpstr (verdict_of (1), ==, "solvable");
  paint (1, 1, "wall");
  edit = cw_document_edit (document, "Remove");
  cw_edit_remove_level (edit, 1);
  cw_edit_end (edit);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
  cw_document_reset (document, cw_test_parse_pack ("b.xml", CW_PACK (CW_EASY_LEVEL ("C", ""))),
                     NULL);
  g_assert_cmpstr (verdict_of (0), ==, "none");
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "solvable");
}

static void
test_a_known_win_outlives_edits_and_undo (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "")), PLENTY_S);
  offer (DETOUR);
  g_assert_cmpstr (settle ()->run->moves, ==, DETOUR);
  paint (1, 3, "wall");
  g_assert_cmpstr (settle ()->run->moves, ==, DETOUR);
  paint (5, 2, "dirt");
  g_assert_cmpuint (settle ()->report->problems->len, ==, 1);
  cw_document_undo (document);
  g_assert_cmpstr (settle ()->run->moves, ==, DETOUR);
  paint (2, 1, "steel-wall");
  g_assert_cmpstr (settle ()->run->moves, !=, DETOUR);
  g_assert_cmpstr (verdict_of (0), ==, "solvable");
}

static void
test_an_offered_run_must_really_win (void)
{
  open_pack (CW_PACK (CW_EXITLESS_LEVEL ("A")), PLENTY_S);
  offer (DETOUR);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
}

static void
test_undecided_levels_are_given_up (void)
{
  open_pack (CW_PACK (CW_HARD_LEVEL ("A") CW_HARD_LEVEL ("B")), MOMENT_S);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "unknown");
  g_assert_cmpstr (verdict_of (1), ==, "unknown");
  g_assert_false (cw_checker_is_searching (checker));
}

static void
test_searching_longer_keeps_the_verdict_and_ends_in_a_better (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "")), 1e-6);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "unknown");
  while (cw_assessment_is_open (cw_checker_get_current (checker)))
    {
      cw_checker_search_longer (checker);
      g_assert_cmpstr (verdict_of (0), ==, "unknown");
      while (cw_checker_is_searching (checker))
        g_main_context_iteration (NULL, TRUE);
    }
  g_assert_cmpstr (verdict_of (0), ==, "solvable");
}

/* If either failed, the test would wait for an hour. */
static void
test_stopping_or_editing_ends_a_long_search (void)
{
  open_pack (CW_PACK (CW_HARD_LEVEL ("A")), PLENTY_S);
  g_main_context_iteration (NULL, TRUE);
  cw_checker_stop (checker);
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "unknown");
  cw_checker_search_longer (checker);
  g_assert_true (cw_checker_is_searching (checker));
  paint (5, 1, "dirt");
  settle ();
  g_assert_cmpstr (verdict_of (0), ==, "impossible");
  /* And so does closing. */
  cw_document_undo (document);
}

static GPtrArray *
list_constraints (void)
{
  GPtrArray *notices = cw_notices_new ();

  cw_notices_add_constraints (notices, cw_document_get_pack (document),
                              cw_document_get_level (document), cw_checker_get_current (checker),
                              cw_checker_is_searching (checker));
  return notices;
}

static void
test_constraints_are_judged_and_edited (void)
{
  open_pack (CW_PACK ("<require check='closed-border'/>" CW_EASY_LEVEL ("A", "")), PLENTY_S);

  g_autoptr (CwRequirement) slow =
      cw_constraint_suggest (document, cw_requirement_kind_find ("min-moves", NULL));
  cw_constraint_add (document, slow, FALSE);

  g_autoptr (GPtrArray) waiting = list_constraints ();
  g_assert_cmpint (((CwNotice *) waiting->pdata[1])->mood, ==, CW_MOOD_WAITING);
  settle ();

  g_autoptr (GPtrArray) judged = list_constraints ();
  const CwNotice *met = judged->pdata[0];
  const CwNotice *broken = judged->pdata[1];
  g_assert_cmpstr (met->text, ==, "Every level: Has a closed border");
  g_assert_cmpint (met->mood, ==, CW_MOOD_GOOD);
  g_assert_cmpint (broken->mood, ==, CW_MOOD_BAD);
  g_assert_nonnull (broken->run);

  cw_settings_set (slow->settings, NULL, NULL, "moves", "2");
  cw_constraint_change (document, 1, slow, TRUE);
  g_assert_cmpuint (cw_document_get_pack (document)->requirements->len, ==, 2);
  g_assert_cmpuint (cw_document_get_level (document)->requirements->len, ==, 0);
  g_assert_cmpuint (cw_count_constraints (settle (), CW_REQUIREMENT_MET), ==, 2);
  cw_document_undo (document);
  cw_constraint_remove (document, 0);
  g_assert_cmpuint (cw_count_constraints (settle (), CW_REQUIREMENT_MET), ==, 0);
  g_assert_cmpuint (cw_count_constraints (settle (), CW_REQUIREMENT_BROKEN), ==, 1);
}

static void
test_a_hard_search_holds_up_nothing_else (void)
{
  open_pack (
      CW_PACK ("<require check='closed-border'/><require check='solvable'/>" CW_HARD_LEVEL ("A")),
      PLENTY_S);
  while (cw_count_constraints (cw_checker_get_current (checker), CW_REQUIREMENT_MET) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (cw_checker_is_searching (checker));

  g_autoptr (GPtrArray) searching = list_constraints ();
  g_assert_cmpint (((CwNotice *) searching->pdata[1])->mood, ==, CW_MOOD_WAITING);
  cw_checker_stop (checker);
  settle ();

  g_autoptr (GPtrArray) stopped = list_constraints ();
  g_assert_cmpint (((CwNotice *) stopped->pdata[0])->mood, ==, CW_MOOD_GOOD);
  g_assert_cmpint (((CwNotice *) stopped->pdata[1])->mood, ==, CW_MOOD_UNSURE);
}

static void
test_a_verdict_without_its_analysis_is_checked_again (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "")), PLENTY_S);
  settle ();

  CwDossier dossier = { .assessment = cw_checker_get_current (checker), .spent_s = MOMENT_S };
  g_assert_false (cw_dossier_wants (&dossier, PLENTY_S));
  g_assert_cmpfloat (cw_dossier_next_seconds (&dossier, PLENTY_S), ==, PLENTY_S);
  g_clear_pointer (&dossier.assessment->report->reachable, g_free);
  g_assert_cmpfloat (cw_dossier_next_seconds (&dossier, PLENTY_S), >, MOMENT_S);
  g_assert_cmpfloat (cw_dossier_next_seconds (&dossier, PLENTY_S), <, 1);
  g_assert_true (cw_dossier_wants (&dossier, PLENTY_S));
  g_assert_false (cw_dossier_wants (&dossier, MOMENT_S));
}

static void
test_a_broken_run_can_be_watched_where_it_fails (void)
{
  g_autoptr (GPtrArray) notices = cw_notices_new ();

  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "<run moves='.40 r4' won='true'/>"
                                          "<run moves='" DETOUR "' won='true'/>")),
             PLENTY_S);
  paint (2, 1, "steel-wall");
  cw_notices_add_problems (notices, cw_document_get_level (document), settle ());
  g_assert_cmpuint (notices->len, ==, 1);

  const CwNotice *notice = notices->pdata[0];
  g_assert_cmpstr (notice->run->moves, ==, DETOUR);
  g_assert_cmpuint (notice->tick, >, 40);
}

static void
test_exports_get_what_is_known (void)
{
  open_pack (CW_PACK (CW_EASY_LEVEL ("A", "") CW_EXITLESS_LEVEL ("B")
                          CW_EASY_LEVEL ("C", "<run moves='" DETOUR "' won='true'/>")),
             PLENTY_S);
  settle ();

  g_autoptr (CwPack) copy = cw_pack_copy (cw_document_get_pack (document));
  cw_checker_add_solutions (checker, copy, 0);
  g_assert_cmpuint (cw_pack_level (copy, 0)->runs->len, ==, 1);
  g_assert_cmpuint (cw_pack_level (copy, 1)->runs->len, ==, 0);
  g_assert_cmpuint (cw_pack_level (copy, 2)->runs->len, ==, 1);

  cw_pack_level (copy, 0)->layers[CW_LAYER_MAP][2 * 7 + 3] = cw_piece_from_literal ("dirt");
  cw_pack_review_wins (copy);
  g_assert_false (((CwRun *) cw_pack_level (copy, 0)->runs->pdata[0])->won);
  g_assert_true (((CwRun *) cw_pack_level (copy, 2)->runs->pdata[0])->won);

  paint (1, 1, "wall");

  g_autoptr (GPtrArray) reports = cw_checker_copy_reports (checker);
  g_assert_null (reports->pdata[0]);
  g_assert_cmpint (((CwReport *) reports->pdata[1])->verdict, ==, CW_VERDICT_IMPOSSIBLE);
}

static void
add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/checker/every-level", test_every_level_gets_its_verdict);
  add ("/checker/current-level-only", test_other_levels_can_be_left_alone);
  add ("/checker/edit", test_an_edit_outdates_its_level_at_once);
  add ("/checker/pack-edit", test_a_pack_setting_outdates_every_level_and_a_name_none);
  add ("/checker/never-stale", test_no_verdict_is_ever_for_an_earlier_state);
  add ("/checker/variant", test_a_verdict_is_for_one_difficulty_and_seed);
  add ("/checker/levels-move", test_verdicts_follow_levels_that_move_and_go);
  add ("/checker/known-win", test_a_known_win_outlives_edits_and_undo);
  add ("/checker/false-win", test_an_offered_run_must_really_win);
  add ("/checker/gives-up", test_undecided_levels_are_given_up);
  add ("/checker/longer", test_searching_longer_keeps_the_verdict_and_ends_in_a_better);
  add ("/checker/stop", test_stopping_or_editing_ends_a_long_search);
  add ("/checker/constraints", test_constraints_are_judged_and_edited);
  add ("/checker/first-look", test_a_hard_search_holds_up_nothing_else);
  add ("/checker/analysis", test_a_verdict_without_its_analysis_is_checked_again);
  add ("/checker/broken-run", test_a_broken_run_can_be_watched_where_it_fails);
  add ("/checker/exports", test_exports_get_what_is_known);
  return g_test_run ();
}
