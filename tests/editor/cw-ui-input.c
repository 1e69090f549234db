/* Real pointer and key events, by way of xdotool. */
#include "editor/cw-ui-private.h"

#include <gdk/x11/gdkx.h>

constexpr double DRAG_THRESHOLD_FRACTION = 0.3;
constexpr int MAX_AIMS = 3;
/* A press goes to what GTK found under the pointer when that last moved. After a popover has closed
 * that may be nothing, unless the pointer trembles as it does in a hand. */
#define NUDGE "mousemove_relative 1 0 mousemove_relative -- -1 0 "

static void
on_exited (GObject *process, GAsyncResult *result, gpointer done)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, &error);
  g_assert_no_error (error);
  *(gboolean *) done = TRUE;
}

static void
run (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_NONE, &error);
  gboolean done = FALSE;

  g_assert_no_error (error);
  g_subprocess_wait_check_async (process, NULL, on_exited, &done);
  cw_ui_wait_until (done);
  cw_ui_settle ();
}

void
cw_ui_xdotool (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *line = g_strconcat ("xdotool ", words, NULL);
  g_auto (GStrv) argv = cw_split_words (line);
  run ((const char *const *) argv);
}

static gulong
xid_of (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

/* With no window manager, nothing else gives a new window the keyboard. */
static void
focus_top_window (void)
{
  GtkWindow *window = cw_ui_top_window ();
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  Window focused;
  int revert;

  XGetInputFocus (display, &focused, &revert);
  if (!window
      || (gtk_window_is_active (window) && focused > PointerRoot
          && focused != DefaultRootWindow (display)))
    return;
  cw_ui_wait_until (gdk_surface_get_mapped (gtk_native_get_surface (GTK_NATIVE (window))));
  cw_ui_settle ();
  cw_ui_xdotool ("windowfocus %lu", xid_of (window));
}

/* A button that a key has pressed stays down for a moment before it acts. */
static gboolean
is_activating (GtkWidget *widget)
{
  if (!widget || !gtk_widget_get_mapped (widget))
    return FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (is_activating (child))
      return TRUE;
  return gtk_widget_has_css_class (widget, "keyboard-activating");
}

void
cw_ui_key (const char *keys)
{
  g_auto (GStrv) words = cw_split_words (keys);

  for (guint i = 0; words[i]; i++)
    {
      focus_top_window ();
      cw_ui_xdotool ("key --delay 0 %s", words[i]);
      if (!is_activating ((GtkWidget *) cw_ui_top_window ()))
        continue;
      cw_ui_wait_until (!is_activating ((GtkWidget *) cw_ui_top_window ()));
      cw_ui_settle ();
    }
}

void
cw_ui_type (const char *text)
{
  focus_top_window ();
  run ((const char *[]){ "xdotool", "type", "--delay", "2", "--", text, NULL });
}

/* Otherwise a later click in the same place would count as a double click. */
static void
forget_clicks (GtkWidget *widget)
{
  for (; widget; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_GESTURE_CLICK (controller)
              && !gtk_gesture_is_active (GTK_GESTURE (controller)))
            gtk_event_controller_reset (GTK_EVENT_CONTROLLER (controller));
        }
    }
}

static void
move_to (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  double left, top;

  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  forget_clicks (gtk_widget_pick (GTK_WIDGET (native), x, y, GTK_PICK_DEFAULT));
  gtk_native_get_surface_transform (native, &left, &top);
  cw_ui_xdotool ("mousemove --window %lu %d %d", xid_of (widget), (int) ((x + left) * scale),
                 (int) ((y + top) * scale));
}

static void
scroll_to (GtkWidget *widget)
{
  for (GtkWidget *outer = gtk_widget_get_parent (widget); outer && !GTK_IS_NATIVE (outer);
       outer = gtk_widget_get_parent (outer))
    {
      graphene_rect_t bounds;

      if (!GTK_IS_SCROLLED_WINDOW (outer) || !gtk_widget_compute_bounds (widget, outer, &bounds))
        continue;

      GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (outer));
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;
      gtk_adjustment_clamp_page (adjustment, top, top + bounds.size.height);
      cw_ui_settle ();
    }
}

void
cw_ui_point_at (GtkWidget *widget, double across, double down)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);

  focus_top_window ();
  scroll_to (kept);
  move_to (kept, gtk_widget_get_width (kept) * across, gtk_widget_get_height (kept) * down);
}

static void
click (void)
{
  cw_ui_xdotool (NUDGE "mousedown 1 mouseup 1");
}

static gboolean
is_under_pointer (GtkWidget *widget)
{
  GdkDevice *pointer =
      gdk_seat_get_pointer (gdk_display_get_default_seat (gdk_display_get_default ()));
  GtkNative *native = gtk_widget_get_native (widget);
  double x, y, left, top;

  if (gdk_device_get_surface_at_position (pointer, &x, &y) != gtk_native_get_surface (native))
    return FALSE;
  gtk_native_get_surface_transform (native, &left, &top);
  return gtk_widget_translate_coordinates (GTK_WIDGET (native), widget, x - left, y - top, &x, &y)
         && gtk_widget_contains (widget, x, y);
}

/* A window that has just opened may still change its size, or lie under another. */
void
cw_ui_click_widget (GtkWidget *widget)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);

  cw_ui_point_at (kept, 0.5, 0.5);
  for (int i = 0; i < MAX_AIMS && gtk_widget_get_mapped (kept) && !is_under_pointer (kept); i++)
    {
      cw_ui_xdotool ("windowraise %lu", xid_of (kept));
      cw_ui_point_at (kept, 0.5, 0.5);
    }
  click ();
}

void
cw_ui_click (const char *query)
{
  cw_ui_find (query);
  focus_top_window ();
  cw_ui_click_widget (cw_ui_find (query));
}

void
cw_ui_enter (const char *query, const char *text)
{
  g_autofree char *inner = g_strconcat (query, "/GtkText", NULL);

  cw_ui_find (query);
  cw_ui_click (cw_ui_try_find (inner) ? inner : query);
  cw_ui_key ("ctrl+a");
  if (*text)
    cw_ui_type (text);
  else
    cw_ui_key ("BackSpace");
  cw_ui_key ("Return");
}

void
cw_ui_drag (const char *from, const char *to)
{
  GtkWidget *source = cw_ui_find (from);

  cw_ui_drag_widget (source, cw_ui_find (to));
}

void
cw_ui_drag_widget (GtkWidget *source, GtkWidget *target)
{
  cw_ui_point_at (source, 0.5 - DRAG_THRESHOLD_FRACTION, 0.5);
  cw_ui_xdotool (NUDGE "mousedown 1");
  /* GTK takes a press that moves at once for a click. */
  gint64 held_until_us = g_get_monotonic_time () + 150 * G_TIME_SPAN_MILLISECOND;
  cw_ui_wait_until (g_get_monotonic_time () > held_until_us);
  cw_ui_point_at (source, 0.5, 0.5);
  cw_ui_point_at (target, 0.5 - DRAG_THRESHOLD_FRACTION, 0.5);
  cw_ui_point_at (target, 0.5, 0.5);
  cw_ui_xdotool ("mouseup 1");
}

void
cw_ui_menu (const char *first, ...)
{
  va_list entries;

  cw_ui_click ("menu_button");
  va_start (entries, first);
  for (const char *entry = first; entry; entry = va_arg (entries, const char *))
    cw_ui_click (entry);
  va_end (entries);
}

void
cw_ui_choose_file (const char *path)
{
  cw_ui_wait_until (GTK_IS_FILE_CHOOSER (cw_ui_top_window ()));

  g_autoptr (GtkWindow) chooser = g_object_ref (cw_ui_top_window ());
  cw_ui_key ("ctrl+l ctrl+a");
  cw_ui_type (path);
  /* It accepts only once it has looked at the folder, which it does in its own time. */
  cw_ui_wait_until (gtk_widget_is_sensitive (
      gtk_dialog_get_widget_for_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT)));
  cw_ui_key ("Return");
  cw_ui_wait_until (cw_ui_top_window () != chooser);
}

void
cw_ui_choose_actor (const char *name)
{
  cw_ui_key ("slash");
  cw_ui_type (name);
  cw_ui_key ("Return");
}

void
cw_ui_point_at_cell (int x, int y)
{
  CwCanvasView *view = cw_window_get_canvas_view (cw_ui_window ());
  const CwViewport *viewport = cw_canvas_view_get_viewport (view);

  focus_top_window ();
  cw_ui_settle ();

  double left = viewport->x + (x + 0.5) * viewport->cell_size;
  double top = viewport->y + (y + 0.5) * viewport->cell_size;
  g_assert_true (gtk_widget_contains (GTK_WIDGET (view), left, top));
  move_to (GTK_WIDGET (view), left, top);
}

void
cw_ui_click_cell (int x, int y)
{
  cw_ui_point_at_cell (x, y);
  click ();
}

void
cw_ui_drag_cells (int x1, int y1, int x2, int y2)
{
  cw_ui_point_at_cell (x1, y1);
  cw_ui_xdotool (NUDGE "mousedown 1");
  cw_ui_point_at_cell (x2, y2);
  cw_ui_xdotool ("mouseup 1");
}
