/* The route, the reachable area and the deaths, on the canvas. */
#include "editor/verdict/cw-verdicts-private.h"
#include "render/cw-overlay.h"

constexpr double STALE_OPACITY = 0.5;

static const char *const keys[] = { "show-reachable", "show-deaths", "show-route" };

void
cw_overlay_begin (cairo_t *cr, gboolean is_stale)
{
  if (is_stale)
    cairo_push_group (cr);
}

void
cw_overlay_end (cairo_t *cr, gboolean is_stale)
{
  if (!is_stale)
    return;
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, STALE_OPACITY);
}

static void
draw (CwChecker *checker, cairo_t *cr, const CwView *view)
{
  gboolean is_stale;
  const CwAssessment *assessment = cw_checker_get_shown (checker, &is_stale);

  if (!assessment || !assessment->report)
    return;
  cw_overlay_begin (cr, is_stale);
  if (g_settings_get_boolean (cw_preferences (), "show-reachable"))
    cw_overlay_draw_reachable (assessment->report, cr, view);
  if (g_settings_get_boolean (cw_preferences (), "show-deaths"))
    cw_overlay_draw_deaths (assessment->report, cr, view);
  if (assessment->route && g_settings_get_boolean (cw_preferences (), "show-route"))
    cw_route_draw (assessment->route, cr, view);
  cw_overlay_end (cr, is_stale);
}

static void
on_checked (CwChecker *checker, int level, GtkWidget *canvas)
{
  if (level == cw_document_get_level_index (cw_checker_get_document (checker)))
    gtk_widget_queue_draw (canvas);
}

void
cw_verdict_overlays_attach (CwWindow *window)
{
  CwChecker *checker = cw_window_get_checker (window);
  CwCanvasView *canvas = cw_window_get_canvas_view (window);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    cw_window_add_preference_action (window, keys[i]);
  g_signal_connect_object (canvas, "draw-overlay", G_CALLBACK (draw), checker, G_CONNECT_SWAPPED);
  g_signal_connect_object (checker, "changed", G_CALLBACK (on_checked), canvas, 0);
  g_signal_connect_object (cw_preferences (), "changed", G_CALLBACK (gtk_widget_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
}
