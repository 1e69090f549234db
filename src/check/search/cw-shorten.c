#include "check/search/cw-shorten.h"

/* How many ways to rejoin the run are tried from each tick. */
constexpr int MAX_CUTS_PER_TICK = 3;
constexpr int MAX_CUT_TICKS = 2000;

typedef struct
{
  CwPilot *pilot;
  GArray *moves;
  GArray *track; /* of CwCell: where the player is before each move */
  void *snapshot;
} Shortener;

static CwCell
track_at (const Shortener *shortener, guint index)
{
  return g_array_index (shortener->track, CwCell, index);
}

/* Plays the run from move @index on. A player who leaves the track has almost always lost it.
 * Returns: the index after the move that wins, or 0. */
static guint
rejoin (Shortener *shortener, guint index)
{
  CwFate fate = CW_FATE_ALIVE;

  for (; fate == CW_FATE_ALIVE && index < shortener->moves->len
         && shortener->pilot->world->first_player == track_at (shortener, index);
       index++)
    fate = cw_pilot_tick (shortener->pilot, g_array_index (shortener->moves, CwMove, index));
  return fate == CW_FATE_WON ? index : 0;
}

/* Returns: whether moves were cut out at @index, the pilot's tick. The longest cut is tried first.
 */
static gboolean
cut_at (Shortener *shortener, guint index)
{
  guint n_tries = 0;
  gboolean cut = FALSE;

  cw_world_save (shortener->pilot->world, shortener->snapshot);
  for (guint later = MIN (shortener->moves->len - 1, index + MAX_CUT_TICKS); later > index && !cut;
       later--)
    {
      if (track_at (shortener, later) != track_at (shortener, index)
          || (++n_tries >= MAX_CUTS_PER_TICK && later > index + 1))
        continue;

      guint end = rejoin (shortener, later);
      cw_world_restore (shortener->pilot->world, shortener->snapshot);
      cut = end > 0;
      if (cut)
        {
          g_array_remove_range (g_array_set_size (shortener->moves, end), index, later - index);
          g_array_remove_range (g_array_set_size (shortener->track, end), index, later - index);
        }
    }
  return cut;
}

void
cw_shorten (CwPilot *pilot, GArray *moves, guint64 max_work)
{
  const CwRules *rules = pilot->mission->rules;
  g_autoptr (GArray) track = g_array_new (FALSE, FALSE, sizeof (CwCell));
  g_autofree void *snapshot = g_malloc (cw_snapshot_size (rules));
  Shortener shortener = { pilot, moves, track, snapshot };
  guint64 end = pilot->work + max_work;

  cw_world_copy (pilot->world, rules->start);
  for (guint i = 0; i < moves->len && !pilot->stopped; i++)
    {
      g_array_append_val (track, pilot->world->first_player);
      cw_pilot_tick (pilot, g_array_index (moves, CwMove, i));
    }
  cw_world_copy (pilot->world, rules->start);
  for (guint i = 0; i < moves->len && pilot->work < end && !pilot->stopped;)
    if (track_at (&shortener, i) == CW_NO_CELL || !cut_at (&shortener, i))
      cw_pilot_tick (pilot, g_array_index (moves, CwMove, i++));
}
