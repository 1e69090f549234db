#include "check/search/cw-actions.h"

#include "engine/cw-grid.h"

#define MAX_RUN_STEPS 12
#define MAX_TRENCH_WIDTH 6
#define MAX_RANGE_CELLS 16

/* Does @action unless the run has ended. */
#define THEN(fate, action) ((fate) = (fate) == CW_FATE_ALIVE ? (action) : (fate))

static CwDirection
draw_direction (CwWalker *walker)
{
  if (walker->chart->rules->diagonals && cw_pilot_chance (walker->pilot, 30))
    return cw_pilot_below (walker->pilot, CW_NO_DIRECTION);
  return 2 * cw_pilot_below (walker->pilot, 4);
}

static CwDirection
draw_side_of (CwWalker *walker, CwDirection direction)
{
  return cw_direction_turn (direction,
                            cw_pilot_chance (walker->pilot, 50) ? CW_CLOCKWISE : CW_ANTICLOCKWISE);
}

CwFate
cw_action_fire (CwWalker *walker, CwDirection direction)
{
  return cw_walk_hold (walker, cw_keys_of_direction[direction] | CW_KEY_FIRE, 1);
}

static CwFate
run (CwWalker *walker, CwDirection direction, guint n_steps)
{
  CwFate fate = CW_FATE_ALIVE;

  for (CwCell from = CW_NO_CELL;
       n_steps > 0 && fate == CW_FATE_ALIVE && from != walker->pilot->world->first_player;
       n_steps--)
    {
      from = walker->pilot->world->first_player;
      fate = cw_walk_step (walker, direction);
    }
  return fate;
}

static CwFate
run_a_little (CwWalker *walker, CwDirection direction)
{
  return run (walker, direction, 1 + cw_pilot_skewed (walker->pilot, MAX_RUN_STEPS));
}

static CwFate
bomb_and_hide (CwWalker *walker)
{
  CwDirection away = draw_direction (walker);
  CwFate fate = cw_action_fire (walker, CW_NO_DIRECTION);

  THEN (fate, run (walker, away, 1 + cw_pilot_below (walker->pilot, 4)));
  THEN (fate, run (walker, draw_side_of (walker, away), 1 + cw_pilot_below (walker->pilot, 2)));
  return THEN (fate, cw_walk_hold (walker, 0, cw_pilot_below (walker->pilot, 16 * walker->pace)));
}

/* Digs @width holes towards @side, stepping back after each but the last. */
static CwFate
dig_row (CwWalker *walker, CwDirection side, guint width)
{
  CwMove dig = cw_keys_of_direction[side] | CW_KEY_FIRE;
  CwFate fate = CW_FATE_ALIVE;

  for (guint hole = 1; hole <= width; hole++)
    {
      THEN (fate, cw_walk_hold (walker, dig, 2 * walker->pace));
      if (hole < width)
        THEN (fate, cw_walk_step (walker, cw_direction_turn (side, CW_ABOUT_TURN)));
    }
  return fate;
}

/* Each row of a shaft must be a cell narrower than the one above, from which it is dug. */
static CwFate
dig_shaft (CwWalker *walker)
{
  CwPilot *pilot = walker->pilot;
  CwDirection side = draw_side_of (walker, CW_DOWN);
  CwFate fate = CW_FATE_ALIVE;

  for (guint width = 1 + cw_pilot_skewed (pilot, MAX_TRENCH_WIDTH);
       width > 0 && fate == CW_FATE_ALIVE; width--)
    {
      fate = dig_row (walker, side, width);
      if (cw_pilot_chance (pilot, 15))
        break;
      /* Into the nearest hole, and on to the next; or across to the last but one. */
      THEN (fate, run (walker, side, width > 1 ? 3 : 2));
      if (width > 2 && cw_pilot_chance (pilot, 50))
        {
          THEN (fate, run (walker, side, width - 3));
          continue;
        }
      side = cw_direction_turn (side, CW_ABOUT_TURN);
    }
  return fate;
}

/* Digs a hole or two, waits for a pursuer to fall in, and runs over its head. */
static CwFate
lay_trap (CwWalker *walker)
{
  CwDirection side = draw_side_of (walker, CW_DOWN);
  CwFate fate = dig_row (walker, side, cw_pilot_chance (walker->pilot, 75) ? 1 : 2);

  THEN (fate, cw_walk_hold (walker, 0, cw_pilot_below (walker->pilot, 16 * walker->pace)));
  return THEN (fate, run (walker, side, cw_pilot_below (walker->pilot, 5)));
}

static CwFate
use_fire (CwWalker *walker)
{
  const CwHint *player = &walker->chart->lore->player_hint;

  if (player->lays_bombs)
    return bomb_and_hide (walker);
  if (player->list_ways)
    return cw_pilot_chance (walker->pilot, 50) ? dig_shaft (walker) : lay_trap (walker);
  return cw_action_fire (walker, draw_direction (walker));
}

CwFate
cw_action_fidget (CwWalker *walker)
{
  CwPilot *pilot = walker->pilot;
  guint fire_percent = !walker->chart->rules->game.fire ? 0 : walker->pace > 1 ? 45 : 15;
  CwFate fate = CW_FATE_ALIVE;

  for (guint n = 1 + cw_pilot_skewed (pilot, walker->pace > 1 ? 2 : 4);
       n > 0 && fate == CW_FATE_ALIVE; n--)
    {
      guint32 lot = cw_pilot_below (pilot, 100);

      if (lot < fire_percent)
        fate = use_fire (walker);
      else if (lot < fire_percent + 15)
        fate = cw_walk_pause (walker, 16);
      else
        fate = run_a_little (walker, draw_direction (walker));
    }
  return fate;
}

/* From under something: digs a shaft, bides some time and steps aside, so that it drops. */
static CwFate
drop (CwWalker *walker, CwDirection down)
{
  CwPilot *pilot = walker->pilot;
  CwFate fate = run (walker, down, cw_pilot_skewed (pilot, MAX_RUN_STEPS));

  if (cw_pilot_chance (pilot, 30))
    THEN (fate, cw_walk_pause (walker, 32));
  THEN (fate, run (walker, draw_side_of (walker, down), 1 + cw_pilot_below (pilot, 3)));
  if (cw_pilot_chance (pilot, 50))
    THEN (fate, cw_walk_pause (walker, 16));
  return fate;
}

CwFate
cw_action_shift (CwWalker *walker, CwCell object)
{
  CwPilot *pilot = walker->pilot;
  CwPushRule rule = cw_world_row (pilot->world, object)->info->body.push_rule;
  const CwCell *around = walker->chart->neighbours[object];
  guint first = cw_pilot_below (pilot, 4);
  const CwSpot *stand = NULL;
  CwDirection away = CW_UP;

  for (guint side = first; side < first + 4; side++)
    {
      const CwSpot *spot = cw_survey_find (walker->survey, around[side % 4]);
      gboolean drops = rule == CW_PUSH_SIDEWAYS && 2 * (side % 4) == pilot->world->gravity;
      gboolean yields =
          walker->chart->lore->states[pilot->world->cells[around[(side + 2) % 4]]].cost
          == CW_COST_OPEN;

      if (spot && (drops || yields) && (!stand || spot->barrier < stand->barrier))
        {
          stand = spot;
          away = 2 * (side % 4);
        }
    }
  if (!stand)
    return cw_action_fidget (walker);

  CwFate fate = cw_walk_to (walker, stand);
  CwDirection towards = cw_direction_turn (away, CW_ABOUT_TURN);
  if (fate != CW_FATE_ALIVE || !walker->arrived)
    return fate;
  if (rule == CW_PUSH_WITH_FIRE)
    return cw_action_fire (walker, towards);
  return rule == CW_PUSH_SIDEWAYS && away == pilot->world->gravity ? drop (walker, away)
                                                                   : run_a_little (walker, towards);
}

CwFate
cw_action_snipe (CwWalker *walker, CwCell object)
{
  CwPilot *pilot = walker->pilot;
  const CwSpot *stand = NULL;
  CwDirection towards = CW_UP;
  guint range = 0;
  guint n_stands = 0;

  for (guint side = 0; side < 4; side++)
    {
      CwCell cell = object;

      for (guint distance = 1; distance <= MAX_RANGE_CELLS; distance++)
        {
          cell = walker->chart->neighbours[cell][side];

          const CwSpot *spot = cw_survey_find (walker->survey, cell);
          if (!spot || walker->chart->lore->states[pilot->world->cells[cell]].cost != CW_COST_OPEN)
            break;
          if (spot->barrier <= CW_COST_SHOOT && cw_pilot_below (pilot, ++n_stands) == 0)
            stand = spot, towards = 2 * (side ^ 2), range = distance;
        }
    }
  if (!stand)
    return cw_action_fidget (walker);

  CwFate fate = cw_walk_to (walker, stand);
  if (!walker->arrived)
    return fate;
  THEN (fate, cw_action_fire (walker, towards));
  return THEN (fate, cw_walk_hold (walker, 0, range + cw_pilot_below (pilot, 10)));
}
