/* Opening packs: from the command line, the file chooser, the recent files or a drop. */
#include "base/cw-file.h"
#include "classes/cw-registry.h"
#include "editor/cw-dialogs.h"
#include "editor/files/cw-files-private.h"
#include "editor/files/cw-recent.h"
#include "formats/cw-kits.h"

#include <glib/gi18n.h>

#define STATE_KEY "cw-file-state"

CwFileState *
cw_file_state (CwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), STATE_KEY);
}

void
cw_file_state_set_contents (CwFileState *state, GBytes *contents)
{
  GBytes *old = state->contents;

  state->contents = contents ? g_bytes_ref (contents) : NULL;
  g_clear_pointer (&old, g_bytes_unref);
}

static void
state_free (gpointer data)
{
  CwFileState *state = data;

  cw_file_state_set_contents (state, NULL);
  g_free (state->accepted_losses);
  g_free (state->kit_folder);
  g_free (state);
}

char *
cw_files_suggest_folder (CwWindow *window)
{
  const char *path = cw_document_get_path (cw_window_get_document (window));
  g_auto (GStrv) recent = cw_recent_list ();

  if (!path && cw_file_state (window)->kit_folder)
    return g_strdup (cw_file_state (window)->kit_folder);
  path = path ? path : recent[0];
  return path ? g_path_get_dirname (path) : NULL;
}

void
cw_files_choose (CwWindow *window, const char *title, const char *name, const char *kind,
                 const char *extension, CwPathFunc chosen, gpointer data)
{
  g_autofree char *folder = cw_files_suggest_folder (window);
  GtkFileFilter *filters[] = { cw_file_filter_new (kind, (const char *[]){ extension, NULL }),
                               NULL };

  cw_dialog_choose_file (window, title, folder, name, filters, chosen, data);
}

/* The chooser has not asked about replacing the completed name. */
char *
cw_files_complete_path (const char *path, const char *extension)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *completed = g_strconcat (path, extension, NULL);

  return g_strdup (!strchr (name, '.') && !g_file_test (completed, G_FILE_TEST_EXISTS) ? completed
                                                                                       : path);
}

char *
cw_files_suggest_name (CwWindow *window, const char *extension)
{
  CwDocument *document = cw_window_get_document (window);
  g_autofree char *title = g_strdelimit (cw_document_get_title (document), "/", '-');
  char *dot = strrchr (title, '.');

  if (dot && cw_document_get_path (document))
    *dot = '\0';
  return g_strconcat (title, extension, NULL);
}

gboolean
cw_format_can_write_kit (const CwFormat *format, const CwKit *kit)
{
  return format->write && (!format->kit || g_str_equal (format->kit, kit->id));
}

static gboolean
is_unused (CwWindow *window)
{
  CwDocument *document = cw_window_get_document (window);

  return !cw_window_is_closed (window) && !cw_document_get_path (document)
         && !cw_document_is_dirty (document) && !cw_file_state (window)->saving
         && !cw_history_get_redo_label (cw_document_get_history (document));
}

CwWindow *
cw_files_show (CwWindow *window, CwPack *pack, const char *path, GBytes *contents)
{
  if (window && is_unused (window))
    cw_document_reset (cw_window_get_document (window), pack, path);
  else
    window = cw_window_new (GTK_APPLICATION (g_application_get_default ()), pack, path);
  cw_file_state_set_contents (cw_file_state (window), contents);
  g_clear_pointer (&cw_file_state (window)->kit_folder, g_free);
  if (path)
    cw_recent_add (path);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

typedef struct
{
  CwWindow *window;
  char *path; /* NULL for the starter pack */
  char *starter_kit;
  GBytes *contents;
  CwPack *pack;
  GPtrArray *warnings;
} Opening;

static gboolean
read_pack (gpointer data, GCancellable *cancellable, GError **error)
{
  Opening *opening = data;

  if (!opening->path)
    opening->pack = cw_kits_load_starter (cw_registry (), opening->starter_kit, error);
  else
    opening->contents = cw_file_read (opening->path, error);
  if (opening->contents)
    opening->pack = cw_pack_load_bytes (cw_registry (), opening->path, opening->contents,
                                        opening->warnings, error);
  return opening->pack && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* Without a window to say it in, a failure would end the program in silence. */
static CwWindow *
show_empty_window (void)
{
  g_autoptr (GVariant) starter = g_settings_get_default_value (cw_preferences (), "starter-kit");

  return cw_files_show (
      NULL, cw_kits_load_starter (cw_registry (), g_variant_get_string (starter, NULL), NULL), NULL,
      NULL);
}

static void
report_warnings (CwWindow *window, GPtrArray *warnings)
{
  g_autofree char *summary = g_strdup_printf (
      ngettext ("Opened with %u warning", "Opened with %u warnings", warnings->len), warnings->len);

  if (warnings->len > 0)
    cw_job_report_lines (window, summary, warnings);
}

static void
on_read (gpointer data, const GError *error)
{
  g_autofree Opening *opening = data;
  GtkWindow *active =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  CwWindow *window = opening->window;

  if (error)
    {
      if (!window)
        window = CW_IS_WINDOW (active) ? CW_WINDOW (active) : show_empty_window ();
      cw_job_report (window, _ ("The Pack Cannot Be Opened"), error);
    }
  else
    {
      window = cw_files_show (window, g_steal_pointer (&opening->pack), opening->path,
                              opening->contents);
      report_warnings (window, opening->warnings);
    }
  if (!active)
    cw_recovery_offer (window);
  g_clear_pointer (&opening->pack, cw_pack_free);
  g_clear_pointer (&opening->contents, g_bytes_unref);
  g_ptr_array_unref (opening->warnings);
  g_free (opening->starter_kit);
  g_free (opening->path);
}

/* Two windows on one file would overwrite each other's work. */
static gboolean
present_if_open (GtkApplication *application, const char *path)
{
  for (const GList *link = gtk_application_get_windows (application); link; link = link->next)
    if (CW_IS_WINDOW (link->data)
        && g_strcmp0 (cw_document_get_path (cw_window_get_document (link->data)), path) == 0)
      {
        gtk_window_present (link->data);
        return TRUE;
      }
  return FALSE;
}

void
cw_files_open (GtkApplication *application, CwWindow *window, GFile *file)
{
  static const CwJob job = { N_ ("Opening…"), read_pack, on_read };
  g_autofree char *path = file ? g_file_get_path (file) : NULL;

  /* A file that has no path is then reported as missing, under its own name. */
  if (file && !path)
    path = g_file_get_parse_name (file);
  if (path && present_if_open (application, path))
    return;

  Opening opening = { window, g_steal_pointer (&path),
                      g_settings_get_string (cw_preferences (), "starter-kit"),
                      .warnings = g_ptr_array_new_with_free_func (g_free) };
  cw_job_run (&job, window, g_memdup2 (&opening, sizeof opening));
}

static void
open_path (const char *path, gpointer window)
{
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;

  if (file)
    cw_files_open (gtk_window_get_application (window), window, file);
}

static void
open_recent (GSimpleAction *action, GVariant *path, gpointer window)
{
  open_path (g_variant_get_bytestring (path), window);
}

static void
choose_and_open (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GPtrArray) extensions = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *folder = cw_files_suggest_folder (window);
  GtkFileFilter *all = g_object_new (GTK_TYPE_FILE_FILTER, "name", _ ("All files"), NULL);

  for (const CwFormat *const *format = cw_formats; *format; format++)
    for (guint i = 0; (*format)->read && (*format)->extensions[i]; i++)
      g_ptr_array_add (extensions, (gpointer) (*format)->extensions[i]);
  gtk_file_filter_add_pattern (all, "*");

  GtkFileFilter *filters[] = {
    cw_file_filter_new (_ ("Level packs"), (const char *const *) extensions->pdata), all, NULL
  };
  cw_dialog_choose_file (window, _ ("Open a Pack"), folder, NULL, filters, open_path, window);
}

static gboolean
on_drop (GtkWindow *window, const GValue *value)
{
  for (const GSList *link = g_value_get_boxed (value); link; link = link->next)
    cw_files_open (gtk_window_get_application (window), CW_WINDOW (window), link->data);
  return TRUE;
}

void
cw_files_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "open", choose_and_open },
    { "open-recent", open_recent, "ay" },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_object_set_data_full (G_OBJECT (window), STATE_KEY, g_new0 (CwFileState, 1), state_free);
  cw_window_add_actions (window, actions, window);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  cw_new_pack_attach (window);
  cw_save_actions_attach (window);
  cw_exporting_attach (window);
  cw_kit_files_attach (window);
  cw_watching_attach (window);
  cw_recovery_attach (window);
}
