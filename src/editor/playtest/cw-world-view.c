#include "editor/playtest/cw-world-view.h"

#include "editor/canvas/cw-stage.h"
#include "editor/playtest/cw-camera.h"

#include <glib/gi18n.h>

constexpr int MIN_ZOOM = 1;
constexpr int MAX_ZOOM = 128;
constexpr double ZOOM_STEP = 1.25;
constexpr guint32 POINTED_COLOUR = 0xffffff;

/* Control is no fire key: with W or Q it would close the window. */
static const struct
{
  guint keyval, player, key;
} bindings[] = {
  { GDK_KEY_Up, 0, CW_KEY_UP },      { GDK_KEY_Right, 0, CW_KEY_RIGHT },
  { GDK_KEY_Down, 0, CW_KEY_DOWN },  { GDK_KEY_Left, 0, CW_KEY_LEFT },
  { GDK_KEY_space, 0, CW_KEY_FIRE }, { GDK_KEY_Shift_R, 0, CW_KEY_FIRE },
  { GDK_KEY_k, 0, CW_KEY_SUICIDE },  { GDK_KEY_w, 1, CW_KEY_UP },
  { GDK_KEY_d, 1, CW_KEY_RIGHT },    { GDK_KEY_s, 1, CW_KEY_DOWN },
  { GDK_KEY_a, 1, CW_KEY_LEFT },     { GDK_KEY_Shift_L, 1, CW_KEY_FIRE },
};

struct _CwWorldView
{
  GtkWidget parent;

  CwPlay *play;
  CwCamera camera;
  guint tick_callback;
  gint64 frame_us;
  gboolean hovered;
  double pointer_x, pointer_y;
  double grip_x, grip_y; /* the camera's place when a drag began */
};

static guint cell_changed_signal;

G_DEFINE_FINAL_TYPE (CwWorldView, cw_world_view, GTK_TYPE_WIDGET)

gboolean
cw_world_view_get_cell (CwWorldView *view, int *x, int *y)
{
  const CwTimeline *timeline = cw_play_get_timeline (view->play);

  return view->hovered && timeline
         && cw_camera_find_cell (&view->camera, timeline->rules, view->pointer_x, view->pointer_y,
                                 x, y);
}

static void
cw_world_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CwWorldView *view = CW_WORLD_VIEW (widget);
  CwCamera *camera = &view->camera;
  int x = 0;
  int y = 0;

  if (!cw_play_get_timeline (view->play))
    return;
  camera->width = gtk_widget_get_width (widget);
  camera->height = gtk_widget_get_height (widget);
  camera->scale_factor = gtk_widget_get_scale_factor (widget);

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) camera->width, (float) camera->height));
  cw_camera_draw (camera, view->play, cr);
  if (!cw_play_is_running (view->play) && cw_world_view_get_cell (view, &x, &y))
    {
      cairo_rectangle (cr, camera->x + x * camera->cell_size, camera->y + y * camera->cell_size,
                       camera->cell_size, camera->cell_size);
      cw_stage_stroke (cr, POINTED_COLOUR);
    }
  cairo_destroy (cr);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  CwWorldView *view = CW_WORLD_VIEW (widget);
  gint64 now_us = gdk_frame_clock_get_frame_time (clock);
  gint64 elapsed_us = view->frame_us ? now_us - view->frame_us : 0;

  view->frame_us = now_us;
  if (cw_play_advance (view->play, elapsed_us))
    gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

/* A paused or hidden world costs no frames. */
static void
follow_play (CwWorldView *view)
{
  GtkWidget *widget = GTK_WIDGET (view);
  gboolean runs = gtk_widget_get_mapped (widget) && cw_play_is_running (view->play);

  if (runs && !view->tick_callback)
    {
      view->frame_us = 0;
      view->tick_callback = gtk_widget_add_tick_callback (widget, on_frame, NULL, NULL);
    }
  else if (!runs && view->tick_callback)
    {
      gtk_widget_remove_tick_callback (widget, view->tick_callback);
      view->tick_callback = 0;
    }
  gtk_widget_queue_draw (widget);
}

static gboolean
pass_key (CwWorldView *view, guint keyval, void (*pass) (CwPlay *, guint, guint))
{
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].keyval == gdk_keyval_to_lower (keyval))
      {
        pass (view->play, bindings[i].player, bindings[i].key);
        return TRUE;
      }
  return FALSE;
}

static gboolean
on_key_pressed (CwWorldView *view, guint keyval, guint keycode, GdkModifierType modifiers)
{
  return !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && pass_key (view, keyval, cw_play_press);
}

static void
on_key_released (CwWorldView *view, guint keyval)
{
  pass_key (view, keyval, cw_play_release);
}

static void
set_hovered (CwWorldView *view, gboolean hovered)
{
  view->hovered = hovered;
  gtk_widget_queue_draw (GTK_WIDGET (view));
  g_signal_emit (view, cell_changed_signal, 0);
}

static void
on_motion (CwWorldView *view, double x, double y)
{
  if (view->hovered && x == view->pointer_x && y == view->pointer_y)
    return;
  view->pointer_x = x;
  view->pointer_y = y;
  set_hovered (view, TRUE);
}

static void
on_leave (CwWorldView *view)
{
  set_hovered (view, FALSE);
}

void
cw_world_view_zoom (CwWorldView *view, int cell_size)
{
  view->camera.zoom = CLAMP (cell_size, MIN_ZOOM, MAX_ZOOM);
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static gboolean
on_scroll (CwWorldView *view, double dx, double dy)
{
  double size = view->camera.cell_size;

  cw_world_view_zoom (view, (int) (dy < 0 ? size * ZOOM_STEP + 1 : size / ZOOM_STEP));
  return TRUE;
}

static void
on_pressed (CwWorldView *view, int n_presses)
{
  view->grip_x = view->camera.x;
  view->grip_y = view->camera.y;
  if (n_presses == 2)
    {
      view->camera.zoom = 0;
      view->camera.panned = FALSE;
    }
  gtk_widget_grab_focus (GTK_WIDGET (view));
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
on_dragged (CwWorldView *view, double dx, double dy)
{
  view->camera.panned = TRUE;
  view->camera.x = view->grip_x + dx;
  view->camera.y = view->grip_y + dy;
  gtk_widget_queue_draw (GTK_WIDGET (view));
}

static void
add_controllers (CwWorldView *view)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  GtkEventController *all[] = { keys, focus, motion, click, drag, scroll };

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), view);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), view);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (cw_play_release_all), view->play);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), view);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), view);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), view);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), view);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), view);
  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    gtk_widget_add_controller (GTK_WIDGET (view), all[i]);
}

CwWorldView *
cw_world_view_new (CwPlay *play)
{
  CwWorldView *view = g_object_new (CW_TYPE_WORLD_VIEW, "focusable", TRUE, "hexpand", TRUE,
                                    "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  view->play = g_object_ref (play);
  g_signal_connect_object (play, "changed", G_CALLBACK (follow_play), view, G_CONNECT_SWAPPED);
  g_signal_connect_after (view, "map", G_CALLBACK (follow_play), NULL);
  g_signal_connect_after (view, "unmap", G_CALLBACK (follow_play), NULL);
  add_controllers (view);
  return view;
}

static void
cw_world_view_finalize (GObject *object)
{
  g_object_unref (CW_WORLD_VIEW (object)->play);
  G_OBJECT_CLASS (cw_world_view_parent_class)->finalize (object);
}

static void
cw_world_view_class_init (CwWorldViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_world_view_finalize;
  widget_class->snapshot = cw_world_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "worldview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  cell_changed_signal = g_signal_new ("cell-changed", CW_TYPE_WORLD_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
cw_world_view_init (CwWorldView *view)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Game"),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("The arrow keys move the player and Space fires."), -1);
}
