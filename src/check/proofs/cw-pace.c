#include "check/proofs/cw-pace.h"

#include "check/proofs/cw-yield.h"
#include "engine/cw-grid.h"

/* Origins are known only for walkers that count as players, and movers take no steps. */
static gboolean
are_steps_timed (const CwFacts *facts)
{
  const CwRow *rows = facts->rules->rows;

  for (guint state = 0; state < facts->rules->n_states; state++)
    if (facts->states[state].walks
        && (!(rows[state].traits & CW_TRAIT_PLAYER) || cw_row_is_mover (&rows[state])))
      return FALSE;
  return !facts->wins_otherwise && cw_rules_runs_once_a_tick (facts->rules, cw_grid_scan);
}

static CwCell
find_exit_beside (const CwFacts *facts, CwCell cell)
{
  CW_FOR_EACH_DIRECTION (direction, CW_ALL_DIRECTIONS)
    {
      CwCell target = cw_facts_beside (facts, cell, direction);
      const CwSite *site = &facts->sites[target];

      if ((site->flags & CW_SITE_WINS) && (site->cues & (1U << direction)))
        return target;
    }
  return CW_NO_CELL;
}

/* Breadth first, from everywhere that a player comes from. */
gint32
cw_pace_count_ticks (const CwAnalysis *analysis, CwCell *exit)
{
  const CwFacts *facts = &analysis->facts;

  if (!are_steps_timed (facts))
    return 0;

  g_autofree gint32 *ticks = g_new0 (gint32, facts->rules->n_cells);
  g_autofree CwCell *queue = g_new (CwCell, facts->rules->n_cells);
  gint32 length = 0;

  for (CwCell cell = 0; cell < facts->rules->n_cells; cell++)
    if (facts->sites[cell].flags & CW_SITE_ORIGIN)
      ticks[queue[length++] = cell] = 1;
  for (gint32 i = 0; i < length; i++)
    {
      *exit = find_exit_beside (facts, queue[i]);
      if (*exit != CW_NO_CELL)
        return ticks[queue[i]];
      CW_FOR_EACH_DIRECTION (direction, facts->sites[queue[i]].steps)
        {
          CwCell next = cw_facts_beside (facts, queue[i], direction);

          if (!ticks[next])
            ticks[queue[length++] = next] = ticks[queue[i]] + 1;
        }
    }
  return 0;
}

/* No step is taken in the opening, where keys make no difference, and the clock only loses by it.
 * The last tick is not charged, since a kit may run its clock before its walkers. */
gboolean
cw_pace_is_too_slow (CwAnalysis *analysis, gint32 ticks, gint32 least_left_ms,
                     const CwBudget *budget)
{
  const CwClockFacts *clock = &analysis->facts.clock;
  gint64 spent_ms = (gint64) MAX (ticks - 1, 0) * clock->least_tick_ms;
  gint32 most_ms = cw_yield_most (&analysis->facts, CW_TIME_COUNTER);

  if (!clock->least_tick_ms || most_ms == CW_UNBOUNDED || most_ms - spent_ms >= least_left_ms)
    return FALSE;
  return most_ms < least_left_ms
         || !cw_world_counter (cw_analysis_opening (analysis, budget), clock->paused_by);
}
