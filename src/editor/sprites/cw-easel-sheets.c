/* An actor's poses as a sprite sheet, and back. */
#include "base/cw-error.h"
#include "editor/sprites/cw-easel.h"

#include <glib/gi18n.h>

static GPtrArray *
read_poses (const CwEasel *easel, const CwPose *poses, guint n_poses)
{
  GPtrArray *animations = g_ptr_array_new_with_free_func ((GDestroyNotify) cw_animation_free);

  for (guint i = 0; i < n_poses; i++)
    g_ptr_array_add (animations, cw_pose_read (cw_document_get_pack (easel->document),
                                               cw_easel_get_actor (easel), poses[i]));
  return animations;
}

GBytes *
cw_easel_export_sheet (const CwEasel *easel, GError **error)
{
  g_autoptr (GPtrArray) animations =
      read_poses (easel, (const CwPose *) easel->poses->data, easel->poses->len);

  return cw_sprite_sheet_write (animations, &easel->inks, error);
}

gboolean
cw_easel_import_sheet (CwEasel *easel, const CwSpriteSheet *sheet, guint *n_inexact, GError **error)
{
  guint n_rows = cw_sprite_sheet_count_rows (sheet);
  const CwPose *poses = n_rows == 1 ? &easel->pose : (const CwPose *) easel->poses->data;

  if (n_rows != 1 && n_rows != easel->poses->len)
    return cw_fail (error, CW_ERROR_INVALID,
                    _ ("the sheet has %u rows; it needs one, or one for each of the actor’s "
                       "animations, which is %u"),
                    n_rows, easel->poses->len);

  /* A row that is as it was is left alone, so that it goes on following what it borrows. */
  g_autoptr (GPtrArray) before = read_poses (easel, poses, n_rows);
  g_autoptr (CwEdit) edit = cw_document_edit (easel->document, _ ("Import Sprites"));
  for (guint row = 0; row < n_rows; row++)
    {
      g_autoptr (CwAnimation) cut =
          cw_sprite_sheet_cut (sheet, row, before->pdata[row], &easel->inks, n_inexact);

      if (!cw_animations_look_alike (cut, before->pdata[row]))
        cw_edit_draw_pose (edit, easel->id, poses[row], cut);
    }
  return TRUE;
}
