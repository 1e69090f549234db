/* Drawing movers: by row, then z-index, then x, and part of the way from where they were. */
#include "engine/cw-movers.h"
#include "render/cw-painter-private.h"

#include <math.h>

/* A mover that gets further than this in one tick has jumped, and does not glide. */
#define MAX_GLIDE_UNITS CW_CELL_UNITS

typedef struct
{
  int row, z_index;
  double x, y; /* its centre, in cells */
  double scale;
  CwPiece piece;
} Figure;

gboolean
cw_locate_mover (const CwWorld *world, const CwMotion *motion, guint index, double *x, double *y)
{
  CwMoverView now;
  CwMoverView before;

  if (!cw_world_get_mover (world, index, &now))
    return FALSE;
  if (!motion || !motion->previous || !cw_world_get_mover (motion->previous, index, &before)
      || MAX (ABS (now.x - before.x), ABS (now.y - before.y)) > MAX_GLIDE_UNITS)
    before = now;

  double remaining = motion ? 1 - CLAMP (motion->progress, 0, 1) : 0;
  *x = (now.x - (now.x - before.x) * remaining) / CW_CELL_UNITS;
  *y = (now.y - (now.y - before.y) * remaining) / CW_CELL_UNITS;
  return TRUE;
}

static int
compare_figures (gconstpointer first, gconstpointer second)
{
  const Figure *a = first;
  const Figure *b = second;

  if (a->row != b->row)
    return a->row - b->row;
  if (a->z_index != b->z_index)
    return a->z_index - b->z_index;
  return (a->x > b->x) - (a->x < b->x);
}

/* Returns: (transfer full): the figures that reach into @visible, in the order of drawing. */
static GArray *
list_figures (const CwWorld *world, const CwMotion *motion, CwCellBounds visible)
{
  GArray *figures = g_array_new (FALSE, FALSE, sizeof (Figure));

  for (guint index = 0; index < cw_world_count_movers (world); index++)
    {
      CwMoverView mover;
      Figure figure;

      if (!cw_world_get_mover (world, index, &mover)
          || !cw_locate_mover (world, motion, index, &figure.x, &figure.y))
        continue;

      const CwMoverParams *params = mover.row->params;
      figure.row = cw_rules_y (world->rules, mover.cell);
      figure.z_index = params->z_index;
      /* A sprite fills a cell, and grows only with a mover that is larger than one. */
      figure.scale = MAX ((double) params->size / CW_MILLION, 1);
      figure.piece = mover.pose->info->piece;
      if (figure.x + figure.scale > visible.left && figure.x - figure.scale < visible.right
          && figure.y + figure.scale > visible.top && figure.y - figure.scale < visible.bottom)
        g_array_append_val (figures, figure);
    }
  /* This sort is stable, so equals stay in the order of their indices. */
  g_array_sort (figures, compare_figures);
  return figures;
}

void
cw_painter_draw_movers (CwPainter *painter, cairo_t *cr, const CwView *view, const CwWorld *world,
                        const CwMotion *motion)
{
  CwCellBounds visible =
      cw_view_visible_cells (view, cr, world->rules->width, world->rules->height);
  g_autoptr (GArray) figures = list_figures (world, motion, visible);

  for (guint i = 0; i < figures->len; i++)
    {
      const Figure *figure = &g_array_index (figures, Figure, i);
      CwView scaled = *view;

      scaled.cell_size *= figure->scale;
      cw_painter_draw_piece (painter, cr, &scaled, figure->piece, figure->x / figure->scale - 0.5,
                             figure->y / figure->scale - 0.5);
    }
}
