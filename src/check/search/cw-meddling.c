#include "check/search/cw-meddling.h"

#include "check/search/cw-actions.h"

constexpr int NEARBY_CELLS = 8;
constexpr int HAUL_PERCENT = 35;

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

static CwFate
haul_aside (CwWalker *walker, CwCell object)
{
  const CwWorld *world = walker->pilot->world;
  guint side = cw_walk_draw_side (walker, world->gravity) / 2;
  CwCell to = object;

  for (guint left = 1 + cw_pilot_below (walker->pilot, NEARBY_CELLS); left > 0; left--)
    {
      CwCell next = walker->chart->neighbours[to][side];

      if (walker->chart->lore->states[world->cells[next]].cost != CW_COST_OPEN)
        break;
      to = next;
    }
  return to == object ? cw_action_shift (walker, object) : cw_action_haul (walker, object, to);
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
      if (known->is_missile && cw_pilot_chance (walker->pilot, HAUL_PERCENT))
        return haul_aside (walker, near);
      if (known->pushable)
        return cw_action_shift (walker, near);
    }
  return cw_meddle_at_random (walker, focus);
}
