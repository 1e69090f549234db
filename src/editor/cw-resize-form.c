/* Resizing a level, or shifting what is in it. */
#include "editor/cw-actions.h"
#include "editor/cw-dialogs.h"
#include "model/edit/cw-reshape.h"

#include <glib/gi18n.h>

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
  gboolean keep_frame = cw_dialog_is_on (form, "frame");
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

void
cw_resize_form_attach (CwWindow *window)
{
  static const GActionEntry actions[] = { { "resize-level", resize_level } };

  cw_window_add_actions (window, actions, window);
}
