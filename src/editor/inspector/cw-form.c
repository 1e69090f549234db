#include "editor/inspector/cw-form.h"

#include "editor/cw-widgets.h"
#include "editor/inspector/cw-form-row.h"
#include "editor/inspector/cw-refresh.h"

#include <glib/gi18n.h>

struct _CwForm
{
  GtkBox parent;

  CwDocument *document;
  CwSheetFunc fill;
  gpointer data;
  gboolean roomy, one_difficulty;
  gboolean refreshing;
  char *search;
  CwSheet *sheet;
  GPtrArray *groups;   /* of Group, one for each section so far */
  GHashTable *toggled; /* the titles of the sections that the designer has folded or unfolded */
  GtkWidget *nothing;
};

/* The widgets of a section. */
typedef struct
{
  CwForm *form;
  GtkWidget *header, *title, *changes, *arrow, *rows;
} Group;

G_DEFINE_FINAL_TYPE (CwForm, cw_form, GTK_TYPE_BOX)

/* A field that is out of date may name what has gone, so its change is dropped. */
static void
on_row_edited (CwFormRow *row, const char *word, CwForm *form)
{
  g_autoptr (GError) error = NULL;
  int difficulty = form->one_difficulty ? cw_document_get_difficulty (form->document) : 0;

  if (form->refreshing || cw_refresh_is_due (form))
    return;
  if (cw_field_set_word (cw_form_row_get_field (row), form->document, difficulty, word, &error))
    cw_refresh_now (form);
  else
    cw_form_row_show_error (row, error->message);
}

static void
toggle_group (const Group *group)
{
  const char *title = g_intern_string (gtk_label_get_text (GTK_LABEL (group->title)));

  if (!g_hash_table_remove (group->form->toggled, title))
    g_hash_table_add (group->form->toggled, (gpointer) title);
  cw_refresh_now (group->form);
}

static Group *
add_group (CwForm *form)
{
  Group *group = g_new0 (Group, 1);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  group->form = form;
  group->title = cw_text_new ("", "heading");
  group->changes =
      g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "changes", NULL }, NULL);
  group->arrow = gtk_image_new ();
  group->header = g_object_new (GTK_TYPE_BUTTON, "child", line, "css-classes",
                                (const char *[]){ "flat", "section", NULL }, NULL);
  group->rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                              (const char *[]){ "card", "vertical", NULL }, NULL);
  gtk_widget_set_hexpand (group->title, TRUE);
  gtk_box_append (GTK_BOX (line), group->title);
  gtk_box_append (GTK_BOX (line), group->changes);
  gtk_box_append (GTK_BOX (line), group->arrow);
  gtk_box_append (GTK_BOX (form), group->header);
  gtk_box_append (GTK_BOX (form), group->rows);
  g_signal_connect_swapped (group->header, "clicked", G_CALLBACK (toggle_group), group);
  g_ptr_array_add (form->groups, group);
  return group;
}

static gboolean
is_wanted (const CwForm *form, const CwSection *section, const CwField *field)
{
  const CwAttribute *attribute = field->attribute;

  if (!*form->search)
    return !field->dormant || field->overrides;

  g_autofree char *words =
      g_strjoin (" ", attribute->name, _ (attribute->label), _ (attribute->help),
                 field->owner ? field->owner : section->title, NULL);
  return g_str_match_string (form->search, words, TRUE);
}

/* Returns: the row for @field, which now follows @previous. */
static GtkWidget *
place_row (const Group *group, GtkWidget *previous, const CwField *field)
{
  CwForm *form = group->form;
  GtkWidget *row =
      previous ? gtk_widget_get_next_sibling (previous) : gtk_widget_get_first_child (group->rows);

  while (row && cw_form_row_get_attribute (CW_FORM_ROW (row)) != field->attribute)
    row = gtk_widget_get_next_sibling (row);
  if (!row)
    {
      row = GTK_WIDGET (cw_form_row_new (form->document, field->attribute, form->roomy));
      g_signal_connect (row, "edited", G_CALLBACK (on_row_edited), form);
    }
  if (!gtk_widget_get_parent (row) || gtk_widget_get_prev_sibling (row) != previous)
    gtk_widget_insert_after (row, group->rows, previous);
  cw_form_row_set_field (CW_FORM_ROW (row), field);
  gtk_widget_show (row);
  return row;
}

static void
show_header (const Group *group, const char *title, gboolean open, guint n_changes)
{
  g_autofree char *changes =
      g_strdup_printf (ngettext ("%u changed", "%u changed", n_changes), n_changes);

  gtk_label_set_text (GTK_LABEL (group->title), title);
  gtk_label_set_text (GTK_LABEL (group->changes), n_changes && !open ? changes : "");
  gtk_image_set_from_icon_name (GTK_IMAGE (group->arrow),
                                open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (group->header), GTK_ACCESSIBLE_STATE_EXPANDED, open,
                               -1);
}

/* @section may be NULL. Returns: how many of its fields there are to see. */
static guint
show_section (const Group *group, const CwSection *section)
{
  const CwForm *form = group->form;
  const char *title = section ? g_intern_string (section->title) : NULL;
  gboolean open =
      !title || *form->search || section->folded == g_hash_table_contains (form->toggled, title);
  GtkWidget *row = NULL;
  guint n_wanted = 0, n_changes = 0;

  for (guint i = 0; section && i < section->fields->len; i++)
    {
      const CwField *field = &g_array_index (section->fields, CwField, i);

      if (!is_wanted (form, section, field))
        continue;
      n_wanted++;
      n_changes += field->overrides;
      if (open)
        row = place_row (group, row, field);
    }
  gtk_widget_set_visible (group->rows, row != NULL);
  for (row = row ? gtk_widget_get_next_sibling (row) : NULL; row;
       row = gtk_widget_get_next_sibling (row))
    gtk_widget_hide (row);
  gtk_widget_set_visible (group->header, title && n_wanted);
  if (title)
    show_header (group, title, open, n_changes);
  return n_wanted;
}

static void
refresh (gpointer data)
{
  CwForm *form = data;
  guint n_wanted = 0;

  form->refreshing = TRUE;
  g_clear_pointer (&form->sheet, cw_sheet_free);
  form->sheet = cw_sheet_new (form->document);
  form->fill (form->sheet, form->data);

  const GPtrArray *sections = form->sheet->sections;
  for (guint i = 0; i < MAX (sections->len, form->groups->len); i++)
    n_wanted += show_section (i < form->groups->len ? form->groups->pdata[i] : add_group (form),
                              i < sections->len ? sections->pdata[i] : NULL);
  gtk_widget_set_visible (form->nothing, !n_wanted && *form->search);
  form->refreshing = FALSE;
}

void
cw_form_set_search (CwForm *form, const char *text)
{
  g_free (form->search);
  form->search = g_strstrip (g_strdup (text));
  cw_refresh_queue (form);
}

void
cw_form_set_one_difficulty (CwForm *form, gboolean one)
{
  form->one_difficulty = one;
}

CwForm *
cw_form_new (CwDocument *document, gboolean roomy, CwSheetFunc fill, gpointer data)
{
  CwForm *form = g_object_new (CW_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  form->document = g_object_ref (document);
  form->roomy = roomy;
  form->fill = fill;
  form->data = data;
  cw_widget_set_style (form, "roomy", roomy);
  cw_refresh_follow (form, document, CW_PART_ALL & ~(CW_PART_CELLS | CW_PART_RUNS),
                     CW_VIEW_ALL & ~CW_VIEW_SELECTION, refresh);
  return form;
}

static void
cw_form_finalize (GObject *object)
{
  CwForm *form = CW_FORM (object);

  g_clear_pointer (&form->sheet, cw_sheet_free);
  g_ptr_array_unref (form->groups);
  g_hash_table_unref (form->toggled);
  g_free (form->search);
  g_object_unref (form->document);
  G_OBJECT_CLASS (cw_form_parent_class)->finalize (object);
}

static void
cw_form_class_init (CwFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cw_form_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "form");
}

static void
cw_form_init (CwForm *form)
{
  form->search = g_strdup ("");
  form->groups = g_ptr_array_new_with_free_func (g_free);
  form->toggled = g_hash_table_new (NULL, NULL);
  form->nothing =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("No attribute matches."), "visible", FALSE,
                    "css-classes", (const char *[]){ "dim-label", "placeholder", NULL }, NULL);
  gtk_box_append (GTK_BOX (form), form->nothing);
}
