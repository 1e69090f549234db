/* Adding, changing and removing constraints. The form is made from their declarations. */
#include "editor/cw-dialogs.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-control.h"
#include "editor/verdict/cw-constraints.h"
#include "editor/verdict/cw-verdicts-private.h"

#include <glib/gi18n.h>

#define FORM_KEY "cw-constraint-form"
constexpr guint NEW_CONSTRAINT = G_MAXUINT;

typedef struct
{
  CwDocument *document;
  guint index;
  CwRequirement *draft;
} Form;

static void
form_free (gpointer data)
{
  Form *form = data;

  cw_requirement_free (form->draft);
  g_free (form);
}

static void
follow_draft (const Form *form, GtkWidget *inside_dialog)
{
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (gtk_widget_get_root (inside_dialog)),
                                           "accept", cw_constraint_is_complete (form->draft));
}

static void
on_edited (GObject *control, const char *word, Form *form)
{
  cw_settings_set (form->draft->settings, NULL, NULL, g_object_get_data (control, "parameter"),
                   word);
  follow_draft (form, GTK_WIDGET (control));
}

static GtkWidget *
create_row (Form *form, const CwAttribute *attribute)
{
  g_autofree char *title = cw_attribute_label_with_unit (attribute, _ (attribute->label));
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "name", attribute->name, "use-markup", FALSE, "title",
                    title, "tooltip-text", _ (attribute->help), "focusable", FALSE, NULL);
  GtkWidget *control = cw_control_new (form->document, attribute);

  cw_control_want_plain_actor (CW_CONTROL (control));
  cw_control_set_word (CW_CONTROL (control), cw_requirement_text (form->draft, attribute->name));
  g_object_set_data (G_OBJECT (control), "parameter", (gpointer) attribute->name);
  g_signal_connect (control, "edited", G_CALLBACK (on_edited), form);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  return row;
}

static void
on_accepted (GtkBuilder *builder, gpointer window)
{
  const Form *form = g_object_get_data (G_OBJECT (builder), FORM_KEY);
  gboolean for_every_level =
      gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "shared")));

  /* The file may have been reloaded meanwhile. */
  if (cw_constraint_at (cw_document_get_pack (form->document),
                        cw_document_get_level (form->document), form->index))
    cw_constraint_change (form->document, form->index, form->draft, for_every_level);
  else
    cw_constraint_add (form->document, form->draft, for_every_level);
  cw_window_reveal (window, CW_PLACE_PROBLEMS);
}

/* Takes @draft. */
static void
show_form (CwWindow *window, guint index, CwRequirement *draft)
{
  const CwRequirementKind *kind = draft->kind;
  GtkBuilder *builder =
      cw_dialog_show_form (window, CW_UI_RESOURCE ("constraint.ui"), _ (kind->label),
                           index == NEW_CONSTRAINT ? _ ("_Add") : _ ("C_hange"), on_accepted);
  GtkWidget *parameters = GTK_WIDGET (gtk_builder_get_object (builder, "parameters"));
  Form *form = g_new (Form, 1);

  *form = (Form){ cw_window_get_document (window), index, draft };
  g_object_set_data_full (G_OBJECT (builder), FORM_KEY, form, form_free);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "help")), _ (kind->help));
  g_object_set (gtk_builder_get_object (builder, "shared"), "active",
                index < cw_document_get_pack (form->document)->requirements->len, NULL);
  for (const CwAttribute *attribute = kind->attributes; attribute && attribute->name; attribute++)
    gtk_list_box_append (GTK_LIST_BOX (parameters), create_row (form, attribute));
  gtk_widget_set_visible (parameters, kind->attributes != NULL);
  if (kind->attributes)
    gtk_widget_child_focus (parameters, GTK_DIR_TAB_FORWARD);
  follow_draft (form, parameters);
}

static void
add_constraint (GSimpleAction *action, GVariant *name, gpointer window)
{
  const CwRequirementKind *kind =
      cw_requirement_kind_find (g_variant_get_string (name, NULL), NULL);

  if (kind)
    show_form (window, NEW_CONSTRAINT,
               cw_constraint_suggest (cw_window_get_document (window), kind));
}

static const CwRequirement *
find_constraint (CwWindow *window, GVariant *index)
{
  CwDocument *document = cw_window_get_document (window);

  return cw_constraint_at (cw_document_get_pack (document), cw_document_get_level (document),
                           (guint) g_variant_get_int32 (index));
}

static void
change_constraint (GSimpleAction *action, GVariant *index, gpointer window)
{
  const CwRequirement *requirement = find_constraint (window, index);

  if (requirement)
    show_form (window, (guint) g_variant_get_int32 (index), cw_requirement_copy (requirement));
}

static void
remove_constraint (GSimpleAction *action, GVariant *index, gpointer window)
{
  if (find_constraint (window, index))
    cw_constraint_remove (cw_window_get_document (window), (guint) g_variant_get_int32 (index));
}

/* The windows share it. */
GMenuModel *
cw_constraint_kinds_menu (void)
{
  GMenu *menu = cw_shared_menu ("constraints-menu");

  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 0)
    return G_MENU_MODEL (menu);
  for (const CwRequirementKind *kind = cw_requirement_kinds; kind->name; kind++)
    {
      g_autofree char *action = g_strconcat ("win.add-constraint::", kind->name, NULL);

      g_menu_append (menu, _ (kind->label), action);
    }
  return G_MENU_MODEL (menu);
}

void
cw_constraint_form_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "add-constraint", add_constraint, "s" },
    { "change-constraint", change_constraint, "i" },
    { "remove-constraint", remove_constraint, "i" },
  };

  cw_window_add_actions (window, actions, window);
}
