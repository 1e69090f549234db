/* Temporary folders, packs from text, and running the command line. */
#include "support/cw-test-files.h"

#include "classes/cw-registry.h"

#include <fcntl.h>
#include <ftw.h>
#include <malloc.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

constexpr int MAX_OPEN_FOLDERS = 16;
#define CLI CW_BUILD_DIR "/src/cavewright-cli"

char *
cw_test_corpus_path (const char *name)
{
  const char *corpus = g_getenv ("CW_CORPUS");
  g_autofree char *path =
      g_build_filename (corpus ? corpus : CW_SOURCE_DIR "/../shared/corpus", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  if (g_test_initialized ())
    g_test_skip ("the corpus is absent");
  return NULL;
}

CwTestFolder *
cw_test_folder_new (void)
{
  CwTestFolder *folder = g_new (CwTestFolder, 1);

  folder->path = g_dir_make_tmp ("cavewright-test-XXXXXX", NULL);
  folder->paths = g_ptr_array_new_with_free_func (g_free);
  g_assert_nonnull (folder->path);
  return folder;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

void
cw_test_folder_free (CwTestFolder *folder)
{
  g_assert_no_errno (nftw (folder->path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS));
  g_ptr_array_unref (folder->paths);
  g_free (folder->path);
  g_free (folder);
}

const char *
cw_test_folder_file (CwTestFolder *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder->path, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_ptr_array_add (folder->paths, path);
  g_assert_no_errno (g_mkdir_with_parents (parent, S_IRWXU));
  if (text)
    g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                                             DEFFILEMODE, NULL));
  return path;
}

char *
cw_test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

guint
cw_test_count_in_file (const char *path, const char *part)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;
  guint count = 0;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  for (gsize i = 0; i < length; i++)
    count += strncmp (bytes + i, part, strlen (part)) == 0;
  return count;
}

CwPack *
cw_test_load_pack (const char *path)
{
  g_autoptr (GError) error = NULL;
  CwPack *pack = cw_pack_load (cw_registry (), path, NULL, &error);

  g_assert_no_error (error);
  return pack;
}

CwPack *
cw_test_try_pack (const char *name, const char *text, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return cw_pack_load_bytes (cw_registry (), name, bytes, warnings, error);
}

CwPack *
cw_test_parse_pack (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  CwPack *pack = cw_test_try_pack (name, text, NULL, &error);

  g_assert_no_error (error);
  return pack;
}

char *
cw_test_write_pack (const CwPack *pack, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = cw_pack_save_bytes (pack, name, NULL, &error);

  g_assert_no_error (error);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

int
cw_test_cli (char **out, char **err, ...)
{
  g_autoptr (GPtrArray) command = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GError) error = NULL;
  GSpawnFlags flags =
      (out ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL) | (err ? 0 : G_SPAWN_STDERR_TO_DEV_NULL);
  va_list arguments;
  int status = 0;

  va_start (arguments, err);
  for (const char *word = CLI; word; word = va_arg (arguments, const char *))
    g_ptr_array_add (command, (gpointer) word);
  va_end (arguments);
  g_spawn_sync (NULL, (char **) command->pdata, NULL, flags, NULL, NULL, out, err, &status, &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status);
}

/* AddressSanitizer reserves terabytes, and cannot run under a cap. */
static void
cap_memory (gpointer unused)
{
#ifndef __SANITIZE_ADDRESS__
  constexpr int MEMORY_CAP = 1 << 30;

  setrlimit (RLIMIT_AS, &(struct rlimit){ MEMORY_CAP, MEMORY_CAP });
#endif
}

static double
to_seconds (struct timeval time)
{
  return (double) time.tv_sec + (double) time.tv_usec / G_USEC_PER_SEC;
}

CwTestCost
cw_test_cli_capped (const char *const *words, const char *err_path)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  int err = creat (err_path, DEFFILEMODE);
  struct rusage usage;
  GPid child = 0;
  int status = 0;

  /* A child's peak starts from the memory that this process holds. */
  malloc_trim (0);
  g_strv_builder_add (builder, CLI);
  g_strv_builder_addv (builder, (const char **) words);
  g_auto (GStrv) command = g_strv_builder_end (builder);
  gint64 start = g_get_monotonic_time ();
  g_spawn_async_with_fds (NULL, command, NULL,
                          G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, cap_memory, NULL,
                          &child, -1, -1, err, &error);
  g_assert_no_error (error);
  g_assert_no_errno (wait4 (child, &status, 0, &usage));
  close (err);
  g_assert_true (WIFEXITED (status));
  return (CwTestCost){ WEXITSTATUS (status),
                       (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC,
                       to_seconds (usage.ru_utime) + to_seconds (usage.ru_stime),
                       (double) usage.ru_maxrss / 1024 };
}
