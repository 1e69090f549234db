#include "support/cw-bench.h"

#include <locale.h>
#include <sys/resource.h>
#include <time.h>

#define MIN_SECONDS 0.3
#define MIN_REPEATS 3

static char **picks;
static gboolean once;

void
cw_bench_init (int argc, char **argv)
{
  setlocale (LC_CTYPE, "");
  once = argc > 1 && g_str_equal (argv[1], "--once");
  picks = argv + 1 + once;
}

gboolean
cw_bench_wants (const char *scene)
{
  for (char **pick = picks; *pick; pick++)
    if (strstr (scene, *pick))
      return TRUE;
  return !*picks;
}

static double
cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

void
cw_bench_report (const char *scene, const char *unit, double seconds)
{
  static const char *const names[] = { "s", "ms", "µs", "ns" };
  guint scale = 0;

  for (; seconds < 1 && scale + 1 < G_N_ELEMENTS (names); scale++)
    seconds *= 1000;
  g_print ("%-56s %8.2f %s per %s\n", scene, seconds, names[scale], unit);
}

double
cw_bench_run (const char *scene, const char *unit, CwBenchFunc work, gpointer data)
{
  double end = cpu_seconds () + MIN_SECONDS;
  double least = G_MAXDOUBLE;
  guint64 n_units = 0;

  if (!cw_bench_wants (scene))
    return 0;
  for (guint repeat = 0; once ? repeat == 0 : repeat < MIN_REPEATS || cpu_seconds () < end;
       repeat++)
    {
      double start = cpu_seconds ();

      n_units = work (data);
      double each = (cpu_seconds () - start) / (double) MAX (n_units, 1);
      least = MIN (least, each);
    }
  cw_bench_report (scene, unit, least);
  if (once)
    g_print ("%-56s %8" G_GUINT64_FORMAT " in all\n", "", n_units);
  return least;
}

int
cw_bench_finish (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-56s %8.1f MiB\n", "peak memory", (double) usage.ru_maxrss / 1024);
  return 0;
}
