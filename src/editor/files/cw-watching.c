/* Noticing that another program has changed the document's file. */
#include "base/cw-file.h"
#include "editor/cw-dialogs.h"
#include "editor/files/cw-files-private.h"

#include <glib/gi18n.h>

/* Programs write a file in several steps. */
constexpr int QUIET_MS = 200;

typedef struct
{
  CwWindow *window;
  char *path;
  GFileMonitor *monitor;
  guint timer;
  gboolean busy; /* reading the file, or asking about it */

  /* The look that is under way. */
  const CwRegistry *registry;
  char *read_path;
  guint n_saves;
  GBytes *known, *found;
  CwPack *pack;
  GPtrArray *warnings;
} Watch;

static void schedule (Watch *watch);

static void
end_look (Watch *watch)
{
  g_clear_pointer (&watch->read_path, g_free);
  g_clear_pointer (&watch->known, g_bytes_unref);
  g_clear_pointer (&watch->found, g_bytes_unref);
  g_clear_pointer (&watch->pack, cw_pack_free);
  g_clear_pointer (&watch->warnings, g_ptr_array_unref);
  watch->busy = FALSE;
}

static gboolean
read_file (gpointer data, GCancellable *cancellable, GError **error)
{
  Watch *watch = data;

  watch->found = cw_file_read (watch->read_path, error);
  if (!watch->found || (watch->known && g_bytes_equal (watch->found, watch->known)))
    return watch->found != NULL;
  watch->pack =
      cw_pack_load_bytes (watch->registry, watch->read_path, watch->found, watch->warnings, error);
  return watch->pack != NULL;
}

static void
on_answer (const char *answer, gpointer data)
{
  Watch *watch = data;
  CwDocument *document = cw_window_get_document (watch->window);
  const char *reloaded = _ ("Reloaded, because the file has changed");

  cw_file_state_set_contents (cw_file_state (watch->window), watch->found);
  if (!g_str_equal (answer, "reload"))
    cw_document_mark_unsaved (document);
  else
    {
      cw_document_reload (document, g_steal_pointer (&watch->pack));
      if (watch->warnings->len > 0)
        cw_job_report_lines (watch->window, reloaded, watch->warnings);
      else
        cw_window_toast (watch->window, "%s", reloaded);
    }
  end_look (watch);
}

static void
ask (Watch *watch)
{
  const CwAnswer answers[] = {
    { "keep", _ ("_Keep My Version") },
    { "reload", _ ("_Reload") },
    { NULL },
  };
  g_autofree char *name = g_filename_display_basename (watch->path);
  g_autofree char *body = g_strdup_printf (
      _ ("Another program has changed “%s”, and you have changes that are not saved. Reloading can "
         "be undone."),
      name);

  cw_dialog_ask (watch->window, _ ("The File Has Changed"), body, answers, on_answer, watch);
}

/* The document is now the only good copy, so closing must ask. */
static void
report_failure (const Watch *watch, const GError *error)
{
  g_ptr_array_add (watch->warnings, g_strdup (error->message));
  cw_document_mark_unsaved (cw_window_get_document (watch->window));
  cw_job_report_lines (watch->window, _ ("The file has changed and cannot be reloaded"),
                       watch->warnings);
}

static void
on_read (gpointer data, const GError *error)
{
  Watch *watch = data;
  gboolean closed = cw_window_is_closed (watch->window);
  gboolean stale = closed || watch->n_saves != cw_file_state (watch->window)->n_saves
                   || g_strcmp0 (watch->read_path, watch->path) != 0;

  if (stale && !closed)
    schedule (watch);
  else if (!stale && error)
    report_failure (watch, error);
  if (stale || !watch->pack)
    end_look (watch);
  else if (cw_document_is_dirty (cw_window_get_document (watch->window)))
    ask (watch);
  else
    on_answer ("reload", watch);
}

static void
look (gpointer data)
{
  static const CwJob job = { NULL, read_file, on_read };
  Watch *watch = data;
  const CwFileState *state = cw_file_state (watch->window);

  watch->timer = 0;
  if (!watch->path || cw_window_is_closed (watch->window))
    return;
  if (watch->busy || state->saving)
    {
      schedule (watch);
      return;
    }
  watch->busy = TRUE;
  watch->registry = cw_document_get_pack (cw_window_get_document (watch->window))->kit->registry;
  watch->read_path = g_strdup (watch->path);
  watch->n_saves = state->n_saves;
  watch->known = state->contents ? g_bytes_ref (state->contents) : NULL;
  watch->warnings = g_ptr_array_new_with_free_func (g_free);
  cw_job_run (&job, watch->window, watch);
}

static void
schedule (Watch *watch)
{
  g_clear_handle_id (&watch->timer, g_source_remove);
  watch->timer = g_timeout_add_once (QUIET_MS, look, watch);
}

static void
stop (Watch *watch)
{
  if (watch->monitor)
    g_signal_handlers_disconnect_by_data (watch->monitor, watch);
  g_clear_object (&watch->monitor);
  g_clear_handle_id (&watch->timer, g_source_remove);
  g_clear_pointer (&watch->path, g_free);
}

static void
follow_path (CwWindow *window)
{
  Watch *watch = g_object_get_data (G_OBJECT (window), "cw-watch");
  const char *path = cw_document_get_path (cw_window_get_document (window));

  if (g_strcmp0 (path, watch->path) == 0)
    return;
  stop (watch);
  if (!path)
    return;

  /* It is the target of a link that changes. */
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (target ? target : path);
  watch->path = g_strdup (path);
  watch->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (watch->monitor)
    g_signal_connect_swapped (watch->monitor, "changed", G_CALLBACK (schedule), watch);
}

static void
watch_free (gpointer watch)
{
  stop (watch);
  end_look (watch);
  g_free (watch);
}

void
cw_watching_attach (CwWindow *window)
{
  Watch *watch = g_new0 (Watch, 1);

  watch->window = window;
  g_object_set_data_full (G_OBJECT (window), "cw-watch", watch, watch_free);
  g_signal_connect_swapped (cw_window_get_document (window), "file-changed",
                            G_CALLBACK (follow_path), window);
  follow_path (window);
}
