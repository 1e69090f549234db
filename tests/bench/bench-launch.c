/* From the start of a process to its first frame on the screen, and its memory soon after. */
#include "classes/cw-registry.h"
#include "editor/cw-ui.h"
#include "formats/cw-format.h"
#include "formats/cw-kits.h"
#include "support/cw-bench.h"

#include <X11/Xutil.h>
#include <gdk/x11/gdkx.h>

constexpr int N_LAUNCHES = 5;
constexpr int N_LEVELS = 1000;
constexpr int POLL_US = 1000;
constexpr int SETTLING_US = 700 * 1000;

/* The bare screen is black, and no window is at this point. */
static gboolean
screen_shows_window (void)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  XImage *image =
      XGetImage (display, DefaultRootWindow (display), 100, 600, 1, 1, AllPlanes, ZPixmap);
  gboolean lit = (XGetPixel (image, 0, 0) & 0xffffff) != 0;

  XDestroyImage (image);
  return lit;
}

/* Returns: the number after @key in a file about the process. */
static double
read_figure (GSubprocess *process, const char *file, const char *key)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (process), file, NULL);
  g_autofree char *text = cw_test_read_file (path);

  return g_ascii_strtod (strstr (text, key) + strlen (key), NULL);
}

static void
measure (const char *scene, const char *program, const char *file)
{
  double seconds = G_MAXDOUBLE, cpu_seconds = G_MAXDOUBLE, kib = 0;

  if (!cw_bench_wants (scene))
    return;
  for (int i = 0; i < N_LAUNCHES; i++)
    {
      gint64 start_us = g_get_monotonic_time ();
      g_autoptr (GSubprocess) process = g_subprocess_new (0, NULL, program, file, NULL);

      g_assert_nonnull (process);
      while (!screen_shows_window () && g_subprocess_get_identifier (process))
        g_usleep (POLL_US);
      seconds = MIN (seconds, (double) (g_get_monotonic_time () - start_us) / 1e6);

      double used = read_figure (process, "schedstat", "") / 1e9;
      cpu_seconds = MIN (cpu_seconds, used);
      g_usleep (SETTLING_US);
      kib = read_figure (process, "status", "VmRSS:");
      g_subprocess_force_exit (process);
      g_subprocess_wait (process, NULL, NULL);
      while (screen_shows_window ())
        g_usleep (POLL_US);
    }
  cw_bench_report (scene, "launch", seconds);
  cw_bench_report ("", "launch, CPU of the main thread", cpu_seconds);
  g_print ("%-56s %8.1f MiB\n", "", kib / 1024);
}

static const char *
write_long_pack (CwTestFolder *folder)
{
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), "boulder-dash", NULL);
  const char *path = cw_test_folder_file (folder, "long.xml", NULL);

  for (guint i = 0; pack->levels->len < N_LEVELS; i++)
    g_ptr_array_add (pack->levels, cw_level_copy (cw_pack_level (pack, i)));
  g_assert_true (cw_pack_save (pack, path, NULL, NULL));
  return path;
}

int
main (int argc, char **argv)
{
  cw_bench_init (argc, argv);
  cw_ui_start ();

  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  measure ("launch: an empty libadwaita window", CW_BUILD_DIR "/tests/editor/empty-window", NULL);
  measure ("launch: the editor", CW_BUILD_DIR "/src/cavewright", NULL);
  measure ("launch: the editor on 1,000 levels", CW_BUILD_DIR "/src/cavewright",
           write_long_pack (folder));
  return 0;
}
