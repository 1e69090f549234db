/* Selecting, the clipboard, flipping and turning. */
#include "editor/cw-actions.h"
#include "editor/tools/cw-selection.h"

#include <glib/gi18n.h>

/* The largest level, at four bytes a symbol, with room for a legend. */
constexpr int MAX_PASTED_BYTES = 8 * CW_MAX_LEVEL_SIDE * CW_MAX_LEVEL_SIDE;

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
