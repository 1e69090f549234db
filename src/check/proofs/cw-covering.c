#include "check/proofs/cw-covering.h"

#include "engine/cw-movers.h"

static gboolean
may_be_covered (const CwFacts *facts, CwCell cell)
{
  for (guint state = 0; state < facts->rules->n_states; state++)
    if (facts->states[state].covers && cw_facts_knows (facts, cell, (CwState) state))
      return TRUE;
  return FALSE;
}

/* Backwards from the goals, along every shift that a piece may make. */
static guint8 *
find_live_cells (const CwFacts *facts)
{
  guint8 *live = g_new0 (guint8, facts->rules->n_cells);
  g_autofree CwCell *queue = g_new (CwCell, facts->rules->n_cells);
  gint32 length = 0;

  for (; length < facts->cover.n_goals; length++)
    live[queue[length] = facts->cover.goals[length]] = TRUE;
  for (gint32 i = 0; i < length; i++)
    CW_FOR_EACH_DIRECTION (direction, CW_ALL_DIRECTIONS)
      {
        CwCell from =
            cw_facts_beside (facts, queue[i], cw_direction_turn (direction, CW_ABOUT_TURN));

        if (!live[from] && (facts->sites[from].shifts & (1U << direction)))
          live[queue[length++] = from] = TRUE;
      }
  return live;
}

static void
count_piece (CwCovering *covering, const CwFacts *facts, const guint8 *live, CwCell cell,
             CwState state)
{
  if (!facts->states[facts->states[state].plain].covers)
    return;
  if (live[cell])
    covering->n_live++;
  else
    g_array_append_val (covering->dead_pieces, cell);
}

/* A floor or a mover covers nothing, but one that counts as a piece may turn into one that does. */
CwCovering
cw_covering_find (const CwFacts *facts)
{
  const CwWorld *start = facts->rules->start;
  g_autofree guint8 *live = find_live_cells (facts);
  CwCovering covering = { 0, g_array_new (FALSE, FALSE, sizeof (CwCell)),
                          g_array_new (FALSE, FALSE, sizeof (CwCell)) };
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (start, cell));)
    {
      count_piece (&covering, facts, live, cell, start->cells[cell]);
      if (cw_world_floor (start, cell) != CW_STATE_EMPTY)
        count_piece (&covering, facts, live, cell, cw_world_floor (start, cell));
    }
  for (guint index = 0; index < cw_world_count_movers (start); index++)
    if (cw_world_get_mover (start, index, &mover))
      count_piece (&covering, facts, live, mover.cell, mover.row->self);
  for (gint32 i = 0; i < facts->cover.n_goals; i++)
    if (!may_be_covered (facts, facts->cover.goals[i]))
      g_array_append_val (covering.bare_goals, facts->cover.goals[i]);
  return covering;
}

void
cw_covering_clear (CwCovering *covering)
{
  g_array_unref (covering->dead_pieces);
  g_array_unref (covering->bare_goals);
}

gboolean
cw_covering_may_succeed (const CwCovering *covering, const CwFacts *facts)
{
  return facts->cover.n_goals > 0 && covering->bare_goals->len == 0
         && (facts->cover.pieces_appear || covering->n_live >= (guint) facts->cover.n_goals);
}
