#include "editor/lists/cw-level-list.h"

#include "editor/cw-tooltip.h"
#include "editor/cw-widgets.h"
#include "editor/lists/cw-row-list.h"
#include "editor/lists/cw-thumbnails.h"

#include <glib/gi18n.h>

#define CW_TYPE_LEVEL_LIST (cw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (CwLevelList, cw_level_list, CW, LEVEL_LIST, GtkBox)

struct _CwLevelList
{
  GtkBox parent;

  CwDocument *document;
  CwThumbnails *thumbnails;
  CwRowList *rows;
  GHashTable *badges; /* of Badge, by the address of the level */
};

G_DEFINE_FINAL_TYPE (CwLevelList, cw_level_list, GTK_TYPE_BOX)

typedef struct
{
  const char *icon_name, *style; /* interned */
  char *tooltip;
} Badge;

typedef struct
{
  CwLevelList *list;
  guint index;
  GtkWidget *picture, *name, *size, *badge;
} Row;

static void
badge_free (gpointer data)
{
  g_free (((Badge *) data)->tooltip);
  g_free (data);
}

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Row *row = data;
  cairo_surface_t *image = cw_thumbnails_get (row->list->thumbnails, row->index,
                                              gtk_widget_get_scale_factor (GTK_WIDGET (area)));

  if (image)
    cw_draw_image_to_fit (cr, image, width, height);
}

/* A long list makes two hundred rows at once, which is too many to parse a template for. */
static GtkWidget *
create_row (gpointer list)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  Row *row = g_new0 (Row, 1);

  row->list = list;
  row->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "name", "thumbnail", "content-width", CW_THUMBNAIL_WIDTH,
                    "content-height", CW_THUMBNAIL_HEIGHT, "valign", GTK_ALIGN_CENTER, NULL);
  row->name = cw_row_title_new ();
  row->size = cw_row_caption_new ();
  row->badge = g_object_new (GTK_TYPE_IMAGE, "name", "badge", "valign", GTK_ALIGN_START, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (row->picture), draw_thumbnail, row, NULL);
  gtk_grid_attach (GTK_GRID (grid), row->picture, 0, 0, 1, 2);
  gtk_grid_attach (GTK_GRID (grid), row->name, 1, 0, 2, 1);
  gtk_grid_attach (GTK_GRID (grid), row->size, 1, 1, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), row->badge, 2, 1, 1, 1);
  g_object_set_data_full (G_OBJECT (grid), "row", row, g_free);
  return grid;
}

static void
update_row (GtkWidget *widget, guint index, gpointer data)
{
  const CwLevelList *list = data;
  Row *row = g_object_get_data (G_OBJECT (widget), "row");
  const CwLevel *level = cw_pack_level (cw_document_get_pack (list->document), index);
  const Badge *badge = g_hash_table_lookup (list->badges, level);
  g_autofree char *id = g_strdup_printf ("level-%u", index + 1);
  g_autofree char *unnamed = g_strdup_printf (_ ("Level %u"), index + 1);
  g_autofree char *size = g_strdup_printf ("%u · %d×%d", index + 1, level->width, level->height);

  row->index = index;
  gtk_widget_set_name (widget, id);
  gtk_inscription_set_text (GTK_INSCRIPTION (row->name), *level->name ? level->name : unnamed);
  cw_tooltip_set (row->name, level->name);
  gtk_inscription_set_text (GTK_INSCRIPTION (row->size), size);
  gtk_image_set_from_icon_name (GTK_IMAGE (row->badge), badge ? badge->icon_name : NULL);
  gtk_widget_set_css_classes (row->badge, (const char *[]){ badge ? badge->style : NULL, NULL });
  cw_tooltip_set (row->badge, badge ? badge->tooltip : NULL);
  cw_widget_set_accessible_name (row->badge, badge && badge->tooltip ? badge->tooltip : "");
  gtk_widget_queue_draw (row->picture);
}

static void
select_level (guint index, gpointer list)
{
  cw_document_set_level_index (CW_LEVEL_LIST (list)->document, (int) index);
}

static void
move_level (guint from, guint to, gpointer list)
{
  g_autoptr (CwEdit) edit = cw_document_edit (CW_LEVEL_LIST (list)->document, _ ("Move Level"));

  cw_edit_move_level (edit, (int) from, (int) to);
}

void
cw_level_list_set_badge (CwWindow *window, int level, const char *icon_name, const char *style,
                         const char *tooltip)
{
  CwLevelList *list = CW_LEVEL_LIST (cw_window_get_part (window, CW_PLACE_LEVELS));
  Badge badge = { g_intern_string (icon_name), g_intern_string (style), g_strdup (tooltip) };

  g_hash_table_insert (list->badges, cw_pack_level (cw_document_get_pack (list->document), level),
                       g_memdup2 (&badge, sizeof badge));
  cw_row_list_update_row (list->rows, level);
}

static void
drop_stray_badges (CwLevelList *list, const GPtrArray *levels)
{
  g_autoptr (GHashTable) old = list->badges;
  gpointer badge;

  list->badges = g_hash_table_new_full (NULL, NULL, NULL, badge_free);
  for (guint i = 0; i < levels->len; i++)
    if (g_hash_table_steal_extended (old, levels->pdata[i], NULL, &badge))
      g_hash_table_insert (list->badges, levels->pdata[i], badge);
}

static void
show_current (CwLevelList *list, CwViewParts parts)
{
  if (parts & CW_VIEW_LEVEL)
    cw_row_list_select (list->rows, cw_document_get_level_index (list->document));
}

static void
on_changed (CwLevelList *list, const CwChange *change)
{
  const GPtrArray *levels = cw_document_get_pack (list->document)->levels;

  if (change->parts == CW_PART_ALL)
    g_hash_table_remove_all (list->badges);
  if (change->parts & CW_PART_LEVELS)
    drop_stray_badges (list, levels);
  if (change->level == CW_WHOLE_PACK)
    cw_row_list_set_length (list->rows, levels->len);
  else
    cw_row_list_update_row (list->rows, change->level);
  if (change->parts & CW_PART_LEVELS)
    show_current (list, CW_VIEW_LEVEL);
}

void
cw_level_list_attach (CwWindow *window)
{
  static const CwRowListKind kind = { create_row, update_row,    select_level,
                                      move_level, N_ ("Levels"), "level-menu" };
  CwLevelList *list = g_object_new (CW_TYPE_LEVEL_LIST, NULL);

  list->document = g_object_ref (cw_window_get_document (window));
  list->thumbnails = cw_thumbnails_new (list->document);
  list->rows = cw_row_list_new (&kind, list);
  gtk_box_prepend (GTK_BOX (list), GTK_WIDGET (list->rows));
  g_signal_connect_object (list->thumbnails, "ready", G_CALLBACK (cw_row_list_update_row),
                           list->rows, G_CONNECT_SWAPPED);
  cw_document_connect (list->document, list, G_CALLBACK (on_changed), G_CALLBACK (show_current));
  on_changed (list, &(CwChange){ CW_PART_ALL, CW_WHOLE_PACK });
  cw_window_fill (window, CW_PLACE_LEVELS, GTK_WIDGET (list));
}

static void
cw_level_list_finalize (GObject *object)
{
  CwLevelList *list = CW_LEVEL_LIST (object);

  g_hash_table_unref (list->badges);
  g_object_unref (list->thumbnails);
  g_object_unref (list->document);
  G_OBJECT_CLASS (cw_level_list_parent_class)->finalize (object);
}

static void
cw_level_list_class_init (CwLevelListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_level_list_finalize;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               CW_UI_RESOURCE ("level-list.ui"));
}

static void
cw_level_list_init (CwLevelList *list)
{
  list->badges = g_hash_table_new_full (NULL, NULL, NULL, badge_free);
  gtk_widget_init_template (GTK_WIDGET (list));
}
