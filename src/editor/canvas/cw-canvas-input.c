/* The canvas's pointer, wheel, touch and keys. */
#include "editor/canvas/cw-canvas-view-private.h"

#include <math.h>

constexpr int WHEEL_STEP = 64;
constexpr int TOUCHPAD_ZOOM_STEP = 24;
constexpr int LONG_STEP = 5;
/* How far outside the level a drag is followed, which bounds what a tool has to draw. */
constexpr int MAX_OVERSHOOT = 64;

static CwToolKeys
keys_of (GdkModifierType state)
{
  return (state & GDK_SHIFT_MASK ? CW_TOOL_SHIFT : 0)
         | (state & GDK_CONTROL_MASK ? CW_TOOL_CONTROL : 0);
}

void
cw_canvas_view_follow_pointer (CwCanvasView *view)
{
  const CwViewport *viewport = &view->viewport;
  int x, y;

  if (!view->hovered)
    return;
  cw_viewport_find_cell (viewport, view->pointer_x, view->pointer_y, &x, &y);
  cw_toolbox_move (view->toolbox, CLAMP (x, -MAX_OVERSHOOT, viewport->columns + MAX_OVERSHOOT),
                   CLAMP (y, -MAX_OVERSHOOT, viewport->rows + MAX_OVERSHOOT), view->keys);
}

static void
point_at (CwCanvasView *view, gpointer controller, double x, double y)
{
  view->hovered = TRUE;
  view->pointer_x = x;
  view->pointer_y = y;
  view->keys = keys_of (gtk_event_controller_get_current_event_state (controller));
  cw_canvas_view_follow_pointer (view);
}

/* GTK repeats the last motion after a layout, which must not take the cursor from the keys. */
static void
on_motion (CwCanvasView *view, double x, double y, GtkEventController *controller)
{
  if (x != view->pointer_x || y != view->pointer_y)
    point_at (view, controller, x, y);
}

static void
on_leave (CwCanvasView *view)
{
  view->hovered = FALSE;
  view->pointer_x = NAN;
  cw_toolbox_leave (view->toolbox);
  cw_canvas_view_settle (view);
}

static void
update_cursor (CwCanvasView *view)
{
  const char *idle = view->space_held ? "grab" : NULL;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (view), view->panning ? "grabbing" : idle);
}

static void
on_drag_begin (CwCanvasView *view, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);

  gtk_widget_grab_focus (GTK_WIDGET (view));
  point_at (view, gesture, x, y);
  view->panning = button == GDK_BUTTON_MIDDLE || view->space_held;
  view->pan_x = view->pan_y = 0;
  update_cursor (view);
  if (!view->panning && button <= GDK_BUTTON_SECONDARY)
    cw_toolbox_press (view->toolbox, button == GDK_BUTTON_SECONDARY ? &cw_picker_tool : NULL);
}

/* GTK merges the motion of one frame into one event, and keeps the rest as its history. */
static void
follow_merged_motion (CwCanvasView *view, GtkEventController *controller, double x, double y)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  double last_x, last_y;
  guint n_points = 0;

  if (!event || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY
      || !gdk_event_get_position (event, &last_x, &last_y))
    return;

  g_autofree GdkTimeCoord *points = gdk_event_get_history (event, &n_points);
  for (guint i = 0; i < n_points; i++)
    if (points[i].flags & GDK_AXIS_FLAG_X && points[i].flags & GDK_AXIS_FLAG_Y)
      point_at (view, controller, x + points[i].axes[GDK_AXIS_X] - last_x,
                y + points[i].axes[GDK_AXIS_Y] - last_y);
}

static void
on_drag_update (CwCanvasView *view, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (view->panning)
    {
      cw_canvas_view_pan (view, round (dx) - view->pan_x, round (dy) - view->pan_y);
      view->pan_x = round (dx);
      view->pan_y = round (dy);
    }
  else if (cw_toolbox_get_state (view->toolbox)->pressed)
    follow_merged_motion (view, GTK_EVENT_CONTROLLER (gesture), x + dx, y + dy);
  point_at (view, gesture, x + dx, y + dy);
}

static void
on_drag_end (CwCanvasView *view)
{
  cw_toolbox_release (view->toolbox);
  view->panning = FALSE;
  update_cursor (view);
  if (!gtk_widget_contains (GTK_WIDGET (view), view->pointer_x, view->pointer_y))
    on_leave (view);
}

static gboolean
on_scroll (CwCanvasView *view, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  double step = wheel ? WHEEL_STEP : 1;

  if (state & GDK_CONTROL_MASK)
    {
      view->zoom_scroll -= wheel ? dy : dy / TOUCHPAD_ZOOM_STEP;
      if (fabs (view->zoom_scroll) < 1)
        return TRUE;
      cw_canvas_view_zoom (view,
                           cw_viewport_next_size (&view->viewport, view->zoom_scroll > 0 ? 1 : -1));
      view->zoom_scroll = 0;
      return TRUE;
    }
  if (state & GDK_SHIFT_MASK)
    cw_canvas_view_pan (view, -(dx + dy) * step, 0);
  else
    cw_canvas_view_pan (view, -dx * step, -dy * step);
  return TRUE;
}

static void
on_pinch_begin (CwCanvasView *view)
{
  cw_toolbox_cancel (view->toolbox);
  view->pinched_size = view->viewport.cell_size;
}

static void
on_pinch (CwCanvasView *view, double scale)
{
  cw_canvas_view_zoom (view, view->pinched_size * scale);
}

static void
move_cursor (CwCanvasView *view, int dx, int dy)
{
  CwViewport *viewport = &view->viewport;
  CwArea cell = { .width = 1, .height = 1 };

  /* The first key only shows where the cursor is. */
  if (!cw_toolbox_get_cell (view->toolbox, &cell.x, &cell.y))
    dx = dy = 0;
  cell.x = CLAMP (cell.x + dx, 0, viewport->columns - 1);
  cell.y = CLAMP (cell.y + dy, 0, viewport->rows - 1);
  view->hovered = FALSE;
  cw_viewport_reveal (viewport, cell);
  cw_toolbox_move (view->toolbox, cell.x, cell.y, view->keys);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static gboolean
on_cursor_key (CwCanvasView *view, guint key, int step)
{
  const struct
  {
    guint key;
    int dx, dy;
  } moves[] = {
    { GDK_KEY_Left, -step, 0 },
    { GDK_KEY_Right, step, 0 },
    { GDK_KEY_Up, 0, -step },
    { GDK_KEY_Down, 0, step },
    { GDK_KEY_Home, -CW_MAX_LEVEL_SIDE, 0 },
    { GDK_KEY_End, CW_MAX_LEVEL_SIDE, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (moves[i].key == key)
      {
        /* Ctrl has made the step long, so it means nothing to the tool. */
        view->keys &= ~CW_TOOL_CONTROL;
        move_cursor (view, moves[i].dx, moves[i].dy);
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_enter (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

/* An event's state is that from before its own key. */
static void
follow_modifiers (CwCanvasView *view, guint key, GdkModifierType state, gboolean pressed)
{
  CwToolKeys own = (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R ? CW_TOOL_SHIFT : 0)
                   | (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? CW_TOOL_CONTROL : 0);

  view->keys = pressed ? keys_of (state) | own : keys_of (state) & ~own;
  if (key == GDK_KEY_space)
    {
      view->space_held = pressed;
      update_cursor (view);
    }
  cw_canvas_view_follow_pointer (view);
}

static gboolean
on_key_pressed (CwCanvasView *view, guint key, guint code, GdkModifierType state)
{
  follow_modifiers (view, key, state, TRUE);
  if (state & GDK_ALT_MASK)
    return FALSE;
  if (is_enter (key))
    {
      if (!view->hovered)
        move_cursor (view, 0, 0);
      cw_toolbox_press (view->toolbox, NULL);
      return TRUE;
    }
  if (key == GDK_KEY_Escape)
    return cw_toolbox_cancel (view->toolbox);
  return key == GDK_KEY_space
         || on_cursor_key (view, key, state & GDK_CONTROL_MASK ? LONG_STEP : 1);
}

static void
on_key_released (CwCanvasView *view, guint key, guint code, GdkModifierType state)
{
  follow_modifiers (view, key, state, FALSE);
  if (is_enter (key))
    cw_toolbox_release (view->toolbox);
}

/* The release of a held key will go elsewhere. */
static void
on_focus_leave (CwCanvasView *view)
{
  view->space_held = FALSE;
  update_cursor (view);
  if (view->hovered)
    return;
  cw_toolbox_release (view->toolbox);
  cw_toolbox_leave (view->toolbox);
}

static gpointer
add (CwCanvasView *view, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (view), controller);
  return controller;
}

void
cw_canvas_view_add_controllers (CwCanvasView *view)
{
  gpointer motion = add (view, gtk_event_controller_motion_new ());
  gpointer drag = add (view, gtk_gesture_drag_new ());
  gpointer pinch = add (view, gtk_gesture_zoom_new ());
  gpointer keys = add (view, gtk_event_controller_key_new ());
  const struct
  {
    gpointer controller;
    const char *signal;
    GCallback handler;
  } handlers[] = {
    { motion, "enter", G_CALLBACK (on_motion) },
    { motion, "motion", G_CALLBACK (on_motion) },
    { motion, "leave", G_CALLBACK (on_leave) },
    { drag, "drag-begin", G_CALLBACK (on_drag_begin) },
    { drag, "drag-update", G_CALLBACK (on_drag_update) },
    { drag, "drag-end", G_CALLBACK (on_drag_end) },
    { pinch, "begin", G_CALLBACK (on_pinch_begin) },
    { pinch, "scale-changed", G_CALLBACK (on_pinch) },
    { keys, "key-pressed", G_CALLBACK (on_key_pressed) },
    { keys, "key-released", G_CALLBACK (on_key_released) },
    { add (view, gtk_event_controller_focus_new ()), "leave", G_CALLBACK (on_focus_leave) },
    { add (view, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)), "scroll",
      G_CALLBACK (on_scroll) },
  };

  gtk_gesture_single_set_button (drag, 0);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_swapped (handlers[i].controller, handlers[i].signal, handlers[i].handler,
                              view);
}
