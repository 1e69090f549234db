/* Duplicating, ordering, flattening and deleting shapes. */
#include "editor/cw-dialogs.h"
#include "editor/lists/cw-shape-list.h"
#include "editor/tools/cw-shapes.h"

#include <glib/gi18n.h>

static guint
count_shapes (CwDocument *document)
{
  return cw_document_get_level (document)->shapes->len;
}

void
cw_shape_actions_move (CwDocument *document, guint from, guint to)
{
  CwEdit *edit = cw_document_edit (document, _ ("Reorder Shapes"));

  cw_edit_move_shape (edit, cw_document_get_level_index (document), from, to);
  cw_edit_end (edit);
  cw_document_select_shape (document, (int) to);
}

static void
move_shape (GSimpleAction *action, GVariant *step, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  int index = cw_document_get_shape_index (document);

  cw_shape_actions_move (
      document, index,
      CLAMP (index + g_variant_get_int32 (step), 0, (int) count_shapes (document) - 1));
}

static void
duplicate_shape (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  CwShape shape = *cw_document_get_shape (document);
  CwEdit *edit = cw_document_edit (document, _ ("Duplicate Shape"));

  cw_shape_translate (&shape, 1, 1);
  cw_shapes_add (document, edit, &shape);
  cw_edit_end (edit);
  cw_document_select_shape (document, (int) count_shapes (document) - 1);
}

static void
delete_shape (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  int index = cw_document_get_shape_index (document);

  cw_document_select_shape (document, CW_NO_SHAPE);

  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Delete Shape"));
  cw_edit_put_shape (edit, cw_document_get_level_index (document), index, NULL);
}

static guint
count_up_to_selected (CwDocument *document)
{
  return cw_document_get_shape_index (document) + 1;
}

static void
on_flatten_answer (const char *answer, gpointer document)
{
  if (!g_str_equal (answer, "cancel"))
    cw_shapes_flatten (document, g_str_equal (answer, "flatten-shapes")
                                     ? count_shapes (document)
                                     : count_up_to_selected (document));
}

static void
flatten (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  CwDocument *document = cw_window_get_document (window);
  const char *name = g_action_get_name (G_ACTION (action));
  const CwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { name, _ ("_Flatten"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  if (cw_shapes_flattening_loses (document, g_str_equal (name, "flatten-shapes")
                                                ? count_shapes (document)
                                                : count_up_to_selected (document)))
    cw_dialog_ask (
        window, _ ("Keep Only This Layout?"),
        _ ("These cells differ with the difficulty or the seed. Once flattened, they are "
           "the same for all, as you see them now."),
        answers, on_flatten_answer, document);
  else
    on_flatten_answer (name, document);
}

static void
update (CwWindow *window)
{
  static const char *const need_a_shape[] = { "delete-shape", "duplicate-shape", "flatten-shape",
                                              "move-shape" };
  CwDocument *document = cw_window_get_document (window);
  const CwLevel *level = cw_document_get_level (document);

  for (guint i = 0; i < G_N_ELEMENTS (need_a_shape); i++)
    cw_window_enable_action (window, need_a_shape[i], cw_document_get_shape (document) != NULL);
  cw_window_enable_action (window, "flatten-shapes",
                           level->shapes->len > 0 || !level->layers[CW_LAYER_MAP]);
}

void
cw_shape_actions_attach (CwWindow *window)
{
  static const GActionEntry actions[] = {
    { "delete-shape", delete_shape },  { "duplicate-shape", duplicate_shape },
    { "flatten-shape", flatten },      { "flatten-shapes", flatten },
    { "move-shape", move_shape, "i" },
  };
  CwDocument *document = cw_window_get_document (window);

  cw_window_add_actions (window, actions, window);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (update), window);
  g_signal_connect_swapped (document, "view-changed", G_CALLBACK (update), window);
  update (window);
}
