#include "editor/files/cw-rescue.h"

#include "base/cw-file.h"
#include "formats/cw-format.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define PACK_SUFFIX ".xml"
#define ORIGIN_SUFFIX ".origin"

struct CwRescue
{
  char *pack_path, *origin_path;
  int lock; /* the open origin file, or -1 */
};

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "cavewright", "recovery", NULL);
}

static CwRescue *
rescue_new (const char *name)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *stem = g_build_filename (folder, name, NULL);
  CwRescue *rescue = g_new (CwRescue, 1);

  *rescue = (CwRescue){ g_strconcat (stem, PACK_SUFFIX, NULL),
                        g_strconcat (stem, ORIGIN_SUFFIX, NULL), -1 };
  return rescue;
}

CwRescue *
cw_rescue_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return rescue_new (name);
}

static void
unlock (CwRescue *rescue)
{
  if (rescue->lock >= 0)
    close (rescue->lock);
  rescue->lock = -1;
}

void
cw_rescue_free (CwRescue *rescue)
{
  unlock (rescue);
  g_free (rescue->pack_path);
  g_free (rescue->origin_path);
  g_free (rescue);
}

static gboolean
lock (CwRescue *rescue)
{
  if (rescue->lock < 0)
    rescue->lock = g_open (rescue->origin_path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
  return rescue->lock >= 0
         && (flock (rescue->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

GPtrArray *
cw_rescue_list_abandoned (void)
{
  GPtrArray *rescues = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_rescue_free);
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_str_has_suffix (name, PACK_SUFFIX))
      {
        g_autofree char *stem = g_strndup (name, strlen (name) - strlen (PACK_SUFFIX));
        CwRescue *rescue = rescue_new (stem);

        if (lock (rescue))
          g_ptr_array_add (rescues, rescue);
        else
          cw_rescue_free (rescue);
      }
  return rescues;
}

/* The origin is written in place, because replacing the file would lose the lock. */
static gboolean
write_origin (CwRescue *rescue, const char *origin, GError **error)
{
  g_autofree char *folder = get_folder ();
  gssize size = (gssize) strlen (origin) + 1;

  if (g_mkdir_with_parents (folder, S_IRWXU) == 0 && lock (rescue)
      && pwrite (rescue->lock, origin, size, 0) == size && fsync (rescue->lock) == 0)
    return TRUE;

  int number = errno;
  g_autofree char *name = g_filename_display_name (folder);
  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (number), "%s: %s", name,
               g_strerror (number));
  return FALSE;
}

gboolean
cw_rescue_write (CwRescue *rescue, const CwPack *pack, const char *origin, GError **error)
{
  return write_origin (rescue, origin ? origin : "", error)
         && cw_pack_save (pack, rescue->pack_path, NULL, error);
}

char *
cw_rescue_get_origin (const CwRescue *rescue)
{
  g_autofree char *origin = NULL;

  return g_file_get_contents (rescue->origin_path, &origin, NULL, NULL) && *origin
             ? g_steal_pointer (&origin)
             : NULL;
}

GDateTime *
cw_rescue_get_time (const CwRescue *rescue)
{
  GStatBuf status = {};

  g_stat (rescue->pack_path, &status);
  return g_date_time_new_from_unix_local (status.st_mtime);
}

/* It is read as if it lay beside its origin, where the kit files that it names are. */
CwPack *
cw_rescue_read (const CwRescue *rescue, const CwRegistry *registry, GError **error)
{
  g_autofree char *origin = cw_rescue_get_origin (rescue);
  g_autofree char *path = origin ? g_strconcat (origin, PACK_SUFFIX, NULL) : NULL;
  g_autoptr (GBytes) bytes = cw_file_read (rescue->pack_path, error);
  CwPack *pack =
      bytes ? cw_pack_load_bytes (registry, path ? path : rescue->pack_path, bytes, NULL, error)
            : NULL;

  if (!pack && path)
    g_prefix_error (error, "%s\n\n", rescue->pack_path);
  return pack;
}

void
cw_rescue_remove (CwRescue *rescue)
{
  if (rescue->lock < 0)
    return;
  g_unlink (rescue->pack_path);
  g_unlink (rescue->origin_path);
  unlock (rescue);
}
