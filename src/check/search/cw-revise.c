#include "check/search/cw-revise.h"

#include "check/search/cw-macros.h"

constexpr int MAX_STUMBLES = 6;
constexpr int MAX_RANDOM_MACROS = 6;
constexpr int CLIMB_PERCENT = 50;

/* Does something else than the best run did, for better or worse. */
static CwFate
stray (CwClimber *climber)
{
  CwPilot *pilot = climber->pilot;
  CwFate fate = cw_pilot_chance (pilot, CLIMB_PERCENT) ? cw_climber_climb (climber) : CW_FATE_ALIVE;

  for (guint n = cw_pilot_skewed (pilot, MAX_RANDOM_MACROS); n > 0 && fate != CW_FATE_WON; n--)
    {
      fate = cw_macros_play (climber->walker, &climber->estimate, climber->style->greed_percent);
      cw_climber_move_on (climber, fate);
    }
  return fate;
}

/* Follows the guide from the tick @earliest on, finding it again whenever it is lost. */
static CwFate
rejoin (CwClimber *climber, const CwGuide *guide, guint earliest)
{
  CwFate fate = CW_FATE_ALIVE;

  for (guint tick = 0, n_stumbles = 0;
       fate != CW_FATE_WON && n_stumbles < MAX_STUMBLES && !cw_climber_is_spent (climber);)
    {
      guint from = tick ? tick : cw_guide_choose_tick (guide, climber->walker, earliest);

      if (!from)
        break;
      tick = from;
      fate = cw_guide_follow (guide, climber->walker, &tick);
      cw_climber_move_on (climber, fate);
      if (tick > earliest)
        {
          earliest = tick;
          n_stumbles -= n_stumbles > 0;
        }
      else if (!tick)
        {
          n_stumbles++;
          /* What kills may go well at another time; what cannot be done is passed over. */
          earliest = MAX (earliest, from + (fate == CW_FATE_ALIVE ? n_stumbles : 0));
        }
    }
  return fate;
}

CwFate
cw_revise (CwClimber *climber, CwGuide *guide)
{
  guint cut = cw_pilot_below (climber->pilot, climber->best_moves->len);

  cw_guide_learn (guide, climber->walker, climber->best_moves);

  CwFate fate = cw_pilot_replay (climber->pilot, climber->best_moves, cut);
  cw_archive_adopt (climber->archive);
  if (fate != CW_FATE_ALIVE)
    return fate;
  cw_climber_move_on (climber, fate);
  if (stray (climber) == CW_FATE_WON || rejoin (climber, guide, cut) == CW_FATE_WON)
    return CW_FATE_WON;
  return cw_climber_climb (climber);
}
