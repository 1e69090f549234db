/* Compiling movers: how many a level can have at once, and where their components lie. */
#include "engine/cw-compiler-private.h"
#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

#include <glib/gi18n.h>

/* Room for the movers that cells turn into during play. Any more wait in their cells. */
constexpr int SPARE_MOVERS = 32;
constexpr int MAX_MOVERS = 2 << 20;
/* Each mover that looks for meetings may have to go through all the others. */
constexpr int MAX_MEETING = 256;

gboolean
cw_compiler_is_mover (CwCompiler *compiler, CwPiece piece)
{
  const CwActor *actor = cw_pack_find_actor (compiler->pack, cw_piece_info (piece)->actor, NULL);
  const CwClass *klass = actor ? cw_pack_get_class (compiler->pack, actor, NULL) : NULL;

  return klass && klass->kind == CW_CLASS_MOVER;
}

void
cw_compiler_complete_mover (CwCompiler *compiler, void *params, CwRow *row, CwStateInfo *info)
{
  CwMoverLayout *layout = &compiler->rules->movers;
  CwMoverParams *body = params;

  body->half = MAX (cw_units_of (body->size) / 2, 1);
  row->act = cw_movers_lift;
  layout->traits |= row->traits;
  layout->max_half = MAX (layout->max_half, body->half);
  layout->mind_size =
      MAX (layout->mind_size, (gint32) (info->klass->behaviour->mind_size + 3) & ~3);
  layout->has_turns |= info->mover.move != NULL;
  layout->has_blockers |= !(row->traits & CW_TRAIT_PASSABLE);
}

static gint64
count_room (CwCompiler *compiler, const CwState *cells)
{
  const CwRules *rules = compiler->rules;
  gint64 room = compiler->makes_movers || compiler->names_mover ? SPARE_MOVERS : 0;
  gint64 n_meeting = 0;

  for (gsize i = 0; i < (gsize) rules->width * rules->height; i++)
    if (cw_row_is_mover (&rules->rows[cells[i]]))
      {
        const CwStateInfo *info = rules->rows[rules->rows[cells[i]].first].info;
        const CwStateInfo *released = rules->rows[rules->rows[info->released].first].info;

        room += 1 + info->n_released;
        n_meeting += !!info->mover.meet + (released->mover.meet ? info->n_released : 0);
        if (released->n_released)
          cw_compiler_fail (compiler, _ ("%s: what is released may not release movers itself"),
                            cw_piece_info (info->piece)->actor);
      }
  if (n_meeting > MAX_MEETING)
    cw_compiler_fail (compiler, _ ("the level is over the limit of %d players"), MAX_MEETING);
  return room;
}

void
cw_compiler_reserve_movers (CwCompiler *compiler, const CwState *cells)
{
  CwRules *rules = compiler->rules;
  CwMoverLayout *layout = &rules->movers;

  if (!layout->max_half)
    return;

  gint64 room = MAX (count_room (compiler, cells), 1);
  if (room > MAX_MOVERS)
    {
      cw_compiler_fail (compiler, _ ("the level is over the limit of %d movers"), MAX_MOVERS);
      return;
    }
  layout->capacity = (gint32) room;
  layout->set = cw_compiler_reserve (compiler, &layout->set, CW_SLOT_POSITION,
                                     sizeof (CwMoverSet) + room * sizeof (CwMover));
  layout->minds =
      cw_compiler_reserve (compiler, &layout->minds, CW_SLOT_POSITION, room * layout->mind_size);
  for (guint state = 0; state < rules->n_states; state++)
    layout->perilous |= !cw_row_is_mover (&rules->rows[state])
                        && (rules->rows[state].traits & (CW_TRAIT_DEADLY | CW_TRAIT_CRUSHING));
}

void
cw_compiler_lift_movers (CwWorld *world)
{
  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    if (cw_row_is_mover (cw_world_row (world, cell)))
      cw_movers_lift (world, cell, cw_world_row (world, cell));
}
