/* The step of a runner or a guard. */
#include "classes/movers/cw-platform.h"

#include "classes/cells/cw-refilling-wall.h"

/* Takes the mark off a cell. A wall that somebody has been inside stays open. */
static void
vacate (const CwGround *ground, CwCell cell)
{
  const CwRow *row = &ground->rows[ground->cells[cell]];

  cw_set_mark (ground, cell, CW_MARK_NONE);
  if (G_UNLIKELY ((row->traits & CW_WALL) == CW_WALL))
    cw_grid_write (ground->world, cell, row->first + CW_WALL_OPEN);
}

static gint16
towards_centre (gint16 offset, int step)
{
  return (gint16) (offset > 0 ? MAX (offset - step, 0) : MIN (offset + step, 0));
}

static guint
find_pose (CwGo go, CwTraits here, const CwMover *mover)
{
  gboolean on_bar = (here & CW_TRAIT_HANGABLE) && mover->dy == 0;

  if (go == CW_GO_LEFT)
    return on_bar ? CW_GAIT_BAR_LEFT : CW_GAIT_LEFT;
  if (go == CW_GO_RIGHT)
    return on_bar ? CW_GAIT_BAR_RIGHT : CW_GAIT_RIGHT;
  return go == CW_GO_FALL ? CW_GAIT_FALLING : CW_GAIT_CLIMBING;
}

CwStride
cw_gait_step (const CwGround *ground, guint index, CwGo go, gboolean barred)
{
  const CwPlatforms *rule = ground->rule;
  CwMover *mover = cw_mover (ground->world, index);
  CwCell cell = cw_ground_cell (ground, mover);
  CwTraits here = cw_terrain (ground, cell);
  gboolean is_across = go <= CW_GO_RIGHT;
  int sign = go == CW_GO_LEFT || go == CW_GO_UP ? -1 : 1;
  int before = cw_gait_progress (mover, go);
  int progress = before + (is_across ? rule->step_across : rule->step_down);
  CwStride stride = {
    .caught_bar = go >= CW_GO_DOWN && (here & CW_TRAIT_HANGABLE) && before < 0 && progress >= 0,
  };

  if (stride.caught_bar || (barred && progress > 0))
    progress = 0;
  else if (progress > CW_HALF_CELL)
    {
      vacate (ground, cell);
      progress -= CW_CELL_UNITS;
      stride.crossed = TRUE;
    }
  if (is_across)
    *mover = (CwMover){ (gint16) (mover->x + sign * stride.crossed), mover->y,
                        (gint16) (sign * progress), towards_centre (mover->dy, rule->step_down),
                        mover->state };
  else
    *mover = (CwMover){ mover->x, (gint16) (mover->y + sign * stride.crossed),
                        towards_centre (mover->dx, rule->step_across), (gint16) (sign * progress),
                        mover->state };
  if (rule->whole_cells)
    ((CwGait *) cw_mover_mind (ground->world, index))->going = progress ? go : CW_GO_NOWHERE;
  cw_mover_show (ground->world, index, find_pose (go, here, mover));
  return stride;
}

void
cw_gait_rest (const CwGround *ground, guint index)
{
  const CwMover *mover = cw_mover (ground->world, index);
  CwTraits here = cw_terrain (ground, cw_ground_cell (ground, mover));
  guint pose = CW_GAIT_STANDING;

  if (here & CW_TRAIT_HANGABLE)
    pose = CW_GAIT_HANGING;
  else if ((here & CW_TRAIT_CLIMBABLE)
           && (mover->dy || !(cw_terrain_ahead (ground, mover, CW_GO_DOWN) & CW_TRAIT_SOLID)))
    pose = CW_GAIT_ON_LADDER;
  ((CwGait *) cw_mover_mind (ground->world, index))->going = CW_GO_NOWHERE;
  cw_mover_show (ground->world, index, pose);
}
