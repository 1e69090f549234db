#include "editor/lists/cw-row-list.h"

#include "editor/cw-application.h"
#include "editor/cw-widgets.h"

#include <glib/gi18n.h>

struct _CwRowList
{
  GtkWidget parent;

  const CwRowListKind *kind;
  gpointer data;
  GListStore *store; /* of blank objects: the rows are read from elsewhere, by index */
  GtkSingleSelection *selection;
  GtkWidget *view, *scroller, *menu;
  GHashTable *bound; /* the GtkListItems that show a row */
  gboolean updating;
  guint dragged;
};

G_DEFINE_FINAL_TYPE (CwRowList, cw_row_list, GTK_TYPE_WIDGET)

GtkWidget *
cw_row_title_new (void)
{
  return g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "valign", GTK_ALIGN_END,
                       "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
}

GtkWidget *
cw_row_caption_new (void)
{
  GtkWidget *caption = cw_row_title_new ();

  gtk_widget_set_valign (caption, GTK_ALIGN_START);
  gtk_widget_set_css_classes (caption, (const char *[]){ "caption", "dim-label", NULL });
  return caption;
}

static CwRowList *
list_of (gpointer controller)
{
  return CW_ROW_LIST (
      gtk_widget_get_ancestor (gtk_event_controller_get_widget (controller), CW_TYPE_ROW_LIST));
}

static void
update_item (const CwRowList *list, GtkListItem *item)
{
  list->kind->update_row (gtk_list_item_get_child (item), gtk_list_item_get_position (item),
                          list->data);
}

static void
update_rows (const CwRowList *list, guint first, guint last)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, list->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (gtk_list_item_get_position (item) >= first && gtk_list_item_get_position (item) <= last)
      update_item (list, item);
}

void
cw_row_list_update_row (CwRowList *list, guint index)
{
  update_rows (list, index, index);
}

void
cw_row_list_set_length (CwRowList *list, guint length)
{
  guint kept = MIN (length, g_list_model_get_n_items (G_LIST_MODEL (list->store)));
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  while (kept + added->len < length)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  list->updating = TRUE;
  g_list_store_splice (list->store, kept,
                       g_list_model_get_n_items (G_LIST_MODEL (list->store)) - kept, added->pdata,
                       added->len);
  list->updating = FALSE;
  if (kept > 0)
    update_rows (list, 0, kept - 1);
}

void
cw_row_list_select (CwRowList *list, int index)
{
  list->updating = TRUE;
  gtk_single_selection_set_selected (list->selection,
                                     index < 0 ? GTK_INVALID_LIST_POSITION : (guint) index);
  list->updating = FALSE;
  if (index >= 0 && gtk_widget_get_mapped (list->view))
    gtk_widget_activate_action (list->view, "list.scroll-to-item", "u", index);
}

static void
on_selected (CwRowList *list)
{
  guint index = gtk_single_selection_get_selected (list->selection);

  if (!list->updating && index != GTK_INVALID_LIST_POSITION)
    list->kind->select (index, list->data);
}

static GdkContentProvider *
on_drag_prepare (GtkDragSource *source, double x, double y, GtkListItem *item)
{
  CwRowList *list = list_of (source);
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (gtk_list_item_get_child (item));
  g_autoptr (GdkPaintable) icon = gdk_paintable_get_current_image (live);

  list->dragged = gtk_list_item_get_position (item);
  gtk_drag_source_set_icon (source, icon, (int) x, (int) y);
  return gdk_content_provider_new_typed (CW_TYPE_ROW_LIST, list);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, GtkListItem *item)
{
  CwRowList *list = list_of (target);

  if (g_value_get_object (value) != list
      || list->dragged >= g_list_model_get_n_items (G_LIST_MODEL (list->store)))
    return FALSE;
  list->kind->move (list->dragged, gtk_list_item_get_position (item), list->data);
  return TRUE;
}

/* On the release: a row whose release went to the menu would look pressed for ever. */
static void
on_menu_click (GtkGesture *click, int n_presses, double x, double y, GtkListItem *item)
{
  CwRowList *list = list_of (click);

  list->kind->select (gtk_list_item_get_position (item), list->data);
  if (!list->menu)
    {
      list->menu =
          gtk_popover_menu_new_from_model (G_MENU_MODEL (cw_shared_menu (list->kind->menu_id)));
      g_object_set (list->menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
      gtk_widget_set_parent (list->menu, GTK_WIDGET (list));
    }
  gtk_widget_translate_coordinates (gtk_list_item_get_child (item), GTK_WIDGET (list), x, y, &x,
                                    &y);
  gtk_popover_set_pointing_to (GTK_POPOVER (list->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (list->menu));
}

static void
on_setup (CwRowList *list, GtkListItem *item)
{
  GtkWidget *row = list->kind->create_row (list->data);
  gpointer source = g_object_new (GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  gpointer target = gtk_drop_target_new (CW_TYPE_ROW_LIST, GDK_ACTION_MOVE);
  gpointer click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), item);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), item);
  g_signal_connect (click, "released", G_CALLBACK (on_menu_click), item);
  gtk_widget_add_controller (row, source);
  gtk_widget_add_controller (row, target);
  gtk_widget_add_controller (row, click);
  gtk_list_item_set_child (item, row);
}

static void
on_bind (CwRowList *list, GtkListItem *item)
{
  g_hash_table_add (list->bound, item);
  update_item (list, item);
}

static void
on_unbind (CwRowList *list, GtkListItem *item)
{
  g_hash_table_remove (list->bound, item);
}

CwRowList *
cw_row_list_new (const CwRowListKind *kind, gpointer data)
{
  CwRowList *list = g_object_new (CW_TYPE_ROW_LIST, "vexpand", TRUE, NULL);

  list->kind = kind;
  list->data = data;
  cw_widget_set_accessible_name (list->view, _ (kind->label));
  return list;
}

static void
cw_row_list_dispose (GObject *object)
{
  CwRowList *list = CW_ROW_LIST (object);

  list->updating = TRUE;
  g_clear_pointer (&list->menu, gtk_widget_unparent);
  g_clear_pointer (&list->scroller, gtk_widget_unparent);
  g_hash_table_remove_all (list->bound);
  G_OBJECT_CLASS (cw_row_list_parent_class)->dispose (object);
}

static void
cw_row_list_finalize (GObject *object)
{
  g_hash_table_unref (CW_ROW_LIST (object)->bound);
  G_OBJECT_CLASS (cw_row_list_parent_class)->finalize (object);
}

static void
cw_row_list_class_init (CwRowListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cw_row_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = cw_row_list_finalize;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "rowlist");
}

static void
cw_row_list_init (CwRowList *list)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  list->bound = g_hash_table_new (NULL, NULL);
  list->store = g_list_store_new (G_TYPE_OBJECT);
  list->selection = gtk_single_selection_new (G_LIST_MODEL (list->store));
  g_object_set (list->selection, "autoselect", FALSE, NULL);
  g_signal_connect_object (list->selection, "notify::selected", G_CALLBACK (on_selected), list,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), list, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), list, G_CONNECT_SWAPPED);
  list->view = gtk_list_view_new (GTK_SELECTION_MODEL (list->selection), factory);
  gtk_widget_add_css_class (list->view, "navigation-sidebar");
  list->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "child", list->view, NULL);
  gtk_widget_set_parent (list->scroller, GTK_WIDGET (list));
}
