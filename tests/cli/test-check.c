/* The check command's verdicts, JSON and saved solutions. */
#include "support/cw-test-files.h"

#include <json-glib/json-glib.h>

#define ROOM(name, row)                                                                            \
  "<pack format='1' kit='boulder-dash'><level name='" name "' width='5' height='3'>"               \
  "<set actor='goal' name='required' value='1'/>"                                                  \
  "<map><row>WWWWW</row><row>" row "</row><row>WWWWW</row></map></level></pack>"

static JsonObject *
first_level (JsonNode *root)
{
  return json_array_get_object_element (
      json_object_get_array_member (json_node_get_object (root), "levels"), 0);
}

static void
test_solution_is_saved_once_and_wins (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (folder, "pack.xml", ROOM ("&quot;␛001F\\", "WPdXW"));
  g_autofree char *out = NULL;
  g_autofree char *played = NULL;

  g_assert_cmpint (cw_test_cli (NULL, NULL, "check", path, "--save", path, NULL), ==, 0);
  g_assert_cmpint (cw_test_cli (&out, NULL, "check", path, "--save", path, "--json", NULL), ==, 0);
  g_assert_null (strchr (out, '\x1f'));
  g_autoptr (JsonNode) root = json_from_string (out, NULL);
  const char *moves = json_object_get_string_member (first_level (root), "moves");
  g_assert_cmpstr (json_object_get_string_member (first_level (root), "name"), ==, "\"\x1f\\");

  g_autofree char *text = cw_test_read_file (path);
  g_autoptr (CwPack) pack = cw_test_parse_pack (path, text);
  g_assert_cmpuint (cw_pack_level (pack, 0)->runs->len, ==, 1);
  cw_assert_contains (text, moves);
  cw_test_cli (&played, NULL, "play", path, "--level", "1", "--moves-file",
               cw_test_folder_file (folder, "moves.txt", moves), NULL);
  cw_assert_contains (played, " won ");
}

static void
test_impossible_level_fails (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (folder, "pack.xml", ROOM ("No exit", "WPd.W"));
  g_autofree char *out = NULL;

  g_assert_cmpint (cw_test_cli (&out, NULL, "check", path, "--json", NULL), ==, 1);
  g_autoptr (JsonNode) root = json_from_string (out, NULL);
  g_assert_cmpstr (json_object_get_string_member (first_level (root), "verdict"), ==, "impossible");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/solution-is-saved-once-and-wins", test_solution_is_saved_once_and_wins);
  g_test_add_func ("/cli/impossible-level-fails", test_impossible_level_fails);
  return g_test_run ();
}
