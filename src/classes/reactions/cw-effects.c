/* What reactions do. cw-reflex-facts.c says it all again for the proofs. */
#include "classes/cw-class-support.h"
#include "classes/cw-harm.h"
#include "classes/cw-touch.h"
#include "classes/reactions/cw-subject.h"
#include "classes/rules/cw-blasts.h"
#include "classes/rules/cw-clock.h"
#include "engine/cw-movers.h"

static CwState
find_family (const CwRules *rules, CwState state)
{
  return rules->rows[rules->rows[state].info->ageless].first;
}

static gboolean
is_present (CwWorld *world, const CwSubject *subject)
{
  CwState found = world->cells[subject->cell];

  if (subject->mover != CW_NO_MOVER)
    found = cw_mover (world, subject->mover)->state;
  else if (subject->on_floor)
    found = cw_world_floor (world, subject->cell);
  return find_family (world->rules, found) == find_family (world->rules, subject->row->self);
}

static gboolean
is_in_its_cell (CwWorld *world, const CwSubject *subject)
{
  return subject->mover == CW_NO_MOVER && !subject->on_floor && is_present (world, subject);
}

static gboolean
is_floor (const CwWorld *world, CwState state)
{
  return (world->rules->rows[state].traits & CW_TRAIT_FLOOR) != 0;
}

/* Puts @state in the real cell @cell, or under it. */
static void
place (CwWorld *world, CwCell cell, CwState state)
{
  if (cw_grid_has (world, cell, CW_TRAIT_ABSORBING))
    return;
  if (is_floor (world, state))
    cw_grid_write_floor (world, cell, world->rules->rows[state].settles_to);
  else
    cw_grid_write (world, cell, state);
  cw_reactor_mark_fresh (world, cell, is_floor (world, state));
}

static void
remove_floor_or_mover (CwWorld *world, const CwSubject *subject)
{
  if (subject->mover != CW_NO_MOVER && is_present (world, subject))
    cw_mover_remove (world, subject->mover);
  else if (subject->on_floor && is_present (world, subject))
    cw_grid_write_floor (world, subject->cell, CW_STATE_EMPTY);
}

/* Returns: whether @state may take the cell from what is there. */
static gboolean
make_way (CwWorld *world, const CwSubject *subject, CwState state)
{
  gboolean was_in_cell = is_in_its_cell (world, subject);

  remove_floor_or_mover (world, subject);
  if (was_in_cell && is_floor (world, state))
    cw_grid_write (world, subject->cell, CW_STATE_EMPTY);
  if (was_in_cell || is_floor (world, state))
    return TRUE;
  if (subject->mover != CW_NO_MOVER)
    return cw_grid_is_free (world, subject->cell) && state != CW_STATE_EMPTY;
  if (subject->on_floor)
    return state != CW_STATE_EMPTY;
  /* It does not come back on top of the player who took it. */
  return !(world->rules->rows[cw_world_row (world, subject->cell)->settles_to].traits
           & CW_TRAIT_PLAYER);
}

static void
become (CwWorld *world, CwSubject *subject, const CwReflexClause *effect)
{
  const CwRow *rows = world->rules->rows;
  const CwRow *next = &rows[cw_state_or (effect->params.state, CW_STATE_EMPTY)];
  CwState state =
      cw_row_turned (next, effect->keeps_facing ? cw_row_facing (subject->row) : CW_NO_DIRECTION);

  subject->is_done = TRUE;
  if (!subject->answers_event && !is_present (world, subject))
    return;

  gboolean has_room = make_way (world, subject, state);
  if (subject->mover != CW_NO_MOVER && cw_row_is_mover (next))
    cw_movers_add (world, subject->cell, state);
  else if (has_room)
    place (world, subject->cell, state);
  cw_grid_emit (world, CW_EVENT_TRANSMUTED, subject->cell, CW_NO_CELL, subject->row->self);
  subject->row = &rows[state];
  subject->mover = CW_NO_MOVER;
  subject->on_floor = is_floor (world, state);
  subject->own = 0;
}

static gboolean
has_room_for (const CwWorld *world, CwCell cell, CwState state, gboolean replaces)
{
  if (is_floor (world, state))
    return !cw_grid_has (world, cell, CW_TRAIT_ABSORBING)
           && (replaces || cw_world_floor (world, cell) == CW_STATE_EMPTY);
  return cw_grid_is_free (world, cell)
         || (replaces && !cw_grid_has (world, cell, CW_TRAIT_BLASTPROOF));
}

static void
spawn (CwWorld *world, const CwSubject *subject, const CwReflexClause *effect)
{
  const CwRow *made = &world->rules->rows[cw_state_or (effect->params.state, CW_STATE_EMPTY)];

  CW_FOR_EACH_SIDE (side, cw_way_sides (effect->params.way, subject->ahead))
    {
      CwCell cell = cw_grid_step (world, subject->cell, side);
      CwState state = cw_row_turned (made, effect->keeps_facing ? side : CW_NO_DIRECTION);

      if (!has_room_for (world, cell, state, effect->params.option))
        continue;
      place (world, cell, state);
      cw_grid_emit (world, CW_EVENT_HATCHED, cell, CW_NO_CELL, state);
      return;
    }
}

static gboolean
is_prey (const CwWorld *world, const CwSubject *subject, CwCell cell)
{
  return (subject->own & CW_TRAIT_DEADLY) && cw_is_exposed_player (cw_world_row (world, cell));
}

static gboolean
walks (const CwSubject *subject)
{
  return (subject->own & CW_TRAIT_PLAYER) != 0;
}

/* Returns: the directions that it could go in; back only if there is no other. */
static CwDirections
find_openings (const CwWorld *world, const CwSubject *subject)
{
  CwTraits open = CW_TRAIT_FREE | (walks (subject) ? CW_TRAIT_COLLECTIBLE | CW_TRAIT_DIGGABLE : 0);
  CwDirections back = 1U << cw_direction_turn (cw_row_facing (subject->row), CW_ABOUT_TURN);
  CwDirections openings = 0;

  CW_FOR_EACH_DIRECTION (direction, CW_ORTHOGONALS)
    {
      CwCell cell = cw_grid_beside (world, subject->cell, direction);

      if (cw_grid_has (world, cell, open) || is_prey (world, subject, cell))
        openings |= 1U << direction;
    }
  return openings & ~back ? openings & ~back : openings;
}

static CwDirection
draw_direction (CwWorld *world, CwDirections directions)
{
  guint n = (guint) __builtin_popcount (directions);

  for (guint skipped = n > 1 ? cw_grid_random_below (world, n) : 0; skipped > 0; skipped--)
    directions &= directions - 1;
  return (CwDirection) __builtin_ctz (directions | 1U << CW_NO_DIRECTION);
}

/* As the crow flies. Of equals, the first clockwise from up. */
static CwDirection
steer_by_player (const CwWorld *world, CwCell from, CwDirections directions, int sign)
{
  const CwRules *rules = world->rules;
  CwDirection best = CW_NO_DIRECTION;
  int least = G_MAXINT;

  CW_FOR_EACH_DIRECTION (direction, directions)
    {
      CwCell cell = cw_grid_step (world, from, direction);
      int dx = cw_rules_x (rules, cell) - cw_rules_x (rules, world->first_player);
      int dy = cw_rules_y (rules, cell) - cw_rules_y (rules, world->first_player);
      int distance = world->first_player == CW_NO_CELL ? 0 : sign * (dx * dx + dy * dy);

      if (distance < least)
        {
          least = distance;
          best = direction;
        }
    }
  return best;
}

static CwDirection
choose_direction (CwWorld *world, const CwSubject *subject, CwReactionWay way)
{
  if (way < CW_WAY_RANDOM)
    return cw_way_direction (way, subject->ahead);
  if (way == CW_WAY_RANDOM)
    return draw_direction (world, find_openings (world, subject));
  return steer_by_player (world, subject->cell, find_openings (world, subject),
                          way == CW_WAY_TOWARDS_PLAYER ? 1 : -1);
}

static gboolean
try_cell (CwWorld *world, const CwSubject *subject, CwCell target, CwDirection direction)
{
  if (walks (subject))
    {
      CwTouch result =
          cw_touch (world, target, &(CwVisit){ .from = subject->cell, .direction = direction });

      return result == CW_TOUCH_TAKEN || result == CW_TOUCH_CLEARED;
    }
  if (!is_prey (world, subject, target))
    return cw_grid_is_free (world, target);
  cw_explode (world, target);
  return FALSE;
}

static void
step (CwWorld *world, CwSubject *subject, CwCell target, CwDirection direction)
{
  CwState state = cw_row_turned (subject->row, direction);

  cw_grid_move (world, subject->cell, target, state);
  subject->is_done = TRUE;
  subject->ahead = direction;
  subject->row = &world->rules->rows[state];
  /* Whatever moves into an absorbing cell is gone. */
  if (cw_grid_has (world, target, CW_TRAIT_ABSORBING))
    return;
  subject->cell = target;
  cw_reactor_mark_fresh (world, target, FALSE);
  cw_bite (world, target, subject->row);
}

static void
move (CwWorld *world, CwSubject *subject, const CwReflexClause *effect)
{
  if (subject->has_tried_to_move || !is_in_its_cell (world, subject))
    return;

  CwDirection direction = choose_direction (world, subject, effect->params.way);
  CwCell target = cw_grid_step (world, subject->cell, direction);

  /* What faces no way has nowhere ahead, and so is not blocked either. */
  if (direction == CW_NO_DIRECTION && effect->params.way < CW_WAY_RANDOM)
    return;
  subject->has_tried_to_move = TRUE;
  if (direction != CW_NO_DIRECTION && try_cell (world, subject, target, direction))
    step (world, subject, target, direction);
  else if (effect->params.state != CW_NO_STATE && is_present (world, subject))
    become (world, subject, effect);
}

static void
turn (CwWorld *world, CwSubject *subject, CwReactionWay way)
{
  subject->ahead = cw_way_direction (way, subject->ahead);

  CwState state = cw_row_turned (subject->row, subject->ahead);
  if (state == subject->row->self || !is_in_its_cell (world, subject))
    return;
  cw_grid_write (world, subject->cell, state);
  subject->row = &world->rules->rows[state];
  subject->is_done = TRUE;
}

static void
explode (CwWorld *world, CwSubject *subject)
{
  subject->is_done = TRUE;
  if (!subject->answers_event && !is_present (world, subject))
    return;
  if (subject->on_floor)
    remove_floor_or_mover (world, subject);
  cw_explode_as (world, subject->cell, subject->row->self);
}

static void
add_time (CwWorld *world, gint32 seconds)
{
  gint64 added_ms = (gint64) seconds * cw_clock_second_ms (world->rules);

  world->time_left_ms = cw_saturate (MAX (world->time_left_ms + added_ms, 0));
}

static void
change_level (CwWorld *world, CwEffect effect, const CwClauseParams *params)
{
  if (effect == CW_THEN_SCORE)
    world->score = cw_saturate ((gint64) world->score + params->number);
  else if (effect == CW_THEN_TIME)
    add_time (world, params->number);
  else if (effect == CW_THEN_ADD && params->counter == CW_COLLECTED_COUNTER && params->number > 0)
    cw_grid_collect (world, params->number);
  else if (effect == CW_THEN_ADD)
    cw_grid_add_to_counter (world, params->counter, params->number);
  else if (effect == CW_THEN_SET)
    cw_grid_set_counter (world, params->counter, params->number);
  else if (world->outcome == CW_PLAYING)
    world->outcome = effect == CW_THEN_WIN ? CW_WON : CW_LOST;
}

void
cw_subject_apply (CwWorld *world, CwSubject *subject, const CwReflexClause *effect)
{
  switch (effect->kind)
    {
    case CW_THEN_BECOME:
      become (world, subject, effect);
      break;
    case CW_THEN_SPAWN:
      spawn (world, subject, effect);
      break;
    case CW_THEN_MOVE:
      move (world, subject, effect);
      break;
    case CW_THEN_TURN:
      turn (world, subject, effect->params.way);
      break;
    case CW_THEN_EXPLODE:
      explode (world, subject);
      break;
    default:
      change_level (world, effect->kind, &effect->params);
    }
  /* It may have been sent elsewhere, or replaced by what it made. */
  subject->is_done |= !subject->answers_event && !is_present (world, subject);
}
