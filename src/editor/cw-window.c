/* The window's life, title and messages. */
#include "editor/cw-focus.h"
#include "editor/cw-shortcuts.h"
#include "editor/cw-widgets.h"
#include "editor/cw-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (CwWindow, cw_window, ADW_TYPE_APPLICATION_WINDOW)

CwDocument *
cw_window_get_document (CwWindow *window)
{
  return window->document;
}

CwToolbox *
cw_window_get_toolbox (CwWindow *window)
{
  return window->toolbox;
}

CwCanvasView *
cw_window_get_canvas_view (CwWindow *window)
{
  return window->canvas_view;
}

void
cw_window_add_property_action (CwWindow *window, const char *name, gpointer object,
                               const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
}

static void
remove_action (GActionMap *window, GAction *action)
{
  g_action_map_remove_action (window, g_action_get_name (action));
}

/* GTK's group of a window's actions can outlive it, and would still tell it of a change. */
void
cw_window_add_preference_action (CwWindow *window, const char *key)
{
  g_autoptr (GAction) action = g_settings_create_action (cw_preferences (), key);

  g_action_map_add_action (G_ACTION_MAP (window), action);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (remove_action), action, 0);
}

void
cw_window_enable_action (CwWindow *window, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), name);

  /* A window that is closing has lost its actions. */
  if (action)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

/* The newest message replaces the last, which would otherwise keep it waiting. */
void
cw_window_add_toast (CwWindow *window, AdwToast *toast)
{
  if (window->toast)
    adw_toast_dismiss (window->toast);
  g_set_weak_pointer (&window->toast, toast);
  adw_toast_overlay_add_toast (window->toasts, toast);
}

void
cw_window_toast (CwWindow *window, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *markup = g_markup_escape_text (text, -1);
  cw_window_add_toast (window, adw_toast_new (markup));
}

static void
update_title (CwWindow *window)
{
  const CwPack *pack = cw_document_get_pack (window->document);
  g_autofree char *name = cw_document_get_title (window->document);
  g_autofree char *title =
      g_strconcat (cw_document_is_dirty (window->document) ? "• " : "", name, NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (window))) != 0)
    gtk_window_set_title (GTK_WINDOW (window), title);
  adw_window_title_set_title (window->title, title);
  adw_window_title_set_subtitle (window->title,
                                 pack->kit->name && *pack->kit->name ? _ (pack->kit->name) : "");
}

CwWindow *
cw_window_new (GtkApplication *application, CwPack *pack, const char *path)
{
  static const char *const size_keys[] = { "default-width", "default-height", "maximized" };
  CwWindow *window = g_object_new (CW_TYPE_WINDOW, "application", application, NULL);

  window->document = cw_document_new (pack, path);
  window->toolbox = cw_toolbox_new (window->document);
  window->canvas_view = cw_canvas_view_new (window->toolbox);
  gtk_overlay_set_child (window->canvas_overlay, GTK_WIDGET (window->canvas_view));
  cw_menu_button_offer (window->menu_button, cw_shared_menu ("main-menu"));
  adw_split_button_set_menu_model (window->open_button,
                                   G_MENU_MODEL (cw_shared_menu ("recent-menu")));
  for (guint i = 0; i < G_N_ELEMENTS (size_keys); i++)
    g_settings_bind (cw_preferences (), size_keys[i], window, size_keys[i],
                     G_SETTINGS_BIND_GET_NO_CHANGES);
  g_signal_connect_object (window->document, "file-changed", G_CALLBACK (update_title), window,
                           G_CONNECT_SWAPPED);
  update_title (window);
  window->canvas_shortcuts = cw_shortcuts_attach (window);
  cw_window_attach_places (window);
  cw_window_attach_parts (window);
  gtk_window_set_focus (GTK_WINDOW (window), GTK_WIDGET (window->canvas_view));
  cw_focus_keep_visible (GTK_WINDOW (window), GTK_WIDGET (window->canvas_view));
  return window;
}

static void
cw_window_dispose (GObject *object)
{
  CwWindow *window = CW_WINDOW (object);

  if (window->document)
    g_signal_handlers_disconnect_by_data (window->document, window);
  g_clear_weak_pointer (&window->toast);
  G_OBJECT_CLASS (cw_window_parent_class)->dispose (object);
}

static void
cw_window_finalize (GObject *object)
{
  CwWindow *window = CW_WINDOW (object);

  g_clear_object (&window->toolbox);
  g_clear_object (&window->document);
  G_OBJECT_CLASS (cw_window_parent_class)->finalize (object);
}

static void
cw_window_class_init (CwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cw_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = cw_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, CwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, CwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, CwWindow, canvas_overlay);
  gtk_widget_class_bind_template_child (widget_class, CwWindow, open_button);
  cw_window_bind_places (widget_class);
}

static void
cw_window_init (CwWindow *window)
{
  gtk_widget_init_template (GTK_WIDGET (window));
}
