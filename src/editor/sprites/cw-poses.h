/* A pose is one animation that an actor can have: for a state, a look or a way of sliding. */
#pragma once

#include "model/edit/cw-edit.h"

/* The members are those of CwAnimation. All zero is the usual pose. */
typedef struct
{
  const char *state;
  const char *look;
  CwSliding moving;
} CwPose;

static inline gboolean
cw_pose_equal (CwPose a, CwPose b)
{
  return a.state == b.state && a.look == b.look && a.moving == b.moving;
}

/* Returns: (transfer full): the CwPose that can be seen, the most general first; none for a rule.
 */
GArray *cw_poses_list (const CwPack *pack, const CwActor *actor);

/* Returns: (transfer full): the frames that the pose shows now, wherever they come from. */
CwAnimation *cw_pose_read (const CwPack *pack, const CwActor *actor, CwPose pose);
/* Returns: the actor's own animation for exactly this pose, or NULL. */
const CwAnimation *cw_pose_find (const CwActor *actor, CwPose pose);
/* Whether two animations that have frames look the same. */
gboolean cw_animations_look_alike (const CwAnimation *a, const CwAnimation *b);

/* Gives the pose the frames and interval of @drawn. A kit's actor becomes the pack's own, and a
 * tint goes into the frames, so that what is drawn is what is shown. */
void cw_edit_draw_pose (CwEdit *edit, const char *id, CwPose pose, const CwAnimation *drawn);

/* Takes the pose back to what the kit has, or else to what it inherits. */
void cw_edit_reset_pose (CwEdit *edit, const char *id, CwPose pose);
gboolean cw_pose_can_reset (const CwPack *pack, const CwActor *actor, CwPose pose);
