/* Copying unsaved work to a recovery file. */
#include "editor/files/cw-files-private.h"

#include <glib/gi18n.h>

#define KEY "cw-recovery"
/* Counted from the first change, so that painting without a pause does not put it off. */
constexpr int DELAY_MS = 1500;

typedef struct
{
  CwWindow *window;
  CwRescue *rescue; /* the worker's while there is a pack */
  guint timer;
  gboolean outdated;
  gboolean failed;
  CwPack *pack;
  char *origin;
} Keeper;

static void update (Keeper *keeper);

static gboolean
write_copy (gpointer data, GCancellable *cancellable, GError **error)
{
  const Keeper *keeper = data;

  return cw_rescue_write (keeper->rescue, keeper->pack, keeper->origin, error);
}

static void
on_written (gpointer data, const GError *error)
{
  Keeper *keeper = data;

  if (error && !keeper->failed && !cw_window_is_closed (keeper->window))
    {
      g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

      g_ptr_array_add (lines, g_strdup (error->message));
      cw_job_report_lines (keeper->window, _ ("Unsaved work cannot be kept for recovery"), lines);
    }
  keeper->failed = error != NULL;
  g_clear_pointer (&keeper->pack, cw_pack_free);
  g_clear_pointer (&keeper->origin, g_free);
  update (keeper);
}

static void
start_writing (gpointer data)
{
  static const CwJob job = { NULL, write_copy, on_written };
  Keeper *keeper = data;
  CwDocument *document = cw_window_get_document (keeper->window);

  keeper->timer = 0;
  keeper->outdated = FALSE;
  keeper->pack = cw_pack_copy (cw_document_get_pack (document));
  keeper->origin = g_strdup (cw_document_get_path (document));
  cw_job_run (&job, keeper->window, keeper);
}

static void
update (Keeper *keeper)
{
  if (keeper->pack)
    return;
  if (cw_window_is_closed (keeper->window)
      || !cw_document_is_dirty (cw_window_get_document (keeper->window)))
    {
      g_clear_handle_id (&keeper->timer, g_source_remove);
      cw_rescue_remove (keeper->rescue);
    }
  else if (keeper->outdated && !keeper->timer)
    keeper->timer = g_timeout_add_once (DELAY_MS, start_writing, keeper);
}

static void
on_changed (CwWindow *window)
{
  Keeper *keeper = g_object_get_data (G_OBJECT (window), KEY);

  keeper->outdated = TRUE;
  update (keeper);
}

static void
on_window_removed (CwWindow *window)
{
  update (g_object_get_data (G_OBJECT (window), KEY));
}

static void
keeper_free (gpointer data)
{
  Keeper *keeper = data;

  g_clear_handle_id (&keeper->timer, g_source_remove);
  cw_rescue_free (keeper->rescue);
  g_free (keeper);
}

void
cw_recovery_attach (CwWindow *window)
{
  Keeper *keeper = g_new0 (Keeper, 1);

  keeper->window = window;
  keeper->rescue = cw_rescue_new ();
  g_object_set_data_full (G_OBJECT (window), KEY, keeper, keeper_free);
  g_signal_connect_swapped (cw_window_get_document (window), "file-changed",
                            G_CALLBACK (on_changed), window);
  g_signal_connect_object (gtk_window_get_application (GTK_WINDOW (window)), "window-removed",
                           G_CALLBACK (on_window_removed), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

CwRescue *
cw_recovery_exchange (CwWindow *window, CwRescue *rescue)
{
  Keeper *keeper = g_object_get_data (G_OBJECT (window), KEY);
  CwRescue *old = keeper->rescue;

  if (keeper->pack)
    return rescue;
  keeper->rescue = rescue;
  return old;
}
