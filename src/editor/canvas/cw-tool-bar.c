/* The bar over the canvas, and the line that names the cell under the pointer. */
#include "editor/canvas/cw-tool-bar.h"

#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"

#include <glib/gi18n.h>

#define CW_TYPE_TOOL_BAR (cw_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (CwToolBar, cw_tool_bar, CW, TOOL_BAR, GtkBox)

struct _CwToolBar
{
  GtkBox parent;

  CwWindow *window;
  GtkBox *tools;
  GtkWidget *divider, *mirrors, *filled, *density;
  GtkMenuButton *shape_kind;
  GtkAdjustment *density_percent;
  GtkInscription *cell;
};

G_DEFINE_FINAL_TYPE (CwToolBar, cw_tool_bar, GTK_TYPE_BOX)

static void
append_choice (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autofree char *detailed = g_strconcat (action, "::", target, NULL);

  g_menu_append (menu, _ (label), detailed);
}

/* The menus belong to the application, so only the first window fills them. */
static void
fill_menus (void)
{
  GMenu *tools = cw_shared_menu ("tools-menu");
  GMenu *kinds = cw_shared_menu ("shape-kinds-menu");

  if (g_menu_model_get_n_items (G_MENU_MODEL (tools)) > 0)
    return;
  for (guint i = 0; cw_tools[i]; i++)
    append_choice (tools, cw_tools[i]->label, "win.tool", cw_tools[i]->id);
  for (guint i = 0; cw_shape_kinds[i]; i++)
    append_choice (kinds, cw_shape_kinds[i]->label, "win.shape-kind", cw_shape_kinds[i]->name);
}

static GtkWidget *
tool_button_new (const CwTool *tool)
{
  g_autofree char *icon = g_strdup_printf ("cw-%s-symbolic", tool->id);
  g_autofree char *name = g_strconcat ("tool-", tool->id, NULL);
  g_autofree char *key = g_ascii_strup (tool->key, -1);
  g_autofree char *tooltip =
      g_markup_printf_escaped ("<b>%s</b> (%s)\n%s", _ (tool->label), key, _ (tool->hint));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "icon-name", icon,
                                    "tooltip-markup", tooltip, "focus-on-click", FALSE, "has-frame",
                                    FALSE, "action-target", g_variant_new_string (tool->id), NULL);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.tool");
  cw_widget_set_accessible_name (button, _ (tool->label));
  return button;
}

static void
show_options (CwToolBar *bar)
{
  CwToolbox *toolbox = cw_window_get_toolbox (bar->window);
  CwToolFlags flags = cw_toolbox_get_tool (toolbox)->flags;

  gtk_widget_set_visible (bar->divider,
                          (flags & (CW_TOOL_USES_MIRRORS | CW_TOOL_USES_SHAPE_KIND)) != 0);
  gtk_widget_set_visible (bar->mirrors, (flags & CW_TOOL_USES_MIRRORS) != 0);
  gtk_widget_set_visible (bar->filled, (flags & CW_TOOL_USES_FILLED) != 0);
  gtk_widget_set_visible (bar->density, (flags & CW_TOOL_USES_DENSITY) != 0);
  gtk_widget_set_visible (GTK_WIDGET (bar->shape_kind), (flags & CW_TOOL_USES_SHAPE_KIND) != 0);
  gtk_menu_button_set_label (bar->shape_kind,
                             _ (cw_toolbox_get_state (toolbox)->options.shape_kind->label));
}

static char *
describe_pointer (CwWindow *window)
{
  CwDocument *document = cw_window_get_document (window);
  const CwToolState *state = cw_toolbox_get_state (cw_window_get_toolbox (window));
  int x, y;

  if (!cw_canvas_view_get_cell (cw_window_get_canvas_view (window), &x, &y))
    return g_strdup ("");
  if (state->pressed && !cw_area_is_empty (state->frame))
    return g_strdup_printf ("%d, %d   %d × %d", x, y, state->frame.width, state->frame.height);

  g_autofree char *name = cw_piece_describe (cw_document_get_pack (document),
                                             cw_document_get_piece_at (document, x, y));
  return g_strdup_printf ("%d, %d   %s", x, y, name);
}

static void
show_cell (CwToolBar *bar)
{
  g_autofree char *text = describe_pointer (bar->window);

  gtk_inscription_set_text (bar->cell, text);
}

static void
zoom (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  int direction = g_str_equal (g_action_get_name (G_ACTION (action)), "zoom-in") ? 1 : -1;

  cw_canvas_view_zoom (view, cw_viewport_next_size (cw_canvas_view_get_viewport (view), direction));
}

static void
zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  cw_canvas_view_fit (view);
}

static void
add_actions (CwWindow *window)
{
  static const char *const options[] = { "tool", "filled", "mirror-across", "mirror-down",
                                         "shape-kind" };
  static const char *const preferences[] = { "show-grid", "animate" };
  static const GActionEntry actions[] = {
    { "zoom-in", zoom },
    { "zoom-out", zoom },
    { "zoom-fit", zoom_fit },
  };
  CwCanvasView *view = cw_window_get_canvas_view (window);

  cw_window_add_actions (window, actions, view);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    cw_window_add_property_action (window, options[i], cw_window_get_toolbox (window), options[i]);
  for (guint i = 0; i < G_N_ELEMENTS (preferences); i++)
    {
      cw_window_add_preference_action (window, preferences[i]);
      g_settings_bind (cw_preferences (), preferences[i], view, preferences[i],
                       G_SETTINGS_BIND_GET);
    }
}

void
cw_tool_bar_attach (CwWindow *window)
{
  CwToolBar *bar = g_object_new (CW_TYPE_TOOL_BAR, NULL);
  CwToolbox *toolbox = cw_window_get_toolbox (window);

  bar->window = window;
  add_actions (window);
  fill_menus ();
  for (guint i = 0; cw_tools[i]; i++)
    {
      if (i > 0 && cw_tools[i]->family != cw_tools[i - 1]->family)
        gtk_box_append (bar->tools, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
      gtk_box_append (bar->tools, tool_button_new (cw_tools[i]));
    }
  cw_menu_button_offer (bar->shape_kind, cw_shared_menu ("shape-kinds-menu"));
  g_object_bind_property (toolbox, "density", bar->density_percent, "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect_object (toolbox, "notify::tool", G_CALLBACK (show_options), bar,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (cw_window_get_canvas_view (window), "cell-changed",
                           G_CALLBACK (show_cell), bar, G_CONNECT_SWAPPED);
  show_options (bar);
  cw_window_fill (window, CW_PLACE_TOOLS, GTK_WIDGET (bar));
  cw_variant_bar_attach (window);
}

static void
cw_tool_bar_class_init (CwToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("tool-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, tools);
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, divider);
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, mirrors);
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, filled);
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, density);
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, density_percent);
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, shape_kind);
  gtk_widget_class_bind_template_child (widget_class, CwToolBar, cell);
}

static void
cw_tool_bar_init (CwToolBar *bar)
{
  gtk_widget_init_template (GTK_WIDGET (bar));
}
