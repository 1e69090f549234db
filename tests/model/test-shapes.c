/* What each shape draws, at and beyond the edges too, and how shapes are edited. */
#include "model/cw-level.h"
#include "support/cw-test-cases.h"

typedef struct
{
  const char *name;
  const char
      *before;       /* rows between '|'; each character is an actor, and 'o' is the usual ground */
  const char *shape; /* its kind, then attribute=value */
  const char *after;
  CwWrap wrap;
} Case;

#define BLANK "ooooo|ooooo|ooooo"
#define MAZE_GROUND                                                                                \
  "ooooooooooo|ooooooooooo|ooooooooooo|ooooooooooo|ooooooooooo|ooooooooooo|ooooooooooo"
#define MAZE "maze x2=10 y2=6 seeds=1 actor=W path=_ "

static const Case cases[] = {
  { "point", BLANK, "point x=1 y=2 actor=A", "ooooo|ooooo|oAooo" },
  { "point-outside", BLANK, "point x=5 y=0 actor=A", BLANK },
  { "point-of-no-piece", BLANK, "point x=1 y=1", BLANK },
  { "torus", BLANK, "point x=-1 y=3 actor=A", "ooooA|ooooo|ooooo", CW_WRAP_TORUS },
  { "torus-far-left", BLANK, "point x=-6 actor=A", BLANK, CW_WRAP_TORUS },
  { "rows", BLANK, "point x=6 actor=A", "ooooo|oAooo|ooooo", CW_WRAP_ROWS },
  { "rows-backwards", BLANK, "point x=-1 y=1 actor=A", "ooooA|ooooo|ooooo", CW_WRAP_ROWS },
  { "rows-whole-width-back", BLANK, "point x=-5 y=1 actor=A", BLANK, CW_WRAP_ROWS },
  { "line", BLANK, "line x2=4 y2=2 actor=A", "Aoooo|oAAoo|oooAA" },
  { "line-from-other-end", BLANK, "line x1=4 y1=2 actor=A", "Aoooo|oAAoo|oooAA" },
  { "line-steep", BLANK, "line x1=1 y2=2 actor=A", "oAooo|Aoooo|Aoooo" },
  { "rectangle", BLANK, "rectangle x1=3 y1=2 actor=A", "AAAAo|AooAo|AAAAo" },
  { "filled-rectangle", BLANK, "filled-rectangle x1=1 x2=2048 y2=2 actor=A inside=B",
    "oAAAA|oABBB|oAAAA" },
  { "raster", BLANK, "raster x1=-2 x2=4 y2=2 step-x=3 actor=A", "oAooA|ooooo|oAooA" },
  { "raster-backwards", BLANK, "raster x1=3 x2=1 step-x=-2 actor=A", "oAAAo|ooooo|ooooo" },
  { "join-sees-its-writes", "oAooo", "join dx=1 find=A actor=A", "oAAAA" },
  { "join-backward", "oAooo", "join dx=1 find=A actor=A search=backward", "oAAoo" },
  { "flood-fill", "ooWoo|oBWoo|WWooo", "flood-fill actor=A find=o", "AAWoo|ABWoo|WWooo" },
  { "flood-fill-elsewhere", "Woo", "flood-fill actor=A find=o", "Woo" },
  { "boundary-fill", "ooWoo|oBWoo|WWooo", "boundary-fill actor=A boundary=W", "AAWoo|AAWoo|WWooo" },
  { "copy-over-itself", "ABCoo", "copy x2=2 to-x=1", "AABCo" },
  { "copy-turned", "ABoo|CDoo", "copy x2=1 y2=1 to-x=2 mirror=true flip=true", "ABDC|CDBA" },
  { "copy-reads-round-the-edge", "ooooA", "copy x1=-1 x2=-1", "AoooA" },
  { "copy-except", "ABoo", "copy x2=1 to-x=2 except=A", "ABoB" },
  /* Seed 1 draws 37, 235, 140, 72; the Commodore 64's seed 10 draws 5, 147, 108, 205, 121. */
  { "random-fill", "oooo",
    "random-fill x2=3 seeds=1 actor=A scatter-1=B threshold-1=141 scatter-2=C threshold-2=72",
    "CABB" },
  { "random-fill-draws-for-every-cell", "oWoo",
    "random-fill x1=-1 x2=3 seeds=10 generator=c64 actor=A scatter-1=B threshold-1=130 only=o",
    "AWAB" },
  { "maze-perfect", MAZE_GROUND, MAZE "type=perfect",
    "___W_______|WW_W_W_WWWW|_W_W_W_____|_W_WWWWWWW_|_W_______W_|_WWWWWWW_W_|___________" },
  { "maze-braid", MAZE_GROUND, MAZE "type=braid",
    "___W_______|_W_W_W_WWW_|_W_W_______|_W_WWWWWWW_|_W_______W_|_WWWWWWW_W_|___________" },
  { "maze-unicursal", MAZE_GROUND, MAZE "type=unicursal",
    "_______W___|_WWWWW_W_W_|_____W_W_W_|WWWW_W_W_W_|_____W___W_|_WWWWWWWWW_|___________" },
  { "maze-with-no-room", "ooo", "maze x2=2 path-width=2 actor=W path=_", "WWW" },
};

static CwShape
parse_shape (const char *text)
{
  g_auto (GStrv) words = cw_split_words (text);
  g_autoptr (GError) error = NULL;
  CwShape shape;

  cw_shape_init (&shape, cw_shape_kind_find (words[0], NULL));
  for (guint i = 1; words[i]; i++)
    {
      g_auto (GStrv) pair = g_strsplit (words[i], "=", 2);

      cw_shape_set_text (&shape, cw_attributes_find (shape.kind->attributes, pair[0]), pair[1],
                         &error);
      g_assert_no_error (error);
    }
  return shape;
}

static void
test_drawing (gconstpointer data)
{
  const Case *test = data;
  int width = (int) strcspn (test->before, "|");
  int height = (int) (strlen (test->before) + 1) / (width + 1);
  g_autoptr (CwCanvas) canvas = cw_canvas_new (width, height, 1, 0, CW_NO_PIECE);
  g_autofree char *picture = g_strdup (test->before);
  CwShape shape = parse_shape (test->shape);

  canvas->wrap = test->wrap;
  canvas->wrap_shapes = TRUE;
  for (int i = 0; i < width * height; i++)
    canvas->cells[i] = cw_piece_new ((char[]){ picture[i + i / width], '\0' }, NULL);
  cw_shape_draw (&shape, canvas);
  for (int i = 0; i < width * height; i++)
    picture[i + i / width] = *cw_piece_text (canvas->cells[i]);
  g_assert_cmpstr (picture, ==, test->after);
  g_assert_false (canvas->used_seed);
}

static void
test_seed_from_level (void)
{
  g_autoptr (CwCanvas) canvas = cw_canvas_new (1, 1, 2, 1, cw_piece_new ("o", NULL));
  CwShape shape = parse_shape ("maze path-width=9 seeds=-1 actor=W");

  shape.difficulties = 1;
  cw_shape_draw (&shape, canvas);
  g_assert_false (canvas->used_seed);
  shape.difficulties = 2;
  cw_shape_draw (&shape, canvas);
  g_assert_true (canvas->used_seed);
  g_assert_cmpuint (cw_twister_next (&canvas->twister), ==, 4282876139U);
}

static void
test_million_cells (void)
{
  const int side = CW_MAX_LEVEL_SIDE;
  g_autoptr (CwCanvas) canvas = cw_canvas_new (side, side, 1, 0, cw_piece_new ("o", NULL));
  CwShape maze = parse_shape ("maze x2=1023 y2=1023 actor=W path=_");
  CwShape flood = parse_shape ("flood-fill actor=A find=_");
  int n_flooded = 0;

  cw_shape_draw (&maze, canvas);
  cw_shape_draw (&flood, canvas);
  for (int i = 0; i < side * side; i++)
    n_flooded += canvas->cells[i] == flood.piece;
  /* A perfect maze is a tree: every room, and one passage fewer. */
  g_assert_cmpint (n_flooded, ==, 2 * (side / 2) * (side / 2) - 1);
}

static void
test_limits (void)
{
  g_autoptr (CwLevel) level = cw_level_new ("", 40, 22);
  g_autoptr (GError) error = NULL;
  CwShape shape = parse_shape ("maze x2=2048 y2=2048");

  g_assert_false (cw_shape_set_text (&shape, shape.kind->attributes, "2000000000", NULL));
  g_array_append_val (level->shapes, shape);
  g_assert_true (cw_level_check_shapes (level, NULL));
  for (int i = 0; i < 10; i++)
    g_array_append_val (level->shapes, shape);
  g_assert_false (cw_level_check_shapes (level, &error));
  g_assert_nonnull (strstr (error->message, "limit"));
}

static void
test_seeds_as_text (void)
{
  CwShape shape = parse_shape ("maze");
  const CwAttribute *seeds = cw_attributes_find (shape.kind->attributes, "seeds");

  g_assert_true (cw_shape_set_text (&shape, seeds, "7 -1 3 3", NULL));
  g_assert_cmpint (shape.seeds[4], ==, 3);
  g_autofree char *text = cw_shape_get_text (&shape, seeds);
  g_assert_cmpstr (text, ==, "7 -1 3");
}

static void
test_handles (void)
{
  CwShape shape = parse_shape ("rectangle x1=1 y1=2 x2=5 y2=6");
  CwShapeHandle handles[CW_MAX_SHAPE_HANDLES];
  const CwShapeHandle expected[] = { { 11, 20 }, { 18, 26 }, { 18, 20 }, { 11, 26 } };

  cw_shape_drag_handle (&shape, 2, 8, 0);
  cw_shape_translate (&shape, 10, 20);
  g_assert_cmpuint (cw_shape_get_handles (&shape, handles), ==, 4);
  g_assert_cmpmem (handles, sizeof handles, expected, sizeof expected);
  cw_shape_translate (&shape, G_MAXINT, 0);
  g_assert_cmpint (shape.x2, ==, CW_MAX_SHAPE_COORDINATE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_add (test_drawing, &cases[i], "/shapes/draw/%s", cases[i].name);
  g_test_add_func ("/shapes/seed-from-level", test_seed_from_level);
  g_test_add_func ("/shapes/million-cells", test_million_cells);
  g_test_add_func ("/shapes/limits", test_limits);
  g_test_add_func ("/shapes/seeds-as-text", test_seeds_as_text);
  g_test_add_func ("/shapes/handles", test_handles);
  return g_test_run ();
}
