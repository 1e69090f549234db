/* The workshop's page of attributes and traits. */
#include "editor/cw-wording.h"
#include "editor/inspector/cw-form.h"
#include "editor/workshop/cw-workshop-private.h"

#include <glib/gi18n.h>

#define CW_TYPE_ATTRIBUTES_PAGE (cw_attributes_page_get_type ())
G_DECLARE_FINAL_TYPE (CwAttributesPage, cw_attributes_page, CW, ATTRIBUTES_PAGE, GtkBox)

struct _CwAttributesPage
{
  GtkBox parent;

  CwDocument *document;
  CwForm *form;
  const char *actor; /* the one that the list of states is for */
  guint n_states;

  GtkEditable *search;
  GtkDropDown *states;
  GtkLabel *help;
  GtkBox *contents;
};

G_DEFINE_FINAL_TYPE (CwAttributesPage, cw_attributes_page, GTK_TYPE_BOX)

static void
offer_states (CwAttributesPage *page, const CwActor *actor, const GPtrArray *states)
{
  if (actor->id == page->actor && states->len == page->n_states)
    return;

  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("All states"), NULL });
  page->actor = actor->id;
  page->n_states = states->len;
  for (guint i = 0; i < states->len; i++)
    gtk_string_list_take (names, cw_choice_describe (states->pdata[i]));
  gtk_drop_down_set_model (page->states, G_LIST_MODEL (names));
  gtk_widget_set_visible (GTK_WIDGET (page->states), states->len > 1);
}

/* A kit's actor is changed by overrides, so that the pack need not hold a copy of its sprites. */
static void
fill (CwSheet *sheet, gpointer data)
{
  CwAttributesPage *page = data;
  const CwPack *pack = cw_document_get_pack (page->document);
  const CwActor *actor = cw_document_get_brush_actor (page->document);
  g_autoptr (GPtrArray) states = cw_pack_list_states (pack, actor, NULL);

  offer_states (page, actor, states);
  gtk_label_set_text (page->help, _ (cw_pack_get_class (pack, actor, NULL)->help));

  guint chosen = gtk_drop_down_get_selected (page->states);
  cw_sheet_add_actor (sheet, cw_piece_new (actor->id, states->pdata[chosen ? chosen - 1 : 0]),
                      cw_actors_find (pack->actors, actor->id) ? CW_ORIGIN_ACTOR : CW_ORIGIN_PACK,
                      chosen > 0);
}

static void
on_options_changed (CwAttributesPage *page)
{
  cw_form_set_search (page->form, gtk_editable_get_text (page->search));
}

GtkWidget *
cw_attributes_page_new (CwWindow *window)
{
  CwAttributesPage *page = g_object_new (CW_TYPE_ATTRIBUTES_PAGE, NULL);

  page->document = cw_window_get_document (window);
  page->form = cw_form_new (page->document, TRUE, fill, page);
  gtk_box_append (page->contents, GTK_WIDGET (page->form));
  return GTK_WIDGET (page);
}

static void
cw_attributes_page_class_init (CwAttributesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("attributes-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwAttributesPage, search);
  gtk_widget_class_bind_template_child (widget_class, CwAttributesPage, states);
  gtk_widget_class_bind_template_child (widget_class, CwAttributesPage, help);
  gtk_widget_class_bind_template_child (widget_class, CwAttributesPage, contents);
  gtk_widget_class_bind_template_callback (widget_class, on_options_changed);
}

static void
cw_attributes_page_init (CwAttributesPage *page)
{
  gtk_widget_init_template (GTK_WIDGET (page));
}
