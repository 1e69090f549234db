#include "check/search/cw-digging.h"

constexpr int MAX_TRENCH_WIDTH = 6;
constexpr int MAX_COLUMN_HEIGHT = 5;

/* Digs @width holes towards @side, stepping back after each but the last. */
static CwFate
dig_row (CwWalker *walker, CwDirection side, guint width)
{
  CwMove dig = cw_keys_of_direction[side] | CW_KEY_FIRE;
  CwFate fate = CW_FATE_ALIVE;

  for (guint hole = 1; hole <= width; hole++)
    {
      CW_THEN (fate, cw_walk_hold (walker, dig, 2 * walker->pace));
      if (hole < width)
        CW_THEN (fate, cw_walk_step (walker, cw_direction_turn (side, CW_ABOUT_TURN)));
    }
  return fate;
}

/* Each row of a shaft must be a cell narrower than the one above, from which it is dug. */
static CwFate
dig_shaft (CwWalker *walker, guint width)
{
  CwPilot *pilot = walker->pilot;
  CwDirection side = cw_walk_draw_side (walker, CW_DOWN);
  CwFate fate = CW_FATE_ALIVE;

  for (; width > 0 && fate == CW_FATE_ALIVE; width--)
    {
      fate = dig_row (walker, side, width);
      if (cw_pilot_chance (pilot, 10))
        break;
      /* Into the nearest hole, and on to the next; or across to the last but one. */
      CW_THEN (fate, cw_walk_run (walker, side, width > 1 ? 3 : 2));
      if (width > 2 && cw_pilot_chance (pilot, 50))
        {
          CW_THEN (fate, cw_walk_run (walker, side, width - 3));
          continue;
        }
      side = cw_direction_turn (side, CW_ABOUT_TURN);
    }
  return fate;
}

/* Digs beside a ladder on the way down it, and climbs back some of the way. */
static CwFate
dig_column (CwWalker *walker)
{
  CwDirection side = cw_walk_draw_side (walker, CW_DOWN);
  guint height = 1 + cw_pilot_below (walker->pilot, MAX_COLUMN_HEIGHT);
  CwFate fate = dig_row (walker, side, 1);

  for (guint row = 0; row < height; row++)
    {
      CwCell from = walker->pilot->world->first_player;

      CW_THEN (fate, cw_walk_step (walker, CW_DOWN));
      if (walker->pilot->world->first_player == from)
        return fate;
      CW_THEN (fate, dig_row (walker, side, 1));
    }
  return fate;
}

CwFate
cw_dig_here (CwWalker *walker)
{
  CwPilot *pilot = walker->pilot;
  guint32 lot = cw_pilot_below (pilot, 100);

  if (lot < 35)
    return dig_shaft (walker, 1 + cw_pilot_skewed (pilot, MAX_TRENCH_WIDTH));
  if (lot < 55)
    return dig_column (walker);

  CwDirection side = cw_walk_draw_side (walker, CW_DOWN);
  CwFate fate = cw_pilot_chance (pilot, 25) ? dig_row (walker, side, 1) : CW_FATE_ALIVE;
  if (cw_pilot_chance (pilot, 25))
    CW_THEN (fate, cw_walk_step (walker, cw_direction_turn (side, CW_ABOUT_TURN)));
  CW_THEN (fate, cw_walk_trap (walker, side));
  return CW_THEN (fate, cw_walk_run (walker, side, cw_pilot_below (pilot, 5)));
}

CwFate
cw_dig_towards (CwWalker *walker, const CwSpot *spot)
{
  CwPilot *pilot = walker->pilot;
  const CwSpot *spots = walker->survey->spots;
  int stride = walker->chart->rules->stride;
  guint depth = 0;

  /* Back to the top of the first stretch of digging that has a barrier in it. */
  for (; spot->keys && (spot->barrier || (spot->keys & CW_KEY_FIRE)); spot = &spots[spot->from])
    depth = spot->keys & CW_KEY_FIRE ? depth + 1 : 0;

  guint width = MAX (depth, 1) + cw_pilot_chance (pilot, 30);
  const CwSpot *start = cw_survey_find (
      walker->survey,
      CLAMP ((CwCell) spot->cell + (int) cw_pilot_below (pilot, 2 * width + 1) - (int) width, 0,
             walker->chart->rules->n_cells - stride));
  CwFate fate = cw_walk_to (walker, start && !start->barrier ? start : spot);
  if (!walker->arrived)
    return fate;
  /* Digging is not possible until the player has landed. */
  CW_THEN (fate, cw_walk_hold (walker, 0, cw_pilot_below (pilot, walker->pace)));
  return CW_THEN (fate,
                  cw_pilot_chance (pilot, 85) ? dig_shaft (walker, width) : dig_column (walker));
}
