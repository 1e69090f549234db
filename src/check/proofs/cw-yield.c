#include "check/proofs/cw-yield.h"

#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

/* A circle of states that multiplies its yield goes on until that is unbounded. */
void
cw_yield_spread (const CwFacts *facts, gint32 *yields)
{
  for (gboolean grew = TRUE; grew;)
    {
      grew = FALSE;
      /* Backwards, as a state mostly leads to later ones. */
      for (guint state = facts->rules->n_states; state-- > 0;)
        {
          const GArray *offspring = facts->states[state].offspring;

          for (guint i = 0; offspring && i < offspring->len; i++)
            {
              CwOffspring child = g_array_index (offspring, CwOffspring, i);
              gint32 yield = cw_saturate ((gint64) child.n * yields[child.state]);

              grew |= yield > yields[state];
              yields[state] = MAX (yields[state], yield);
            }
        }
    }
}

guint8 *
cw_yield_find_outlets (CwFacts *facts)
{
  gint32 n_cells = facts->rules->n_cells;
  guint8 *outlets = g_new0 (guint8, n_cells);

  for (CwCell cell = 0; cell < n_cells; cell++)
    if (facts->sites[cell].flags & CW_SITE_GIVES)
      outlets[cw_facts_find_root (facts, cell)] = TRUE;
  for (CwCell cell = 0; cell < n_cells; cell++)
    outlets[cell] = outlets[cw_facts_find_root (facts, cell)];
  return outlets;
}

gint32
cw_yield_sum (const CwFacts *facts, const gint32 *yields, const guint8 *outlets)
{
  const CwWorld *start = facts->rules->start;
  gint64 sum = yields[CW_RULES_STATE];
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (start, cell));)
    {
      CwState floor = cw_world_floor (start, cell);

      if (outlets && !outlets[cell])
        continue;
      sum += yields[facts->states[start->cells[cell]].plain];
      sum += floor == CW_STATE_EMPTY ? 0 : yields[facts->states[floor].plain];
    }
  for (guint index = 0; index < cw_world_count_movers (start); index++)
    if (cw_world_get_mover (start, index, &mover) && (!outlets || outlets[mover.cell]))
      sum += yields[facts->states[mover.row->self].plain];
  return cw_saturate (sum);
}

gint32
cw_yield_most (CwFacts *facts, CwSlot slot)
{
  const CwCounterFacts *counter = cw_facts_counter (facts, slot);
  gint32 first = cw_world_counter (facts->rules->start, slot);

  if (counter->unbounded || counter->claimed)
    return CW_UNBOUNDED;
  if (!counter->gifts)
    return first;

  g_autofree gint32 *yields = g_memdup2 (counter->gifts, facts->rules->n_states * sizeof (gint32));
  g_autofree guint8 *outlets = cw_yield_find_outlets (facts);
  cw_yield_spread (facts, yields);
  gint32 sum = cw_yield_sum (facts, yields, outlets);
  return sum == CW_UNBOUNDED ? sum : cw_saturate ((gint64) first + sum);
}
