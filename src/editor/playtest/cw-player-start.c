#include "editor/playtest/cw-player-start.h"

#include "base/cw-error.h"
#include "classes/cw-class-support.h"
#include "engine/cw-layout.h"

#include <glib/gi18n.h>

/* Waiting for a player who may never come is limited to this many cells times ticks. */
constexpr int MAX_WAITING_WORK = 40000000;
constexpr int MAX_WAITING_TICKS = 2000;
/* A player who has been born may take this long to answer the keys. */
constexpr int MAX_BIRTH_TICKS = 8;

CwCell
cw_find_start_cell (const CwRules *rules)
{
  const CwWorld *world = rules->start;

  if (world->first_player)
    return world->first_player;
  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    {
      const CwRow *row = cw_world_row (world, cell);

      if (row->traits & CW_TRAIT_PLAYER || row->info->klass == &cw_start_class)
        return cell;
    }
  return CW_NO_CELL;
}

/* Plays an idle tick. Returns: whether a key would have made a difference to it. */
static gboolean
idle_and_test_keys (CwWorld *world)
{
  g_autoptr (CwWorld) before = cw_world_fork (world);

  cw_world_tick (world, 0);
  for (guint key = CW_KEY_UP; key <= CW_KEY_FIRE; key <<= 1)
    {
      g_autoptr (CwWorld) other = cw_world_fork (before);

      cw_world_tick (other, key);
      if (!cw_world_equal (other, world))
        return TRUE;
    }
  return FALSE;
}

guint
cw_count_waiting_ticks (const CwRules *rules)
{
  g_autoptr (CwWorld) world = cw_world_new (rules);
  guint limit = MIN (MAX_WAITING_TICKS, MAX_WAITING_WORK / rules->n_cells);

  if (!cw_find_start_cell (rules))
    return 0;
  while (!world->first_player && world->outcome == CW_PLAYING && world->tick < limit)
    cw_world_tick (world, 0);
  if (!world->first_player)
    return 0;

  guint born = world->tick;
  for (guint tick = born; tick < born + MAX_BIRTH_TICKS; tick++)
    if (idle_and_test_keys (world))
      return tick;
  return born;
}

CwRules *
cw_rules_new_starting_at (const CwPack *pack, const CwLevel *level, const CwRules *rules, int x,
                          int y, GError **error)
{
  CwCell start = cw_find_start_cell (rules);

  if (!start)
    {
      cw_fail (error, CW_ERROR_INVALID, _ ("The level has no player to move there."));
      return NULL;
    }

  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, rules->difficulty, rules->seed);
  CwPiece *old =
      &canvas->cells[cw_rules_y (rules, start) * canvas->width + cw_rules_x (rules, start)];
  CwPiece player = *old;
  *old = pack->kit->empty;
  canvas->cells[MIN (y, canvas->height - 1) * canvas->width + MIN (x, canvas->width - 1)] = player;
  return cw_rules_new_from_canvas (pack, level, canvas, error);
}
