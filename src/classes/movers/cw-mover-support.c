/* Players among movers, and moving a box among solid cells. */
#include "classes/movers/cw-mover-support.h"

#include "base/cw-limits.h"
#include "classes/cw-touch.h"
#include "classes/movers/cw-wanderer.h"

const CwClassDefault cw_player_mover_defaults[] = {
  { "player", "true" }, { "crushable", "true" }, { "passable", "true" }, { NULL }
};

const CwClassDefault cw_enemy_mover_defaults[] = {
  { "deadly", "true" }, { "crushable", "true" }, { "passable", "true" }, { NULL }
};

CwPresence
cw_player_compile (CwCompiler *compiler, CwRow *row, CwStateInfo *info, guint dead)
{
  if (row->index == dead)
    {
      row->traits = CW_TRAIT_PASSABLE | CW_TRAIT_BLASTPROOF;
      info->mover.move = NULL;
      info->mover.meet = NULL;
    }
  return (CwPresence){ cw_compiler_counter (compiler, CW_COUNTER_ALIVE),
                       cw_compiler_counter (compiler, CW_COUNTER_UNSEEN) };
}

static gboolean
has_player (CwWorld *world)
{
  for (gint32 index = 0; index < cw_movers (world)->length; index++)
    if (cw_mover_row (world, cw_mover (world, index))->traits & CW_TRAIT_PLAYER)
      return TRUE;
  return ((cw_grid_traits (world, world->first_player) | cw_grid_traits (world, world->last_player))
          & CW_TRAIT_PLAYER)
         != 0;
}

void
cw_player_die (CwWorld *world, guint index, guint dead)
{
  const CwMover *mover = cw_mover (world, index);

  if (cw_mover_row (world, mover)->index == dead)
    return;
  cw_grid_emit (world, CW_EVENT_KILLED, cw_mover_cell (world, mover), CW_NO_CELL, mover->state);
  cw_mover_enter (world, index, dead);
  if (!has_player (world))
    world->outcome = CW_LOST;
}

void
cw_player_try_exit (CwWorld *world, CwCell cell)
{
  const CwStateInfo *info = cw_world_row (world, cell)->info;

  if (info->hooks.touch && info->klass == &cw_exit_class && world->outcome == CW_PLAYING)
    cw_touch (world, cell, &(CwVisit){ cell, CW_NO_DIRECTION });
}

void
cw_player_announce (const CwWorld *world, const CwMover *mover)
{
  if (G_UNLIKELY (world->listener))
    cw_grid_tell_listener (world, CW_EVENT_VISITED, cw_mover_cell (world, mover), CW_NO_CELL,
                           mover->state);
}

const CwRow *
cw_player_visit (CwWorld *world, CwCell cell)
{
  const CwRow *row = cw_world_row (world, cell);

  cw_reflex_notice (world, CW_WHEN_TOUCHED, cell, CW_NO_DIRECTION);
  cw_player_try_exit (world, cell);
  if ((row->traits & (CW_TRAIT_COLLECTIBLE | CW_TRAIT_ABSORBING)) != CW_TRAIT_COLLECTIBLE)
    return NULL;
  cw_collect (world, cell, row);
  cw_grid_write (world, cell, CW_STATE_EMPTY);
  return row;
}

void
cw_player_meet (CwWorld *world, guint index, const CwRow *row, guint other)
{
  const CwMover *mover = cw_mover (world, other);
  const CwRow *met = cw_mover_row (world, mover);

  cw_reflex_notice_mover (world, CW_WHEN_TOUCHED, other);
  if (met->info->klass == &cw_wanderer_class)
    cw_wanderer_sting (world, other);
  if (met->traits & CW_TRAIT_DEADLY)
    cw_mover_harm (world, index);
  else if (met->traits & CW_TRAIT_COLLECTIBLE)
    {
      cw_grid_emit (world, CW_EVENT_COLLECTED, cw_mover_cell (world, mover), CW_NO_CELL, met->self);
      cw_reflex_notice_mover (world, CW_WHEN_COLLECTED, other);
      cw_mover_credit (world, other);
      cw_mover_remove (world, other);
    }
}

gboolean
cw_mover_sees_player (const CwWorld *world, const CwMover *mover, gint32 range, gint32 *across,
                      gint32 *down)
{
  const CwCell players[] = { world->first_player, world->last_player };
  gint64 least = (gint64) range * range;
  gboolean seen = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (players) && players[i] != CW_NO_CELL; i++)
    {
      gint64 x = (cw_rules_x (world->rules, players[i]) - mover->x) * CW_CELL_UNITS - mover->dx;
      gint64 y = (cw_rules_y (world->rules, players[i]) - mover->y) * CW_CELL_UNITS - mover->dy;

      if (x * x + y * y >= least)
        continue;
      least = x * x + y * y;
      *across = (gint32) x;
      *down = (gint32) y;
      seen = TRUE;
    }
  return seen;
}

/* Rounds down, also just outside the level. */
static int
cell_of (gint32 units)
{
  return (int) ((guint32) (units + CW_MAX_LEVEL_SIDE * CW_CELL_UNITS) / CW_CELL_UNITS)
         - CW_MAX_LEVEL_SIDE;
}

/* One axis of a slide: @along is the centre on that axis and @beside on the other. Only cells that
 * the leading edge newly enters count, so a mover can leave a wall that has appeared on it.
 * Returns: the distance that it can go. */
static inline gint32
find_room (const CwWorld *world, gboolean is_down, gint32 along, gint32 beside, gint32 half,
           gint32 distance, CwTraits ignored)
{
  gint32 edge = distance > 0 ? along + half - 1 : along - half;
  int line = cell_of (edge + distance);

  if (line == cell_of (edge))
    return distance;

  int length = is_down ? world->rules->height : world->rules->width;
  int breadth = is_down ? world->rules->width : world->rules->height;
  gboolean blocked = line < 0 || line >= length;
  for (int i = MAX (cell_of (beside - half), 0);
       !blocked && i <= MIN (cell_of (beside + half - 1), breadth - 1); i++)
    blocked =
        (cw_traits_at (world, is_down ? i : line, is_down ? line : i) & (CW_TRAIT_SOLID | ignored))
        == CW_TRAIT_SOLID;
  if (!blocked)
    return distance;
  return (distance > 0 ? line * CW_CELL_UNITS - 1 : (line + 1) * CW_CELL_UNITS) - edge;
}

CwStopped
cw_mover_slide (CwWorld *world, CwMover *mover, gint32 across, gint32 down, CwTraits ignored)
{
  const CwRules *rules = world->rules;
  gint32 half = ((const CwMoverParams *) cw_mover_row (world, mover)->params)->half;
  gint32 x = cw_mover_x (mover);
  gint32 y = cw_mover_y (mover);
  gint32 room_across = find_room (world, FALSE, x, y, half, across, ignored);

  /* A box that is larger than the level has its edges outside from the start. */
  x = CLAMP (x + room_across, 0, rules->width * CW_CELL_UNITS - 1);
  gint32 room_down = find_room (world, TRUE, y, x, half, down, ignored);
  cw_mover_place (mover, x, CLAMP (y + room_down, 0, rules->height * CW_CELL_UNITS - 1));
  return (room_across != across ? CW_STOPPED_ACROSS : 0)
         | (room_down != down ? CW_STOPPED_DOWN : 0);
}

/* A box that is larger than a cell starts out over its neighbours, which then do not stop it. */
void
cw_may_glide (CwFacts *facts, CwCell cell, const CwRow *row, CwDirection direction,
              CwTraits ignored)
{
  CwCell target = cw_facts_beside (facts, cell, direction);

  if (target == cw_grid_beside (cw_facts_start (facts), cell, direction)
      && (((const CwMoverParams *) row->params)->half > CW_HALF_CELL
          || cw_may_lack (facts, target, CW_TRAIT_SOLID) || cw_may_have (facts, target, ignored)))
    cw_may_move (facts, target, row->self);
}

void
cw_may_roam (CwFacts *facts, CwCell cell, const CwRow *row, CwTraits ignored)
{
  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    cw_may_glide (facts, cell, row, direction, ignored);
}

void
cw_may_visit (CwFacts *facts, CwCell cell)
{
  cw_may_be_steered (facts);
  cw_may_cue (facts, cell, CW_CUE_VISITED);
}
