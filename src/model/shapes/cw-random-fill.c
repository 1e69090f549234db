/* The random fill: a rectangle of one actor, with up to four others scattered over it. */
#include "model/shapes/cw-drawing.h"

constexpr int N_DRAWS = 256;

/* Every cell of the box uses a draw, even one that is outside the canvas or is left alone. */
static void
draw_random_fill (const CwShape *shape, CwCanvas *canvas)
{
  CwShapeBox box = cw_shape_box (shape);
  guint32 seed = cw_shape_take_seed (shape, canvas);
  CwC64Random c64 = cw_c64_random_seeded ((gint32) seed);
  CwTwister twister;

  cw_twister_seed (&twister, seed);
  for (int y = box.top; y <= box.bottom; y++)
    for (int x = box.left; x <= box.right; x++)
      {
        gint32 draw = shape->variant == CW_GENERATOR_C64
                          ? cw_c64_random_next (&c64)
                          : (gint32) cw_twister_below (&twister, N_DRAWS);

        if (shape->other == CW_NO_PIECE || cw_canvas_get (canvas, x, y) == shape->other)
          cw_canvas_put (canvas, x, y,
                         cw_scatter_pick (shape->piece, shape->scatter, shape->thresholds, draw));
      }
}

#define PAIR(n, piece_label, threshold_label)                                                      \
  CW_SHAPE_PIECE (scatter[(n) - 1], "scatter-" #n, piece_label, N_ ("What is scattered.")),        \
      CW_SHAPE_VALUE (INT, thresholds[(n) - 1], "threshold-" #n, "0", threshold_label,             \
                      N_ ("It takes the cells that draw less than this, out of 256, unless a "     \
                          "later one does."),                                                      \
                      .max = N_DRAWS)

static const char *const generator_names[] = { "twister", "c64", NULL };

const CwShapeKind cw_random_fill_shape = {
  .name = "random-fill",
  .label = N_ ("Random fill"),
  .help = N_ ("Scatters up to four actors over a rectangle."),
  .attributes = CW_SHAPE_ATTRIBUTES (
      CW_SHAPE_ENDS, CW_SHAPE_SEEDS,
      CW_SHAPE_PIECE (piece, "actor", N_ ("Ground"), N_ ("What is drawn between the others.")),
      PAIR (1, N_ ("First actor"), N_ ("First threshold")),
      PAIR (2, N_ ("Second actor"), N_ ("Second threshold")),
      PAIR (3, N_ ("Third actor"), N_ ("Third threshold")),
      PAIR (4, N_ ("Fourth actor"), N_ ("Fourth threshold")),
      CW_SHAPE_PIECE (other, "only", N_ ("Only over"), N_ ("If set, other cells are left alone.")),
      CW_SHAPE_VALUE (CHOICE, variant, "generator", "twister", N_ ("Generator"),
                      N_ ("The Commodore 64's gives the patterns of the classic caves."),
                      .choices = generator_names)),
  .draw = draw_random_fill,
  .box_work = 4,
  .geometry = CW_GEOMETRY_BOX,
};
