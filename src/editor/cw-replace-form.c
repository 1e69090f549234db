/* Replacing one actor with another, in the level or the selection. */
#include "editor/cw-actions.h"
#include "editor/cw-dialogs.h"
#include "editor/tools/cw-selection.h"

#include <glib/gi18n.h>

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

void
cw_replace_form_attach (CwWindow *window)
{
  static const GActionEntry actions[] = { { "replace-all", replace_all } };

  cw_window_add_actions (window, actions, window);
}
