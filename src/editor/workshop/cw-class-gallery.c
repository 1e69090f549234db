/* The gallery that a new actor is chosen from: a card for each class, with its moving example.
 * Only the examples that are scrolled into view are compiled and played. */
#include "editor/cw-widgets.h"
#include "editor/inspector/cw-actor-chooser.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/workshop/cw-demo.h"
#include "editor/workshop/cw-workshop-private.h"
#include "formats/cw-examples.h"

#include <glib/gi18n.h>

constexpr int CELL_SIZE = 32;

typedef struct
{
  const CwClass *klass;
  guint n_actors; /* that the palette has of it */
  GtkWidget *child;
  CwDemo *demo;
} Card;

#define CW_TYPE_CLASS_GALLERY (cw_class_gallery_get_type ())
G_DECLARE_FINAL_TYPE (CwClassGallery, cw_class_gallery, CW, CLASS_GALLERY, GtkBox)

struct _CwClassGallery
{
  GtkBox parent;

  CwWindow *window;
  GPtrArray *cards;

  GtkEditable *search;
  GtkMenuButton *extend;
  GtkScrolledWindow *scroller;
  GtkFlowBox *grid;
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE (CwClassGallery, cw_class_gallery, GTK_TYPE_BOX)

static const CwPack *
get_pack (CwClassGallery *gallery)
{
  return cw_document_get_pack (cw_window_get_document (gallery->window));
}

static const Card *
card_of (GtkFlowBoxChild *child)
{
  return g_object_get_data (G_OBJECT (child), "card");
}

static void
load_example (const Card *card, const CwRegistry *registry)
{
  g_autoptr (CwExample) example = cw_example_new (registry, card->klass);
  g_autoptr (CwRules) rules = cw_rules_new (example->pack, example->level, 1, 0, NULL);

  cw_demo_load (card->demo, rules, cw_painter_new (example->pack, example->level, 1),
                example->moves);
}

static gboolean
is_in_view (CwClassGallery *gallery, const Card *card)
{
  GtkWidget *scroller = GTK_WIDGET (gallery->scroller);
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (card->child) && gtk_widget_get_height (card->child) > 0
         && gtk_widget_compute_bounds (GTK_WIDGET (card->demo), scroller, &bounds)
         && bounds.origin.y + bounds.size.height > 0
         && bounds.origin.y < (float) gtk_widget_get_height (scroller);
}

static void
play_cards_in_view (gpointer scroller)
{
  CwClassGallery *gallery =
      CW_CLASS_GALLERY (gtk_widget_get_ancestor (scroller, CW_TYPE_CLASS_GALLERY));

  for (guint i = 0; i < gallery->cards->len; i++)
    {
      const Card *card = gallery->cards->pdata[i];
      gboolean in_view = is_in_view (gallery, card);

      cw_demo_set_held (card->demo, !in_view);
      if (in_view && !cw_play_get_timeline (cw_demo_get_play (card->demo)))
        load_example (card, get_pack (gallery)->kit->registry);
    }
}

/* Tick callbacks come before a frame's layout, and the refresh after it. */
static gboolean
on_frame (GtkWidget *scroller, GdkFrameClock *clock, gpointer data)
{
  cw_refresh_queue (scroller);
  return G_SOURCE_REMOVE;
}

static void
look_after_layout (GtkWidget *scroller)
{
  gtk_widget_add_tick_callback (scroller, on_frame, NULL, NULL);
}

static gboolean
matches (GtkFlowBoxChild *child, gpointer gallery)
{
  const CwClass *klass = card_of (child)->klass;
  g_autofree char *words = g_strjoin (" ", klass->name, _ (klass->label), _ (klass->help), NULL);

  return g_str_match_string (gtk_editable_get_text (CW_CLASS_GALLERY (gallery)->search), words,
                             TRUE);
}

/* The classes that this game uses most come first. */
static int
compare_cards (GtkFlowBoxChild *a, GtkFlowBoxChild *b, gpointer data)
{
  int lead = (int) card_of (b)->n_actors - (int) card_of (a)->n_actors;

  return lead ? lead
              : g_utf8_collate (_ (card_of (a)->klass->label), _ (card_of (b)->klass->label));
}

static void
count_actors (gpointer data)
{
  CwClassGallery *gallery = data;
  const CwPack *pack = get_pack (gallery);
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  g_autoptr (GPtrArray) classes = g_ptr_array_new ();

  for (guint i = 0; i < actors->len; i++)
    if (((const CwActor *) actors->pdata[i])->group)
      g_ptr_array_add (classes, (gpointer) cw_pack_get_class (pack, actors->pdata[i], NULL));
  for (guint i = 0; i < gallery->cards->len; i++)
    {
      Card *card = gallery->cards->pdata[i];

      card->n_actors = 0;
      for (guint j = 0; j < classes->len; j++)
        card->n_actors += classes->pdata[j] == card->klass;
    }
  gtk_flow_box_invalidate_sort (gallery->grid);
  look_after_layout (GTK_WIDGET (gallery->scroller));
}

static void
on_search_changed (CwClassGallery *gallery)
{
  gboolean any = FALSE;

  for (guint i = 0; i < gallery->cards->len; i++)
    any |= matches (GTK_FLOW_BOX_CHILD (((Card *) gallery->cards->pdata[i])->child), gallery);
  gtk_widget_set_visible (gallery->nothing, !any);
  gtk_flow_box_invalidate_filter (gallery->grid);
  look_after_layout (GTK_WIDGET (gallery->scroller));
}

static void
on_card_activated (CwClassGallery *gallery, GtkFlowBoxChild *child)
{
  cw_actor_ask_to_create (gallery->window, card_of (child)->klass);
}

static void
on_model_chosen (CwClassGallery *gallery, const char *id)
{
  gtk_menu_button_popdown (gallery->extend);
  cw_document_set_brush (cw_window_get_document (gallery->window), cw_piece_new (id, NULL));
  cw_workshop_show (gallery->window, "attributes");
  g_action_group_activate_action (G_ACTION_GROUP (gallery->window), "new-actor", NULL);
}

static void
offer_models (GtkMenuButton *button, gpointer gallery)
{
  GtkWidget *chooser = cw_actor_chooser_new (
      cw_window_get_document (CW_CLASS_GALLERY (gallery)->window), CW_CHOOSE_ACTOR, "");

  g_signal_connect_swapped (chooser, "chosen", G_CALLBACK (on_model_chosen), gallery);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", chooser, NULL));
}

static void
add_card (CwClassGallery *gallery, const CwClass *klass)
{
  Card *card = g_new0 (Card, 1);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *sentence = cw_text_new (_ (klass->help), "caption");

  card->klass = klass;
  card->demo = cw_demo_new ();
  card->child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "name", klass->name, "halign",
                              GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, "css-classes",
                              (const char *[]){ "card", "activatable", NULL }, NULL);
  g_object_set (card->demo, "width-request", CW_EXAMPLE_WIDTH * CELL_SIZE, "height-request",
                CW_EXAMPLE_HEIGHT * CELL_SIZE, "can-target", FALSE, "can-focus", FALSE, "vexpand",
                FALSE, NULL);
  gtk_label_set_max_width_chars (GTK_LABEL (sentence), 1);
  gtk_box_append (box, GTK_WIDGET (card->demo));
  gtk_box_append (box, cw_text_new (_ (klass->label), "heading"));
  gtk_box_append (box, sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card->child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (klass->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (klass->help), -1);
  g_object_set_data (G_OBJECT (card->child), "card", card);
  g_ptr_array_add (gallery->cards, card);
  gtk_flow_box_append (gallery->grid, card->child);
}

static void
on_map (CwClassGallery *gallery)
{
  gtk_editable_set_text (gallery->search, "");
  look_after_layout (GTK_WIDGET (gallery->scroller));
}

GtkWidget *
cw_class_gallery_new (CwWindow *window)
{
  CwClassGallery *gallery = g_object_new (CW_TYPE_CLASS_GALLERY, NULL);
  CwDocument *document = cw_window_get_document (window);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (gallery->scroller);

  gallery->window = window;
  for (const CwClass *const *klass = get_pack (gallery)->kit->registry->classes; *klass; klass++)
    if ((*klass)->kind != CW_CLASS_RULE)
      add_card (gallery, *klass);
  gtk_flow_box_set_filter_func (gallery->grid, matches, gallery, NULL);
  gtk_flow_box_set_sort_func (gallery->grid, compare_cards, NULL, NULL);
  gtk_menu_button_set_create_popup_func (gallery->extend, offer_models, gallery, NULL);
  cw_refresh_follow (gallery, document, CW_PART_ACTORS, 0, count_actors);
  cw_refresh_follow (gallery->scroller, document, 0, 0, play_cards_in_view);
  cw_refresh_now (gallery);
  g_signal_connect_object (scroll, "changed", G_CALLBACK (look_after_layout), gallery->scroller,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (look_after_layout),
                           gallery->scroller, G_CONNECT_SWAPPED);
  g_signal_connect (gallery, "map", G_CALLBACK (on_map), NULL);
  return GTK_WIDGET (gallery);
}

static gboolean
cw_class_gallery_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CW_CLASS_GALLERY (widget)->search));
}

static void
give_up (CwClassGallery *gallery)
{
  cw_workshop_show (gallery->window, NULL);
}

static void
cw_class_gallery_finalize (GObject *object)
{
  g_ptr_array_unref (CW_CLASS_GALLERY (object)->cards);
  G_OBJECT_CLASS (cw_class_gallery_parent_class)->finalize (object);
}

static void
cw_class_gallery_class_init (CwClassGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_class_gallery_finalize;
  widget_class->grab_focus = cw_class_gallery_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("class-gallery.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwClassGallery, search);
  gtk_widget_class_bind_template_child (widget_class, CwClassGallery, extend);
  gtk_widget_class_bind_template_child (widget_class, CwClassGallery, scroller);
  gtk_widget_class_bind_template_child (widget_class, CwClassGallery, grid);
  gtk_widget_class_bind_template_child (widget_class, CwClassGallery, nothing);
  gtk_widget_class_bind_template_callback (widget_class, give_up);
  gtk_widget_class_bind_template_callback (widget_class, on_card_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
cw_class_gallery_init (CwClassGallery *gallery)
{
  gallery->cards = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (gallery));
}
