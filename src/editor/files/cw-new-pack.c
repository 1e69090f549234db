/* Starting a pack from one of the kits. */
#include "classes/cw-registry.h"
#include "editor/files/cw-files-private.h"
#include "editor/lists/cw-thumbnails.h"
#include "formats/cw-kits.h"
#include "render/cw-thumbnail.h"

#include <glib/gi18n.h>

constexpr int PICTURE_WIDTH = 112;
constexpr int PICTURE_HEIGHT = 64;

static CwPack *
pack_new (CwKit *kit)
{
  CwPack *pack = cw_pack_new (kit);

  g_ptr_array_add (pack->levels, cw_level_new_for_pack (pack));
  return pack;
}

/* Returns: the window that the dialog of @widget was for. */
static CwWindow *
close_dialog (GtkWidget *widget)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (widget));
  CwWindow *window = CW_WINDOW (gtk_window_get_transient_for (dialog));

  gtk_window_destroy (dialog);
  return window;
}

static void
show (GtkWidget *widget, CwPack *pack)
{
  cw_files_show (close_dialog (widget), pack, NULL, NULL);
}

static void
on_file_wanted (GtkWidget *button)
{
  cw_kit_files_start_pack (close_dialog (button));
}

static void
on_kit_chosen (GtkWidget *widget, CwKit *kit)
{
  show (widget, pack_new (kit));
}

static void
on_examples_chosen (GtkWidget *button, CwKit *kit)
{
  CwPack *examples = cw_kits_load_starter (kit->registry, kit->id, NULL);

  show (button, examples ? examples : pack_new (kit));
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kit)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  g_autoptr (CwPack) pack = pack_new (kit);
  cairo_surface_t *image =
      cw_thumbnail_new (pack, cw_pack_level (pack, 0), 1, 4 * scale * width, 4 * scale * height);

  cw_draw_image_to_fit (cr, image, width, height);
  cairo_surface_destroy (image);
}

static GtkWidget *
kit_row_new (CwKit *kit)
{
  g_autofree char *title = g_markup_escape_text (kit->name ? _ (kit->name) : kit->id, -1);
  g_autofree char *subtitle =
      g_markup_escape_text (kit->description ? _ (kit->description) : "", -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "name", kit->id, "title", title,
                                    "subtitle", subtitle, "activatable", TRUE, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                    PICTURE_HEIGHT, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *examples = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Examples"), "valign",
                                      GTK_ALIGN_CENTER, "has-frame", FALSE, "tooltip-text",
                                      _ ("Start from a Pack of Finished Levels"), NULL);
  GtkWidget *create =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Create"), "valign", GTK_ALIGN_CENTER,
                    "tooltip-text", _ ("Start with One Small Level"), NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, kit, NULL);
  adw_action_row_add_prefix (row, picture);
  adw_action_row_add_suffix (row, examples);
  adw_action_row_add_suffix (row, create);
  g_signal_connect (row, "activated", G_CALLBACK (on_kit_chosen), kit);
  g_signal_connect (create, "clicked", G_CALLBACK (on_kit_chosen), kit);
  g_signal_connect (examples, "clicked", G_CALLBACK (on_examples_chosen), kit);
  return GTK_WIDGET (row);
}

static gboolean
load_kits (gpointer window, GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) ids = cw_kits_list ();

  for (guint i = 0; ids[i]; i++)
    if (!cw_kits_get (cw_registry (), ids[i], error))
      return FALSE;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
show_kits (gpointer window, const GError *error)
{
  if (error)
    cw_job_report (window, _ ("The Kits Cannot Be Loaded"), error);
  if (error || cw_window_is_closed (window))
    return;

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (CW_UI_RESOURCE ("new-pack.ui"));
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  g_auto (GStrv) ids = cw_kits_list ();
  for (guint i = 0; ids[i]; i++)
    gtk_list_box_append (GTK_LIST_BOX (gtk_builder_get_object (builder, "kits")),
                         kit_row_new (cw_kits_get (cw_registry (), ids[i], NULL)));
  g_signal_connect (gtk_builder_get_object (builder, "from_file"), "clicked",
                    G_CALLBACK (on_file_wanted), NULL);
  gtk_window_set_focus (
      dialog, gtk_widget_get_first_child (GTK_WIDGET (gtk_builder_get_object (builder, "kits"))));
  gtk_window_set_transient_for (dialog, window);
  gtk_window_present (dialog);
}

static void
new_pack (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const CwJob job = { N_ ("Loading the kits…"), load_kits, show_kits };

  cw_job_run (&job, window, window);
}

void
cw_new_pack_attach (CwWindow *window)
{
  static const GActionEntry actions[] = { { "new", new_pack } };

  cw_window_add_actions (window, actions, window);
}
