#include "model/edit/cw-mask.h"

static CwArea
whole (const CwMask *mask)
{
  return (CwArea){ 0, 0, mask->width, mask->height };
}

CwMask *
cw_mask_new (int width, int height, CwArea area)
{
  CwMask *mask = g_new (CwMask, 1);

  *mask = (CwMask){ width, height, .cells = g_malloc0 ((gsize) width * height) };
  area = cw_area_intersection (area, whole (mask));
  if (cw_area_is_empty (area))
    return mask;
  mask->bounds = area;
  for (int y = area.y; y < area.y + area.height; y++)
    memset (&mask->cells[y * width + area.x], 1, area.width);
  return mask;
}

void
cw_mask_free (CwMask *mask)
{
  g_free (mask->cells);
  g_free (mask);
}

void
cw_mask_add (CwMask *mask, int x, int y)
{
  if (!cw_area_contains (whole (mask), x, y))
    return;
  mask->cells[y * mask->width + x] = 1;
  if (!cw_area_contains (mask->bounds, x, y))
    mask->bounds = cw_area_union (mask->bounds, (CwArea){ x, y, 1, 1 });
}

void
cw_mask_plot (const CwMask *mask, CwPlotFunc plot, gpointer data)
{
  for (int y = mask->bounds.y; y < mask->bounds.y + mask->bounds.height; y++)
    for (int x = mask->bounds.x; x < mask->bounds.x + mask->bounds.width; x++)
      if (mask->cells[y * mask->width + x])
        plot (x, y, data);
}

static inline gboolean
joins (const CwMask *mask, const CwCanvas *canvas, int first, int index)
{
  return !mask->cells[index] && canvas->cells[index] == canvas->cells[first]
         && (!canvas->floor || canvas->floor[index] == canvas->floor[first]);
}

/* Adds the row of like cells that @index lies in. Returns: that row. */
static CwArea
add_run (CwMask *mask, const CwCanvas *canvas, int first, int index)
{
  int row = index - index % mask->width;
  int start = index;
  int end = index + 1;

  while (start > row && joins (mask, canvas, first, start - 1))
    start--;
  while (end < row + mask->width && joins (mask, canvas, first, end))
    end++;
  memset (mask->cells + start, 1, end - start);

  CwArea run = { start - row, row / mask->width, end - start, 1 };
  mask->bounds = cw_area_union (mask->bounds, run);
  return run;
}

CwMask *
cw_mask_new_connected (const CwCanvas *canvas, int x, int y)
{
  CwMask *mask = cw_mask_new (canvas->width, canvas->height, (CwArea){ x, y, 1, 1 });
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (CwArea));
  int first = y * mask->width + x;

  if (cw_area_is_empty (mask->bounds))
    return mask;

  CwArea found = add_run (mask, canvas, first, first);
  g_array_append_val (runs, found);
  for (guint i = 0; i < runs->len; i++)
    {
      CwArea run = g_array_index (runs, CwArea, i);

      for (int row = run.y - 1; row <= run.y + 1; row += 2)
        for (int index = row * mask->width + run.x, end = index + run.width;
             row >= 0 && row < mask->height && index < end; index++)
          if (joins (mask, canvas, first, index))
            {
              found = add_run (mask, canvas, first, index);
              g_array_append_val (runs, found);
            }
    }
  return mask;
}

CwMask *
cw_mask_new_same_actor (const CwCanvas *canvas, CwPiece piece)
{
  CwMask *mask = cw_mask_new (canvas->width, canvas->height, (CwArea){});
  const char *actor = cw_piece_info (piece)->actor;

  for (int y = 0, index = 0; y < canvas->height; y++)
    for (int x = 0; x < canvas->width; x++, index++)
      if (cw_piece_info (canvas->cells[index])->actor == actor
          || (canvas->floor && cw_piece_info (canvas->floor[index])->actor == actor))
        cw_mask_add (mask, x, y);
  return mask;
}

CwMask *
cw_mask_new_combined (const CwMask *base, const CwMask *other, CwMaskMode mode)
{
  CwMask *mask = cw_mask_new (other->width, other->height, (CwArea){});
  gboolean keeps = base && mode != CW_MASK_REPLACE;
  CwArea area = keeps ? cw_area_union (base->bounds, other->bounds) : other->bounds;

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (cw_mask_contains (other, x, y) ? mode != CW_MASK_SUBTRACT
                                         : keeps && cw_mask_contains (base, x, y))
        cw_mask_add (mask, x, y);
  return mask;
}
