#include "editor/lists/cw-shape-list.h"

#include "editor/cw-piece-view.h"
#include "editor/cw-widgets.h"
#include "editor/lists/cw-row-list.h"
#include "editor/tools/cw-shapes.h"

#include <glib/gi18n.h>

constexpr int PIECE_SIZE = 24;

#define CW_TYPE_SHAPE_LIST (cw_shape_list_get_type ())
G_DECLARE_FINAL_TYPE (CwShapeList, cw_shape_list, CW, SHAPE_LIST, GtkBox)

struct _CwShapeList
{
  GtkBox parent;

  CwWindow *window;
  CwDocument *document;
  CwRowList *rows;
  GtkWidget *empty, *limits;
  GtkBox *difficulties;
  GtkToggleButton *toggles[CW_MAX_DIFFICULTIES];
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (CwShapeList, cw_shape_list, GTK_TYPE_BOX)

static GtkWidget *
create_row (gpointer list)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);

  gtk_grid_attach (grid,
                   cw_piece_view_new (CW_SHAPE_LIST (list)->document, CW_NO_PIECE, PIECE_SIZE), 0,
                   0, 1, 2);
  gtk_grid_attach (grid, cw_row_title_new (), 1, 0, 1, 1);
  gtk_grid_attach (grid, cw_row_caption_new (), 1, 1, 1, 1);
  return GTK_WIDGET (grid);
}

static char *
describe (const CwShape *shape, int n_difficulties)
{
  CwShapeGeometry geometry = shape->kind->geometry;
  guint32 all = (1U << n_difficulties) - 1;
  GString *text = g_string_new (NULL);

  if (geometry == CW_GEOMETRY_NONE)
    g_string_printf (text, "%+d, %+d", shape->dx, shape->dy);
  else
    g_string_printf (text, "%d,%d", shape->x1, shape->y1);
  if (geometry > CW_GEOMETRY_POINT)
    g_string_append_printf (text, " → %d,%d", shape->x2, shape->y2);
  if ((shape->difficulties & all) != all)
    g_string_append (text, " · ");
  for (int i = 0; (shape->difficulties & all) != all && i < n_difficulties; i++)
    if (shape->difficulties & 1U << i)
      g_string_append_printf (text, "%d", i + 1);
  return g_string_free (text, FALSE);
}

static void
update_row (GtkWidget *row, guint index, gpointer data)
{
  CwDocument *document = CW_SHAPE_LIST (data)->document;
  const GArray *shapes = cw_document_get_level (document)->shapes;
  GtkGrid *grid = GTK_GRID (row);

  if (index >= shapes->len)
    return;

  const CwShape *shape = &g_array_index (shapes, CwShape, index);
  g_autofree char *id = g_strdup_printf ("shape-%u", index + 1);
  g_autofree char *caption = describe (shape, cw_document_get_pack (document)->kit->difficulties);
  gboolean drawn = (shape->difficulties & 1U << (cw_document_get_difficulty (document) - 1)) != 0;
  gtk_widget_set_name (row, id);
  gtk_widget_set_opacity (row, drawn ? 1 : 0.45);
  cw_piece_view_set_piece (CW_PIECE_VIEW (gtk_grid_get_child_at (grid, 0, 0)),
                           cw_shapes_get_emblem (document, shape));
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_grid_get_child_at (grid, 1, 0)),
                            _ (shape->kind->label));
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_grid_get_child_at (grid, 1, 1)), caption);
}

static void
select_shape (guint index, gpointer data)
{
  const CwShapeList *list = data;

  cw_document_select_shape (list->document, (int) index);
  cw_toolbox_set_tool (cw_window_get_toolbox (list->window), &cw_edit_shape_tool);
}

static void
move_shape (guint from, guint to, gpointer list)
{
  cw_shape_actions_move (CW_SHAPE_LIST (list)->document, from, to);
}

static void
update (CwShapeList *list)
{
  const CwShape *shape = cw_document_get_shape (list->document);
  guint n_shapes = cw_document_get_level (list->document)->shapes->len;
  int n_difficulties = cw_document_get_pack (list->document)->kit->difficulties;

  /* A level may have hundreds of shapes, and the list is usually out of sight. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (list)))
    n_shapes = 0;
  gtk_widget_set_visible (list->empty, n_shapes == 0);
  gtk_widget_set_visible (GTK_WIDGET (list->rows), n_shapes > 0);
  cw_row_list_set_length (list->rows, n_shapes);
  cw_row_list_select (list->rows, n_shapes ? cw_document_get_shape_index (list->document) : -1);
  gtk_widget_set_visible (list->limits, n_difficulties > 1);
  gtk_widget_set_sensitive (list->limits, shape != NULL);
  list->updating = TRUE;
  for (int i = 0; i < CW_MAX_DIFFICULTIES; i++)
    g_object_set (list->toggles[i], "visible", i < n_difficulties, "active",
                  shape && shape->difficulties & 1U << i, NULL);
  list->updating = FALSE;
}

/* A shape that is on no difficulty could not be written in every format. */
static void
on_difficulty_toggled (CwShapeList *list)
{
  if (list->updating || !cw_document_get_shape (list->document))
    return;

  CwShape shape = *cw_document_get_shape (list->document);
  int n_difficulties = cw_document_get_pack (list->document)->kit->difficulties;
  shape.difficulties = 0;
  for (int i = 0; i < CW_MAX_DIFFICULTIES; i++)
    shape.difficulties |= (guint32) gtk_toggle_button_get_active (list->toggles[i]) << i;
  if (!(shape.difficulties & ((1U << n_difficulties) - 1)))
    {
      update (list);
      return;
    }

  g_autoptr (CwEdit) edit = cw_document_edit (list->document, _ ("Limit Shape to Difficulties"));
  cw_edit_put_shape (edit, cw_document_get_level_index (list->document),
                     cw_document_get_shape_index (list->document), &shape);
}

static void
on_changed (CwShapeList *list, const CwChange *change)
{
  if (change->parts & (CW_PART_SHAPES | CW_PART_ACTORS))
    update (list);
}

static void
on_view_changed (CwShapeList *list, CwViewParts parts)
{
  if (parts & CW_VIEW_SHAPE && cw_document_get_shape (list->document)
      && !gtk_widget_get_mapped (GTK_WIDGET (list))
      && gtk_widget_get_mapped (cw_window_get_part (list->window, CW_PLACE_LEVELS)))
    cw_window_reveal (list->window, CW_PLACE_SHAPES);
  else if (parts & (CW_VIEW_LEVEL | CW_VIEW_DIFFICULTY | CW_VIEW_SHAPE))
    update (list);
}

static void
add_toggles (CwShapeList *list)
{
  for (int i = 0; i < CW_MAX_DIFFICULTIES; i++)
    {
      g_autofree char *label = g_strdup_printf ("%d", i + 1);
      g_autofree char *tooltip = g_strdup_printf (_ ("Draw on Difficulty %d"), i + 1);

      list->toggles[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text",
                                       tooltip, "focus-on-click", FALSE, "hexpand", TRUE, NULL);
      cw_widget_set_accessible_name (list->toggles[i], tooltip);
      g_signal_connect_swapped (list->toggles[i], "toggled", G_CALLBACK (on_difficulty_toggled),
                                list);
      gtk_box_append (list->difficulties, GTK_WIDGET (list->toggles[i]));
    }
}

void
cw_shape_list_attach (CwWindow *window)
{
  static const CwRowListKind kind = { create_row, update_row,    select_shape,
                                      move_shape, N_ ("Shapes"), "shape-menu" };
  CwShapeList *list = g_object_new (CW_TYPE_SHAPE_LIST, NULL);

  list->window = window;
  list->document = cw_window_get_document (window);
  list->rows = cw_row_list_new (&kind, list);
  gtk_box_prepend (GTK_BOX (list), GTK_WIDGET (list->rows));
  add_toggles (list);
  g_signal_connect (list, "map", G_CALLBACK (update), NULL);
  cw_document_connect (list->document, list, G_CALLBACK (on_changed), G_CALLBACK (on_view_changed));
  cw_window_fill (window, CW_PLACE_SHAPES, GTK_WIDGET (list));
  cw_shape_actions_attach (window);
}

static void
cw_shape_list_class_init (CwShapeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("shape-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwShapeList, empty);
  gtk_widget_class_bind_template_child (widget_class, CwShapeList, limits);
  gtk_widget_class_bind_template_child (widget_class, CwShapeList, difficulties);
}

static void
cw_shape_list_init (CwShapeList *list)
{
  gtk_widget_init_template (GTK_WIDGET (list));
}
