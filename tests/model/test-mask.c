/* The wand's selection, against the slow and obvious way to find it. */
#include "model/edit/cw-mask.h"

constexpr int N_MAPS = 200;
constexpr int MAX_SIDE = 12;

static gboolean
touches (const CwMask *mask, int x, int y)
{
  return cw_mask_contains (mask, x - 1, y) || cw_mask_contains (mask, x + 1, y)
         || cw_mask_contains (mask, x, y - 1) || cw_mask_contains (mask, x, y + 1);
}

static CwMask *
grow_from (const CwCanvas *canvas, int x, int y)
{
  int width = canvas->width;
  int n_cells = width * canvas->height;
  CwMask *mask = cw_mask_new (width, canvas->height, (CwArea){ x, y, 1, 1 });

  for (int round = 0; round < n_cells; round++)
    for (int i = 0; i < n_cells; i++)
      if (canvas->cells[i] == canvas->cells[y * width + x] && touches (mask, i % width, i / width))
        cw_mask_add (mask, i % width, i / width);
  return mask;
}

static void
test_connected_cells (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int map = 0; map < N_MAPS; map++)
    {
      int width = g_rand_int_range (rand, 1, MAX_SIDE);
      int height = g_rand_int_range (rand, 1, MAX_SIDE);
      int x = g_rand_int_range (rand, 0, width);
      int y = g_rand_int_range (rand, 0, height);
      g_autoptr (CwCanvas) canvas =
          cw_canvas_new (width, height, 1, 0, cw_piece_new ("dirt", NULL));

      for (int i = 0; i < width * height; i++)
        if (g_rand_int_range (rand, 0, 3) == 0)
          canvas->cells[i] = cw_piece_new ("wall", NULL);

      g_autoptr (CwMask) found = cw_mask_new_connected (canvas, x, y);
      g_autoptr (CwMask) grown = grow_from (canvas, x, y);
      g_assert_cmpmem (found->cells, width * height, grown->cells, width * height);
      g_assert_cmpmem (&found->bounds, sizeof (CwArea), &grown->bounds, sizeof (CwArea));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mask/connected", test_connected_cells);
  return g_test_run ();
}
