#include "check/search/cw-ambush.h"

#include "check/search/cw-actions.h"
#include "engine/cw-grid.h"

constexpr int MAX_WAIT_TICKS = 200;
constexpr int MAX_SHAFT_CELLS = 10;
constexpr int MAX_HAUL_CELLS = 6;
constexpr int MAX_APPROACH_CELLS = 5;
constexpr int N_SITES = 6;
constexpr int N_DRAWS = 60;
constexpr int N_TIMINGS = 4;
constexpr int ROUSE_PERCENT = 15;

typedef struct
{
  CwCell missile; /* where it lies now */
  CwCell stand;   /* under where it is to be */
  CwCell target;  /* straight below that */
  guint cost;
} Site;

static const CwStateLore *
lore_at (const CwWalker *walker, CwCell cell)
{
  return &walker->chart->lore->states[walker->pilot->world->cells[cell]];
}

static CwCell
beside (const CwWalker *walker, CwCell cell, CwDirection direction)
{
  return walker->chart->neighbours[cell][direction / 2];
}

static gboolean
is_open (const CwWalker *walker, CwCell cell)
{
  return lore_at (walker, cell)->cost == CW_COST_OPEN;
}

static gboolean
is_missile (const CwWalker *walker, CwCell cell)
{
  return lore_at (walker, cell)->is_missile;
}

/* Returns: an open cell next to a wall that seals something in, or CW_NO_CELL. */
static CwCell
draw_breach (CwWalker *walker)
{
  const CwSurvey *survey = walker->survey;

  for (guint i = 0; i < N_DRAWS && survey->n_spots > survey->n_open; i++)
    {
      const CwSpot *wall =
          &survey->spots[survey->n_open
                         + cw_pilot_below (walker->pilot, survey->n_spots - survey->n_open)];

      while (survey->spots[wall->from].barrier >= CW_COST_BREAKABLE)
        wall = &survey->spots[wall->from];
      if (lore_at (walker, wall->cell)->cost != CW_COST_BREAKABLE
          || survey->spots[wall->from].barrier > CW_COST_PUSH)
        continue;
      for (guint side = 0; side < 4; side++)
        {
          const CwSpot *behind = cw_survey_find (survey, beside (walker, wall->cell, 2 * side));

          if (behind && behind->barrier >= CW_COST_BREAKABLE
              && lore_at (walker, behind->cell)->cost < CW_COST_BREAKABLE)
            return survey->spots[wall->from].cell;
        }
    }
  return CW_NO_CELL;
}

/* Returns: the nearest missile that can be pushed to @cell from @side, or CW_NO_CELL. */
static CwCell
find_missile (const CwWalker *walker, CwCell cell, CwDirection side)
{
  CwDirection down = walker->pilot->world->gravity;

  for (guint n = 0; n < MAX_HAUL_CELLS && is_open (walker, cell)
                    && lore_at (walker, beside (walker, cell, down))->bears;
       n++)
    {
      cell = beside (walker, cell, side);
      if (is_missile (walker, cell))
        return is_open (walker, beside (walker, cell, side)) ? cell : CW_NO_CELL;
    }
  return CW_NO_CELL;
}

/* Returns: the cheapest way to get a missile above @target; its cost is G_MAXUINT if none. */
static Site
plan_site (CwWalker *walker, CwCell target)
{
  CwDirection up = cw_direction_turn (walker->pilot->world->gravity, CW_ABOUT_TURN);
  Site best = { .cost = G_MAXUINT };
  CwCell stand = target;

  for (guint height = 0; height < MAX_SHAFT_CELLS && is_open (walker, stand); height++)
    {
      CwCell above = beside (walker, stand, up);
      CwCell missile = is_missile (walker, above)
                           ? above
                           : find_missile (walker, above, cw_walk_draw_side (walker, up));
      guint cost = missile ? 3 * cw_count_steps (walker->chart->rules, missile, above)
                                 + cw_pilot_below (walker->pilot, 4) + (height ? 0 : 6)
                           : G_MAXUINT;

      if (cost < best.cost)
        best = (Site){ missile, stand, target, cost };
      stand = above;
    }
  return best;
}

static Site
choose_site (CwWalker *walker, const CwSpot *goal)
{
  const CwSurvey *survey = walker->survey;
  Site best = { .cost = G_MAXUINT };

  for (guint n = 1 + cw_pilot_skewed (walker->pilot, 2 * N_SITES); n > 0; n--)
    {
      const CwSpot *anywhere = &survey->spots[cw_pilot_below (walker->pilot, survey->n_open)];
      CwCell target =
          goal->barrier >= CW_COST_BREAKABLE ? draw_breach (walker) : (CwCell) anywhere->cell;
      Site site = target ? plan_site (walker, target) : best;

      if (!target || site.cost == G_MAXUINT)
        continue;
      site.cost += cw_count_steps (walker->chart->rules, target, goal->cell);
      best = site.cost < best.cost ? site : best;
    }
  return best;
}

static guint
count_menaces (const CwWalker *walker)
{
  guint count = 0;

  for (CwCell cell = 0; cell < walker->chart->rules->n_cells; cell++)
    count += lore_at (walker, cell)->hint.menace;
  cw_pilot_spend (walker->pilot, 1 + walker->chart->rules->n_cells / 1024);
  return count;
}

/* Whether a menace can come to the player through free cells. */
static gboolean
is_menace_loose (const CwWalker *walker)
{
  CwCell n_cells = walker->chart->rules->n_cells;
  g_autofree guint8 *seen = g_malloc0 (n_cells);
  g_autofree CwCell *queue = g_new (CwCell, n_cells + 1);
  guint length = 1;

  queue[0] = walker->pilot->world->first_player;
  for (guint i = 0; i < length; i++)
    for (guint side = 0; side < 4; side++)
      {
        CwCell cell = beside (walker, queue[i], 2 * side);

        if (lore_at (walker, cell)->hint.menace)
          return TRUE;
        if (!lore_at (walker, cell)->bears && !seen[cell])
          seen[queue[length++] = cell] = TRUE;
      }
  return FALSE;
}

/* Digs through to one of the nearer menaces, so that it follows the player's tunnels. */
static CwFate
rouse (CwWalker *walker)
{
  const CwSurvey *survey = walker->survey;
  guint skip = cw_pilot_skewed (walker->pilot, 8);
  const CwSpot *spot = NULL;

  for (guint i = 0; i < survey->n_spots && survey->spots[i].barrier < CW_COST_LOOSE; i++)
    if (lore_at (walker, survey->spots[i].cell)->hint.menace)
      {
        spot = &survey->spots[i];
        if (skip-- == 0)
          break;
      }
  while (spot && spot->keys
         && (!lore_at (walker, spot->cell)->bears || lore_at (walker, spot->cell)->hint.passing))
    spot = &survey->spots[spot->from];
  if (!spot || !spot->keys)
    return CW_FATE_ALIVE;

  CwDirection back = cw_direction_turn (cw_move_direction (spot->keys, 0), CW_ABOUT_TURN);
  CwFate fate = cw_walk_to (walker, spot);
  return walker->arrived ? cw_walk_step (walker, back) : fate;
}

/* Coming to its foot from the side leaves the shaft walled, with no other way to the player. */
static CwFate
dig_shaft (CwWalker *walker, const Site *site)
{
  const CwWorld *world = walker->pilot->world;
  CwDirection up = cw_direction_turn (world->gravity, CW_ABOUT_TURN);
  CwDirection side = cw_walk_draw_side (walker, up);
  CwCell mouth = site->target;
  guint length = 0;

  if (!is_open (walker, beside (walker, mouth, side)))
    side = cw_direction_turn (side, CW_ABOUT_TURN);
  for (guint wanted = cw_pilot_below (walker->pilot, MAX_APPROACH_CELLS);
       length < wanted && is_open (walker, beside (walker, mouth, side)); length++)
    mouth = beside (walker, mouth, side);

  CwFate fate = cw_walk_to_cell (walker, mouth);
  if (!walker->arrived)
    return fate;
  fate = cw_walk_run (walker, cw_direction_turn (side, CW_ABOUT_TURN), length);
  return CW_THEN (
      fate, cw_walk_run (walker, up, cw_count_steps (world->rules, site->stand, site->target)));
}

static CwFate
spring (CwWalker *walker, CwDirection side, guint depth)
{
  CwPilot *pilot = walker->pilot;
  CwFate fate = cw_walk_run (walker, side, 1 + cw_pilot_below (pilot, 2));

  if (depth < 2 || cw_pilot_chance (pilot, 30))
    CW_THEN (fate, cw_walk_step (walker, cw_direction_turn (pilot->world->gravity, CW_ABOUT_TURN)));
  return CW_THEN (fate, cw_walk_hold (walker, 0, depth + 2));
}

/* Watches the future for a menace at the target, and then tries the moments just before that. */
static CwFate
wait_and_spring (CwWalker *walker, const Site *site)
{
  CwPilot *pilot = walker->pilot;
  CwWorld *world = pilot->world;
  guint depth = cw_count_steps (world->rules, site->stand, site->target);
  guint start = world->tick;
  CwFate fate = CW_FATE_ALIVE;

  cw_world_save (world, cw_walk_checkpoint (walker, 0));
  for (guint left = depth + cw_pilot_below (pilot, MAX_WAIT_TICKS);
       left > 0 && fate == CW_FATE_ALIVE && !lore_at (walker, site->target)->hint.menace; left--)
    fate = cw_pilot_play (pilot, 0);

  guint arrival = world->tick;
  gboolean came = fate == CW_FATE_DEAD || lore_at (walker, site->target)->hint.menace;
  if (fate == CW_FATE_WON)
    return fate;
  cw_world_restore (world, cw_walk_checkpoint (walker, 0));
  if (!came)
    return CW_FATE_ALIVE;
  fate = cw_walk_hold (walker, 0, MAX (arrival - start, depth + N_TIMINGS) - depth - N_TIMINGS);
  if (fate != CW_FATE_ALIVE)
    return fate;
  cw_world_save (world, cw_walk_checkpoint (walker, 0));

  guint n_menaces = count_menaces (walker);
  for (guint n = 2 * N_TIMINGS; n > 0; n--)
    {
      cw_world_restore (world, cw_walk_checkpoint (walker, 0));
      fate = cw_walk_hold (walker, 0, cw_pilot_below (pilot, N_TIMINGS + 1));
      CW_THEN (fate, spring (walker, cw_walk_draw_side (walker, world->gravity), depth));
      if (fate == CW_FATE_WON || (fate == CW_FATE_ALIVE && count_menaces (walker) < n_menaces))
        return CW_THEN (fate, cw_walk_hold (walker, 0, 4));
    }
  return CW_FATE_DEAD;
}

CwFate
cw_ambush (CwWalker *walker, const CwSpot *goal)
{
  const CwWorld *world = walker->pilot->world;
  CwDirection up = cw_direction_turn (world->gravity, CW_ABOUT_TURN);
  Site site = choose_site (walker, goal);
  CwFate fate = CW_FATE_ALIVE;

  if (site.cost == G_MAXUINT)
    return cw_action_fidget (walker);

  CwCell perch = beside (walker, site.stand, up);
  if (site.missile != perch)
    {
      fate = cw_action_haul (walker, site.missile, perch);
      if (fate != CW_FATE_ALIVE || !is_missile (walker, perch))
        return fate;
      cw_walk_look (walker);
    }
  if (!is_menace_loose (walker) || cw_pilot_chance (walker->pilot, ROUSE_PERCENT))
    {
      fate = rouse (walker);
      if (fate != CW_FATE_ALIVE)
        return fate;
      cw_walk_look (walker);
    }
  fate = dig_shaft (walker, &site);
  if (fate != CW_FATE_ALIVE || world->first_player != site.stand || !is_missile (walker, perch))
    return fate;
  return wait_and_spring (walker, &site);
}
