#include "check/search/cw-walk.h"

#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

/* How long to keep trying a step, in the time that one usually takes. */
constexpr int PUSH_PATIENCE = 12;
constexpr int FIRE_PATIENCE = 7;
constexpr int PATIENCE = 5;
constexpr int MOVER_PATIENCE = 3;
constexpr int MAX_RETRIES = 3;
constexpr int MAX_PAUSE_STEPS = 12;
constexpr int MAX_TRAP_STEPS = 28;
constexpr int TRAP_PERCENT = 70;
/* A survey costs about as much as a tick for each this many cells that it reaches. */
constexpr int CELLS_PER_TICK = 64;

CwWalker *
cw_walker_new (CwPilot *pilot, CwChart *chart)
{
  CwWalker *walker = g_new0 (CwWalker, 1);

  walker->pilot = pilot;
  walker->chart = chart;
  walker->own_survey = cw_survey_new (chart);
  walker->pace = MAX (chart->lore->player_hint.pace, 1);
  walker->way = g_new (const CwSpot *, chart->rules->n_cells + 1);
  walker->checkpoints = g_malloc_n (CW_WALK_MEMORY, cw_snapshot_size (chart->rules));
  return walker;
}

void
cw_walker_free (CwWalker *walker)
{
  cw_survey_free (walker->own_survey);
  g_free (walker->way);
  g_free (walker->checkpoints);
  g_free (walker);
}

CwFate
cw_walk_hold (CwWalker *walker, CwMove move, guint n_ticks)
{
  CwFate fate = CW_FATE_ALIVE;

  for (guint i = 0; i < n_ticks && fate == CW_FATE_ALIVE; i++)
    fate = cw_pilot_play (walker->pilot, move);
  return fate;
}

CwFate
cw_walk_pause (CwWalker *walker, guint max_steps)
{
  return cw_walk_hold (walker, 0,
                       1 + cw_pilot_skewed (walker->pilot, max_steps) * walker->pace
                           + cw_pilot_below (walker->pilot, walker->pace));
}

static guint
find_patience (const CwWalker *walker, const CwStateLore *known, CwCell target,
               CwDirection direction)
{
  const CwWorld *world = walker->pilot->world;

  if (walker->pace > 1)
    return (known->cost == CW_COST_OPEN || known->notable
                    || walker->chart->lore->player_hint.list_ways
                ? MOVER_PATIENCE
                : 1)
           * walker->pace;
  if (known->pushable)
    return cw_grid_is_free (world, cw_grid_step (world, target, direction)) ? PUSH_PATIENCE : 1;
  return known->cost == CW_COST_OPEN || known->hint.role == CW_ROLE_DOOR ? PATIENCE : 1;
}

/* Holds @keys until the player has left @from, and then @via if that is not where it is going. */
static CwFate
hold_until_gone (CwWalker *walker, CwMove keys, CwCell via, guint patience)
{
  const CwWorld *world = walker->pilot->world;
  CwCell from = world->first_player;
  CwFate fate = CW_FATE_ALIVE;

  for (; patience > 0 && fate == CW_FATE_ALIVE
         && (world->first_player == from || world->first_player == via);
       patience--)
    fate = cw_pilot_play (walker->pilot, keys);
  return fate;
}

CwFate
cw_walk_step (CwWalker *walker, CwDirection direction)
{
  const CwWorld *world = walker->pilot->world;
  CwCell from = world->first_player;
  CwCell target = cw_grid_step (world, from, direction);
  const CwStateLore *known = &walker->chart->lore->states[world->cells[target]];
  CwFate fate = hold_until_gone (walker, cw_keys_of_direction[direction], CW_NO_CELL,
                                 find_patience (walker, known, target, direction));

  if (fate == CW_FATE_ALIVE && known->is_device && world->first_player != from
      && world->first_player != target && cw_direction_is_orthogonal (direction))
    walker->chart->links[target][direction / 2] = world->first_player;
  return fate;
}

CwDirection
cw_walk_draw_side (CwWalker *walker, CwDirection direction)
{
  return cw_direction_turn (direction,
                            cw_pilot_chance (walker->pilot, 50) ? CW_CLOCKWISE : CW_ANTICLOCKWISE);
}

CwFate
cw_walk_run (CwWalker *walker, CwDirection direction, guint n_steps)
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

static gboolean
holds_mover (const CwWorld *world, CwCell cell)
{
  CwMoverView mover;

  for (guint i = 0; i < cw_world_count_movers (world); i++)
    if (cw_world_get_mover (world, i, &mover) && mover.cell == cell)
      return TRUE;
  return FALSE;
}

CwFate
cw_walk_trap (CwWalker *walker, CwDirection side)
{
  const CwWorld *world = walker->pilot->world;
  CwCell hole = cw_grid_step (world, cw_grid_step (world, world->first_player, side), CW_DOWN);
  CwState before = world->cells[hole];
  CwFate fate = cw_walk_hold (walker, cw_keys_of_direction[side] | CW_KEY_FIRE, walker->pace);

  for (guint left = world->cells[hole] == before ? 0
                                                 : cw_pilot_below (walker->pilot, MAX_TRAP_STEPS);
       left > 0 && fate == CW_FATE_ALIVE && !holds_mover (world, hole); left--)
    fate = cw_walk_hold (walker, 0, walker->pace);
  return fate;
}

/* Firing may have to wait for the player to land or be born, so it is held until it tells. */
static CwFate
fire_and_follow (CwWalker *walker, const CwSpot *spot, CwCell beside)
{
  const CwWorld *world = walker->pilot->world;
  CwState before = world->cells[spot->cell];
  CwFate fate = CW_FATE_ALIVE;

  for (guint left = 2 * walker->pace - 1;
       left > 0 && fate == CW_FATE_ALIVE && world->cells[spot->cell] == before; left--)
    fate = cw_pilot_play (walker->pilot, spot->keys | CW_KEY_FIRE);
  if (fate != CW_FATE_ALIVE || world->cells[spot->cell] == before)
    return fate;
  return hold_until_gone (walker, spot->keys & ~CW_KEY_FIRE,
                          beside == spot->cell ? CW_NO_CELL : beside, FIRE_PATIENCE * walker->pace);
}

CwFate
cw_walk_stride (CwWalker *walker, const CwSpot *spot)
{
  const CwWorld *world = walker->pilot->world;
  const CwLore *lore = walker->chart->lore;
  CwDirection direction = cw_move_direction (spot->keys, 0);
  CwCell beside = cw_grid_step (world, world->first_player, direction);
  const CwStateLore *known = &lore->states[world->cells[beside]];
  gboolean shoots =
      known->shootable && lore->player_hint.key && beside == spot->cell
      && known->cost != CW_COST_OPEN
      && !(known->pushable && cw_grid_is_free (world, cw_grid_step (world, beside, direction))
           && cw_pilot_chance (walker->pilot, 70));

  if (direction == CW_NO_DIRECTION)
    return CW_FATE_ALIVE;
  return shoots || (spot->keys & CW_KEY_FIRE) ? fire_and_follow (walker, spot, beside)
                                              : cw_walk_step (walker, direction);
}

void *
cw_walk_checkpoint (const CwWalker *walker, guint stride)
{
  return walker->checkpoints + stride % CW_WALK_MEMORY * cw_snapshot_size (walker->chart->rules);
}

/* Lets the danger pass or, now and then, fires at what lies ahead. */
static CwFate
ward_off (CwWalker *walker, const CwSpot *next)
{
  const CwHint *player = &walker->chart->lore->player_hint;
  CwFate fate = CW_FATE_ALIVE;

  if (player->list_ways && cw_pilot_chance (walker->pilot, TRAP_PERCENT))
    return cw_walk_trap (walker, next->keys & CW_KEY_LEFT    ? CW_LEFT
                                 : next->keys & CW_KEY_RIGHT ? CW_RIGHT
                                                             : cw_walk_draw_side (walker, CW_DOWN));
  if (!player->key || cw_pilot_chance (walker->pilot, 60))
    return cw_walk_pause (walker, MAX_PAUSE_STEPS);
  fate = cw_walk_hold (walker, next->keys | CW_KEY_FIRE, 1);
  return fate == CW_FATE_ALIVE
             ? cw_walk_hold (walker, 0, cw_pilot_below (walker->pilot, 10 * walker->pace))
             : fate;
}

CwFate
cw_walk_to (CwWalker *walker, const CwSpot *spot)
{
  CwPilot *pilot = walker->pilot;
  const CwSpot *spots = walker->survey->spots;
  guint length = 0;
  guint oldest = 0; /* the earliest stride that can still be taken back */
  guint retries = 0;

  for (; spot->keys; spot = &spots[spot->from])
    walker->way[length++] = spot;
  walker->arrived = FALSE;
  for (guint done = 0; done < length;)
    {
      const CwSpot *next = walker->way[length - 1 - done];

      cw_world_save (pilot->world, cw_walk_checkpoint (walker, done));
      oldest = MAX (oldest + CW_WALK_MEMORY - 1, done) - (CW_WALK_MEMORY - 1);
      CwFate fate = cw_walk_stride (walker, next);
      if (fate == CW_FATE_WON
          || (fate == CW_FATE_ALIVE && pilot->world->first_player != next->cell))
        return fate;
      done += fate == CW_FATE_ALIVE;
      /* After a death, go back a little and try again; or else give up there. */
      while (fate == CW_FATE_DEAD)
        {
          done -= cw_pilot_below (pilot, done - oldest + 1);
          cw_world_restore (pilot->world, cw_walk_checkpoint (walker, done));
          if (++retries > MAX_RETRIES + done / 16)
            return CW_FATE_ALIVE;
          fate = ward_off (walker, walker->way[length - 1 - done]);
        }
      if (fate == CW_FATE_WON)
        return fate;
    }
  walker->arrived = TRUE;
  return CW_FATE_ALIVE;
}

CwFate
cw_walk_to_cell (CwWalker *walker, CwCell cell)
{
  const CwSpot *spot = cw_survey_find (walker->survey, cell);

  walker->arrived = FALSE;
  return spot ? cw_walk_to (walker, spot) : CW_FATE_ALIVE;
}

void
cw_walk_survey (CwWalker *walker, CwSurvey *survey, guint wariness)
{
  cw_survey_take (survey, walker->pilot->world, cw_pilot_below (walker->pilot, 4), wariness);
  cw_pilot_spend (walker->pilot, 1 + survey->n_spots / CELLS_PER_TICK);
  walker->survey = survey;
}

void
cw_walk_look (CwWalker *walker)
{
  cw_walk_survey (walker, walker->own_survey, 0);
}
