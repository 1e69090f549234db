#include "support/cw-test-analysis.h"

#include "check/cw-trial.h"
#include "check/proofs/cw-exhaust.h"
#include "check/proofs/cw-findings.h"
#include "check/proofs/cw-yield.h"
#include "engine/cw-movers.h"

CwBudget
cw_test_budget (guint64 max_ticks)
{
  return (CwBudget){ .ticks_left = max_ticks ? max_ticks : G_MAXUINT64,
                     .jobs = 1,
                     .memory_bytes = CW_DEFAULT_MEMORY_BYTES };
}

CwCheckOptions
cw_test_check_options (guint64 max_ticks)
{
  CwCheckOptions options = cw_check_options_default ();

  options.max_ticks = max_ticks;
  options.jobs = 1;
  return options;
}

static char *
name_unforeseen (const CwRules *rules, CwCell cell, const CwRow *row)
{
  return g_strdup_printf ("%s at %d,%d", cw_piece_text (row->info->piece), cw_rules_x (rules, cell),
                          cw_rules_y (rules, cell));
}

/* Holds each world that play reaches to an analysis and its ban. */
typedef struct
{
  CwAnalysis *analysis;
  const char *name;
  gint32 *most; /* of each counter */
  CwSearchGoal ban;
} Watcher;

static Watcher *
watcher_new (CwAnalysis *analysis, const char *name)
{
  CwFacts *facts = &analysis->facts;
  Watcher *watcher = g_new (Watcher, 1);

  *watcher = (Watcher){ analysis, name, g_new (gint32, facts->rules->counters->len) };
  for (guint i = 0; i < facts->rules->counters->len; i++)
    watcher->most[i] = cw_yield_most (facts, facts->counters[i].slot);
  if (analysis->ban.actor || analysis->ban.width)
    watcher->ban = cw_ban_goal (&analysis->ban);
  return watcher;
}

static void
watcher_free (Watcher *watcher)
{
  g_free (watcher->most);
  g_free (watcher);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Watcher, watcher_free)

/* The time runs down without anything saying so, but it too has a bound. */
static char *
find_unforeseen_count (const Watcher *watcher, const CwWorld *world)
{
  for (guint i = 0; i < world->rules->counters->len; i++)
    {
      const CwCounterFacts *counter = &watcher->analysis->facts.counters[i];
      gint32 value = cw_world_counter (world, counter->slot);

      if (value == cw_world_counter (world->rules->start, counter->slot)
          || (counter->wild && counter->slot != CW_TIME_COUNTER))
        continue;
      if (!(counter->changes || counter->wild) || value > watcher->most[i])
        return g_strdup_printf ("%s = %d",
                                g_array_index (world->rules->counters, CwCounter, i).name, value);
    }
  return NULL;
}

static char *
find_unforeseen_state (const CwAnalysis *analysis, const CwWorld *world)
{
  const CwRules *rules = world->rules;
  CwMoverView mover;

  for (int y = 0; y < rules->height; y++)
    for (CwCell cell = cw_rules_cell (rules, 0, y), end = cell + rules->width; cell < end; cell++)
      if (!cw_facts_knows (&analysis->facts, cell, world->cells[cell]))
        return name_unforeseen (rules, cell, cw_world_row (world, cell));
      else if (cw_world_floor (world, cell) != CW_STATE_EMPTY
               && !cw_facts_knows (&analysis->facts, cell, cw_world_floor (world, cell)))
        return name_unforeseen (rules, cell, &rules->rows[cw_world_floor (world, cell)]);
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover)
        && !cw_facts_knows (&analysis->facts, mover.cell, mover.row->self))
      return name_unforeseen (rules, mover.cell, mover.row);
  return NULL;
}

static gboolean
watch_world (const CwWorld *world, const void *data)
{
  const Watcher *watcher = data;

  if (watcher->ban.forbids_world && watcher->ban.forbids_world (world, watcher->ban.data))
    return TRUE;
  if (cw_analysis_is_hopeless (watcher->analysis, world))
    return FALSE;

  char *unforeseen = find_unforeseen_state (watcher->analysis, world);
  if (!unforeseen)
    unforeseen = find_unforeseen_count (watcher, world);
  if (unforeseen)
    g_error ("%s, tick %u: the analysis did not foresee %s", watcher->name, world->tick,
             unforeseen);
  return FALSE;
}

static gboolean
watch_event (const CwWorld *world, const CwEvent *event, const void *data)
{
  const Watcher *watcher = data;

  return watcher->ban.forbids_event (world, event, watcher->ban.data);
}

static CwSearchGoal
goal_of (const Watcher *watcher)
{
  return (CwSearchGoal){ .forbids_world = watch_world,
                         .forbids_event = watcher->ban.forbids_event ? watch_event : NULL,
                         .data = watcher };
}

CwOutcome
cw_test_follow_run (CwAnalysis *analysis, const CwMove *moves, gsize n_moves, const char *name)
{
  g_autoptr (Watcher) watcher = watcher_new (analysis, name);
  CwSearchGoal goal = goal_of (watcher);
  g_autoptr (CwTrial) trial = cw_trial_new (analysis->facts.rules, &goal);
  const CwWorld *world = trial->world;
  CwOutcome outcome = CW_PLAYING;
  CwBudget budget = cw_test_budget (0);

  for (gsize i = 0; i < n_moves && outcome == CW_PLAYING; i++)
    {
      gboolean was_hopeless = cw_analysis_is_hopeless (analysis, world);

      outcome = cw_trial_tick (trial, moves[i]);
      if (was_hopeless && outcome != CW_LOST
          && (outcome == CW_WON || !cw_analysis_is_hopeless (analysis, world)))
        g_error ("%s, tick %u: there was hope after all", name, world->tick);
    }

  CwSearchGoal achieved = { .min_collected = MAX (world->collected, 0),
                            .min_time_left_ms = MAX (world->time_left_ms, 0),
                            .max_run_ticks = world->tick };
  if (outcome == CW_WON && cw_findings_rule_out (analysis, &achieved, &budget))
    g_error ("%s: a win in %u ticks is proved impossible", name, world->tick);
  return outcome;
}

CwVerdict
cw_test_exhaust (CwAnalysis *analysis, const CwAnalysis *aid, guint64 max_ticks, const char *name)
{
  g_autoptr (Watcher) watcher = watcher_new (analysis, name);
  CwSearchGoal goal = goal_of (watcher);
  CwBudget budget = cw_test_budget (max_ticks);
  CwExhaustion result = cw_exhaust (analysis->facts.rules, aid, &goal, &budget);
  g_autoptr (GArray) moves = result.moves;

  if (moves)
    g_assert_cmpint (cw_test_follow_run (analysis, (const CwMove *) moves->data, moves->len, name),
                     ==, CW_WON);
  return result.verdict;
}
