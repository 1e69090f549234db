#include "check/proofs/cw-findings.h"

#include "check/cw-report.h"
#include "check/proofs/cw-covering.h"
#include "check/proofs/cw-pace.h"
#include "check/proofs/cw-yield.h"
#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

#include <glib/gi18n.h>

typedef gboolean (*CellTest) (const CwAnalysis *analysis, CwCell cell, const guint8 *outlets);

static GArray *
list_cells (const CwAnalysis *analysis, CellTest test, const guint8 *outlets)
{
  const CwRules *rules = analysis->facts.rules;
  GArray *cells = cw_points_new ();

  for (int y = 0; y < rules->height; y++)
    for (int x = 0; x < rules->width; x++)
      if (test (analysis, cw_rules_cell (rules, x, y), outlets))
        cw_points_add (cells, rules, cw_rules_cell (rules, x, y));
  return cells;
}

static void
point_at (CwProblem *problem, const GArray *cells)
{
  g_array_append_vals (problem->cells, cells->data, cells->len);
}

static const CwRow *
first_row (const CwAnalysis *analysis, CwCell cell)
{
  return cw_world_row (analysis->facts.rules->start, cell);
}

static gboolean
is_reachable (const CwAnalysis *analysis, CwCell cell, const guint8 *outlets)
{
  return cw_analysis_is_reachable (analysis, cell);
}

static gboolean
is_exit (const CwAnalysis *analysis, CwCell cell, const guint8 *outlets)
{
  return analysis->facts.sites[cell].flags & CW_SITE_EXIT;
}

/* A mover gets no further than beside an exit that is shut. */
static gboolean
is_sealed_exit (const CwAnalysis *analysis, CwCell cell, const guint8 *outlets)
{
  const CwSite *sites = analysis->facts.sites;

  if (!is_exit (analysis, cell, outlets)
      || (sites[cell].cues & (CW_ALL_DIRECTIONS | CW_CUE_VISITED)))
    return FALSE;
  CW_FOR_EACH_DIRECTION (side, sites[cell].lacks & CW_TRAIT_SOLID ? 0 : CW_ORTHOGONALS)
    if (sites[cw_facts_beside (&analysis->facts, cell, side)].cues & CW_CUE_VISITED)
      return FALSE;
  return TRUE;
}

/* With @outlets, only what cannot get to one. */
static GArray *
list_worth (const CwAnalysis *analysis, const guint8 *outlets)
{
  const CwWorld *start = analysis->facts.rules->start;
  GArray *cells = cw_points_new ();
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (start, cell));)
    if (first_row (analysis, cell)->info->body.worth > 0 && !(outlets && outlets[cell]))
      cw_points_add (cells, start->rules, cell);
  for (guint index = 0; index < cw_world_count_movers (start); index++)
    if (cw_world_get_mover (start, index, &mover) && !(outlets && outlets[mover.cell])
        && (mover.row->info->body.worth > 0
            || start->rules->rows[mover.row->info->released].info->body.worth > 0))
      cw_points_add (cells, start->rules, mover.cell);
  return cells;
}

static gboolean
is_sealed_collectible (const CwAnalysis *analysis, CwCell cell, const guint8 *outlets)
{
  const CwRow *row = first_row (analysis, cell);
  const CwBody *body = &row->info->body;

  return !outlets[cell]
         && (body->worth > 0
             || ((row->traits & CW_TRAIT_COLLECTIBLE) && body->gives != CW_UNUSED_COUNTER
                 && body->amount > 0));
}

static gboolean
is_gap (const CwAnalysis *analysis, CwCell cell, const guint8 *outlets)
{
  const CwRules *rules = analysis->facts.rules;

  if (rules->wrap != CW_WRAP_NONE)
    return analysis->facts.sites[cell].flags & CW_SITE_CROSSED;
  return (rules->places[cell] & CW_PLACE_EDGE) && cw_analysis_is_reachable (analysis, cell)
         && !is_exit (analysis, cell, outlets);
}

GArray *
cw_findings_list_gaps (const CwAnalysis *analysis)
{
  return list_cells (analysis, is_gap, NULL);
}

static void
add_shortfall (CwAnalysis *analysis, GPtrArray *problems, CwSeverity severity)
{
  CwFacts *facts = &analysis->facts;
  gint32 most = cw_yield_most (facts, CW_COLLECTED_COUNTER);

  if (most >= facts->quota)
    return;

  g_autofree guint8 *outlets = cw_yield_find_outlets (facts);
  g_autoptr (GArray) sealed = list_worth (analysis, outlets);
  g_autoptr (GArray) all = list_worth (analysis, NULL);
  if (sealed->len > 0 && cw_world_sum_worth (facts->rules->start) >= facts->quota)
    point_at (cw_problems_add (problems, "sealed-collectibles", severity,
                               _ ("The goal is to collect %d, but at most %d can be reached; the "
                                  "rest are sealed in."),
                               facts->quota, most),
              sealed);
  else
    point_at (cw_problems_add (problems, "too-few-collectibles", severity,
                               _ ("The goal is to collect %d, but the level can give at most %d."),
                               facts->quota, most),
              all);
}

static void
point_at_cells (CwProblem *problem, const CwRules *rules, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    cw_points_add (problem->cells, rules, g_array_index (cells, CwCell, i));
}

static void
add_uncovered_goals (const CwFacts *facts, GPtrArray *problems)
{
  g_auto (CwCovering) covering = cw_covering_find (facts);
  guint n_goals = facts->cover.n_goals;
  guint n_dead = covering.dead_pieces->len;
  gboolean is_short = !facts->cover.pieces_appear && covering.n_live < n_goals;

  if (n_goals == 0)
    cw_problems_add (problems, "no-goal", CW_SEVERITY_ERROR, _ ("The level has no goal to cover."));
  else if (is_short && covering.n_live + n_dead < n_goals)
    point_at_cells (
        cw_problems_add (problems, "too-few-pieces", CW_SEVERITY_ERROR,
                         _ ("There are more goals (%u) than pieces to cover them (%u)."), n_goals,
                         covering.n_live + n_dead),
        facts->rules, covering.bare_goals);
  else if (is_short)
    point_at_cells (cw_problems_add (problems, "dead-pieces", CW_SEVERITY_ERROR,
                                     ngettext ("This piece can never be pushed to a goal, and the "
                                               "others are too few.",
                                               "These pieces can never be pushed to a goal, and "
                                               "the others are too few.",
                                               n_dead)),
                    facts->rules, covering.dead_pieces);
  else if (covering.bare_goals->len > 0)
    point_at_cells (cw_problems_add (problems, "unreachable-goal", CW_SEVERITY_ERROR,
                                     ngettext ("Nothing can ever be pushed onto this goal.",
                                               "Nothing can ever be pushed onto these goals.",
                                               covering.bare_goals->len)),
                    facts->rules, covering.bare_goals);
}

static void
add_sealed_exits (CwProblem *problem, const CwAnalysis *analysis)
{
  g_autoptr (GArray) sealed = list_cells (analysis, is_sealed_exit, NULL);

  point_at (problem, sealed);
}

static guint
count_cells (const CwAnalysis *analysis, CellTest test)
{
  g_autoptr (GArray) cells = list_cells (analysis, test, NULL);

  return cells->len;
}

/* The analysis has found that nothing wins; this only puts the reason into words. */
static void
explain (CwAnalysis *analysis, GPtrArray *problems)
{
  guint n_before = problems->len;
  guint n_exits = count_cells (analysis, is_exit);
  gboolean has_player = count_cells (analysis, is_reachable) > 0;

  if (!has_player)
    cw_problems_add (problems, "no-start", CW_SEVERITY_ERROR,
                     _ ("The level has no start, so there is never a player."));
  if (n_exits == 0 && !analysis->facts.has_other_goal)
    cw_problems_add (problems, "no-exit", CW_SEVERITY_ERROR,
                     _ ("The level has no exit, and nothing in it can make one."));
  if (!has_player)
    return;
  if (n_exits > 0 && count_cells (analysis, is_sealed_exit) == n_exits)
    add_sealed_exits (cw_problems_add (problems, "sealed-exit", CW_SEVERITY_ERROR,
                                       ngettext ("The exit is sealed off: nothing can ever open a "
                                                 "way to it.",
                                                 "The exits are sealed off: nothing can ever open "
                                                 "a way to one.",
                                                 n_exits)),
                      analysis);
  add_shortfall (analysis, problems, CW_SEVERITY_ERROR);
  if (analysis->facts.cover.owner)
    add_uncovered_goals (&analysis->facts, problems);
  if (problems->len > n_before)
    return;

  g_autoptr (GArray) exits = list_cells (analysis, is_exit, NULL);
  point_at (cw_problems_add (problems, "no-way-to-win", CW_SEVERITY_ERROR,
                             n_exits ? _ ("No exit that the player can reach can ever open.")
                                     : _ ("Nothing in the level can ever meet its goal.")),
            exits);
}

gboolean
cw_findings_add_obstacles (CwAnalysis *analysis, GPtrArray *problems, const CwBudget *budget)
{
  CwCell exit = CW_NO_CELL;

  if (!cw_analysis_may_win (analysis))
    {
      explain (analysis, problems);
      return TRUE;
    }

  gint32 ticks = cw_pace_count_ticks (analysis, &exit);
  if (!ticks || !cw_pace_is_too_slow (analysis, ticks, 1, budget))
    return FALSE;

  CwProblem *problem = cw_problems_add (
      problems, "too-little-time", CW_SEVERITY_ERROR,
      ngettext ("The nearest exit is at least %d move away, and the time runs out before that.",
                "The nearest exit is at least %d moves away, and the time runs out before that.",
                ticks),
      ticks);
  cw_points_add (problem->cells, analysis->facts.rules, exit);
  return TRUE;
}

gboolean
cw_findings_rule_out (CwAnalysis *analysis, const CwSearchGoal *goal, const CwBudget *budget)
{
  CwCell exit;

  if (!cw_analysis_may_win (analysis)
      || (goal->min_collected
          && cw_yield_most (&analysis->facts, CW_COLLECTED_COUNTER) < goal->min_collected))
    return TRUE;

  gint32 ticks = cw_pace_count_ticks (analysis, &exit);
  if (ticks && goal->max_run_ticks
      && cw_analysis_opening (analysis, budget)->tick + ticks > goal->max_run_ticks)
    return TRUE;
  return (ticks || goal->min_time_left_ms)
         && cw_pace_is_too_slow (analysis, ticks, MAX (goal->min_time_left_ms, 1), budget);
}

void
cw_findings_add_warnings (CwAnalysis *analysis, GPtrArray *problems)
{
  if (count_cells (analysis, is_reachable) == 0)
    return;

  g_autofree guint8 *outlets = cw_yield_find_outlets (&analysis->facts);
  g_autoptr (GArray) collectibles = list_cells (analysis, is_sealed_collectible, outlets);
  g_autoptr (GArray) exits = list_cells (analysis, is_sealed_exit, NULL);

  if (cw_analysis_may_win (analysis))
    add_shortfall (analysis, problems, CW_SEVERITY_WARNING);
  if (!cw_problems_have (problems, "sealed-collectibles"))
    cw_problems_warn (problems, "unreachable-collectibles", collectibles,
                      ngettext ("The player can never reach this collectible.",
                                "The player can never reach these collectibles.",
                                collectibles->len));
  if (!cw_problems_have (problems, "sealed-exit"))
    cw_problems_warn (problems, "unreachable-exit", exits,
                      ngettext ("The player can never reach this exit.",
                                "The player can never reach these exits.", exits->len));
}
