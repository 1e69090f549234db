/* Takes the pictures of the documentation into a folder, by doing what docs/tutorial.md says. */
#include "classes/cw-registry.h"
#include "editor/cw-ui.h"
#include "formats/cw-kits.h"
#include "model/cw-links.h"

static const char *images;

static void
save_picture (const char *name, GtkWidget *widget)
{
  g_autoptr (GdkPaintable) live = gtk_widget_paintable_new (widget);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", images, name);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                             (float) gtk_widget_get_height (widget));
  GdkRGBA background;

  gtk_widget_queue_draw (widget);
  cw_ui_settle ();
  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), "window_bg_color",
                                  &background);
  gtk_snapshot_append_color (snapshot, &background, &area);
  gdk_paintable_snapshot (live, snapshot, area.size.width, area.size.height);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GdkTexture) texture = gsk_renderer_render_texture (
      gtk_native_get_renderer (gtk_widget_get_native (widget)), node, &area);
  g_assert_true (gdk_texture_save_to_png (texture, path));
  g_print ("%s\n", path);
}

static void
save_window (const char *name, const char *verdict)
{
  g_autofree char *query = g_strconcat ("verdict/", verdict, NULL);

  cw_ui_point_at (GTK_WIDGET (cw_ui_window ()), 0.3, 0.02);
  gtk_window_set_focus_visible (GTK_WINDOW (cw_ui_window ()), FALSE);
  cw_ui_find (query);
  save_picture (name,
                adw_application_window_get_content (ADW_APPLICATION_WINDOW (cw_ui_window ())));
}

static void
draw_shape (const char *kind, const char *actor, CwArea area)
{
  cw_ui_choose_actor (actor);
  cw_ui_key ("d");
  cw_ui_click ("shape_kind");
  cw_ui_click (kind);
  cw_ui_drag_cells (area.x, area.y, area.x + area.width - 1, area.y + area.height - 1);
}

static void
show_starter (void)
{
  g_autofree char *last =
      g_strdup_printf ("level-%u/Solvable*", cw_document_get_pack (cw_ui_document ())->levels->len);

  cw_ui_key ("F4");
  cw_ui_click ("palette/Boulder");
  cw_ui_find (last);
  save_window ("editor", "Solvable");
  cw_ui_key ("F4");
}

static void
follow_tutorial (void)
{
  cw_ui_key ("ctrl+n");
  cw_ui_click ("boulder-dash/Create");
  cw_ui_find ("Untitled Pack");

  cw_ui_click ("palette/Steel wall");
  cw_ui_key ("r");
  cw_ui_drag_cells (15, 7, 19, 11);
  save_window ("tutorial-impossible", "Impossible");

  cw_ui_key ("e");
  cw_ui_click_cell (17, 7);
  cw_ui_click ("palette/Diamond");
  cw_ui_drag_cells (15, 2, 17, 2);
  cw_ui_click ("inspector/Level");
  cw_ui_enter ("required/value", "6");
  cw_ui_key ("Escape");
  save_window ("tutorial-solvable", "Solvable");

  cw_ui_key ("ctrl+t ctrl+Delete");
  cw_ui_click ("inspector/Actor");
  draw_shape ("Maze", "wall", (CwArea){ 5, 1, 11, 10 });
  cw_ui_key ("b");
  cw_ui_click ("palette/Start");
  cw_ui_click_cell (2, 2);
  cw_ui_click ("palette/Exit");
  cw_ui_click_cell (17, 9);
  cw_ui_click ("palette/Diamond");
  cw_ui_drag_cells (17, 2, 17, 4);
  cw_ui_click ("shape-1");
  save_window ("tutorial-maze", "Solvable");
}

static void
show_links (void)
{
  CwDocument *document = cw_ui_document ();

  cw_document_reset (document, cw_kits_load_starter (cw_registry (), "robbo", NULL), NULL);
  for (guint i = 0; i < cw_document_get_pack (document)->levels->len; i++)
    if (cw_document_get_links (document)->len == 0)
      cw_document_set_level_index (document, (int) i);
  g_settings_set_string (cw_preferences (), "style", "dark");
  g_settings_set_boolean (cw_preferences (), "show-route", FALSE);
  cw_window_reveal (cw_ui_window (), CW_PLACE_LEVELS);
  cw_ui_key ("F4 s");
  cw_ui_point_at (GTK_WIDGET (cw_ui_window ()), 0.3, 0.02);

  CwLinkStop stop = g_array_index (cw_document_get_links (document), CwLinkStop, 0);
  cw_ui_click_cell (stop.x, stop.y);
  save_window ("links", "Solvable");
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: take-screenshots FOLDER\n");
      return 2;
    }
  images = argv[1];
  cw_ui_start ();
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
  g_settings_set_boolean (cw_preferences (), "animate", FALSE);
  cw_ui_open (NULL);
  show_starter ();
  follow_tutorial ();
  show_links ();
  return 0;
}
