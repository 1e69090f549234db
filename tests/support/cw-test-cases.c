#include "support/cw-test-cases.h"

#include "formats/cw-kits.h"

void
cw_test_add (GTestDataFunc run, gconstpointer data, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *path = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_test_add_data_func (path, data, run);
}

void
cw_test_add_for_kits (GTestDataFunc run, const char *path)
{
  g_auto (GStrv) kits = cw_kits_list ();

  for (char **kit = kits; *kit; kit++)
    {
      g_autoptr (GString) own_path = g_string_new (path);

      g_string_replace (own_path, "KIT", *kit, 1);
      g_test_add_data_func (own_path->str, g_intern_string (*kit), run);
    }
}

static void
free_case (gpointer data)
{
  CwTestCase *test = data;

  g_free (test->kit);
  g_free (test->text);
  g_free (test);
}

static void
add_file (const char *folder, const char *kit, const char *name, GTestDataFunc run)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_auto (GStrv) sections = g_strsplit (text, "\n== ", -1);
  for (guint i = 1; sections[i]; i++)
    {
      int title_length = (int) strcspn (sections[i], "\n");
      g_autofree char *title = g_strdup_printf ("/%s/%.*s/%.*s", kit, (int) strcspn (name, "."),
                                                name, title_length, sections[i]);
      CwTestCase *test = g_new (CwTestCase, 1);

      *test = (CwTestCase){ g_strdup (kit),
                            g_strconcat (sections[0], sections[i] + title_length, NULL) };
      g_test_add_data_func_full (g_strdelimit (title, " ", '-'), test, run, free_case);
    }
}

void
cw_test_add_cases (const char *root, GTestDataFunc run)
{
  g_autoptr (GDir) kits = g_dir_open (root, 0, NULL);

  g_assert_nonnull (kits);
  for (const char *kit; (kit = g_dir_read_name (kits));)
    {
      g_autofree char *folder = g_build_filename (root, kit, NULL);
      g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

      for (const char *name; (name = g_dir_read_name (files));)
        add_file (folder, kit, name, run);
    }
}
