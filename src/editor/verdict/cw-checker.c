#include "editor/verdict/cw-checker.h"

#include "editor/verdict/cw-check-job.h"
#include "editor/verdict/cw-dossier.h"

#define DEFAULT_SECONDS 10
#define LONGER_FACTOR 6
#define FADE_MS 250
/* The other levels wait for a pause, and get this much time in all before the next edit. */
#define QUIET_MS 300
#define ALLOWANCE_S 120
#define OTHERS_MEMORY_BYTES (CW_DEFAULT_MEMORY_BYTES / 4)
#define CURRENT_NICENESS 2
#define OTHERS_NICENESS 10
/* A stroke can cancel checks faster than they end. */
#define MAX_ABANDONED 2

/* Every other level gets the first share of check-seconds before any gets the second. */
static const double rounds[] = { 0.03, 0.3 };

typedef struct
{
  CwCheckJob *job; /* NULL while the lane is free */
  CwDossier *dossier;
  double seconds;
  gint64 start_us;
  gboolean stopped;
} Lane;

struct _CwChecker
{
  GObject parent;

  CwDocument *document;
  GHashTable *dossiers; /* of CwDossier, by the address of the level */
  Lane current, others;
  GPtrArray *abandoned; /* of CwCheckJob: cancelled, and not yet ended */
  CwAssessment *fading;
  const CwLevel *fading_level;
  guint start_source, fade_source, quiet_source;
  double allowance_s;

  double seconds;
  gboolean checks_others;
};

enum
{
  PROP_SECONDS = 1,
  PROP_OTHER_LEVELS,
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (CwChecker, cw_checker, G_TYPE_OBJECT)

static void schedule (CwChecker *checker);

static const GPtrArray *
levels_of (CwChecker *checker)
{
  return cw_document_get_pack (checker->document)->levels;
}

static CwDossier *
ensure_dossier (CwChecker *checker, const CwLevel *level)
{
  CwDossier *dossier = g_hash_table_lookup (checker->dossiers, level);

  if (!dossier)
    {
      dossier = cw_dossier_new (level);
      g_hash_table_insert (checker->dossiers, (gpointer) level, dossier);
    }
  return dossier;
}

static CwDossier *
current_dossier (CwChecker *checker)
{
  return ensure_dossier (checker, cw_document_get_level (checker->document));
}

static void
announce_current (CwChecker *checker)
{
  g_signal_emit (checker, changed_signal, 0, cw_document_get_level_index (checker->document));
}

static void
abandon (CwChecker *checker, Lane *lane)
{
  if (lane->job)
    {
      cw_check_job_cancel (lane->job);
      g_ptr_array_add (checker->abandoned, lane->job);
    }
  *lane = (Lane){ NULL };
}

static void
abandon_checks_of (CwChecker *checker, const CwDossier *dossier)
{
  if (checker->current.dossier == dossier)
    abandon (checker, &checker->current);
  if (checker->others.dossier == dossier)
    abandon (checker, &checker->others);
}

static void
finish (CwChecker *checker, Lane *lane)
{
  if (lane == &checker->others)
    checker->allowance_s -= (double) (g_get_monotonic_time () - lane->start_us) / G_USEC_PER_SEC;
  if (lane->stopped)
    lane->dossier->asked_s = 0;
  lane->dossier->spent_s =
      lane->stopped ? MAX (lane->dossier->spent_s, checker->seconds) : lane->seconds;
  cw_check_job_free (lane->job);
  *lane = (Lane){ NULL };
}

static void
on_assessed (CwCheckJob *job, CwAssessment *assessment, gboolean is_final, gpointer data)
{
  CwChecker *checker = data;
  Lane *lane = job == checker->current.job ? &checker->current : &checker->others;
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
  if (dossier && g_ptr_array_find ((GPtrArray *) levels_of (checker), dossier->level, &index))
    g_signal_emit (checker, changed_signal, 0, (int) index);
}

static void
start (CwChecker *checker, Lane *lane, CwDossier *dossier, double seconds)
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
  *lane = (Lane){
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
  const GPtrArray *levels = levels_of (checker);
  guint current = (guint) cw_document_get_level_index (checker->document);

  for (guint round = 0; round < G_N_ELEMENTS (rounds); round++)
    for (guint step = 1; step < levels->len; step++)
      {
        CwDossier *dossier =
            ensure_dossier (checker, levels->pdata[(current + step) % levels->len]);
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
  CwDossier *dossier = current_dossier (checker);

  if (checker->current.dossier != dossier)
    abandon (checker, &checker->current);
  if (checker->others.dossier == dossier || !checker->checks_others)
    abandon (checker, &checker->others);
  if (checker->start_source || checker->abandoned->len > MAX_ABANDONED)
    return;
  if (!checker->current.job && cw_dossier_wants (dossier, seconds_for (checker, dossier)))
    start (checker, &checker->current, dossier, seconds_for (checker, dossier));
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

/* The designer has done something. */
static void
wake (CwChecker *checker)
{
  g_clear_handle_id (&checker->quiet_source, g_source_remove);
  checker->quiet_source = g_timeout_add_once (QUIET_MS, on_quiet, checker);
  schedule (checker);
  announce_current (checker);
}

static void
drop_fading (CwChecker *checker)
{
  g_clear_handle_id (&checker->fade_source, g_source_remove);
  g_clear_pointer (&checker->fading, cw_assessment_unref);
}

static void
on_faded (gpointer data)
{
  CwChecker *checker = data;

  checker->fade_source = 0;
  drop_fading (checker);
  if (!cw_checker_get_current (checker))
    announce_current (checker);
}

/* Returns: whether the level had an assessment. */
static gboolean
outdate (CwChecker *checker, CwDossier *dossier)
{
  g_autoptr (CwAssessment) old = cw_dossier_outdate (dossier);

  abandon_checks_of (checker, dossier);
  if (old && dossier->level == cw_document_get_level (checker->document))
    {
      drop_fading (checker);
      checker->fading = cw_assessment_ref (old);
      checker->fading_level = dossier->level;
      checker->fade_source = g_timeout_add_once (FADE_MS, on_faded, checker);
    }
  return old != NULL;
}

/* Nobody is told until all are out of date, for they may ask about any level. */
static void
outdate_levels (CwChecker *checker, int level)
{
  const GPtrArray *levels = levels_of (checker);
  int end = level == CW_WHOLE_PACK ? (int) levels->len : level + 1;
  g_autoptr (GArray) outdated = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = MAX (level, 0); i < end; i++)
    if (outdate (checker, ensure_dossier (checker, levels->pdata[i])))
      g_array_append_val (outdated, i);
  for (guint i = 0; i < outdated->len; i++)
    g_signal_emit (checker, changed_signal, 0, g_array_index (outdated, int, i));
}

static GHashTable *
dossiers_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cw_dossier_free);
}

/* Keeps the dossiers of the first @n_levels levels of the pack, and no others. */
static void
keep_dossiers (CwChecker *checker, guint n_levels)
{
  g_autoptr (GHashTable) old = checker->dossiers;
  GHashTableIter iter;
  gpointer level, dossier;

  checker->dossiers = dossiers_new ();
  for (guint i = 0; i < n_levels; i++)
    if (g_hash_table_steal_extended (old, levels_of (checker)->pdata[i], &level, &dossier))
      g_hash_table_insert (checker->dossiers, level, dossier);
  g_hash_table_iter_init (&iter, old);
  while (g_hash_table_iter_next (&iter, NULL, &dossier))
    abandon_checks_of (checker, dossier);
  drop_fading (checker);
}

static void
on_changed (CwChecker *checker, const CwChange *change)
{
  if (change->parts & CW_PART_LEVELS)
    keep_dossiers (checker, change->parts == CW_PART_ALL ? 0 : levels_of (checker)->len);
  if (change->parts & (CW_PARTS_OF_PLAY | CW_PART_REQUIREMENTS | CW_PART_RUNS))
    outdate_levels (checker, change->level);
  wake (checker);
}

static void
on_view_changed (CwChecker *checker, CwViewParts parts)
{
  if (parts & (CW_VIEW_DIFFICULTY | CW_VIEW_SEED))
    outdate_levels (checker, CW_WHOLE_PACK);
  if (parts & (CW_VIEW_DIFFICULTY | CW_VIEW_SEED | CW_VIEW_LEVEL))
    wake (checker);
}

CwDocument *
cw_checker_get_document (CwChecker *checker)
{
  return checker->document;
}

CwAssessment *
cw_checker_get (CwChecker *checker, int level)
{
  return ensure_dossier (checker, levels_of (checker)->pdata[level])->assessment;
}

CwAssessment *
cw_checker_get_current (CwChecker *checker)
{
  return current_dossier (checker)->assessment;
}

CwAssessment *
cw_checker_get_shown (CwChecker *checker, gboolean *is_stale)
{
  const CwDossier *dossier = current_dossier (checker);

  *is_stale = !dossier->assessment && checker->fading && checker->fading_level == dossier->level;
  return *is_stale ? checker->fading : dossier->assessment;
}

gboolean
cw_checker_is_searching (CwChecker *checker)
{
  const CwDossier *dossier = current_dossier (checker);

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
  CwDossier *dossier = current_dossier (checker);

  dossier->asked_s = LONGER_FACTOR * MAX (dossier->spent_s, checker->seconds);
  abandon_checks_of (checker, dossier);
  wake (checker);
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
  CwDossier *dossier = current_dossier (checker);

  cw_dossier_add_win (dossier, run);
  /* Even a solved level is checked again: the run may meet or break a constraint. */
  dossier->spent_s = 0;
  abandon_checks_of (checker, dossier);
  wake (checker);
}

static void
on_start (gpointer data)
{
  CwChecker *checker = data;

  checker->start_source = 0;
  wake (checker);
}

CwChecker *
cw_checker_new (CwDocument *document)
{
  CwChecker *checker = g_object_new (CW_TYPE_CHECKER, NULL);

  checker->document = g_object_ref (document);
  checker->start_source = g_timeout_add_once (0, on_start, checker);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), checker,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "view-changed", G_CALLBACK (on_view_changed), checker,
                           G_CONNECT_SWAPPED);
  return checker;
}

static void
cw_checker_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CwChecker *checker = CW_CHECKER (object);

  if (id == PROP_SECONDS)
    checker->seconds = g_value_get_double (value);
  else
    checker->checks_others = g_value_get_boolean (value);
  wake (checker);
}

static void
cw_checker_finalize (GObject *object)
{
  CwChecker *checker = CW_CHECKER (object);

  abandon (checker, &checker->current);
  abandon (checker, &checker->others);
  drop_fading (checker);
  g_clear_handle_id (&checker->start_source, g_source_remove);
  g_clear_handle_id (&checker->quiet_source, g_source_remove);
  g_ptr_array_unref (checker->abandoned);
  g_hash_table_unref (checker->dossiers);
  g_object_unref (checker->document);
  G_OBJECT_CLASS (cw_checker_parent_class)->finalize (object);
}

static void
cw_checker_class_init (CwCheckerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = cw_checker_set_property;
  object_class->finalize = cw_checker_finalize;
  g_object_class_install_property (
      object_class, PROP_SECONDS,
      g_param_spec_double ("check-seconds", NULL, NULL, 0, G_MAXDOUBLE, DEFAULT_SECONDS, flags));
  g_object_class_install_property (
      object_class, PROP_OTHER_LEVELS,
      g_param_spec_boolean ("check-other-levels", NULL, NULL, TRUE, flags));
  changed_signal = g_signal_new ("changed", CW_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
cw_checker_init (CwChecker *checker)
{
  checker->dossiers = dossiers_new ();
  checker->abandoned = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_check_job_free);
  checker->seconds = DEFAULT_SECONDS;
  checker->checks_others = TRUE;
}
