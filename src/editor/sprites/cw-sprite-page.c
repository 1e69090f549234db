/* The sprite page's lists of poses and frames, and its preview. */
#include "editor/cw-widgets.h"
#include "editor/cw-wording.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/sprites/cw-sprite-page-private.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

constexpr int THUMBNAIL_SIZE = 32;
constexpr int MIN_PREVIEW_INTERVAL_MS = 20;

G_DEFINE_FINAL_TYPE (CwSpritePage, cw_sprite_page, GTK_TYPE_BOX)

typedef struct
{
  const CwInks *inks;
  CwFrame frame;
} Thumbnail;

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Thumbnail *thumbnail = data;
  CwFrame background;

  memset (&background, CW_INK_BACKGROUND, sizeof background);
  cw_draw_frame (cr, thumbnail->inks, &background, width, 1);
  cw_draw_frame (cr, thumbnail->inks, &thumbnail->frame, width, 1);
}

static void
show_frame (const CwSpritePage *page, GtkWidget *area, const CwAnimation *animation, guint index)
{
  Thumbnail thumbnail = { &page->easel->inks, g_array_index (animation->frames, CwFrame, index) };

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_thumbnail,
                                  g_memdup2 (&thumbnail, sizeof thumbnail), g_free);
}

static GtkWidget *
thumbnail_new (void)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIZE, "content-height",
                       THUMBNAIL_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
}

static char *
describe_pose (CwPose pose)
{
  static const char *const ways[] = { NULL, N_ ("Sliding sideways"), N_ ("Sliding vertically") };
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  if (pose.state)
    g_ptr_array_add (words, cw_choice_describe (pose.state));
  if (pose.look)
    g_ptr_array_add (words, cw_choice_describe (pose.look));
  if (pose.moving)
    g_ptr_array_add (words, g_strdup (_ (ways[pose.moving])));
  return words->len ? g_strjoinv (" · ", (char **) words->pdata) : cw_choice_describe ("");
}

static char *
describe_frames (const CwAnimation *own)
{
  if (!own || own->frames->len == 0)
    return g_strdup (own ? _ ("Borrowed") : _ ("Not drawn here"));
  return g_strdup_printf (ngettext ("%u frame", "%u frames", own->frames->len), own->frames->len);
}

static GtkListBoxRow *
add_pose_row (const CwSpritePage *page)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *note = cw_text_new ("", "caption");

  gtk_widget_add_css_class (note, "dim-label");
  gtk_box_append (GTK_BOX (texts), cw_text_new ("", NULL));
  gtk_box_append (GTK_BOX (texts), note);
  gtk_box_append (GTK_BOX (box), thumbnail_new ());
  gtk_box_append (GTK_BOX (box), texts);
  gtk_list_box_append (page->poses, box);
  return GTK_LIST_BOX_ROW (gtk_widget_get_parent (box));
}

/* Rows and buttons are kept, so that the focus stays where it is. */
static void
show_poses (const CwSpritePage *page)
{
  const CwEasel *easel = page->easel;
  const CwActor *actor = cw_easel_get_actor (easel);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (page->poses, (int) easel->poses->len)))
    gtk_list_box_remove (page->poses, GTK_WIDGET (row));
  for (guint i = 0; i < easel->poses->len; i++)
    {
      CwPose pose = g_array_index (easel->poses, CwPose, i);
      g_autoptr (CwAnimation) shown =
          cw_pose_read (cw_document_get_pack (easel->document), actor, pose);
      g_autofree char *title = describe_pose (pose);
      g_autofree char *note = describe_frames (cw_pose_find (actor, pose));

      row = gtk_list_box_get_row_at_index (page->poses, (int) i);
      row = row ? row : add_pose_row (page);

      GtkWidget *picture = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
      GtkWidget *texts = gtk_widget_get_next_sibling (picture);
      show_frame (page, picture, shown, 0);
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (texts)), title);
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (texts)), note);
      if (cw_pose_equal (pose, easel->pose))
        gtk_list_box_select_row (page->poses, row);
    }
}

static GtkWidget *
add_frame_button (const CwSpritePage *page, guint index)
{
  g_autofree char *name = g_strdup_printf (_ ("Frame %u"), index + 1);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", thumbnail_new (), "tooltip-text", name,
                    "focus-on-click", FALSE, "action-target", g_variant_new_int32 ((int) index),
                    "action-name", "sprite.frame", NULL);

  cw_widget_set_accessible_name (button, name);
  gtk_box_append (page->frames, button);
  return button;
}

static void
show_frames (const CwSpritePage *page)
{
  const CwAnimation *animation = page->easel->animation;
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (page->frames));

  for (guint i = 0; i < MIN (animation->frames->len, CW_MAX_SHEET_FRAMES); i++)
    {
      button = button ? button : add_frame_button (page, i);
      show_frame (page, gtk_button_get_child (GTK_BUTTON (button)), animation, i);
      gtk_widget_show (button);
      button = gtk_widget_get_next_sibling (button);
    }
  for (; button; button = gtk_widget_get_next_sibling (button))
    gtk_widget_hide (button);
}

static void
show_disguise (const CwSpritePage *page)
{
  const CwPack *pack = cw_document_get_pack (page->easel->document);
  g_autoptr (CwValues) values =
      cw_values_new (pack, NULL, cw_piece_new (page->easel->id, page->easel->pose.state), NULL);
  CwPiece model = cw_values_piece (values, pack, "looks-like");
  g_autofree char *name = model ? cw_piece_describe (pack, model) : NULL;
  g_autofree char *text =
      g_strdup_printf (_ ("In play it looks like “%s”, and not like this."), name ? name : "");

  gtk_label_set_text (page->disguise_text, text);
  gtk_widget_set_visible (page->disguise, model != CW_NO_PIECE);
}

static gboolean
advance_preview (gpointer data)
{
  CwSpritePage *page = data;
  const CwAnimation *animation = page->easel->animation;

  if (animation)
    show_frame (page, page->preview, animation, ++page->n_previewed % animation->frames->len);
  return G_SOURCE_CONTINUE;
}

static void
stop_preview (CwSpritePage *page)
{
  g_clear_handle_id (&page->preview_timeout, g_source_remove);
}

static void
show_preview (CwSpritePage *page)
{
  const CwAnimation *animation = page->easel->animation;

  stop_preview (page);
  show_frame (page, page->preview, animation, page->easel->frame);
  page->n_previewed = page->easel->frame;
  if (gtk_toggle_button_get_active (page->playing) && animation->frames->len > 1)
    page->preview_timeout = g_timeout_add (MAX (animation->interval_ms, MIN_PREVIEW_INTERVAL_MS),
                                           advance_preview, page);
}

static void
refresh (gpointer data)
{
  CwSpritePage *page = data;

  page->showing = TRUE;
  show_poses (page);
  show_frames (page);
  show_disguise (page);
  show_preview (page);
  cw_sprite_inks_update (page);
  cw_sprite_actions_update (page);
  gtk_adjustment_set_value (page->interval, page->easel->animation->interval_ms);
  gtk_widget_queue_draw (page->board);
  page->showing = FALSE;
}

static void
on_pose_selected (CwSpritePage *page, GtkListBoxRow *row)
{
  const GArray *poses = page->easel->poses;

  if (row && !page->showing && (guint) gtk_list_box_row_get_index (row) < poses->len)
    cw_easel_set_pose (page->easel,
                       g_array_index (poses, CwPose, gtk_list_box_row_get_index (row)));
}

static void
on_interval_changed (CwSpritePage *page)
{
  if (!page->showing)
    cw_easel_set_interval (page->easel, (int) gtk_adjustment_get_value (page->interval));
}

/* The brush always exists and has a body, so the easel has an animation from then on. */
static void
follow_brush (CwSpritePage *page)
{
  cw_easel_set_actor (page->easel,
                      cw_piece_info (cw_document_get_brush (page->easel->document))->actor);
}

GtkWidget *
cw_sprite_page_new (CwWindow *window)
{
  CwSpritePage *page = g_object_new (CW_TYPE_SPRITE_PAGE, NULL);
  CwDocument *document = cw_window_get_document (window);

  page->window = window;
  page->easel = cw_easel_new (document, cw_refresh_queue, page);
  cw_refresh_follow (page, document, 0, 0, refresh);
  g_signal_connect_object (document, "view-changed", G_CALLBACK (follow_brush), page,
                           G_CONNECT_SWAPPED);
  g_signal_connect (page, "map", G_CALLBACK (cw_refresh_queue), NULL);
  g_signal_connect (page, "unmap", G_CALLBACK (stop_preview), NULL);
  follow_brush (page);
  cw_sprite_board_attach (page);
  cw_sprite_actions_attach (page);
  cw_sprite_inks_attach (page);
  return GTK_WIDGET (page);
}

static void
cw_sprite_page_finalize (GObject *object)
{
  CwSpritePage *page = CW_SPRITE_PAGE (object);

  cw_easel_free (page->easel);
  g_object_unref (page->actions);
  G_OBJECT_CLASS (cw_sprite_page_parent_class)->finalize (object);
}

static void
cw_sprite_page_class_init (CwSpritePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cw_sprite_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("sprite-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, tools);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, frames);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, poses);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, board);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, preview);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, disguise);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, playing);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, level_inks);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, fixed_inks);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, ink_name);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, disguise_text);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, colours);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, colours_place);
  gtk_widget_class_bind_template_child (widget_class, CwSpritePage, interval);
  gtk_widget_class_bind_template_callback (widget_class, on_pose_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_interval_changed);
  gtk_widget_class_bind_template_callback (widget_class, cw_refresh_queue);
}

static void
cw_sprite_page_init (CwSpritePage *page)
{
  gtk_widget_init_template (GTK_WIDGET (page));
}
