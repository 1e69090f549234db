/* The X server, the application and its windows, for window tests. */
#include "editor/cw-ui-private.h"
#include "editor/files/cw-job.h"
#include "engine/cw-layout.h"

#include <signal.h>
#include <sys/prctl.h>

constexpr int PATIENCE_S = 60;
constexpr int POLL_MS = 5;
constexpr int HOUR_MS = 60 * 60 * 1000;

static GApplication *application;
static CwTestFolder *home, *folder;

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GTK 4.8's file chooser leaks from functions without names, which leaks.supp cannot list. */
int
__lsan_is_turned_off (void)
{
  GType chooser = g_type_from_name ("GtkFileChooserWidget");

  return chooser && g_type_class_peek (chooser);
}
#endif

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* Keys do not repeat on it, however late their release comes.
 * Returns: (transfer full): the name of its display, once it is ready. */
static char *
start_server (void)
{
  const char *const argv[] = { "Xvfb",      "-displayfd", "1",        "-screen", "0", "1280x720x24",
                               "-nolisten", "tcp",        "-noreset", "-r",      NULL };
  g_autoptr (GError) error = NULL;
  char number[16] = "";
  int out;

  g_spawn_async_with_pipes (NULL, (char **) argv, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD
                                | G_SPAWN_STDERR_TO_DEV_NULL,
                            end_with_parent, NULL, NULL, NULL, &out, NULL, &error);
  g_assert_no_error (error);
  for (gsize i = 0; !strchr (number, '\n') && i < sizeof number - 1; i++)
    g_assert_cmpint (read (out, number + i, 1), ==, 1);
  return g_strconcat (":", g_strstrip (number), NULL);
}

static void
remove_home (void)
{
  cw_test_folder_free (home);
}

static void
set_environment (void)
{
  static const char *const variables[][2] = {
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "GDK_BACKEND", "x11" },
    { "GDK_DEBUG", "gl-disable" },
    { "GIO_USE_VFS", "local" },
    { "GIO_USE_VOLUME_MONITOR", "unix" },
    { "GSETTINGS_BACKEND", "memory" },
    { "GSETTINGS_SCHEMA_DIR", CW_BUILD_DIR "/src" },
    { "GSK_RENDERER", "cairo" },
    { "GTK_IM_MODULE", "simple" },
    { "SDL_AUDIODRIVER", "dummy" },
  };
  static const char *const homes[] = { "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME" };
  const char *given = g_getenv ("CW_TEST_DISPLAY");
  g_autofree char *display = given ? g_strdup (given) : start_server ();

  g_setenv ("DISPLAY", display, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    g_setenv (variables[i][0], variables[i][1], TRUE);
  if (g_strcmp0 (g_getenv ("GTK_A11Y"), "test") != 0)
    g_setenv ("GTK_A11Y", "none", TRUE);
  home = cw_test_folder_new ();
  atexit (remove_home);
  for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
    g_setenv (homes[i], home->path, TRUE);
}

void
cw_ui_start (void)
{
  g_autoptr (GError) error = NULL;

  set_environment ();
  application = G_APPLICATION (cw_application_new ());
  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
  /* A press must not run out before a busy machine delivers its release. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-double-click-time", HOUR_MS, "gtk-long-press-time", HOUR_MS, NULL);
}

void
cw_ui_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  cw_ui_start ();
}

static void
reset_preferences (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (cw_preferences (), "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i]; i++)
    g_settings_reset (cw_preferences (), keys[i]);
}

static void
run_test (gconstpointer test)
{
  folder = cw_test_folder_new ();
  reset_preferences ();
  ((GTestFunc) test) ();
  while (cw_ui_top_window ())
    gtk_window_destroy (cw_ui_top_window ());
  cw_ui_wait_until (!cw_job_any_running ());
  cw_ui_settle ();
  g_clear_pointer (&folder, cw_test_folder_free);
}

void
cw_ui_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_test);
}

CwTestFolder *
cw_ui_folder (void)
{
  return folder;
}

const char *
cw_ui_file (const char *name, const char *text)
{
  return cw_test_folder_file (folder, name, text);
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
cw_ui_wait_a_little (gint64 start_us, const char *what)
{
  const char *given = g_getenv ("CW_TEST_PATIENCE");
  gint64 patience_s = given ? g_ascii_strtoll (given, NULL, 10) : PATIENCE_S;
  guint timer = g_timeout_add (POLL_MS, wake, NULL);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
  if (g_get_monotonic_time () - start_us < patience_s * G_TIME_SPAN_SECOND)
    return;
  g_printerr ("Waited in vain for %s\n", what);
  cw_ui_dump ();
  cw_ui_screenshot ("failure");
  g_error ("Waited in vain for %s", what);
}

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
cw_ui_wait_for_frame (void)
{
  g_autoptr (GtkWindow) window = cw_ui_top_window () ? g_object_ref (cw_ui_top_window ()) : NULL;
  GdkFrameClock *borrowed = window ? gtk_widget_get_frame_clock (GTK_WIDGET (window)) : NULL;
  gboolean painted = FALSE;

  if (!borrowed)
    return;

  g_autoptr (GObject) clock = g_object_ref (G_OBJECT (borrowed));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);
  gdk_frame_clock_request_phase (borrowed, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  cw_ui_wait_until (painted || !gtk_widget_get_mapped (GTK_WIDGET (window)));
  g_signal_handlers_disconnect_by_data (clock, &painted);
}

/* The second round takes what the server says to the first: a popup's place, a new focus. */
void
cw_ui_settle (void)
{
  for (int round = 0; round < 2; round++)
    {
      gboolean drained = FALSE;

      gdk_display_sync (gdk_display_get_default ());
      g_source_set_priority (
          g_main_context_find_source_by_id (NULL, g_idle_add_once (set_flag, &drained)),
          GDK_PRIORITY_EVENTS + 1);
      cw_ui_wait_until (drained);
      cw_ui_wait_for_frame ();
    }
}

guint
cw_ui_count_windows (void)
{
  guint count = 0;

  for (const GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link;
       link = link->next)
    count += CW_IS_WINDOW (link->data);
  return count;
}

static GtkWindow *
newest_window (GType type)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (G_TYPE_CHECK_INSTANCE_TYPE (window, type) && gtk_widget_get_visible (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

GtkWindow *
cw_ui_top_window (void)
{
  return newest_window (GTK_TYPE_WINDOW);
}

CwWindow *
cw_ui_window (void)
{
  return (CwWindow *) newest_window (CW_TYPE_WINDOW);
}

CwDocument *
cw_ui_document (void)
{
  return cw_window_get_document (cw_ui_window ());
}

CwWindow *
cw_ui_open (const char *path)
{
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;
  guint n_windows = cw_ui_count_windows ();

  if (file)
    g_application_open (application, &file, 1, "");
  else
    g_application_activate (application);
  cw_ui_wait_until (cw_ui_count_windows () > n_windows
                    && gtk_widget_get_width (GTK_WIDGET (cw_ui_window ())) > 0);
  cw_ui_point_at (GTK_WIDGET (cw_ui_window ()), 0.4, 0.02);
  return cw_ui_window ();
}

CwWindow *
cw_ui_open_text (const char *name, const char *text)
{
  return cw_ui_open (cw_ui_file (name, text));
}

CwPack *
cw_ui_save (void)
{
  cw_ui_key ("ctrl+s");
  cw_ui_wait_until (!cw_document_is_dirty (cw_ui_document ()) && !cw_job_any_running ());
  return cw_test_load_pack (cw_document_get_path (cw_ui_document ()));
}

char *
cw_ui_level_text (const CwPack *pack, int level, int difficulty)
{
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, cw_pack_level (pack, level), difficulty, 0);

  return cw_patch_to_text (
      &(CwPatch){ canvas->width, canvas->height, canvas->cells, canvas->floor }, pack);
}

guint32
cw_ui_read_pixel (GtkWidget *widget, int x, int y)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  guint32 argb = 0;

  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guchar *) &argb, CAIRO_FORMAT_ARGB32, 1, 1, sizeof argb);
  cairo_t *cr = cairo_create (image);
  cairo_translate (cr, -x, -y);
  if (node)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return argb & 0xffffff;
}

void
cw_ui_screenshot (const char *name)
{
  const char *where = g_getenv ("CW_TEST_SCREENSHOTS");
  g_autofree char *path = where ? g_strdup_printf ("%s/%s.png", where, name) : NULL;
  const char *const argv[] = { "import", "-window", "root", path, NULL };

  if (where)
    g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                  NULL);
}
