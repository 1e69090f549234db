#include "check/search/cw-macros.h"

#include "check/search/cw-actions.h"
#include "check/search/cw-ambush.h"
#include "check/search/cw-digging.h"
#include "check/search/cw-fodder.h"
#include "check/search/cw-meddling.h"

constexpr int MAX_WAIT_STEPS = 128;
constexpr int FEED_PERCENT = 40;
constexpr int BLAST_PERCENT = 30;
constexpr int BREACH_PERCENT = 20;
constexpr int DIG_PERCENT = 60;
constexpr int HARD_FIRST_PERCENT = 20;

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

          hardness_seen += hardness;
          if (cw_pilot_below (walker->pilot, hardness_seen) < hardness)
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

/* Returns: something of use behind a breakable wall, or NULL. */
static const CwSight *
choose_walled_in (CwWalker *walker, const CwEstimate *estimate)
{
  const CwSurvey *survey = walker->survey;
  const CwSight *chosen = NULL;
  guint n_seen = 0;

  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    if (sight->spot.barrier >= CW_COST_BREAKABLE
        && (sight->known->hint.role == CW_ROLE_EXIT || sight->known->hint.role == CW_ROLE_CONVERTER
            || is_wanted (walker, sight->known, estimate))
        && cw_pilot_below (walker->pilot, ++n_seen) == 0)
      chosen = sight;
  return chosen;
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

  sight = estimate->wants_fodder && cw_pilot_chance (pilot, FEED_PERCENT)
              ? cw_fodder_choose (walker)
              : NULL;
  if (sight)
    return cw_fodder_advance (walker, sight);

  sight = estimate->wants_breach && cw_pilot_chance (pilot, BREACH_PERCENT)
              ? choose_walled_in (walker, estimate)
              : NULL;
  if (sight)
    return cw_ambush (walker, &sight->spot);

  guint32 lot = cw_pilot_below (pilot, 100);
  if (lot < 20)
    return cw_action_fidget (walker);
  if (lot < 24)
    return cw_walk_pause (walker, MAX_WAIT_STEPS);

  sight = cw_pilot_chance (pilot, 60) ? choose_sight (walker, estimate, FALSE) : NULL;
  if (sight && walker->chart->lore->player_hint.list_ways && cw_pilot_chance (pilot, DIG_PERCENT))
    return cw_dig_towards (walker, &sight->spot);

  if (sight && walker->chart->lore->has_menaces && walker->chart->lore->has_missiles
      && (sight->known->hint.menace || sight->spot.barrier >= CW_COST_BREAKABLE)
      && cw_pilot_chance (pilot, BLAST_PERCENT))
    return cw_ambush (walker, &sight->spot);

  const CwSpot *focus = sight ? cw_meddle_find_focus (walker, &sight->spot)
                              : &survey->spots[cw_pilot_skewed (pilot, survey->n_open)];
  return lot < 70 ? cw_meddle_near (walker, focus) : cw_meddle_at_random (walker, focus);
}
