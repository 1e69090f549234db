/* How a guard chooses its way: straight at a runner in its own row, or else towards the ladder or
 * drop that ends nearest to the runner's row. */
#include "base/cw-limits.h"
#include "classes/movers/cw-guard.h"

/* Any way to the runner's row beats any that ends above it, which beats any that ends below. */
#define COST_ABOVE CW_MAX_LEVEL_SIDE
#define COST_BELOW (2 * CW_MAX_LEVEL_SIDE)
#define NO_WAY G_MAXINT
/* A target stays in view until the guard's next turn. */
constexpr int TARGET_SHOWN_TICKS = 3;

typedef struct
{
  int cost;
  int x, y; /* where it ends */
} Way;

static gboolean
can_run_to (const CwGround *ground, const CwMover *guard, int to_x)
{
  int step = to_x > guard->x ? 1 : -1;
  CwCell cell = cw_ground_cell (ground, guard);

  for (int x = guard->x; x != to_x && guard->y < ground->last_y; x += step, cell += step)
    if (!(cw_terrain (ground, cell + ground->stride)
          & (CW_FOOTING | CW_TRAIT_HANGABLE | CW_TRAIT_COLLECTIBLE))
        && !(cw_terrain (ground, cell) & (CW_TRAIT_CLIMBABLE | CW_TRAIT_HANGABLE))
        && cw_mark (ground, cell + ground->stride) != CW_MARK_GUARD)
      return FALSE;
  return TRUE;
}

CW_ALWAYS_INLINE gboolean
offers_hold (const CwGround *ground, CwCell cell)
{
  return (cw_terrain (ground, cell + ground->stride) & CW_FOOTING)
         || (cw_terrain (ground, cell) & CW_TRAIT_HANGABLE);
}

CW_ALWAYS_INLINE gboolean
has_way_off (const CwGround *ground, CwCell cell, int x)
{
  return (x > 0 && offers_hold (ground, cell - 1))
         || (x < ground->last_x && offers_hold (ground, cell + 1));
}

/* Probes read only the terrain, so that holes look like walls. They return the row they end in. */
CW_ALWAYS_INLINE int
probe_down (const CwGround *ground, CwCell cell, int x, int y, int goal_y)
{
  for (; y < ground->last_y && !(cw_terrain (ground, cell + ground->stride) & CW_WALL);
       y++, cell += ground->stride)
    if (y >= goal_y
        && (cw_terrain (ground, cell) & (CW_FIXTURE | CW_TRAIT_REFILLS | CW_TRAIT_COLLECTIBLE))
        && has_way_off (ground, cell, x))
      break;
  return y;
}

CW_ALWAYS_INLINE int
probe_up (const CwGround *ground, CwCell cell, int x, int y, int goal_y)
{
  while (y > 0 && (cw_terrain (ground, cell) & CW_TRAIT_CLIMBABLE))
    {
      cell -= ground->stride;
      if (--y <= goal_y && has_way_off (ground, cell, x))
        break;
    }
  return y;
}

CW_ALWAYS_INLINE Way
rate (int x, int y, int goal_y, int distance)
{
  int miss = y < goal_y ? COST_ABOVE + goal_y - y : COST_BELOW + y - goal_y;

  return (Way){ y == goal_y ? distance : miss, x, y };
}

/* Returns: the better of the ways down and up from @cell, whose terrain is @here over @below. */
CW_ALWAYS_INLINE Way
probe (const CwGround *ground, CwCell cell, CwTraits here, CwTraits below, const CwMover *guard,
       int x, int goal_y, CwGo *go)
{
  Way way = { NO_WAY };

  if (!(below & CW_WALL))
    {
      way = rate (x, probe_down (ground, cell, x, guard->y, goal_y), goal_y, ABS (x - guard->x));
      *go = CW_GO_DOWN;
    }
  if (here & CW_TRAIT_CLIMBABLE)
    {
      Way up = rate (x, probe_up (ground, cell, x, guard->y, goal_y), goal_y, ABS (x - guard->x));

      if (up.cost < way.cost)
        {
          way = up;
          *go = CW_GO_UP;
        }
    }
  return way;
}

/* Returns: the best way within reach on one side, the furthest of equals. A way costs at least its
 * distance, so none further off than @bound or the best so far can win. */
CW_ALWAYS_INLINE Way
search_side (const CwGround *ground, const CwMover *guard, int step, int goal_y, int bound)
{
  int n_columns = MIN (step < 0 ? guard->x : ground->last_x - guard->x, bound);
  gboolean on_bottom = guard->y == ground->last_y;
  CwCell cell = cw_ground_cell (ground, guard);
  Way best = { NO_WAY };
  CwGo unused;

  for (int distance = 1; distance <= n_columns; distance++)
    {
      cell += step;

      CwTraits here = cw_terrain (ground, cell);
      CwTraits below = on_bottom ? CW_TRAIT_SOLID : cw_terrain (ground, cell + ground->stride);
      if (G_LIKELY ((below & CW_WALL) && !(here & (CW_TRAIT_SOLID | CW_TRAIT_CLIMBABLE))))
        continue;

      CwTraits occupancy = cw_occupancy (ground, cell);
      if (occupancy & CW_TRAIT_SOLID)
        break;

      Way way =
          probe (ground, cell, here, below, guard, guard->x + step * distance, goal_y, &unused);
      if (way.cost <= best.cost)
        best = way;
      if (best.cost <= distance
          || !((below & CW_FOOTING) || (occupancy & (CW_TRAIT_CLIMBABLE | CW_TRAIT_HANGABLE))))
        break;
    }
  return best;
}

CwGo
cw_guard_pursue (const CwGround *view, const CwMover *guard, const CwQuarry *quarry)
{
  /* A copy stays in registers. */
  const CwGround ground = *view;
  CwCell cell = cw_ground_cell (&ground, guard);
  CwGo go = CW_GO_NOWHERE;

  if (guard->y == quarry->y && !quarry->falling && can_run_to (&ground, guard, quarry->x))
    {
      cw_debug_target (ground.world, guard, quarry->x, quarry->y, TARGET_SHOWN_TICKS);
      if (guard->x == quarry->x)
        return guard->dx < quarry->dx ? CW_GO_RIGHT : CW_GO_LEFT;
      return guard->x < quarry->x ? CW_GO_RIGHT : CW_GO_LEFT;
    }

  Way best = probe (&ground, cell, cw_terrain (&ground, cell),
                    cw_terrain_ahead (&ground, guard, CW_GO_DOWN), guard, guard->x, quarry->y, &go);
  Way left = search_side (&ground, guard, -1, quarry->y, best.cost);
  if (left.cost < best.cost)
    {
      best = left;
      go = CW_GO_LEFT;
    }
  Way right = search_side (&ground, guard, 1, quarry->y, best.cost);
  if (right.cost < best.cost)
    {
      best = right;
      go = CW_GO_RIGHT;
    }
  if (go != CW_GO_NOWHERE)
    cw_debug_target (ground.world, guard, best.x, best.y, TARGET_SHOWN_TICKS);
  return go;
}
