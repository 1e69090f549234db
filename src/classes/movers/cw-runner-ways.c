/* Where a runner can get to from a cell, for the search to plan by. It judges by whole cells. */
#include "classes/movers/cw-guard.h"
#include "classes/movers/cw-runner.h"

/* Digging under a wall needs that wall dug too, and so a wider trench above. */
constexpr int COST_TRENCH = 2;
/* A hidden ladder is of use only on the way out. */
constexpr int COST_HIDDEN = 6;

typedef struct
{
  const CwGround *ground;
  CwWay *ways;
  guint length;
} Ways;

static void
add_way (Ways *list, CwCell to, guint keys, guint cost)
{
  gboolean wins = list->ground->rule->wins_at_top && to < 2 * list->ground->stride;

  list->ways[list->length++] = (CwWay){ to, (guint8) keys, (guint8) cost, wins };
}

static gboolean
is_hidden_ladder (const CwGround *ground, CwCell cell)
{
  const CwRow *row = &ground->rows[ground->cells[cell]];

  return row->act && row->info->klass == &cw_exit_class
         && (ground->rows[row->self + 1].traits & CW_TRAIT_CLIMBABLE);
}

static gboolean
holds_trapped_guard (const CwGround *ground, CwCell cell)
{
  return (cw_terrain (ground, cell) & CW_TRAIT_REFILLS) && cw_mark (ground, cell) == CW_MARK_GUARD;
}

static void
add_sideways (Ways *list, CwCell beside, guint key)
{
  const CwGround *ground = list->ground;
  CwTraits there = cw_terrain (ground, beside);

  if (!(there & (CW_TRAIT_SOLID | CW_TRAIT_TRAPDOOR)))
    add_way (list, beside, key, 0);
  if ((cw_terrain (ground, beside + ground->stride) & CW_WALL) != CW_WALL)
    return;
  if (!(there & CW_FIXTURE))
    add_way (list, beside + ground->stride, key | CW_KEY_FIRE, 0);
  else if ((there & CW_WALL) == CW_WALL)
    add_way (list, beside + ground->stride, key | CW_KEY_FIRE, COST_TRENCH);
}

guint
cw_runner_list_ways (const CwWorld *world, const CwRow *row, CwCell cell, CwWay *ways)
{
  const CwGround ground = cw_ground ((CwWorld *) world, ((const CwGaitParams *) row->params)->rule);
  Ways list = { &ground, ways, 0 };
  CwCell above = cell - ground.stride;
  CwCell below = cell + ground.stride;
  CwTraits here = cw_terrain (&ground, cell);
  gboolean blocked_below =
      (cw_terrain (&ground, below) & CW_TRAIT_SOLID) || holds_trapped_guard (&ground, below);
  gboolean supported = blocked_below || (here & (CW_TRAIT_CLIMBABLE | CW_TRAIT_HANGABLE))
                       || (cw_terrain (&ground, below) & CW_TRAIT_CLIMBABLE);
  gboolean hidden = is_hidden_ladder (&ground, cell);
  gboolean hidden_below = is_hidden_ladder (&ground, below);

  if (!blocked_below)
    add_way (&list, below, CW_KEY_DOWN, 0);
  if ((hidden || (here & CW_TRAIT_CLIMBABLE))
      && !(cw_terrain (&ground, above) & (CW_TRAIT_SOLID | CW_TRAIT_TRAPDOOR)))
    add_way (&list, above, CW_KEY_UP, hidden ? (supported ? COST_HIDDEN : 1) : 0);

  guint first_sideways = list.length;
  if (supported || hidden || hidden_below)
    {
      add_sideways (&list, cell - 1, CW_KEY_LEFT);
      add_sideways (&list, cell + 1, CW_KEY_RIGHT);
    }
  for (guint i = first_sideways; !supported && i < list.length; i++)
    ways[i].cost += COST_HIDDEN;
  return list.length;
}
