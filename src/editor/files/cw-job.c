#include "editor/files/cw-job.h"

#include "editor/cw-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  const CwJob *job;
  gpointer data;
  CwWindow *window;
} Running;

static guint n_running;

gboolean
cw_job_any_running (void)
{
  return n_running > 0;
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Running *running = data;
  GError *error = NULL;

  if (running->job->work (running->data, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Running *running = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  running->job->done (running->data, error);
  g_clear_object (&running->window);
  n_running--;
  g_application_release (g_application_get_default ());
}

void
cw_job_run (const CwJob *job, CwWindow *window, gpointer data)
{
  Running *running = g_new (Running, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_done, running);

  *running = (Running){ job, data, window ? g_object_ref (window) : NULL };
  g_application_hold (g_application_get_default ());
  n_running++;
  if (window && job->text)
    cw_window_show_work (window, _ (job->text), cancellable);
  /* A file that was written in spite of a late cancellation must be reported as written. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, running, NULL);
  g_task_run_in_thread (task, work);
}

void
cw_job_report (CwWindow *window, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    cw_dialog_tell (window && !cw_window_is_closed (window) ? window : NULL, heading,
                    error->message);
}

static void
show_lines (AdwToast *toast, CwWindow *window)
{
  cw_dialog_add_lines (
      cw_dialog_tell (window, g_object_get_data (G_OBJECT (toast), "summary"), NULL),
      g_object_get_data (G_OBJECT (toast), "lines"));
}

void
cw_job_report_lines (CwWindow *window, const char *summary, GPtrArray *lines)
{
  g_autofree char *markup = g_markup_escape_text (summary, -1);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Details"),
                                  "timeout", 0, NULL);

  g_object_set_data_full (G_OBJECT (toast), "summary", g_strdup (summary), g_free);
  g_object_set_data_full (G_OBJECT (toast), "lines", g_ptr_array_ref (lines),
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (show_lines), window);
  cw_window_add_toast (window, toast);
}
