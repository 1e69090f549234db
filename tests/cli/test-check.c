/* The check command's verdicts, JSON, progress and saved solutions. */
#include "support/cw-test-files.h"

#include <fcntl.h>
#include <json-glib/json-glib.h>
#include <sys/wait.h>
#include <unistd.h>

#define PACK(levels) "<pack format='1' kit='boulder-dash'>" levels "</pack>"
#define ROOM(name, row) PACK (LEVEL (name, row))
#define LEVEL(name, row)                                                                           \
  "<level name='" name "' width='5' height='3'>"                                                   \
  "<set actor='goal' name='required' value='1'/>"                                                  \
  "<map><row>WWWWW</row><row>" row "</row><row>WWWWW</row></map></level>"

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

/* Returns: (transfer full): what a terminal receives while the pack at @path is checked. */
static char *
check_on_terminal (const char *path)
{
  const char *command[] = { CW_BUILD_DIR "/src/cavewright-cli", "check", path, NULL };
  GString *received = g_string_new (NULL);
  int screen = posix_openpt (O_RDWR | O_NOCTTY);
  GPid child = 0;
  char chunk[256];

  g_assert_no_errno (screen);
  g_assert_no_errno (unlockpt (screen));

  int line = open (ptsname (screen), O_RDWR | O_NOCTTY);
  g_assert_no_errno (line);
  g_assert_true (g_spawn_async_with_fds (NULL, (char **) command, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                         NULL, NULL, &child, -1, line, line, NULL));
  close (line);
  for (ssize_t length; (length = read (screen, chunk, sizeof chunk)) > 0;)
    g_string_append_len (received, chunk, length);
  g_assert_no_errno (waitpid (child, NULL, 0));
  close (screen);
  return g_string_free (received, FALSE);
}

static void
test_only_a_terminal_shows_progress (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (
      folder, "pack.xml", PACK (LEVEL ("Easy", "WPdXW") LEVEL ("No exit", "WPd.W")));
  g_autofree char *shown = check_on_terminal (path);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  cw_assert_contains (shown, " 0 of 2 done\r\033[K");
  cw_assert_contains (shown, " 1 of 2 done\r\033[K");
  g_assert_cmpint (cw_test_cli (&out, &err, "check", path, NULL), ==, 1);
  g_assert_cmpstr (err, ==, "");
  g_assert_null (strstr (out, "done"));
  cw_assert_contains (out, "    1  solvable\n");
  cw_assert_contains (out, "    1  impossible: 2\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/solution-is-saved-once-and-wins", test_solution_is_saved_once_and_wins);
  g_test_add_func ("/cli/impossible-level-fails", test_impossible_level_fails);
  g_test_add_func ("/cli/only-a-terminal-shows-progress", test_only_a_terminal_shows_progress);
  return g_test_run ();
}
