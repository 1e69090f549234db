#include "check/search/cw-pilot.h"

/* Enough for a teleport's journey, or for the level to notice that the player is dead. */
constexpr int MAX_ABSENCE_TICKS = 40;
constexpr int MAX_BIRTH_TICKS = 100000;
/* Cells to play between looks at the clock. */
constexpr int CELLS_BETWEEN_CHECKS = 100000;
/* While no player has ever come back, only one vanishing in this many is waited out. */
constexpr int DOUBT_INTERVAL = 32;

static void
hear_event (const CwEvent *event, void *data)
{
  CwPilot *pilot = data;
  const CwSearchGoal *goal = &pilot->mission->options->goal;

  pilot->forbidden |= goal->forbids_event (pilot->world, event, goal->data);
}

CwPilot *
cw_pilot_new (CwMission *mission, guint64 seed)
{
  const CwRules *rules = mission->rules;
  CwPilot *pilot = g_new0 (CwPilot, 1);

  pilot->mission = mission;
  pilot->world = cw_world_new (rules);
  pilot->deaths = g_new0 (guint32, (gsize) rules->width * rules->height);
  pilot->work_between_checks = CLAMP (CELLS_BETWEEN_CHECKS / rules->n_cells, 1, 256);
  pilot->listener = (CwListener){ .event = hear_event, .data = pilot };
  if (mission->options->goal.forbids_event)
    pilot->world->listener = &pilot->listener;
  pilot->random = cw_mix (seed);
  return pilot;
}

void
cw_pilot_free (CwPilot *pilot)
{
  pilot->mission->ticks += pilot->work - pilot->counted_work;
  cw_world_free (pilot->world);
  g_free (pilot->moves);
  g_free (pilot->deaths);
  g_free (pilot);
}

void
cw_pilot_spend (CwPilot *pilot, guint64 work)
{
  pilot->work += work;
  if (pilot->work - pilot->counted_work < pilot->work_between_checks)
    return;

  CwMission *mission = pilot->mission;
  const CwSearchOptions *options = mission->options;
  guint64 uncounted = pilot->work - pilot->counted_work;
  guint64 total = atomic_fetch_add (&mission->ticks, uncounted) + uncounted;

  pilot->counted_work = pilot->work;
  pilot->stopped = mission->finished || (options->max_ticks && total >= options->max_ticks)
                   || (options->deadline_us && g_get_monotonic_time () >= options->deadline_us)
                   || g_cancellable_is_cancelled (options->cancellable);
}

static gboolean
accepts (const CwSearchGoal *goal, const CwWorld *world)
{
  return world->collected >= goal->min_collected && world->time_left_ms >= goal->min_time_left_ms
         && (!goal->accepts || goal->accepts (world, goal->data));
}

CwFate
cw_pilot_tick (CwPilot *pilot, CwMove move)
{
  CwWorld *world = pilot->world;
  const CwSearchGoal *goal = &pilot->mission->options->goal;

  cw_pilot_spend (pilot, 1);
  if (pilot->stopped || world->outcome != CW_PLAYING
      || world->tick >= (goal->max_run_ticks ? goal->max_run_ticks : CW_MAX_RUN_TICKS))
    return CW_FATE_DEAD;
  if (world->tick >= pilot->moves_capacity)
    {
      pilot->moves_capacity = 2 * (gsize) world->tick + 1024;
      pilot->moves = g_renew (CwMove, pilot->moves, pilot->moves_capacity);
    }
  pilot->moves[world->tick] = move;
  pilot->forbidden = FALSE;
  cw_world_tick (world, move);
  if (pilot->forbidden || world->outcome == CW_LOST
      || (goal->forbids_world && goal->forbids_world (world, goal->data)))
    return CW_FATE_DEAD;
  if (world->outcome == CW_WON)
    return accepts (goal, world) ? CW_FATE_WON : CW_FATE_DEAD;
  return CW_FATE_ALIVE;
}

static CwFate
await_player (CwPilot *pilot, guint max_ticks)
{
  CwFate fate = CW_FATE_ALIVE;

  while (fate == CW_FATE_ALIVE && pilot->world->first_player == CW_NO_CELL)
    fate = max_ticks-- > 0 ? cw_pilot_tick (pilot, 0) : CW_FATE_DEAD;
  return fate;
}

CwFate
cw_pilot_play (CwPilot *pilot, CwMove move)
{
  const CwRules *rules = pilot->mission->rules;
  CwCell cell = pilot->world->first_player;
  CwFate fate = cw_pilot_tick (pilot, move);

  if (fate == CW_FATE_ALIVE && pilot->world->first_player == CW_NO_CELL)
    {
      gboolean in_doubt = pilot->n_vanishings++ % DOUBT_INTERVAL == 0 || pilot->n_returns > 0;

      fate = in_doubt ? await_player (pilot, MAX_ABSENCE_TICKS) : CW_FATE_DEAD;
      pilot->n_returns += fate != CW_FATE_DEAD;
    }
  if (fate == CW_FATE_DEAD && cell != CW_NO_CELL && !pilot->stopped)
    pilot->deaths[cw_rules_y (rules, cell) * rules->width + cw_rules_x (rules, cell)]++;
  return fate;
}

CwFate
cw_pilot_restart (CwPilot *pilot)
{
  cw_world_copy (pilot->world, pilot->mission->rules->start);
  return await_player (pilot, MAX_BIRTH_TICKS);
}

CwFate
cw_pilot_replay (CwPilot *pilot, const GArray *moves, guint until)
{
  const CwWorld *world = pilot->world;
  CwFate fate = CW_FATE_ALIVE;

  cw_world_copy (pilot->world, pilot->mission->rules->start);
  while (fate == CW_FATE_ALIVE && (world->tick < until || world->first_player == CW_NO_CELL))
    fate = world->tick < moves->len
               ? cw_pilot_tick (pilot, g_array_index (moves, CwMove, world->tick))
               : CW_FATE_DEAD;
  return fate;
}

GArray *
cw_pilot_copy_moves (const CwPilot *pilot)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (CwMove)), pilot->moves,
                              pilot->world->tick);
}
