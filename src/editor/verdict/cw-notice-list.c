#include "editor/verdict/cw-notice-list.h"

#include "editor/cw-widgets.h"
#include "editor/playtest/cw-playtest.h"
#include "editor/verdict/cw-verdicts-private.h"
#include "render/cw-overlay.h"

struct _CwNoticeList
{
  AdwBin parent;

  CwWindow *window;
  GtkListBox *box;
  GtkLabel *placeholder;
  GPtrArray *notices;
  char *chosen_key;
  gboolean is_stale;
};

G_DEFINE_FINAL_TYPE (CwNoticeList, cw_notice_list, ADW_TYPE_BIN)

static const CwNotice *
find_chosen (CwNoticeList *list)
{
  for (guint i = 0; list->chosen_key && i < list->notices->len; i++)
    if (g_str_equal (((CwNotice *) list->notices->pdata[i])->key, list->chosen_key))
      return list->notices->pdata[i];
  return NULL;
}

static const CwNotice *
notice_around (CwNoticeList *list, GtkWidget *widget)
{
  GtkWidget *row = gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW);

  return list->notices->pdata[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
}

static void
watch (CwNoticeList *list, GtkWidget *button)
{
  const CwNotice *notice = notice_around (list, button);
  g_autoptr (CwRun) run = cw_run_copy (notice->run);

  cw_playtest_watch (list->window, run, notice->tick);
}

static GtkWidget *
part_of (GtkListBoxRow *row, const char *id)
{
  return GTK_WIDGET (g_object_get_data (G_OBJECT (row), id));
}

static GtkListBoxRow *
append_row (CwNoticeList *list)
{
  static const char *const ids[] = { "icon", "text",   "detail",   "watch",
                                     "edit", "remove", "stand_in", NULL };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CW_UI_RESOURCE ("notice-row.ui"));
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (gtk_builder_get_object (builder, "row"));

  for (const char *const *id = ids; *id; id++)
    g_object_set_data (G_OBJECT (row), *id, gtk_builder_get_object (builder, *id));
  g_signal_connect_swapped (part_of (row, "watch"), "clicked", G_CALLBACK (watch), list);
  gtk_list_box_append (list->box, GTK_WIDGET (row));
  return row;
}

static void
show_constraint_button (GtkWidget *button, const CwNotice *notice)
{
  gtk_widget_set_visible (button, notice->constraint != CW_NO_CONSTRAINT);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", notice->constraint);
}

static void
update_row (GtkListBoxRow *row, const CwNotice *notice, gboolean is_chosen)
{
  gtk_widget_set_name (GTK_WIDGET (row), notice->key);
  cw_widget_set_style (GTK_WIDGET (row), "chosen", is_chosen);
  gtk_list_box_row_set_activatable (row, notice->level >= 0
                                             || (notice->cells && notice->cells->len > 0));
  gtk_image_set_from_icon_name (GTK_IMAGE (part_of (row, "icon")), cw_mood_icon (notice->mood));
  gtk_widget_set_css_classes (part_of (row, "icon"),
                              (const char *[]){ cw_mood_style (notice->mood), NULL });
  gtk_label_set_text (GTK_LABEL (part_of (row, "text")), notice->text);
  gtk_label_set_text (GTK_LABEL (part_of (row, "detail")), notice->detail ? notice->detail : "");
  gtk_widget_set_visible (part_of (row, "detail"), notice->detail != NULL);
  gtk_widget_set_visible (part_of (row, "watch"), notice->run != NULL);
  gtk_widget_set_visible (part_of (row, "stand_in"), notice->has_stand_in);
  show_constraint_button (part_of (row, "edit"), notice);
  show_constraint_button (part_of (row, "remove"), notice);
}

/* Rows are used again, so that the focus and a click that has begun survive a new verdict. */
static void
update_rows (CwNoticeList *list)
{
  const CwNotice *chosen = find_chosen (list);
  GtkListBoxRow *row;

  for (guint i = 0; i < list->notices->len; i++)
    {
      row = gtk_list_box_get_row_at_index (list->box, (int) i);
      update_row (row ? row : append_row (list), list->notices->pdata[i],
                  list->notices->pdata[i] == chosen);
    }
  while ((row = gtk_list_box_get_row_at_index (list->box, (int) list->notices->len)))
    gtk_list_box_remove (list->box, GTK_WIDGET (row));
}

void
cw_notice_list_show (CwNoticeList *list, GPtrArray *notices, gboolean is_stale,
                     const char *placeholder)
{
  g_ptr_array_unref (list->notices);
  list->notices = notices;
  list->is_stale = is_stale;
  gtk_label_set_text (list->placeholder, placeholder);
  cw_widget_set_style (GTK_WIDGET (list), "stale", is_stale);
  update_rows (list);
}

static CwArea
bounds_of (const GArray *cells)
{
  CwArea bounds = {};

  for (guint i = 0; cells && i < cells->len; i++)
    {
      CwPoint cell = g_array_index (cells, CwPoint, i);

      bounds = cw_area_union (bounds, (CwArea){ cell.x, cell.y, 1, 1 });
    }
  return bounds;
}

static void
on_row_activated (CwNoticeList *list, GtkWidget *row)
{
  CwCanvasView *canvas = cw_window_get_canvas_view (list->window);
  const CwNotice *notice = notice_around (list, row);
  gboolean was_chosen = notice == find_chosen (list);
  g_autofree char *key = g_strdup (notice->key);

  if (notice->level >= 0)
    cw_document_set_level_index (cw_window_get_document (list->window), notice->level);
  g_free (list->chosen_key);
  list->chosen_key = was_chosen ? NULL : g_steal_pointer (&key);
  update_rows (list);
  notice = find_chosen (list);
  if (notice && !cw_area_is_empty (bounds_of (notice->cells)))
    cw_canvas_view_show_cells (canvas, bounds_of (notice->cells));
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
}

static void
on_view_changed (CwNoticeList *list, CwViewParts parts)
{
  if (!(parts & CW_VIEW_LEVEL))
    return;
  g_clear_pointer (&list->chosen_key, g_free);
  update_rows (list);
}

static void
draw_marks (CwNoticeList *list, cairo_t *cr, const CwView *view)
{
  const CwNotice *notice = find_chosen (list);

  if (!notice || !notice->cells || !gtk_widget_get_mapped (GTK_WIDGET (list)))
    return;
  cw_overlay_begin (cr, list->is_stale);
  cw_overlay_draw_marks (notice->cells,
                         notice->mood == CW_MOOD_BAD      ? CW_SEVERITY_ERROR
                         : notice->mood <= CW_MOOD_UNSURE ? CW_SEVERITY_WARNING
                                                          : CW_SEVERITY_NOTE,
                         cr, view);
  cw_overlay_end (cr, list->is_stale);
}

CwNoticeList *
cw_notice_list_new (CwWindow *window, const char *label)
{
  CwNoticeList *list = g_object_new (CW_TYPE_NOTICE_LIST, NULL);
  CwCanvasView *canvas = cw_window_get_canvas_view (window);

  list->window = window;
  cw_widget_set_accessible_name (list->box, label);
  g_signal_connect_swapped (list->box, "row-activated", G_CALLBACK (on_row_activated), list);
  g_signal_connect_object (cw_window_get_document (window), "view-changed",
                           G_CALLBACK (on_view_changed), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "draw-overlay", G_CALLBACK (draw_marks), list,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return list;
}

static void
cw_notice_list_finalize (GObject *object)
{
  CwNoticeList *list = CW_NOTICE_LIST (object);

  g_ptr_array_unref (list->notices);
  g_free (list->chosen_key);
  G_OBJECT_CLASS (cw_notice_list_parent_class)->finalize (object);
}

static void
cw_notice_list_class_init (CwNoticeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_notice_list_finalize;
  gtk_widget_class_set_css_name (widget_class, "noticelist");
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("notice-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwNoticeList, box);
  gtk_widget_class_bind_template_child (widget_class, CwNoticeList, placeholder);
}

static void
cw_notice_list_init (CwNoticeList *list)
{
  list->notices = cw_notices_new ();
  gtk_widget_init_template (GTK_WIDGET (list));
}
