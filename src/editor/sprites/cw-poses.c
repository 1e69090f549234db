#include "editor/sprites/cw-poses.h"

#include "formats/xml/cw-xml.h"
#include "model/art/cw-sprite.h"
#include "model/art/cw-tint.h"
#include "model/cw-values.h"
#include "model/edit/cw-refactor.h"

#define TINT "tint"

static const CwDirection headings[] = {
  [CW_SLIDING_NO] = CW_NO_DIRECTION,
  [CW_SLIDING_SIDEWAYS] = CW_RIGHT,
  [CW_SLIDING_VERTICALLY] = CW_DOWN,
};

static CwPose
pose_of (const CwAnimation *animation)
{
  return (CwPose){ animation->state, animation->look, animation->moving };
}

const CwAnimation *
cw_pose_find (const CwActor *actor, CwPose pose)
{
  for (guint i = 0; actor && i < actor->animations->len; i++)
    if (cw_pose_equal (pose_of (actor->animations->pdata[i]), pose))
      return actor->animations->pdata[i];
  return NULL;
}

static CwAnimation *
collect (const CwPack *pack, const CwActor *actor, CwPose pose)
{
  return cw_sprite_collect (pack, cw_piece_new (actor->id, pose.state), pose.look,
                            headings[pose.moving]);
}

static gboolean
has_art (const CwPack *pack, const CwActor *actor, CwPose pose)
{
  g_autoptr (CwAnimation) sprite = collect (pack, actor, pose);

  return sprite != NULL;
}

static void
add_pose (GArray *poses, CwPose pose)
{
  for (guint i = 0; i < poses->len; i++)
    if (cw_pose_equal (g_array_index (poses, CwPose, i), pose))
      return;
  g_array_append_val (poses, pose);
}

/* Where each state has its own art, a pose for every state would never be seen. */
static gboolean
shows_usual_pose (const CwPack *pack, const CwActor *actor, const GPtrArray *states)
{
  for (guint i = 0; i < states->len; i++)
    if (!has_art (pack, actor, (CwPose){ states->pdata[i] }))
      return TRUE;
  return has_art (pack, actor, (CwPose){ NULL });
}

GArray *
cw_poses_list (const CwPack *pack, const CwActor *actor)
{
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (CwPose));
  const CwClass *klass = cw_pack_get_class (pack, actor, NULL);
  g_autoptr (GPtrArray) states = cw_pack_list_states (pack, actor, NULL);
  g_autoptr (GPtrArray) lineage = cw_pack_get_lineage (pack, actor, NULL);

  if (!states || klass->kind == CW_CLASS_RULE)
    return poses;

  gboolean usual = shows_usual_pose (pack, actor, states);
  if (usual)
    add_pose (poses, (CwPose){ NULL });
  for (guint i = 0; i < states->len; i++)
    if (*(const char *) states->pdata[i])
      add_pose (poses, (CwPose){ states->pdata[i] });
  for (guint i = 0; usual && klass->looks && klass->looks[i]; i++)
    add_pose (poses, (CwPose){ .look = g_intern_static_string (klass->looks[i]) });
  for (CwSliding way = CW_SLIDING_SIDEWAYS; way <= CW_SLIDING_VERTICALLY; way++)
    if (usual && klass->kind == CW_CLASS_CELL)
      add_pose (poses, (CwPose){ .moving = way });
  for (guint i = 0; i < lineage->len; i++)
    {
      const GPtrArray *animations = ((const CwActor *) lineage->pdata[i])->animations;

      for (guint j = 0; j < animations->len; j++)
        add_pose (poses, pose_of (animations->pdata[j]));
    }
  return poses;
}

static int
find_tint (const CwPack *pack, const CwActor *actor, CwPose pose)
{
  g_autoptr (CwValues) values =
      cw_values_new (pack, NULL, cw_piece_new (actor->id, pose.state), NULL);

  return cw_values_number (values, TINT, 1);
}

CwAnimation *
cw_pose_read (const CwPack *pack, const CwActor *actor, CwPose pose)
{
  CwAnimation *sprite = collect (pack, actor, pose);

  if (!sprite)
    return cw_sprite_resolve (pack, NULL,
                              cw_piece_with_look (cw_piece_new (actor->id, pose.state), pose.look),
                              headings[pose.moving], FALSE);
  cw_tint_animation (sprite, find_tint (pack, actor, pose));
  return sprite;
}

gboolean
cw_animations_look_alike (const CwAnimation *a, const CwAnimation *b)
{
  return a->interval_ms == b->interval_ms && a->frames->len == b->frames->len
         && (a->frames->len == 0
             || memcmp (a->frames->data, b->frames->data, a->frames->len * sizeof (CwFrame)) == 0);
}

/* Takes @animation, which may be NULL. */
static void
replace_animation (CwActor *actor, CwPose pose, CwAnimation *animation)
{
  guint index = actor->animations->len;

  if (g_ptr_array_find (actor->animations, cw_pose_find (actor, pose), &index))
    g_ptr_array_remove_index (actor->animations, index);
  if (animation)
    g_ptr_array_insert (actor->animations, (int) index, animation);
}

static void
put_frames (CwActor *actor, CwPose pose, const CwAnimation *drawn)
{
  CwAnimation *animation = cw_animation_new (pose.state);

  animation->look = pose.look;
  animation->moving = pose.moving;
  animation->interval_ms = drawn->interval_ms;
  g_array_append_vals (animation->frames, drawn->frames->data, drawn->frames->len);
  replace_animation (actor, pose, animation);
}

/* Gives @copy, which stands for @actor in @revised, frames of its own for whatever would otherwise
 * look different once it has a usual pose and no tint. */
static void
keep_appearance (const CwPack *pack, const CwActor *actor, const CwPack *revised, CwActor *copy)
{
  g_autoptr (GArray) poses = cw_poses_list (pack, actor);

  for (guint i = 0; i < poses->len; i++)
    {
      CwPose pose = g_array_index (poses, CwPose, i);
      g_autoptr (CwAnimation) before = cw_pose_read (pack, actor, pose);
      g_autoptr (CwAnimation) after = cw_pose_read (revised, copy, pose);

      if (has_art (pack, actor, pose) && (i == 0 || !cw_animations_look_alike (before, after)))
        put_frames (copy, pose, before);
    }
}

void
cw_edit_draw_pose (CwEdit *edit, const char *id, CwPose pose, const CwAnimation *drawn)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  const CwActor *actor = cw_pack_find_actor (pack, id, NULL);
  CwActor *copy = cw_actor_copy (actor);
  CwPack *revised = cw_pack_extract (pack, NULL);
  gboolean tinted = find_tint (pack, actor, pose) != CW_NO_TINT;
  guint index = revised->actors->len;

  if (g_ptr_array_find (revised->actors, actor, &index))
    g_ptr_array_remove_index (revised->actors, index);
  g_ptr_array_insert (revised->actors, (int) index, copy);
  if (tinted)
    {
      cw_settings_remove (revised->settings, actor->id, TINT);
      cw_settings_remove (copy->settings, NULL, TINT);
      if (find_tint (revised, copy, pose) != CW_NO_TINT)
        cw_settings_set (copy->settings, NULL, NULL, TINT, cw_tint_names[CW_NO_TINT]);
    }
  if (tinted || (!pose.state && !cw_pose_find (actor, (CwPose){ NULL })))
    keep_appearance (pack, actor, revised, copy);
  put_frames (copy, pose, drawn);
  cw_edit_revise_pack (edit, revised);
}

gboolean
cw_pose_can_reset (const CwPack *pack, const CwActor *actor, CwPose pose)
{
  const CwAnimation *own = cw_pose_find (actor, pose);
  const CwAnimation *original = cw_pose_find (cw_pack_find_original (pack, actor->id), pose);

  return own && !(original && cw_animations_look_alike (own, original));
}

static gboolean
is_same_definition (const CwPack *pack, const CwActor *a, const CwActor *b)
{
  g_autofree char *first = cw_xml_write_actor (pack, a);
  g_autofree char *second = cw_xml_write_actor (pack, b);

  return g_str_equal (first, second);
}

void
cw_edit_reset_pose (CwEdit *edit, const char *id, CwPose pose)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  const CwActor *original = cw_pack_find_original (pack, id);
  const CwAnimation *animation = cw_pose_find (original, pose);
  g_autoptr (CwActor) copy = cw_actor_copy (cw_pack_find_actor (pack, id, NULL));
  gboolean is_kits = cw_actors_find (pack->kit->actors, id) != NULL;

  replace_animation (copy, pose, animation ? cw_animation_copy (animation) : NULL);
  cw_edit_put_actor (edit, id, is_kits && is_same_definition (pack, copy, original) ? NULL : copy);
}
