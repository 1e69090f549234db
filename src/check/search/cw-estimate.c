#include "check/search/cw-estimate.h"

#include "check/search/cw-pilot.h"
#include "engine/cw-grid.h"

/* What it costs for something that is needed to be out of reach, or not there at all. */
#define LACK_COST 30
#define MAX_SUPPLIES_VALUED 4
#define MAX_MISSING 100000

typedef struct
{
  gint32 worth[LACK_COST + 1]; /* by its cost */
  guint exit_barrier, exit_steps;
  guint n_openings;
} Tally;

static gboolean
is_converting (const CwSurvey *survey, const CwWorld *world)
{
  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    {
      const CwHint *hint = &survey->lore->states[sight->state].hint;

      if (hint->role == CW_ROLE_CONVERTER && cw_world_counter (world, hint->key) != hint->spent_at)
        return TRUE;
    }
  return FALSE;
}

static guint
count_neighbours (const CwSurvey *survey, const CwWorld *world, CwCell cell, CwTraits traits)
{
  guint count = 0;

  for (guint side = 0; side < 4; side++)
    count += cw_grid_has (world, survey->neighbours[cell][side], traits);
  return count;
}

static Tally
take_tally (const CwSurvey *survey, const CwWorld *world, gboolean converting)
{
  Tally tally = { .exit_barrier = survey->lore->has_exit ? LACK_COST : 0 };

  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    {
      const CwStateLore *known = &survey->lore->states[sight->state];
      CwProspect prospect = known->prospects[converting];

      tally.worth[MIN (sight->approach.barrier + prospect.effort, LACK_COST - 1)] += prospect.worth;
      if (known->hint.fed_by && prospect.worth)
        tally.n_openings += count_neighbours (survey, world, sight->cell, known->hint.fed_by);
      if (known->hint.role == CW_ROLE_EXIT && sight->approach.barrier < tally.exit_barrier)
        {
          tally.exit_barrier = sight->approach.barrier;
          tally.exit_steps = sight->approach.steps;
        }
    }
  return tally;
}

/* Returns: the cost of the @missing cheapest units; @dearest is that of the last. */
static gint32
price (const Tally *tally, gint32 missing, gint32 *dearest)
{
  gint32 total = 0;

  for (gint32 cost = 0; missing > 0; cost++)
    {
      gint32 taken = cost == LACK_COST ? missing : MIN (missing, tally->worth[cost]);

      total += taken * cost;
      missing -= taken;
      *dearest = cost;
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
      CwProspect prospect = survey->lore->states[sight->state].prospects[estimate->converting];

      if (!prospect.worth || sight->approach.barrier + prospect.effort > dearest)
        continue;
      nearest = nearest ? nearest : sight->approach.steps;
      *furthest = MAX (*furthest, sight->approach.steps);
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

      estimate->distance -= weight * held / supply.amount;
      estimate->kind = cw_mix (estimate->kind) + held;
    }
}

CwEstimate
cw_estimate (const CwSurvey *survey, const CwWorld *world, const CwWeights *weights,
             gint32 min_collected, gint32 min_time_left_ms)
{
  const CwLore *lore = survey->lore;
  gint64 required =
      MAX (lore->required ? cw_world_counter (world, lore->required) : 0, min_collected);
  CwEstimate estimate = { .missing = (gint32) CLAMP (required - world->collected, 0, MAX_MISSING),
                          .converting = is_converting (survey, world) };
  Tally tally = take_tally (survey, world, estimate.converting);
  gint32 dearest = 0;
  gint32 barriers = price (&tally, estimate.missing, &dearest);
  guint furthest = tally.exit_steps;
  guint nearest =
      estimate.missing ? measure_errands (survey, &estimate, dearest, &furthest) : tally.exit_steps;

  if (dearest >= CW_EFFORT_SOME)
    barriers += (gint32) MIN (tally.n_openings, 40);
  estimate.distance = weights->per_missing * estimate.missing + weights->per_barrier * barriers
                      + weights->per_exit_barrier * (gint32) tally.exit_barrier;
  if (weights->ticks_per_point)
    estimate.distance += (gint32) (world->tick / weights->ticks_per_point);
  if (world->time_left_ms > 0)
    {
      gint64 ticks_left =
          ((gint64) world->time_left_ms - min_time_left_ms) / MAX (world->tick_ms, 1);
      gint64 shortfall =
          MAX ((gint64) furthest, estimate.missing) + estimate.missing / 2 - ticks_left;

      if (shortfall > 0)
        estimate.distance +=
            weights->per_missing * (gint32) (4 + MIN (shortfall, MAX_MISSING) / 4 * 4);
    }
  estimate.kind = cw_mix ((guint64) estimate.missing << 32 | world->cells[world->first_player])
                  + world->gravity;
  value_supplies (&estimate, lore, world, weights->per_supply);
  estimate.detail = (gint32) (world->tick + nearest + furthest / 2);
  return estimate;
}
