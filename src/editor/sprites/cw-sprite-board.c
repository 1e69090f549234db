/* The large frame that is drawn on, with the pointer or the keys. */
#include "editor/sprites/cw-sprite-page-private.h"

#include <math.h>

constexpr int SIDE = CW_SPRITE_SIDE;
constexpr double PREVIOUS_ALPHA = 0.35;
constexpr double NEXT_ALPHA = 0.15;

static void
set_ink (cairo_t *cr, const CwInks *inks, char ink, double alpha)
{
  cw_cairo_set_colour (cr, cw_inks_colour (inks, ink), alpha);
}

void
cw_draw_transparency (cairo_t *cr, const CwInks *inks, int size, double square)
{
  set_ink (cr, inks, CW_INK_BACKGROUND, 1);
  cairo_rectangle (cr, 0, 0, size, size);
  cairo_fill (cr);
  for (int y = 0; y * square < size; y++)
    for (int x = y % 2; x * square < size; x += 2)
      cairo_rectangle (cr, x * square, y * square, square, square);
  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.25);
  cairo_fill (cr);
}

void
cw_draw_frame (cairo_t *cr, const CwInks *inks, const CwFrame *frame, double size, double alpha)
{
  CwPixels pixels = cw_inks_paint (inks, NULL, frame);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);

  memcpy (cairo_image_surface_get_data (image), &pixels, sizeof pixels);
  cairo_surface_mark_dirty (image);
  cairo_save (cr);
  cairo_scale (cr, size / SIDE, size / SIDE);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* Returns: where the frame lies in the widget. A pixel is an even number of units. */
static CwArea
place_frame (const CwSpritePage *page)
{
  int width = gtk_widget_get_width (page->board);
  int height = gtk_widget_get_height (page->board);
  int size = MAX (MIN (width, height) / (2 * SIDE), 1) * 2 * SIDE;

  return (CwArea){ (width - size) / 2, (height - size) / 2, size, size };
}

static void
draw_grid (cairo_t *cr, int pixel)
{
  cairo_set_line_width (cr, 1);
  for (int i = 1; i < SIDE; i++)
    {
      cairo_move_to (cr, i * pixel + 0.5, 0);
      cairo_rel_line_to (cr, 0, SIDE * pixel);
      cairo_move_to (cr, 0, i * pixel + 0.5);
      cairo_rel_line_to (cr, SIDE * pixel, 0);
      cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, i == SIDE / 2 ? 0.6 : 0.22);
      cairo_stroke (cr);
    }
}

/* The onion skin lies under the frame. Where that hides it, a dot shows the ink that differs. */
static void
draw_hidden_skin (const CwEasel *easel, cairo_t *cr, int pixel)
{
  const CwFrame *frame = cw_easel_get_frame (easel, 0);
  const CwFrame *previous = cw_easel_get_frame (easel, -1);
  int inset = pixel * 3 / 8;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        char ink = previous->pixels[y][x];

        if (ink == frame->pixels[y][x] || frame->pixels[y][x] == CW_INK_TRANSPARENT)
          continue;
        set_ink (cr, &easel->inks, ink, (cw_inks_colour (&easel->inks, ink) >> 24) / 255.0);
        cairo_rectangle (cr, x * pixel + inset, y * pixel + inset, pixel - 2 * inset,
                         pixel - 2 * inset);
        cairo_fill (cr);
      }
}

/* White inside black shows on any ink. */
static void
draw_cursor (const CwSpritePage *page, cairo_t *cr, int pixel)
{
  for (int inset = 0; inset < 2; inset++)
    {
      cairo_rectangle (cr, page->cursor_x * pixel + inset + 0.5,
                       page->cursor_y * pixel + inset + 0.5, pixel - 2 * inset, pixel - 2 * inset);
      cairo_set_source_rgb (cr, inset, inset, inset);
      cairo_stroke (cr);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const CwSpritePage *page = data;
  const CwEasel *easel = page->easel;
  CwArea place = place_frame (page);
  int pixel = place.width / SIDE;

  if (!easel->animation)
    return;
  cairo_translate (cr, place.x, place.y);
  cw_draw_transparency (cr, &easel->inks, place.width, pixel / 2.0);
  if (easel->onion_skin && easel->animation->frames->len > 2)
    cw_draw_frame (cr, &easel->inks, cw_easel_get_frame (easel, 1), place.width, NEXT_ALPHA);
  if (easel->onion_skin && easel->animation->frames->len > 1)
    cw_draw_frame (cr, &easel->inks, cw_easel_get_frame (easel, -1), place.width, PREVIOUS_ALPHA);
  cw_draw_frame (cr, &easel->inks, cw_easel_get_frame (easel, 0), place.width, 1);
  if (easel->onion_skin && easel->animation->frames->len > 1)
    draw_hidden_skin (easel, cr, pixel);
  draw_grid (cr, pixel);
  if (page->hovering || gtk_widget_has_visible_focus (page->board))
    draw_cursor (page, cr, pixel);
}

/* Far outside the frame, nothing more changes but the work of plotting. */
static void
move_cursor (CwSpritePage *page, double x, double y)
{
  CwArea place = place_frame (page);

  page->cursor_x = (int) CLAMP (floor ((x - place.x) * SIDE / place.width), -SIDE, 2 * SIDE);
  page->cursor_y = (int) CLAMP (floor ((y - place.y) * SIDE / place.width), -SIDE, 2 * SIDE);
  page->hovering = cw_area_contains (place, (int) x, (int) y);
  gtk_widget_queue_draw (page->board);
}

static void
on_leave (CwSpritePage *page)
{
  page->hovering = FALSE;
  gtk_widget_queue_draw (page->board);
}

static void
on_drag_begin (CwSpritePage *page, double x, double y, GtkGestureSingle *gesture)
{
  gboolean picks = gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_SECONDARY;

  gtk_widget_grab_focus (page->board);
  move_cursor (page, x, y);
  cw_easel_press (page->easel, picks ? CW_EASEL_PICKER : page->easel->tool, page->cursor_x,
                  page->cursor_y);
}

static void
on_drag_update (CwSpritePage *page, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  move_cursor (page, x + dx, y + dy);
  cw_easel_drag (page->easel, page->cursor_x, page->cursor_y);
}

static void
on_drag_end (CwSpritePage *page)
{
  cw_easel_release (page->easel);
}

static gboolean
is_tool_key (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
}

static gboolean
on_key_pressed (CwSpritePage *page, guint key)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_Escape && page->easel->stroking)
    cw_easel_cancel (page->easel);
  else if (dx || dy || is_tool_key (key))
    {
      page->cursor_x = CLAMP (page->cursor_x + dx, 0, SIDE - 1);
      page->cursor_y = CLAMP (page->cursor_y + dy, 0, SIDE - 1);
      page->hovering = TRUE;
      if (is_tool_key (key) && !page->easel->stroking)
        cw_easel_press (page->easel, page->easel->tool, page->cursor_x, page->cursor_y);
      cw_easel_drag (page->easel, page->cursor_x, page->cursor_y);
    }
  else
    return FALSE;
  gtk_widget_queue_draw (page->board);
  return TRUE;
}

static void
on_key_released (CwSpritePage *page, guint key)
{
  if (is_tool_key (key))
    cw_easel_release (page->easel);
}

void
cw_sprite_board_attach (CwSpritePage *page)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (page->board), draw, page, NULL);
  gtk_widget_set_cursor_from_name (page->board, "crosshair");
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), page);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), page);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), page);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (move_cursor), page);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), page);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), page);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), page);
  gtk_widget_add_controller (page->board, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (page->board, motion);
  gtk_widget_add_controller (page->board, keys);
}
