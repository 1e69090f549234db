/* A form makes dozens of rows at each click, which is too many to parse a template for. */
#include "editor/inspector/cw-form-row.h"

#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-control.h"

#include <glib/gi18n.h>

struct _CwFormRow
{
  GtkBox parent;

  CwDocument *document;
  const CwAttribute *attribute;
  const CwField *field;
  GtkWidget *label, *note, *reset, *control;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (CwFormRow, cw_form_row, GTK_TYPE_BOX)

static void
on_edited (CwFormRow *row, const char *word)
{
  g_signal_emit (row, edited_signal, 0, word);
}

static void
on_reset (CwFormRow *row)
{
  on_edited (row, NULL);
}

const CwAttribute *
cw_form_row_get_attribute (CwFormRow *row)
{
  return row->attribute;
}

const CwField *
cw_form_row_get_field (CwFormRow *row)
{
  return row->field;
}

static void
show_note (CwFormRow *row, const char *text, gboolean is_error)
{
  gtk_label_set_text (GTK_LABEL (row->note), text);
  gtk_widget_set_visible (row->note, *text != '\0');
  cw_widget_set_style (row->note, "error", is_error);
}

void
cw_form_row_show_error (CwFormRow *row, const char *message)
{
  if (row->attribute->type < CW_TYPE_COUNTER)
    cw_form_row_set_field (row, row->field);
  show_note (row, message, TRUE);
}

/* Returns: (transfer full): the field's note, after its values if they vary by difficulty. */
static char *
compose_note (const CwFormRow *row, const CwField *field, const char *word)
{
  g_autofree char *all =
      g_str_equal (word, field->text)
          ? NULL
          : cw_value_describe (cw_document_get_pack (row->document), field->attribute, field->text);

  return all ? g_strjoin ("\n", all, field->note, NULL) : g_strdup (field->note ? field->note : "");
}

static char *
compose_label (const CwField *field)
{
  const CwAttribute *attribute = field->attribute;
  /* Translators: a rule and one of its attributes, as in "Clock: Time". */
  g_autofree char *name = field->owner
                              ? g_strdup_printf (_ ("%s: %s"), field->owner, _ (attribute->label))
                              : g_strdup (_ (attribute->label));

  return cw_attribute_label_with_unit (attribute, name);
}

void
cw_form_row_set_field (CwFormRow *row, const CwField *field)
{
  g_autofree char *word = cw_field_get_word (field, cw_document_get_difficulty (row->document));
  g_autofree char *note = compose_note (row, field, word);
  g_autofree char *label = compose_label (field);

  row->field = field;
  gtk_label_set_text (GTK_LABEL (row->label), label);
  cw_control_set_word (CW_CONTROL (row->control), word);
  show_note (row, note, FALSE);
  cw_widget_set_style (row, "overrides", field->overrides);
  cw_widget_set_style (row, "dormant", field->dormant);
  if (field->overrides && !row->reset)
    {
      row->reset =
          cw_icon_button_new ("edit-undo-symbolic", _ ("Reset"), G_CALLBACK (on_reset), row);
      gtk_box_insert_child_after (GTK_BOX (row), row->reset,
                                  gtk_widget_get_first_child (GTK_WIDGET (row)));
    }
  if (row->reset)
    gtk_widget_set_visible (row->reset, field->overrides);
}

/* It asks for little width, so that it wraps before the control is squeezed. */
static GtkWidget *
create_aside (const char *text, const char *style)
{
  GtkWidget *label = cw_text_new (text, style);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 12);
  return label;
}

CwFormRow *
cw_form_row_new (CwDocument *document, const CwAttribute *attribute, gboolean roomy)
{
  CwFormRow *row = g_object_new (CW_TYPE_FORM_ROW, "spacing", 4, "name", attribute->name, NULL);
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  row->document = document;
  row->attribute = attribute;
  row->label = cw_text_new ("", "title");
  row->note = create_aside ("", "note");
  row->control = cw_control_new (document, attribute);
  gtk_box_append (texts, row->label);
  if (roomy)
    gtk_box_append (texts, create_aside (_ (attribute->help), "help"));
  else
    gtk_widget_set_tooltip_text (GTK_WIDGET (row), _ (attribute->help));
  gtk_box_append (texts, row->note);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (texts));
  gtk_box_append (GTK_BOX (row), row->control);
  cw_widget_set_style (row, "dependent", attribute->shown_with != NULL);
  g_signal_connect_swapped (row->control, "edited", G_CALLBACK (on_edited), row);
  return row;
}

static void
cw_form_row_class_init (CwFormRowClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "formrow");
  edited_signal = g_signal_new ("edited", CW_TYPE_FORM_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cw_form_row_init (CwFormRow *row)
{
}
