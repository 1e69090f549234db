/* How long the proofs take, and how soon a check stops when it is cancelled. */
#include "check/proofs/cw-findings.h"
#include "support/cw-bench.h"
#include "support/cw-test-analysis.h"
#include "support/cw-test-files.h"
#include "support/cw-test-scene.h"

constexpr int N_CANCELLATIONS = 12;

/* Analyses each of an array of rules. */
static guint64
prove (gpointer data)
{
  const GPtrArray *levels = data;
  CwBudget budget = cw_test_budget (0);

  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (CwAnalysis) analysis = cw_analyse (levels->pdata[i], NULL, &budget);

      cw_findings_rule_out (analysis, &(CwSearchGoal){}, &budget);
    }
  return levels->len;
}

static void
prove_pack (const char *scene, const CwPack *pack)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_rules_unref);

  for (guint i = 0; i < pack->levels->len; i++)
    g_ptr_array_add (levels, cw_rules_new (pack, cw_pack_level (pack, i), 1, 0, NULL));
  cw_bench_run (scene, "level", prove, levels);
}

static void
prove_corpus_pack (const char *scene, const char *name)
{
  g_autofree char *path = cw_bench_wants (scene) ? cw_test_corpus_path (name) : NULL;
  g_autoptr (CwPack) pack = path ? cw_test_load_pack (path) : NULL;

  if (pack)
    prove_pack (scene, pack);
}

/* Random ground with a start in one corner and an exit far from it. */
static CwTestScene *
new_cave (int side)
{
  static const char ground[] = "........  rrdw";
  CwTestScene *scene = cw_test_scene_new ("boulder-dash");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int i = 0; i < side * side; i++)
    {
      if (i > 0 && i % side == 0)
        g_string_append_c (rows, '\n');
      g_string_append_c (rows, ground[g_rand_int_range (random, 0, sizeof ground - 1)]);
    }
  memcpy (rows->str, "P..", 3);
  rows->str[rows->len / 2 + side / 4] = 'X';
  cw_test_scene_draw (scene, rows->str);
  return scene;
}

typedef struct
{
  const CwTestScene *scene;
  GCancellable *cancellable;
} Job;

static gpointer
check (gpointer data)
{
  const Job *job = data;
  CwCheckOptions options = cw_check_options_default ();

  return cw_check_level (job->scene->pack, job->scene->level, &options, job->cancellable, NULL);
}

/* The waits double, so that every stage of the check is interrupted. */
static void
cancel_checks (const char *name, const CwTestScene *scene)
{
  gint64 worst_us = 0;

  for (int i = 0; i < N_CANCELLATIONS; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Job job = { scene, cancellable };
      GThread *thread = g_thread_new ("check", check, &job);

      g_usleep (2000UL << i);
      gint64 cancelled_us = g_get_monotonic_time ();
      g_cancellable_cancel (cancellable);
      cw_report_free (g_thread_join (thread));
      worst_us = MAX (worst_us, g_get_monotonic_time () - cancelled_us);
    }
  cw_bench_report (name, "cancellation", (double) worst_us / G_USEC_PER_SEC);
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);
  prove_corpus_pack ("proofs-boulder-dash", "bdcff/packs/First_Star_Software/Boulder_Dash_1.bd");
  prove_corpus_pack ("proofs-robbo", "robbo/original.dat");
  prove_corpus_pack ("proofs-sokoban", "sokoban/xsokoban.xsb");
  prove_corpus_pack ("proofs-lode-runner", "lode-runner/classic.txt");

  g_autoptr (CwTestScene) huge = new_cave (1024);
  if (cw_bench_wants ("proofs-1024"))
    prove_pack ("proofs-1024", huge->pack);
  if (cw_bench_wants ("cancel-1024"))
    cancel_checks ("cancel-1024", huge);
  return cw_bench_finish ();
}
