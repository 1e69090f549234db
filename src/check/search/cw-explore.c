#include "check/search/cw-explore.h"

#include "check/search/cw-revise.h"

constexpr int FIRST_ATTEMPT_WORK = 60000;
constexpr int GROWTH_PERCENT = 15;
constexpr int INHERIT_PERCENT = 70;
constexpr int FAVOURITE_INHERIT_PERCENT = 50;
constexpr int CUT_PERCENT = 30;
constexpr int TURNS_PER_REPAIR = 4;
constexpr int MAX_PUZZLE_PIECES = 16;
constexpr int PUZZLE_WORK = 400000;
constexpr int HARDNESS_STEP = 8;
constexpr int HARDNESS_KEPT_PERCENT = 90;
constexpr int MAX_HARDNESS = 32;
/* After this much work without progress, up to this share goes to revising the best run. */
constexpr int PATIENCE_WORK = 10000;
constexpr int REVISION_PERCENT = 50;
constexpr int TICKS_BETWEEN_KNOWN_WORLDS = 4;

enum
{
  ARRANGING,
  THRIFTY,
  GREEDY,
  BEAM,
  PREPARING,
  HURRIED,
  N_STYLES,
};

static const CwStyle styles[N_STYLES] = {
  [ARRANGING] = { { 3, 3, 12, 8, 12, 0, 0, 0, 300, TRUE }, 30, 50, 0 },
  [THRIFTY] = { { 4, 2, 6, 6, 8, 0, 50, 100, 0 }, 45, 70, 1 },
  [GREEDY] = { { 4, 2, 6, 6, 0, 0, 0, 100, 0 }, 60, 20, 0 },
  [BEAM] = { { 4, 2, 6, 6, 0, 12, 25, 100, 0 }, 45, 100, 0 },
  [PREPARING] = { { 3, 3, 12, 8, 30, 0, 25, 100, 300 }, 30, 50, 0 },
  [HURRIED] = { { 6, 1, 4, 6, 3, 0, 0, 100, 0 }, 70, 70, 1 },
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

/* Returns: CW_FATE_WON, or CW_FATE_ALIVE if @work was not enough. */
static CwFate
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
  if (fate == CW_FATE_WON)
    return fate;
  learn_hardness (climber);
  return CW_FATE_ALIVE;
}

/* Returns: the style that the level plainly calls for, judging by its start; or NULL. */
static const CwStyle *
find_favourite (const CwClimber *climber)
{
  const CwWorld *world = climber->pilot->world;
  const CwLore *lore = climber->walker->chart->lore;
  int n_loose = 0;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    n_loose += lore->states[world->cells[cell]].pushable;
  /* Where there is something to ambush, timing matters more than arrangement. */
  if (n_loose > 0 && n_loose <= MAX_PUZZLE_PIECES && !(lore->has_menaces && lore->has_missiles))
    return &styles[ARRANGING];
  return climber->estimate.wants_fodder ? &styles[PREPARING] : NULL;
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

typedef struct
{
  CwClimber *climber;
  CwGuide *guide;
  const GArray *known_moves; /* may be NULL */
  guint job;                 /* each starts with another style */
  guint n_turns;
  const CwStyle *favourite; /* may be NULL */
  guint64 favoured_work;
} Schedule;

static guint64
find_attempt_work (const CwPilot *pilot)
{
  return FIRST_ATTEMPT_WORK + pilot->work * GROWTH_PERCENT / 100;
}

static CwFate
take_turn (Schedule *schedule)
{
  CwClimber *climber = schedule->climber;
  const CwStyle *style = &styles[(schedule->job + schedule->n_turns + 1) % N_STYLES];
  CwFate fate = cw_climber_begin (climber, style);

  if (fate != CW_FATE_ALIVE)
    return fate;
  if (schedule->n_turns == 0)
    schedule->favourite = find_favourite (climber);
  if (schedule->n_turns++ % TURNS_PER_REPAIR == 0 && schedule->known_moves)
    fate = follow (climber, schedule->known_moves, schedule->known_moves->len);
  else if (cw_pilot_chance (climber->pilot, INHERIT_PERCENT))
    fate = inherit (climber);
  return fate == CW_FATE_WON
             ? fate
             : attempt (climber, schedule->guide, find_attempt_work (climber->pilot));
}

/* A puzzle's first few moves settle its fate, so many short attempts from a clean slate do better
 * there than a long one. */
static CwFate
try_favourite (Schedule *schedule)
{
  CwClimber *climber = schedule->climber;
  guint64 start = climber->pilot->work;
  guint64 work = find_attempt_work (climber->pilot);
  CwFate fate = cw_climber_begin (climber, schedule->favourite);

  if (schedule->favourite == &styles[ARRANGING])
    work = MIN (work, (guint64) PUZZLE_WORK);
  else if (cw_pilot_chance (climber->pilot, FAVOURITE_INHERIT_PERCENT))
    CW_THEN (fate, inherit (climber));
  CW_THEN (fate, attempt (climber, schedule->guide, work));
  schedule->favoured_work += climber->pilot->work - start;
  return fate;
}

void
cw_explore (CwPilot *pilot, const CwLore *lore, guint job, gsize memory_bytes, CwFinding *finding)
{
  g_autoptr (CwChart) chart = cw_chart_new (pilot->mission->rules, lore);
  g_autoptr (CwClimber) climber = cw_climber_new (pilot, chart, memory_bytes, finding);
  g_autoptr (CwGuide) guide = cw_guide_new ();
  Schedule schedule = { climber, guide, job == 0 ? pilot->mission->options->known_moves : NULL,
                        job };
  CwFate fate = CW_FATE_ALIVE;

  while (fate == CW_FATE_ALIVE && !pilot->stopped)
    fate = schedule.favourite && 2 * schedule.favoured_work < pilot->work
               ? try_favourite (&schedule)
               : take_turn (&schedule);
  if (fate != CW_FATE_WON)
    return;
  g_clear_pointer (&finding->moves, g_array_unref);
  *finding = (CwFinding){ TRUE, 0, cw_climber_copy_run (climber) };
}
