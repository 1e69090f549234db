/* The camera that follows the player, and the picture that it takes. It needs no display. */
#pragma once

#include "editor/playtest/cw-play.h"

/* Lengths are in the widget's pixels. Set the first four fields; the rest may start as zeros. */
typedef struct
{
  int width, height;
  int scale_factor;
  double zoom;     /* the size of a cell; 0 for the whole level, unless its sprites would shrink */
  gboolean panned; /* it was moved by hand, and follows nobody until the next tick */
  guint32 tick;
  double cell_size;
  double x, y; /* of the level's corner */
} CwCamera;

/* Moves as little as keeps the player near the middle, then draws the world and its debug shapes.
 * @play must have something loaded. */
void cw_camera_draw (CwCamera *camera, CwPlay *play, cairo_t *cr);

/* Returns: FALSE if the point is over no cell. */
gboolean cw_camera_find_cell (const CwCamera *camera, const CwRules *rules, double x, double y,
                              int *column, int *row);
