#include "editor/workshop/cw-reaction-card.h"

#include "editor/cw-application.h"
#include "editor/inspector/cw-sheet.h"
#include "editor/workshop/cw-clause-row.h"
#include "model/edit/cw-edit.h"

#include <glib/gi18n.h>

struct _CwReactionCard
{
  GtkBox parent;

  CwDocument *document;
  const char *actor;
  guint index, n_reactions;
  CwReaction *shown;
  GPtrArray *rows[CW_N_CLAUSE_ROLES]; /* of CwClauseRow */

  GtkBox *clauses;
  GtkMenuButton *add_condition, *add_effect;
  GtkWidget *buttons, *earlier, *later, *duplicate;
};

G_DEFINE_FINAL_TYPE (CwReactionCard, cw_reaction_card, GTK_TYPE_BOX)

static gboolean
has_same_kinds (const CwReaction *a, const CwReaction *b)
{
  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    {
      if (a->clauses[role]->len != b->clauses[role]->len)
        return FALSE;
      for (guint i = 0; i < a->clauses[role]->len; i++)
        if (cw_reaction_clause (a, role, i)->kind != cw_reaction_clause (b, role, i)->kind)
          return FALSE;
    }
  return TRUE;
}

/* Returns: NULL once the card is out of date and about to be replaced. It then changes nothing. */
static const CwReaction *
find_reaction (const CwReactionCard *card)
{
  const CwActor *actor =
      cw_pack_find_actor (cw_document_get_pack (card->document), card->actor, NULL);

  return actor && actor->reactions->len == card->n_reactions
                 && has_same_kinds (actor->reactions->pdata[card->index], card->shown)
             ? actor->reactions->pdata[card->index]
             : NULL;
}

gboolean
cw_reaction_card_update (CwReactionCard *card)
{
  const CwReaction *reaction = find_reaction (card);

  for (CwClauseRole role = 0; reaction && role < CW_N_CLAUSE_ROLES; role++)
    for (guint i = 0; i < card->rows[role]->len; i++)
      cw_clause_row_show (card->rows[role]->pdata[i], cw_reaction_clause (reaction, role, i));
  return reaction != NULL;
}

void
cw_reaction_card_take_focus (CwReactionCard *card, const CwReactionCard *old)
{
  for (CwClauseRole role = 0; old && role < CW_N_CLAUSE_ROLES; role++)
    for (guint i = 0; i < card->rows[role]->len; i++)
      if (i >= old->rows[role]->len
          || cw_reaction_clause (old->shown, role, i)->kind
                 != cw_reaction_clause (card->shown, role, i)->kind)
        {
          gtk_widget_child_focus (card->rows[role]->pdata[i], GTK_DIR_TAB_FORWARD);
          return;
        }
  gtk_widget_grab_focus (GTK_WIDGET (card->add_effect));
}

static CwClauseRole
locate_row (const CwReactionCard *card, const CwClauseRow *row, guint *index)
{
  CwClauseRole role = CW_WHEN;

  while (!g_ptr_array_find (card->rows[role], row, index))
    role++;
  return role;
}

/* A NULL @kind removes the clause. */
static void
put_clause (CwReactionCard *card, CwClauseRole role, guint index, const CwClauseKind *kind)
{
  if (!find_reaction (card))
    return;

  g_autoptr (CwReaction) reaction = cw_reaction_copy (find_reaction (card));
  g_autoptr (CwEdit) edit = cw_document_edit (card->document, _ ("Change Reaction"));
  cw_reaction_put_clause (reaction, role, index, kind ? cw_clause_new (kind) : NULL);
  cw_edit_put_reaction (edit, card->actor, card->index, reaction);
}

static void
on_replaced (CwClauseRow *row, const CwClauseKind *kind, CwReactionCard *card)
{
  guint index = 0;
  CwClauseRole role = locate_row (card, row, &index);

  put_clause (card, role, index, kind);
}

static void
add_condition (gpointer card, const CwClauseKind *kind)
{
  put_clause (card, CW_IF, CW_REACTION_CARD (card)->rows[CW_IF]->len, kind);
}

static void
add_effect (gpointer card, const CwClauseKind *kind)
{
  put_clause (card, CW_THEN, CW_REACTION_CARD (card)->rows[CW_THEN]->len, kind);
}

static void
on_edited (CwClauseRow *row, const CwAttribute *attribute, const char *word, CwReactionCard *card)
{
  guint index = 0;
  CwClauseRole role = locate_row (card, row, &index);

  if (!find_reaction (card))
    return;

  g_autoptr (CwReaction) reaction = cw_reaction_copy (find_reaction (card));
  g_autoptr (CwEdit) edit = cw_document_edit (card->document, _ ("Change Reaction"));
  g_autofree char *gesture = g_strdup_printf ("%p %s", (gpointer) row, attribute->name);
  if (cw_attribute_is_typed (attribute))
    cw_edit_set_gesture (edit, gesture);
  cw_clause_set (cw_reaction_clause (reaction, role, index), attribute->name,
                 g_str_equal (word, attribute->default_value) ? NULL : word);
  cw_edit_put_reaction (edit, card->actor, card->index, reaction);
}

static void
move (CwReactionCard *card, GtkWidget *button)
{
  g_autoptr (CwEdit) edit = cw_document_edit (card->document, _ ("Move Reaction"));

  if (find_reaction (card))
    cw_edit_move_reaction (edit, card->actor, card->index,
                           button == card->earlier ? card->index - 1 : card->index + 1);
}

static void
duplicate (CwReactionCard *card)
{
  g_autoptr (CwEdit) edit = cw_document_edit (card->document, _ ("Duplicate Reaction"));

  if (!find_reaction (card))
    return;
  cw_edit_put_reaction (edit, card->actor, card->n_reactions, find_reaction (card));
  cw_edit_move_reaction (edit, card->actor, card->n_reactions, card->index + 1);
}

static void
discard (CwReactionCard *card)
{
  g_autoptr (CwEdit) edit = cw_document_edit (card->document, _ ("Delete Reaction"));

  if (find_reaction (card))
    cw_edit_put_reaction (edit, card->actor, card->index, NULL);
}

static void
add_rows (CwReactionCard *card, CwClauseRole role)
{
  for (guint i = 0; i < card->shown->clauses[role]->len; i++)
    {
      CwClauseRow *row = cw_clause_row_new (card->document, role, i,
                                            cw_reaction_clause (card->shown, role, i)->kind);

      g_signal_connect (row, "replaced", G_CALLBACK (on_replaced), card);
      g_signal_connect (row, "edited", G_CALLBACK (on_edited), card);
      g_ptr_array_add (card->rows[role], row);
      gtk_box_append (card->clauses, GTK_WIDGET (row));
    }
}

CwReactionCard *
cw_reaction_card_new (CwDocument *document, const CwActor *actor, guint index, gboolean inherited)
{
  g_autofree char *name =
      g_strdup_printf ("%s-%u", inherited ? "inherited" : "reaction", index + 1);
  CwReactionCard *card = g_object_new (CW_TYPE_REACTION_CARD, "name", name, NULL);

  card->document = document;
  card->actor = actor->id;
  card->index = index;
  card->n_reactions = actor->reactions->len;
  card->shown = cw_reaction_copy (actor->reactions->pdata[index]);
  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    {
      card->rows[role] = g_ptr_array_new ();
      add_rows (card, role);
    }
  cw_menu_button_offer_kinds (card->add_condition, CW_IF, add_condition, card);
  cw_menu_button_offer_kinds (card->add_effect, CW_THEN, add_effect, card);
  gtk_widget_set_sensitive (GTK_WIDGET (card->add_condition),
                            card->rows[CW_IF]->len < CW_MAX_CLAUSES);
  gtk_widget_set_sensitive (GTK_WIDGET (card->add_effect),
                            card->rows[CW_THEN]->len < CW_MAX_CLAUSES);
  gtk_widget_set_sensitive (card->earlier, index > 0);
  gtk_widget_set_sensitive (card->later, index + 1 < card->n_reactions);
  gtk_widget_set_sensitive (card->duplicate, card->n_reactions < CW_MAX_REACTIONS);
  gtk_widget_set_sensitive (GTK_WIDGET (card->clauses), !inherited);
  gtk_widget_set_visible (card->buttons, !inherited);
  cw_reaction_card_update (card);
  return card;
}

static void
cw_reaction_card_finalize (GObject *object)
{
  CwReactionCard *card = CW_REACTION_CARD (object);

  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    g_ptr_array_unref (card->rows[role]);
  cw_reaction_free (card->shown);
  G_OBJECT_CLASS (cw_reaction_card_parent_class)->finalize (object);
}

static void
cw_reaction_card_class_init (CwReactionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_reaction_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("reaction-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwReactionCard, clauses);
  gtk_widget_class_bind_template_child (widget_class, CwReactionCard, add_condition);
  gtk_widget_class_bind_template_child (widget_class, CwReactionCard, add_effect);
  gtk_widget_class_bind_template_child (widget_class, CwReactionCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, CwReactionCard, earlier);
  gtk_widget_class_bind_template_child (widget_class, CwReactionCard, later);
  gtk_widget_class_bind_template_child (widget_class, CwReactionCard, duplicate);
  gtk_widget_class_bind_template_callback (widget_class, discard);
  gtk_widget_class_bind_template_callback (widget_class, duplicate);
  gtk_widget_class_bind_template_callback (widget_class, move);
}

static void
cw_reaction_card_init (CwReactionCard *card)
{
  gtk_widget_init_template (GTK_WIDGET (card));
}
