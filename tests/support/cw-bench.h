/* Timing and reporting for the benchmarks in tests/bench. */
#pragma once

#include <glib.h>
#include <time.h>

/* Does the work once. Returns: how many units of work that was. */
typedef guint64 (*CwBenchFunc) (gpointer data);

/* Words on the command line pick the scenes whose names contain them. "--once" does each scene's
 * work just once, for counting instructions. */
void cw_bench_init (int argc, char **argv);
gboolean cw_bench_wants (const char *scene);

/* Repeats @work for a moment and prints the least CPU time that it took for each @unit.
 * Returns: that time in seconds, or 0 if the scene was not picked. */
double cw_bench_run (const char *scene, const char *unit, CwBenchFunc work, gpointer data);

/* Runs the program again under callgrind for @scene, whose name must be part of no other's, and
 * prints the instructions that its work takes for each @unit. */
void cw_bench_count_instructions (const char *scene, const char *unit);

/* For a time that is measured another way: reading a clock, and ranking the results, which sorts
 * them. */
double cw_bench_read_clock (clockid_t clock);
double cw_bench_percentile (double *seconds, guint length, guint percent);
/* Prints such a time. */
void cw_bench_report (const char *scene, const char *unit, double seconds);

/* Prints the peak memory of the process. Returns: an exit status. */
int cw_bench_finish (void);
