#include "check/search/cw-fodder.h"

#include "check/search/cw-actions.h"
#include "check/search/cw-feeding.h"
#include "check/search/cw-meddling.h"
#include "engine/cw-grid.h"

constexpr int DELIVER_PERCENT = 50;
constexpr int STOP_PERCENT = 40;
constexpr int MAX_STOPPER_HEIGHT = 3;
constexpr int PLUG_PERCENT = 40;

const CwSight *
cw_fodder_choose (CwWalker *walker)
{
  const CwSurvey *survey = walker->survey;
  const guint8 *costs = survey->feeding->costs;
  const CwSight *chosen = NULL;

  for (guint n = 2 + cw_pilot_skewed (walker->pilot, 32); n > 0; n--)
    {
      const CwSight *sight = &survey->sights[cw_pilot_below (walker->pilot, survey->n_sights)];

      if (sight->known->prospects[1].worth > sight->known->prospects[0].worth
          && costs[sight->spot.cell] < (chosen ? costs[chosen->spot.cell] : CW_FEEDING_HOPELESS))
        chosen = sight;
    }
  return chosen;
}

/* Digs the shaft that @fodder is to fall down, or brings it to the brink, or both. */
static CwFate
deliver (CwWalker *walker, CwCell fodder)
{
  CwPilot *pilot = walker->pilot;
  CwFeedingLegs legs = cw_feeding_find_legs (walker->survey, pilot->world, fodder);
  guint depth = (legs.bottom - legs.brink) / walker->chart->rules->stride;
  CwFate fate = CW_FATE_ALIVE;

  /* A plug at the bottom holds the fodder back, to be let in together with more. */
  for (gboolean plug = depth > 1 && cw_pilot_chance (pilot, PLUG_PERCENT);
       depth > 0 && (plug || cw_grid_is_free (pilot->world, legs.bottom)); plug = FALSE, depth--)
    legs.bottom -= walker->chart->rules->stride;
  if (depth > 0 && (legs.brink == fodder || cw_pilot_chance (pilot, 60)))
    {
      fate = cw_walk_to_cell (walker, legs.bottom);
      if (!walker->arrived)
        return fate;
      fate = cw_walk_run (walker, CW_UP, depth - 1);
      if (legs.brink == fodder)
        return CW_THEN (fate, cw_walk_step (walker, cw_walk_draw_side (walker, CW_UP)));
      if (fate != CW_FATE_ALIVE)
        return fate;
      cw_walk_look (walker);
    }
  return legs.brink == fodder ? cw_action_shift (walker, fodder)
                              : cw_action_haul (walker, fodder, legs.brink);
}

/* Clears a cell on the way of @fodder, or moves it. */
static CwFate
do_chore (CwWalker *walker, const CwSight *fodder)
{
  CwCell chore = cw_pilot_chance (walker->pilot, 60)
                     ? cw_feeding_draw_chore (walker->survey, walker->pilot, fodder->spot.cell)
                     : CW_NO_CELL;
  const CwSpot *spot = chore ? cw_survey_find (walker->survey, chore) : NULL;

  if (!spot)
    return cw_action_shift (walker, fodder->spot.cell);
  if (spot->barrier)
    return cw_meddle_near (walker, cw_meddle_find_focus (walker, spot));

  CwFate fate = cw_walk_to (walker, spot);
  return fate == CW_FATE_ALIVE && cw_pilot_chance (walker->pilot, 40) ? cw_action_fidget (walker)
                                                                      : fate;
}

/* Lays something from nearby in a leak, to stop what falls there. */
static CwFate
stop_leak (CwWalker *walker)
{
  const CwSurvey *survey = walker->survey;
  const CwRules *rules = walker->chart->rules;
  CwCell leak = survey->feeding->leaks[cw_pilot_below (walker->pilot, survey->feeding->n_leaks)];
  CwCell stopper = CW_NO_CELL;
  guint n_seen = 0;

  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    {
      int height = cw_rules_y (rules, leak) - cw_rules_y (rules, sight->spot.cell);

      if (sight->known->is_missile && height >= 0 && height <= MAX_STOPPER_HEIGHT
          && cw_pilot_below (walker->pilot, ++n_seen) == 0)
        stopper = sight->spot.cell;
    }
  if (!stopper || stopper == leak)
    return cw_action_fidget (walker);
  return cw_action_bring (
      walker, stopper, cw_rules_cell (rules, cw_rules_x (rules, stopper), cw_rules_y (rules, leak)),
      leak);
}

CwFate
cw_fodder_advance (CwWalker *walker, const CwSight *fodder)
{
  if (walker->survey->feeding->n_leaks && cw_pilot_chance (walker->pilot, STOP_PERCENT))
    return stop_leak (walker);
  return cw_pilot_chance (walker->pilot, DELIVER_PERCENT) ? deliver (walker, fodder->spot.cell)
                                                          : do_chore (walker, fodder);
}
