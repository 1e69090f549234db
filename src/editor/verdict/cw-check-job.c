#include "editor/verdict/cw-check-job.h"

#include <sys/resource.h>
#include <unistd.h>

struct CwCheckJob
{
  CwPack *pack;
  CwCheckOptions options;
  GArray *known_moves;
  int niceness;
  CwCheckJobFunc func;
  gpointer data;

  GCancellable *cancellable;
  GThread *thread;
  /* Each is written by the thread before it adds the source that reads it. */
  CwAssessment *early, *final;
};

static gboolean
deliver_early (gpointer data)
{
  CwCheckJob *job = data;

  job->func (job, job->early, FALSE, job->data);
  return G_SOURCE_REMOVE;
}

static gboolean
deliver_final (gpointer data)
{
  CwCheckJob *job = data;
  g_autoptr (CwAssessment) assessment = g_steal_pointer (&job->final);

  job->func (job, assessment, TRUE, job->data);
  return G_SOURCE_REMOVE;
}

static void
on_verdict (const CwReport *report, void *data)
{
  CwCheckJob *job = data;

  if (job->pack->requirements->len + cw_pack_level (job->pack, 0)->requirements->len == 0)
    return;
  job->early = cw_assessment_new (job->pack, &job->options, cw_report_copy (report));
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver_early, job, NULL);
}

/* A thread cannot get its priority back, which is why this one is not from a pool. The search's
 * own threads inherit it. */
static gpointer
run (gpointer data)
{
  CwCheckJob *job = data;
  g_autoptr (GError) error = NULL;

  setpriority (PRIO_PROCESS, (id_t) gettid (), job->niceness);

  CwReport *report = cw_check_level (job->pack, cw_pack_level (job->pack, 0), &job->options,
                                     job->cancellable, &error);
  job->final = report ? cw_assessment_new (job->pack, &job->options, report)
                      : cw_assessment_new_for_error (&job->options, error);
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver_final, job, NULL);
  return NULL;
}

CwCheckJob *
cw_check_job_new (CwPack *pack, const CwCheckOptions *options, int niceness, CwCheckJobFunc func,
                  gpointer data)
{
  CwCheckJob *job = g_new (CwCheckJob, 1);
  GArray *known_moves =
      options->known_moves ? g_array_copy ((GArray *) options->known_moves) : NULL;

  *job = (CwCheckJob){ pack, *options, known_moves, niceness, func, data, g_cancellable_new () };
  job->options.known_moves = known_moves;
  job->options.on_verdict = on_verdict;
  job->options.on_verdict_data = job;
  job->thread = g_thread_new ("check", run, job);
  return job;
}

void
cw_check_job_cancel (CwCheckJob *job)
{
  g_cancellable_cancel (job->cancellable);
}

void
cw_check_job_free (CwCheckJob *job)
{
  cw_check_job_cancel (job);
  g_thread_join (job->thread);
  while (g_idle_remove_by_data (job))
    continue;
  g_clear_pointer (&job->early, cw_assessment_unref);
  g_clear_pointer (&job->final, cw_assessment_unref);
  g_clear_pointer (&job->known_moves, g_array_unref);
  g_object_unref (job->cancellable);
  cw_pack_free (job->pack);
  g_free (job);
}
