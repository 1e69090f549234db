#include "model/edit/cw-figures.h"

#include <math.h>

void
cw_plot_line (int x1, int y1, int x2, int y2, CwPlotFunc plot, gpointer data)
{
  int steps = MAX (ABS (x2 - x1), ABS (y2 - y1));

  plot (x1, y1, data);
  for (int i = 1; i <= steps; i++)
    plot (x1 + (int) lround ((double) (x2 - x1) * i / steps),
          y1 + (int) lround ((double) (y2 - y1) * i / steps), data);
}

/* Plots a row of @area that starts @inset from each side and is @thickness wide at each end. */
static void
plot_row (CwArea area, int row, int inset, int thickness, CwPlotFunc plot, gpointer data)
{
  for (int left = inset, right = area.width - 1 - inset; left <= right && thickness > 0;
       left++, right--, thickness--)
    {
      plot (area.x + left, area.y + row, data);
      if (left != right)
        plot (area.x + right, area.y + row, data);
    }
}

void
cw_plot_rectangle (CwArea area, gboolean filled, CwPlotFunc plot, gpointer data)
{
  for (int row = 0; row < area.height; row++)
    plot_row (area, row, 0, filled || row == 0 || row == area.height - 1 ? area.width : 1, plot,
              data);
}

/* Returns: how many cells at each end of @row lie outside the ellipse. */
static int
ellipse_inset (CwArea area, int row)
{
  if (row < 0 || row >= area.height)
    return area.width;

  double y = (2.0 * row + 1) / area.height - 1;
  int inset = (int) lround ((1 - sqrt (1 - y * y)) * area.width / 2 + 0.15);
  return MIN (inset, (area.width - 1) / 2) * (ABS (2 * row + 1 - area.height) > 1);
}

void
cw_plot_ellipse (CwArea area, gboolean filled, CwPlotFunc plot, gpointer data)
{
  for (int row = 0; row < area.height; row++)
    {
      int inset = ellipse_inset (area, row);
      int next = MAX (ellipse_inset (area, row - 1), ellipse_inset (area, row + 1));

      plot_row (area, row, inset, filled ? area.width : MAX (1, next - inset), plot, data);
    }
}
