/* Adding, removing, ordering, renaming and resizing levels. */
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
  g_autofree char *name =
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (gtk_builder_get_object (form, "form"))));
  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Rename Level"));

  cw_edit_rename (edit, cw_document_get_level_index (document), g_strstrip (name));
}

static void
rename_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkBuilder *form = cw_dialog_show_form (window, CW_UI_RESOURCE ("rename.ui"), _ ("Rename Level"),
                                          _ ("_Rename"), on_rename);
  GtkEditable *entry = GTK_EDITABLE (gtk_builder_get_object (form, "form"));

  gtk_editable_set_text (entry, cw_document_get_level (cw_window_get_document (window))->name);
  gtk_editable_select_region (entry, 0, -1);
}

static int
read_number (GtkBuilder *form, const char *id)
{
  GtkSpinButton *button = GTK_SPIN_BUTTON (gtk_builder_get_object (form, id));

  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

static void
on_resize (GtkBuilder *form, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const CwLevel *level = cw_document_get_level (document);
  int index = cw_document_get_level_index (document);
  int width = read_number (form, "width");
  int height = read_number (form, "height");
  int dx = read_number (form, "across");
  int dy = read_number (form, "down");
  gboolean keep_frame = gtk_switch_get_active (GTK_SWITCH (gtk_builder_get_object (form, "frame")));
  gboolean resizes = width != level->width || height != level->height;
  g_autoptr (CwEdit) edit =
      cw_document_edit (document, resizes ? _ ("Resize Level") : _ ("Shift Level"));

  if (resizes)
    cw_edit_resize_level (edit, index, width, height, dx, dy, keep_frame);
  else
    cw_edit_shift_level (edit, index, dx, dy, keep_frame);
}

static void
prepare_number (GtkBuilder *form, const char *id, int lowest, int value)
{
  GtkSpinButton *button = GTK_SPIN_BUTTON (gtk_builder_get_object (form, id));

  gtk_spin_button_set_range (button, lowest, CW_MAX_LEVEL_SIDE);
  gtk_spin_button_set_increments (button, 1, 10);
  gtk_spin_button_set_value (button, value);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (button))),
                                  TRUE);
}

static void
resize_level (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const CwLevel *level = cw_document_get_level (cw_window_get_document (window));
  GtkBuilder *form = cw_dialog_show_form (window, CW_UI_RESOURCE ("resize.ui"),
                                          _ ("Resize or Shift Level"), _ ("_Apply"), on_resize);

  prepare_number (form, "width", 1, level->width);
  prepare_number (form, "height", 1, level->height);
  prepare_number (form, "across", -CW_MAX_LEVEL_SIDE, 0);
  prepare_number (form, "down", -CW_MAX_LEVEL_SIDE, 0);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (form, "frame_row")),
                          cw_level_find_frame (level) != CW_NO_PIECE);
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
    { "resize-level", resize_level },  { "step-level", step_level, "i" },
  };

  cw_window_add_actions (window, actions, window);
  g_signal_connect_swapped (cw_window_get_document (window), "changed", G_CALLBACK (update),
                            window);
  update (window);
}
