/* Selecting, the clipboard, flipping and turning, and replacing. */
#include "editor/cw-actions.h"
#include "editor/cw-dialogs.h"
#include "editor/tools/cw-selection.h"

#include <glib/gi18n.h>

/* The largest level, at four bytes a symbol, with room for a legend. */
#define MAX_PASTED_BYTES (8 * CW_MAX_LEVEL_SIDE * CW_MAX_LEVEL_SIDE)

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const CwLevel *level = cw_document_get_level (document);

  cw_document_set_selection (document, cw_mask_new (level->width, level->height,
                                                    (CwArea){ 0, 0, level->width, level->height }));
}

static void
select_none (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);

  if (cw_document_get_stamp (document))
    cw_document_set_stamp (document, NULL);
  else
    {
      cw_document_set_selection (document, NULL);
      cw_document_inspect_cell (document, -1, -1);
    }
  gtk_widget_grab_focus (GTK_WIDGET (cw_window_get_canvas_view (window)));
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (CwPatch) patch = cw_selection_copy (document);
  g_autofree char *text = cw_patch_to_text (patch, cw_document_get_pack (document));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  copy (action, parameter, window);
  cw_selection_erase (cw_window_get_document (window), _ ("Cut"));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (CwWindow) window = data;
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (cw_window_is_closed (window))
    return;
  if (!text || !*text || strlen (text) > MAX_PASTED_BYTES || !g_utf8_validate (text, -1, NULL))
    {
      cw_window_toast (window, "%s", _ ("The clipboard holds no cells"));
      return;
    }

  CwPatch *patch = cw_patch_from_text (text, cw_document_get_pack (document), &error);
  if (!patch)
    {
      cw_window_toast (window, _ ("Cannot paste: %s"), error->message);
      return;
    }
  cw_document_set_selection (document, NULL);
  cw_document_set_stamp (document, patch);
  cw_toolbox_set_tool (cw_window_get_toolbox (window), &cw_brush_tool);
  gtk_widget_grab_focus (GTK_WIDGET (cw_window_get_canvas_view (window)));
}

/* What is pasted becomes the stamp, so it overwrites nothing until it is put down. */
static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_pasted,
                                 g_object_ref (window));
}

static void
delete_selected (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);

  if (cw_document_get_shape (document))
    g_action_group_activate_action (window, "delete-shape", NULL);
  else
    cw_selection_erase (document, _ ("Delete"));
}

static const char *const orientation_actions[] = {
  [CW_FLIP_ACROSS] = "flip-across",
  [CW_FLIP_DOWN] = "flip-down",
  [CW_TURN_CLOCKWISE] = "turn-clockwise",
  [CW_TURN_ANTICLOCKWISE] = "turn-anticlockwise",
};

static void
orient (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (CwOrientation i = 0; i < G_N_ELEMENTS (orientation_actions); i++)
    if (g_str_equal (orientation_actions[i], g_action_get_name (G_ACTION (action)))
        && !cw_selection_orient (cw_window_get_document (window), i))
      cw_window_toast (window, "%s", _ ("Rotated, the selection would not fit in the level"));
}

static CwPiece
chosen_piece (GtkBuilder *form, const char *id)
{
  GObject *row = gtk_builder_get_object (form, id);
  const GArray *pieces = g_object_get_data (row, "pieces");

  return g_array_index (pieces, CwPiece, adw_combo_row_get_selected (ADW_COMBO_ROW (row)));
}

static void
on_replace (GtkBuilder *form, gpointer window)
{
  guint n_cells = cw_selection_replace (cw_window_get_document (window), chosen_piece (form, "old"),
                                        chosen_piece (form, "new"));

  cw_window_toast (window, ngettext ("Replaced %u cell", "Replaced %u cells", n_cells), n_cells);
}

/* Offers the actors that are @present in the level, or without that those of the palette. */
static void
offer_pieces (GObject *row, const CwPack *pack, GHashTable *present, CwPiece chosen)
{
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (CwPiece));
  guint selected = 0;

  for (guint i = 0; i < actors->len; i++)
    {
      const CwActor *actor = actors->pdata[i];
      gboolean is_chosen = actor->id == cw_piece_info (chosen)->actor;
      CwPiece piece = is_chosen ? chosen : cw_piece_new (actor->id, NULL);

      if (!(present ? g_hash_table_contains (present, actor->id) : actor->group || is_chosen)
          || !cw_pack_resolve_piece (pack, &piece, NULL))
        continue;
      selected = is_chosen ? pieces->len : selected;
      g_array_append_val (pieces, piece);
      gtk_string_list_append (names, cw_actor_display_name (actor));
    }
  g_object_set_data_full (row, "pieces", pieces, (GDestroyNotify) g_array_unref);
  g_object_set (row, "model", names, "selected", selected, NULL);
}

static void
replace_all (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const CwPack *pack = cw_document_get_pack (document);
  const CwCanvas *canvas = cw_document_get_canvas (document);
  g_autoptr (GHashTable) present = g_hash_table_new (NULL, NULL);
  const CwPiece *layers[] = { canvas->cells, canvas->floor };
  int x, y;
  CwPiece pointed = cw_canvas_view_get_cell (cw_window_get_canvas_view (window), &x, &y)
                        ? cw_document_get_piece_at (document, x, y)
                        : CW_NO_PIECE;
  GtkBuilder *form =
      cw_dialog_show_form (window, CW_UI_RESOURCE ("replace.ui"),
                           cw_document_get_selection (document) ? _ ("Replace in the Selection")
                                                                : _ ("Replace in the Level"),
                           _ ("_Replace"), on_replace);

  for (guint layer = 0; layer < G_N_ELEMENTS (layers) && layers[layer]; layer++)
    for (int i = 0; i < canvas->width * canvas->height; i++)
      if (i == 0 || layers[layer][i] != layers[layer][i - 1])
        g_hash_table_add (present, (gpointer) cw_piece_info (layers[layer][i])->actor);
  offer_pieces (gtk_builder_get_object (form, "old"), pack, present, pointed);
  offer_pieces (gtk_builder_get_object (form, "new"), pack, NULL, cw_document_get_brush (document));
}

static void
update (CwWindow *window)
{
  CwDocument *document = cw_window_get_document (window);
  gboolean selected = cw_document_get_selection (document) != NULL;

  cw_window_enable_action (window, "cut", selected);
  cw_window_enable_action (window, "copy", selected);
  cw_window_enable_action (window, "delete", selected || cw_document_get_shape (document));
}

void
cw_selection_actions_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "copy", copy },
    { "cut", cut },
    { "delete", delete_selected },
    { "paste", paste },
    { "replace-all", replace_all },
    { "select-all", select_all },
    { "select-none", select_none },
  };

  cw_window_add_actions (window, actions, window);
  for (guint i = 0; i < G_N_ELEMENTS (orientation_actions); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (window),
                                     &(GActionEntry){ orientation_actions[i], orient }, 1, window);
  g_signal_connect_swapped (cw_window_get_document (window), "view-changed", G_CALLBACK (update),
                            window);
  update (window);
}
