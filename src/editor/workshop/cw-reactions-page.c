/* The workshop's page of reactions: the actor's own, and then those that it inherits. */
#include "editor/cw-widgets.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/workshop/cw-clause-row.h"
#include "editor/workshop/cw-reaction-card.h"
#include "editor/workshop/cw-workshop-private.h"
#include "model/edit/cw-edit.h"

#include <glib/gi18n.h>

#define CW_TYPE_REACTIONS_PAGE (cw_reactions_page_get_type ())
G_DECLARE_FINAL_TYPE (CwReactionsPage, cw_reactions_page, CW, REACTIONS_PAGE, GtkBox)

struct _CwReactionsPage
{
  GtkBox parent;

  CwDocument *document;
  char *outline; /* the lineage that the cards were made for */

  GtkMenuButton *add;
  GtkBox *cards;
  GtkWidget *scroller, *nothing;
};

G_DEFINE_FINAL_TYPE (CwReactionsPage, cw_reactions_page, GTK_TYPE_BOX)

static char *
write_outline (const GPtrArray *lineage)
{
  GString *outline = g_string_new (NULL);

  for (guint i = 0; i < lineage->len; i++)
    {
      const CwActor *actor = lineage->pdata[i];

      g_string_append_printf (outline, "%s %u %s\n", actor->id, actor->reactions->len,
                              cw_actor_display_name (actor));
    }
  return g_string_free (outline, FALSE);
}

static void
add_heading (CwReactionsPage *page, const CwActor *ancestor)
{
  g_autofree char *text = g_strdup_printf (_ ("From %s"), cw_actor_display_name (ancestor));

  gtk_box_append (page->cards, cw_text_new (text, "heading"));
}

/* Brings the card at @child up to date, or puts a new one there. Returns: the child after it. */
static GtkWidget *
place_card (CwReactionsPage *page, GtkWidget *child, const CwActor *actor, guint index)
{
  GtkWidget *next = child ? gtk_widget_get_next_sibling (child) : NULL;

  if (child && cw_reaction_card_update (CW_REACTION_CARD (child)))
    return next;

  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (page));
  GtkWidget *focus = gtk_root_get_focus (root);
  GtkWidget *card = GTK_WIDGET (cw_reaction_card_new (
      page->document, actor, index, actor != cw_document_get_brush_actor (page->document)));
  gtk_widget_insert_before (card, GTK_WIDGET (page->cards), child);
  if (child && focus && gtk_widget_is_ancestor (focus, child))
    cw_reaction_card_take_focus (CW_REACTION_CARD (card), CW_REACTION_CARD (child));
  if (child)
    gtk_box_remove (page->cards, child);
  return next;
}

static void
refresh (gpointer data)
{
  CwReactionsPage *page = data;
  const CwActor *own = cw_document_get_brush_actor (page->document);
  g_autoptr (GPtrArray) lineage =
      cw_pack_get_lineage (cw_document_get_pack (page->document), own, NULL);
  char *outline = write_outline (lineage);

  if (g_strcmp0 (outline, page->outline) != 0)
    cw_box_clear (page->cards);
  g_free (page->outline);
  page->outline = outline;

  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (page->cards));
  for (guint i = 0; i < lineage->len; i++)
    {
      const CwActor *actor = lineage->pdata[i];

      if (i > 0 && actor->reactions->len && child)
        child = gtk_widget_get_next_sibling (child);
      else if (i > 0 && actor->reactions->len)
        add_heading (page, actor);
      for (guint j = 0; j < actor->reactions->len; j++)
        child = place_card (page, child, actor, j);
    }

  gboolean any = gtk_widget_get_first_child (GTK_WIDGET (page->cards)) != NULL;
  gtk_widget_set_visible (page->scroller, any);
  gtk_widget_set_visible (page->nothing, !any);
  gtk_widget_set_sensitive (GTK_WIDGET (page->add), own->reactions->len < CW_MAX_REACTIONS);
}

/* The viewport scrolls to the focus, once the card has been laid out. */
static gboolean
focus_card (GtkWidget *card, GdkFrameClock *clock, gpointer data)
{
  if (!gtk_widget_get_height (card))
    return G_SOURCE_CONTINUE;
  cw_reaction_card_take_focus (CW_REACTION_CARD (card), NULL);
  return G_SOURCE_REMOVE;
}

static void
add_reaction (gpointer data, const CwClauseKind *trigger)
{
  CwReactionsPage *page = data;
  const CwActor *actor = cw_document_get_brush_actor (page->document);
  guint index = actor->reactions->len;
  g_autoptr (CwReaction) reaction = cw_reaction_new (cw_clause_new (trigger));
  CwEdit *edit = cw_document_edit (page->document, _ ("Add Reaction"));

  cw_edit_put_reaction (edit, actor->id, index, reaction);
  cw_edit_end (edit);
  cw_refresh_now (page);

  GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (page->cards));
  while (index-- > 0)
    card = gtk_widget_get_next_sibling (card);
  gtk_widget_add_tick_callback (card, focus_card, NULL, NULL);
}

GtkWidget *
cw_reactions_page_new (CwWindow *window)
{
  CwReactionsPage *page = g_object_new (CW_TYPE_REACTIONS_PAGE, NULL);

  page->document = cw_window_get_document (window);
  cw_menu_button_offer_kinds (page->add, CW_WHEN, add_reaction, page);
  cw_refresh_follow (page, page->document, CW_PART_ACTORS, CW_VIEW_BRUSH, refresh);
  return GTK_WIDGET (page);
}

static void
cw_reactions_page_finalize (GObject *object)
{
  g_free (CW_REACTIONS_PAGE (object)->outline);
  G_OBJECT_CLASS (cw_reactions_page_parent_class)->finalize (object);
}

static void
cw_reactions_page_class_init (CwReactionsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_reactions_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("reactions-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwReactionsPage, add);
  gtk_widget_class_bind_template_child (widget_class, CwReactionsPage, cards);
  gtk_widget_class_bind_template_child (widget_class, CwReactionsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, CwReactionsPage, nothing);
}

static void
cw_reactions_page_init (CwReactionsPage *page)
{
  gtk_widget_init_template (GTK_WIDGET (page));
}
