/* Save, Save As, and the question that closing a window asks. */
#include "editor/files/cw-files-private.h"

#include <glib/gi18n.h>

/* An entry hands over its text when it loses the focus. */
static void
commit_typing (GtkWindow *window)
{
  g_autoptr (GtkWidget) focus = GTK_IS_TEXT (gtk_window_get_focus (window))
                                    ? g_object_ref (gtk_window_get_focus (window))
                                    : NULL;

  if (!focus)
    return;
  gtk_window_set_focus (window, NULL);
  if (gtk_widget_get_mapped (focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (focus));
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  commit_typing (window);
  cw_saving_save (window);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  commit_typing (window);
  if (!cw_file_state (window)->saving)
    cw_saving_save_as (window, NULL);
}

static void
on_close_answer (const char *answer, gpointer window)
{
  cw_file_state (window)->closing = g_str_equal (answer, "save");
  if (g_str_equal (answer, "save"))
    cw_saving_save (window);
  else if (g_str_equal (answer, "discard"))
    gtk_window_destroy (window);
}

static gboolean
on_close_request (CwWindow *window)
{
  const CwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  CwDocument *document = cw_window_get_document (window);
  CwFileState *state = cw_file_state (window);

  commit_typing (GTK_WINDOW (window));
  state->closing = state->saving;
  if (state->saving || !cw_document_is_dirty (document))
    return state->saving;

  g_autofree char *title = cw_document_get_title (document);
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), title);
  cw_dialog_ask (window, _ ("Save Changes?"), body, answers, on_close_answer, window);
  return TRUE;
}

void
cw_save_actions_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "save", on_save },
    { "save-as", on_save_as },
  };

  cw_window_add_actions (window, actions, window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
}
