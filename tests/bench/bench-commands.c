/* Each command as people run it: the whole process's time, CPU time and peak memory. */
#include "render/cw-export.h"
#include "support/cw-bench.h"
#include "support/cw-test-extremes.h"
#include "support/cw-test-packs.h"

constexpr double SHORT_SECONDS = 0.5;
constexpr int MAX_REPEATS = 20;
#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static CwTestFolder *folder;

static void
report (const char *scene, CwTestCost cost)
{
  g_print ("%-44s %9.1f ms %9.1f ms of CPU %7.1f MiB\n", scene, cost.seconds * 1000,
           cost.cpu_seconds * 1000, cost.peak_mib);
}

/* Reports the best of several runs, or of one if that is long. */
static void
measure (const char *what, const char *input, const char *const *words)
{
  g_autofree char *scene = g_strconcat (what, "-", input, NULL);
  const char *err = cw_test_folder_file (folder, "messages", NULL);
  CwTestCost best = { .seconds = G_MAXDOUBLE, .cpu_seconds = G_MAXDOUBLE };
  double spent = 0;

  if (!cw_bench_wants (scene))
    return;
  for (int i = 0; i < MAX_REPEATS && spent < SHORT_SECONDS; i++)
    {
      CwTestCost cost = cw_test_cli_capped (words, err);

      if (cost.status == 2)
        g_error ("%s: %s", scene, cw_test_read_file (err));
      spent += cost.seconds;
      best = (CwTestCost){ 0, MIN (best.seconds, cost.seconds),
                           MIN (best.cpu_seconds, cost.cpu_seconds), cost.peak_mib };
    }
  report (scene, best);
}

static const char *
path_of (const char *stem, const char *extension)
{
  g_autofree char *name = g_strconcat (stem, extension, NULL);

  return cw_test_folder_file (folder, name, NULL);
}

/* Frees @pack. Returns: its path. */
static const char *
store (CwPack *pack, const char *extension)
{
  const char *path = path_of ("in", extension);

  g_assert_true (cw_pack_save (pack, path, NULL, NULL));
  cw_pack_free (pack);
  return path;
}

static void
measure_conversions (const CwFormat *format)
{
  for (guint scale = 1; scale <= 100; scale *= 10)
    {
      const char *extension = format->extensions[0];
      const char *in = store (cw_test_scaled_pack (format, scale), extension);
      g_autofree char *input = g_strdup_printf ("%s-%ux", format->id, scale);

      measure ("convert", input, WORDS ("convert", in, path_of ("out", extension)));
    }
}

static void
measure_corpus_pack (const char *name)
{
  g_autofree char *path = cw_test_corpus_path (name);
  g_autofree char *input = g_path_get_basename (name);

  if (path)
    measure ("convert", input, WORDS ("convert", path, path_of ("out", ".bd")));
}

static void
measure_commands (CwPack *pack, const char *input)
{
  const char *in = store (pack, ".xml");

  measure ("info", input, WORDS ("info", in));
  measure ("info-json", input, WORDS ("info", in, "--json"));
  measure ("play", input, WORDS ("play", in, "--level=1", "--moves=.21 r40 d40"));
  measure ("play-trace", input, WORDS ("play", in, "--level=1", "--moves=.21 r40 d40", "--trace"));
  measure ("check-one-core", input, WORDS ("check", in, "--time-limit=1", "--jobs=1"));
  measure ("check-all-cores", input, WORDS ("check", in, "--time-limit=1"));
  for (const CwPictureFormat *format = cw_picture_formats; format->extension; format++)
    {
      g_autofree char *what = g_strconcat ("render-", format->extension + 1, NULL);
      g_autofree char *one = g_strconcat (what, "-one-level", NULL);
      const char *out = path_of ("out", format->extension);

      measure (one, input, WORDS ("render", in, out, "--time-limit=1", "--level=1"));
      if (!g_str_equal (input, "million-cells"))
        measure (what, input, WORDS ("render", in, out, "--time-limit=1"));
    }
}

static void
measure_extreme (const CwTestExtreme *extreme)
{
  g_autofree char *scene =
      g_strconcat (extreme->refusal ? "refuse-" : "accept-", extreme->name, NULL);
  g_autofree char *messages = NULL;

  if (cw_bench_wants (scene))
    report (scene, cw_test_extreme_convert (extreme, folder, &messages));
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);
  folder = cw_test_folder_new ();
  measure ("start", "up", WORDS ("--version"));
  measure_corpus_pack ("bdcff/packs/First_Star_Software/Boulder_Dash_1.bd");
  measure_corpus_pack ("bdcff/packs/Dustin/Boulder_Dash_-_The_New_Elements_2.bd");
  for (const CwFormat *const *format = cw_formats; *format; format++)
    measure_conversions (*format);
  measure_commands (cw_test_scaled_pack (cw_formats[0], 1), "1x");
  measure_commands (cw_test_scaled_pack (cw_formats[0], 10), "10x");
  measure_commands (cw_test_wide_pack ("boulder-dash", CW_MAX_LEVEL_SIDE), "million-cells");
  for (const CwTestExtreme *extreme = cw_test_extremes; extreme->name; extreme++)
    measure_extreme (extreme);
  cw_test_folder_free (folder);
  return 0;
}
