/* The corpus's damaged files each give the result that its expected.tsv names. */
#include "support/cw-test-bdcff.h"

/* Returns: (transfer full): the export of all that affects play. */
static char *
describe_play (const char *export)
{
  g_autoptr (GRegex) notes = g_regex_new ("^(;|Name=|MyKey=).*\n", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace_literal (notes, export, -1, 0, "", 0, NULL);
}

/* Names, comments, unknown keys and doubtful lines are all in the export. */
static void
assert_notes_survive (const char *path, const char *export)
{
  g_autofree char *text = cw_test_read_file (path);
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (guint i = 0; lines[i] && g_utf8_validate (text, -1, NULL); i++)
    if (g_regex_match_simple ("^(;|Name=|MyKey=|Sent|Circle|.*LASERCAT|.*7O)", lines[i], 0, 0))
      cw_assert_contains (export, lines[i]);
}

static void
check_file (const char *path, const char *expected, const char *base_play)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *out = cw_test_folder_file (folder, "out.bd", NULL);
  g_autofree char *messages = NULL;
  int status = cw_test_cli (NULL, &messages, "convert", path, out, NULL);

  g_test_message ("%s: %s", path, messages);
  if (g_str_equal (expected, "refused"))
    {
      g_assert_cmpint (status, ==, 2);
      cw_assert_contains (messages, path);
      g_assert_false (g_file_test (out, G_FILE_TEST_EXISTS));
      return;
    }
  g_assert_cmpint (status, ==, 0);

  g_autofree char *export = cw_test_read_file (out);
  g_autofree char *play = describe_play (export);
  assert_notes_survive (path, export);
  if (!g_str_equal (expected, "same"))
    g_assert_true (g_regex_match_simple ("\\.bd:[0-9]+: ", messages, 0, 0));
  if (!g_str_equal (expected, "reported"))
    g_assert_cmpstr (play, ==, base_play);
  if (strstr (path, "-name"))
    cw_assert_contains (export, "Name=Höhle é\n");
}

static void
test_damaged_set (void)
{
  g_autofree char *folder = cw_test_corpus_path ("damaged");

  if (!folder)
    return;

  g_autofree char *table_path = g_build_filename (folder, "expected.tsv", NULL);
  g_autofree char *base_path = g_build_filename (folder, "base.bd", NULL);
  g_autofree char *table = cw_test_read_file (table_path);
  g_autofree char *base_text = cw_test_read_file (base_path);
  g_autoptr (CwPack) base = cw_test_bdcff_read (base_text, NULL);
  g_autofree char *base_export = cw_test_bdcff_write (base);
  g_autofree char *base_play = describe_play (base_export);
  g_auto (GStrv) words = cw_split_words (table);

  g_assert_cmpuint (g_strv_length (words), >, 2);
  for (guint i = 2; words[i]; i += 2)
    {
      g_autofree char *path = g_build_filename (folder, words[i], NULL);

      check_file (path, words[i + 1], base_play);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bdcff/damaged-set", test_damaged_set);
  return g_test_run ();
}
