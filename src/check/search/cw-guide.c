#include "check/search/cw-guide.h"

#include "engine/cw-grid.h"

constexpr int MAX_LEAD_STEPS = 8;
constexpr int STRETCH_STEPS = 16;
constexpr int SKIP_PERCENT = 20;

typedef struct
{
  CwCell cell; /* the player's, before the move */
  CwMove move;
} Step;

typedef struct
{
  guint tick;
  CwCell cell;
  CwState found; /* in the cell, before the deed */
} Deed;

struct CwGuide
{
  GArray *moves; /* that were learnt */
  GArray *steps, *deeds;
};

CwGuide *
cw_guide_new (void)
{
  CwGuide *guide = g_new0 (CwGuide, 1);

  guide->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  guide->deeds = g_array_new (FALSE, FALSE, sizeof (Deed));
  return guide;
}

void
cw_guide_free (CwGuide *guide)
{
  g_clear_pointer (&guide->moves, g_array_unref);
  g_array_unref (guide->steps);
  g_array_unref (guide->deeds);
  g_free (guide);
}

static gboolean
is_pending (const Deed *deed, const CwWorld *world)
{
  return world->cells[deed->cell] == deed->found;
}

/* Plays @move, and notes what it did to the player's cell or to the one that it was aimed at. */
static CwFate
learn_move (CwGuide *guide, CwWalker *walker, CwMove move)
{
  const CwWorld *world = walker->pilot->world;
  CwDirection direction = cw_move_direction (move, 0);
  Step step = { world->first_player, move };
  CwCell cells[] = { step.cell, direction == CW_NO_DIRECTION || step.cell == CW_NO_CELL
                                    ? step.cell
                                    : cw_grid_step (world, step.cell, direction) };
  Deed deeds[2];

  for (guint i = 0; i < 2; i++)
    deeds[i] = (Deed){ world->tick, cells[i], world->cells[cells[i]] };
  g_array_append_val (guide->steps, step);

  CwFate fate = cw_pilot_tick (walker->pilot, move);
  for (guint i = 0; i < 2; i++)
    if (!is_pending (&deeds[i], world) && walker->chart->lore->states[deeds[i].found].bears
        && !(world->rules->rows[deeds[i].found].traits & CW_TRAIT_PLAYER))
      g_array_append_val (guide->deeds, deeds[i]);
  return fate;
}

void
cw_guide_learn (CwGuide *guide, CwWalker *walker, GArray *moves)
{
  CwWorld *world = walker->pilot->world;
  CwFate fate = CW_FATE_ALIVE;
  guint n_lasting = 0;

  if (moves == guide->moves)
    return;
  g_clear_pointer (&guide->moves, g_array_unref);
  guide->moves = g_array_ref (moves);
  g_array_set_size (guide->steps, 0);
  g_array_set_size (guide->deeds, 0);
  cw_world_copy (world, world->rules->start);
  for (guint i = 0; i < moves->len && fate == CW_FATE_ALIVE; i++)
    fate = learn_move (guide, walker, g_array_index (moves, CwMove, i));
  for (guint i = 0; i < guide->deeds->len; i++)
    if (!is_pending (&g_array_index (guide->deeds, Deed, i), world))
      g_array_index (guide->deeds, Deed, n_lasting++) = g_array_index (guide->deeds, Deed, i);
  g_array_set_size (guide->deeds, n_lasting);
}

static const CwSpot *
find_spot (const CwGuide *guide, const CwWalker *walker, guint tick)
{
  return cw_survey_find (walker->survey, g_array_index (guide->steps, Step, tick).cell);
}

guint
cw_guide_choose_tick (const CwGuide *guide, CwWalker *walker, guint earliest)
{
  CwPilot *pilot = walker->pilot;
  guint skip =
      cw_pilot_chance (pilot, SKIP_PERCENT) ? cw_pilot_skewed (pilot, guide->deeds->len + 1) : 0;

  for (guint i = 0; i < guide->deeds->len; i++)
    {
      const Deed *deed = &g_array_index (guide->deeds, Deed, i);

      if (deed->tick < earliest || !is_pending (deed, pilot->world))
        continue;

      guint lead = cw_pilot_skewed (pilot, MAX_LEAD_STEPS) * walker->pace;
      guint tick = deed->tick - MIN (lead, deed->tick);
      const CwSpot *spot = find_spot (guide, walker, tick);
      if (spot && spot->barrier <= CW_COST_PUSH && skip-- == 0)
        return tick;
    }
  return 0;
}

static gboolean
is_on_track (const CwGuide *guide, const CwWorld *world, guint tick)
{
  return tick < guide->steps->len
         && g_array_index (guide->steps, Step, tick).cell == world->first_player;
}

CwFate
cw_guide_follow (const CwGuide *guide, CwWalker *walker, guint *tick)
{
  const CwWorld *world = walker->pilot->world;
  const CwSpot *spot = is_on_track (guide, world, *tick) ? NULL : find_spot (guide, walker, *tick);
  CwFate fate = spot ? cw_walk_to (walker, spot) : CW_FATE_ALIVE;
  guint end = *tick + (1 + cw_pilot_below (walker->pilot, 2 * STRETCH_STEPS)) * walker->pace;

  for (; fate == CW_FATE_ALIVE && is_on_track (guide, world, *tick)
         && (*tick < end || world->first_player == CW_NO_CELL);
       ++*tick)
    fate = cw_pilot_tick (walker->pilot, g_array_index (guide->steps, Step, *tick).move);
  if (fate == CW_FATE_ALIVE && world->first_player == CW_NO_CELL)
    fate = CW_FATE_DEAD;
  if (fate == CW_FATE_DEAD || !is_on_track (guide, world, *tick))
    *tick = 0;
  return fate;
}
