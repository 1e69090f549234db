#include "editor/sprites/cw-easel.h"

#include "base/cw-number.h"

#include <glib/gi18n.h>

constexpr int SIDE = CW_SPRITE_SIDE;

static const CwArea whole_frame = { 0, 0, SIDE, SIDE };

static void
announce (const CwEasel *easel)
{
  if (easel->changed)
    easel->changed (easel->data);
}

const CwActor *
cw_easel_get_actor (const CwEasel *easel)
{
  return cw_pack_find_actor (cw_document_get_pack (easel->document), easel->id, NULL);
}

static CwPose
choose_pose (const GArray *poses, CwPose wanted)
{
  for (guint i = 0; i < poses->len; i++)
    if (cw_pose_equal (g_array_index (poses, CwPose, i), wanted))
      return wanted;
  return g_array_index (poses, CwPose, 0);
}

static void
reload (CwEasel *easel)
{
  const CwPack *pack = cw_document_get_pack (easel->document);
  const CwActor *actor = easel->id ? cw_easel_get_actor (easel) : NULL;

  easel->stroking = FALSE;
  g_clear_pointer (&easel->animation, cw_animation_free);
  g_clear_pointer (&easel->poses, g_array_unref);
  easel->poses = actor ? cw_poses_list (pack, actor) : g_array_new (FALSE, FALSE, sizeof (CwPose));
  if (easel->poses->len > 0)
    {
      easel->pose = choose_pose (easel->poses, easel->pose);
      easel->animation = cw_pose_read (pack, actor, easel->pose);
      easel->frame = MIN (easel->frame, easel->animation->frames->len - 1);
      cw_inks_init (&easel->inks, pack, cw_document_get_level (easel->document),
                    cw_document_get_difficulty (easel->document));
    }
  announce (easel);
}

static void
on_changed (CwEasel *easel, const CwChange *change)
{
  if (change->parts & (CW_PART_ACTORS | CW_PART_SETTINGS))
    reload (easel);
}

static void
on_view_changed (CwEasel *easel, CwViewParts parts)
{
  if (parts & (CW_VIEW_LEVEL | CW_VIEW_DIFFICULTY))
    reload (easel);
}

CwEasel *
cw_easel_new (CwDocument *document, void (*changed) (gpointer data), gpointer data)
{
  CwEasel *easel = g_new (CwEasel, 1);

  *easel = (CwEasel){ .ink = CW_INK_WHITE, .document = g_object_ref (document) };
  reload (easel);
  easel->changed = changed;
  easel->data = data;
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_changed), easel);
  g_signal_connect_swapped (document, "view-changed", G_CALLBACK (on_view_changed), easel);
  return easel;
}

void
cw_easel_free (CwEasel *easel)
{
  g_signal_handlers_disconnect_by_data (easel->document, easel);
  g_object_unref (easel->document);
  g_clear_pointer (&easel->animation, cw_animation_free);
  g_array_unref (easel->poses);
  g_free (easel);
}

void
cw_easel_set_actor (CwEasel *easel, const char *id)
{
  if (g_strcmp0 (easel->id, id) == 0)
    return;
  easel->id = g_intern_string (id);
  cw_easel_set_pose (easel, (CwPose){});
}

void
cw_easel_set_pose (CwEasel *easel, CwPose pose)
{
  easel->pose = pose;
  easel->frame = 0;
  cw_history_end_gesture (cw_document_get_history (easel->document));
  reload (easel);
}

static guint
wrap (const CwEasel *easel, int index)
{
  return cw_modulo (index, (int) easel->animation->frames->len);
}

void
cw_easel_set_frame (CwEasel *easel, int index)
{
  easel->stroking = FALSE;
  easel->frame = wrap (easel, index);
  announce (easel);
}

const CwFrame *
cw_easel_get_frame (const CwEasel *easel, int offset)
{
  if (easel->stroking && offset == 0)
    return &easel->draft;
  return &g_array_index (easel->animation->frames, CwFrame,
                         wrap (easel, (int) easel->frame + offset));
}

/* Takes @drawn, and goes to its frame @shown. */
static void
commit (CwEasel *easel, const char *label, CwAnimation *drawn, guint shown)
{
  g_autoptr (CwEdit) edit = cw_document_edit (easel->document, label);

  easel->frame = shown;
  if (!cw_animations_look_alike (drawn, easel->animation))
    cw_edit_draw_pose (edit, easel->id, easel->pose, drawn);
  else
    announce (easel);
  cw_animation_free (drawn);
}

static void
commit_frame (CwEasel *easel, const char *label, CwFrame frame)
{
  CwAnimation *drawn = cw_animation_copy (easel->animation);

  g_array_index (drawn->frames, CwFrame, easel->frame) = frame;
  commit (easel, label, drawn, easel->frame);
}

static void
plot (int x, int y, gpointer data)
{
  CwEasel *easel = data;

  if (cw_area_contains (whole_frame, x, y))
    easel->draft.pixels[y][x] =
        (char) (easel->stroke_tool == CW_EASEL_ERASER ? CW_INK_TRANSPARENT : easel->ink);
}

/* A fill spreads as it does in a level, with inks in place of pieces. */
static void
fill (CwEasel *easel, int x, int y)
{
  CwPiece inks[SIDE * SIDE];

  for (guint i = 0; i < G_N_ELEMENTS (inks); i++)
    inks[i] = (guchar) easel->draft.pixels[i / SIDE][i % SIDE];

  g_autoptr (CwMask) mask = cw_mask_new_connected (&(CwCanvas){ SIDE, SIDE, .cells = inks }, x, y);
  cw_mask_plot (mask, plot, easel);
}

void
cw_easel_press (CwEasel *easel, CwEaselTool tool, int x, int y)
{
  easel->stroking = TRUE;
  easel->stroke_tool = tool;
  easel->draft = g_array_index (easel->animation->frames, CwFrame, easel->frame);
  easel->start_x = easel->last_x = x;
  easel->start_y = easel->last_y = y;
  if (tool == CW_EASEL_FILL)
    fill (easel, x, y);
  cw_easel_drag (easel, x, y);
}

void
cw_easel_drag (CwEasel *easel, int x, int y)
{
  CwEaselTool tool = easel->stroke_tool;
  CwArea box = cw_area_between (easel->start_x, easel->start_y, x, y);

  if (!easel->stroking)
    return;
  if (tool == CW_EASEL_LINE || tool == CW_EASEL_RECTANGLE || tool == CW_EASEL_ELLIPSE)
    easel->draft = g_array_index (easel->animation->frames, CwFrame, easel->frame);
  if (tool == CW_EASEL_PENCIL || tool == CW_EASEL_ERASER)
    cw_plot_line (easel->last_x, easel->last_y, x, y, plot, easel);
  else if (tool == CW_EASEL_LINE)
    cw_plot_line (easel->start_x, easel->start_y, x, y, plot, easel);
  else if (tool == CW_EASEL_RECTANGLE)
    cw_plot_rectangle (box, FALSE, plot, easel);
  else if (tool == CW_EASEL_ELLIPSE)
    cw_plot_ellipse (box, FALSE, plot, easel);
  else if (tool == CW_EASEL_PICKER && cw_area_contains (whole_frame, x, y))
    easel->ink = easel->draft.pixels[y][x];
  easel->last_x = x;
  easel->last_y = y;
}

void
cw_easel_release (CwEasel *easel)
{
  if (!easel->stroking)
    return;
  easel->stroking = FALSE;
  commit_frame (easel, _ ("Draw Sprite"), easel->draft);
}

void
cw_easel_cancel (CwEasel *easel)
{
  easel->stroking = FALSE;
}

void
cw_easel_orient (CwEasel *easel, CwOrientation orientation)
{
  static const int turns[] = {
    [CW_FLIP_ACROSS] = 0, [CW_FLIP_DOWN] = 2, [CW_TURN_CLOCKWISE] = 1, [CW_TURN_ANTICLOCKWISE] = 3
  };
  gboolean flip = orientation == CW_FLIP_ACROSS || orientation == CW_FLIP_DOWN;
  CwAnimation *drawn = cw_animation_copy (easel->animation);

  for (guint i = 0; i < drawn->frames->len; i++)
    if (easel->orient_all || i == easel->frame)
      cw_frame_transform (&g_array_index (drawn->frames, CwFrame, i), flip, turns[orientation]);
  commit (easel, flip ? _ ("Flip Sprite") : _ ("Rotate Sprite"), drawn, easel->frame);
}

static CwFrame
blank_frame (void)
{
  CwFrame frame;

  memset (&frame, CW_INK_TRANSPARENT, sizeof frame);
  return frame;
}

void
cw_easel_clear_frame (CwEasel *easel)
{
  commit_frame (easel, _ ("Clear Frame"), blank_frame ());
}

void
cw_easel_copy_frame (CwEasel *easel)
{
  easel->copied = *cw_easel_get_frame (easel, 0);
  easel->has_copied = TRUE;
  announce (easel);
}

void
cw_easel_paste_frame (CwEasel *easel)
{
  if (easel->has_copied)
    commit_frame (easel, _ ("Paste Frame"), easel->copied);
}

void
cw_easel_add_frame (CwEasel *easel, gboolean duplicate)
{
  CwAnimation *drawn = cw_animation_copy (easel->animation);
  CwFrame frame = duplicate ? *cw_easel_get_frame (easel, 0) : blank_frame ();

  g_array_insert_val (drawn->frames, easel->frame + 1, frame);
  commit (easel, _ ("Add Frame"), drawn, easel->frame + 1);
}

void
cw_easel_remove_frame (CwEasel *easel)
{
  if (easel->animation->frames->len == 1)
    return;

  CwAnimation *drawn = cw_animation_copy (easel->animation);
  g_array_remove_index (drawn->frames, easel->frame);
  commit (easel, _ ("Delete Frame"), drawn, easel->frame);
}

void
cw_easel_move_frame (CwEasel *easel, int offset)
{
  CwAnimation *drawn = cw_animation_copy (easel->animation);
  CwFrame frame = *cw_easel_get_frame (easel, 0);
  guint target = wrap (easel, (int) easel->frame + offset);

  g_array_remove_index (drawn->frames, easel->frame);
  g_array_insert_val (drawn->frames, target, frame);
  commit (easel, _ ("Move Frame"), drawn, target);
}

void
cw_easel_set_interval (CwEasel *easel, int interval_ms)
{
  const char *label = _ ("Change Frame Time");
  g_autoptr (CwEdit) edit = cw_document_edit (easel->document, label);
  CwAnimation *drawn = cw_animation_copy (easel->animation);

  cw_edit_set_gesture (edit, "sprite-interval");
  drawn->interval_ms = CLAMP (interval_ms, 1, CW_MAX_INTERVAL_MS);
  commit (easel, label, drawn, easel->frame);
}

void
cw_easel_reset_pose (CwEasel *easel)
{
  g_autoptr (CwEdit) edit = cw_document_edit (easel->document, _ ("Reset Animation"));

  cw_edit_reset_pose (edit, easel->id, easel->pose);
}
