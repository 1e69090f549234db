/* Sharing a search out among jobs, and gathering what they find. */
#include "check/search/cw-search.h"

#include "check/search/cw-explore.h"
#include "check/search/cw-push-search.h"
#include "check/search/cw-shorten.h"

constexpr int MIN_SHORTENING_WORK = 36000;
/* What a job needs besides its archive: a fixed part, and so much for each cell. */
constexpr int JOB_BYTES = 4 << 20;
constexpr int JOB_BYTES_PER_CELL = 400;

typedef struct
{
  guint number;
  CwMission *mission;
  const CwLore *lore;
  gsize memory_bytes;
  GThread *thread;
  CwPilot *pilot;
  CwFinding finding;
} Job;

/* The board is a simplification, so only the engine can say that its solution wins. */
static gboolean
solve_as_pushing_puzzle (Job *job)
{
  CwPilot *pilot = job->pilot;
  CwFate fate = cw_pilot_restart (pilot);
  g_autoptr (CwPushBoard) board =
      fate == CW_FATE_ALIVE ? cw_push_board_new (pilot->world, job->lore) : NULL;
  g_autoptr (GArray) moves =
      board ? cw_push_search (pilot, board, job->number, job->memory_bytes) : NULL;

  for (guint i = 0; moves && i <= moves->len && fate == CW_FATE_ALIVE; i++)
    fate = cw_pilot_tick (pilot, i < moves->len ? g_array_index (moves, CwMove, i) : 0);
  if (fate == CW_FATE_WON)
    job->finding = (CwFinding){ TRUE, 0, cw_pilot_copy_moves (pilot) };
  return job->finding.won;
}

static gpointer
run_job (gpointer data)
{
  Job *job = data;

  job->pilot = cw_pilot_new (job->mission, job->number);
  if (!solve_as_pushing_puzzle (job))
    cw_explore (job->pilot, job->lore, job->number, job->memory_bytes, &job->finding);
  if (job->finding.won)
    job->mission->finished = TRUE;
  return NULL;
}

static gboolean
is_better (const CwFinding *a, const CwFinding *b)
{
  if (!a->moves || !b->moves)
    return a->moves != NULL;
  if (a->won != b->won)
    return a->won;
  return a->won ? a->moves->len < b->moves->len : a->distance < b->distance;
}

static void
gather (CwSearchResult *result, CwFinding *best, Job *job)
{
  const CwRules *rules = job->mission->rules;

  if (job->thread)
    g_thread_join (job->thread);
  for (int i = 0; i < rules->width * rules->height; i++)
    result->deaths[i] += job->pilot->deaths[i];
  if (is_better (&job->finding, best))
    {
      CwFinding worse = *best;

      *best = job->finding;
      job->finding = worse;
    }
  g_clear_pointer (&job->finding.moves, g_array_unref);
  cw_pilot_free (job->pilot);
}

static CwFinding
run_jobs (CwSearchResult *result, CwMission *mission, const CwLore *lore)
{
  const CwSearchOptions *options = mission->options;
  gsize overhead = JOB_BYTES + (gsize) JOB_BYTES_PER_CELL * mission->rules->n_cells
                   + 8 * mission->rules->world_size;
  guint n_jobs =
      (guint) CLAMP (options->memory_bytes / (2 * overhead), 1, (gsize) MAX (options->jobs, 1));
  gsize share = MAX (options->memory_bytes / n_jobs, 2 * overhead) - overhead;
  g_autofree Job *jobs = g_new0 (Job, n_jobs);
  CwFinding best = {};

  for (guint i = n_jobs; i-- > 0;)
    {
      jobs[i] = (Job){ i, mission, lore, share };
      if (i > 0)
        jobs[i].thread = g_thread_new ("search", run_job, &jobs[i]);
      else
        run_job (&jobs[i]);
    }
  for (guint i = 0; i < n_jobs; i++)
    gather (result, &best, &jobs[i]);
  return best;
}

CwSearchResult *
cw_search (const CwRules *rules, const CwSearchOptions *options)
{
  CwSearchResult *result = g_new0 (CwSearchResult, 1);
  CwMission mission = { rules, options };
  g_autoptr (CwLore) lore = cw_lore_new (rules);

  result->deaths = g_new0 (guint32, (gsize) rules->width * rules->height);
  CwFinding best = run_jobs (result, &mission, lore);
  result->won = best.won;
  result->moves = best.moves ? best.moves : g_array_new (FALSE, FALSE, sizeof (CwMove));
  if (result->won)
    {
      g_autoptr (CwPilot) pilot = cw_pilot_new (&mission, 0);

      mission.finished = FALSE;
      cw_shorten (pilot, lore, result->moves, MIN_SHORTENING_WORK + mission.ticks / 4);
    }
  result->ticks = mission.ticks;
  return result;
}

void
cw_search_result_free (CwSearchResult *result)
{
  g_array_unref (result->moves);
  g_free (result->deaths);
  g_free (result);
}
