/* Saving never costs the old file, and reading stays within bounds. */
#include "base/cw-error.h"
#include "base/cw-file.h"
#include "base/cw-limits.h"
#include "support/cw-test-files.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr int N_KILLS = 200;
constexpr int LARGE_BYTES = 300000;
constexpr int NOBODY = 65534;

static gboolean
write_text (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return cw_file_write (path, bytes, error);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = cw_test_read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

static guint
count_entries (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder))
    count++;
  return count;
}

static void
test_keeps_permissions_and_links (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *file = cw_test_folder_file (folder, "real/pack.xml", "old");
  const char *link = cw_test_folder_file (folder, "link.xml", NULL);
  struct stat status;

  g_assert_no_errno (chmod (file, 0642));
  g_assert_no_errno (symlink ("real/pack.xml", link));
  g_assert_true (write_text (link, "new", NULL));
  assert_holds (file, "new");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (stat (file, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0642);

  g_assert_no_errno (unlink (file));
  g_assert_true (write_text (link, "through a dangling link", NULL));
  assert_holds (file, "through a dangling link");
}

static void
test_killed_saves_leave_a_whole_file (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autofree char *one = g_strnfill (LARGE_BYTES, 'a');
  g_autofree char *other = g_strnfill (LARGE_BYTES / 2, 'b');
  const char *path = cw_test_folder_file (folder, "pack.xml", one);

  for (guint i = 0; i < N_KILLS; i++)
    {
      int started[2];
      char byte = 0;
      int status = 0;

      g_assert_no_errno (pipe (started));
      pid_t saver = fork ();
      g_assert_cmpint (saver, >=, 0);
      if (saver == 0)
        {
          close (started[1]);
          while (write_text (path, other, NULL) && write_text (path, one, NULL))
            ;
          _exit (EXIT_FAILURE);
        }
      close (started[1]);
      g_assert_cmpint (read (started[0], &byte, 1), ==, 0);
      close (started[0]);
      g_usleep ((gulong) g_test_rand_int_range (0, 4000));
      kill (saver, SIGKILL);
      waitpid (saver, &status, 0);
      g_assert_true (WIFSIGNALED (status));

      g_autofree char *text = cw_test_read_file (path);
      g_assert_true (g_str_equal (text, one) || g_str_equal (text, other));
    }
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void
test_full_disk (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autofree char *large = g_strnfill (LARGE_BYTES, 'a');
  g_autoptr (GError) error = NULL;
  const char *path = cw_test_folder_file (folder, "pack.xml", "old");
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ LARGE_BYTES / 2, usual.rlim_max }));
  gboolean saved = write_text (path, large, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (saved);
  cw_assert_contains (error->message, "pack.xml: the file cannot be saved");
  assert_holds (path, "old");
  g_assert_cmpuint (count_entries (folder->path), ==, 1);
}

static void
test_read_only_folder (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (GError) error = NULL;
  const char *path = cw_test_folder_file (folder, "pack.xml", "old");
  uid_t user = geteuid ();

  g_assert_no_errno (chmod (path, 0666));
  g_assert_no_errno (chmod (folder->path, 0555));
  /* Permissions do not bind root. */
  gboolean bound = user != 0 || seteuid (NOBODY) == 0;
  gboolean saved = write_text (path, "new", &error);
  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (chmod (folder->path, 0700));
  if (!bound)
    {
      g_test_skip ("root cannot become another user here");
      return;
    }
  g_assert_false (saved);
  g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
  assert_holds (path, "old");
}

static void
test_size_limit (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (GError) error = NULL;
  const char *path = cw_test_folder_file (folder, "pack.xml", "");

  g_assert_no_errno (truncate (path, CW_MAX_FILE_BYTES));
  g_autoptr (GBytes) bytes = cw_file_read (path, NULL);
  g_assert_cmpuint (g_bytes_get_size (bytes), ==, CW_MAX_FILE_BYTES);
  g_assert_no_errno (truncate (path, CW_MAX_FILE_BYTES + 1));
  g_assert_null (cw_file_read (path, &error));
  g_assert_error (error, CW_ERROR, CW_ERROR_LIMIT);
}

static void
test_finds_only_files_beside (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *pack = cw_test_folder_file (folder, "home/pack.xml", "");
  const char *outside = cw_test_folder_file (folder, "home-2/kit.xml", "");
  const char *inside = cw_test_folder_file (folder, "home/kits/kit.xml", "");
  const char *refused[] = { "../home-2/kit.xml", outside, "link.xml",
                            "up/home-2/kit.xml", "kits",  "absent.xml" };

  g_assert_no_errno (symlink (outside, cw_test_folder_file (folder, "home/link.xml", NULL)));
  g_assert_no_errno (symlink ("..", cw_test_folder_file (folder, "home/up", NULL)));
  g_autofree char *found = cw_file_find_beside (pack, "kits/kit.xml", NULL);
  g_assert_cmpstr (found, ==, inside);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_null (cw_file_find_beside (pack, refused[i], NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/keeps-permissions-and-links", test_keeps_permissions_and_links);
  g_test_add_func ("/file/killed-saves-leave-a-whole-file", test_killed_saves_leave_a_whole_file);
  g_test_add_func ("/file/full-disk", test_full_disk);
  g_test_add_func ("/file/read-only-folder", test_read_only_folder);
  g_test_add_func ("/file/size-limit", test_size_limit);
  g_test_add_func ("/file/finds-only-files-beside", test_finds_only_files_beside);
  return g_test_run ();
}
