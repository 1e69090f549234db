/* The sprite page's commands, tools and keys. */
#include "editor/cw-shortcuts.h"
#include "editor/cw-widgets.h"
#include "editor/inspector/cw-refresh.h"
#include "editor/sprites/cw-sprite-page-private.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id, *icon, *label;
} tools[] = {
  [CW_EASEL_PENCIL] = { "pencil", "document-edit-symbolic", N_ ("Pencil") },
  [CW_EASEL_ERASER] = { "eraser", "cw-eraser-symbolic", N_ ("Eraser") },
  [CW_EASEL_LINE] = { "line", "cw-line-symbolic", N_ ("Line") },
  [CW_EASEL_RECTANGLE] = { "rectangle", "cw-rectangle-symbolic", N_ ("Rectangle") },
  [CW_EASEL_ELLIPSE] = { "ellipse", "cw-ellipse-symbolic", N_ ("Ellipse") },
  [CW_EASEL_FILL] = { "fill", "cw-fill-symbolic", N_ ("Fill") },
  [CW_EASEL_PICKER] = { "picker", "cw-picker-symbolic", N_ ("Picker") },
};

#define EASEL(page) (((CwSpritePage *) (page))->easel)

static void
set_tool (GSimpleAction *action, GVariant *id, gpointer page)
{
  for (CwEaselTool tool = 0; tool < G_N_ELEMENTS (tools); tool++)
    if (g_str_equal (tools[tool].id, g_variant_get_string (id, NULL)))
      EASEL (page)->tool = tool;
  cw_refresh_queue (page);
}

/* Choosing an ink means to draw with it. */
static void
set_ink (GSimpleAction *action, GVariant *ink, gpointer page)
{
  CwEasel *easel = EASEL (page);

  easel->ink = (char) g_variant_get_byte (ink);
  if (easel->tool == CW_EASEL_ERASER || easel->tool == CW_EASEL_PICKER)
    easel->tool = CW_EASEL_PENCIL;
  cw_refresh_queue (page);
}

static void
toggle_onion_skin (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  EASEL (page)->onion_skin ^= TRUE;
  cw_refresh_queue (page);
}

static void
toggle_orient_all (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  EASEL (page)->orient_all ^= TRUE;
  cw_refresh_queue (page);
}

static void
orient (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  static const char *const names[] = { [CW_FLIP_ACROSS] = "flip-across",
                                       [CW_FLIP_DOWN] = "flip-down",
                                       [CW_TURN_CLOCKWISE] = "turn-clockwise",
                                       [CW_TURN_ANTICLOCKWISE] = "turn-anticlockwise" };

  for (CwOrientation way = 0; way < G_N_ELEMENTS (names); way++)
    if (g_str_equal (names[way], g_action_get_name (G_ACTION (action))))
      cw_easel_orient (EASEL (page), way);
}

static void
set_frame (GSimpleAction *action, GVariant *index, gpointer page)
{
  cw_easel_set_frame (EASEL (page), g_variant_get_int32 (index));
}

static void
step_frame (GSimpleAction *action, GVariant *offset, gpointer page)
{
  cw_easel_set_frame (EASEL (page), (int) EASEL (page)->frame + g_variant_get_int32 (offset));
}

static void
move_frame (GSimpleAction *action, GVariant *offset, gpointer page)
{
  cw_easel_move_frame (EASEL (page), g_variant_get_int32 (offset));
}

static void
add_frame (GSimpleAction *action, GVariant *duplicate, gpointer page)
{
  cw_easel_add_frame (EASEL (page), g_variant_get_boolean (duplicate));
}

static void
drop_disguise (CwEasel *easel)
{
  g_autoptr (CwEdit) edit = cw_document_edit (easel->document, _ ("Drop the Disguise"));
  g_autoptr (CwActor) actor = cw_actor_copy (cw_easel_get_actor (easel));

  cw_settings_set (actor->settings, NULL, NULL, "looks-like", "");
  if (cw_settings_get (actor->settings, NULL, easel->pose.state, "looks-like"))
    cw_settings_set (actor->settings, NULL, easel->pose.state, "looks-like", "");
  cw_edit_put_actor (edit, actor->id, actor);
  cw_edit_set_value (edit, CW_WHOLE_PACK, actor->id, NULL, "looks-like", NULL);
}

static void
import_sheet (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  cw_sprite_files_import (page);
}

static void
export_sheet (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  cw_sprite_files_export (page);
}

static GSimpleAction *
find (const CwSpritePage *page, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (page->actions), name));
}

static void
add_commands (const CwSpritePage *page)
{
  static const struct
  {
    const char *name;
    void (*run) (CwEasel *easel);
  } commands[] = {
    { "clear-frame", cw_easel_clear_frame }, { "copy-frame", cw_easel_copy_frame },
    { "paste-frame", cw_easel_paste_frame }, { "remove-frame", cw_easel_remove_frame },
    { "reset", cw_easel_reset_pose },        { "drop-disguise", drop_disguise },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_swapped (action, "activate", G_CALLBACK (commands[i].run), page->easel);
      g_action_map_add_action (G_ACTION_MAP (page->actions), G_ACTION (action));
    }
}

static void
add_tools (const CwSpritePage *page)
{
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "icon-name", tools[i].icon, "tooltip-text", _ (tools[i].label),
          "focus-on-click", FALSE, "has-frame", FALSE, "action-target",
          g_variant_new_string (tools[i].id), "action-name", "sprite.tool", NULL);

      cw_widget_set_accessible_name (button, _ (tools[i].label));
      gtk_box_append (page->tools, button);
    }
}

void
cw_sprite_actions_attach (CwSpritePage *page)
{
  static const GActionEntry entries[] = {
    { "tool", set_tool, "s", "'pencil'" },
    { "ink", set_ink, "y", "byte 0" },
    { "onion-skin", toggle_onion_skin, NULL, "false" },
    { "orient-all", toggle_orient_all, NULL, "false" },
    { "flip-across", orient },
    { "flip-down", orient },
    { "turn-clockwise", orient },
    { "turn-anticlockwise", orient },
    { "frame", set_frame, "i", "0" },
    { "step-frame", step_frame, "i" },
    { "move-frame", move_frame, "i" },
    { "add-frame", add_frame, "b" },
    { "import", import_sheet },
    { "export", export_sheet },
  };

  page->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (page->actions), entries, G_N_ELEMENTS (entries),
                                   page);
  add_commands (page);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "sprite", G_ACTION_GROUP (page->actions));
  add_tools (page);
  cw_shortcuts_attach_sprite_keys (GTK_WIDGET (page));
}

void
cw_sprite_actions_update (CwSpritePage *page)
{
  const CwEasel *easel = page->easel;
  guint n_frames = easel->animation->frames->len;

  g_simple_action_set_state (find (page, "tool"), g_variant_new_string (tools[easel->tool].id));
  g_simple_action_set_state (find (page, "ink"), g_variant_new_byte (easel->ink));
  g_simple_action_set_state (find (page, "frame"), g_variant_new_int32 ((int) easel->frame));
  g_simple_action_set_state (find (page, "onion-skin"), g_variant_new_boolean (easel->onion_skin));
  g_simple_action_set_state (find (page, "orient-all"), g_variant_new_boolean (easel->orient_all));
  g_simple_action_set_enabled (find (page, "add-frame"), n_frames < CW_MAX_SHEET_FRAMES);
  g_simple_action_set_enabled (find (page, "remove-frame"), n_frames > 1);
  g_simple_action_set_enabled (find (page, "move-frame"), n_frames > 1);
  g_simple_action_set_enabled (find (page, "paste-frame"), easel->has_copied);
  g_simple_action_set_enabled (find (page, "reset"),
                               cw_pose_can_reset (cw_document_get_pack (easel->document),
                                                  cw_easel_get_actor (easel), easel->pose));
}
