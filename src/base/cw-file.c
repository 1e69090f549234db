/* Reading and replacing files. GIO's g_file_replace () is no use here: it overwrites in place
 * when a file has links or its folder is read-only. */
#include "base/cw-file.h"

#include "base/cw-error.h"
#include "base/cw-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

constexpr int MAX_LINKS = 40;
constexpr int READ_BLOCK_BYTES = 65536;
constexpr int PERMISSION_BITS = 07777;
constexpr int NEW_FILE_MODE = 0666;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FILE, fclose)

static gboolean
fail_with_errno (GError **error, const char *path, const char *what)
{
  int number = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (number), "%s: %s: %s", name,
               what, g_strerror (number));
  return FALSE;
}

GBytes *
cw_file_read (const char *path, GError **error)
{
  g_autoptr (FILE) file = g_fopen (path, "rbe");
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 block[READ_BLOCK_BYTES];

  while (file && !feof (file) && !ferror (file) && data->len <= CW_MAX_FILE_BYTES)
    g_byte_array_append (data, block, (guint) fread (block, 1, sizeof block, file));
  if (!file || ferror (file))
    {
      fail_with_errno (error, path, _ ("the file cannot be read"));
      return NULL;
    }
  if (data->len > CW_MAX_FILE_BYTES)
    {
      cw_fail_at (error, CW_ERROR_LIMIT, path, 0, _ ("the file is over the limit of %d MiB"),
                  CW_MAX_FILE_BYTES >> 20);
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

/* Unlike realpath (), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (!link)
        break;
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

static gboolean
write_all (int descriptor, GBytes *bytes)
{
  gsize left = 0;
  const char *data = g_bytes_get_data (bytes, &left);

  while (left > 0)
    {
      gssize written = TEMP_FAILURE_RETRY (write (descriptor, data, left));

      if (written < 0)
        return FALSE;
      data += written;
      left -= (gsize) written;
    }
  return fsync (descriptor) == 0;
}

/* As far as is allowed: only root may give a file away, and some file systems have no modes. */
static void
copy_permissions (int descriptor, const struct stat *old)
{
  if (fchown (descriptor, old->st_uid, old->st_gid) != 0
      && fchown (descriptor, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The saved file has a new group: %s", g_strerror (errno));
  fchmod (descriptor, old->st_mode & PERMISSION_BITS);
}

/* @old is NULL for a new file. On failure errno says why. */
static gboolean
replace (const char *target, const struct stat *old, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_build_filename (folder, ".cavewright-XXXXXX", NULL);
  int descriptor =
      g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, old ? S_IRUSR | S_IWUSR : NEW_FILE_MODE);

  if (descriptor < 0)
    return FALSE;
  if (old)
    copy_permissions (descriptor, old);

  gboolean done = write_all (descriptor, bytes) && g_rename (draft, target) == 0;
  int number = errno;
  close (descriptor);
  if (!done)
    g_unlink (draft);
  errno = number;
  return done;
}

gboolean
cw_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = follow_links (path);
  struct stat old;
  gboolean exists = lstat (target, &old) == 0;

  if (exists && !S_ISREG (old.st_mode))
    return cw_fail_at (error, CW_ERROR_INVALID, path, 0,
                       _ ("this is not a regular file, and cannot be replaced"));
  if ((exists && g_access (target, W_OK) != 0) || !replace (target, exists ? &old : NULL, bytes))
    return fail_with_errno (error, path, _ ("the file cannot be saved"));
  return TRUE;
}

char *
cw_file_find_beside (const char *path, const char *name, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *found = g_build_filename (folder, name, NULL);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *real_file = realpath (found, NULL);
  g_autofree char *prefix = real_folder ? g_build_filename (real_folder, "/", NULL) : NULL;

  /* One message for all causes, so that a pack cannot learn what exists elsewhere. */
  if (g_path_is_absolute (name) || !prefix || !real_file || !g_str_has_prefix (real_file, prefix)
      || !g_file_test (real_file, G_FILE_TEST_IS_REGULAR))
    {
      cw_fail (error, CW_ERROR_INVALID,
               _ ("there is no file “%s” in this file's folder, and no other may be read"), name);
      return NULL;
    }
  return g_steal_pointer (&found);
}
