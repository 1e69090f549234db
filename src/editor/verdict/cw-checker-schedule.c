/* Which level is checked when, and for how long. */
#include "editor/verdict/cw-checker-private.h"

constexpr int LONGER_FACTOR = 6;
/* The other levels wait for a pause, and get this much time in all before the next edit. */
constexpr int QUIET_MS = 300;
constexpr int ALLOWANCE_S = 120;
constexpr gsize OTHERS_MEMORY_BYTES = CW_DEFAULT_MEMORY_BYTES / 4;
constexpr int CURRENT_NICENESS = 2;
constexpr int OTHERS_NICENESS = 10;
/* A stroke can cancel checks faster than they end. */
constexpr int MAX_ABANDONED = 2;

/* Every other level gets the first share of check-seconds before any gets the second. */
static const double rounds[] = { 0.03, 0.3 };

static void schedule (CwChecker *checker);

static void
abandon (CwChecker *checker, CwLane *lane)
{
  if (lane->job)
    {
      cw_check_job_cancel (lane->job);
      g_ptr_array_add (checker->abandoned, lane->job);
    }
  *lane = (CwLane){};
}

void
cw_checker_abandon_checks (CwChecker *checker, const CwDossier *dossier)
{
  if (checker->current.dossier == dossier)
    abandon (checker, &checker->current);
  if (checker->others.dossier == dossier)
    abandon (checker, &checker->others);
}

static void
finish (CwChecker *checker, CwLane *lane)
{
  if (lane == &checker->others)
    checker->allowance_s -= (double) (g_get_monotonic_time () - lane->start_us) / G_USEC_PER_SEC;
  if (lane->stopped)
    lane->dossier->asked_s = 0;
  lane->dossier->spent_s =
      lane->stopped ? MAX (lane->dossier->spent_s, checker->seconds) : lane->seconds;
  cw_check_job_free (lane->job);
  *lane = (CwLane){};
}

static void
on_assessed (CwCheckJob *job, CwAssessment *assessment, gboolean is_final, gpointer data)
{
  CwChecker *checker = data;
  CwLane *lane = job == checker->current.job ? &checker->current : &checker->others;
  CwDossier *dossier = job == lane->job ? lane->dossier : NULL;
  guint index;

  if (dossier)
    cw_dossier_file (dossier, assessment, is_final && !(lane->stopped && dossier->spent_s > 0));
  if (dossier && cw_assessment_get_solution (assessment))
    cw_dossier_add_win (dossier, assessment->run);
  if (is_final && dossier)
    finish (checker, lane);
  else if (is_final)
    g_ptr_array_remove (checker->abandoned, job);
  schedule (checker);
  if (dossier
      && g_ptr_array_find ((GPtrArray *) cw_checker_levels (checker), dossier->level, &index))
    cw_checker_announce (checker, (int) index);
}

static void
start (CwChecker *checker, CwLane *lane, CwDossier *dossier, double seconds)
{
  gboolean is_current = lane == &checker->current;
  CwCheckOptions options = cw_check_options_default ();

  options.difficulty = cw_document_get_difficulty (checker->document);
  options.seed = cw_document_get_seed (checker->document);
  options.time_limit_s = seconds;
  /* One core is the window's, unless the designer is waiting for the answer. */
  if (dossier->asked_s == 0 || !is_current)
    options.jobs = is_current ? MAX (options.jobs - 1, 1) : 1;
  if (!is_current)
    options.memory_bytes = OTHERS_MEMORY_BYTES;

  g_autoptr (GArray) moves = cw_dossier_suggest_moves (dossier, options.difficulty, options.seed);
  options.known_moves = moves;
  *lane = (CwLane){
    cw_check_job_new (cw_dossier_extract (dossier, cw_document_get_pack (checker->document)),
                      &options, is_current ? CURRENT_NICENESS : OTHERS_NICENESS, on_assessed,
                      checker),
    dossier,
    seconds,
    g_get_monotonic_time (),
  };
}

/* From the current level onwards, which is where the designer is likely to go. */
static void
start_another_level (CwChecker *checker)
{
  const GPtrArray *levels = cw_checker_levels (checker);
  guint current = (guint) cw_document_get_level_index (checker->document);

  for (guint round = 0; round < G_N_ELEMENTS (rounds); round++)
    for (guint step = 1; step < levels->len; step++)
      {
        CwDossier *dossier =
            cw_checker_ensure_dossier (checker, levels->pdata[(current + step) % levels->len]);
        double seconds = rounds[round] * checker->seconds;

        if (cw_dossier_wants (dossier, seconds))
          {
            start (checker, &checker->others, dossier, seconds);
            return;
          }
      }
}

static double
seconds_for (const CwChecker *checker, const CwDossier *dossier)
{
  return MAX (checker->seconds, dossier->asked_s);
}

static void
schedule (CwChecker *checker)
{
  CwDossier *dossier = cw_checker_current_dossier (checker);

  if (checker->current.dossier != dossier)
    abandon (checker, &checker->current);
  if (checker->others.dossier == dossier || !checker->checks_others)
    abandon (checker, &checker->others);
  if (checker->start_source || checker->abandoned->len > MAX_ABANDONED)
    return;
  if (!checker->current.job && cw_dossier_wants (dossier, seconds_for (checker, dossier)))
    start (checker, &checker->current, dossier,
           cw_dossier_next_seconds (dossier, seconds_for (checker, dossier)));
  if (!checker->others.job && checker->checks_others && !checker->quiet_source
      && checker->allowance_s > 0)
    start_another_level (checker);
}

static void
on_quiet (gpointer data)
{
  CwChecker *checker = data;

  checker->quiet_source = 0;
  checker->allowance_s = ALLOWANCE_S;
  schedule (checker);
}

void
cw_checker_wake (CwChecker *checker)
{
  g_clear_handle_id (&checker->quiet_source, g_source_remove);
  checker->quiet_source = g_timeout_add_once (QUIET_MS, on_quiet, checker);
  schedule (checker);
  cw_checker_announce (checker, cw_document_get_level_index (checker->document));
}

gboolean
cw_checker_is_searching (CwChecker *checker)
{
  const CwDossier *dossier = cw_checker_current_dossier (checker);

  return cw_dossier_wants (dossier, seconds_for (checker, dossier));
}

gboolean
cw_checker_is_idle (CwChecker *checker)
{
  return !checker->current.job && !checker->others.job && checker->abandoned->len == 0
         && !checker->start_source && !checker->quiet_source;
}

void
cw_checker_search_longer (CwChecker *checker)
{
  CwDossier *dossier = cw_checker_current_dossier (checker);

  dossier->asked_s = LONGER_FACTOR * MAX (dossier->spent_s, checker->seconds);
  cw_checker_abandon_checks (checker, dossier);
  cw_checker_wake (checker);
}

void
cw_checker_stop (CwChecker *checker)
{
  if (!checker->current.job)
    return;
  checker->current.stopped = TRUE;
  cw_check_job_cancel (checker->current.job);
}

void
cw_checker_offer_win (CwChecker *checker, const CwRun *run)
{
  CwDossier *dossier = cw_checker_current_dossier (checker);

  cw_dossier_add_win (dossier, run);
  /* Even a solved level is checked again: the run may meet or break a constraint. */
  dossier->spent_s = 0;
  cw_checker_abandon_checks (checker, dossier);
  cw_checker_wake (checker);
}

static void
on_start (gpointer data)
{
  CwChecker *checker = data;

  checker->start_source = 0;
  cw_checker_wake (checker);
}

void
cw_checker_begin_checks (CwChecker *checker)
{
  checker->abandoned = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_check_job_free);
  checker->start_source = g_timeout_add_once (0, on_start, checker);
}

void
cw_checker_end_checks (CwChecker *checker)
{
  abandon (checker, &checker->current);
  abandon (checker, &checker->others);
  g_clear_handle_id (&checker->start_source, g_source_remove);
  g_clear_handle_id (&checker->quiet_source, g_source_remove);
  g_ptr_array_unref (checker->abandoned);
}
