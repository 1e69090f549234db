/* Undo and redo. */
#include "editor/cw-actions.h"

#include <glib/gi18n.h>

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  g_autofree char *label =
      g_strdup (cw_history_get_undo_label (cw_document_get_history (document)));
  const CwLevel *level = cw_document_get_level (document);

  cw_document_undo (document);
  if (level != cw_document_get_level (document))
    cw_window_toast (window, _ ("Undone in level %d: %s"),
                     cw_document_get_level_index (document) + 1, label);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_document_redo (cw_window_get_document (window));
}

static void
update (CwWindow *window)
{
  const CwHistory *history = cw_document_get_history (cw_window_get_document (window));

  cw_window_enable_action (window, "undo", cw_history_get_undo_label (history) != NULL);
  cw_window_enable_action (window, "redo", cw_history_get_redo_label (history) != NULL);
}

void
cw_history_actions_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "undo", undo },
    { "redo", redo },
  };

  cw_window_add_actions (window, actions, window);
  g_signal_connect_swapped (cw_window_get_document (window), "changed", G_CALLBACK (update),
                            window);
  update (window);
}
