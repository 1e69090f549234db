#include "editor/verdict/cw-dossier.h"

/* Enough for each difficulty, and for a few steps of undo. */
constexpr int MAX_WINS = 8;
constexpr double FIRST_LOOK_S = 0.5;
constexpr int NEXT_LOOK_FACTOR = 4;

CwDossier *
cw_dossier_new (const CwLevel *level)
{
  CwDossier *dossier = g_new0 (CwDossier, 1);

  dossier->level = level;
  dossier->wins = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_run_free);
  return dossier;
}

void
cw_dossier_free (CwDossier *dossier)
{
  g_clear_pointer (&dossier->assessment, cw_assessment_unref);
  g_ptr_array_unref (dossier->wins);
  g_free (dossier);
}

CwAssessment *
cw_dossier_outdate (CwDossier *dossier)
{
  dossier->spent_s = dossier->asked_s = 0;
  return g_steal_pointer (&dossier->assessment);
}

void
cw_dossier_add_win (CwDossier *dossier, const CwRun *run)
{
  guint index = cw_runs_find (dossier->wins, run);

  if (index < dossier->wins->len)
    g_ptr_array_remove_index (dossier->wins, index);
  /* Not marked as won, or the check would warn when it no longer does. */
  g_ptr_array_insert (dossier->wins, 0, cw_run_new (run->difficulty, run->seed, run->moves));
  g_ptr_array_set_size (dossier->wins, (int) MIN (dossier->wins->len, MAX_WINS));
}

void
cw_dossier_file (CwDossier *dossier, CwAssessment *assessment, gboolean is_complete)
{
  gboolean was_decided = cw_assessment_get_verdict (dossier->assessment) != CW_VERDICT_UNKNOWN;
  gboolean is_decided = cw_assessment_get_verdict (assessment) != CW_VERDICT_UNKNOWN;

  if (dossier->assessment && (was_decided == is_decided ? !is_complete : was_decided))
    return;
  g_clear_pointer (&dossier->assessment, cw_assessment_unref);
  dossier->assessment = cw_assessment_ref (assessment);
}

/* A replay can settle the verdict in a check too short for the analysis, which maps the reachable
 * area and finds most warnings. */
static gboolean
lacks_analysis (const CwAssessment *assessment)
{
  return assessment->report && !assessment->report->reachable;
}

gboolean
cw_dossier_wants (const CwDossier *dossier, double seconds)
{
  /* An assessment whose check never ended has no constraints in it. */
  return dossier->spent_s < seconds
         && (dossier->spent_s == 0 || cw_assessment_is_open (dossier->assessment)
             || lacks_analysis (dossier->assessment));
}

/* Short checks come first, until one is long enough for the analysis, so that warnings and easy
 * constraints need not wait for a hard search. */
double
cw_dossier_next_seconds (const CwDossier *dossier, double seconds)
{
  if (dossier->spent_s == 0)
    return MIN (FIRST_LOOK_S, seconds);
  return lacks_analysis (dossier->assessment) ? MIN (NEXT_LOOK_FACTOR * dossier->spent_s, seconds)
                                              : seconds;
}

CwPack *
cw_dossier_extract (const CwDossier *dossier, const CwPack *pack)
{
  CwPack *alone = cw_pack_extract (pack, dossier->level);

  for (guint i = 0; i < dossier->wins->len; i++)
    g_ptr_array_add (cw_pack_level (alone, 0)->runs, cw_run_copy (dossier->wins->pdata[i]));
  return alone;
}

GArray *
cw_dossier_suggest_moves (const CwDossier *dossier, int difficulty, gint32 seed)
{
  for (guint i = 0; i < dossier->wins->len; i++)
    {
      const CwRun *run = dossier->wins->pdata[i];

      if (run->difficulty == difficulty && run->seed == seed)
        return cw_moves_parse (run->moves, NULL);
    }
  if (dossier->assessment && dossier->assessment->run)
    return g_array_copy (dossier->assessment->report->moves);
  return NULL;
}
