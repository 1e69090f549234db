/* The workshop's frame. Nothing of it is built until it is first opened. */
#include "editor/cw-piece-view.h"
#include "editor/inspector/cw-actor-chooser.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/workshop/cw-workshop-private.h"

#include <glib/gi18n.h>

constexpr int PICTURE_SIZE = 32;

#define CW_TYPE_WORKSHOP (cw_workshop_get_type ())
G_DECLARE_FINAL_TYPE (CwWorkshop, cw_workshop, CW, WORKSHOP, GtkBox)

struct _CwWorkshop
{
  GtkBox parent;

  CwWindow *window;
  const char *actor; /* the one that the list was last scrolled to */
  GtkWidget *picture, *actors;

  AdwBin *actors_place, *picture_place, *sandbox_place, *source_place, *gallery_place;
  GtkLabel *title, *subtitle;
  GtkMenuButton *actor_menu;
  GtkStack *rooms, *pages;
  GtkWidget *actor_list, *side;
};

G_DEFINE_FINAL_TYPE (CwWorkshop, cw_workshop, GTK_TYPE_BOX)

static char *
describe_descent (const CwPack *pack, const CwActor *actor)
{
  if (actor->klass)
    return g_strdup_printf (_ ("Class: %s"), _ (actor->klass->label));
  return g_strdup_printf (_ ("Extends %s"),
                          cw_actor_display_name (cw_pack_find_actor (pack, actor->extends, NULL)));
}

static const CwWorkshopPage *
get_page (const CwWorkshop *workshop)
{
  const CwWorkshopPage *page = cw_workshop_pages;

  while (g_strcmp0 (page->name, gtk_stack_get_visible_child_name (workshop->pages)) != 0)
    page++;
  return page;
}

static void
refresh (gpointer data)
{
  CwWorkshop *workshop = data;
  CwDocument *document = cw_window_get_document (workshop->window);
  const CwKit *kit = cw_document_get_pack (document)->kit;
  const char *kit_name = *kit->name ? _ (kit->name) : kit->id;
  gboolean about_kit = get_page (workshop)->about_kit;
  const CwActor *actor = cw_document_get_brush_actor (document);
  g_autofree char *descent = describe_descent (cw_document_get_pack (document), actor);

  cw_piece_view_set_piece (CW_PIECE_VIEW (workshop->picture), cw_document_get_brush (document));
  gtk_label_set_text (workshop->title, about_kit ? kit_name : cw_actor_display_name (actor));
  gtk_label_set_text (workshop->subtitle, descent);
  cw_actor_chooser_update (CW_ACTOR_CHOOSER (workshop->actors), actor->id);
  if (actor->id != workshop->actor)
    cw_actor_chooser_reveal (CW_ACTOR_CHOOSER (workshop->actors));
  workshop->actor = actor->id;
}

static void
on_actor_chosen (CwWorkshop *workshop, const char *id)
{
  cw_document_set_brush (cw_window_get_document (workshop->window), cw_piece_new (id, NULL));
  gtk_stack_set_visible_child_name (workshop->rooms, "bench");
}

static void
on_page_changed (CwWorkshop *workshop)
{
  AdwBin *place = ADW_BIN (gtk_stack_get_visible_child (workshop->pages));

  if (!place)
    return;

  const CwWorkshopPage *page = get_page (workshop);
  if (!adw_bin_get_child (place))
    adw_bin_set_child (place, page->create (workshop->window));
  gtk_widget_set_visible (workshop->side, !page->wide);
  gtk_widget_set_visible (workshop->actor_list, !page->about_kit);
  cw_refresh_queue (workshop);
}

static GtkWidget *
workshop_new (CwWindow *window)
{
  CwWorkshop *workshop = g_object_new (CW_TYPE_WORKSHOP, NULL);
  CwDocument *document = cw_window_get_document (window);

  workshop->window = window;
  workshop->picture = cw_piece_view_new (document, CW_NO_PIECE, PICTURE_SIZE);
  workshop->actors = cw_actor_chooser_new (document, CW_CHOOSE_ACTOR, "");
  adw_bin_set_child (workshop->picture_place, workshop->picture);
  adw_bin_set_child (workshop->actors_place, workshop->actors);
  adw_bin_set_child (workshop->sandbox_place, cw_sandbox_new (document));
  adw_bin_set_child (workshop->source_place, cw_actor_source_new (document));
  gtk_menu_button_set_menu_model (workshop->actor_menu,
                                  G_MENU_MODEL (cw_shared_menu ("actor-menu")));
  cw_refresh_follow (workshop, document, CW_PART_ACTORS, CW_VIEW_BRUSH, refresh);
  for (const CwWorkshopPage *page = cw_workshop_pages; page->name; page++)
    gtk_stack_add_titled (workshop->pages, adw_bin_new (), page->name, _ (page->title));
  g_signal_connect_swapped (workshop->actors, "chosen", G_CALLBACK (on_actor_chosen), workshop);
  return GTK_WIDGET (workshop);
}

static CwWorkshop *
reveal (CwWindow *window)
{
  cw_workshop_take_up_actor (cw_window_get_document (window));
  if (!cw_window_get_part (window, CW_PLACE_WORKSHOP))
    cw_window_fill (window, CW_PLACE_WORKSHOP, workshop_new (window));
  cw_window_reveal (window, CW_PLACE_WORKSHOP);
  return CW_WORKSHOP (cw_window_get_part (window, CW_PLACE_WORKSHOP));
}

void
cw_workshop_show (CwWindow *window, const char *page)
{
  CwWorkshop *workshop = reveal (window);
  gboolean leaves_gallery = gtk_widget_get_mapped (GTK_WIDGET (workshop->gallery_place));

  gtk_stack_set_visible_child_name (workshop->rooms, "bench");
  if (page)
    gtk_stack_set_visible_child_name (workshop->pages, page);
  if (leaves_gallery)
    gtk_widget_child_focus (GTK_WIDGET (workshop->pages), GTK_DIR_TAB_FORWARD);
}

static void
show_page (GSimpleAction *action, GVariant *page, gpointer window)
{
  cw_workshop_show (window, page ? g_variant_get_string (page, NULL) : NULL);
}

static void
show_gallery (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwWorkshop *workshop = reveal (window);

  if (!adw_bin_get_child (workshop->gallery_place))
    adw_bin_set_child (workshop->gallery_place, cw_class_gallery_new (window));
  gtk_stack_set_visible_child_name (workshop->rooms, "gallery");
  gtk_widget_grab_focus (adw_bin_get_child (workshop->gallery_place));
}

void
cw_workshop_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "class-gallery", show_gallery },
    { "workshop", show_page },
    { "workshop-page", show_page, "s" },
  };

  cw_window_add_actions (window, actions, window);
  cw_actor_actions_attach (window);
}

static void
cw_workshop_class_init (CwWorkshopClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("workshop.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, actors_place);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, picture_place);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, sandbox_place);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, source_place);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, gallery_place);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, rooms);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, title);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, subtitle);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, actor_menu);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, pages);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, actor_list);
  gtk_widget_class_bind_template_child (widget_class, CwWorkshop, side);
}

static void
cw_workshop_init (CwWorkshop *workshop)
{
  gtk_widget_init_template (GTK_WIDGET (workshop));
  g_signal_connect_object (workshop->pages, "notify::visible-child", G_CALLBACK (on_page_changed),
                           workshop, G_CONNECT_SWAPPED);
}
