/* The dialogs that say where an actor is used: to find those places, and before deleting it. */
#include "editor/cw-dialogs.h"
#include "editor/inspector/cw-control.h"
#include "editor/workshop/cw-workshop-private.h"
#include "model/cw-mentions.h"
#include "model/edit/cw-refactor.h"

#include <glib/gi18n.h>

constexpr int MAX_ROWS = 200;

static char *
describe_place (const CwPack *pack, const CwMention *mention)
{
  if (mention->actor)
    return g_strdup (cw_actor_display_name (cw_pack_find_actor (pack, mention->actor, NULL)));
  if (mention->level < 0)
    return g_strdup (_ ("The pack"));
  return g_strdup_printf (_ ("Level %d: %s"), mention->level + 1,
                          cw_pack_level (pack, mention->level)->name);
}

static char *
describe_use (const CwMention *mention)
{
  guint n = mention->count;

  switch (mention->kind)
    {
    case CW_MENTION_CELL:
    case CW_MENTION_FLOOR:
      return g_strdup_printf (ngettext ("%u cell", "%u cells", n), n);
    case CW_MENTION_SHAPE:
      return g_strdup (_ ("Draws it in a shape"));
    case CW_MENTION_VALUE:
      return g_strdup (_ ("Names it in an attribute"));
    case CW_MENTION_OVERRIDE:
      return g_strdup (_ ("Changes its attributes"));
    case CW_MENTION_REQUIREMENT:
      return g_strdup (_ ("Names it in a constraint"));
    case CW_MENTION_SPRITE:
      return g_strdup (_ ("Borrows its sprites"));
    case CW_MENTION_REACTION:
      return g_strdup (_ ("Names it in a reaction"));
    default:
      return g_strdup (_ ("Extends it"));
    }
}

static const char *
page_of_use (const CwMention *mention)
{
  if (mention->kind == CW_MENTION_SPRITE)
    return "sprites";
  return mention->kind == CW_MENTION_REACTION ? "reactions" : "attributes";
}

static void
go_to_use (GtkListBox *list, GtkListBoxRow *row, CwWindow *window)
{
  CwMention mention = *(const CwMention *) g_object_get_data (G_OBJECT (row), "mention");
  CwDocument *document = cw_window_get_document (window);

  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (list))));
  if (mention.level >= 0)
    {
      cw_document_set_level_index (document, mention.level);
      cw_window_reveal (window,
                        mention.kind == CW_MENTION_SHAPE ? CW_PLACE_SHAPES : CW_PLACE_LEVELS);
    }
  else if (mention.actor
           && cw_pack_resolve_piece (cw_document_get_pack (document),
                                     &(CwPiece){ cw_piece_new (mention.actor, NULL) }, NULL))
    {
      cw_document_set_brush (document, cw_piece_new (mention.actor, NULL));
      cw_workshop_show (window, page_of_use (&mention));
    }
  else
    g_action_group_activate_action (G_ACTION_GROUP (window), "inspect",
                                    g_variant_new_string ("pack"));
}

static GtkWidget *
create_row (const CwPack *pack, const CwMention *mention)
{
  g_autofree char *place = describe_place (pack, mention);
  g_autofree char *use = describe_use (mention);
  g_autofree char *title = g_markup_escape_text (place, -1);
  GObject *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", use, "activatable",
                               TRUE, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("go-next-symbolic"));
  g_object_set_data_full (row, "mention", g_memdup2 (mention, sizeof *mention), g_free);
  return GTK_WIDGET (row);
}

/* Fills ui/actor-uses.ui, and says in the dialog's body how many uses there are. */
static void
list_uses (CwWindow *window, const CwActor *actor, GtkBuilder *form)
{
  const CwPack *pack = cw_document_get_pack (cw_window_get_document (window));
  g_autoptr (GArray) mentions = cw_pack_find_mentions (pack, actor->id);
  GtkWidget *list = GTK_WIDGET (gtk_builder_get_object (form, "uses"));
  g_autofree char *count = g_strdup_printf (
      ngettext ("It is used in %u place.", "It is used in %u places.", mentions->len),
      mentions->len);

  for (guint i = 0; i < MIN (mentions->len, MAX_ROWS); i++)
    gtk_list_box_append (GTK_LIST_BOX (list),
                         create_row (pack, &g_array_index (mentions, CwMention, i)));
  g_signal_connect (list, "row-activated", G_CALLBACK (go_to_use), window);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (form, "form")), mentions->len > 0);
  adw_message_dialog_set_body (ADW_MESSAGE_DIALOG (gtk_widget_get_root (list)),
                               mentions->len ? count : _ ("Nothing uses it."));
}

static GtkBuilder *
add_form (AdwMessageDialog *dialog)
{
  GtkBuilder *form = gtk_builder_new_from_resource (CW_UI_RESOURCE ("actor-uses.ui"));

  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (gtk_builder_get_object (form, "form")));
  return form;
}

void
cw_actor_uses_show (CwWindow *window, const CwActor *actor)
{
  g_autofree char *heading = g_strdup_printf (_ ("Uses of “%s”"), cw_actor_display_name (actor));
  g_autoptr (GtkBuilder) form = add_form (cw_dialog_tell (window, heading, NULL));

  list_uses (window, actor, form);
}

static void
on_delete (GtkBuilder *form, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const char *id = cw_document_get_brush_actor (document)->id;
  const char *word = cw_control_get_word (
      CW_CONTROL (adw_bin_get_child (ADW_BIN (gtk_builder_get_object (form, "replacement")))));
  CwPiece replacement = cw_piece_from_literal (word);

  if (cw_piece_info (replacement)->actor == id
      || cw_pack_find_original (cw_document_get_pack (document), id))
    return;

  CwEdit *edit = cw_document_edit (document, _ ("Delete Actor"));
  cw_edit_delete_actor (edit, id, replacement);
  cw_edit_end (edit);
  cw_document_set_brush (document, replacement);
}

/* An actor cannot stand in for itself. */
static void
on_replacement_chosen (GtkWidget *control, const char *word, const char *id)
{
  adw_message_dialog_set_response_enabled (
      ADW_MESSAGE_DIALOG (gtk_widget_get_root (control)), "accept",
      cw_piece_info (cw_piece_from_literal (word))->actor != id);
}

void
cw_actor_ask_to_delete (CwWindow *window, const CwActor *actor)
{
  static const CwAttribute replacement = { "replacement", CW_TYPE_ACTOR, "", N_ ("Replacement"),
                                           N_ ("What takes its place.") };
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), cw_actor_display_name (actor));
  GtkBuilder *form = cw_dialog_show_form (window, CW_UI_RESOURCE ("actor-uses.ui"), heading,
                                          _ ("_Delete"), on_delete);
  GtkWidget *control = cw_control_new (cw_window_get_document (window), &replacement);

  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (form, "replacement")), control);
  cw_control_set_word (CW_CONTROL (control), actor->extends ? actor->extends : "");
  g_signal_connect (control, "edited", G_CALLBACK (on_replacement_chosen), (gpointer) actor->id);
  gtk_widget_show (GTK_WIDGET (gtk_builder_get_object (form, "replacing")));
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (gtk_widget_get_root (control)),
                                              "accept", ADW_RESPONSE_DESTRUCTIVE);
  list_uses (window, actor, form);
}
