#include "editor/cw-application.h"

#include "editor/cw-icon-resources.h"
#include "editor/cw-ui-resources.h"
#include "editor/files/cw-files.h"
#include "editor/files/cw-recent.h"

#include <glib/gi18n.h>

struct _CwApplication
{
  AdwApplication parent;

  gboolean hides_theme; /* GTK_THEME is ours, until GTK has started */
};

G_DEFINE_FINAL_TYPE (CwApplication, cw_application, ADW_TYPE_APPLICATION)

/* In the build folder, the compiled schema lies beside the program. */
static GSettings *
load_preferences (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program ? g_path_get_dirname (program) : NULL;
  g_autoptr (GSettingsSchemaSource) source =
      folder ? g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL) : NULL;
  g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, CW_APPLICATION_ID, FALSE) : NULL;

  return schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (CW_APPLICATION_ID);
}

GSettings *
cw_preferences (void)
{
  static GSettings *preferences;

  if (!preferences)
    preferences = load_preferences ();
  return preferences;
}

GMenu *
cw_shared_menu (const char *id)
{
  return gtk_application_get_menu_by_id (GTK_APPLICATION (g_application_get_default ()), id);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
      gtk_application_get_active_window (application), "application-name",
      g_get_application_name (), "application-icon", CW_APPLICATION_ID, "version", CW_VERSION,
      "comments", _ ("Design levels for tile games, and learn whether they can be won."), NULL);
}

/* Each window asks about its own unsaved work. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autolist (GObject) windows = g_list_copy_deep (gtk_application_get_windows (application),
                                                   (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (const GList *window = windows; window; window = window->next)
    gtk_window_close (window->data);
}

static void
follow_style (void)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (cw_preferences (), "style"));
}

/* GTK would parse its whole theme, which libadwaita then throws away. Libadwaita must not see the
 * variable, or it leaves out its own. */
static void
start_gtk (CwApplication *application)
{
  gtk_init ();
  gtk_settings_get_default ();
  if (application->hides_theme)
    g_unsetenv ("GTK_THEME");
}

/* The first icon that is looked up makes GTK index them all, which can go on while the window is
 * being built. */
static void
index_icons (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, CW_APPLICATION_ID));
}

static void
start_indexing_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, index_icons);
}

static void
cw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", show_about },
    { "quit", quit },
  };
  g_autoptr (GAction) style = g_settings_create_action (cw_preferences (), "style");

  start_gtk (CW_APPLICATION (application));
  G_APPLICATION_CLASS (cw_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  g_action_map_add_action (G_ACTION_MAP (application), style);
  g_signal_connect_object (cw_preferences (), "changed::style", follow_style, application, 0);
  follow_style ();
  cw_recent_attach ();
  gtk_window_set_default_icon_name (CW_APPLICATION_ID);
  start_indexing_icons ();
}

static void
cw_application_activate (GApplication *application)
{
  cw_files_open (GTK_APPLICATION (application), NULL, NULL);
}

static void
cw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    cw_files_open (GTK_APPLICATION (application), NULL, files[i]);
}

static int
cw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("cavewright %s\n", CW_VERSION);
  return EXIT_SUCCESS;
}

static void
cw_application_class_init (CwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = cw_application_startup;
  application_class->activate = cw_application_activate;
  application_class->open = cw_application_open;
  application_class->handle_local_options = cw_application_handle_local_options;
  /* Naming them makes the linker keep the resources, which register themselves. */
  cw_ui_get_resource ();
  cw_icon_get_resource ();
}

static void
cw_application_init (CwApplication *application)
{
  /* Now, because setting a variable is unsafe once there are threads. */
  application->hides_theme = !g_getenv ("GTK_THEME") && g_setenv ("GTK_THEME", "Empty", FALSE);
  g_application_set_option_context_parameter_string (G_APPLICATION (application), _ ("[FILE…]"));
  g_application_add_main_option (G_APPLICATION (application), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

CwApplication *
cw_application_new (void)
{
  g_set_application_name ("Cavewright");
  return g_object_new (CW_TYPE_APPLICATION, "application-id", CW_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
