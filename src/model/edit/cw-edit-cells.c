/* The commands that change a level's cells and its size. */
#include "model/edit/cw-command.h"
#include "model/edit/cw-edit.h"

void
cw_dabs_exchange (GArray *dabs, CwPiece *pieces, gboolean restoring)
{
  for (guint i = 0; i < dabs->len; i++)
    {
      CwDab *dab = &g_array_index (dabs, CwDab, restoring ? dabs->len - 1 - i : i);
      CwPiece piece = dab->piece;

      dab->piece = pieces[dab->index];
      pieces[dab->index] = piece;
    }
}

typedef struct
{
  CwCommand command;
  CwLayer layer;
  GArray *dabs; /* of CwDab */
} Cells;

static void
cells_exchange (CwCommand *command, CwPack *pack, gboolean undoing)
{
  const Cells *cells = (Cells *) command;
  const CwLevel *level = cw_pack_level (pack, command->change.level);
  CwPiece *pieces = level->layers[cells->layer];
  guint32 width = level->width;
  guint32 left = G_MAXUINT32, right = 0, first = G_MAXUINT32, last = 0;
  gboolean needs_layout = cells->layer == CW_LAYER_MAP && level->shapes->len > 0;

  cw_dabs_exchange (cells->dabs, pieces, undoing);
  for (guint i = 0; i < cells->dabs->len; i++)
    {
      const CwDab *dab = &g_array_index (cells->dabs, CwDab, i);
      guint32 x = dab->index % width;

      needs_layout |= cells->layer == CW_LAYER_PAINT && pieces[dab->index] == CW_NO_PIECE;
      left = MIN (left, x);
      right = MAX (right, x);
      first = MIN (first, dab->index);
      last = MAX (last, dab->index);
    }
  command->change.painted = needs_layout ? (CwArea){}
                                         : cw_area_between ((int) left, (int) (first / width),
                                                            (int) right, (int) (last / width));
}

static void
cells_clear (CwCommand *command)
{
  g_array_unref (((Cells *) command)->dabs);
}

static gboolean
cells_absorb (CwCommand *command, const CwCommand *next_command)
{
  const Cells *cells = (Cells *) command;
  const Cells *next = (const Cells *) next_command;

  if (next->layer != cells->layer)
    return FALSE;
  g_array_append_vals (cells->dabs, next->dabs->data, next->dabs->len);
  return TRUE;
}

static void
replace_layer (CwEdit *edit, int level, CwLayer layer, CwPiece *pieces)
{
  cw_edit_replace_pointer (edit, level, CW_PART_CELLS,
                           offsetof (CwLevel, layers) + layer * sizeof (CwPiece *), pieces, g_free);
}

void
cw_edit_set_cells (CwEdit *edit, int level, CwLayer layer, const CwDab *dabs, gsize n_dabs)
{
  static const CwCommandKind cells_kind = { cells_exchange, cells_clear, cells_absorb };
  const CwPack *pack = cw_edit_get_pack (edit);
  const CwLevel *target = cw_pack_level (pack, level);
  const CwPiece *pieces = target->layers[layer];
  CwPiece bare = layer == CW_LAYER_MAP ? pack->kit->empty : CW_NO_PIECE;
  gsize n_cells = (gsize) target->width * target->height;
  g_autofree guint8 *seen = g_malloc0 (n_cells / 8 + 1);
  g_autofree CwDab *changes = g_new (CwDab, n_dabs);
  guint n_changes = 0;

  /* Backwards, because the last dab on a cell is the one that counts. */
  for (gsize i = n_dabs; i-- > 0;)
    {
      guint32 index = dabs[i].index;

      if (!(seen[index / 8] & 1 << index % 8) && dabs[i].piece != (pieces ? pieces[index] : bare))
        changes[n_changes++] = dabs[i];
      seen[index / 8] |= 1 << index % 8;
    }
  if (n_changes == 0)
    return;
  if (!pieces)
    replace_layer (edit, level, layer, cw_pieces_new (n_cells, bare));

  Cells *cells = cw_command_new (&cells_kind, sizeof *cells, level, CW_PART_CELLS);
  cells->layer = layer;
  cells->dabs =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (CwDab)), changes, n_changes);
  cw_edit_apply (edit, cells);
}

typedef struct
{
  CwCommand command;
  int width, height;
} Size;

static void
size_exchange (CwCommand *command, CwPack *pack, gboolean undoing)
{
  Size *size = (Size *) command;
  CwLevel *level = cw_pack_level (pack, command->change.level);
  Size held = *size;

  size->width = level->width;
  size->height = level->height;
  level->width = held.width;
  level->height = held.height;
}

static void
revise_cells (CwEdit *edit, int level, CwLayer layer, const CwPiece *pieces)
{
  const CwLevel *target = cw_pack_level (cw_edit_get_pack (edit), level);
  g_autoptr (GArray) dabs = g_array_new (FALSE, FALSE, sizeof (CwDab));

  for (guint32 i = 0; i < (guint32) (target->width * target->height); i++)
    if (pieces[i] != target->layers[layer][i])
      g_array_append_vals (dabs, &(CwDab){ i, pieces[i] }, 1);
  cw_edit_set_cells (edit, level, layer, (CwDab *) dabs->data, dabs->len);
}

void
cw_edit_revise_layers (CwEdit *edit, int level, CwLevel *revised)
{
  static const CwCommandKind size_kind = { size_exchange };
  const CwLevel *target = cw_pack_level (cw_edit_get_pack (edit), level);
  gboolean resized = target->width != revised->width || target->height != revised->height;

  for (CwLayer layer = 0; layer < CW_N_LAYERS; layer++)
    if (!resized && target->layers[layer] && revised->layers[layer])
      revise_cells (edit, level, layer, revised->layers[layer]);
    else if (target->layers[layer] || revised->layers[layer])
      replace_layer (edit, level, layer, g_steal_pointer (&revised->layers[layer]));
  if (resized)
    {
      Size *size = cw_command_new (&size_kind, sizeof *size, level, CW_PART_SIZE);

      size->width = revised->width;
      size->height = revised->height;
      cw_edit_apply (edit, size);
    }
}
