/* A rectangle of cells. */
#pragma once

#include <glib.h>

/* It is empty if either side is 0. */
typedef struct
{
  int x, y, width, height;
} CwArea;

static inline gboolean
cw_area_is_empty (CwArea area)
{
  return area.width <= 0 || area.height <= 0;
}

static inline gboolean
cw_area_contains (CwArea area, int x, int y)
{
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/* Returns: the area that has these two cells at opposite corners. */
static inline CwArea
cw_area_between (int x1, int y1, int x2, int y2)
{
  return (CwArea) { MIN (x1, x2), MIN (y1, y2), ABS (x2 - x1) + 1, ABS (y2 - y1) + 1 };
}

static inline CwArea
cw_area_union (CwArea a, CwArea b)
{
  if (cw_area_is_empty (a) || cw_area_is_empty (b))
    return cw_area_is_empty (a) ? b : a;
  return cw_area_between (MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x + a.width, b.x + b.width) - 1,
                          MAX (a.y + a.height, b.y + b.height) - 1);
}

static inline CwArea
cw_area_intersection (CwArea a, CwArea b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);

  return (CwArea) { x, y, MAX (0, MIN (a.x + a.width, b.x + b.width) - x),
                    MAX (0, MIN (a.y + a.height, b.y + b.height) - y) };
}
