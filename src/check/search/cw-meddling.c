#include "check/search/cw-meddling.h"

#include "check/search/cw-actions.h"

constexpr int NEARBY_CELLS = 8;
constexpr int RELOCATE_PERCENT = 40;
constexpr int MAX_DROP_CELLS = 3;

static CwCell
stray (CwWalker *walker, CwCell cell)
{
  for (guint axis = 0; axis < 2; axis++)
    {
      guint side = axis + 2 * cw_pilot_below (walker->pilot, 2);

      for (guint n = cw_pilot_skewed (walker->pilot, NEARBY_CELLS); n > 0; n--)
        cell = walker->chart->neighbours[cell][side];
    }
  return cell;
}

const CwSpot *
cw_meddle_find_focus (CwWalker *walker, const CwSpot *goal)
{
  const CwSpot *spots = walker->survey->spots;
  const CwSpot *focus = &spots[goal->from];

  for (const CwSpot *spot = focus; spot->barrier > 0; spot = &spots[spot->from])
    if (spots[spot->from].barrier < spot->barrier && cw_pilot_chance (walker->pilot, 75))
      focus = spot;
  return focus;
}

CwFate
cw_meddle_at_random (CwWalker *walker, const CwSpot *focus)
{
  const CwSpot *spot = NULL;

  for (guint i = 0; i < 3 && !spot; i++)
    spot = cw_survey_find (walker->survey, stray (walker, focus->cell));

  CwFate fate = cw_walk_to (walker, spot ? spot : focus);
  return fate == CW_FATE_ALIVE && cw_pilot_chance (walker->pilot, 70) ? cw_action_fidget (walker)
                                                                      : fate;
}

/* Returns: the last of up to @n open cells from @cell in @direction, or @cell itself. */
static CwCell
look_along (const CwWalker *walker, CwCell cell, CwDirection direction, guint n)
{
  for (; n > 0; n--)
    {
      CwCell next = walker->chart->neighbours[cell][direction / 2];

      if (walker->chart->lore->states[walker->pilot->world->cells[next]].cost != CW_COST_OPEN)
        break;
      cell = next;
    }
  return cell;
}

/* Moves something that falls to another resting place: perhaps a little lower, and then aside. */
static CwFate
relocate (CwWalker *walker, CwCell object)
{
  CwPilot *pilot = walker->pilot;
  CwDirection down = pilot->world->gravity;
  CwDirection side = cw_walk_draw_side (walker, down);
  CwCell lower = look_along (walker, object, down, cw_pilot_below (pilot, MAX_DROP_CELLS + 1));
  CwCell to = look_along (walker, lower, side, 1 + cw_pilot_below (pilot, NEARBY_CELLS));

  return to == object ? cw_action_shift (walker, object)
                      : cw_action_bring (walker, object, lower, to);
}

static CwFate
bomb_near (CwWalker *walker, const CwSpot *focus)
{
  const CwSpot *spots = walker->survey->spots;

  while (focus->barrier >= CW_COST_BREAKABLE)
    focus = &spots[focus->from];
  for (guint n = cw_pilot_skewed (walker->pilot, NEARBY_CELLS); n > 0; n--)
    focus = &spots[focus->from];

  CwFate fate = cw_walk_to (walker, focus);
  return CW_THEN (fate, cw_action_bomb (walker));
}

CwFate
cw_meddle_near (CwWalker *walker, const CwSpot *focus)
{
  const CwLore *lore = walker->chart->lore;
  const CwWorld *world = walker->pilot->world;
  gboolean armed = lore->player_hint.key && cw_has_rounds (world, lore->player_hint.key);

  if (lore->player_hint.lays_bombs)
    return bomb_near (walker, focus);
  for (guint i = 0; i < 12; i++)
    {
      CwCell near = stray (walker, focus->cell);
      const CwStateLore *known = &lore->states[world->cells[near]];

      if (armed && known->shootable && !(known->pushable && cw_pilot_chance (walker->pilot, 60)))
        return cw_action_snipe (walker, near);
      if (known->is_missile && cw_pilot_chance (walker->pilot, RELOCATE_PERCENT))
        return relocate (walker, near);
      if (known->pushable)
        return cw_action_shift (walker, near);
    }
  return cw_meddle_at_random (walker, focus);
}
