/* The wall time from a one-cell edit of a solved level to its new verdict, through the editor's
 * own checker; and the CPU time of all its threads, which a busy machine disturbs less. Each edit
 * is undone before the next. */
#include "classes/cw-registry.h"
#include "editor/verdict/cw-checker.h"
#include "formats/cw-kits.h"
#include "model/edit/cw-paint.h"
#include "support/cw-bench.h"
#include "support/cw-test-files.h"

#include <time.h>

constexpr int EDITS_PER_LEVEL = 12;
constexpr double FIRST_SOLUTION_S = 10.0;
/* An edit that is still undecided then counts as taking this long, which leaves a median alone. */
constexpr double LIMIT_S = 1.0;

static const char *const brushes[] = { "wall", "boulder", "space", "dirt", "diamond", "firefly" };

typedef struct
{
  CwDocument *document;
  CwChecker *checker;
  GRand *random;
  GArray *all, *breaking; /* of seconds; the second is of the edits that broke the solution */
  GArray *cpu;
  guint n_solved, n_unknown;
} Bench;

static const CwAssessment *
await_verdict (CwChecker *checker)
{
  while (cw_checker_is_searching (checker))
    g_main_context_iteration (NULL, TRUE);
  return cw_checker_get_current (checker);
}

/* Returns: when the edit began. */
static gint64
paint_somewhere (Bench *bench)
{
  const CwLevel *level = cw_document_get_level (bench->document);
  CwPiece piece;
  int x, y;

  do
    {
      piece = cw_piece_from_literal (
          brushes[g_rand_int_range (bench->random, 0, G_N_ELEMENTS (brushes))]);
      cw_pack_resolve_piece (cw_document_get_pack (bench->document), &piece, NULL);
      x = g_rand_int_range (bench->random, 1, level->width - 1);
      y = g_rand_int_range (bench->random, 1, level->height - 1);
    }
  while (piece == cw_document_get_piece_at (bench->document, x, y));

  gint64 start_us = g_get_monotonic_time ();
  g_autoptr (CwEdit) edit = cw_document_edit (bench->document, "Paint");
  cw_edit_put_piece (edit, cw_document_get_level_index (bench->document), x, y, piece);
  return start_us;
}

static void
time_edit (Bench *bench)
{
  g_autofree char *before = g_strdup (await_verdict (bench->checker)->run->moves);
  clock_t start_cpu = clock ();
  gint64 start_us = paint_somewhere (bench);
  const CwAssessment *assessment = await_verdict (bench->checker);
  double seconds = (double) (g_get_monotonic_time () - start_us) / G_USEC_PER_SEC;
  double cpu_seconds = (double) (clock () - start_cpu) / CLOCKS_PER_SEC;
  const CwRun *solution = cw_assessment_get_solution (assessment);

  g_array_append_val (bench->all, seconds);
  g_array_append_val (bench->cpu, cpu_seconds);
  if (!solution || !g_str_equal (solution->moves, before))
    g_array_append_val (bench->breaking, seconds);
  bench->n_unknown += cw_assessment_get_verdict (assessment) == CW_VERDICT_UNKNOWN;
  cw_document_undo (bench->document);
}

static void
time_level (Bench *bench, int level)
{
  g_object_set (bench->checker, "check-seconds", FIRST_SOLUTION_S, NULL);
  cw_document_set_level_index (bench->document, level);
  if (!cw_assessment_get_solution (await_verdict (bench->checker)))
    return;
  bench->n_solved++;
  g_object_set (bench->checker, "check-seconds", LIMIT_S, NULL);
  for (int i = 0;
       i < EDITS_PER_LEVEL && cw_assessment_get_solution (await_verdict (bench->checker)); i++)
    time_edit (bench);
}

static void
report (const char *pack, const char *which, GArray *times, guint percentile)
{
  g_autofree char *rank =
      percentile == 50 ? g_strdup ("median") : g_strdup_printf ("%u%%", percentile);
  g_autofree char *scene =
      g_strdup_printf ("verdict/%s: %s of %u %s", pack, rank, times->len, which);

  if (times->len > 0)
    cw_bench_report (
        scene, "edit",
        cw_bench_percentile (&g_array_index (times, double, 0), times->len, percentile));
}

/* Takes @pack. */
static void
time_pack (const char *name, CwPack *pack)
{
  g_autoptr (CwDocument) document = cw_document_new (pack, NULL);
  g_autoptr (CwChecker) checker = cw_checker_new (document);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) breaking = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) cpu = g_array_new (FALSE, FALSE, sizeof (double));
  Bench bench = { document, checker, random, all, breaking, cpu };

  g_object_set (checker, "check-other-levels", FALSE, NULL);
  for (guint i = 0; i < pack->levels->len; i++)
    time_level (&bench, (int) i);
  report (name, "edits", all, 50);
  report (name, "edits", all, 90);
  report (name, "breaking edits", breaking, 50);
  report (name, "edits, CPU time", cpu, 50);
  report (name, "edits, CPU time", cpu, 90);
  g_print ("%u of %u levels were solved; %u edits were undecided after %g s\n", bench.n_solved,
           pack->levels->len, bench.n_unknown, LIMIT_S);
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);

  g_autofree char *path = cw_test_corpus_path ("bdcff/packs/First_Star_Software/Boulder_Dash_1.bd");
  if (cw_bench_wants ("verdict/starter"))
    time_pack ("starter", cw_kits_load_starter (cw_registry (), "boulder-dash", NULL));
  if (path && cw_bench_wants ("verdict/original"))
    time_pack ("original", cw_test_load_pack (path));
  return cw_bench_finish ();
}
