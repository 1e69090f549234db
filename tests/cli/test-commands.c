/* The command line's output and exit statuses. */
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"

#include <json-glib/json-glib.h>

#define PACK (CW_SOURCE_DIR "/tests/samples/everything.xml")

typedef struct
{
  const char *name;
  const char *words[8];
  int status;
  const char *says; /* on standard output for status 0, and otherwise on standard error */
} Call;

static const Call calls[] = {
  { "help", { "--help" }, 0, "convert" },
  { "command-help", { "play", "--help" }, 0, "--moves-file" },
  { "no-command", { NULL }, 2, "Usage" },
  { "misspelt-command", { "chekc" }, 2, "did you mean “check”" },
  { "unknown-option", { "info", PACK, "--jsno" }, 2, "--jsno" },
  { "too-few-operands", { "convert", PACK }, 2, "IN OUT" },
  { "absent-file", { "info", "absent.xml" }, 2, "absent.xml: the file cannot be read" },
  { "unknown-extension", { "convert", PACK, "pack.doc" }, 2, "must end in one of: .xml" },
  { "inexpressible", { "convert", PACK, "pack.bd" }, 2, "nothing was written" },
  { "info", { "info", PACK }, 0, "Intro" },
  { "no-moves", { "play", PACK, "--level", "1" }, 0, "0 playing 0 0 60000\n" },
  { "difficulty", { "play", PACK, "--level", "1", "--difficulty", "3" }, 0, " 40000\n" },
  { "stops-at-the-end", { "play", PACK, "--level", "1", "--moves", ".21 r30" }, 0, " won 0 2 " },
  { "trace", { "play", PACK, "--level", "1", "--trace" }, 0, " 1,1=INBOX 2,1=DIRT " },
  { "no-level", { "play", PACK }, 2, "--level" },
  { "level-out-of-range", { "play", PACK, "--level", "2" }, 2, "from 1 to 1" },
  { "bad-difficulty", { "check", PACK, "--difficulty", "6" }, 2, "from 1 to 5" },
  { "bad-moves", { "play", PACK, "--level", "1", "--moves", "x" }, 2, "not a move" },
  { "bad-time-limit", { "check", PACK, "--time-limit", "0" }, 2, "--time-limit" },
  { "bad-jobs", { "check", PACK, "--jobs", "0" }, 2, "--jobs" },
  { "check", { "check", PACK }, 0, "1  solvable\n" },
};

static void
test_call (gconstpointer data)
{
  const Call *call = data;
  const char *const *words = call->words;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  int status = cw_test_cli (&out, &err, words[0], words[1], words[2], words[3], words[4], words[5],
                            words[6], NULL);
  g_assert_cmpint (status, ==, call->status);
  cw_assert_contains (status == 0 ? out : err, call->says);
}

static void
test_failed_conversion_keeps_the_old_file (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (folder, "pack.bd", "old");

  g_assert_cmpint (cw_test_cli (NULL, NULL, "convert", PACK, path, NULL), ==, 2);
  g_autofree char *text = cw_test_read_file (path);
  g_assert_cmpstr (text, ==, "old");
}

static void
test_names_stay_text (void)
{
  static const char *const commands[] = { "info", "check" };
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (
      folder, "pack.xml",
      "<pack format='1' kit='sokoban'><level name='\"}\\%s&#10;␛001B[2J' width='1' "
      "height='1'><map><row>@</row></map></level></pack>");

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *table = NULL;
      g_autofree char *json = NULL;

      cw_test_cli (&table, NULL, commands[i], path, NULL);
      cw_assert_contains (table, "\"}\\%s");
      g_assert_null (strchr (table, '\033'));
      cw_test_cli (&json, NULL, commands[i], path, "--json", NULL);
      g_assert_null (strchr (json, '\033'));

      g_autoptr (JsonNode) root = json_from_string (json, NULL);
      JsonArray *levels = json_object_get_array_member (json_node_get_object (root), "levels");
      g_assert_cmpstr (
          json_object_get_string_member (json_array_get_object_element (levels, 0), "name"), ==,
          "\"}\\%s\n\033[2J");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (calls); i++)
    cw_test_add (test_call, &calls[i], "/cli/%s", calls[i].name);
  g_test_add_func ("/cli/failed-conversion-keeps-the-old-file",
                   test_failed_conversion_keeps_the_old_file);
  g_test_add_func ("/cli/names-stay-text", test_names_stay_text);
  return g_test_run ();
}
