#include "support/cw-bench.h"

#include <gio/gio.h>
#include <locale.h>
#include <sys/resource.h>
#include <time.h>

constexpr double MIN_SECONDS = 0.3;
constexpr int MIN_REPEATS = 3;
#define UNITS_LINE "units: "

static const char *program;
static char **picks;
static gboolean once;

void
cw_bench_init (int argc, char **argv)
{
  setlocale (LC_CTYPE, "");
  program = argv[0];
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

double
cw_bench_read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static double
cpu_seconds (void)
{
  return cw_bench_read_clock (CLOCK_PROCESS_CPUTIME_ID);
}

static int
compare_seconds (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
cw_bench_percentile (double *seconds, guint length, guint percent)
{
  qsort (seconds, length, sizeof *seconds, compare_seconds);
  return seconds[length * percent / 100];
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

/* Callgrind finds this by name, and counts only what happens inside it. */
static G_NO_INLINE void
counted_work (CwBenchFunc work, gpointer data, guint64 *n_units)
{
  *n_units = work (data);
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

      counted_work (work, data, &n_units);
      double each = (cpu_seconds () - start) / (double) MAX (n_units, 1);
      least = MIN (least, each);
    }
  cw_bench_report (scene, unit, least);
  if (once)
    g_print (UNITS_LINE "%" G_GUINT64_FORMAT "\n", n_units);
  return least;
}

static double
number_after (const char *text, const char *label)
{
  const char *found = strstr (text, label);

  if (!found)
    g_error ("callgrind’s run did not report “%s”:\n%s", label, text);
  return g_ascii_strtod (found + strlen (label), NULL);
}

void
cw_bench_count_instructions (const char *scene, const char *unit)
{
  if (once || !cw_bench_wants (scene))
    return;

  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  g_autoptr (GSubprocess) callgrind =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, &error,
                        "valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null",
                        "--toggle-collect=counted_work*", program, "--once", scene, NULL);

  if (callgrind && g_subprocess_communicate_utf8 (callgrind, NULL, NULL, &output, NULL, &error))
    g_print ("%-56s %8.0f instructions per %s\n", scene,
             number_after (output, "Collected :") / number_after (output, UNITS_LINE), unit);
  else
    g_print ("%-56s no instruction count: %s\n", scene, error->message);
}

int
cw_bench_finish (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%-56s %8.1f MiB\n", "peak memory", (double) usage.ru_maxrss / 1024);
  return 0;
}
