/* Copying unsaved work to a recovery file, and offering it back after a crash. */
#include "base/cw-file.h"
#include "classes/cw-registry.h"
#include "editor/cw-dialogs.h"
#include "editor/files/cw-files-private.h"
#include "editor/files/cw-rescue.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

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

typedef struct
{
  CwWindow *window;
  GPtrArray *rescues; /* the last is the one on offer */
  CwPack *pack;
  char *origin;
  GBytes *contents; /* of the origin, as it is now */
} Offer;

static void offer_next (Offer *offer);

static CwRescue *
on_offer (const Offer *offer)
{
  return offer->rescues->pdata[offer->rescues->len - 1];
}

static gboolean
read_offer (gpointer data, GCancellable *cancellable, GError **error)
{
  Offer *offer = data;

  offer->origin = cw_rescue_get_origin (on_offer (offer));
  offer->contents = offer->origin ? cw_file_read (offer->origin, NULL) : NULL;
  offer->pack = cw_rescue_read (on_offer (offer), cw_registry (), error);
  return offer->pack != NULL;
}

/* The window takes the recovery file over, so that the work is never without one. */
static void
recover (Offer *offer)
{
  CwDocument *shown = cw_window_get_document (offer->window);
  CwWindow *window = offer->window;

  if (offer->origin && g_strcmp0 (offer->origin, cw_document_get_path (shown)) == 0
      && !cw_document_is_dirty (shown))
    cw_document_reload (shown, g_steal_pointer (&offer->pack));
  else
    window = cw_files_show (window, g_steal_pointer (&offer->pack), offer->origin, offer->contents);

  Keeper *keeper = g_object_get_data (G_OBJECT (window), KEY);
  CwRescue *rescue = on_offer (offer);
  if (!keeper->pack)
    {
      offer->rescues->pdata[offer->rescues->len - 1] = keeper->rescue;
      keeper->rescue = rescue;
    }
  cw_document_mark_unsaved (cw_window_get_document (window));
}

static void
on_answer (const char *answer, gpointer data)
{
  Offer *offer = data;

  if (g_str_equal (answer, "recover"))
    recover (offer);
  else if (g_str_equal (answer, "discard"))
    cw_rescue_remove (on_offer (offer));
  g_clear_pointer (&offer->pack, cw_pack_free);
  g_clear_pointer (&offer->origin, g_free);
  g_clear_pointer (&offer->contents, g_bytes_unref);
  g_ptr_array_remove_index (offer->rescues, offer->rescues->len - 1);
  offer_next (offer);
}

static char *
describe_offer (const Offer *offer)
{
  g_autoptr (GDateTime) time = cw_rescue_get_time (on_offer (offer));
  g_autofree char *when = g_date_time_format (time, "%x %R");
  g_autofree char *name =
      offer->origin ? g_filename_display_basename (offer->origin)
                    : g_strdup (*offer->pack->name ? offer->pack->name : _ ("Untitled Pack"));
  GStatBuf status;

  if (offer->origin && g_stat (offer->origin, &status) == 0
      && status.st_mtime > g_date_time_to_unix (time))
    return g_strdup_printf (
        _ ("Cavewright stopped with unsaved changes to “%s”, from %s. The file has changed since."),
        name, when);
  return g_strdup_printf (_ ("Cavewright stopped with unsaved changes to “%s”, from %s."), name,
                          when);
}

static void
ask (gpointer data, const GError *error)
{
  Offer *offer = data;
  const CwAnswer answers[] = {
    { "later", _ ("_Not Now") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { error ? NULL : "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = error ? g_strdup (error->message) : describe_offer (offer);

  if (cw_window_is_closed (offer->window))
    on_answer ("later", offer);
  else
    cw_dialog_ask (offer->window,
                   error ? _ ("Unsaved Work Cannot Be Recovered") : _ ("Recover Unsaved Work?"),
                   body, answers, on_answer, offer);
}

static void
offer_next (Offer *offer)
{
  static const CwJob job = { NULL, read_offer, ask };

  if (offer->rescues->len > 0)
    {
      cw_job_run (&job, offer->window, offer);
      return;
    }
  g_ptr_array_unref (offer->rescues);
  g_object_unref (offer->window);
  g_free (offer);
}

static gboolean
start_offering (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  Offer offer = { g_object_ref (CW_WINDOW (window)), cw_rescue_list_abandoned () };

  offer_next (g_memdup2 (&offer, sizeof offer));
  return G_SOURCE_REMOVE;
}

/* A dialog over a window that has no size yet would change its shape under the pointer. */
void
cw_recovery_offer (CwWindow *window)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (window), start_offering, NULL, NULL);
}
