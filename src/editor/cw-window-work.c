/* The notice of slow work. It floats over the canvas, so that nothing moves when it shows. */
#include "editor/cw-window-private.h"

constexpr int PATIENCE_MS = 300;
constexpr int POLL_MS = 100;
#define PERCENT_KEY "cw-percent"

typedef struct
{
  GWeakRef cancellable; /* a worker thread may drop the last reference */
  gint64 start_us;
  guint source;
  GtkProgressBar *progress;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_clear_handle_id (&work->source, g_source_remove);
  g_weak_ref_clear (&work->cancellable);
  g_free (work);
}

static void
cancel (Work *work)
{
  g_autoptr (GCancellable) cancellable = g_weak_ref_get (&work->cancellable);

  g_cancellable_cancel (cancellable);
}

static gboolean
follow_work (gpointer notice)
{
  Work *work = g_object_get_data (notice, "work");
  g_autoptr (GCancellable) cancellable = g_weak_ref_get (&work->cancellable);

  if (cancellable && !g_cancellable_is_cancelled (cancellable))
    {
      int percent = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (cancellable), PERCENT_KEY));

      gtk_widget_set_visible (GTK_WIDGET (work->progress), percent > 0);
      gtk_progress_bar_set_fraction (work->progress, percent / 100.0);
      gtk_widget_set_visible (notice, g_get_monotonic_time () - work->start_us
                                          >= PATIENCE_MS * G_TIME_SPAN_MILLISECOND);
      return G_SOURCE_CONTINUE;
    }
  work->source = 0;
  gtk_overlay_remove_overlay (GTK_OVERLAY (gtk_widget_get_parent (notice)), notice);
  return G_SOURCE_REMOVE;
}

void
cw_work_set_progress (guint n_done, guint n_steps, gpointer cancellable)
{
  g_object_set_data (cancellable, PERCENT_KEY, GUINT_TO_POINTER (100 * n_done / MAX (n_steps, 1)));
}

void
cw_window_show_work (CwWindow *window, const char *text, GCancellable *cancellable)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CW_UI_RESOURCE ("work.ui"));
  GObject *notice = gtk_builder_get_object (builder, "notice");
  Work *work = g_new0 (Work, 1);

  g_weak_ref_init (&work->cancellable, cancellable);
  work->progress = GTK_PROGRESS_BAR (gtk_builder_get_object (builder, "progress"));
  work->start_us = g_get_monotonic_time ();
  work->source = g_timeout_add (POLL_MS, follow_work, notice);
  g_object_set_data_full (notice, "work", work, work_free);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "text")), text);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "cancel"), "clicked",
                            G_CALLBACK (cancel), work);
  gtk_overlay_add_overlay (window->canvas_overlay, GTK_WIDGET (notice));
}
