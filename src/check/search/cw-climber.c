#include "check/search/cw-climber.h"

#include "check/search/cw-macros.h"

constexpr int MAX_FAILURES = 4;
constexpr int MAX_LOSS = 30;
constexpr int MAX_CHAIN_MACROS = 12;

/* For comparing the progress of attempts in different styles. */
static const CwWeights plain_weights = { .per_missing = 12,
                                         .per_barrier = 1,
                                         .per_exit_barrier = 6 };

CwClimber *
cw_climber_new (CwPilot *pilot, CwChart *chart, gsize memory_bytes, CwFinding *finding)
{
  CwClimber *climber = g_new0 (CwClimber, 1);

  climber->pilot = pilot;
  climber->walker = cw_walker_new (pilot, chart);
  climber->archive = cw_archive_new (pilot, memory_bytes);
  climber->survey = cw_survey_new (chart);
  climber->home_survey = cw_survey_new (chart);
  climber->finding = finding;
  return climber;
}

void
cw_climber_free (CwClimber *climber)
{
  cw_walker_free (climber->walker);
  cw_archive_free (climber->archive);
  cw_survey_free (climber->survey);
  cw_survey_free (climber->home_survey);
  g_clear_pointer (&climber->best_moves, g_array_unref);
  g_free (climber);
}

CwFate
cw_climber_begin (CwClimber *climber, const CwStyle *style)
{
  CwFate fate = cw_pilot_restart (climber->pilot);

  cw_archive_clear (climber->archive);
  climber->style = style;
  climber->least_distance = climber->fewest_missing = G_MAXINT32;
  if (fate == CW_FATE_ALIVE)
    cw_climber_consider (climber);
  return fate;
}

gboolean
cw_climber_is_spent (const CwClimber *climber)
{
  return climber->pilot->stopped || cw_archive_is_full (climber->archive);
}

GArray *
cw_climber_copy_run (const CwClimber *climber)
{
  cw_archive_recall_moves (climber->archive);
  return cw_pilot_copy_moves (climber->pilot);
}

static CwEstimate
estimate_with (const CwClimber *climber, const CwWeights *weights)
{
  return cw_estimate (climber->survey, climber->pilot->world, weights,
                      &climber->pilot->mission->options->goal);
}

void
cw_climber_look (CwClimber *climber)
{
  cw_walk_survey (climber->walker, climber->survey, climber->style->wariness);
  climber->estimate = estimate_with (climber, &climber->style->weights);
}

static void
record_best (CwClimber *climber)
{
  if (climber->estimate.distance < climber->least_distance)
    climber->progress_work = climber->pilot->work;
  climber->least_distance = climber->estimate.distance;
  g_clear_pointer (&climber->best_moves, g_array_unref);
  climber->best_moves = cw_climber_copy_run (climber);
}

static void
offer_finding (CwClimber *climber)
{
  CwFinding *finding = climber->finding;
  gint32 distance = estimate_with (climber, &plain_weights).distance;

  if (finding->moves
      && (finding->distance < distance
          || (finding->distance == distance && finding->moves->len <= climber->pilot->world->tick)))
    return;
  g_clear_pointer (&finding->moves, g_array_unref);
  *finding = (CwFinding){ FALSE, distance, cw_climber_copy_run (climber) };
}

gboolean
cw_climber_consider (CwClimber *climber)
{
  cw_climber_look (climber);

  gboolean is_best = climber->estimate.distance < climber->least_distance
                     || (climber->estimate.distance == climber->least_distance
                         && climber->pilot->world->tick < climber->best_moves->len);
  if (is_best)
    record_best (climber);
  if (is_best || climber->estimate.missing < climber->fewest_missing)
    offer_finding (climber);
  climber->fewest_missing = MIN (climber->fewest_missing, climber->estimate.missing);
  return cw_archive_offer (climber->archive, climber->walker->chart->lore, &climber->estimate);
}

/* The world that was last looked at becomes home. */
static void
make_home (CwClimber *climber)
{
  CwSurvey *spare = climber->home_survey;

  cw_archive_settle (climber->archive);
  climber->home_survey = climber->survey;
  climber->survey = spare;
  climber->home_estimate = climber->estimate;
}

static void
go_home (CwClimber *climber)
{
  cw_archive_return (climber->archive);
  climber->estimate = climber->home_estimate;
  climber->walker->survey = climber->home_survey;
}

void
cw_climber_resume (CwClimber *climber)
{
  cw_archive_resume (climber->archive, climber->style->sweep_percent);
  cw_climber_look (climber);
  make_home (climber);
}

void
cw_climber_move_on (CwClimber *climber, CwFate fate)
{
  if (fate == CW_FATE_DEAD)
    go_home (climber);
  else if (fate == CW_FATE_ALIVE)
    {
      cw_climber_consider (climber);
      make_home (climber);
    }
}

/* Plays a few macros from home, and stops early at a world that is better. */
static CwFate
play_chain (CwClimber *climber, gboolean *improved)
{
  CwPilot *pilot = climber->pilot;

  for (guint left = 1 + cw_pilot_skewed (pilot, MAX_CHAIN_MACROS); left > 0; left--)
    {
      CwFate fate =
          cw_macros_play (climber->walker, &climber->estimate, climber->style->greed_percent);

      if (fate != CW_FATE_ALIVE)
        return fate;
      if (cw_archive_repeats (climber->archive) && cw_pilot_chance (pilot, 90))
        break;

      gboolean kept = cw_climber_consider (climber);
      gint32 loss = climber->estimate.distance - climber->home_estimate.distance;
      *improved = kept && loss < 0;
      if (*improved || (!kept && cw_pilot_chance (pilot, 50)) || loss > MAX_LOSS)
        break;
    }
  return CW_FATE_ALIVE;
}

CwFate
cw_climber_climb (CwClimber *climber)
{
  for (guint n_failures = 0; n_failures < MAX_FAILURES && !cw_climber_is_spent (climber);)
    {
      gboolean improved = FALSE;

      if (play_chain (climber, &improved) == CW_FATE_WON)
        return CW_FATE_WON;
      if (improved)
        make_home (climber);
      else
        go_home (climber);
      n_failures = improved ? 0 : n_failures + 1;
    }
  return CW_FATE_ALIVE;
}
