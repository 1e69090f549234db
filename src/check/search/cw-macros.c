#include "check/search/cw-macros.h"

#include "engine/cw-grid.h"

#define MAX_WAIT_TICKS 128
#define MAX_RUN_STEPS 12
#define NEARBY_CELLS 4

static CwDirection
draw_direction (CwWalker *walker)
{
  if (walker->survey->rules->diagonals && cw_pilot_chance (walker->pilot, 30))
    return cw_pilot_below (walker->pilot, CW_NO_DIRECTION);
  return 2 * cw_pilot_below (walker->pilot, 4);
}

static CwFate
fire (CwWalker *walker, CwDirection direction, guint max_ticks)
{
  return cw_walk_hold (walker, cw_keys_of_direction[direction] | CW_KEY_FIRE,
                       1 + cw_pilot_skewed (walker->pilot, max_ticks));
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
pause_a_while (CwWalker *walker, guint max_ticks)
{
  return cw_walk_hold (walker, 0, 1 + cw_pilot_skewed (walker->pilot, max_ticks));
}

/* A few short actions on the spot. */
static CwFate
fidget (CwWalker *walker)
{
  CwPilot *pilot = walker->pilot;
  CwFate fate = CW_FATE_ALIVE;

  for (guint n = 1 + cw_pilot_skewed (pilot, 4); n > 0 && fate == CW_FATE_ALIVE; n--)
    {
      guint32 lot = cw_pilot_below (pilot, 100);

      if (lot < 15)
        fate = pause_a_while (walker, 16);
      else if (lot < 30 && walker->survey->rules->game.fire)
        fate = fire (walker, draw_direction (walker), 1);
      else
        fate = run (walker, draw_direction (walker), 1 + cw_pilot_skewed (pilot, MAX_RUN_STEPS));
    }
  return fate;
}

static gboolean
is_wanted (const CwStateLore *known, const CwEstimate *estimate)
{
  return known->is_item
         || (estimate->missing ? known->prospects[estimate->converting].worth > 0
                               : known->hint.role == CW_ROLE_EXIT);
}

/* Returns: one of the nearer sights that are wanted and, if @ready, only need touching. */
static const CwSight *
choose_sight (CwWalker *walker, const CwEstimate *estimate, gboolean ready)
{
  const CwSurvey *survey = walker->survey;
  guint skip = cw_pilot_chance (walker->pilot, ready ? 60 : 20)
                   ? 0
                   : cw_pilot_skewed (walker->pilot, survey->n_sights + 1);
  const CwSight *chosen = NULL;

  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    {
      const CwStateLore *known = &survey->lore->states[sight->state];
      gboolean needs_work = known->prospects[estimate->converting].effort > 0;

      if (!is_wanted (known, estimate)
          || (ready ? needs_work : !needs_work && !sight->approach.barrier))
        continue;
      chosen = sight;
      if (skip-- == 0)
        break;
    }
  return chosen;
}

static CwFate
seek (CwWalker *walker, const CwSight *sight)
{
  CwFate fate = cw_walk_to (walker, sight->approach.from);

  if (fate != CW_FATE_ALIVE || !walker->arrived)
    return fate;
  if (walker->survey->rules->game.fire && cw_pilot_chance (walker->pilot, 15))
    return fire (walker, sight->approach.direction, 1);
  return cw_walk_step (walker, sight->approach.direction);
}

/* Returns: @cell or one near it that the survey reached. */
static CwCell
stray (CwWalker *walker, CwCell cell)
{
  const CwSurvey *survey = walker->survey;
  CwCell found = cell;

  for (guint axis = 0; axis < 2; axis++)
    {
      guint side = axis + 2 * cw_pilot_below (walker->pilot, 2);

      for (guint n = cw_pilot_skewed (walker->pilot, NEARBY_CELLS * 2); n > 0; n--)
        cell = survey->neighbours[cell][side];
    }
  return survey->barriers[cell] == CW_UNREACHED ? found : cell;
}

/* Returns: the end of the way to @sight, or one of the obstacles on it. */
static CwCell
find_focus (CwWalker *walker, const CwSight *sight)
{
  const CwSurvey *survey = walker->survey;
  CwCell focus = sight->approach.from;
  guint n_obstacles = 0;

  for (CwCell cell = focus; survey->barriers[cell] > 0; cell = survey->approaches[cell].from)
    if (survey->barriers[survey->approaches[cell].from] < survey->barriers[cell]
        && (cw_pilot_below (walker->pilot, ++n_obstacles) == 0
            || cw_pilot_chance (walker->pilot, 50)))
      focus = cell;
  return focus;
}

static CwFate
fidget_at (CwWalker *walker, CwCell cell)
{
  CwFate fate = cw_walk_to (walker, cell);

  return fate == CW_FATE_ALIVE && cw_pilot_chance (walker->pilot, 70) ? fidget (walker) : fate;
}

/* Goes to a side of something loose, and pushes it or takes away what is on that side. */
static CwFate
work_on (CwWalker *walker, CwCell object)
{
  CwPilot *pilot = walker->pilot;
  const CwSurvey *survey = walker->survey;
  guint side = cw_pilot_below (pilot, 4);

  for (guint i = 0; i < 3 && survey->barriers[survey->neighbours[object][side]] != 0; i++)
    side = (side + 1) % 4;
  CwCell stand = survey->neighbours[object][side];
  if (survey->barriers[stand] == CW_UNREACHED)
    return fidget (walker);

  CwFate fate = cw_walk_to (walker, stand);
  if (fate != CW_FATE_ALIVE || !walker->arrived)
    return fate;

  CwDirection away = 2 * side;
  CwDirection towards = cw_direction_turn (away, CW_ABOUT_TURN);
  CwPushRule rule = cw_world_row (pilot->world, object)->info->body.push_rule;
  if (rule == CW_PUSH_WITH_FIRE)
    return fire (walker, towards, 1);
  if (rule == CW_PUSH_ANY_WAY || away != pilot->world->gravity)
    return run (walker, towards, 1 + cw_pilot_skewed (pilot, MAX_RUN_STEPS));

  /* Under it: dig a shaft, bide some time and step aside, so that it drops. */
  fate = run (walker, away, cw_pilot_skewed (pilot, MAX_RUN_STEPS));
  if (fate == CW_FATE_ALIVE && cw_pilot_chance (pilot, 30))
    fate = pause_a_while (walker, 32);
  if (fate == CW_FATE_ALIVE)
    fate = run (
        walker,
        cw_direction_turn (away, cw_pilot_chance (pilot, 50) ? CW_CLOCKWISE : CW_ANTICLOCKWISE),
        1 + cw_pilot_below (pilot, 3));
  return fate == CW_FATE_ALIVE && cw_pilot_chance (pilot, 50) ? pause_a_while (walker, 16) : fate;
}

/* Returns: something pushable at or near @cell, or CW_NO_CELL. */
static CwCell
find_loose (CwWalker *walker, CwCell cell)
{
  for (guint i = 0; i < 12; i++)
    {
      CwCell near = stray (walker, cell);

      if (walker->survey->lore->states[walker->pilot->world->cells[near]].pushable)
        return near;
    }
  return CW_NO_CELL;
}

CwFate
cw_macros_play (CwWalker *walker, const CwEstimate *estimate, guint greed_percent)
{
  CwPilot *pilot = walker->pilot;
  const CwSurvey *survey = walker->survey;
  const CwSight *sight =
      cw_pilot_chance (pilot, greed_percent) ? choose_sight (walker, estimate, TRUE) : NULL;

  if (sight && (sight->approach.barrier == 0 || cw_pilot_chance (pilot, 30)))
    return seek (walker, sight);

  guint32 lot = cw_pilot_below (pilot, 100);
  if (lot < 20)
    return fidget (walker);
  if (lot < 25)
    return pause_a_while (walker, MAX_WAIT_TICKS);

  sight = cw_pilot_chance (pilot, 60) ? choose_sight (walker, estimate, FALSE) : NULL;
  CwCell focus =
      sight ? find_focus (walker, sight) : survey->reached[cw_pilot_skewed (pilot, survey->n_open)];
  CwCell object = lot < 65 ? find_loose (walker, focus) : CW_NO_CELL;
  return object ? work_on (walker, object) : fidget_at (walker, stray (walker, focus));
}
