/* Changes to a world that are not cells: counters, the goal, and events for a listener. */
#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

void
cw_grid_set_counter (CwWorld *world, CwSlot counter, gint32 value)
{
  const GArray *counters = world->rules->counters;

  if (counter == CW_UNUSED_COUNTER || cw_world_counter (world, counter) == value)
    return;
  *cw_grid_counter (world, counter) = value;
  for (guint i = 0; i < counters->len; i++)
    if (g_array_index (counters, CwCounter, i).slot == counter
        && g_array_index (counters, CwCounter, i).wakes)
      cw_grid_wake_all (world);
}

void
cw_grid_add_to_counter (CwWorld *world, CwSlot counter, gint32 amount)
{
  cw_grid_set_counter (world, counter,
                       cw_saturate ((gint64) cw_world_counter (world, counter) + amount));
}

void
cw_grid_collect (CwWorld *world, gint32 worth)
{
  const CwRules *rules = world->rules;

  for (gint32 i = 0; i < worth; i++)
    {
      world->collected = cw_saturate ((gint64) world->collected + 1);
      if (rules->collect)
        rules->collect (world, rules->collect_params);
    }
}

void
cw_grid_credit (CwWorld *world, const CwBody *body)
{
  world->score = cw_saturate ((gint64) world->score + body->points);
  cw_grid_add_to_counter (world, body->gives, body->amount);
  cw_grid_collect (world, body->worth);
}

void
cw_grid_tell_listener (const CwWorld *world, CwEventKind kind, CwCell cell, CwCell from,
                       CwState state)
{
  const CwRules *rules = world->rules;
  CwEvent event = { kind, cell ? cw_grid_wrap (rules, cell) : cell,
                    from ? cw_grid_wrap (rules, from) : from, state };

  if (world->listener->event)
    world->listener->event (&event, world->listener->data);
}

gint32
cw_world_sum_worth (const CwWorld *world)
{
  gint64 sum = 0;
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    {
      CwState floor = cw_world_floor (world, cell);

      sum += cw_world_row (world, cell)->info->body.worth;
      sum += floor == CW_STATE_EMPTY ? 0 : world->rules->rows[floor].info->body.worth;
    }
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover))
      {
        const CwStateInfo *info = mover.row->info;

        sum += info->body.worth
               + (gint64) info->n_released * world->rules->rows[info->released].info->body.worth;
      }
  return cw_saturate (sum);
}
