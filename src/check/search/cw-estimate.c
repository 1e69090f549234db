#include "check/search/cw-estimate.h"

#include "check/search/cw-feeding.h"
#include "engine/cw-grid.h"

/* What it costs for something that is needed to be out of reach, or not there at all. */
constexpr int LACK_COST = 30;
constexpr int MAX_SUPPLIES_VALUED = 4;
constexpr int CONVERTING_TICKS_PER_STAGE = 4;
constexpr int MAX_MISSING = 100000;
constexpr int MAX_OPENINGS = 40;
/* Feeding is priced in finer units than barriers; beyond the knee, in finer ones still. */
constexpr int FINE_SIZE = 2;
constexpr int FEEDING_KNEE = 24;
#define FINE_LACK_COST (FINE_SIZE * LACK_COST)
/* How long converting one thing is taken to need, and each unit of its cost in quarter ticks. */
constexpr int TICKS_PER_CONVERSION = 2;
constexpr int QUARTERS_PER_COST = 4;

typedef struct
{
  gint32 worth[FINE_LACK_COST + 1]; /* by its cost */
  guint exit_barrier, exit_steps, exit_hardness;
  guint n_openings, n_menaces;
  gint32 plain_worth; /* what needs no effort */
} Tally;

static guint
price_feeding (const CwFeeding *feeding, CwCell cell)
{
  guint cost = feeding->costs[cell];

  return cost < FEEDING_KNEE ? cost : FEEDING_KNEE + (cost - FEEDING_KNEE) / 3;
}

/* Counts the cheapest fodder, as far as there is time to convert it. */
static void
tally_fodder (Tally *tally, const CwFeeding *feeding, const gint32 *fodder)
{
  gint64 quarters_left = feeding->ticks_left ? 4 * (gint64) feeding->ticks_left : G_MAXINT32;

  for (gint32 cost = CW_EFFORT_CONVERTED * FINE_SIZE; cost < FINE_LACK_COST; cost++)
    if (fodder[cost])
      {
        gint32 each =
            4 * TICKS_PER_CONVERSION + QUARTERS_PER_COST * (cost - CW_EFFORT_CONVERTED * FINE_SIZE);
        gint32 count = (gint32) MIN (fodder[cost], quarters_left / each);

        tally->worth[cost] += count;
        quarters_left -= (gint64) count * each;
      }
}

static guint
count_neighbours (const CwSurvey *survey, const CwWorld *world, CwCell cell, CwTraits traits)
{
  guint count = 0;

  for (guint side = 0; side < 4; side++)
    count += cw_grid_has (world, survey->chart->neighbours[cell][side], traits);
  return count;
}

static Tally
take_tally (const CwSurvey *survey, const CwWorld *world, guint hardness_percent)
{
  Tally tally = { .exit_barrier = survey->chart->lore->has_exit ? LACK_COST : 0 };
  gint32 fodder[FINE_LACK_COST] = {};

  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    {
      const CwStateLore *known = sight->known;
      CwProspect prospect = known->prospects[survey->feeding->working];
      guint cost = FINE_SIZE * (sight->spot.barrier + prospect.effort)
                   + survey->chart->hardness[sight->spot.cell] * hardness_percent / 100;

      if (prospect.worth && !known->prospects[0].worth)
        fodder[MIN (cost + price_feeding (survey->feeding, sight->spot.cell),
                    FINE_LACK_COST - 1)] += prospect.worth;
      else
        tally.worth[MIN (cost, FINE_LACK_COST - 1)] += prospect.worth;
      tally.n_menaces += known->hint.menace;
      tally.plain_worth += prospect.effort ? 0 : prospect.worth;
      if (known->hint.fed_by && prospect.worth)
        tally.n_openings += count_neighbours (survey, world, sight->spot.cell, known->hint.fed_by);
      if (known->hint.role == CW_ROLE_EXIT)
        tally.exit_hardness = MAX (tally.exit_hardness, survey->chart->hardness[sight->spot.cell]);
      if (known->hint.role == CW_ROLE_EXIT && sight->spot.barrier < tally.exit_barrier)
        {
          tally.exit_barrier = sight->spot.barrier;
          tally.exit_steps = sight->spot.steps;
        }
    }
  if (survey->feeding->working)
    tally_fodder (&tally, survey->feeding, fodder);
  return tally;
}

/* Returns: the cost of the @missing cheapest units; @dearest is that of the last. */
static gint32
price (const Tally *tally, gint32 missing, gint32 *dearest)
{
  gint32 total = 0;

  for (gint32 cost = 0; missing > 0; cost++)
    {
      gint32 taken = cost == FINE_LACK_COST ? missing : MIN (missing, tally->worth[cost]);

      total += taken * cost;
      missing -= taken;
      *dearest = cost / FINE_SIZE;
    }
  return total;
}

/* Returns: the steps to the first thing that is needed; @furthest is those to the last. */
static guint
measure_errands (const CwSurvey *survey, const CwEstimate *estimate, gint32 dearest,
                 guint *furthest)
{
  gint32 missing = estimate->missing;
  guint nearest = 0;

  for (const CwSight *sight = survey->sights;
       missing > 0 && sight < survey->sights + survey->n_sights; sight++)
    {
      CwProspect prospect = sight->known->prospects[estimate->converting];

      if (!prospect.worth || sight->spot.barrier + prospect.effort > dearest)
        continue;
      nearest = nearest ? nearest : sight->spot.steps;
      *furthest = MAX (*furthest, sight->spot.steps);
      missing -= prospect.worth;
    }
  return nearest;
}

static void
value_supplies (CwEstimate *estimate, const CwLore *lore, const CwWorld *world, int weight)
{
  for (guint i = 0; i < lore->supplies->len; i++)
    {
      CwSupply supply = g_array_index (lore->supplies, CwSupply, i);
      gint32 held =
          CLAMP (cw_world_counter (world, supply.counter), 0, MAX_SUPPLIES_VALUED * supply.amount);

      estimate->distance -= (weight * held + supply.amount - 1) / supply.amount;
      estimate->kind = cw_mix (estimate->kind) + (held + supply.amount - 1) / supply.amount;
    }
}

static gint32
count_uncovered (const CwLore *lore, const CwWorld *world)
{
  gint32 count = 0;

  for (guint i = 0; i < lore->target_cells->len; i++)
    count += !cw_grid_has (world, g_array_index (lore->target_cells, CwCell, i), CW_TRAIT_PUSHABLE);
  return count;
}

static guint64
hash_landmarks (const CwLore *lore, const CwWorld *world)
{
  guint64 hash = 0;

  for (CwCell cell = 0; cell < world->rules->n_cells; cell++)
    if (lore->states[world->cells[cell]].is_landmark)
      hash += cw_mix (cell);
  return hash;
}

/* Returns: by how many steps the time that is left falls short, roughly. */
static gint32
measure_shortfall (const CwWorld *world, const CwSearchGoal *goal, guint pace, gint64 steps)
{
  gint64 ticks_left = goal->max_run_ticks ? (gint64) goal->max_run_ticks - world->tick : G_MAXINT32;

  if (world->time_left_ms > 0)
    ticks_left = MIN (ticks_left, ((gint64) world->time_left_ms - goal->min_time_left_ms)
                                      / MAX (world->tick_ms, 1));
  return (gint32) CLAMP (steps - ticks_left / pace, 0, MAX_MISSING);
}

static gint32
price_errands (const Tally *tally, const CwFeeding *feeding, gint32 missing, int spare_percent,
               gint32 *dearest)
{
  gint32 unused;
  gint32 total = price (tally, missing, dearest);

  if (missing && spare_percent)
    total += (price (tally, missing + 1 + missing * spare_percent / 100, &unused) - total) / 4;
  if (*dearest >= CW_EFFORT_SOME)
    total += FINE_SIZE * (gint32) MIN (tally->n_openings, MAX_OPENINGS);
  if (feeding->working)
    total += FINE_SIZE * MAX (MIN (missing - tally->plain_worth, MAX_OPENINGS) - feeding->room, 0);
  return total;
}

/* Lining fodder up comes first, then converting it against the clock, and then collecting. */
static gint32
find_stage (const CwEstimate *estimate, const CwFeeding *feeding)
{
  if (!estimate->wants_fodder)
    return 2 * estimate->missing + (estimate->converting && !feeding->ticks_left);
  return feeding->ticks_left ? 4 * MAX_MISSING + feeding->ticks_left / CONVERTING_TICKS_PER_STAGE
                             : G_MAXINT32 / 2 + estimate->missing;
}

CwEstimate
cw_estimate (const CwSurvey *survey, const CwWorld *world, const CwWeights *weights,
             const CwSearchGoal *goal)
{
  const CwLore *lore = survey->chart->lore;
  gint64 required =
      MAX (lore->required ? cw_world_counter (world, lore->required) : 0, goal->min_collected);
  guint steps_spent = world->tick / lore->player_hint.pace;
  CwEstimate estimate = { .missing = (gint32) CLAMP (required - world->collected, 0, MAX_MISSING),
                          .converting = survey->feeding->working };
  Tally tally = take_tally (survey, world, weights->hardness_percent);
  gint32 dearest = 0;
  gint32 barriers =
      price_errands (&tally, survey->feeding, estimate.missing, weights->spare_percent, &dearest);
  guint furthest = tally.exit_steps;
  guint nearest =
      estimate.missing ? measure_errands (survey, &estimate, dearest, &furthest) : tally.exit_steps;
  gint32 shortfall =
      measure_shortfall (world, goal, lore->player_hint.pace,
                         MAX ((gint64) furthest, estimate.missing) + estimate.missing / 2);
  gint32 undone = estimate.missing + count_uncovered (lore, world);

  gint32 exit_weight =
      weights->per_exit_barrier + (gint32) tally.exit_hardness * weights->hardness_percent / 100;

  estimate.wants_fodder = estimate.converting && estimate.missing > 0 && dearest > 0;
  estimate.wants_breach = lore->has_missiles && tally.n_menaces
                          && MAX ((guint) dearest, tally.exit_barrier) >= CW_COST_BREAKABLE;
  estimate.distance = weights->per_missing * (undone + (shortfall ? 4 + shortfall / 4 * 4 : 0))
                      + weights->per_barrier * barriers / FINE_SIZE
                      + exit_weight * (gint32) tally.exit_barrier;
  if (!survey->feeding->working || survey->feeding->ticks_left)
    estimate.distance += weights->per_start;
  if (weights->steps_per_point)
    estimate.distance += (gint32) (steps_spent / weights->steps_per_point);
  estimate.kind = cw_mix ((guint64) undone << 32
                          | (cw_grid_has (world, world->first_player, CW_TRAIT_PLAYER)
                                 ? world->cells[world->first_player]
                                 : 0))
                  + world->gravity;
  if (weights->by_layout)
    estimate.kind += hash_landmarks (lore, world);
  value_supplies (&estimate, lore, world, weights->per_supply);
  estimate.stage = weights->steps_per_stage ? -(gint32) (steps_spent / weights->steps_per_stage)
                                            : find_stage (&estimate, survey->feeding);
  estimate.kind = cw_mix (estimate.kind) + estimate.stage;
  /* While a converter's clock runs, that is the time that counts. */
  estimate.detail =
      (gint32) (nearest + furthest / 2)
      + (estimate.wants_fodder && survey->feeding->ticks_left ? -survey->feeding->ticks_left
                                                              : (gint32) steps_spent);
  return estimate;
}
