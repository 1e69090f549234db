/* The searchable list of actors and stamps, in groups. */
#include "editor/palette/cw-palette.h"

#include "editor/cw-piece-view.h"
#include "editor/cw-tooltip.h"
#include "editor/cw-widgets.h"
#include "editor/palette/cw-stamps.h"

#include <glib/gi18n.h>

constexpr int ICON_SIZE = 24;
constexpr int N_COLUMNS = 2;
/* Tiles are made a few at a time, so that the first frame does not wait for those out of sight. */
constexpr int TILES_AT_ONCE = 20;

#define CW_TYPE_PALETTE (cw_palette_get_type ())
G_DECLARE_FINAL_TYPE (CwPalette, cw_palette, CW, PALETTE, GtkBox)

typedef struct
{
  char *group, *name; /* translated */
  CwPiece piece;      /* or else */
  char *stamp;        /* its text */
  GtkWidget *tile;
} Entry;

struct _CwPalette
{
  GtkBox parent;

  CwWindow *window;
  CwDocument *document;
  GArray *entries; /* of Entry, group by group */
  guint n_tiles;
  guint tiles_source;

  GtkEditable *search;
  GtkBox *groups, *recent_box;
  GtkScrolledWindow *scroller;
  GtkWidget *nothing;
};

G_DEFINE_FINAL_TYPE (CwPalette, cw_palette, GTK_TYPE_BOX)

static Entry *
entry_at (const CwPalette *palette, guint index)
{
  return &g_array_index (palette->entries, Entry, index);
}

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->group);
  g_free (entry->name);
  g_free (entry->stamp);
}

static gboolean
entry_matches (const CwPalette *palette, const Entry *entry)
{
  const char *query = gtk_editable_get_text (palette->search);
  g_autofree char *text =
      g_strjoin (" ", entry->name, entry->group, cw_piece_info (entry->piece)->actor, NULL);

  return !*query || g_str_match_string (query, text, TRUE);
}

static gboolean
entry_is_brush (const CwPalette *palette, const Entry *entry)
{
  return !cw_document_get_stamp (palette->document)
         && cw_piece_info (entry->piece)->actor
                == cw_piece_info (cw_document_get_brush (palette->document))->actor;
}

static void
choose (const CwPalette *palette, const Entry *entry)
{
  CwDocument *document = palette->document;

  if (entry->stamp)
    cw_document_set_stamp (
        document, cw_patch_from_text (entry->stamp, cw_document_get_pack (document), NULL));
  else
    cw_document_set_brush (document, entry_is_brush (palette, entry)
                                         ? cw_document_get_brush (document)
                                         : entry->piece);
  cw_toolbox_choose_painting_tool (cw_window_get_toolbox (palette->window));
}

static void
focus_canvas (const CwPalette *palette)
{
  gtk_widget_grab_focus (GTK_WIDGET (cw_window_get_canvas_view (palette->window)));
}

static void
on_tile_activated (CwPalette *palette, GtkWidget *tile)
{
  for (guint i = 0; i < palette->n_tiles; i++)
    if (entry_at (palette, i)->tile == tile)
      choose (palette, entry_at (palette, i));
  focus_canvas (palette);
}

static GtkWidget *
add_group (CwPalette *palette, const char *name)
{
  GtkWidget *heading =
      g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                    "css-classes", (const char *[]){ "caption-heading", "dim-label", NULL }, NULL);
  GtkWidget *tiles = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "selection-mode",
                                   GTK_SELECTION_NONE, "min-children-per-line", N_COLUMNS, NULL);

  cw_widget_set_accessible_name (tiles, name);
  g_object_bind_property (tiles, "visible", heading, "visible", G_BINDING_DEFAULT);
  g_signal_connect_swapped (tiles, "child-activated", G_CALLBACK (on_tile_activated), palette);
  gtk_box_append (palette->groups, heading);
  gtk_box_append (palette->groups, tiles);
  return tiles;
}

static GtkWidget *
tile_new (const CwPalette *palette, const Entry *entry)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *picture = cw_piece_view_new (palette->document, entry->piece, ICON_SIZE);
  GtkWidget *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

  cw_tooltip_set (tile, entry->name);
  if (entry->stamp)
    cw_piece_view_set_patch (
        CW_PIECE_VIEW (picture),
        cw_patch_from_text (entry->stamp, cw_document_get_pack (palette->document), NULL));
  gtk_box_append (box, picture);
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_INSCRIPTION, "text", entry->name, "hexpand", TRUE,
                                "min-chars", 12, "nat-chars", 12, "min-lines", 2, "yalign", 0.5,
                                "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  cw_widget_set_accessible_name (tile, entry->name);
  return tile;
}

static void
update_tiles (CwPalette *palette)
{
  gboolean group_matches = FALSE;
  gboolean any_matches = palette->n_tiles < palette->entries->len;

  for (guint i = 0; i < palette->n_tiles; i++)
    {
      const Entry *entry = entry_at (palette, i);
      GtkWidget *group = gtk_widget_get_parent (entry->tile);
      gboolean matches = entry_matches (palette, entry);

      gtk_widget_set_visible (entry->tile, matches);
      cw_widget_set_style (entry->tile, "chosen", entry_is_brush (palette, entry));
      group_matches |= matches;
      any_matches |= matches;
      if (!gtk_widget_get_next_sibling (entry->tile))
        {
          gtk_widget_set_visible (group, group_matches);
          group_matches = FALSE;
        }
    }
  gtk_widget_set_visible (palette->nothing, !any_matches);
}

static void
scroll_to_brush (const CwPalette *palette)
{
  graphene_rect_t bounds;

  for (guint i = 0; i < palette->n_tiles; i++)
    if (entry_is_brush (palette, entry_at (palette, i))
        && gtk_widget_get_mapped (entry_at (palette, i)->tile)
        && gtk_widget_compute_bounds (entry_at (palette, i)->tile, GTK_WIDGET (palette->groups),
                                      &bounds))
      gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (palette->scroller),
                                 bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
scroll_once_laid_out (CwPalette *palette, GdkFrameClock *clock)
{
  /* The frame that ends now may have been laid out before the tiles were shown. */
  for (guint i = 0; i < palette->n_tiles; i++)
    if (gtk_widget_get_mapped (entry_at (palette, i)->tile)
        && gtk_widget_get_allocated_height (entry_at (palette, i)->tile) == 0)
      return;
  g_signal_handlers_disconnect_by_data (clock, palette);
  scroll_to_brush (palette);
}

static void
scroll_after_next_frame (CwPalette *palette)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (palette)))
    g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (palette)), "after-paint",
                             G_CALLBACK (scroll_once_laid_out), palette, G_CONNECT_SWAPPED);
}

static gboolean
make_some_tiles (gpointer data)
{
  CwPalette *palette = data;

  for (guint end = MIN (palette->n_tiles + TILES_AT_ONCE, palette->entries->len);
       palette->n_tiles < end; palette->n_tiles++)
    {
      Entry *entry = entry_at (palette, palette->n_tiles);
      GtkWidget *group = palette->n_tiles > 0 && g_str_equal (entry[-1].group, entry->group)
                             ? gtk_widget_get_parent (entry[-1].tile)
                             : add_group (palette, entry->group);

      entry->tile = tile_new (palette, entry);
      gtk_flow_box_append (GTK_FLOW_BOX (group), entry->tile);
    }
  update_tiles (palette);
  if (palette->n_tiles < palette->entries->len)
    return G_SOURCE_CONTINUE;
  palette->tiles_source = 0;
  /* A new actor becomes the brush before it has a tile. */
  scroll_after_next_frame (palette);
  return G_SOURCE_REMOVE;
}

/* An entry joins the end of its group, or starts a new one. */
static void
add_entry (const CwPalette *palette, Entry entry)
{
  guint index = palette->entries->len;

  while (index > 0 && !g_str_equal (entry_at (palette, index - 1)->group, entry.group))
    index--;
  g_array_insert_val (palette->entries, index > 0 ? index : palette->entries->len, entry);
}

static void
list_entries (const CwPalette *palette)
{
  const CwPack *pack = cw_document_get_pack (palette->document);
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  g_auto (GStrv) stamps = cw_stamps_list (pack);

  for (guint i = 0; stamps[i]; i++)
    {
      g_autoptr (CwPatch) patch = cw_patch_from_text (stamps[i], pack, NULL);

      if (patch)
        add_entry (palette, (Entry){ g_strdup (_ ("Stamps")),
                                     g_strdup_printf ("%d × %d", patch->width, patch->height),
                                     .stamp = g_strdup (stamps[i]) });
    }
  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      CwPiece piece = actor->group && *actor->group ? cw_piece_new (actor->id, NULL) : CW_NO_PIECE;

      if (piece != CW_NO_PIECE && cw_pack_resolve_piece (pack, &piece, NULL))
        add_entry (palette, (Entry){ g_strdup (_ (actor->group)),
                                     g_strdup (cw_actor_display_name (actor)), piece });
    }
}

static gboolean
entries_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    {
      const Entry *first = &g_array_index (a, Entry, i);
      const Entry *second = &g_array_index (b, Entry, i);

      if (first->piece != second->piece || !g_str_equal (first->name, second->name)
          || !g_str_equal (first->group, second->group)
          || g_strcmp0 (first->stamp, second->stamp) != 0)
        return FALSE;
    }
  return a->len == b->len;
}

static GArray *
entries_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, entry_clear);
  return entries;
}

/* Most changes to actors, such as a stroke on a sprite, leave the list as it is. */
static void
rebuild (CwPalette *palette)
{
  g_autoptr (GArray) old = palette->entries;

  palette->entries = entries_new ();
  list_entries (palette);
  if (entries_equal (old, palette->entries))
    {
      g_array_unref (palette->entries);
      palette->entries = g_steal_pointer (&old);
      return;
    }
  cw_box_clear (palette->groups);
  palette->n_tiles = 0;
  g_clear_handle_id (&palette->tiles_source, g_source_remove);
  if (make_some_tiles (palette))
    palette->tiles_source = g_idle_add_full (G_PRIORITY_LOW, make_some_tiles, palette, NULL);
}

static void
on_changed (CwPalette *palette, const CwChange *change)
{
  if (change->parts & CW_PART_ACTORS)
    rebuild (palette);
}

static void
on_view_changed (CwPalette *palette, CwViewParts parts)
{
  if (!(parts & CW_VIEW_BRUSH))
    return;
  update_tiles (palette);
  scroll_to_brush (palette);
}

static void
end_search (CwPalette *palette)
{
  scroll_after_next_frame (palette);
  gtk_editable_set_text (palette->search, "");
  focus_canvas (palette);
}

/* A whole name beats a longer one that comes first. */
static void
choose_best_match (CwPalette *palette)
{
  g_autofree char *query = g_utf8_casefold (gtk_editable_get_text (palette->search), -1);
  const Entry *best = NULL;

  for (guint i = 0; *query && i < palette->entries->len; i++)
    {
      const Entry *entry = entry_at (palette, i);
      g_autofree char *name = g_utf8_casefold (entry->name, -1);

      if (g_str_equal (name, query) || (!best && entry_matches (palette, entry)))
        best = entry;
    }
  if (best)
    choose (palette, best);
  if (best || !*query)
    end_search (palette);
}

static void
search_actors (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const CwPalette *palette = data;

  cw_window_reveal (palette->window, CW_PLACE_PALETTE);
  gtk_widget_grab_focus (GTK_WIDGET (palette->search));
}

static void
step_actor (GSimpleAction *action, GVariant *step, gpointer data)
{
  const CwPalette *palette = data;
  int n_entries = (int) palette->entries->len;
  int index = n_entries - 1;

  while (index > 0 && !entry_is_brush (palette, entry_at (palette, index)))
    index--;
  for (int tries = 0; tries < n_entries; tries++)
    {
      index = (index + n_entries + (g_variant_get_int32 (step) < 0 ? -1 : 1)) % n_entries;
      if (!entry_at (palette, index)->stamp)
        {
          choose (palette, entry_at (palette, index));
          return;
        }
    }
}

void
cw_palette_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "search-actors", search_actors },
    { "step-actor", step_actor, "i" },
  };
  CwPalette *palette = g_object_new (CW_TYPE_PALETTE, NULL);

  palette->window = window;
  palette->document = cw_window_get_document (window);
  gtk_box_prepend (GTK_BOX (palette), cw_brush_bar_new (window));
  cw_recent_brushes_attach (window, palette->recent_box);
  cw_window_add_actions (window, actions, palette);
  g_signal_connect_swapped (palette->search, "changed", G_CALLBACK (update_tiles), palette);
  g_signal_connect_swapped (palette->search, "activate", G_CALLBACK (choose_best_match), palette);
  g_signal_connect_swapped (palette->search, "stop-search", G_CALLBACK (end_search), palette);
  g_signal_connect_object (cw_preferences (), "changed::" CW_STAMPS_KEY, G_CALLBACK (rebuild),
                           palette, G_CONNECT_SWAPPED);
  cw_document_connect (palette->document, palette, G_CALLBACK (on_changed),
                       G_CALLBACK (on_view_changed));
  rebuild (palette);
  cw_window_fill (window, CW_PLACE_PALETTE, GTK_WIDGET (palette));
}

static void
cw_palette_dispose (GObject *object)
{
  g_clear_handle_id (&CW_PALETTE (object)->tiles_source, g_source_remove);
  G_OBJECT_CLASS (cw_palette_parent_class)->dispose (object);
}

static void
cw_palette_finalize (GObject *object)
{
  g_array_unref (CW_PALETTE (object)->entries);
  G_OBJECT_CLASS (cw_palette_parent_class)->finalize (object);
}

static void
cw_palette_class_init (CwPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cw_palette_dispose;
  G_OBJECT_CLASS (klass)->finalize = cw_palette_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, CW_UI_RESOURCE ("palette.ui"));
  gtk_widget_class_bind_template_child (widget_class, CwPalette, search);
  gtk_widget_class_bind_template_child (widget_class, CwPalette, groups);
  gtk_widget_class_bind_template_child (widget_class, CwPalette, recent_box);
  gtk_widget_class_bind_template_child (widget_class, CwPalette, scroller);
  gtk_widget_class_bind_template_child (widget_class, CwPalette, nothing);
}

static void
cw_palette_init (CwPalette *palette)
{
  palette->entries = entries_new ();
  gtk_widget_init_template (GTK_WIDGET (palette));
}
