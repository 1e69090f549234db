#include "check/search/cw-macros.h"

#include "check/search/cw-actions.h"
#include "check/search/cw-digging.h"
#include "check/search/cw-feeding.h"
#include "engine/cw-grid.h"

#define MAX_WAIT_STEPS 128
#define NEARBY_CELLS 8
#define FEED_PERCENT 40
#define DIG_PERCENT 60
#define HARD_FIRST_PERCENT 20

static gboolean
is_wanted (CwWalker *walker, const CwStateLore *known, const CwEstimate *estimate)
{
  if (known->is_device)
    return cw_pilot_chance (walker->pilot, 25);
  return known->is_item
         || (estimate->missing ? known->prospects[estimate->converting].worth > 0
                               : known->hint.role == CW_ROLE_EXIT);
}

/* Returns: one of the nearer sights that are wanted and either are @ready to be touched, or take
 * some work. */
static const CwSight *
choose_sight (CwWalker *walker, const CwEstimate *estimate, gboolean ready)
{
  const CwSurvey *survey = walker->survey;
  guint skip = cw_pilot_chance (walker->pilot, ready ? 60 : 20)
                   ? 0
                   : cw_pilot_skewed (walker->pilot, survey->n_sights + 1);
  const CwSight *chosen = NULL;
  guint n_seen = 0;
  guint hardness_seen = 0;
  gboolean hard_first = cw_pilot_chance (walker->pilot, HARD_FIRST_PERCENT);

  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    {
      gboolean needs_work = sight->known->prospects[estimate->converting].effort > 0;
      gboolean fits = ready ? !needs_work : needs_work || sight->spot.barrier;
      gboolean is_exit = !ready && sight->known->hint.role == CW_ROLE_EXIT;

      if (!fits || !(is_exit || is_wanted (walker, sight->known, estimate)))
        continue;
      if (hard_first)
        {
          guint hardness = 1 + walker->chart->hardness[sight->spot.cell];

          if (cw_pilot_below (walker->pilot, hardness_seen += hardness) < hardness)
            chosen = sight;
          continue;
        }
      if (n_seen++ == skip)
        return sight;
      /* If there are too few to skip, any will do. */
      if (cw_pilot_below (walker->pilot, n_seen) == 0)
        chosen = sight;
    }
  return chosen;
}

static CwFate
seek (CwWalker *walker, const CwSight *sight)
{
  const CwWorld *world = walker->pilot->world;
  CwMove keys = sight->spot.keys & ~CW_KEY_FIRE;
  CwFate fate = cw_walk_to (walker, &walker->survey->spots[sight->spot.from]);
  gint32 collected = world->collected;

  if (fate != CW_FATE_ALIVE || !walker->arrived)
    return fate;
  if (walker->pace == 1 && !walker->chart->lore->player_hint.key && world->rules->game.fire
      && cw_pilot_chance (walker->pilot, 15))
    return cw_walk_hold (walker, keys | CW_KEY_FIRE, 1);
  fate = cw_walk_stride (walker, &sight->spot);
  /* A mover has only got to the edge of the cell. */
  if (!keys)
    keys = CW_KEY_UP << cw_pilot_below (walker->pilot, 4);
  for (guint left = walker->pace - 1;
       left > 0 && fate == CW_FATE_ALIVE && world->collected == collected; left--)
    fate = cw_pilot_play (walker->pilot, keys);
  return fate;
}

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

/* Returns: the end of the way to @sight, or one of the obstacles on it, most often the first. */
static const CwSpot *
find_focus (CwWalker *walker, const CwSight *sight)
{
  const CwSpot *spots = walker->survey->spots;
  const CwSpot *focus = &spots[sight->spot.from];

  for (const CwSpot *spot = focus; spot->barrier > 0; spot = &spots[spot->from])
    if (spots[spot->from].barrier < spot->barrier && cw_pilot_chance (walker->pilot, 75))
      focus = spot;
  return focus;
}

static CwFate
fidget_near (CwWalker *walker, const CwSpot *focus)
{
  const CwSpot *spot = NULL;

  for (guint i = 0; i < 3 && !spot; i++)
    spot = cw_survey_find (walker->survey, stray (walker, focus->cell));

  CwFate fate = cw_walk_to (walker, spot ? spot : focus);
  return fate == CW_FATE_ALIVE && cw_pilot_chance (walker->pilot, 70) ? cw_action_fidget (walker)
                                                                      : fate;
}

/* Pushes or shoots something at or near @focus, if there is anything. */
static CwFate
meddle_near (CwWalker *walker, const CwSpot *focus)
{
  const CwLore *lore = walker->chart->lore;
  const CwWorld *world = walker->pilot->world;
  gboolean armed = lore->player_hint.key && cw_has_rounds (world, lore->player_hint.key);

  for (guint i = 0; i < 12; i++)
    {
      CwCell near = stray (walker, focus->cell);
      const CwStateLore *known = &lore->states[world->cells[near]];

      if (armed && known->shootable && !(known->pushable && cw_pilot_chance (walker->pilot, 60)))
        return cw_action_snipe (walker, near);
      if (known->pushable)
        return cw_action_shift (walker, near);
    }
  return fidget_near (walker, focus);
}

/* Returns: the cheapest of a few pieces of fodder, or NULL. */
static const CwSight *
choose_fodder (CwWalker *walker)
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

/* Clears a cell on the way of @fodder, or moves it. */
static CwFate
feed (CwWalker *walker, const CwSight *fodder)
{
  CwCell chore = cw_pilot_chance (walker->pilot, 60)
                     ? cw_feeding_draw_chore (walker->survey, walker->pilot, fodder->spot.cell)
                     : CW_NO_CELL;
  const CwSpot *spot = chore ? cw_survey_find (walker->survey, chore) : NULL;

  if (!spot)
    return cw_action_shift (walker, fodder->spot.cell);
  if (spot->barrier)
    return meddle_near (walker, find_focus (walker, &(CwSight){ *spot }));

  CwFate fate = cw_walk_to (walker, spot);
  return fate == CW_FATE_ALIVE && cw_pilot_chance (walker->pilot, 40) ? cw_action_fidget (walker)
                                                                      : fate;
}

CwFate
cw_macros_play (CwWalker *walker, const CwEstimate *estimate, guint greed_percent)
{
  CwPilot *pilot = walker->pilot;
  const CwSurvey *survey = walker->survey;
  const CwSight *sight =
      cw_pilot_chance (pilot, greed_percent) ? choose_sight (walker, estimate, TRUE) : NULL;

  if (sight && (sight->spot.barrier == 0 || cw_pilot_chance (pilot, 40)))
    return seek (walker, sight);

  if (estimate->wants_fodder && cw_pilot_chance (pilot, FEED_PERCENT)
      && (sight = choose_fodder (walker)))
    return feed (walker, sight);

  guint32 lot = cw_pilot_below (pilot, 100);
  if (lot < 20)
    return cw_action_fidget (walker);
  if (lot < 24)
    return cw_walk_pause (walker, MAX_WAIT_STEPS);

  sight = cw_pilot_chance (pilot, 60) ? choose_sight (walker, estimate, FALSE) : NULL;
  if (sight && walker->chart->lore->player_hint.list_ways && cw_pilot_chance (pilot, DIG_PERCENT))
    return cw_dig_towards (walker, &sight->spot);

  const CwSpot *focus =
      sight ? find_focus (walker, sight) : &survey->spots[cw_pilot_skewed (pilot, survey->n_open)];
  return lot < 70 ? meddle_near (walker, focus) : fidget_near (walker, focus);
}
