#include "editor/verdict/cw-notices.h"

#include "editor/verdict/cw-constraints.h"

#include <glib/gi18n.h>

static const struct
{
  const char *icon, *style;
} moods[] = {
  [CW_MOOD_BAD] = { "cw-impossible-symbolic", "error" },
  [CW_MOOD_WARNING] = { "dialog-warning-symbolic", "warning" },
  [CW_MOOD_UNSURE] = { "cw-unknown-symbolic", "warning" },
  [CW_MOOD_NOTE] = { "cw-note-symbolic", "accent" },
  [CW_MOOD_GOOD] = { "cw-solvable-symbolic", "success" },
  [CW_MOOD_WAITING] = { "content-loading-symbolic", "waiting" },
};

const char *
cw_mood_icon (CwMood mood)
{
  return moods[mood].icon;
}

const char *
cw_mood_style (CwMood mood)
{
  return moods[mood].style;
}

CwHeadline
cw_headline_of (const CwAssessment *assessment, gboolean is_searching)
{
  static const CwHeadline headlines[] = {
    [CW_VERDICT_UNKNOWN] = { CW_MOOD_UNSURE, N_ ("Unknown") },
    [CW_VERDICT_SOLVABLE] = { CW_MOOD_GOOD, N_ ("Solvable") },
    [CW_VERDICT_IMPOSSIBLE] = { CW_MOOD_BAD, N_ ("Impossible") },
  };

  if (!assessment)
    return (CwHeadline){ CW_MOOD_WAITING, _ ("Checking…"), "" };
  if (!assessment->report)
    return (CwHeadline){ CW_MOOD_BAD, _ ("Unplayable"), assessment->error };
  if (is_searching && assessment->report->verdict == CW_VERDICT_UNKNOWN)
    return (CwHeadline){ CW_MOOD_WAITING, _ ("Searching…"), _ ("No winning run so far.") };

  const CwHeadline *headline = &headlines[assessment->report->verdict];
  return (CwHeadline){ headline->mood, _ (headline->title), assessment->report->summary };
}

guint
cw_count_constraints (const CwAssessment *assessment, CwRequirementStatus status)
{
  const CwReport *report = assessment ? assessment->report : NULL;
  guint count = 0;

  for (guint i = 0; report && i < report->requirements->len; i++)
    count += ((const CwRequirementResult *) report->requirements->pdata[i])->status == status;
  return count;
}

static void
notice_free (gpointer data)
{
  CwNotice *notice = data;

  g_free (notice->key);
  g_free (notice->text);
  g_free (notice->detail);
  g_clear_pointer (&notice->cells, g_array_unref);
  g_clear_pointer (&notice->run, cw_run_free);
  g_free (notice);
}

GPtrArray *
cw_notices_new (void)
{
  return g_ptr_array_new_with_free_func (notice_free);
}

CwNotice *
cw_notices_add (GPtrArray *notices, char *key, CwMood mood, char *text)
{
  CwNotice *notice = g_new0 (CwNotice, 1);

  notice->key = key;
  notice->mood = mood;
  notice->text = text;
  notice->level = -1;
  notice->constraint = CW_NO_CONSTRAINT;
  g_ptr_array_add (notices, notice);
  return notice;
}

static int
compare_moods (gconstpointer a, gconstpointer b)
{
  return (int) (*(CwNotice *const *) a)->mood - (int) (*(CwNotice *const *) b)->mood;
}

void
cw_notices_sort (GPtrArray *notices)
{
  g_ptr_array_sort (notices, compare_moods);
}

static const CwRun *
run_of_problem (const CwProblem *problem, const CwLevel *level, const CwAssessment *assessment)
{
  if (problem->run == 0)
    return problem->tick > 0 ? assessment->run : NULL;
  return problem->run <= level->runs->len ? level->runs->pdata[problem->run - 1] : NULL;
}

/* One check may find several problems. */
static char *
key_of_problem (const GPtrArray *problems, guint index)
{
  const char *check = ((const CwProblem *) problems->pdata[index])->check;
  guint n_before = 0;

  for (guint i = 0; i < index; i++)
    n_before += g_str_equal (((const CwProblem *) problems->pdata[i])->check, check);
  return g_strdup_printf ("problem-%s-%u", check, n_before + 1);
}

void
cw_notices_add_problems (GPtrArray *notices, const CwLevel *level, const CwAssessment *assessment)
{
  static const CwMood moods_of_severity[] = {
    [CW_SEVERITY_NOTE] = CW_MOOD_NOTE,
    [CW_SEVERITY_WARNING] = CW_MOOD_WARNING,
    [CW_SEVERITY_ERROR] = CW_MOOD_BAD,
  };
  const CwReport *report = assessment ? assessment->report : NULL;

  if (assessment && !report)
    cw_notices_add (notices, g_strdup ("unplayable"), CW_MOOD_BAD, g_strdup (assessment->error));
  for (guint i = 0; report && i < report->problems->len; i++)
    {
      const CwProblem *problem = report->problems->pdata[i];
      const CwRun *run = run_of_problem (problem, level, assessment);
      CwNotice *notice =
          cw_notices_add (notices, key_of_problem (report->problems, i),
                          moods_of_severity[problem->severity], g_strdup (problem->message));

      notice->cells = g_array_ref (problem->cells);
      notice->run = run ? cw_run_copy (run) : NULL;
      notice->tick = problem->tick;
    }
}

static void
show_result (CwNotice *notice, const CwRequirementResult *result)
{
  static const CwMood moods_of_status[] = {
    [CW_REQUIREMENT_UNKNOWN] = CW_MOOD_UNSURE,
    [CW_REQUIREMENT_MET] = CW_MOOD_GOOD,
    [CW_REQUIREMENT_BROKEN] = CW_MOOD_BAD,
  };
  const char *words[] = {
    [CW_REQUIREMENT_UNKNOWN] = _ ("Unknown."),
    [CW_REQUIREMENT_MET] = _ ("Met."),
    [CW_REQUIREMENT_BROKEN] = _ ("Broken."),
  };

  notice->mood = moods_of_status[result->status];
  notice->detail = g_strjoin (" ", words[result->status], result->message, NULL);
  notice->cells = g_array_ref (result->cells);
  notice->run = result->counter_example ? cw_run_copy (result->counter_example) : NULL;
}

void
cw_notices_add_constraints (GPtrArray *notices, const CwPack *pack, const CwLevel *level,
                            const CwAssessment *assessment, gboolean is_searching)
{
  const CwReport *report = assessment ? assessment->report : NULL;
  guint n_constraints = pack->requirements->len + level->requirements->len;

  for (guint i = 0; i < n_constraints; i++)
    {
      g_autofree char *text = cw_constraint_describe (pack, cw_constraint_at (pack, level, i));
      CwNotice *notice = cw_notices_add (
          notices, g_strdup_printf ("constraint-%u", i + 1), CW_MOOD_WAITING,
          i < pack->requirements->len ? g_strdup_printf (_ ("Every level: %s"), text)
                                      : g_steal_pointer (&text));
      const CwRequirementResult *result = report && report->requirements->len == n_constraints
                                              ? report->requirements->pdata[i]
                                              : NULL;

      notice->constraint = (int) i;
      if (result && (result->status != CW_REQUIREMENT_UNKNOWN || !is_searching))
        show_result (notice, result);
      else
        notice->detail =
            g_strdup (assessment && !report ? _ ("The level cannot be played.") : _ ("Checking…"));
    }
}
