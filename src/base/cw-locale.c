/* Finding the translations: beside the program in a build folder, or else under its prefix. */
#include "base/cw-locale.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>

void
cw_locale_init (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program ? program : "/usr/bin/");
  g_autofree char *built = g_build_filename (folder, "..", "po", NULL);
  g_autofree char *installed = g_build_filename (folder, "..", "share", "locale", NULL);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, g_file_test (built, G_FILE_TEST_IS_DIR) ? built : installed);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
