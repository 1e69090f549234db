#include "editor/inspector/cw-refresh.h"

#define KEY "cw-refresh"

typedef struct
{
  CwRefreshFunc refresh;
  CwParts parts;
  CwViewParts view_parts;
  gboolean due;
  guint idle;
  gulong after_paint;
} Refresh;

static Refresh *
refresh_of (gpointer widget)
{
  return g_object_get_data (widget, KEY);
}

static void
cancel (gpointer widget)
{
  Refresh *refresh = refresh_of (widget);

  g_clear_handle_id (&refresh->idle, g_source_remove);
  g_clear_signal_handler (&refresh->after_paint, gtk_widget_get_frame_clock (widget));
}

void
cw_refresh_now (gpointer widget)
{
  Refresh *refresh = refresh_of (widget);

  cancel (widget);
  refresh->due = FALSE;
  refresh->refresh (widget);
}

gboolean
cw_refresh_is_due (gpointer widget)
{
  return refresh_of (widget)->due;
}

/* A slow machine is never idle while a world is playing, so the end of a frame will also do. */
static void
schedule (gpointer widget)
{
  Refresh *refresh = refresh_of (widget);

  if (!refresh->due || refresh->idle || !gtk_widget_get_mapped (widget))
    return;
  refresh->idle = g_idle_add_once (cw_refresh_now, widget);
  refresh->after_paint = g_signal_connect_swapped (
      gtk_widget_get_frame_clock (widget), "after-paint", G_CALLBACK (cw_refresh_now), widget);
}

void
cw_refresh_queue (gpointer widget)
{
  refresh_of (widget)->due = TRUE;
  schedule (widget);
}

static void
on_changed (gpointer widget, const CwChange *change)
{
  if (change->parts & refresh_of (widget)->parts)
    cw_refresh_queue (widget);
}

static void
on_view_changed (gpointer widget, CwViewParts parts)
{
  if (parts & refresh_of (widget)->view_parts)
    cw_refresh_queue (widget);
}

void
cw_refresh_follow (gpointer widget, CwDocument *document, CwParts parts, CwViewParts view_parts,
                   CwRefreshFunc refresh)
{
  g_object_set_data_full (
      widget, KEY, g_memdup2 (&(Refresh){ refresh, parts, view_parts, TRUE }, sizeof (Refresh)),
      g_free);
  cw_document_connect (document, widget, G_CALLBACK (on_changed), G_CALLBACK (on_view_changed));
  g_signal_connect_after (widget, "map", G_CALLBACK (schedule), NULL);
  g_signal_connect (widget, "unmap", G_CALLBACK (cancel), NULL);
}
