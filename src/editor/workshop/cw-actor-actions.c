/* Making, renaming and removing actors. */
#include "editor/cw-dialogs.h"
#include "editor/workshop/cw-workshop-private.h"
#include "model/edit/cw-new-actors.h"
#include "model/edit/cw-refactor.h"

#include <glib/gi18n.h>

const CwActor *
cw_workshop_take_up_actor (CwDocument *document)
{
  CwPiece piece = cw_document_get_inspected_piece (document);

  if (piece != cw_document_get_brush (document))
    cw_document_set_brush (document, piece);
  return cw_pack_find_actor (cw_document_get_pack (document), cw_piece_info (piece)->actor, NULL);
}

static void
require_name (GtkWidget *entry, GtkBuilder *form)
{
  g_autofree char *name = cw_dialog_get_name (form);

  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (gtk_widget_get_root (entry)),
                                           "accept", *name != '\0');
}

/* Returns: (transfer none): the form. */
static GtkBuilder *
ask_name (CwWindow *window, const char *heading, const char *verb, const char *name,
          CwAcceptFunc accepted)
{
  GtkBuilder *form = cw_dialog_ask_name (window, heading, verb, name, accepted);

  g_signal_connect (gtk_builder_get_object (form, "form"), "changed", G_CALLBACK (require_name),
                    form);
  return form;
}

static void
store_new_actor (CwWindow *window, CwActor *actor)
{
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (GError) error = NULL;
  CwEdit *edit = cw_document_edit (document, _ ("New Actor"));

  cw_edit_redefine_actor (edit, actor, &error);
  cw_edit_end (edit);
  if (error)
    cw_dialog_tell (window, _ ("The Actor Cannot Be Added"), error->message);
  else
    cw_document_set_brush (document, cw_piece_new (actor->id, NULL));
}

static void
on_create (GtkBuilder *form, gpointer window)
{
  g_autofree char *name = cw_dialog_get_name (form);
  g_autoptr (CwActor) actor =
      cw_actor_new_of_class (cw_document_get_pack (cw_window_get_document (window)),
                             g_object_get_data (G_OBJECT (form), "class"), name);

  store_new_actor (window, actor);
  cw_workshop_show (window, "attributes");
}

void
cw_actor_ask_to_create (CwWindow *window, const CwClass *klass)
{
  g_autofree char *heading = g_strdup_printf (_ ("New Actor of the Class “%s”"), _ (klass->label));
  g_autofree char *name = g_strdup_printf (_ ("My %s"), _ (klass->label));

  g_object_set_data (G_OBJECT (ask_name (window, heading, _ ("C_reate"), name, on_create)), "class",
                     (gpointer) klass);
}

static void
add_actor (CwWindow *window, GtkBuilder *form,
           CwActor *(*make) (const CwPack *pack, const CwActor *model, const char *name))
{
  CwDocument *document = cw_window_get_document (window);
  g_autofree char *name = cw_dialog_get_name (form);
  g_autoptr (CwActor) actor =
      make (cw_document_get_pack (document), cw_document_get_brush_actor (document), name);

  store_new_actor (window, actor);
}

static void
on_extend (GtkBuilder *form, gpointer window)
{
  add_actor (window, form, cw_actor_new_extending);
}

static void
extend_actor (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *model =
      cw_actor_display_name (cw_workshop_take_up_actor (cw_window_get_document (window)));
  g_autofree char *heading = g_strdup_printf (_ ("New Actor Like “%s”"), model);
  g_autofree char *name = g_strdup_printf (_ ("My %s"), model);

  ask_name (window, heading, _ ("C_reate"), name, on_extend);
}

static void
on_duplicate (GtkBuilder *form, gpointer window)
{
  add_actor (window, form, cw_actor_new_duplicate);
}

static void
duplicate_actor (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *model =
      cw_actor_display_name (cw_workshop_take_up_actor (cw_window_get_document (window)));
  g_autofree char *name = g_strdup_printf (_ ("%s copy"), model);

  ask_name (window, _ ("Duplicate Actor"), _ ("_Duplicate"), name, on_duplicate);
}

static void
on_rename (GtkBuilder *form, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  g_autofree char *name = cw_dialog_get_name (form);
  CwPiece brush = cw_document_get_brush (document);
  CwEdit *edit = cw_document_edit (document, _ ("Rename Actor"));
  const char *id = cw_edit_rename_actor (edit, cw_piece_info (brush)->actor, name);

  cw_edit_end (edit);
  cw_document_set_brush (document, cw_piece_with_actor (brush, id));
}

static void
rename_actor (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ask_name (window, _ ("Rename Actor"), _ ("_Rename"),
            cw_actor_display_name (cw_workshop_take_up_actor (cw_window_get_document (window))),
            on_rename);
}

static void
revert_actor (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const char *id = cw_workshop_take_up_actor (document)->id;
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Revert Actor"));
  g_autoptr (GError) error = NULL;

  if (!cw_edit_revert_actor (edit, id, &error))
    cw_dialog_tell (window, _ ("The Actor Cannot Be Reverted"), error->message);
}

static void
delete_actor (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const CwActor *actor = cw_workshop_take_up_actor (document);
  g_autoptr (GError) error = NULL;

  if (cw_pack_can_delete_actor (cw_document_get_pack (document), actor->id, &error))
    cw_actor_ask_to_delete (window, actor);
  else
    cw_dialog_tell (window, _ ("The Actor Cannot Be Deleted"), error->message);
}

static void
find_uses (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_actor_uses_show (window, cw_workshop_take_up_actor (cw_window_get_document (window)));
}

static void
update (CwWindow *window)
{
  CwDocument *document = cw_window_get_document (window);
  const char *id = cw_piece_info (cw_document_get_inspected_piece (document))->actor;
  gboolean from_kit = cw_pack_find_original (cw_document_get_pack (document), id) != NULL;

  cw_window_enable_action (window, "delete-actor", !from_kit);
  cw_window_enable_action (window, "revert-actor", from_kit);
}

void
cw_actor_actions_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "delete-actor", delete_actor }, { "duplicate-actor", duplicate_actor },
    { "find-uses", find_uses },       { "new-actor", extend_actor },
    { "rename-actor", rename_actor }, { "revert-actor", revert_actor },
  };

  cw_window_add_actions (window, actions, window);
  g_signal_connect_swapped (cw_window_get_document (window), "changed", G_CALLBACK (update),
                            window);
  g_signal_connect_swapped (cw_window_get_document (window), "view-changed", G_CALLBACK (update),
                            window);
  update (window);
}
