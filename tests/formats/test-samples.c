/* In every format, a file gives the same pack however a text editor has saved it, and whatever
 * the locale. */
#include "classes/cw-registry.h"
#include "support/cw-test-files.h"

#include <locale.h>

#define SAMPLES CW_SOURCE_DIR "/tests/samples"
#define BOM "\xef\xbb\xbf"

typedef struct
{
  const char *name, *charset;
  const char *pattern, *replacement;
} Variant;

static const Variant variants[] = {
  { "utf-8-bom", "UTF-8", "\\A", BOM },
  { "utf-16le", "UTF-16LE", "\\A", BOM },
  { "utf-16be", "UTF-16BE", "\\A", BOM },
  { "utf-16-unmarked", "UTF-16LE", "\\A", "" },
  { "utf-32", "UTF-32LE", "\\A", BOM },
  { "latin-1", "ISO-8859-1", "\\A", "" },
  { "declared-as-latin-1", "UTF-8", "UTF-8", "ISO-8859-1" },
  { "declared-as-utf-16", "UTF-8", "UTF-8", "UTF-16" },
  { "crlf", "UTF-8", "\n", "\r\n" },
  { "cr", "UTF-8", "\n", "\r" },
  { "no-last-line-end", "UTF-8", "\n\\z", "" },
  { "blank-lines-after", "UTF-8", "\\z", "\n \n\t\n" },
  { "blank-lines-before", "UTF-8", "\\A", "\n\n" },
  { "trailing-blanks-stripped", "UTF-8", " +\n", "\n" },
  { "dos-end-mark", "UTF-8", "\\z", "\x1a" },
  { "tags-in-capitals", "UTF-8", "(?m)</?[a-z][a-z-]*(?=[ />])|^\\[[a-z_/]+\\]", "\\U\\0" },
  { "attributes-in-capitals", "UTF-8", " (name|width|actor|format)=\"", "\\U\\0" },
  { "switches-in-capitals", "UTF-8", "(won|flip|\"bool\" value)(=\"[a-z]+\")", "\\1\\U\\2" },
  { "blanks-in-tags", "UTF-8", "(?m)^\\[(.*)\\]$", " [ \\1 ] " },
  { "blanks-round-numbers", "UTF-8", " (seed|width|height)=\"([0-9]+)\"", " \\1=\" \\2 \"" },
};

static char *
load_as_xml (const char *name, const char *text, const char *charset)
{
  g_autoptr (GError) error = NULL;
  gsize size = 0;
  char *encoded = g_convert (text, -1, charset, "UTF-8", NULL, &size, &error);
  g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);

  g_assert_no_error (error);
  g_autoptr (CwPack) pack = cw_pack_load_bytes (cw_registry (), name, bytes, NULL, &error);
  g_assert_no_error (error);
  return cw_test_write_pack (pack, "pack.xml");
}

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

static void
test_sample (gconstpointer name)
{
  g_autofree char *path = g_build_filename (SAMPLES, name, NULL);
  g_autofree char *file = cw_test_read_file (path);
  g_autofree char *text = replace (file, "[^\\x01-\\xff]", "?");
  g_autofree char *shouted = g_ascii_strup (name, -1);
  g_autofree char *expected = load_as_xml (name, text, "UTF-8");

  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_test_message ("%s", variants[i].name);

      g_autofree char *varied = replace (text, variants[i].pattern, variants[i].replacement);
      g_autofree char *found = load_as_xml (shouted, varied, variants[i].charset);
      g_assert_cmpstr (found, ==, expected);
    }
}

/* Returns: (transfer full): every sample, as XML and in its own format. */
static char *
convert_samples (void)
{
  g_autoptr (GDir) folder = g_dir_open (SAMPLES, 0, NULL);
  GString *all = g_string_new (NULL);

  for (const char *name; (name = g_dir_read_name (folder));)
    {
      g_autofree char *path = g_build_filename (SAMPLES, name, NULL);
      g_autoptr (CwPack) pack = cw_pack_load (cw_registry (), path, NULL, NULL);
      g_autofree char *xml = cw_test_write_pack (pack, "pack.xml");
      g_autofree char *own = cw_test_write_pack (pack, name);

      g_string_append (g_string_append (all, xml), own);
    }
  return g_string_free (all, FALSE);
}

/* Few machines have such a locale installed, so one is made. It lacks all else, as localedef says.
 */
static void
use_decimal_comma (CwTestFolder *folder)
{
  const char *definition = cw_test_folder_file (
      folder, "definition",
      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
  const char *command[] = { "localedef", "--force",  "--quiet",
                            "-i",        definition, cw_test_folder_file (folder, "comma", NULL),
                            NULL };

  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
  g_setenv ("LOCPATH", folder->path, TRUE);
  setlocale (LC_NUMERIC, "comma");
  g_unsetenv ("LOCPATH");
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
}

static void
test_decimal_comma (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autofree char *expected = convert_samples ();

  use_decimal_comma (folder);
  g_autofree char *found = convert_samples ();
  setlocale (LC_NUMERIC, "C");
  cw_assert_contains (expected, "0.004");
  g_assert_cmpstr (found, ==, expected);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = g_dir_open (SAMPLES, 0, NULL);

  g_test_init (&argc, &argv, NULL);
  for (const char *name; (name = g_dir_read_name (folder));)
    {
      g_autofree char *path = g_strconcat ("/samples/however-it-is-saved/", name, NULL);

      g_test_add_data_func_full (path, g_strdup (name), test_sample, g_free);
    }
  g_test_add_func ("/samples/numbers-ignore-the-locale", test_decimal_comma);
  return g_test_run ();
}
