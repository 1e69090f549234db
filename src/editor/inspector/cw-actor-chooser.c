#include "editor/inspector/cw-actor-chooser.h"

#include "editor/cw-application.h"
#include "editor/cw-piece-view.h"
#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"

#include <glib/gi18n.h>

constexpr int PICTURE_SIZE = 32;

struct _CwActorChooser
{
  GtkBox parent;

  CwDocument *document;
  CwChooseMode mode;
  GArray *chosen; /* of CwPiece */
  char *listed;   /* what the rows were made from */

  GtkEditable *search;
  GtkListBox *list;
  AdwBin *states;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (CwActorChooser, cw_actor_chooser, GTK_TYPE_BOX)

GtkWidget *
cw_actor_line_new (CwDocument *document, CwPiece piece, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_box_append (GTK_BOX (box), cw_piece_view_new (document, piece, PICTURE_SIZE));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_INSCRIPTION, "text", name, "hexpand", TRUE,
                                "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  return box;
}

static CwPiece
piece_of (gpointer widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (widget, "piece"));
}

static gboolean
holds_actor (const GArray *pieces, CwPiece piece, guint *index)
{
  for (*index = 0; *index < pieces->len; (*index)++)
    if (cw_piece_info (g_array_index (pieces, CwPiece, *index))->actor
        == cw_piece_info (piece)->actor)
      return TRUE;
  return FALSE;
}

static void
announce (CwActorChooser *chooser, gboolean done)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < chooser->chosen->len; i++)
    g_string_append_printf (text, "%s%s", i ? " " : "",
                            cw_piece_text (g_array_index (chooser->chosen, CwPiece, i)));
  g_signal_emit (chooser, chosen_signal, 0, text->str, done);
}

static void
on_state_clicked (GtkButton *button, CwActorChooser *chooser)
{
  g_array_index (chooser->chosen, CwPiece, 0) = piece_of (button);
  announce (chooser, TRUE);
}

static GtkWidget *
create_state_button (CwActorChooser *chooser, CwPiece piece)
{
  g_autofree char *name = cw_choice_describe (cw_piece_info (piece)->state);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child",
                                    cw_piece_view_new (chooser->document, piece, PICTURE_SIZE),
                                    "tooltip-text", name, "has-frame", FALSE, NULL);

  if (piece == g_array_index (chooser->chosen, CwPiece, 0))
    gtk_widget_add_css_class (button, "chosen");
  cw_widget_set_accessible_name (button, name);
  g_object_set_data (G_OBJECT (button), "piece", GUINT_TO_POINTER (piece));
  g_signal_connect (button, "clicked", G_CALLBACK (on_state_clicked), chooser);
  return button;
}

/* Returns: (transfer floating): NULL if there is no state to choose. */
static GtkWidget *
create_states (CwActorChooser *chooser)
{
  if (chooser->mode != CW_CHOOSE_PIECE || !chooser->chosen->len)
    return NULL;

  const CwPack *pack = cw_document_get_pack (chooser->document);
  CwPiece piece = g_array_index (chooser->chosen, CwPiece, 0);
  g_autoptr (GPtrArray) states = cw_pack_list_states (
      pack, cw_pack_find_actor (pack, cw_piece_info (piece)->actor, NULL), NULL);
  if (states->len < 2)
    return NULL;

  GtkWidget *box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                 "min-children-per-line", 5, "max-children-per-line", 5, NULL);
  for (guint i = 0; i < states->len; i++)
    gtk_flow_box_append (
        GTK_FLOW_BOX (box),
        create_state_button (chooser, cw_piece_with_state (piece, states->pdata[i])));
  return box;
}

static void
show_chosen (CwActorChooser *chooser)
{
  GtkListBoxRow *row;
  guint index;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (chooser->list, i)); i++)
    {
      gboolean chosen = holds_actor (chooser->chosen, piece_of (row), &index);

      gtk_widget_set_visible (gtk_widget_get_last_child (gtk_list_box_row_get_child (row)),
                              chosen && chooser->mode == CW_CHOOSE_SET);
      cw_widget_set_style (row, "chosen", chosen);
    }
  adw_bin_set_child (chooser->states, create_states (chooser));
}

static void
on_row_activated (CwActorChooser *chooser, GtkListBoxRow *row)
{
  CwPiece piece = piece_of (row);
  guint index;

  if (chooser->mode != CW_CHOOSE_SET)
    g_array_set_size (chooser->chosen, 0);
  if (piece != CW_NO_PIECE && !holds_actor (chooser->chosen, piece, &index))
    g_array_append_val (chooser->chosen, piece);
  else
    while (holds_actor (chooser->chosen, piece, &index))
      g_array_remove_index (chooser->chosen, index);
  show_chosen (chooser);
  announce (chooser, chooser->mode != CW_CHOOSE_SET && !adw_bin_get_child (chooser->states));
}

static gboolean
matches (GtkListBoxRow *row, gpointer chooser)
{
  return g_str_match_string (gtk_editable_get_text (CW_ACTOR_CHOOSER (chooser)->search),
                             g_object_get_data (G_OBJECT (row), "words"), TRUE);
}

/* Enter in the search takes the actor of that very name, or else the first that matches. */
static void
choose_match (CwActorChooser *chooser)
{
  GtkListBoxRow *row, *best = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (chooser->list, i)); i++)
    if (matches (row, chooser)
        && (!best
            || !g_ascii_strcasecmp (gtk_widget_get_name (GTK_WIDGET (row)),
                                    gtk_editable_get_text (chooser->search))))
      best = row;
  if (best)
    on_row_activated (chooser, best);
}

static void
add_row (CwActorChooser *chooser, CwPiece piece, const char *name, const char *group)
{
  GtkWidget *line = cw_actor_line_new (chooser->document, piece, name);
  GObject *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "name", name, NULL);

  gtk_box_append (GTK_BOX (line), gtk_image_new_from_icon_name ("object-select-symbolic"));
  g_object_set_data (row, "piece", GUINT_TO_POINTER (piece));
  g_object_set_data (row, "group", (gpointer) group);
  g_object_set_data_full (row, "words", g_strjoin (" ", name, cw_piece_text (piece), NULL), g_free);
  gtk_list_box_append (chooser->list, GTK_WIDGET (row));
}

static void
put_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *group = g_object_get_data (G_OBJECT (row), "group");

  if (!group || (before && group == g_object_get_data (G_OBJECT (before), "group")))
    gtk_list_box_row_set_header (row, NULL);
  else if (!gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (row, cw_text_new (group, "caption-heading"));
}

typedef enum
{
  RANK_CHOSEN, /* in a popover, so that it can be seen without scrolling */
  RANK_OWN,
  RANK_OFFERED,
  RANK_OTHER,
  N_RANKS,
} Rank;

static Rank
rank_of (CwActorChooser *chooser, const CwActor *actor)
{
  const CwPack *pack = cw_document_get_pack (chooser->document);
  guint index;

  if (cw_pack_get_class (pack, actor, NULL)->kind == CW_CLASS_RULE)
    return N_RANKS;
  if (chooser->mode != CW_CHOOSE_ACTOR
      && holds_actor (chooser->chosen, cw_piece_new (actor->id, NULL), &index))
    return RANK_CHOSEN;
  if (g_ptr_array_find (pack->actors, actor, NULL))
    return RANK_OWN;
  return actor->group ? RANK_OFFERED : RANK_OTHER;
}

static void
add_rows (CwActorChooser *chooser, const GPtrArray *actors)
{
  const char *groups[N_RANKS] = { NULL, _ ("This pack’s"), _ ("The kit’s"),
                                  _ ("Not in the palette") };

  if (chooser->mode == CW_CHOOSE_PIECE)
    add_row (chooser, CW_NO_PIECE, _ ("None"), NULL);
  for (Rank rank = 0; rank < N_RANKS; rank++)
    for (guint i = 0; i < actors->len; i++)
      {
        const CwActor *actor = actors->pdata[i];

        if (rank_of (chooser, actor) == rank)
          add_row (chooser, cw_piece_new (actor->id, NULL), cw_actor_display_name (actor),
                   groups[rank]);
      }
}

static void
update_rows (CwActorChooser *chooser)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (cw_document_get_pack (chooser->document));
  g_autoptr (GString) listed = g_string_new (NULL);

  for (guint i = 0; i < actors->len; i++)
    g_string_append_printf (listed, "%s %u %s\n", ((const CwActor *) actors->pdata[i])->id,
                            rank_of (chooser, actors->pdata[i]),
                            cw_actor_display_name (actors->pdata[i]));
  if (g_strcmp0 (listed->str, chooser->listed) == 0)
    return;
  g_free (chooser->listed);
  chooser->listed = g_strdup (listed->str);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (chooser->list, 0));)
    gtk_list_box_remove (chooser->list, GTK_WIDGET (row));
  add_rows (chooser, actors);
}

void
cw_actor_chooser_update (CwActorChooser *chooser, const char *text)
{
  g_auto (GStrv) words = cw_split_words (text);

  g_array_set_size (chooser->chosen, 0);
  for (guint i = 0; words[i]; i++)
    g_array_append_vals (chooser->chosen, &(CwPiece){ cw_piece_from_literal (words[i]) }, 1);
  update_rows (chooser);
  show_chosen (chooser);
}

static GtkWidget *
find_chosen_row (CwActorChooser *chooser)
{
  GtkListBoxRow *row;
  guint index;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (chooser->list, i)); i++)
    if (holds_actor (chooser->chosen, piece_of (row), &index))
      break;
  return GTK_WIDGET (row);
}

static gboolean
scroll_to_row (GtkWidget *row, GdkFrameClock *clock, gpointer list)
{
  GtkAllocation place;

  gtk_widget_get_allocation (row, &place);
  if (!place.height)
    return gtk_widget_get_mapped (row);
  gtk_adjustment_clamp_page (gtk_list_box_get_adjustment (list), place.y - place.height,
                             place.y + place.height);
  return G_SOURCE_REMOVE;
}

void
cw_actor_chooser_reveal (CwActorChooser *chooser)
{
  GtkWidget *row = find_chosen_row (chooser);

  if (!row)
    return;
  if (!matches (GTK_LIST_BOX_ROW (row), chooser))
    gtk_editable_set_text (chooser->search, "");
  gtk_widget_add_tick_callback (row, scroll_to_row, chooser->list, NULL);
}

GtkWidget *
cw_actor_chooser_new (CwDocument *document, CwChooseMode mode, const char *text)
{
  CwActorChooser *chooser = g_object_new (CW_TYPE_ACTOR_CHOOSER, NULL);

  chooser->document = g_object_ref (document);
  chooser->mode = mode;
  gtk_list_box_set_filter_func (chooser->list, matches, chooser, NULL);
  gtk_list_box_set_header_func (chooser->list, put_header, NULL, NULL);
  cw_actor_chooser_update (chooser, text);
  return GTK_WIDGET (chooser);
}

static void
cw_actor_chooser_finalize (GObject *object)
{
  g_free (CW_ACTOR_CHOOSER (object)->listed);
  g_array_unref (CW_ACTOR_CHOOSER (object)->chosen);
  g_object_unref (CW_ACTOR_CHOOSER (object)->document);
  G_OBJECT_CLASS (cw_actor_chooser_parent_class)->finalize (object);
}

/* The entry would keep Escape for itself. */
static void
give_up (GtkWidget *chooser)
{
  GtkWidget *popover = gtk_widget_get_ancestor (chooser, GTK_TYPE_POPOVER);

  if (popover)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
cw_actor_chooser_class_init (CwActorChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_actor_chooser_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("actor-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwActorChooser, search);
  gtk_widget_class_bind_template_child (widget_class, CwActorChooser, list);
  gtk_widget_class_bind_template_child (widget_class, CwActorChooser, states);
  gtk_widget_class_bind_template_callback (widget_class, choose_match);
  gtk_widget_class_bind_template_callback (widget_class, give_up);
  gtk_widget_class_bind_template_callback (widget_class, gtk_list_box_invalidate_filter);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  chosen_signal = g_signal_new ("chosen", CW_TYPE_ACTOR_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
}

static void
cw_actor_chooser_init (CwActorChooser *chooser)
{
  chooser->chosen = g_array_new (FALSE, FALSE, sizeof (CwPiece));
  gtk_widget_init_template (GTK_WIDGET (chooser));
}
