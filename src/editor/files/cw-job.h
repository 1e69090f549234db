/* Work on a thread, during which the application keeps running and the window says so. */
#pragma once

#include "editor/cw-window.h"

typedef struct
{
  const char *text; /* a message id, for the notice; NULL for work that is not shown */
  /* Runs on the thread. Returns: FALSE with @error. */
  gboolean (*work) (gpointer data, GCancellable *cancellable, GError **error);
  /* Runs on the main thread, even if the window has closed. @error is NULL after success, and
   * G_IO_ERROR_CANCELLED if the work saw that the designer gave up. */
  void (*done) (gpointer data, const GError *error);
} CwJob;

/* Keeps a reference to @window, which may be NULL, until the job is done. */
void cw_job_run (const CwJob *job, CwWindow *window, gpointer data);
gboolean cw_job_any_running (void);

/* Shows @error under @heading, unless it is a cancellation. @window may be NULL. */
void cw_job_report (CwWindow *window, const char *heading, const GError *error);
/* A toast that stays, with a button that lists @lines, which are strings. */
void cw_job_report_lines (CwWindow *window, const char *summary, GPtrArray *lines);
