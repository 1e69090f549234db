/* Writing cells and visiting the awake ones: the engine's inner loops. */
#include "engine/cw-grid.h"

#include "engine/cw-debug.h"
#include "engine/cw-reflex.h"

#define BIT(index) (G_GUINT64_CONSTANT (1) << (index))

/* The bits above @index. */
static inline guint64
bits_after (guint index)
{
  return ~G_GUINT64_CONSTANT (1) << index;
}

static inline void
note_state (CwLine *line, guint64 bit, const CwRow *row, guint64 live)
{
  line->awake |= bit;
  line->live = (line->live & ~bit) | (live & bit);
  line->tidied |= bit & -(guint64) row->tidied;
}

/* Most cells: those with eight real neighbours, in a grid whose rows are one line each. */
CW_ALWAYS_INLINE void
store_quickly (CwWorld *world, CwCell cell, guint32 place, const CwRow *row)
{
  CwLine *line = cw_grid_lines (world) + place / 64;
  guint64 bit = BIT (place % 64);
  guint64 lines = BIT (place / 64);

  world->cells[cell] = row->self;
  note_state (line, bit, row, row->live);
  if (row->wakes)
    {
      guint64 three = (bit >> 1) * 7;

      line[-1].awake |= three;
      line[0].awake |= three;
      line[1].awake |= three;
      lines = (lines >> 1) * 7;
    }
  *cw_grid_summary (world) |= lines;
}

static CwLine *
summon_line (CwWorld *world, guint32 place)
{
  guint line = (place & CW_PLACE_MASK) / 64;

  cw_grid_summary (world)[line / 64] |= BIT (line % 64);
  return cw_grid_lines (world) + line;
}

static gboolean
is_scanned (const CwRules *rules, CwCell cell)
{
  return rules->scans_border || (cell >= 2 * rules->stride && cell < rules->height * rules->stride);
}

static void
store_slowly (CwWorld *world, CwCell cell, const CwRow *row)
{
  const CwRules *rules = world->rules;
  guint32 place = rules->places[cell];

  world->cells[cell] = row->self;
  note_state (summon_line (world, place), BIT (place % 64), row,
              is_scanned (rules, cell) ? row->live : 0);
  if (!row->wakes && !(place & CW_PLACE_EDGE))
    return;
  for (CwDirection direction = 0; direction < CW_NO_DIRECTION; direction++)
    {
      CwCell neighbour = cw_grid_step (world, cell, direction);
      guint32 there = rules->places[neighbour];

      if (there & CW_PLACE_MARGIN)
        continue;
      /* A neighbour across the edge sees this cell through the margin. */
      world->cells[neighbour - rules->offsets[direction]] = row->self;
      if (row->wakes)
        summon_line (world, there)->awake |= BIT (there % 64);
    }
}

CW_ALWAYS_INLINE void
put (CwWorld *world, CwCell cell, const CwRow *old, const CwRow *row)
{
  guint32 place = world->rules->places[cell];

  if (G_LIKELY (place < CW_PLACE_SLOW) || is_scanned (world->rules, cell))
    world->grid_delay_us += row->delay_us - old->delay_us;
  if (G_LIKELY (place < CW_PLACE_SLOW))
    store_quickly (world, cell, place, row);
  else
    store_slowly (world, cell, row);
}

void
cw_grid_put (CwWorld *world, CwCell cell, CwState state)
{
  put (world, cell, cw_world_row (world, cell), &world->rules->rows[state]);
}

CW_ALWAYS_INLINE void
write_cell (CwWorld *world, CwCell cell, CwState state)
{
  const CwRow *rows = world->rules->rows;
  const CwRow *old = &rows[world->cells[cell]];
  gint32 delay_before_us = world->grid_delay_us;

  if (G_UNLIKELY (old->traits & CW_TRAIT_ABSORBING))
    return;
  cell = cw_grid_wrap (world->rules, cell);
  /* The mark would come off as this turn ends, so the cell whose turn it is never gets one. */
  put (world, cell, old,
       &rows[cell == world->cursor ? rows[state].settles_to : rows[state].written_as]);
  /* A cell costs what it holds when the scan arrives. */
  world->tick_delay_us += cell > world->cursor ? world->grid_delay_us - delay_before_us : 0;
}

void
cw_grid_write (CwWorld *world, CwCell cell, CwState state)
{
  write_cell (world, cell, state);
}

void
cw_grid_move (CwWorld *world, CwCell from, CwCell to, CwState state)
{
  write_cell (world, to, state);
  write_cell (world, from, CW_STATE_EMPTY);
  cw_grid_emit (world, CW_EVENT_MOVED, to, from, state);
}

void
cw_grid_write_floor (CwWorld *world, CwCell cell, CwState state)
{
  ((CwState *) cw_world_slot (world, world->rules->floor))[cell] = state;
}

void
cw_grid_settle (CwWorld *world, CwCell cell, const CwRow *row)
{
  put (world, cell, row, &world->rules->rows[row->settles_to]);
}

void
cw_grid_wake_all (CwWorld *world)
{
  for (gint32 index = 0; index < world->rules->n_lines; index++)
    if (cw_grid_lines (world)[index].live)
      summon_line (world, index * 64)->awake = G_MAXUINT64;
}

/* Both sets are read afresh after each turn, which may wake cells that are still to come. */
CW_ALWAYS_INLINE void
scan_line (CwWorld *world, const CwRow *rows, const CwLine *line, CwCell start, CwDebugLog *log,
           const CwReactor *reactor)
{
  for (guint64 due = line->awake & line->live; due;)
    {
      guint bit = __builtin_ctzll (due);
      CwCell cell = start + (CwCell) bit;
      const CwRow *row = &rows[world->cells[cell]];

      world->cursor = cell;
      if (log && log->topics & 1U << CW_DEBUG_TURNS)
        cw_debug_cell (world, CW_DEBUG_TURNS, cell, 1);
      cw_debug_turn (log, row->info->klass);
      row->act (world, cell, row);
      if (reactor)
        reactor->answer (world, NULL);
      due = line->awake & line->live & bits_after (bit);
    }
}

CW_ALWAYS_INLINE void
scan (CwWorld *world, CwDebugLog *log, const CwReactor *reactor)
{
  const CwRules *rules = world->rules;
  const guint64 *summary = cw_grid_summary (world);
  const CwLine *lines = cw_grid_lines (world);

  world->tick_delay_us = world->grid_delay_us;
  for (gint32 word = 0; word < rules->n_summary_words; word++)
    for (guint64 due = summary[word]; due;)
      {
        guint bit = __builtin_ctzll (due);
        guint index = word * 64 + bit;

        scan_line (world, rules->rows, &lines[index], rules->line_starts[index], log, reactor);
        due = summary[word] & bits_after (bit);
      }
  world->cursor = CW_NO_CELL;
}

/* The scan is compiled twice, so that the usual one has no trace of the log or reactions. */
void
cw_grid_scan (CwWorld *world, const void *unused)
{
  if (G_UNLIKELY (cw_debug_log_of (world) || world->rules->reactor))
    scan (world, cw_debug_log_of (world), world->rules->reactor);
  else
    scan (world, NULL, NULL);
}

CW_ALWAYS_INLINE void
tidy_line (CwWorld *world, const CwRow *rows, CwLine *line, CwCell start)
{
  guint64 due = line->tidied;

  for (line->tidied = 0; due; due &= due - 1)
    {
      CwCell cell = start + __builtin_ctzll (due);
      const CwRow *found = &rows[world->cells[cell]];
      const CwRow *row = &rows[found->settles_to];

      if (row != found)
        put (world, cell, found, row);
      if (G_LIKELY (!row->tidied))
        continue;
      line->tidied |= due & -due;
      if (row->info->hooks.tidy)
        row->info->hooks.tidy (world, cell, row);
      if (cw_grid_has (world, cell, CW_TRAIT_PLAYER))
        cw_grid_note_player (world, cell);
    }
}

void
cw_grid_tidy (CwWorld *world, const void *unused)
{
  const CwRules *rules = world->rules;
  guint64 *summary = cw_grid_summary (world);
  CwLine *lines = cw_grid_lines (world);

  world->first_player = world->last_player = CW_NO_CELL;
  for (gint32 word = 0; word < rules->n_summary_words; word++)
    for (guint64 due = summary[word]; due; due &= due - 1)
      {
        guint index = word * 64 + __builtin_ctzll (due);
        CwLine *line = &lines[index];

        tidy_line (world, rules->rows, line, rules->line_starts[index]);
        guint64 idle = !((line->awake & line->live) | line->tidied);
        summary[word] &= ~(due & -due & -idle);
      }
}
