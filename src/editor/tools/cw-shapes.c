#include "editor/tools/cw-shapes.h"

#include "engine/cw-layout.h"

#include <glib/gi18n.h>

/* Returns: (transfer full): the ground and the first @n_shapes shapes, without the paint. */
static CwCanvas *
lay_out_under (CwDocument *document, guint n_shapes, int difficulty)
{
  CwLevel level = *cw_document_get_level (document);
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (CwShape));

  level.shapes = g_array_append_vals (shapes, level.shapes->data, n_shapes);
  level.layers[CW_LAYER_PAINT] = NULL;
  return cw_lay_out (cw_document_get_pack (document), &level, difficulty,
                     cw_document_get_seed (document));
}

/* Draws @shape. Returns: (transfer full): what it would have drawn with a piece that no cell
 * holds, which also shows the cells that it writes without changing. */
static CwPiece *
draw_and_trace (const CwShape *shape, CwCanvas *canvas, CwPiece tracer)
{
  CwCanvas trial = *canvas;
  CwShape traced = *shape;

  trial.cells = g_memdup2 (canvas->cells, sizeof (CwPiece) * canvas->width * canvas->height);
  if (traced.piece != CW_NO_PIECE)
    traced.piece = tracer;
  cw_shape_draw (&traced, &trial);
  cw_shape_draw (shape, canvas);
  return trial.cells;
}

static CwPiece
tracer_piece (void)
{
  return cw_piece_new ("(tracer)", NULL);
}

/* A copy, or the inside of a box, may well put down what was there already. */
static gboolean
covers_box (const CwShape *shape, int x, int y)
{
  CwArea box = cw_area_between (shape->x1, shape->y1, shape->x2, shape->y2);

  if (shape->kind->geometry == CW_GEOMETRY_BOX_AND_PLACE)
    return cw_area_contains ((CwArea){ shape->dx, shape->dy, box.width, box.height }, x, y);
  return shape->kind->geometry == CW_GEOMETRY_BOX && shape->other != CW_NO_PIECE
         && cw_area_contains (box, x, y);
}

int
cw_shapes_find_at (CwDocument *document, int x, int y)
{
  const GArray *shapes = cw_document_get_level (document)->shapes;
  int difficulty = cw_document_get_difficulty (document);
  int found = CW_NO_SHAPE;

  if (cw_document_get_piece_at (document, x, y) == CW_NO_PIECE)
    return found;

  g_autoptr (CwCanvas) canvas = lay_out_under (document, 0, difficulty);
  int index = y * canvas->width + x;
  for (guint i = 0; i < shapes->len; i++)
    {
      const CwShape *shape = &g_array_index (shapes, CwShape, i);
      CwPiece before = canvas->cells[index];
      g_autofree CwPiece *traced = draw_and_trace (shape, canvas, tracer_piece ());

      if (traced[index] != before
          || (shape->difficulties & 1U << (difficulty - 1) && covers_box (shape, x, y)))
        found = (int) i;
    }
  return found;
}

/* A copy has no piece of its own, so it shows the first cell that it repeats. */
CwPiece
cw_shapes_get_emblem (CwDocument *document, const CwShape *shape)
{
  if (shape->kind == &cw_copy_shape)
    return cw_document_get_piece_at (document, shape->x1, shape->y1);
  return shape->piece != CW_NO_PIECE ? shape->piece : shape->scatter[0];
}

static void
uncover (CwDocument *document, CwEdit *edit, const CwShape *shape)
{
  g_autoptr (CwCanvas) canvas =
      lay_out_under (document, cw_document_get_level (document)->shapes->len,
                     cw_document_get_difficulty (document));
  int n_cells = canvas->width * canvas->height;
  g_autofree CwPiece *before = g_memdup2 (canvas->cells, sizeof (CwPiece) * n_cells);
  g_autofree CwPiece *traced = draw_and_trace (shape, canvas, tracer_piece ());
  g_autoptr (GArray) holes = g_array_new (FALSE, FALSE, sizeof (CwDab));

  for (int i = 0; i < n_cells; i++)
    if (traced[i] != before[i] || covers_box (shape, i % canvas->width, i / canvas->width))
      g_array_append_vals (holes, &(CwDab){ i, CW_NO_PIECE }, 1);
  cw_edit_set_cells (edit, cw_document_get_level_index (document), CW_LAYER_PAINT,
                     (CwDab *) holes->data, holes->len);
}

void
cw_shapes_add (CwDocument *document, CwEdit *edit, const CwShape *shape)
{
  const CwLevel *level = cw_document_get_level (document);

  if (level->layers[CW_LAYER_PAINT])
    uncover (document, edit, shape);
  cw_edit_put_shape (edit, cw_document_get_level_index (document), level->shapes->len, shape);
}

void
cw_shapes_flatten (CwDocument *document, guint n_shapes)
{
  CwLevel *flat = cw_level_copy (cw_document_get_level (document));
  g_autoptr (CwCanvas) canvas =
      lay_out_under (document, n_shapes, cw_document_get_difficulty (document));
  g_autofree CwPiece *paint =
      n_shapes == flat->shapes->len ? g_steal_pointer (&flat->layers[CW_LAYER_PAINT]) : NULL;

  for (int i = 0; paint && i < flat->width * flat->height; i++)
    if (paint[i] != CW_NO_PIECE)
      canvas->cells[i] = paint[i];
  g_free (flat->layers[CW_LAYER_MAP]);
  flat->layers[CW_LAYER_MAP] = g_steal_pointer (&canvas->cells);
  if (n_shapes)
    g_array_remove_range (flat->shapes, 0, n_shapes);
  cw_document_select_shape (document, CW_NO_SHAPE);

  g_autoptr (CwEdit) edit = cw_document_edit (document, _ ("Flatten Shapes"));
  cw_edit_revise_level (edit, cw_document_get_level_index (document), flat);
}

gboolean
cw_shapes_flattening_loses (CwDocument *document, guint n_shapes)
{
  g_autoptr (CwCanvas) first = lay_out_under (document, n_shapes, 1);

  for (int i = 2; i <= cw_document_get_pack (document)->kit->difficulties; i++)
    {
      g_autoptr (CwCanvas) other = lay_out_under (document, n_shapes, i);

      if (other->used_seed
          || memcmp (first->cells, other->cells, sizeof (CwPiece) * first->width * first->height)
                 != 0)
        return TRUE;
    }
  return first->used_seed;
}
