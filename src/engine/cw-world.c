#include "engine/cw-world.h"

#include "engine/cw-debug.h"
#include "engine/cw-grid.h"

#include <xxhash.h>

CwWorld *
cw_world_fork (const CwWorld *world)
{
  CwWorld *fork = g_malloc (world->rules->world_size);

  fork->rules = world->rules;
  fork->listener = NULL;
  cw_world_copy (fork, world);
  return fork;
}

CwWorld *
cw_world_new (const CwRules *rules)
{
  return cw_world_fork (rules->start);
}

void
cw_world_free (CwWorld *world)
{
  g_free (world);
}

CW_ALWAYS_INLINE void
run_steps (CwWorld *world, CwDebugLog *log)
{
  const GArray *steps = world->rules->steps;
  const CwStep *end = &g_array_index (steps, CwStep, steps->len);

  for (const CwStep *step = (const CwStep *) steps->data; step < end; step++)
    if (G_LIKELY (step->every == 1) || world->tick % step->every == 0)
      {
        cw_debug_turn (log, step->klass);
        step->run (world, step->params);
      }
}

void
cw_world_tick (CwWorld *world, CwMove move)
{
  CwDebugLog *log = cw_debug_log_of (world);

  if (world->outcome != CW_PLAYING)
    return;
  world->tick++;
  world->move = move;
  /* A tick without a scan must not go by the cost of an earlier one, which is not in the state. */
  world->tick_delay_us = world->grid_delay_us;
  if (G_LIKELY (!log))
    {
      run_steps (world, NULL);
      return;
    }
  cw_debug_log_begin_tick (log);
  run_steps (world, log);
  cw_debug_log_end_tick (log);
}

gsize
cw_world_play (CwWorld *world, const CwMove *moves, gsize n_moves)
{
  gsize played = 0;

  while (played < n_moves && world->outcome == CW_PLAYING)
    cw_world_tick (world, moves[played++]);
  return played;
}

gboolean
cw_world_equal (const CwWorld *a, const CwWorld *b)
{
  gsize start = offsetof (CwWorld, random_cursor);

  return memcmp ((const char *) a + start, (const char *) b + start, a->rules->state_end - start)
         == 0;
}

static guint64
hash_range (const CwWorld *world, gsize start, gsize end, guint64 hash)
{
  /* Unseeded is the library's fastest way with the long first range. */
  return hash * 31 + XXH3_64bits ((const char *) world + start, end - start);
}

guint64
cw_world_hash (const CwWorld *world)
{
  const GArray *timers = world->rules->timer_spans;
  gsize start = offsetof (CwWorld, collected);
  guint64 hash = 0;

  for (guint i = 0; i < timers->len; i++)
    {
      CwSpan timer = g_array_index (timers, CwSpan, i);

      if ((gsize) timer.start > start)
        hash = hash_range (world, start, timer.start, hash);
      start = timer.start + timer.size;
    }
  return hash_range (world, start, world->rules->state_end, hash);
}

CwCell
cw_world_next_cell (const CwWorld *world, CwCell cell)
{
  const CwRules *rules = world->rules;

  if (cell == CW_NO_CELL)
    return cw_rules_cell (rules, 0, 0);
  if (cell == cw_rules_cell (rules, rules->width - 1, rules->height - 1))
    return CW_NO_CELL;
  /* The end of a row is followed by two cells of margin. */
  return cw_rules_x (rules, cell) == rules->width - 1 ? cell + 3 : cell + 1;
}

const char *
cw_outcome_name (CwOutcome outcome)
{
  static const char *const names[] = { "playing", "won", "lost" };

  return names[outcome];
}
