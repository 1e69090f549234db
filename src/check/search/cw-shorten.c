#include "check/search/cw-shorten.h"

#include "check/search/cw-walk.h"

/* How many ways to rejoin the run are tried from each tick. */
constexpr int MAX_CUTS_PER_TICK = 3;
constexpr int MAX_CUT_TICKS = 2000;
constexpr int STEPS_BETWEEN_SHORTCUTS = 3;

/* The run before one of its moves. */
typedef struct
{
  CwCell player;
  gint32 collected;
} Mark;

typedef struct
{
  CwPilot *pilot;
  CwWalker *walker;
  GArray *moves;
  GArray *track; /* of Mark, one for each move */
  void *snapshot;
} Shortener;

/* Tries to shorten the run from move @index, the pilot's tick, and leaves the pilot there.
 * Returns: whether it did. */
typedef gboolean (*Trim) (Shortener *shortener, guint index);

static const Mark *
mark_at (const Shortener *shortener, guint index)
{
  return &g_array_index (shortener->track, Mark, index);
}

static CwFate
play_move (Shortener *shortener, guint index)
{
  return cw_pilot_tick (shortener->pilot, g_array_index (shortener->moves, CwMove, index));
}

/* Marks the run from the pilot's tick on. */
static void
mark_track (Shortener *shortener)
{
  const CwWorld *world = shortener->pilot->world;
  guint first = world->tick;

  g_array_set_size (shortener->track, shortener->moves->len);
  for (guint i = first; i < shortener->moves->len && !shortener->pilot->stopped; i++)
    {
      g_array_index (shortener->track, Mark, i) = (Mark){ world->first_player, world->collected };
      play_move (shortener, i);
    }
}

/* Plays the run from move @index on, and takes the pilot's run in its place if that wins. A player
 * who leaves the track has almost always lost. Either way the pilot ends at the snapshot. */
static gboolean
rejoin (Shortener *shortener, guint index, CwFate fate)
{
  CwPilot *pilot = shortener->pilot;

  for (; fate == CW_FATE_ALIVE && index < shortener->moves->len
         && pilot->world->first_player == mark_at (shortener, index)->player;
       index++)
    fate = play_move (shortener, index);

  guint length = pilot->world->tick;
  gboolean is_shorter = fate == CW_FATE_WON && length < shortener->moves->len;
  cw_world_restore (pilot->world, shortener->snapshot);
  if (!is_shorter)
    return FALSE;
  g_array_append_vals (g_array_set_size (shortener->moves, 0), pilot->moves, length);
  mark_track (shortener);
  cw_world_restore (pilot->world, shortener->snapshot);
  return TRUE;
}

/* Leaves out a wait or a loop. The longest is tried first. */
static gboolean
cut_loop (Shortener *shortener, guint index)
{
  guint n_tries = 0;

  for (guint later = MIN (shortener->moves->len - 1, index + MAX_CUT_TICKS); later > index; later--)
    {
      if (mark_at (shortener, later)->player != mark_at (shortener, index)->player)
        continue;
      n_tries++;
      if ((n_tries < MAX_CUTS_PER_TICK || later == index + 1)
          && rejoin (shortener, later, CW_FATE_ALIVE))
        return TRUE;
    }
  return FALSE;
}

/* Walks straight to where the run next collects something, or to some way short of that. */
static gboolean
take_shortcut (Shortener *shortener, guint index)
{
  CwWalker *walker = shortener->walker;
  guint span = 0;

  if (index % (STEPS_BETWEEN_SHORTCUTS * walker->pace))
    return FALSE;
  while (index + span + 1 < shortener->moves->len
         && mark_at (shortener, index + span + 1)->collected
                == mark_at (shortener, index)->collected)
    span++;
  cw_walk_look (walker);
  for (; span > 2 * walker->pace; span /= 2)
    {
      const CwSpot *spot =
          cw_survey_find (walker->survey, mark_at (shortener, index + span)->player);

      if (spot && !spot->barrier && spot->steps * walker->pace < span
          && rejoin (shortener, index + span, cw_walk_to (walker, spot)))
        return TRUE;
    }
  return FALSE;
}

static void
trim_all (Shortener *shortener, Trim trim, guint64 max_work)
{
  CwPilot *pilot = shortener->pilot;
  guint64 end_work = pilot->work + max_work;

  cw_world_copy (pilot->world, pilot->mission->rules->start);
  for (guint i = 0; i < shortener->moves->len && pilot->work < end_work && !pilot->stopped;)
    {
      cw_world_save (pilot->world, shortener->snapshot);
      if (pilot->world->first_player == CW_NO_CELL || !trim (shortener, i))
        play_move (shortener, i++);
    }
}

void
cw_shorten (CwPilot *pilot, const CwLore *lore, GArray *moves, guint64 max_work)
{
  const CwRules *rules = pilot->mission->rules;
  g_autoptr (CwChart) chart = cw_chart_new (rules, lore);
  g_autoptr (CwWalker) walker = cw_walker_new (pilot, chart);
  g_autoptr (GArray) track = g_array_new (FALSE, TRUE, sizeof (Mark));
  g_autofree void *snapshot = g_malloc (cw_snapshot_size (rules));
  Shortener shortener = { pilot, walker, moves, track, snapshot };

  cw_world_copy (pilot->world, rules->start);
  mark_track (&shortener);
  trim_all (&shortener, take_shortcut, max_work / 2);
  trim_all (&shortener, cut_loop, max_work / 2);
}
