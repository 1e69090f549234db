/* Compiling actors into rows. An actor joins the level when a cell or an attribute names it. */
#include "engine/cw-compiler-private.h"
#include "engine/cw-grid.h"

#include <glib/gi18n.h>

static CwRow *
row_at (CwCompiler *compiler, guint state)
{
  return compiler->rows->pdata[state];
}

static CwStateInfo *
info_of (const CwRow *row)
{
  return (CwStateInfo *) row->info;
}

static CwRow *
add_row (CwCompiler *compiler, CwPiece piece)
{
  CwRow *row = g_new0 (CwRow, 1);
  CwStateInfo *info = cw_compiler_alloc (compiler, sizeof *info);

  if (compiler->rows->len > G_MAXUINT16)
    cw_compiler_fail (compiler, _ ("the level is over the limit of %d different states of actors"),
                      G_MAXUINT16);
  info->piece = piece;
  info->body.pushed_as = CW_NO_STATE;
  row->info = info;
  row->self = row->first = row->written_as = row->settles_to = (CwState) compiler->rows->len;
  g_hash_table_insert (compiler->states, GUINT_TO_POINTER (piece),
                       GUINT_TO_POINTER (row->self + 1));
  g_ptr_array_add (compiler->rows, row);
  return row;
}

static gint32
find_state (CwCompiler *compiler, CwPiece piece)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (compiler->states, GUINT_TO_POINTER (piece))) - 1;
}

static void
add_all_states (CwCompiler *compiler, CwPiece piece)
{
  const CwActor *actor = cw_pack_find_actor (compiler->pack, cw_piece_info (piece)->actor, NULL);
  g_autoptr (GPtrArray) names = cw_pack_list_states (compiler->pack, actor, NULL);
  CwState first = (CwState) compiler->rows->len;

  for (guint i = 0; i < names->len; i++)
    {
      CwRow *row = add_row (compiler, cw_piece_with_state (piece, names->pdata[i]));

      row->first = first;
      row->index = (guint16) i;
    }
}

CwState
cw_compiler_add_state (CwCompiler *compiler, CwPiece piece)
{
  CwPiece plain = cw_piece_with_moved (piece, FALSE);

  if (compiler->error)
    return CW_STATE_EMPTY;
  if (find_state (compiler, plain) == CW_NO_STATE)
    add_all_states (compiler, plain);
  if (find_state (compiler, piece) == CW_NO_STATE)
    add_row (compiler, piece)->settles_to = (CwState) find_state (compiler, plain);
  return (CwState) find_state (compiler, piece);
}

CwState
cw_compiler_state (CwCompiler *compiler, CwPiece piece)
{
  GError *error = NULL;

  if (find_state (compiler, piece) == CW_NO_STATE && !compiler->error)
    {
      cw_pack_resolve_piece (compiler->pack, &piece, &error);
      cw_compiler_check (
          compiler, compiler->current ? cw_compiler_actor_id (compiler) : compiler->level->name,
          error);
    }
  return cw_compiler_add_state (compiler, piece);
}

void
cw_compiler_begin_states (CwCompiler *compiler)
{
  cw_compiler_state (compiler, compiler->pack->kit->empty);
  if (compiler->rows->len != CW_STATE_OUTSIDE)
    cw_compiler_fail (compiler, _ ("the kit’s empty actor must have exactly one state"));

  CwRow *outside = add_row (compiler, CW_NO_PIECE);
  outside->traits = CW_TRAIT_BLASTPROOF | CW_TRAIT_ABSORBING;
  /* A layer's lack of a piece is bare floor, not the outside. */
  g_hash_table_insert (compiler->states, GUINT_TO_POINTER (CW_NO_PIECE),
                       GUINT_TO_POINTER (CW_STATE_EMPTY + 1));
}

static void
compile_row (CwCompiler *compiler, CwRow *row)
{
  CwStateInfo *info = info_of (row);
  g_autoptr (CwValues) values = cw_values_new (compiler->pack, compiler->level, info->piece, NULL);
  const CwBehaviour *behaviour = values->klass->behaviour;

  cw_compiler_enter (compiler, values);
  compiler->makes_movers |= compiler->names_mover;
  compiler->names_mover = FALSE;
  void *params = cw_compiler_fill_params (compiler, values, row, info);
  row->params = params;
  row->traits = cw_traits_qualify (row->traits, &info->body);
  row->act = behaviour->act;
  info->klass = values->klass;
  info->hooks = behaviour->hooks;
  info->wakes_on = behaviour->wakes_on;
  info->mover = behaviour->mover;
  if (behaviour->compile && !compiler->error)
    behaviour->compile (compiler, params, row, info);
  if (cw_row_is_mover (row))
    cw_compiler_complete_mover (compiler, params, row, info);
  /* What a state releases is counted exactly. */
  compiler->names_mover &= info->released == CW_STATE_EMPTY;
  cw_compiler_add_reflexes (compiler, values->actor, info);
  row->delay_us = info->body.delay_us;
  if (info->body.marked)
    row->written_as = cw_compiler_add_state (compiler, cw_piece_with_moved (info->piece, TRUE));
}

static void
complete_twin (CwCompiler *compiler, CwRow *twin)
{
  const CwRow *plain = row_at (compiler, twin->settles_to);
  CwStateInfo *info = info_of (twin);
  CwPiece piece = info->piece;

  *info = *plain->info;
  info->piece = piece;
  twin->traits = plain->traits;
  twin->params = plain->params;
  twin->first = plain->first;
  twin->index = plain->index;
  twin->act = cw_grid_settle;
  if (!compiler->rules->game.moved_keeps_traits)
    {
      twin->traits = cw_traits_when_moved (plain->traits, &info->body);
      info->hooks = (CwHooks){ NULL };
      info->body.blasted_into = CW_NO_STATE;
    }
}

static gboolean
is_twin (const CwRow *row)
{
  return row->settles_to != row->self;
}

static void
pack_rows (CwCompiler *compiler)
{
  CwRules *rules = compiler->rules;
  CwTraits wakes_on = 0;

  rules->n_states = compiler->rows->len;
  rules->rows = g_aligned_alloc (rules->n_states, sizeof (CwRow), sizeof (CwRow));
  for (guint state = 0; state < rules->n_states; state++)
    wakes_on |= row_at (compiler, state)->info->wakes_on;
  for (guint state = 0; state < rules->n_states; state++)
    {
      CwRow *row = row_at (compiler, state);

      if (is_twin (row))
        complete_twin (compiler, row);
      row->traits |= row->traits & CW_TRAITS_ENTERABLE ? 0 : CW_TRAIT_SOLID;
      info_of (row)->ageless = row->settles_to;
      row->live = row->act ? -1 : 0;
      row->wakes = wakes_on == CW_ALL_TRAITS || (row->traits & wakes_on);
      row->tidied = is_twin (row) || row->info->hooks.tidy || (row->traits & CW_TRAIT_PLAYER);
      rules->rows[state] = *row;
    }
}

void
cw_compiler_finish_states (CwCompiler *compiler)
{
  for (guint state = 0; state < compiler->rows->len && !compiler->error; state++)
    if (state != CW_STATE_OUTSIDE && !is_twin (row_at (compiler, state)))
      compile_row (compiler, row_at (compiler, state));
  if (!compiler->error)
    pack_rows (compiler);
}
