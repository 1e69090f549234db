/* Fodder never rises, so one sweep from the bottom row up finds the cheapest way from each cell. */
#include "check/search/cw-feeding.h"

#include "engine/cw-grid.h"

constexpr int PUSH_COST = 5;
constexpr int OUTLET_CELLS = 3;
constexpr int MAX_ROOM_CELLS = 5;
/* Of an outlet that leads straight into another converter, which undoes the work. */
constexpr int RELAPSE_COST = 4;
constexpr int SIDEWAYS_GRAVITY_COST = 8;

static const CwStateLore *
lore_at (const CwSurvey *survey, const CwWorld *world, CwCell cell)
{
  return &survey->chart->lore->states[world->cells[cell]];
}

static gboolean
is_converter (const CwSurvey *survey, const CwWorld *world, CwCell cell)
{
  return lore_at (survey, world, cell)->hint.role == CW_ROLE_CONVERTER;
}

static guint
add_costs (guint a, guint b)
{
  return MIN (a + b, CW_FEEDING_HOPELESS);
}

/* What comes out is lost unless there is space for it, and of no use unless it can be fetched. */
static guint
price_outlet (CwFeeding *feeding, const CwSurvey *survey, const CwWorld *world, CwCell converter)
{
  CwCell cell = survey->chart->neighbours[converter][CW_DOWN / 2];
  const CwSpot *spot = cw_survey_find (survey, cell);
  guint cost = spot ? spot->barrier : CW_COST_BREAKABLE;
  gboolean clear = TRUE;
  gint32 room = 0;

  if (lore_at (survey, world, cell)->drag == CW_FEEDING_HOPELESS)
    return CW_FEEDING_HOPELESS;
  for (guint depth = 0; depth < MAX_ROOM_CELLS; depth++)
    {
      const CwStateLore *known = lore_at (survey, world, cell);

      if (clear && known->hint.role == CW_ROLE_CONVERTER)
        {
          if (feeding->n_leaks < CW_MAX_LEAKS)
            feeding->leaks[feeding->n_leaks++] = survey->chart->neighbours[cell][CW_UP / 2];
          return cost + RELAPSE_COST;
        }
      if (known->drag == CW_FEEDING_HOPELESS)
        break;
      clear &= !known->drag;
      room += clear;
      cost += known->drag && depth < OUTLET_CELLS ? OUTLET_CELLS - depth : 0;
      cell = survey->chart->neighbours[cell][CW_DOWN / 2];
    }
  feeding->room += room;
  return cost;
}

/* Lets fodder be pushed towards @first along the @length cells from there on, @step apart. */
static void
sweep_sideways (guint8 *costs, const CwSurvey *survey, const CwWorld *world, CwCell first, int step,
                int length)
{
  const CwStateLore *states = survey->chart->lore->states;
  int stride = world->rules->stride;
  guint onward = CW_FEEDING_HOPELESS;

  for (CwCell cell = first; length-- > 0; cell += step)
    {
      const CwStateLore *here = &states[world->cells[cell]];
      gboolean slides = states[world->cells[cell + stride]].bears && here->drag < G_MAXUINT8;
      guint cost = MIN (costs[cell], slides ? onward : G_MAXUINT);

      costs[cell] = (guint8) cost;
      onward = cost + here->drag + PUSH_COST + here->pushable;
    }
}

/* A converter takes only what falls on it, and not what lies on it or is pushed there. */
static guint
price_fall (const guint8 *costs, const CwSurvey *survey, const CwWorld *world, CwCell cell)
{
  CwCell below = cell + world->rules->stride;
  const CwStateLore *known = lore_at (survey, world, below);

  if (G_UNLIKELY (known->hint.role == CW_ROLE_CONVERTER))
    return lore_at (survey, world, cell)->hint.passing ? costs[below] : CW_FEEDING_HOPELESS;
  if (known->pushable || known->drag == CW_FEEDING_HOPELESS)
    return known->pushable ? costs[below] : CW_FEEDING_HOPELESS;
  if (G_UNLIKELY (is_converter (survey, world, below + world->rules->stride)))
    below += world->rules->stride;
  return add_costs (costs[below], known->drag);
}

static void
sweep_row (CwFeeding *feeding, const CwSurvey *survey, const CwWorld *world, int y, gboolean lowest)
{
  const CwRules *rules = world->rules;
  CwCell first = cw_rules_cell (rules, 0, y);
  guint8 *costs = feeding->costs;

  for (CwCell cell = first; cell < first + rules->width; cell++)
    if (G_UNLIKELY (is_converter (survey, world, cell)))
      costs[cell] = (guint8) price_outlet (feeding, survey, world, cell);
    else if (!lowest)
      costs[cell] = (guint8) price_fall (costs, survey, world, cell);
  sweep_sideways (costs, survey, world, first, 1, rules->width);
  sweep_sideways (costs, survey, world, first + rules->width - 1, -1, rules->width);
}

/* Whether fodder is on its way down already, with nothing to stop it. */
static gboolean
is_about_to_start (const CwSurvey *survey, const CwWorld *world, CwCell converter)
{
  int stride = world->rules->stride;
  CwCell cell = converter - stride;

  while (cell >= stride && !lore_at (survey, world, cell)->bears)
    cell -= stride;

  const CwStateLore *known = lore_at (survey, world, cell);
  return known->prospects[1].worth > known->prospects[0].worth
         && (known->hint.passing || cell != converter - stride);
}

void
cw_feeding_measure (CwFeeding *feeding, const CwSurvey *survey, const CwWorld *world)
{
  const CwRules *rules = world->rules;
  CwCell last = CW_NO_CELL;

  feeding->ticks_left = feeding->room = 0;
  feeding->n_leaks = 0;
  for (const CwSight *sight = survey->sights;
       survey->chart->lore->has_converter && sight < survey->sights + survey->n_sights; sight++)
    {
      const CwHint *hint = &sight->known->hint;

      if (hint->role == CW_ROLE_CONVERTER && cw_world_counter (world, hint->key) != hint->spent_at)
        {
          last = MAX (last, (CwCell) sight->spot.cell);
          feeding->ticks_left =
              MAX (feeding->ticks_left, cw_world_counter (world, hint->time_left_ms));
          if (!feeding->ticks_left && is_about_to_start (survey, world, sight->spot.cell))
            feeding->ticks_left = hint->duration_ms;
        }
    }
  feeding->working = last != CW_NO_CELL;
  if (!feeding->working)
    return;
  feeding->ticks_left =
      (feeding->ticks_left + MAX (world->tick_ms, 1) - 1) / MAX (world->tick_ms, 1);
  memset (feeding->costs, world->gravity == CW_DOWN ? CW_FEEDING_HOPELESS : SIDEWAYS_GRAVITY_COST,
          rules->n_cells);
  for (int y = cw_rules_y (rules, last), lowest = y; world->gravity == CW_DOWN && y >= 0; y--)
    sweep_row (feeding, survey, world, y, y == lowest);
}

/* Returns: where fodder in @cell goes next. */
static CwCell
follow_way (const CwSurvey *survey, const CwWorld *world, CwCell cell)
{
  const guint8 *costs = survey->feeding->costs;
  CwCell side = costs[cell - 1] < costs[cell + 1] ? cell - 1 : cell + 1;

  return costs[side] + lore_at (survey, world, side)->drag + PUSH_COST <= costs[cell]
                 && !is_converter (survey, world, cell + world->rules->stride)
             ? side
             : cell + world->rules->stride;
}

CwFeedingLegs
cw_feeding_find_legs (const CwSurvey *survey, const CwWorld *world, CwCell fodder)
{
  int stride = world->rules->stride;
  CwFeedingLegs legs = { fodder, fodder };

  if (world->gravity != CW_DOWN || survey->feeding->costs[fodder] == CW_FEEDING_HOPELESS)
    return legs;
  while (follow_way (survey, world, legs.brink) != legs.brink + stride)
    legs.brink = follow_way (survey, world, legs.brink);
  for (legs.bottom = legs.brink;
       cw_rules_y (world->rules, legs.bottom) < world->rules->height - 1
       && follow_way (survey, world, legs.bottom) == legs.bottom + stride
       && lore_at (survey, world, legs.bottom + stride)->cost == CW_COST_OPEN;)
    legs.bottom += stride;
  return legs;
}

CwCell
cw_feeding_draw_chore (const CwSurvey *survey, CwPilot *pilot, CwCell fodder)
{
  const CwWorld *world = pilot->world;
  CwCell chosen = CW_NO_CELL;
  guint n_chores = 0;
  guint outlet_left = 0;

  if (world->gravity != CW_DOWN || survey->feeding->costs[fodder] == CW_FEEDING_HOPELESS)
    return CW_NO_CELL;
  for (CwCell cell = follow_way (survey, world, fodder); cell < world->rules->n_cells;
       cell = outlet_left ? cell + world->rules->stride : follow_way (survey, world, cell))
    {
      const CwStateLore *known = lore_at (survey, world, cell);

      if (known->hint.role == CW_ROLE_CONVERTER && !outlet_left)
        outlet_left = MAX_ROOM_CELLS;
      else if (known->drag == CW_FEEDING_HOPELESS || outlet_left == 1)
        break;
      else
        {
          outlet_left -= outlet_left > 0;
          if (known->drag && !known->pushable && cw_pilot_below (pilot, ++n_chores) == 0)
            chosen = cell;
        }
    }
  return chosen;
}
