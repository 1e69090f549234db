/* Importing and exporting sprite sheets. Files are read and written on threads. */
#include "base/cw-file.h"
#include "editor/cw-dialogs.h"
#include "editor/files/cw-files.h"
#include "editor/files/cw-job.h"
#include "editor/sprites/cw-sprite-page-private.h"

#include <glib/gi18n.h>

#define EXTENSION ".png"

typedef struct
{
  CwSpritePage *page;
  const char *id; /* of the actor that it was asked for */
  char *path;
  GBytes *png;
  CwSpriteSheet *sheet;
} Transfer;

static Transfer *
transfer_new (CwSpritePage *page, const char *path)
{
  return g_memdup2 (&(Transfer){ g_object_ref (page), page->easel->id, g_strdup (path) },
                    sizeof (Transfer));
}

static void
transfer_free (Transfer *transfer)
{
  g_clear_pointer (&transfer->png, g_bytes_unref);
  g_clear_pointer (&transfer->sheet, cw_sprite_sheet_free);
  g_object_unref (transfer->page);
  g_free (transfer->path);
  g_free (transfer);
}

static void
choose (CwSpritePage *page, const char *title, const char *name, CwPathFunc chosen)
{
  cw_files_choose (page->window, title, name, _ ("PNG pictures"), EXTENSION, chosen, page);
}

static gboolean
read_sheet (gpointer data, GCancellable *cancellable, GError **error)
{
  Transfer *transfer = data;

  transfer->png = cw_file_read (transfer->path, error);
  transfer->sheet = transfer->png ? cw_sprite_sheet_read (transfer->png, error) : NULL;
  return transfer->sheet && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
on_read (gpointer data, const GError *error)
{
  Transfer *transfer = data;
  CwSpritePage *page = transfer->page;
  g_autoptr (GError) misfit = NULL;
  guint n_inexact = 0;

  if (!error && !cw_window_is_closed (page->window) && page->easel->id == transfer->id)
    cw_easel_import_sheet (page->easel, transfer->sheet, &n_inexact, &misfit);
  if (error || misfit)
    cw_job_report (page->window, _ ("The Sprites Cannot Be Imported"), error ? error : misfit);
  else if (n_inexact > 0)
    cw_window_toast (page->window,
                     ngettext ("%u pixel was given the nearest ink",
                               "%u pixels were given the nearest ink", n_inexact),
                     n_inexact);
  transfer_free (transfer);
}

static void
import_from (const char *path, gpointer data)
{
  static const CwJob job = { N_ ("Importing…"), read_sheet, on_read };
  CwSpritePage *page = data;

  if (path)
    cw_job_run (&job, page->window, transfer_new (page, path));
}

void
cw_sprite_files_import (CwSpritePage *page)
{
  choose (page, _ ("Import a Sprite Sheet"), NULL, import_from);
}

static gboolean
write_sheet (gpointer data, GCancellable *cancellable, GError **error)
{
  const Transfer *transfer = data;

  return cw_file_write (transfer->path, transfer->png, error);
}

static void
on_written (gpointer data, const GError *error)
{
  Transfer *transfer = data;
  CwWindow *window = transfer->page->window;
  g_autofree char *name = g_filename_display_basename (transfer->path);

  if (error)
    cw_job_report (window, _ ("The Sprites Cannot Be Exported"), error);
  else if (!cw_window_is_closed (window))
    cw_window_toast (window, _ ("Exported “%s”"), name);
  transfer_free (transfer);
}

static void
export_to (const char *path, gpointer data)
{
  static const CwJob job = { N_ ("Exporting…"), write_sheet, on_written };
  CwSpritePage *page = data;
  g_autoptr (GError) error = NULL;

  if (!path)
    return;

  g_autofree char *completed = cw_files_complete_path (path, EXTENSION);
  Transfer *transfer = transfer_new (page, completed);
  transfer->png = cw_easel_export_sheet (page->easel, &error);
  if (transfer->png)
    cw_job_run (&job, page->window, transfer);
  else
    on_written (transfer, error);
}

void
cw_sprite_files_export (CwSpritePage *page)
{
  g_autofree char *name = g_strconcat (page->easel->id, EXTENSION, NULL);

  choose (page, _ ("Export the Sprite Sheet"), name, export_to);
}
