#include "model/edit/cw-paint.h"

#include "model/cw-values.h"

CwDraft *
cw_draft_new (int width, int height)
{
  CwDraft *draft = g_new (CwDraft, 1);

  *draft = (CwDraft){ width, height, .cells = g_array_new (FALSE, FALSE, sizeof (CwDab)),
                      .floor = g_array_new (FALSE, FALSE, sizeof (CwDab)) };
  return draft;
}

void
cw_draft_free (CwDraft *draft)
{
  g_array_unref (draft->cells);
  g_array_unref (draft->floor);
  g_free (draft);
}

static void
put (CwDraft *draft, GArray *dabs, int x, int y, CwPiece piece)
{
  if (!cw_area_contains (draft->bounds, x, y))
    {
      if (!cw_area_contains ((CwArea){ 0, 0, draft->width, draft->height }, x, y))
        return;
      draft->bounds = cw_area_union (draft->bounds, (CwArea){ x, y, 1, 1 });
    }
  g_array_append_vals (dabs, &(CwDab){ y * draft->width + x, piece }, 1);
}

void
cw_draft_put (CwDraft *draft, int x, int y, CwPiece piece)
{
  put (draft, draft->cells, x, y, piece);
}

void
cw_draft_put_floor (CwDraft *draft, int x, int y, CwPiece piece)
{
  put (draft, draft->floor, x, y, piece);
}

void
cw_draft_exchange (CwDraft *draft, CwCanvas *canvas, gboolean restoring)
{
  if (draft->floor->len && !canvas->floor)
    canvas->floor = cw_pieces_new ((gsize) canvas->width * canvas->height, CW_NO_PIECE);
  cw_dabs_exchange (draft->cells, canvas->cells, restoring);
  cw_dabs_exchange (draft->floor, canvas->floor, restoring);
}

void
cw_edit_paint (CwEdit *edit, int level, const CwDraft *draft)
{
  const CwLevel *target = cw_pack_level (cw_edit_get_pack (edit), level);
  const CwDab *dabs = (const CwDab *) draft->cells->data;
  guint n_dabs = draft->cells->len;

  cw_edit_set_cells (edit, level, CW_LAYER_FLOOR, (CwDab *) draft->floor->data, draft->floor->len);
  cw_edit_set_cells (edit, level, cw_level_paints_on_map (target) ? CW_LAYER_MAP : CW_LAYER_PAINT,
                     dabs, n_dabs);
  if (cw_level_paints_on_map (target) && target->layers[CW_LAYER_PAINT])
    {
      /* Paint left from when the level had shapes would hide the map. */
      g_autofree CwDab *holes = g_new (CwDab, n_dabs);

      for (guint i = 0; i < n_dabs; i++)
        holes[i] = (CwDab){ dabs[i].index, CW_NO_PIECE };
      cw_edit_set_cells (edit, level, CW_LAYER_PAINT, holes, n_dabs);
    }
}

void
cw_edit_put_piece (CwEdit *edit, int level, int x, int y, CwPiece piece)
{
  const CwPack *pack = cw_edit_get_pack (edit);
  const CwLevel *target = cw_pack_level (pack, level);
  g_autoptr (CwDraft) draft = cw_draft_new (target->width, target->height);

  if (cw_piece_has_trait (pack, piece, "floor"))
    cw_draft_put_floor (draft, x, y, piece);
  else
    cw_draft_put (draft, x, y, piece);
  cw_edit_paint (edit, level, draft);
}

gboolean
cw_canvas_follow_painting (CwCanvas *canvas, const CwLevel *level, CwArea painted)
{
  const CwPiece *map = cw_level_paints_on_map (level) ? level->layers[CW_LAYER_MAP] : NULL;
  const CwPiece *paint = level->layers[CW_LAYER_PAINT];
  const CwPiece *floor = level->layers[CW_LAYER_FLOOR];

  if (cw_area_is_empty (painted) || (floor && !canvas->floor))
    return FALSE;
  for (int y = painted.y; y < painted.y + painted.height; y++)
    {
      int first = y * level->width + painted.x;

      if (floor)
        memcpy (canvas->floor + first, floor + first, painted.width * sizeof *floor);
      if (map)
        memcpy (canvas->cells + first, map + first, painted.width * sizeof *map);
      for (int i = first; paint && i < first + painted.width; i++)
        if (paint[i] != CW_NO_PIECE)
          canvas->cells[i] = paint[i];
    }
  return TRUE;
}

gboolean
cw_piece_has_trait (const CwPack *pack, CwPiece piece, const char *trait)
{
  g_autoptr (CwValues) values = cw_values_new (pack, NULL, piece, NULL);

  return values && cw_values_find (values, trait) && cw_values_number (values, trait, 1);
}
