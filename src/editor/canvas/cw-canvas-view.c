/* The canvas's size, drawing and properties. */
#include "editor/canvas/cw-canvas-view-private.h"
#include "editor/canvas/cw-stage.h"

#include <glib/gi18n.h>

constexpr int RING_MS = 1500;
constexpr guint32 RING_COLOUR = 0xff7800;
constexpr int RING_GAP = 5;

enum
{
  PROP_SHOW_GRID = 1,
  PROP_ANIMATE,
  PROP_CELL_SIZE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint draw_overlay_signal, cell_changed_signal;

G_DEFINE_FINAL_TYPE (CwCanvasView, cw_canvas_view, GTK_TYPE_WIDGET)

static void
show_viewport (CwCanvasView *view)
{
  cw_canvas_view_follow_pointer (view);
  gtk_widget_queue_draw (GTK_WIDGET (view));
  g_object_notify_by_pspec (G_OBJECT (view), properties[PROP_CELL_SIZE]);
}

void
cw_canvas_view_pan (CwCanvasView *view, double dx, double dy)
{
  cw_viewport_pan (&view->viewport, dx, dy);
  view->fits = FALSE;
  show_viewport (view);
}

void
cw_canvas_view_fit (CwCanvasView *view)
{
  view->fits = TRUE;
  cw_viewport_fit (&view->viewport);
  show_viewport (view);
}

void
cw_canvas_view_settle (CwCanvasView *view)
{
  if (view->fits && !view->hovered && !cw_toolbox_get_state (view->toolbox)->pressed)
    cw_canvas_view_fit (view);
}

void
cw_canvas_view_zoom (CwCanvasView *view, double cell_size)
{
  cw_viewport_zoom (&view->viewport, cell_size,
                    view->hovered ? view->pointer_x : view->viewport.width / 2.0,
                    view->hovered ? view->pointer_y : view->viewport.height / 2.0);
  view->fits = FALSE;
  show_viewport (view);
}

const CwViewport *
cw_canvas_view_get_viewport (CwCanvasView *view)
{
  return &view->viewport;
}

gboolean
cw_canvas_view_get_cell (CwCanvasView *view, int *x, int *y)
{
  return cw_toolbox_get_cell (view->toolbox, x, y)
         && cw_area_contains ((CwArea){ 0, 0, view->viewport.columns, view->viewport.rows }, *x,
                              *y);
}

static void
end_ring (gpointer data)
{
  CwCanvasView *view = data;

  view->ring_source = 0;
  gtk_widget_queue_draw (data);
}

void
cw_canvas_view_show_cells (CwCanvasView *view, CwArea cells)
{
  cw_viewport_reveal (&view->viewport, cells);
  view->ringed = cells;
  g_clear_handle_id (&view->ring_source, g_source_remove);
  view->ring_source = g_timeout_add_once (RING_MS, end_ring, view);
  show_viewport (view);
}

/* Levels of one size keep the zoom, so that they can be compared. */
static void
follow_document (CwCanvasView *view)
{
  const CwLevel *level = cw_document_get_level (view->document);

  if (level->width != view->viewport.columns || level->height != view->viewport.rows)
    {
      view->viewport.columns = level->width;
      view->viewport.rows = level->height;
      cw_canvas_view_fit (view);
    }
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
on_toolbox_changed (CwCanvasView *view)
{
  gtk_widget_queue_draw (GTK_WIDGET (view));
  g_signal_emit (view, cell_changed_signal, 0);
}

static void
cw_canvas_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  CwCanvasView *view = CW_CANVAS_VIEW (widget);
  gboolean first = view->viewport.width == 0;

  if (width == view->viewport.width && height == view->viewport.height)
    return;
  view->viewport.width = width;
  view->viewport.height = height;
  view->viewport.scale_factor = gtk_widget_get_scale_factor (widget);
  if (first)
    cw_canvas_view_fit (view);
  cw_canvas_view_settle (view);
}

static void
draw_ring (const CwCanvasView *view, cairo_t *cr)
{
  double size = view->viewport.cell_size;

  cairo_rectangle (cr, view->ringed.x * size - RING_GAP, view->ringed.y * size - RING_GAP,
                   view->ringed.width * size + 2 * RING_GAP,
                   view->ringed.height * size + 2 * RING_GAP);
  cw_stage_stroke (cr, RING_COLOUR);
}

static void
cw_canvas_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CwCanvasView *view = CW_CANVAS_VIEW (widget);
  const CwViewport *viewport = &view->viewport;
  CwView how = {
    .cell_size = viewport->cell_size,
    .time_ms = view->animate ? g_get_monotonic_time () / 1000 : 0,
    .reveal = TRUE,
    .scale_factor = gtk_widget_get_scale_factor (widget),
  };
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) viewport->width, (float) viewport->height));

  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_clip (cr);
  cairo_translate (cr, viewport->x, viewport->y);
  cw_stage_draw_level (view->toolbox, cr, &how, view->show_grid);
  cairo_save (cr);
  g_signal_emit (view, draw_overlay_signal, 0, cr, &how);
  cairo_restore (cr);
  cw_stage_draw_marks (view->toolbox, cr, &how);
  if (view->ring_source)
    draw_ring (view, cr);
  cairo_destroy (cr);
}

static gboolean
next_frame (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root && gtk_window_is_active (GTK_WINDOW (root)))
    gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
cw_canvas_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const CwCanvasView *view = CW_CANVAS_VIEW (object);

  if (id == PROP_CELL_SIZE)
    g_value_set_double (value, view->viewport.cell_size);
  else
    g_value_set_boolean (value, id == PROP_ANIMATE ? view->animate : view->show_grid);
}

static void
cw_canvas_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CwCanvasView *view = CW_CANVAS_VIEW (object);

  *(id == PROP_ANIMATE ? &view->animate : &view->show_grid) = g_value_get_boolean (value);
  g_clear_handle_id (&view->animation_source, g_source_remove);
  if (view->animate)
    view->animation_source = g_timeout_add (CW_DEFAULT_INTERVAL_MS, next_frame, view);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
cw_canvas_view_finalize (GObject *object)
{
  CwCanvasView *view = CW_CANVAS_VIEW (object);

  g_clear_handle_id (&view->animation_source, g_source_remove);
  g_clear_handle_id (&view->ring_source, g_source_remove);
  g_clear_object (&view->toolbox);
  G_OBJECT_CLASS (cw_canvas_view_parent_class)->finalize (object);
}

static void
cw_canvas_view_class_init (CwCanvasViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = cw_canvas_view_get_property;
  object_class->set_property = cw_canvas_view_set_property;
  object_class->finalize = cw_canvas_view_finalize;
  widget_class->size_allocate = cw_canvas_view_size_allocate;
  widget_class->snapshot = cw_canvas_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "levelcanvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  properties[PROP_SHOW_GRID] = g_param_spec_boolean ("show-grid", NULL, NULL, FALSE, flags);
  properties[PROP_ANIMATE] = g_param_spec_boolean ("animate", NULL, NULL, FALSE, flags);
  properties[PROP_CELL_SIZE] =
      g_param_spec_double ("cell-size", NULL, NULL, 0, G_MAXDOUBLE, 0, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  draw_overlay_signal =
      g_signal_new ("draw-overlay", CW_TYPE_CANVAS_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  cell_changed_signal = g_signal_new ("cell-changed", CW_TYPE_CANVAS_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
cw_canvas_view_init (CwCanvasView *view)
{
  view->viewport = (CwViewport){ .scale_factor = 1, .cell_size = CW_SPRITE_SIDE };
  gtk_widget_set_focusable (GTK_WIDGET (view), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Canvas"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("The arrow keys move the cursor and Enter uses the tool."),
                                  -1);
  cw_canvas_view_add_controllers (view);
}

CwCanvasView *
cw_canvas_view_new (CwToolbox *toolbox)
{
  CwCanvasView *view = g_object_new (CW_TYPE_CANVAS_VIEW, "name", "canvas", NULL);

  view->toolbox = g_object_ref (toolbox);
  view->document = cw_toolbox_get_state (toolbox)->document;
  g_signal_connect_object (toolbox, "changed", G_CALLBACK (on_toolbox_changed), view,
                           G_CONNECT_SWAPPED);
  cw_document_connect (view->document, view, G_CALLBACK (follow_document),
                       G_CALLBACK (follow_document));
  follow_document (view);
  return view;
}
