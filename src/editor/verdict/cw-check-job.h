/* One check of one level, on a thread of its own that gives way to the window. */
#pragma once

#include "editor/verdict/cw-assessment.h"

typedef struct CwCheckJob CwCheckJob;

/* Is called on the main thread: once with @is_final, even after a cancellation, and perhaps before
 * that with the verdict alone, while the constraints are judged. The final call may free the job.
 */
typedef void (*CwCheckJobFunc) (CwCheckJob *job, CwAssessment *assessment, gboolean is_final,
                                gpointer data);

/* Takes @pack, whose first level it checks. @niceness is that of nice (1). */
CwCheckJob *cw_check_job_new (CwPack *pack, const CwCheckOptions *options, int niceness,
                              CwCheckJobFunc func, gpointer data);
void cw_check_job_cancel (CwCheckJob *job);
/* Cancels it and waits for the thread. The function is not called again. */
void cw_check_job_free (CwCheckJob *job);
