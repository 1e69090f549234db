#include "editor/cw-dialogs.h"

#include "editor/cw-application.h"
#include "editor/cw-focus.h"

#include <glib/gi18n.h>

constexpr int MAX_LINES = 200;

typedef struct
{
  void (*func) (const char *text, gpointer data);
  gpointer data;
} Reply;

static void
connect_reply (gpointer dialog, GCallback handler, Reply reply)
{
  g_signal_connect_data (dialog, "response", handler, g_memdup2 (&reply, sizeof reply),
                         (GClosureNotify) (GCallback) g_free, 0);
}

static void
on_answer (AdwMessageDialog *dialog, const char *answer, Reply *reply)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));

  /* The answer may close the parent, which GTK reads once more when it frees the dialog. */
  if (parent)
    g_object_set_data_full (G_OBJECT (dialog), "cw-parent", g_object_ref (parent), g_object_unref);
  if (reply->func)
    g_steal_pointer (&reply->func) (answer, reply->data);
}

static AdwMessageDialog *
dialog_new (gpointer window, const char *heading, const char *body, const CwAnswer *answers,
            CwAnswerFunc answered, gpointer data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  for (const CwAnswer *answer = answers; answer->id; answer++)
    {
      adw_message_dialog_add_response (dialog, answer->id, answer->label);
      adw_message_dialog_set_response_appearance (dialog, answer->id, answer->appearance);
      if (answer == answers || answer->appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answer->id);
    }
  adw_message_dialog_set_close_response (dialog, answers->id);
  connect_reply (dialog, G_CALLBACK (on_answer), (Reply){ answered, data });
  return dialog;
}

AdwMessageDialog *
cw_dialog_ask (gpointer window, const char *heading, const char *body, const CwAnswer *answers,
               CwAnswerFunc answered, gpointer data)
{
  AdwMessageDialog *dialog = dialog_new (window, heading, body, answers, answered, data);

  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

AdwMessageDialog *
cw_dialog_tell (gpointer window, const char *heading, const char *body)
{
  return cw_dialog_ask (window, heading, body, (CwAnswer[]){ { "close", _ ("_Close") }, { NULL } },
                        NULL, NULL);
}

typedef struct
{
  GtkBuilder *builder;
  CwAcceptFunc accepted;
  gpointer window;
} Form;

static void
form_free (gpointer form)
{
  g_object_unref (((Form *) form)->builder);
  g_free (form);
}

static void
on_form_answer (const char *answer, gpointer data)
{
  const Form *form = data;

  if (g_str_equal (answer, "accept"))
    form->accepted (form->builder, form->window);
}

/* Once the caller has filled it in, so that typing replaces the first field's text. */
static gboolean
present_form (gpointer dialog)
{
  GtkWidget *contents = adw_message_dialog_get_extra_child (dialog);

  if (!gtk_widget_get_focus_child (contents))
    gtk_widget_child_focus (contents, GTK_DIR_TAB_FORWARD);
  gtk_window_present (dialog);
  cw_focus_keep_visible (dialog, contents);
  return G_SOURCE_REMOVE;
}

GtkBuilder *
cw_dialog_show_form (gpointer window, const char *resource, const char *heading, const char *verb,
                     CwAcceptFunc accepted)
{
  const CwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "accept", verb, ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  Form *form = g_new (Form, 1);

  *form = (Form){ gtk_builder_new_from_resource (resource), accepted, window };

  AdwMessageDialog *dialog = dialog_new (window, heading, NULL, answers, on_form_answer, form);
  GtkWidget *contents = GTK_WIDGET (gtk_builder_get_object (form->builder, "form"));
  g_object_set_data_full (G_OBJECT (dialog), "form", form, form_free);
  adw_message_dialog_set_extra_child (dialog, contents);
  g_idle_add_full (G_PRIORITY_HIGH, present_form, g_object_ref (dialog), g_object_unref);
  return form->builder;
}

gboolean
cw_dialog_is_on (GtkBuilder *form, const char *id)
{
  return gtk_switch_get_active (GTK_SWITCH (gtk_builder_get_object (form, id)));
}

GtkBuilder *
cw_dialog_ask_name (gpointer window, const char *heading, const char *verb, const char *name,
                    CwAcceptFunc accepted)
{
  GtkBuilder *form =
      cw_dialog_show_form (window, CW_UI_RESOURCE ("rename.ui"), heading, verb, accepted);
  GtkEditable *entry = GTK_EDITABLE (gtk_builder_get_object (form, "form"));

  gtk_editable_set_text (entry, name);
  gtk_editable_select_region (entry, 0, -1);
  return form;
}

char *
cw_dialog_get_name (GtkBuilder *form)
{
  GtkEditable *entry = GTK_EDITABLE (gtk_builder_get_object (form, "form"));

  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

void
cw_dialog_add_lines (AdwMessageDialog *dialog, const GPtrArray *lines)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_more = lines->len - MIN (lines->len, MAX_LINES);

  for (guint i = 0; i < lines->len - n_more; i++)
    g_string_append_printf (text, "%s• %s", i ? "\n" : "", (const char *) lines->pdata[i]);
  if (n_more)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("… and %u more.", "… and %u more.", n_more), n_more);

  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  adw_message_dialog_set_extra_child (
      dialog,
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "width-request", 420, "height-request", MIN (60 + 30 * (int) lines->len, 240),
                    "css-classes", (const char *[]){ "card", "lines", NULL }, NULL));
}

static void
on_chosen (GtkFileChooser *chooser, int response, const Reply *reply)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  reply->func (file ? g_file_peek_path (file) : NULL, reply->data);
  g_object_unref (chooser);
}

void
cw_dialog_choose_file (gpointer window, const char *title, const char *folder, const char *name,
                       GtkFileFilter **filters, CwPathFunc chosen, gpointer data)
{
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
      title, window, name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL));
  g_autoptr (GFile) start = folder ? g_file_new_for_path (folder) : NULL;

  for (; *filters; filters++)
    {
      gtk_file_chooser_add_filter (chooser, *filters);
      g_object_unref (*filters);
    }
  if (start)
    gtk_file_chooser_set_current_folder (chooser, start, NULL);
  if (name)
    gtk_file_chooser_set_current_name (chooser, name);
  connect_reply (chooser, G_CALLBACK (on_chosen), (Reply){ chosen, data });
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

GtkFileFilter *
cw_file_filter_new (const char *label, const char *const *extensions)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, label);
  for (; *extensions; extensions++)
    gtk_file_filter_add_suffix (filter, *extensions + 1);
  return filter;
}
