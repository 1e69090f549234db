/* Offering unsaved work back after a crash. */
#include "base/cw-file.h"
#include "classes/cw-registry.h"
#include "editor/files/cw-files-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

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
  offer->rescues->pdata[offer->rescues->len - 1] = cw_recovery_exchange (window, on_offer (offer));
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
