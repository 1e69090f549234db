#include "check/search/cw-actions.h"

#include "check/search/cw-digging.h"
#include "engine/cw-grid.h"

constexpr int MAX_RUN_STEPS = 12;
constexpr int MAX_RANGE_CELLS = 16;
constexpr int MAX_AMBUSH_TICKS = 64;
constexpr int AMBUSH_PERCENT = 30;
constexpr int MAX_COVERS = 12;
constexpr int MAX_FUSE_STEPS = 40;

static CwDirection
draw_direction (CwWalker *walker)
{
  if (walker->chart->rules->diagonals && cw_pilot_chance (walker->pilot, 30))
    return cw_pilot_below (walker->pilot, CW_NO_DIRECTION);
  return 2 * cw_pilot_below (walker->pilot, 4);
}

CwFate
cw_action_fire (CwWalker *walker, CwDirection direction)
{
  return cw_walk_hold (walker, cw_keys_of_direction[direction] | CW_KEY_FIRE, 1);
}

static CwFate
run_a_little (CwWalker *walker, CwDirection direction)
{
  return cw_walk_run (walker, direction, 1 + cw_pilot_skewed (walker->pilot, MAX_RUN_STEPS));
}

/* Returns: one of the nearest open spots that are not in line with the player, or NULL. */
static const CwSpot *
find_cover (CwWalker *walker)
{
  const CwRules *rules = walker->chart->rules;
  const CwSpot *spots = walker->survey->spots;
  guint skip = cw_pilot_skewed (walker->pilot, MAX_COVERS);
  const CwSpot *cover = NULL;

  for (const CwSpot *spot = spots; spot < spots + walker->survey->n_open; spot++)
    if (cw_rules_x (rules, spot->cell) != cw_rules_x (rules, spots->cell)
        && cw_rules_y (rules, spot->cell) != cw_rules_y (rules, spots->cell))
      {
        cover = spot;
        if (skip-- == 0)
          break;
      }
  return cover;
}

CwFate
cw_action_bomb (CwWalker *walker)
{
  const CwWorld *world = walker->pilot->world;
  CwCell bomb = world->first_player;
  CwFate fate = cw_action_fire (walker, CW_NO_DIRECTION);

  if (fate != CW_FATE_ALIVE)
    return fate;
  cw_walk_look (walker);

  const CwSpot *cover = find_cover (walker);
  fate = cover ? cw_walk_to (walker, cover) : run_a_little (walker, draw_direction (walker));
  for (guint left = cw_pilot_below (walker->pilot, MAX_FUSE_STEPS);
       left > 0 && fate == CW_FATE_ALIVE && !cw_grid_is_free (world, bomb); left--)
    fate = cw_walk_hold (walker, 0, walker->pace);
  return fate;
}

static CwFate
use_fire (CwWalker *walker)
{
  const CwHint *player = &walker->chart->lore->player_hint;

  if (player->lays_bombs)
    return cw_action_bomb (walker);
  if (player->list_ways)
    return cw_dig_here (walker);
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

static gboolean
is_menace_within (CwWalker *walker, CwCell cell, guint n_steps, guint back)
{
  const CwStateLore *known = &walker->chart->lore->states[walker->pilot->world->cells[cell]];

  if (known->hint.menace)
    return TRUE;
  for (guint side = 0; side < 4 && n_steps > 0 && (back == 4 || !known->bears); side++)
    if (side != back
        && is_menace_within (walker, walker->chart->neighbours[cell][side], n_steps - 1, side ^ 2))
      return TRUE;
  return FALSE;
}

/* Waits for a menace to come near through free cells. */
static CwFate
lie_in_wait (CwWalker *walker)
{
  guint range = 2 + cw_pilot_below (walker->pilot, 4);
  CwFate fate = CW_FATE_ALIVE;

  for (guint left = cw_pilot_below (walker->pilot, MAX_AMBUSH_TICKS);
       left > 0 && fate == CW_FATE_ALIVE
       && !is_menace_within (walker, walker->pilot->world->first_player, range, 4);
       left--)
    fate = cw_pilot_play (walker->pilot, 0);
  return fate;
}

/* From under something: digs a shaft, bides some time and steps aside, so that it drops. */
static CwFate
drop (CwWalker *walker, CwDirection down)
{
  CwPilot *pilot = walker->pilot;
  CwFate fate = cw_walk_run (walker, down, cw_pilot_skewed (pilot, MAX_RUN_STEPS));

  if (walker->chart->lore->has_menaces && cw_pilot_chance (pilot, AMBUSH_PERCENT))
    CW_THEN (fate, lie_in_wait (walker));
  else if (cw_pilot_chance (pilot, 30))
    CW_THEN (fate, cw_walk_pause (walker, 32));
  CW_THEN (fate,
           cw_walk_run (walker, cw_walk_draw_side (walker, down), 1 + cw_pilot_below (pilot, 3)));
  if (cw_pilot_chance (pilot, 50))
    CW_THEN (fate, cw_walk_pause (walker, 16));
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

/* Digs from @to, which is straight below @object, up to it, and lets it fall there. */
static CwFate
let_down (CwWalker *walker, CwCell object, CwCell to)
{
  CwDirection up = cw_direction_turn (walker->pilot->world->gravity, CW_ABOUT_TURN);
  guint depth = cw_count_steps (walker->chart->rules, object, to);
  CwFate fate = cw_walk_to_cell (walker, to);

  if (!walker->arrived)
    return fate;
  fate = cw_walk_run (walker, up, depth - 1);
  CW_THEN (fate, cw_walk_step (walker, cw_walk_draw_side (walker, up)));
  return CW_THEN (fate, cw_walk_hold (walker, 0, depth + 1));
}

CwFate
cw_action_haul (CwWalker *walker, CwCell object, CwCell to)
{
  const CwWorld *world = walker->pilot->world;
  int dx = cw_rules_x (world->rules, to) - cw_rules_x (world->rules, object);
  int dy = cw_rules_y (world->rules, to) - cw_rules_y (world->rules, object);
  CwDirection ahead = dx ? dx > 0 ? CW_RIGHT : CW_LEFT : dy > 0 ? CW_DOWN : CW_UP;
  CwDirection back = cw_direction_turn (ahead, CW_ABOUT_TURN);
  CwDirection up = cw_direction_turn (world->gravity, CW_ABOUT_TURN);
  guint length = ABS (dx + dy), to_clear = length;
  CwCell behind = cw_grid_step (world, object, back);
  CwFate fate = CW_FATE_ALIVE;

  for (; to_clear > 0 && cw_grid_is_free (world, to); to_clear--)
    to = cw_grid_step (world, to, back);
  if (to_clear)
    {
      fate = cw_walk_to_cell (walker, to);
      if (!walker->arrived)
        return fate;
      fate = cw_walk_run (walker, back, to_clear - 1);
      /* The way over the top takes nothing from under it. */
      CW_THEN (fate, cw_walk_step (walker, up));
      CW_THEN (fate, cw_walk_run (walker, back, 2));
      if (fate != CW_FATE_ALIVE)
        return fate;
      cw_walk_look (walker);
    }
  fate = cw_walk_to_cell (walker, behind);
  return walker->arrived ? cw_walk_run (walker, ahead, length) : fate;
}

CwFate
cw_action_bring (CwWalker *walker, CwCell object, CwCell lower, CwCell to)
{
  if (lower != object)
    {
      CwFate fate = let_down (walker, object, lower);

      if (fate != CW_FATE_ALIVE || lower == to
          || !cw_grid_has (walker->pilot->world, lower, CW_TRAIT_PUSHABLE))
        return fate;
      cw_walk_look (walker);
    }
  return cw_action_haul (walker, lower, to);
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
  CW_THEN (fate, cw_action_fire (walker, towards));
  return CW_THEN (fate, cw_walk_hold (walker, 0, range + cw_pilot_below (pilot, 10)));
}
