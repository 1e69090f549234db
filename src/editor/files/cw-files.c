#include "editor/files/cw-files.h"

#include "classes/cw-registry.h"
#include "editor/cw-dialogs.h"
#include "formats/cw-format.h"
#include "formats/cw-kits.h"

#include <glib/gi18n.h>

void
cw_files_open (GtkApplication *application, CwWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const char *path = file ? g_file_peek_path (file) : NULL;
  CwPack *pack = path ? cw_pack_load (cw_registry (), path, NULL, &error) : NULL;
  g_autofree char *kit = g_settings_get_string (cw_preferences (), "starter-kit");

  window =
      pack ? cw_window_new (application, pack, path)
           : cw_window_new (application, cw_kits_load_starter (cw_registry (), kit, NULL), NULL);
  gtk_window_present (GTK_WINDOW (window));
  if (error)
    cw_dialog_tell (window, _ ("The Pack Cannot Be Opened"), error->message);
}

static void
save_to (const char *path, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (GError) error = NULL;

  if (path && cw_pack_save (cw_document_get_pack (document), path, NULL, &error))
    cw_document_mark_saved (document, path,
                            cw_history_get_revision (cw_document_get_history (document)));
  if (error)
    cw_dialog_tell (window, _ ("The Pack Cannot Be Saved"), error->message);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *path = cw_document_get_path (cw_window_get_document (window));

  if (path)
    save_to (path, window);
  else
    cw_dialog_choose_file (window, _ ("Save As"), NULL, "pack.xml", (GtkFileFilter *[]){ NULL },
                           save_to, window);
}

void
cw_files_attach (CwWindow *window)
{
  static const GActionEntry actions[] = { { "save", save } };

  cw_window_add_actions (window, actions, window);
}
