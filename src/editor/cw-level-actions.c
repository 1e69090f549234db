/* Adding, removing, ordering and renaming levels. */
#include "editor/cw-actions.h"
#include "editor/cw-dialogs.h"
#include "model/edit/cw-reshape.h"

#include <glib/gi18n.h>

static void
insert_after_current (CwWindow *window, const char *label, CwLevel *level)
{
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (CwEdit) edit = cw_document_edit (document, label);

  cw_edit_insert_level (edit, cw_document_get_level_index (document) + 1, level);
  cw_window_reveal (window, CW_PLACE_LEVELS);
}

static void
add_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  insert_after_current (
      window, _ ("Add Level"),
      cw_level_new_for_pack (cw_document_get_pack (cw_window_get_document (window))));
}

static void
duplicate_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwLevel *copy = cw_level_copy (cw_document_get_level (cw_window_get_document (window)));
  g_autofree char *name = copy->name;
  g_autofree char *mark = g_strdup_printf (_ ("%s (copy)"), "");

  copy->name =
      *name && !strstr (name, mark) ? g_strdup_printf (_ ("%s (copy)"), name) : g_strdup (name);
  insert_after_current (window, _ ("Duplicate Level"), copy);
}

static void
delete_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  int index = cw_document_get_level_index (document);
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Delete Level"));

  cw_edit_remove_level (edit, index);
  cw_window_toast (window, _ ("Deleted level %d. Undo brings it back."), index + 1);
}

static void
clear_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Clear Level"));

  cw_edit_clear_level (edit, cw_document_get_level_index (document));
}

static void
move_level (GSimpleAction *action, GVariant *step, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  int index = cw_document_get_level_index (document);
  int last = (int) cw_document_get_pack (document)->levels->len - 1;
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Move Level"));

  cw_edit_move_level (edit, index, CLAMP (index + g_variant_get_int32 (step), 0, last));
}

static void
step_level (GSimpleAction *action, GVariant *step, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);

  cw_document_set_level_index (document,
                               cw_document_get_level_index (document) + g_variant_get_int32 (step));
}

static void
on_rename (GtkBuilder *form, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  g_autofree char *name = cw_dialog_get_name (form);
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Rename Level"));

  cw_edit_rename (edit, cw_document_get_level_index (document), name);
}

static void
rename_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  cw_dialog_ask_name (window, _ ("Rename Level"), _ ("_Rename"),
                      cw_document_get_level (cw_window_get_document (window))->name, on_rename);
}

static void
update (CwWindow *window)
{
  guint n_levels = cw_document_get_pack (cw_window_get_document (window))->levels->len;

  cw_window_enable_action (window, "add-level", n_levels < CW_MAX_LEVELS);
  cw_window_enable_action (window, "duplicate-level", n_levels < CW_MAX_LEVELS);
  cw_window_enable_action (window, "delete-level", n_levels > 1);
  cw_window_enable_action (window, "move-level", n_levels > 1);
}

void
cw_level_actions_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "add-level", add_level },        { "clear-level", clear_level },
    { "delete-level", delete_level },  { "duplicate-level", duplicate_level },
    { "move-level", move_level, "i" }, { "rename-level", rename_level },
    { "step-level", step_level, "i" },
  };

  cw_window_add_actions (window, actions, window);
  g_signal_connect_swapped (cw_window_get_document (window), "changed", G_CALLBACK (update),
                            window);
  update (window);
}
