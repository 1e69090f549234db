/* Saving a pack's actors as a kit file, starting a pack from one, and exporting with the kit. */
#include "classes/cw-registry.h"
#include "editor/cw-dialogs.h"
#include "editor/files/cw-files-private.h"
#include "formats/xml/cw-kit-file.h"

#include <glib/gi18n.h>

#define EXTENSION ".xml"

typedef struct
{
  CwWindow *window;
  char *path;
  CwPack *pack; /* with no level but the one that new levels are to start from */
  char *name, *description;
} KitFile;

static void
kit_file_free (KitFile *file)
{
  g_clear_pointer (&file->pack, cw_pack_free);
  g_free (file->path);
  g_free (file->name);
  g_free (file->description);
  g_free (file);
}

static void
choose (CwWindow *window, const char *title, const char *name, CwPathFunc chosen, gpointer data)
{
  cw_files_choose (window, title, name, _ ("XML files"), EXTENSION, chosen, data);
}

static gboolean
write_kit (gpointer data, GCancellable *cancellable, GError **error)
{
  const KitFile *file = data;
  CwKitDetails details = { file->name, file->description,
                           file->pack->levels->len ? cw_pack_level (file->pack, 0) : NULL };

  return cw_kit_file_save (file->pack, &details, file->path, error);
}

static void
on_written (gpointer data, const GError *error)
{
  KitFile *file = data;
  g_autofree char *name = g_filename_display_basename (file->path);

  if (error)
    cw_job_report (file->window, _ ("The Kit Cannot Be Saved"), error);
  else if (!cw_window_is_closed (file->window))
    cw_window_toast (file->window, _ ("Saved the kit “%s”"), name);
  kit_file_free (file);
}

static void
save_kit_to (const char *path, gpointer data)
{
  static const CwJob job = { N_ ("Saving…"), write_kit, on_written };
  KitFile *file = data;

  file->path = path ? cw_files_complete_path (path, EXTENSION) : NULL;
  if (path)
    cw_job_run (&job, file->window, file);
  else
    kit_file_free (file);
}

static GtkEditable *
find_entry (GtkBuilder *form, const char *id)
{
  return GTK_EDITABLE (gtk_builder_get_object (form, id));
}

static void
on_described (GtkBuilder *form, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const CwPack *pack = cw_document_get_pack (document);
  gboolean use_level = cw_dialog_is_on (form, "use_level");
  KitFile file = { window, NULL,
                   cw_pack_extract (pack, use_level ? cw_document_get_level (document) : NULL),
                   g_strdup (gtk_editable_get_text (find_entry (form, "kit_name"))),
                   g_strdup (gtk_editable_get_text (find_entry (form, "kit_description"))) };
  g_autofree char *name = pack->kit_file ? g_path_get_basename (pack->kit_file)
                                         : cw_files_suggest_name (window, "-kit" EXTENSION);

  choose (window, _ ("Save as Kit"), name, save_kit_to, g_memdup2 (&file, sizeof file));
}

static void
save_kit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const CwPack *pack = cw_document_get_pack (cw_window_get_document (window));
  const char *description = pack->kit->description;
  GtkBuilder *form = cw_dialog_show_form (window, CW_UI_RESOURCE ("save-kit.ui"), _ ("Save as Kit"),
                                          _ ("_Save…"), on_described);

  gtk_editable_set_text (find_entry (form, "kit_name"),
                         pack->kit_file ? pack->kit->name : pack->name);
  gtk_editable_set_text (find_entry (form, "kit_description"),
                         description && *description ? _ (description) : "");
}

static void
export_to (const char *path, gpointer window)
{
  if (!path)
    return;

  g_autofree char *completed = cw_files_complete_path (path, EXTENSION);
  CwPack *pack = cw_pack_copy (cw_document_get_pack (cw_window_get_document (window)));
  cw_pack_embed_kit (pack);
  cw_saving_export (window, pack, completed);
}

static void
export_with_kit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = cw_files_suggest_name (window, "-with-kit" EXTENSION);

  choose (window, _ ("Export with Kit"), name, export_to, window);
}

static gboolean
read_kit (gpointer data, GCancellable *cancellable, GError **error)
{
  KitFile *file = data;

  file->pack = cw_kit_file_start_pack (cw_registry (), file->path, error);
  return file->pack && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
on_read (gpointer data, const GError *error)
{
  KitFile *file = data;

  if (error)
    cw_job_report (file->window, _ ("The Kit Cannot Be Loaded"), error);
  else
    cw_file_state (cw_files_show (file->window, g_steal_pointer (&file->pack), NULL, NULL))
        ->kit_folder = g_path_get_dirname (file->path);
  kit_file_free (file);
}

static void
start_from (const char *path, gpointer window)
{
  static const CwJob job = { N_ ("Opening…"), read_kit, on_read };

  if (path)
    cw_job_run (&job, window, g_memdup2 (&(KitFile){ window, g_strdup (path) }, sizeof (KitFile)));
}

void
cw_kit_files_start_pack (CwWindow *window)
{
  choose (window, _ ("Choose a Kit File"), NULL, start_from, window);
}

void
cw_kit_files_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "save-kit", save_kit },
    { "export-with-kit", export_with_kit },
  };

  cw_window_add_actions (window, actions, window);
}
