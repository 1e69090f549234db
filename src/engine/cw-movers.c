/* The life of movers: how they come, take their turns, meet and go. */
#include "engine/cw-movers.h"

#include "engine/cw-behaviour.h"
#include "engine/cw-debug.h"
#include "engine/cw-grid.h"
#include "engine/cw-reflex.h"

constexpr int PREFETCH_MOVERS = 16;

gboolean
cw_world_get_mover (const CwWorld *world, guint index, CwMoverView *view)
{
  if (index >= cw_world_count_movers (world))
    return FALSE;

  const CwMoverSet *set = cw_world_read_slot (world, world->rules->movers.set);
  const CwMover *mover = &set->movers[index];
  const CwRow *row = cw_mover_row (world, mover);

  *view = (CwMoverView){ row, &world->rules->rows[row->first + cw_mover_pose (world, index)],
                         cw_mover_cell (world, mover), cw_mover_x (mover), cw_mover_y (mover) };
  return mover->state != CW_STATE_EMPTY;
}

/* Fresh indices go first, so that a level with room for all its movers never has to search. */
static gint32
claim_index (CwWorld *world)
{
  CwMoverSet *set = cw_movers (world);

  if (set->length < world->rules->movers.capacity)
    return set->length++;
  for (gint32 index = 0; set->n_gone > 0 && index < set->length; index++)
    if (set->movers[index].state == CW_STATE_EMPTY)
      {
        set->n_gone--;
        return index;
      }
  return -1;
}

gboolean
cw_movers_add (CwWorld *world, CwCell cell, CwState state)
{
  const CwRules *rules = world->rules;
  const CwRow *row = &rules->rows[state];
  gint32 index = claim_index (world);

  if (index < 0)
    return FALSE;
  *cw_mover (world, index) = (CwMover){ (gint16) cw_rules_x (rules, cell),
                                        (gint16) cw_rules_y (rules, cell), .state = row->first };
  cw_mover_show (world, index, row->index);
  cw_movers_moved (world);
  if (row->info->mover.enter)
    row->info->mover.enter (world, index, &rules->rows[row->first]);
  cw_grid_emit (world, CW_EVENT_HATCHED, cell, CW_NO_CELL, state);
  return TRUE;
}

void
cw_movers_lift (CwWorld *world, CwCell cell, const CwRow *row)
{
  if (cw_movers_add (world, cell, row->self))
    cw_grid_put (world, cell, CW_STATE_EMPTY);
}

/* Nothing of it is left, so that positions do not differ by where it went. */
void
cw_mover_remove (CwWorld *world, guint index)
{
  *cw_mover (world, index) = (CwMover){ .state = CW_STATE_EMPTY };
  cw_movers (world)->n_gone++;
  cw_mover_show (world, index, 0);
  memset (cw_mover_mind (world, index), 0, world->rules->movers.mind_size);
}

void
cw_mover_credit (CwWorld *world, guint index)
{
  cw_grid_credit (world, &cw_mover_row (world, cw_mover (world, index))->info->body);
}

void
cw_mover_harm (CwWorld *world, guint index)
{
  const CwMover *mover = cw_mover (world, index);
  const CwRow *row = cw_mover_row (world, mover);

  if (row->info->mover.harm)
    {
      row->info->mover.harm (world, index, row);
      return;
    }
  cw_grid_emit (world, CW_EVENT_KILLED, cw_mover_cell (world, mover), CW_NO_CELL, row->self);
  cw_mover_credit (world, index);
  cw_mover_remove (world, index);
}

static void
blast_mover (CwWorld *world, guint index, void *cell)
{
  const CwMover *mover = cw_mover (world, index);

  if (cw_mover_cell (world, mover) != GPOINTER_TO_INT (cell))
    return;
  cw_reflex_notice_mover (world, CW_WHEN_BLASTED, index);
  if (!(cw_mover_row (world, mover)->traits & CW_TRAIT_BLASTPROOF))
    cw_mover_harm (world, index);
}

void
cw_movers_blast (CwWorld *world, CwCell cell)
{
  CwBox box = cw_box_of_cell (cw_rules_x (world->rules, cell), cw_rules_y (world->rules, cell));

  cw_movers_search (world, box, blast_mover, GINT_TO_POINTER (cell));
}

/* Cells do not see movers, so a mover finds out for itself what has come into its cell. */
static gboolean
is_struck (const CwWorld *world, const CwMover *mover)
{
  const CwRow *rows = world->rules->rows;
  CwTraits here = rows[cw_world_row (world, cw_mover_cell (world, mover))->settles_to].traits;
  CwTraits own = rows[mover->state].traits;

  return ((here & CW_TRAIT_DEADLY) && !(own & CW_TRAIT_BLASTPROOF))
         || ((here & CW_TRAIT_CRUSHING) && (own & CW_TRAIT_CRUSHABLE));
}

static void
meet (CwWorld *world, guint other, void *data)
{
  guint index = GPOINTER_TO_UINT (data);
  const CwRow *row = cw_mover_row (world, cw_mover (world, index));

  if (other != index && row->info->mover.meet)
    row->info->mover.meet (world, index, row, other);
}

static void
arrange_meetings (CwWorld *world, CwDebugLog *log)
{
  CwMoverSet *set = cw_movers (world);

  for (gint32 index = 0; index < set->length; index++)
    {
      const CwMover *mover = &set->movers[index];
      const CwStateInfo *info = cw_mover_row (world, mover)->info;

      if (!info->mover.meet)
        continue;
      cw_debug_turn (log, info->klass);
      cw_movers_search (world, cw_mover_box (world, mover), meet, GINT_TO_POINTER (index));
    }
}

void
cw_movers_move (CwWorld *world, const void *unused)
{
  CwMoverSet *set = cw_movers (world);
  CwDebugLog *log = cw_debug_log_of (world);
  gboolean perilous = world->rules->movers.perilous;

  for (gint32 index = 0; index < set->length; index++)
    {
      const CwMover *mover = &set->movers[index];

      /* A large level's cells do not stay in the cache from one tick to the next. */
      if (index + PREFETCH_MOVERS < set->length)
        __builtin_prefetch (&world->cells[cw_mover_cell (world, mover + PREFETCH_MOVERS)]);
      if (perilous && mover->state != CW_STATE_EMPTY && is_struck (world, mover))
        cw_mover_harm (world, index);

      const CwRow *row = cw_mover_row (world, mover);
      if (!row->info->mover.move)
        continue;
      cw_debug_turn (log, row->info->klass);
      row->info->mover.move (world, index, row);
    }
  cw_movers_moved (world);
  arrange_meetings (world, log);
}

static void
log_boxes (CwWorld *world)
{
  for (gint32 index = 0; index < cw_movers (world)->length; index++)
    if (cw_mover (world, index)->state != CW_STATE_EMPTY)
      cw_debug_box (world, CW_DEBUG_BODIES, cw_mover_box (world, cw_mover (world, index)), 1);
}

/* Players who are cells have been found by the tidy phase. */
void
cw_movers_find_players (CwWorld *world, const void *unused)
{
  const CwMoverSet *set = cw_movers (world);
  CwCell first = G_MAXINT32;
  CwCell last = CW_NO_CELL;

  if (G_UNLIKELY (cw_grid_has (world, world->first_player, CW_TRAIT_PLAYER)) && world->first_player)
    first = last = world->first_player;
  if (G_UNLIKELY (cw_grid_has (world, world->last_player, CW_TRAIT_PLAYER)) && world->last_player)
    {
      last = world->last_player;
      first = MIN (first, last);
    }
  for (const CwMover *mover = set->movers; mover < set->movers + set->length; mover++)
    if (cw_mover_row (world, mover)->traits & CW_TRAIT_PLAYER)
      {
        first = MIN (first, cw_mover_cell (world, mover));
        last = MAX (last, cw_mover_cell (world, mover));
      }
  world->first_player = last == CW_NO_CELL ? CW_NO_CELL : first;
  world->last_player = last;
}

void
cw_movers_review (CwWorld *world, const void *unused)
{
  cw_movers_moved (world);
  if (world->rules->movers.traits & CW_TRAIT_PLAYER)
    cw_movers_find_players (world, NULL);
  if (G_UNLIKELY (cw_debug_log_of (world)))
    log_boxes (world);
}
