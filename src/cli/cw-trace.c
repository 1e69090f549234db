/* Printing a world's status and the cells and movers that have changed. */
#include "cli/cw-trace.h"

#include "base/cw-text.h"
#include "engine/cw-movers.h"

#include <stdio.h>

typedef struct
{
  CwState state;
  CwCell cell;
} Sighting;

struct CwTrace
{
  const char **names; /* by state, interned: two states that share a name do not differ */
  CwState *cells;     /* as last printed */
  Sighting *movers;   /* likewise */
  GString *line;
};

static const char *
name_of (CwPiece piece, const CwFormat *format)
{
  const char *name = format && format->name_piece ? format->name_piece (piece) : NULL;

  return g_intern_string (name ? name : cw_piece_text (piece));
}

CwTrace *
cw_trace_new (const CwRules *rules, const CwFormat *format)
{
  CwTrace *trace = g_new (CwTrace, 1);

  trace->names = g_new (const char *, rules->n_states);
  for (guint state = 0; state < rules->n_states; state++)
    trace->names[state] = name_of (rules->rows[state].info->piece, format);
  static_assert (CW_STATE_EMPTY == 0);
  trace->cells = g_new0 (CwState, rules->n_cells);
  trace->movers = g_new0 (Sighting, rules->movers.capacity);
  trace->line = g_string_new (NULL);
  return trace;
}

void
cw_trace_free (CwTrace *trace)
{
  g_free (trace->names);
  g_free (trace->cells);
  g_free (trace->movers);
  g_string_free (trace->line, TRUE);
  g_free (trace);
}

static void
append_cells (CwTrace *trace, const CwWorld *world)
{
  const CwRules *rules = world->rules;
  gsize row_bytes = (gsize) rules->width * sizeof (CwState);

  for (int y = 0; y < rules->height; y++)
    {
      const CwState *now = &world->cells[cw_rules_cell (rules, 0, y)];
      CwState *before = &trace->cells[cw_rules_cell (rules, 0, y)];

      if (memcmp (now, before, row_bytes) == 0)
        continue;
      for (int x = 0; x < rules->width; x++)
        if (trace->names[now[x]] != trace->names[before[x]])
          {
            cw_text_append_int (g_string_append_c (trace->line, ' '), x);
            cw_text_append_int (g_string_append_c (trace->line, ','), y);
            g_string_append (g_string_append_c (trace->line, '='), trace->names[now[x]]);
          }
      memcpy (before, now, row_bytes);
    }
}

/* One that has gone is named as the empty actor, where it was last seen. */
static void
append_movers (CwTrace *trace, const CwWorld *world)
{
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    {
      Sighting *before = &trace->movers[index];
      Sighting now = { CW_STATE_EMPTY, before->cell };
      CwMoverView mover;

      if (cw_world_get_mover (world, index, &mover))
        now = (Sighting){ mover.row->self, mover.cell };
      if (now.state != before->state || now.cell != before->cell)
        g_string_append_printf (trace->line, " #%u=%s:%d,%d", index, trace->names[now.state],
                                cw_rules_x (world->rules, now.cell),
                                cw_rules_y (world->rules, now.cell));
      *before = now;
    }
}

void
cw_trace_print (CwTrace *trace, const CwWorld *world, gboolean with_changes)
{
  printf ("%u %s %d %d %d", world->tick, cw_outcome_name (world->outcome), world->score,
          world->collected, world->time_left_ms);
  g_string_truncate (trace->line, 0);
  if (with_changes)
    {
      append_cells (trace, world);
      append_movers (trace, world);
    }
  puts (trace->line->str);
}
