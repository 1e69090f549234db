#include "model/cw-canvas.h"

/* Where the Commodore 64 generator stands when no random fill has used it. */
constexpr int C64_RESTING_SEED = 30;

CwCanvas *
cw_canvas_new (int width, int height, int difficulty, gint32 seed, CwPiece fill)
{
  CwCanvas *canvas = g_new0 (CwCanvas, 1);

  canvas->width = width;
  canvas->height = height;
  canvas->difficulty = difficulty;
  canvas->seed = seed;
  canvas->cells = cw_pieces_new ((gsize) width * height, fill);
  cw_twister_seed (&canvas->twister, (guint32) seed);
  canvas->c64 = cw_c64_random_seeded (C64_RESTING_SEED);
  return canvas;
}

void
cw_canvas_free (CwCanvas *canvas)
{
  g_free (canvas->cells);
  g_free (canvas->floor);
  g_free (canvas);
}
