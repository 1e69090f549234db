#include "check/search/cw-explore.h"

#include "check/search/cw-archive.h"
#include "check/search/cw-macros.h"

#define FIRST_ATTEMPT_WORK 60000
#define GROWTH_PERCENT 20
#define HARDNESS_STEP 8
#define HARDNESS_KEPT_PERCENT 90
#define MAX_HARDNESS 32
#define N_BRANCHES 4
#define CLIMB_PERCENT 100
#define MAX_LOSS 30
#define MAX_CHAIN_MACROS 12
/* A survey costs about as much as a tick for each this many cells that it reaches. */
#define CELLS_PER_TICK 64
#define TICKS_BETWEEN_KNOWN_WORLDS 4

typedef struct
{
  CwWeights weights;
  guint greed_percent;
  guint sweep_percent; /* see cw_archive_resume () */
  guint wariness;
} Style;

typedef struct
{
  CwPilot *pilot;
  CwSurvey *survey;      /* the latest */
  CwSurvey *home_survey; /* of the world that the chains in hand start from */
  CwWalker *walker;
  CwArchive *archive;
  const Style *style;
  CwEstimate estimate, home_estimate;
  gint32 least_distance; /* in this attempt, */
  void *best;            /* and the snapshot of that world */
  CwFinding *finding;
} Explorer;

static const Style styles[] = {
  { { 4, 2, 6, 6, 8, 0, 50, 100 }, 45, 70, 1 },   { { 4, 2, 6, 6, 0, 0, 0, 100 }, 60, 20, 0 },
  { { 4, 2, 6, 6, 0, 12, 25, 100 }, 45, 100, 0 }, { { 2, 2, 12, 8, 30, 0, 25, 100 }, 30, 30, 0 },
  { { 6, 1, 4, 6, 3, 0, 0, 100 }, 70, 70, 1 },
};

/* For comparing the progress of attempts in different styles. */
static const CwWeights plain_weights = { 4, 1, 2, 0, 0 };

static CwEstimate
estimate_with (const Explorer *explorer, const CwWeights *weights)
{
  return cw_estimate (explorer->survey, explorer->pilot->world, weights,
                      &explorer->pilot->mission->options->goal);
}

static void
look_around (Explorer *explorer)
{
  CwPilot *pilot = explorer->pilot;

  cw_survey_take (explorer->survey, pilot->world, cw_pilot_below (pilot, 4),
                  explorer->style->wariness);
  explorer->walker->survey = explorer->survey;
  explorer->estimate = estimate_with (explorer, &explorer->style->weights);
  cw_pilot_spend (pilot, 1 + explorer->survey->n_spots / CELLS_PER_TICK);
}

static void
record (Explorer *explorer, gboolean won, gint32 distance)
{
  CwFinding *finding = explorer->finding;

  cw_archive_recall_moves (explorer->archive);
  g_clear_pointer (&finding->moves, g_array_unref);
  *finding = (CwFinding){ won, distance, cw_pilot_copy_moves (explorer->pilot) };
}

/* Returns: whether the world was kept. */
static gboolean
consider (Explorer *explorer)
{
  look_around (explorer);
  if (explorer->estimate.distance < explorer->least_distance)
    {
      gint32 distance = estimate_with (explorer, &plain_weights).distance;

      explorer->least_distance = explorer->estimate.distance;
      cw_world_save (explorer->pilot->world, explorer->best);
      if (!explorer->finding->moves || distance < explorer->finding->distance)
        record (explorer, FALSE, distance);
    }
  return cw_archive_offer (explorer->archive, explorer->walker->chart->lore, &explorer->estimate);
}

static void
make_home (Explorer *explorer)
{
  CwSurvey *spare = explorer->home_survey;

  explorer->home_survey = explorer->survey;
  explorer->survey = spare;
  explorer->home_estimate = explorer->estimate;
}

/* Plays a few macros from home, and stops early at a world that is better. */
static CwFate
play_chain (Explorer *explorer, gboolean *improved)
{
  CwPilot *pilot = explorer->pilot;

  explorer->estimate = explorer->home_estimate;
  explorer->walker->survey = explorer->home_survey;
  for (guint left = 1 + cw_pilot_skewed (pilot, MAX_CHAIN_MACROS); left > 0; left--)
    {
      CwFate fate =
          cw_macros_play (explorer->walker, &explorer->estimate, explorer->style->greed_percent);

      if (fate != CW_FATE_ALIVE)
        return fate;
      if (cw_archive_repeats (explorer->archive) && cw_pilot_chance (pilot, 90))
        break;

      gboolean kept = consider (explorer);
      gint32 loss = explorer->estimate.distance - explorer->home_estimate.distance;
      *improved = kept && loss < 0;
      if (*improved || (!kept && cw_pilot_chance (pilot, 50)) || loss > MAX_LOSS)
        break;
    }
  return CW_FATE_ALIVE;
}

/* Climbs from one kept world until a few chains in a row find nothing better. */
static CwFate
climb (Explorer *explorer)
{
  CwFate fate = CW_FATE_ALIVE;

  cw_archive_resume (explorer->archive, explorer->style->sweep_percent);
  look_around (explorer);
  make_home (explorer);
  for (guint n_failures = 0; n_failures < N_BRANCHES && !cw_archive_is_full (explorer->archive);)
    {
      gboolean improved = FALSE;

      fate = play_chain (explorer, &improved);
      if (fate == CW_FATE_WON)
        break;
      if (improved && cw_pilot_chance (explorer->pilot, CLIMB_PERCENT))
        {
          cw_archive_settle (explorer->archive);
          make_home (explorer);
          n_failures = 0;
          continue;
        }
      cw_archive_return (explorer->archive);
      n_failures++;
    }
  return fate;
}

/* Keeps worlds along a run that used to win, so that the search goes on from where it fails. */
static CwFate
follow_known_moves (Explorer *explorer, const GArray *moves)
{
  const CwWorld *world = explorer->pilot->world;
  CwFate fate = CW_FATE_ALIVE;

  while (fate == CW_FATE_ALIVE && world->tick < moves->len
         && !cw_archive_is_full (explorer->archive))
    {
      fate = cw_pilot_play (explorer->pilot, g_array_index (moves, CwMove, world->tick));
      if (fate == CW_FATE_ALIVE && world->tick % TICKS_BETWEEN_KNOWN_WORLDS == 0)
        consider (explorer);
    }
  return fate;
}

/* What even the best run left behind is to be dealt with earlier in the next attempts. */
static void
learn_hardness (Explorer *explorer)
{
  const CwSurvey *survey = explorer->survey;
  guint8 *hardness = survey->chart->hardness;

  for (CwCell cell = 0; cell < survey->chart->rules->n_cells; cell++)
    hardness[cell] = hardness[cell] * HARDNESS_KEPT_PERCENT / 100;
  cw_world_restore (explorer->pilot->world, explorer->best);
  look_around (explorer);
  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    if (sight->known->prospects[0].worth && explorer->estimate.missing)
      hardness[sight->spot.cell] = MIN (hardness[sight->spot.cell] + HARDNESS_STEP, MAX_HARDNESS);
}

/* Returns: FALSE if there is no point in another. */
static gboolean
attempt (Explorer *explorer, guint64 work, const GArray *known_moves)
{
  CwPilot *pilot = explorer->pilot;
  guint64 end = pilot->work + work;
  CwFate fate = cw_pilot_restart (pilot);

  cw_archive_clear (explorer->archive);
  explorer->least_distance = G_MAXINT32;
  if (fate == CW_FATE_DEAD)
    return FALSE;
  if (fate == CW_FATE_ALIVE)
    consider (explorer);
  if (fate == CW_FATE_ALIVE && known_moves)
    fate = follow_known_moves (explorer, known_moves);
  while (fate != CW_FATE_WON && pilot->work < end && !pilot->stopped
         && !cw_archive_is_full (explorer->archive))
    fate = climb (explorer);
  if (fate == CW_FATE_WON)
    record (explorer, TRUE, 0);
  else
    learn_hardness (explorer);
  return fate != CW_FATE_WON && !pilot->stopped;
}

void
cw_explore (CwPilot *pilot, const CwLore *lore, guint job, gsize memory_bytes, CwFinding *finding)
{
  g_autoptr (CwChart) chart = cw_chart_new (pilot->mission->rules, lore);
  g_autoptr (CwSurvey) survey = cw_survey_new (chart);
  g_autoptr (CwSurvey) home_survey = cw_survey_new (chart);
  g_autoptr (CwWalker) walker = cw_walker_new (pilot, chart);
  g_autoptr (CwArchive) archive = cw_archive_new (pilot, memory_bytes);
  g_autofree void *best = g_malloc (cw_snapshot_size (pilot->mission->rules));
  Explorer explorer = { pilot,   survey,       home_survey,       walker,
                        archive, .best = best, .finding = finding };
  const GArray *known_moves = job == 0 ? pilot->mission->options->known_moves : NULL;
  guint64 work = FIRST_ATTEMPT_WORK;

  for (guint round = 0;; round++, work += work * GROWTH_PERCENT / 100)
    {
      explorer.style = &styles[(round + job) % G_N_ELEMENTS (styles)];
      if (!attempt (&explorer, work, round % 4 == 0 ? known_moves : NULL))
        return;
    }
}
