#include "editor/verdict/cw-stand-in-form.h"

#include "editor/cw-dialogs.h"
#include "editor/cw-piece-view.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-control.h"
#include "editor/verdict/cw-solutions.h"
#include "editor/verdict/cw-stand-ins.h"

#include <glib/gi18n.h>

constexpr int PICTURE_SIZE = 32;

typedef struct
{
  CwWindow *window;
  const CwFormat *format;
  GArray *stand_ins;
  CwPack *copy; /* NULL for the document's own pack */
  CwStandInsFunc done;
  gpointer data;
} Form;

static const CwAttribute stand_in_attribute = { "stand-in", CW_TYPE_ACTOR, "", N_ ("Stand-in"),
                                                N_ ("The actor that takes its place.") };

gboolean
cw_stand_in_form_can_help (const CwFormat *format, const CwPack *pack)
{
  g_autoptr (GArray) stand_ins = cw_stand_ins_suggest (format, pack);

  return stand_ins->len > 0;
}

static void
edit_document (const Form *form)
{
  CwDocument *document = cw_window_get_document (form->window);
  CwPack *revised = cw_pack_copy (cw_document_get_pack (document));
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Use Stand-ins"));

  cw_stand_ins_apply (form->stand_ins, form->format, revised);
  cw_edit_revise_pack (edit, revised);
}

static void
on_answer (const char *answer, gpointer data)
{
  g_autofree Form *form = data;
  gboolean chosen = g_str_equal (answer, "use");
  const CwPack *pack =
      form->copy ? form->copy : cw_document_get_pack (cw_window_get_document (form->window));

  for (guint i = 0; i < form->stand_ins->len; i++)
    {
      CwPiece piece = g_array_index (form->stand_ins, CwStandIn, i).piece;

      /* The file may have been reloaded meanwhile. */
      chosen &= piece == CW_NO_PIECE || cw_pack_resolve_piece (pack, &piece, NULL);
    }
  if (chosen && form->copy)
    {
      cw_stand_ins_apply (form->stand_ins, form->format, form->copy);
      cw_pack_review_wins (form->copy);
    }
  else if (chosen)
    edit_document (form);
  g_array_unref (form->stand_ins);
  if (form->done)
    form->done (chosen, form->data);
}

static void
on_edited (GObject *control, const char *word, CwStandIn *stand_in)
{
  CwDocument *document = g_object_get_data (control, "document");

  stand_in->piece =
      *word ? cw_piece_from_literal (word) : cw_document_get_pack (document)->kit->empty;
}

static GtkWidget *
create_row (CwDocument *document, const CwPack *pack, CwStandIn *stand_in)
{
  CwPiece piece = cw_piece_new (stand_in->actor, NULL);
  g_autofree char *name = cw_piece_describe (pack, piece);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "name", stand_in->actor, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  if (cw_pack_resolve_piece (cw_document_get_pack (document), &piece, NULL))
    adw_action_row_add_prefix (row, cw_piece_view_new (document, piece, PICTURE_SIZE));
  if (stand_in->piece == CW_NO_PIECE)
    {
      adw_action_row_set_subtitle (row, _ ("Loses the values that the format cannot hold"));
      return GTK_WIDGET (row);
    }

  GtkWidget *control = cw_control_new (document, &stand_in_attribute);
  cw_control_set_word (CW_CONTROL (control), cw_piece_text (stand_in->piece));
  g_object_set_data (G_OBJECT (control), "document", document);
  g_signal_connect (control, "edited", G_CALLBACK (on_edited), stand_in);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  adw_action_row_add_suffix (row, control);
  return GTK_WIDGET (row);
}

static void
show_form (Form model)
{
  const CwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "use", _ ("_Use Stand-ins"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  CwDocument *document = cw_window_get_document (model.window);
  const CwPack *pack = model.copy ? model.copy : cw_document_get_pack (document);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CW_UI_RESOURCE ("stand-ins.ui"));
  Form *form = g_memdup2 (&model, sizeof model);

  form->stand_ins = cw_stand_ins_suggest (form->format, pack);
  for (guint i = 0; i < form->stand_ins->len; i++)
    gtk_list_box_append (
        GTK_LIST_BOX (gtk_builder_get_object (builder, "rows")),
        create_row (document, pack, &g_array_index (form->stand_ins, CwStandIn, i)));
  adw_message_dialog_set_extra_child (
      cw_dialog_ask (form->window, _ ("Choose Stand-ins"),
                     form->copy ? _ ("They go into the exported file only, which may then play "
                                     "differently from your pack.")
                                : _ ("They go into every level of the pack. You can undo this."),
                     answers, on_answer, form),
      GTK_WIDGET (gtk_builder_get_object (builder, "form")));
}

void
cw_stand_in_form_edit (CwWindow *window, const CwFormat *format)
{
  if (format
      && cw_stand_in_form_can_help (format, cw_document_get_pack (cw_window_get_document (window))))
    show_form ((Form){ window, format });
  else
    cw_window_toast (window, _ ("Nothing in the pack needs a stand-in"));
}

void
cw_stand_in_form_fit (CwWindow *window, const CwFormat *format, CwPack *copy, CwStandInsFunc done,
                      gpointer data)
{
  show_form ((Form){ window, format, .copy = copy, .done = done, .data = data });
}
