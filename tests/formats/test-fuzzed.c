/* Every reader copes with what the fuzzer has found, and with its samples cut short anywhere. */
#include "base/cw-file.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-exercise.h"

constexpr int N_CUTS = 40;

/* Returns: how many of the files, and of their beginnings, loaded. */
static guint
exercise_folder (const CwFormat *format, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_loaded = 0;

  for (const char *name; folder && (name = g_dir_read_name (folder));)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_autoptr (GBytes) whole = cw_file_read (file, NULL);

      g_test_message ("%s", file);
      for (gsize cut = 0; cut <= N_CUTS; cut++)
        {
          g_autoptr (GBytes) bytes =
              g_bytes_new (g_bytes_get_data (whole, NULL), g_bytes_get_size (whole) * cut / N_CUTS);

          n_loaded += cw_test_exercise (format, bytes);
        }
    }
  return n_loaded;
}

static void
test_reader (gconstpointer data)
{
  const CwFormat *format = data;
  g_autofree char *found = g_build_filename (CW_SOURCE_DIR "/tests/fuzz/found", format->id, NULL);

  g_assert_cmpuint (exercise_folder (format, CW_SOURCE_DIR "/tests/samples"), >, 0);
  exercise_folder (format, found);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const CwFormat *const *format = cw_formats; *format; format++)
    cw_test_add (test_reader, *format, "/fuzzed/%s", (*format)->id);
  return g_test_run ();
}
