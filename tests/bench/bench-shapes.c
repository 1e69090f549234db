/* Laying out a level with one shape of each kind across it, at the usual area and far larger. */
#include "engine/cw-layout.h"
#include "support/cw-bench.h"
#include "support/cw-test-packs.h"

static guint64
lay_out (gpointer pack)
{
  cw_canvas_free (cw_lay_out (pack, cw_pack_level (pack, 0), 1, 0));
  return 1;
}

/* With no @kind it is the bare ground, whose time the others include. */
static void
measure (CwPack *pack, const CwShapeKind *kind, int side)
{
  g_autofree char *scene = g_strdup_printf ("lay-out-%s-%d", kind ? kind->name : "ground", side);
  CwLevel *level = cw_level_new ("", side, side);
  CwShape shape;

  g_ptr_array_set_size (pack->levels, 0);
  g_ptr_array_add (pack->levels, level);
  if (kind)
    {
      cw_shape_init (&shape, kind);
      shape.x1 = shape.y1 = 1;
      shape.x2 = shape.y2 = side - 2;
      shape.piece = cw_piece_new ("wall", NULL);
      shape.other = cw_piece_new (kind == &cw_boundary_fill_shape ? "steel-wall" : "dirt", NULL);
      g_array_append_val (level->shapes, shape);
    }
  cw_bench_run (scene, "level", lay_out, pack);
}

int
main (int argc, char **argv)
{
  static const int sides[] = { 32, 320, CW_MAX_LEVEL_SIDE };
  g_autoptr (CwPack) pack = cw_test_frozen_pack ("boulder-dash");

  cw_bench_init (argc, argv);
  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      measure (pack, NULL, sides[i]);
      for (const CwShapeKind *const *kind = cw_shape_kinds; *kind; kind++)
        measure (pack, *kind, sides[i]);
    }
  return cw_bench_finish ();
}
