#include "check/search/cw-explore.h"

#include "check/search/cw-archive.h"
#include "check/search/cw-macros.h"

#define FIRST_ATTEMPT_WORK 60000
#define MAX_CHAIN_MACROS 12
/* A survey costs about as much as a tick for each this many cells that it reaches. */
#define CELLS_PER_TICK 64
#define TICKS_BETWEEN_KNOWN_WORLDS 4

typedef struct
{
  CwWeights weights;
  guint greed_percent;
} Style;

typedef struct
{
  CwPilot *pilot;
  CwSurvey *survey;
  CwWalker *walker;
  CwArchive *archive;
  const Style *style;
  CwEstimate estimate;
  CwFinding *finding;
} Explorer;

static const Style styles[] = {
  { { 4, 2, 6, 6, 0 }, 60 },
  { { 4, 2, 6, 6, 8 }, 45 },
  { { 2, 2, 12, 8, 30 }, 30 },
  { { 6, 1, 4, 6, 3 }, 70 },
};

/* For comparing the progress of attempts in different styles. */
static const CwWeights plain_weights = { 4, 1, 2, 0, 0 };

static CwEstimate
estimate_with (const Explorer *explorer, const CwWeights *weights)
{
  const CwSearchGoal *goal = &explorer->pilot->mission->options->goal;

  return cw_estimate (explorer->survey, explorer->pilot->world, weights, goal->min_collected,
                      goal->min_time_left_ms);
}

static void
look_around (Explorer *explorer)
{
  CwPilot *pilot = explorer->pilot;

  cw_survey_take (explorer->survey, pilot->world, cw_pilot_below (pilot, 4));
  explorer->estimate = estimate_with (explorer, &explorer->style->weights);
  cw_pilot_spend (pilot, 1 + explorer->survey->n_reached / CELLS_PER_TICK);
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
  return cw_archive_offer (explorer->archive, explorer->survey->lore, &explorer->estimate);
}

/* Goes on from a kept world for as long as that finds new ones. */
static CwFate
play_chain (Explorer *explorer, gint32 *least_distance)
{
  cw_archive_resume (explorer->archive);
  look_around (explorer);
  for (guint n = 0; n < MAX_CHAIN_MACROS; n++)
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
    fate = play_chain (explorer, &least_distance);
  if (fate == CW_FATE_WON)
    record (explorer, TRUE, 0);
  return fate != CW_FATE_WON && !pilot->stopped;
}

void
cw_explore (CwPilot *pilot, const CwLore *lore, guint job, gsize memory_bytes, CwFinding *finding)
{
  g_autoptr (CwSurvey) survey = cw_survey_new (pilot->mission->rules, lore);
  g_autoptr (CwWalker) walker = cw_walker_new (pilot, survey);
  g_autoptr (CwArchive) archive = cw_archive_new (pilot, memory_bytes);
  Explorer explorer = { pilot, survey, walker, archive, .finding = finding };
  const GArray *known_moves = job == 0 ? pilot->mission->options->known_moves : NULL;
  guint64 work = FIRST_ATTEMPT_WORK;

  for (guint round = 0;; round++, work += work / 2)
    {
      explorer.style = &styles[(round + job) % G_N_ELEMENTS (styles)];
      if (!attempt (&explorer, work, round % 4 == 0 ? known_moves : NULL))
        return;
    }
}
