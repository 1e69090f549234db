#include "editor/workshop/cw-clause-row.h"

#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-control.h"

#include <glib/gi18n.h>

constexpr int MENU_WIDTH = 340;
constexpr int MAX_MENU_HEIGHT = 400;

struct _CwClauseRow
{
  GtkBox parent;

  CwDocument *document;
  const CwClauseKind *kind;
  GPtrArray *controls; /* one for each of the kind's attributes */
  GtkWidget *fault;
};

typedef struct
{
  CwClauseRole role;
  CwKindFunc chosen;
  gpointer data;
} Offer;

static guint replaced_signal, edited_signal;

G_DEFINE_FINAL_TYPE (CwClauseRow, cw_clause_row, GTK_TYPE_BOX)

static void
on_kind_activated (GtkWidget *list, GtkListBoxRow *row, const Offer *offer)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (list, GTK_TYPE_POPOVER)));
  offer->chosen (offer->data, cw_clause_kinds (offer->role) + gtk_list_box_row_get_index (row));
}

static void
create_kind_menu (GtkMenuButton *button, gpointer offer)
{
  GtkListBox *list =
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                    (const char *[]){ "navigation-sidebar", "kinds", NULL }, NULL);

  for (const CwClauseKind *kind = cw_clause_kinds (((Offer *) offer)->role); kind->name; kind++)
    {
      GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      GtkWidget *help = cw_text_new (_ (kind->help), "caption");

      gtk_label_set_max_width_chars (GTK_LABEL (help), 1);
      gtk_widget_set_size_request (help, MENU_WIDTH, -1);
      gtk_box_append (GTK_BOX (lines), cw_text_new (_ (kind->label), NULL));
      gtk_box_append (GTK_BOX (lines), help);
      gtk_list_box_append (list, lines);
    }
  g_signal_connect (list, "row-activated", G_CALLBACK (on_kind_activated), offer);
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child",
                            g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                          "hscrollbar-policy", GTK_POLICY_NEVER,
                                          "overlay-scrolling", FALSE, "propagate-natural-height",
                                          TRUE, "max-content-height", MAX_MENU_HEIGHT, NULL),
                            NULL));
}

void
cw_menu_button_offer_kinds (GtkMenuButton *button, CwClauseRole role, CwKindFunc chosen,
                            gpointer data)
{
  gtk_menu_button_set_create_popup_func (
      button, create_kind_menu, g_memdup2 (&(Offer){ role, chosen, data }, sizeof (Offer)), g_free);
}

static void
replace (gpointer data, const CwClauseKind *kind)
{
  if (kind != CW_CLAUSE_ROW (data)->kind)
    g_signal_emit (data, replaced_signal, 0, kind);
}

static void
on_remove (CwClauseRow *row)
{
  replace (row, NULL);
}

static void
on_edited (CwControl *control, const char *word, CwClauseRow *row)
{
  g_autoptr (GError) error = NULL;
  guint index = 0;

  g_ptr_array_find (row->controls, control, &index);

  const CwAttribute *attribute = &row->kind->attributes[index];
  if (cw_pack_check_value (cw_document_get_pack (row->document), attribute, word, &error))
    g_signal_emit (row, edited_signal, 0, attribute, word);
  else
    gtk_label_set_text (GTK_LABEL (row->fault), error->message);
  gtk_widget_set_visible (row->fault, error != NULL);
}

void
cw_clause_row_show (CwClauseRow *row, const CwClause *clause)
{
  for (guint i = 0; i < row->controls->len; i++)
    cw_control_set_word (row->controls->pdata[i],
                         cw_clause_text (clause, row->kind->attributes[i].name));
  gtk_widget_hide (row->fault);
}

static GtkWidget *
create_parameter (CwClauseRow *row, const CwAttribute *attribute)
{
  g_autofree char *label = cw_attribute_label_with_unit (attribute, _ (attribute->label));
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "name",
                              attribute->name, "tooltip-text", _ (attribute->help), NULL);
  GtkWidget *control = cw_control_new (row->document, attribute);

  gtk_widget_set_halign (control, GTK_ALIGN_START);
  gtk_widget_set_vexpand (control, TRUE);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL));
  gtk_box_append (box, control);
  g_signal_connect (control, "edited", G_CALLBACK (on_edited), row);
  g_ptr_array_add (row->controls, control);
  return GTK_WIDGET (box);
}

static GtkWidget *
create_line (CwClauseRow *row, CwClauseRole role, guint index)
{
  const char *const leads[CW_N_CLAUSE_ROLES] = { _ ("When"), _ ("If"), _ ("Then") };
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkMenuButton *kinds =
      g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ (row->kind->label), "name", "kind",
                    "tooltip-text", _ (row->kind->help), "valign", GTK_ALIGN_END, NULL);

  cw_menu_button_offer_kinds (kinds, role, replace, row);
  /* Translators: it leads a further condition or effect, after "If" or "Then". */
  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", index ? _ ("and") : leads[role],
                                      "xalign", 1.0, "valign", GTK_ALIGN_END, "css-classes",
                                      (const char *[]){ "lead", NULL }, NULL));
  gtk_box_append (line, GTK_WIDGET (kinds));
  for (const CwAttribute *each = row->kind->attributes; each && each->name; each++)
    gtk_box_append (line, create_parameter (row, each));
  if (role != CW_WHEN)
    {
      GtkWidget *remove =
          cw_icon_button_new ("window-close-symbolic", _ ("Remove"), G_CALLBACK (on_remove), row);

      g_object_set (remove, "hexpand", TRUE, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                    NULL);
      gtk_box_append (line, remove);
    }
  return GTK_WIDGET (line);
}

CwClauseRow *
cw_clause_row_new (CwDocument *document, CwClauseRole role, guint index, const CwClauseKind *kind)
{
  CwClauseRow *row = g_object_new (CW_TYPE_CLAUSE_ROW, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "name", kind->name, "vexpand", FALSE, NULL);

  row->document = document;
  row->kind = kind;
  row->fault = cw_text_new ("", "error");
  gtk_box_append (GTK_BOX (row), create_line (row, role, index));
  gtk_box_append (GTK_BOX (row), row->fault);
  return row;
}

static void
cw_clause_row_finalize (GObject *object)
{
  g_ptr_array_unref (CW_CLAUSE_ROW (object)->controls);
  G_OBJECT_CLASS (cw_clause_row_parent_class)->finalize (object);
}

static void
cw_clause_row_class_init (CwClauseRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_clause_row_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "clause");
  replaced_signal = g_signal_new ("replaced", CW_TYPE_CLAUSE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  edited_signal = g_signal_new ("edited", CW_TYPE_CLAUSE_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
}

static void
cw_clause_row_init (CwClauseRow *row)
{
  row->controls = g_ptr_array_new ();
}
