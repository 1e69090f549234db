/* What is known of each level, and what puts it out of date. */
#include "editor/verdict/cw-checker-private.h"

constexpr int DEFAULT_SECONDS = 10;
constexpr int FADE_MS = 250;

enum
{
  PROP_SECONDS = 1,
  PROP_OTHER_LEVELS,
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (CwChecker, cw_checker, G_TYPE_OBJECT)

CwDossier *
cw_checker_ensure_dossier (CwChecker *checker, const CwLevel *level)
{
  CwDossier *dossier = g_hash_table_lookup (checker->dossiers, level);

  if (!dossier)
    {
      dossier = cw_dossier_new (level);
      g_hash_table_insert (checker->dossiers, (gpointer) level, dossier);
    }
  return dossier;
}

CwDossier *
cw_checker_current_dossier (CwChecker *checker)
{
  return cw_checker_ensure_dossier (checker, cw_document_get_level (checker->document));
}

void
cw_checker_announce (CwChecker *checker, int level)
{
  g_signal_emit (checker, changed_signal, 0, level);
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
    cw_checker_announce (checker, cw_document_get_level_index (checker->document));
}

/* Returns: whether the level had an assessment. */
static gboolean
outdate (CwChecker *checker, CwDossier *dossier)
{
  g_autoptr (CwAssessment) old = cw_dossier_outdate (dossier);

  cw_checker_abandon_checks (checker, dossier);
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
  const GPtrArray *levels = cw_checker_levels (checker);
  int end = level == CW_WHOLE_PACK ? (int) levels->len : level + 1;
  g_autoptr (GArray) outdated = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = MAX (level, 0); i < end; i++)
    if (outdate (checker, cw_checker_ensure_dossier (checker, levels->pdata[i])))
      g_array_append_val (outdated, i);
  for (guint i = 0; i < outdated->len; i++)
    cw_checker_announce (checker, g_array_index (outdated, int, i));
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
    if (g_hash_table_steal_extended (old, cw_checker_levels (checker)->pdata[i], &level, &dossier))
      g_hash_table_insert (checker->dossiers, level, dossier);
  g_hash_table_iter_init (&iter, old);
  while (g_hash_table_iter_next (&iter, NULL, &dossier))
    cw_checker_abandon_checks (checker, dossier);
  drop_fading (checker);
}

static void
on_changed (CwChecker *checker, const CwChange *change)
{
  if (change->parts & CW_PART_LEVELS)
    keep_dossiers (checker, change->parts == CW_PART_ALL ? 0 : cw_checker_levels (checker)->len);
  if (change->parts & (CW_PARTS_OF_PLAY | CW_PART_REQUIREMENTS | CW_PART_RUNS))
    outdate_levels (checker, change->level);
  cw_checker_wake (checker);
}

static void
on_view_changed (CwChecker *checker, CwViewParts parts)
{
  if (parts & (CW_VIEW_DIFFICULTY | CW_VIEW_SEED))
    outdate_levels (checker, CW_WHOLE_PACK);
  if (parts & (CW_VIEW_DIFFICULTY | CW_VIEW_SEED | CW_VIEW_LEVEL))
    cw_checker_wake (checker);
}

CwDocument *
cw_checker_get_document (CwChecker *checker)
{
  return checker->document;
}

CwAssessment *
cw_checker_get (CwChecker *checker, int level)
{
  return cw_checker_ensure_dossier (checker, cw_checker_levels (checker)->pdata[level])->assessment;
}

CwAssessment *
cw_checker_get_current (CwChecker *checker)
{
  return cw_checker_current_dossier (checker)->assessment;
}

CwAssessment *
cw_checker_get_shown (CwChecker *checker, gboolean *is_stale)
{
  const CwDossier *dossier = cw_checker_current_dossier (checker);

  *is_stale = !dossier->assessment && checker->fading && checker->fading_level == dossier->level;
  return *is_stale ? checker->fading : dossier->assessment;
}

CwChecker *
cw_checker_new (CwDocument *document)
{
  CwChecker *checker = g_object_new (CW_TYPE_CHECKER, NULL);

  checker->document = g_object_ref (document);
  cw_checker_begin_checks (checker);
  cw_document_connect (document, checker, G_CALLBACK (on_changed), G_CALLBACK (on_view_changed));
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
  cw_checker_wake (checker);
}

static void
cw_checker_finalize (GObject *object)
{
  CwChecker *checker = CW_CHECKER (object);

  cw_checker_end_checks (checker);
  drop_fading (checker);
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
  checker->seconds = DEFAULT_SECONDS;
  checker->checks_others = TRUE;
}
