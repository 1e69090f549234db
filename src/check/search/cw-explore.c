#include "check/search/cw-explore.h"

#include "check/search/cw-archive.h"
#include "check/search/cw-macros.h"

#define FIRST_ATTEMPT_WORK 60000
#define GROWTH_PERCENT 50
#define N_BRANCHES 3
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
  CwEstimate estimate;
  CwFinding *finding;
} Explorer;

static const Style styles[] = {
  { { 4, 2, 6, 6, 0, 0 }, 60, 20, 0 },
  { { 4, 2, 6, 6, 8, 50 }, 45, 70, 1 },
  { { 2, 2, 12, 8, 30, 25 }, 30, 30, 0 },
  { { 6, 1, 4, 6, 3, 0 }, 70, 70, 1 },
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
consider (Explorer *explorer, gint32 *least_distance)
{
  look_around (explorer);
  if (explorer->estimate.distance < *least_distance)
    {
      gint32 distance = estimate_with (explorer, &plain_weights).distance;

      *least_distance = explorer->estimate.distance;
      if (!explorer->finding->moves || distance < explorer->finding->distance)
        record (explorer, FALSE, distance);
    }
  return cw_archive_offer (explorer->archive, explorer->walker->chart->lore, &explorer->estimate);
}

/* Goes on for as long as that finds new worlds. */
static CwFate
play_chain (Explorer *explorer, gint32 *least_distance)
{
  for (int n = 0; n < MAX_CHAIN_MACROS; n++)
    {
      CwFate fate =
          cw_macros_play (explorer->walker, &explorer->estimate, explorer->style->greed_percent);

      if (fate != CW_FATE_ALIVE)
        return fate;
      if (cw_archive_repeats (explorer->archive) && cw_pilot_chance (explorer->pilot, 90))
        break;
      if (!consider (explorer, least_distance) && cw_pilot_chance (explorer->pilot, 50))
        break;
    }
  return CW_FATE_ALIVE;
}

/* Plays a few chains from one kept world, which share its survey. */
static CwFate
branch_out (Explorer *explorer, gint32 *least_distance)
{
  CwSurvey *spare = explorer->home_survey;
  CwFate fate = CW_FATE_ALIVE;

  cw_archive_resume (explorer->archive, explorer->style->sweep_percent);
  look_around (explorer);
  explorer->home_survey = explorer->survey;
  explorer->survey = spare;

  CwEstimate estimate = explorer->estimate;
  for (int n = 0; n < N_BRANCHES && fate != CW_FATE_WON; n++)
    {
      if (n > 0)
        cw_archive_return (explorer->archive);
      explorer->estimate = estimate;
      explorer->walker->survey = explorer->home_survey;
      fate = play_chain (explorer, least_distance);
    }
  return fate;
}

/* Keeps worlds along a run that used to win, so that the search goes on from where it fails. */
static CwFate
follow_known_moves (Explorer *explorer, const GArray *moves, gint32 *least_distance)
{
  const CwWorld *world = explorer->pilot->world;
  CwFate fate = CW_FATE_ALIVE;

  while (fate == CW_FATE_ALIVE && world->tick < moves->len
         && !cw_archive_is_full (explorer->archive))
    {
      fate = cw_pilot_play (explorer->pilot, g_array_index (moves, CwMove, world->tick));
      if (fate == CW_FATE_ALIVE && world->tick % TICKS_BETWEEN_KNOWN_WORLDS == 0)
        consider (explorer, least_distance);
    }
  return fate;
}

/* Returns: FALSE if there is no point in another. */
static gboolean
attempt (Explorer *explorer, guint64 work, const GArray *known_moves)
{
  CwPilot *pilot = explorer->pilot;
  guint64 end = pilot->work + work;
  gint32 least_distance = G_MAXINT32;
  CwFate fate = cw_pilot_restart (pilot);

  cw_archive_clear (explorer->archive);
  if (fate == CW_FATE_DEAD)
    return FALSE;
  if (fate == CW_FATE_ALIVE)
    consider (explorer, &least_distance);
  if (fate == CW_FATE_ALIVE && known_moves)
    fate = follow_known_moves (explorer, known_moves, &least_distance);
  while (fate != CW_FATE_WON && pilot->work < end && !pilot->stopped
         && !cw_archive_is_full (explorer->archive))
    fate = branch_out (explorer, &least_distance);
  if (fate == CW_FATE_WON)
    record (explorer, TRUE, 0);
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
  Explorer explorer = { pilot, survey, home_survey, walker, archive, .finding = finding };
  const GArray *known_moves = job == 0 ? pilot->mission->options->known_moves : NULL;
  guint64 work = FIRST_ATTEMPT_WORK;

  for (guint round = 0;; round++, work += work * GROWTH_PERCENT / 100)
    {
      explorer.style = &styles[(round + job) % G_N_ELEMENTS (styles)];
      if (!attempt (&explorer, work, round % 4 == 0 ? known_moves : NULL))
        return;
    }
}
