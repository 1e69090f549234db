#include "support/cw-test-analysis.h"

#include "check/cw-trial.h"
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

static char *
name_unforeseen (const CwRules *rules, CwCell cell, const CwRow *row)
{
  return g_strdup_printf ("%s at %d,%d", cw_piece_text (row->info->piece), cw_rules_x (rules, cell),
                          cw_rules_y (rules, cell));
}

static char *
find_unforeseen_count (CwFacts *facts, const CwWorld *world)
{
  for (guint i = 0; i < world->rules->counters->len; i++)
    {
      const CwCounter *counter = &g_array_index (world->rules->counters, CwCounter, i);
      gint32 value = cw_world_counter (world, counter->slot);

      if (value == cw_world_counter (world->rules->start, counter->slot) || facts->counters[i].wild)
        continue;
      if (!facts->counters[i].changes || value > cw_yield_most (facts, counter->slot))
        return g_strdup_printf ("%s = %d", counter->name, value);
    }
  return NULL;
}

char *
cw_test_find_unforeseen (CwAnalysis *analysis, const CwWorld *world)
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

static void
assert_nothing (char *unforeseen, const char *name, const CwWorld *world)
{
  if (unforeseen)
    g_error ("%s, tick %u: the analysis did not foresee %s", name, world->tick, unforeseen);
}

CwOutcome
cw_test_follow_run (CwAnalysis *analysis, const CwMove *moves, gsize n_moves, const char *name)
{
  CwSearchGoal goal = analysis->ban.actor || analysis->ban.width ? cw_ban_goal (&analysis->ban)
                                                                 : (CwSearchGoal){ NULL };
  g_autoptr (CwTrial) trial = cw_trial_new (analysis->facts.rules, &goal);
  const CwWorld *world = trial->world;
  g_autoptr (CwWorld) last = cw_world_new (analysis->facts.rules);
  CwBudget budget = cw_test_budget (0);

  for (gsize i = 0; i < n_moves && world->outcome == CW_PLAYING; i++)
    {
      gboolean was_hopeless = cw_analysis_is_hopeless (analysis, world);

      cw_trial_tick (trial, moves[i]);
      if (trial->forbidden || (goal.forbids_world && goal.forbids_world (world, goal.data)))
        return CW_LOST;
      g_assert_false (was_hopeless && world->outcome == CW_WON);
      if (cw_analysis_is_hopeless (analysis, world))
        continue;
      g_assert_false (was_hopeless);
      assert_nothing (cw_test_find_unforeseen (analysis, world), name, world);
      cw_world_copy (last, world);
    }
  assert_nothing (find_unforeseen_count (&analysis->facts, last), name, last);

  CwSearchGoal achieved = { .min_collected = MAX (last->collected, 0),
                            .min_time_left_ms = MAX (world->time_left_ms, 0),
                            .max_run_ticks = world->tick };
  if (world->outcome == CW_WON && cw_findings_rule_out (analysis, &achieved, &budget))
    g_error ("%s: a win in %u ticks is proved impossible", name, world->tick);
  return world->outcome;
}
