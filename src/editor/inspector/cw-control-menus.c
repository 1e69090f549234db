/* The controls that open a popover: choices, directions, flags, actors and counters. A popover is
 * only built when it opens, because a form has many. */
#include "editor/cw-piece-view.h"
#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-actor-chooser.h"
#include "editor/inspector/cw-control-private.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

constexpr int PICTURE_SIZE = 16;
constexpr int MAX_MENU_HEIGHT = 360;
/* The help beside a value no longer than this wraps, rather than cutting it short. */
constexpr int MAX_WHOLE_CHARS = 15;

static void
close_popover (GtkWidget *inside)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (inside, GTK_TYPE_POPOVER)));
}

static void
on_word_clicked (GtkWidget *button, CwControl *control)
{
  close_popover (button);
  cw_control_commit (control, gtk_widget_get_name (button));
}

/* The button's name is its word. */
static GtkWidget *
create_word_button (CwControl *control, const char *word, const char *text)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", text, "name", word, "has-frame", FALSE, NULL);

  if (g_str_equal (word, control->word))
    gtk_widget_add_css_class (button, "chosen");
  g_signal_connect (button, "clicked", G_CALLBACK (on_word_clicked), control);
  return button;
}

static GtkWidget *
create_words (CwControl *control, const char *const *words)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (; *words; words++)
    {
      g_autofree char *text =
          cw_value_describe (cw_document_get_pack (control->document), control->attribute, *words);
      GtkWidget *button = create_word_button (control, *words, text);

      gtk_label_set_xalign (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), 0);
      gtk_box_append (GTK_BOX (box), button);
    }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                       MAX_MENU_HEIGHT, NULL);
}

static GtkWidget *
create_compass (CwControl *control)
{
  static const char *const arrows[CW_N_DIRECTIONS] = {
    "↑", "↗", "→", "↘", "↓", "↙", "←", "↖", "·"
  };
  GtkWidget *grid = gtk_grid_new ();

  for (CwDirection way = 0; way < CW_N_DIRECTIONS; way++)
    {
      g_autofree char *text = cw_choice_describe (cw_direction_names[way]);
      GtkWidget *button = create_word_button (control, cw_direction_names[way], arrows[way]);

      gtk_widget_set_tooltip_text (button, text);
      cw_widget_set_accessible_name (button, text);
      gtk_grid_attach (GTK_GRID (grid), button, cw_direction_dx[way], cw_direction_dy[way], 1, 1);
    }
  return grid;
}

static void
on_flag_toggled (GtkWidget *check, CwControl *control)
{
  gint32 flags = 0;
  guint bit = 0;

  for (check = gtk_widget_get_first_child (gtk_widget_get_parent (check)); check;
       check = gtk_widget_get_next_sibling (check))
    flags |= gtk_check_button_get_active (GTK_CHECK_BUTTON (check)) << bit++;

  g_autofree char *word = cw_attribute_format (control->attribute, flags);
  cw_control_commit (control, word);
}

static GtkWidget *
create_flags (CwControl *control)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; control->attribute->choices[i]; i++)
    {
      g_autofree char *text = cw_choice_describe (control->attribute->choices[i]);
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", text, "active",
                                       cw_control_get_number (control) >> i & 1, NULL);

      g_signal_connect (check, "toggled", G_CALLBACK (on_flag_toggled), control);
      gtk_box_append (GTK_BOX (box), check);
    }
  return box;
}

static void
on_actors_chosen (GtkWidget *chooser, const char *text, gboolean done, CwControl *control)
{
  if (done)
    close_popover (chooser);
  cw_control_commit (control, text);
}

void
cw_control_want_plain_actor (CwControl *control)
{
  control->wants_plain_actor = TRUE;
}

static GtkWidget *
create_actors (CwControl *control)
{
  CwChooseMode one = control->wants_plain_actor ? CW_CHOOSE_ACTOR : CW_CHOOSE_PIECE;
  GtkWidget *chooser = cw_actor_chooser_new (
      control->document, control->attribute->type == CW_TYPE_ACTORS ? CW_CHOOSE_SET : one,
      control->word);

  g_signal_connect (chooser, "chosen", G_CALLBACK (on_actors_chosen), control);
  return chooser;
}

static void
add_counter (GPtrArray *names, const CwAttribute *attribute, const char *text)
{
  if (attribute->type == CW_TYPE_COUNTER && !g_ptr_array_find (names, g_intern_string (text), NULL))
    g_ptr_array_add (names, (gpointer) g_intern_string (text));
}

static void
add_counters_of (GPtrArray *names, CwDocument *document, const CwActor *actor)
{
  g_autoptr (CwValues) values =
      cw_values_new (cw_document_get_pack (document), cw_document_get_level (document),
                     cw_piece_new (actor->id, NULL), NULL);
  g_autoptr (GPtrArray) clauses = cw_reactions_list_clauses (actor->reactions);

  for (guint i = 0; i < clauses->len; i++)
    {
      const CwClause *clause = clauses->pdata[i];

      for (const CwAttribute *each = clause->kind->attributes; each && each->name; each++)
        add_counter (names, each, cw_clause_text (clause, each->name));
    }
  for (guint i = 0; i < values->n_values; i++)
    add_counter (names, values->values[i].attribute, values->values[i].text);
}

/* Offers the counters that the pack already names, those of the designer's latest actors first. */
static GtkWidget *
create_counters (CwControl *control)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (cw_document_get_pack (control->document));
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  add_counter (names, control->attribute, "");
  add_counter (names, control->attribute, "collected");
  for (guint i = actors->len; i-- > 0;)
    add_counters_of (names, control->document, actors->pdata[i]);
  return create_words (control, (const char *const *) names->pdata);
}

static GtkWidget *
create_contents (CwControl *control)
{
  switch (control->attribute->type)
    {
    case CW_TYPE_CHOICE:
      return create_words (control, control->attribute->choices);
    case CW_TYPE_DIRECTION:
      return create_compass (control);
    case CW_TYPE_FLAGS:
      return create_flags (control);
    case CW_TYPE_COUNTER:
      return create_counters (control);
    default:
      return create_actors (control);
    }
}

static void
create_popover (GtkMenuButton *button, gpointer control)
{
  gtk_menu_button_set_popover (button,
                               g_object_new (GTK_TYPE_POPOVER, "child", create_contents (control),
                                             "has-arrow", FALSE, NULL));
}

static GtkWidget *
create_menu (CwControl *control)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  control->label = g_object_new (GTK_TYPE_LABEL, "max-width-chars", 18, NULL);
  if (control->attribute->type >= CW_TYPE_ACTOR)
    {
      control->picture = cw_piece_view_new (control->document, CW_NO_PIECE, PICTURE_SIZE);
      gtk_box_append (GTK_BOX (box), control->picture);
    }
  gtk_box_append (GTK_BOX (box), control->label);
  control->input =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", box, "always-show-arrow", TRUE, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (control->input), create_popover, control,
                                         NULL);
  return control->input;
}

static void
show_menu (CwControl *control)
{
  const CwPack *pack = cw_document_get_pack (control->document);
  g_autofree char *text = cw_value_describe (pack, control->attribute, control->word);
  g_auto (GStrv) words = cw_split_words (control->word);

  gtk_label_set_text (GTK_LABEL (control->label), text);
  gtk_label_set_ellipsize (GTK_LABEL (control->label), g_utf8_strlen (text, -1) > MAX_WHOLE_CHARS
                                                           ? PANGO_ELLIPSIZE_END
                                                           : PANGO_ELLIPSIZE_NONE);
  if (!control->picture)
    return;
  gtk_widget_set_visible (control->picture, words[0] != NULL);
  if (words[0])
    cw_piece_view_set_piece (CW_PIECE_VIEW (control->picture), cw_piece_from_literal (words[0]));
}

/* A counter's name is one word. */
static void
hyphenate (GtkEditable *entry, const char *text, int length, int *position)
{
  g_autofree char *word = length < 0 ? g_strdup (text) : g_strndup (text, (gsize) length);

  if (!strchr (word, ' '))
    return;
  gtk_editable_insert_text (entry, g_strdelimit (word, " ", '-'), -1, position);
  g_signal_stop_emission_by_name (entry, "insert-text");
}

static GtkWidget *
create_counter (CwControl *control)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "css-classes",
                                 (const char *[]){ "linked", "horizontal", NULL }, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "tooltip-text", _ ("Choose a Counter"), NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_popover, control, NULL);
  gtk_box_append (GTK_BOX (box), cw_control_create_entry (control));
  gtk_box_append (GTK_BOX (box), button);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (control->input)), "insert-text",
                    G_CALLBACK (hyphenate), NULL);
  return box;
}

const CwControlKind cw_menu_control = { create_menu, show_menu };
const CwControlKind cw_counter_control = { create_counter, cw_control_show_entry };
