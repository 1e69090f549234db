#include "check/search/cw-explore.h"

#include "check/search/cw-revise.h"

constexpr int FIRST_ATTEMPT_WORK = 60000;
constexpr int GROWTH_PERCENT = 15;
constexpr int INHERIT_PERCENT = 70;
constexpr int CUT_PERCENT = 30;
constexpr int MAX_PUZZLE_PIECES = 16;
constexpr int HARDNESS_STEP = 8;
constexpr int HARDNESS_KEPT_PERCENT = 90;
constexpr int MAX_HARDNESS = 32;
/* After this much work without progress, up to this share goes to revising the best run. */
constexpr int PATIENCE_WORK = 10000;
constexpr int REVISION_PERCENT = 50;
constexpr int TICKS_BETWEEN_KNOWN_WORLDS = 4;

static const CwStyle styles[] = {
  /* Tries arrangements, as a puzzle needs. */
  { { 3, 3, 12, 8, 0, 0, 0, 0, 300, TRUE }, 30, 50, 0 },
  /* Thrifty. */
  { { 4, 2, 6, 6, 8, 0, 50, 100, 0 }, 45, 70, 1 },
  /* Greedy. */
  { { 4, 2, 6, 6, 0, 0, 0, 100, 0 }, 60, 20, 0 },
  /* A beam through time. */
  { { 4, 2, 6, 6, 0, 12, 25, 100, 0 }, 45, 100, 0 },
  /* Prepares the ground. */
  { { 3, 3, 12, 8, 30, 0, 25, 100, 300 }, 30, 50, 0 },
  /* In a hurry. */
  { { 6, 1, 4, 6, 3, 0, 0, 100, 0 }, 70, 70, 1 },
};

/* Keeps worlds along a run up to the tick @until, so that the search can go on from any of them. */
static CwFate
follow (CwClimber *climber, const GArray *moves, guint until)
{
  const CwWorld *world = climber->pilot->world;
  CwFate fate = CW_FATE_ALIVE;

  while (fate == CW_FATE_ALIVE && world->tick < until && !cw_climber_is_spent (climber))
    {
      fate = cw_pilot_play (climber->pilot, g_array_index (moves, CwMove, world->tick));
      if (fate == CW_FATE_ALIVE && world->tick % TICKS_BETWEEN_KNOWN_WORLDS == 0)
        cw_climber_consider (climber);
    }
  return fate;
}

/* What even the best run left undone is to be dealt with earlier in the next attempts. */
static void
learn_hardness (CwClimber *climber)
{
  const CwSurvey *survey = climber->survey;
  guint8 *hardness = survey->chart->hardness;

  if (cw_pilot_replay (climber->pilot, climber->best_moves, climber->best_moves->len)
      != CW_FATE_ALIVE)
    return;
  for (CwCell cell = 0; cell < survey->chart->rules->n_cells; cell++)
    hardness[cell] = hardness[cell] * HARDNESS_KEPT_PERCENT / 100;
  cw_climber_look (climber);
  for (const CwSight *sight = survey->sights; sight < survey->sights + survey->n_sights; sight++)
    if (climber->estimate.missing ? sight->known->prospects[0].worth
                                  : sight->known->hint.role == CW_ROLE_EXIT)
      hardness[sight->spot.cell] = MIN (hardness[sight->spot.cell] + HARDNESS_STEP, MAX_HARDNESS);
}

/* Returns: whether it won within @work. */
static gboolean
attempt (CwClimber *climber, CwGuide *guide, guint64 work)
{
  const CwPilot *pilot = climber->pilot;
  guint64 start = pilot->work;
  guint64 revision_work = 0;
  CwFate fate = CW_FATE_ALIVE;

  while (fate != CW_FATE_WON && pilot->work - start < work && !cw_climber_is_spent (climber))
    {
      guint64 before = pilot->work;

      if (before > climber->progress_work + PATIENCE_WORK
          && 100 * revision_work < REVISION_PERCENT * (before - start))
        {
          fate = cw_revise (climber, guide);
          revision_work += pilot->work - before;
        }
      else
        {
          cw_climber_resume (climber);
          fate = cw_climber_climb (climber);
        }
    }
  return fate == CW_FATE_WON;
}

/* With few loose things, it pays to go through their arrangements. */
static gboolean
is_puzzle (const CwRules *rules, const CwLore *lore)
{
  int n_loose = 0;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (rules->start, cell));)
    n_loose += lore->states[rules->start->cells[cell]].pushable;
  return n_loose > 0 && n_loose <= MAX_PUZZLE_PIECES;
}

/* Seeds the attempt with the best run so far, or with its beginning. */
static CwFate
inherit (CwClimber *climber)
{
  CwPilot *pilot = climber->pilot;
  g_autoptr (GArray) moves = g_array_ref (climber->finding->moves);

  return follow (climber, moves,
                 cw_pilot_chance (pilot, CUT_PERCENT) ? cw_pilot_below (pilot, moves->len)
                                                      : moves->len);
}

void
cw_explore (CwPilot *pilot, const CwLore *lore, guint job, gsize memory_bytes, CwFinding *finding)
{
  g_autoptr (CwChart) chart = cw_chart_new (pilot->mission->rules, lore);
  g_autoptr (CwClimber) climber = cw_climber_new (pilot, chart, memory_bytes, finding);
  g_autoptr (CwGuide) guide = cw_guide_new ();
  const GArray *known_moves = job == 0 ? pilot->mission->options->known_moves : NULL;
  gboolean puzzling = is_puzzle (pilot->mission->rules, lore);
  guint64 work = FIRST_ATTEMPT_WORK;

  for (guint round = 0, turn = job; !pilot->stopped; round++, work += work * GROWTH_PERCENT / 100)
    {
      gboolean puzzles_afresh = puzzling && round % 2;
      const CwStyle *style = &styles[puzzles_afresh ? 0 : ++turn % G_N_ELEMENTS (styles)];
      CwFate fate = cw_climber_begin (climber, style);

      if (fate == CW_FATE_DEAD)
        return;
      if (fate == CW_FATE_ALIVE && known_moves && round % 4 == 0)
        fate = follow (climber, known_moves, known_moves->len);
      else if (fate == CW_FATE_ALIVE && !puzzles_afresh && cw_pilot_chance (pilot, INHERIT_PERCENT))
        fate = inherit (climber);
      if (fate == CW_FATE_WON || attempt (climber, guide, work))
        {
          g_clear_pointer (&finding->moves, g_array_unref);
          *finding = (CwFinding){ TRUE, 0, cw_climber_copy_run (climber) };
          return;
        }
      learn_hardness (climber);
    }
}
