/* In 1 GiB of memory, a file past a limit is refused by its name, and one within them converts. */
#include "support/cw-test-cases.h"
#include "support/cw-test-extremes.h"

constexpr int MAX_MESSAGE_BYTES = 1000;

static void
test_extreme (gconstpointer data)
{
  const CwTestExtreme *extreme = data;
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autofree char *messages = NULL;
  CwTestCost cost = cw_test_extreme_convert (extreme, folder, &messages);

  if (extreme->refusal)
    cw_assert_contains (messages, extreme->refusal);
  g_assert_cmpint (cost.status, ==, extreme->refusal ? 2 : 0);
  g_assert_cmpuint (strlen (messages), <, CW_MAX_WARNINGS * MAX_MESSAGE_BYTES);
}

static void
test_imports_share_one_limit (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autofree char *blanks = g_strnfill (CW_MAX_FILE_BYTES / 2, ' ');
  g_autofree char *kit = g_strconcat (
      "<kit format='1' id='k' empty='e'><actor id='e' class='static'/></kit>", blanks, NULL);
  const char *pack = cw_test_folder_file (
      folder, "pack.xml", "<pack format='1' kit-file='kit.xml'><import file='kit.xml'/></pack>");
  g_autofree char *messages = NULL;

  cw_test_folder_file (folder, "kit.xml", kit);
  g_assert_cmpint (cw_test_cli (NULL, &messages, "info", pack, NULL), ==, 2);
  cw_assert_contains (messages, "together are over the limit of 64 MiB");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const CwTestExtreme *extreme = cw_test_extremes; extreme->name; extreme++)
    cw_test_add (test_extreme, extreme, "/limits/%s", extreme->name);
  g_test_add_func ("/limits/imports-share-one-limit", test_imports_share_one_limit);
  return g_test_run ();
}
