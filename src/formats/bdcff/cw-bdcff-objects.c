/* The table of drawing objects, and writing them. */
#include "formats/bdcff/cw-bdcff-objects.h"

#include "base/cw-text.h"
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff-words.h"

#define ENDS "x1", "y1", "x2", "y2"

/* A shape is written as the first that suits it. */
static const CwBdcffObject objects[] = {
  { "Point", &cw_point_shape, "nne", { "x", "y", "actor" } },
  { "Line", &cw_line_shape, "nnnne", { ENDS, "actor" } },
  { "Rectangle", &cw_rectangle_shape, "nnnne", { ENDS, "actor" } },
  { "FillRect", &cw_filled_rectangle_shape, "nnnnei", { ENDS, "actor", "inside" } },
  { "Raster", &cw_raster_shape, "nnccnne", { ENDS, "step-x", "step-y", "actor" } },
  { "Add", &cw_join_shape, "nnfe", { "dx", "dy", "find", "actor" }, CW_JOIN_FORWARD },
  { "Join", &cw_join_shape, "nnfe", { "dx", "dy", "find", "actor" }, CW_JOIN_FORWARD },
  { "AddBackward", &cw_join_shape, "nnfe", { "dx", "dy", "find", "actor" }, CW_JOIN_BACKWARD },
  { "FloodFill", &cw_flood_fill_shape, "nnef", { "x", "y", "actor", "find" } },
  { "BoundaryFill", &cw_boundary_fill_shape, "nnef", { "x", "y", "actor", "boundary" } },
  { "CopyPaste", &cw_copy_shape, "nnnnnnbb", { ENDS, "to-x", "to-y", "mirror", "flip" } },
  { "RandomFill",
    &cw_random_fill_shape,
    "nnnnsep",
    { ENDS, "seeds", "actor", "only" },
    CW_GENERATOR_TWISTER },
  { "RandomFillC64",
    &cw_random_fill_shape,
    "nnnnsep",
    { ENDS, "seeds", "actor", "only" },
    CW_GENERATOR_C64 },
  { "Maze",
    &cw_maze_shape,
    "nnnnaaaseet",
    { ENDS, "wall-width", "path-width", "horizontal", "seeds", "actor", "path", "type" } },
};

const CwBdcffObject *
cw_bdcff_find_object (const char *key)
{
  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    if (cw_bdcff_same_word (objects[i].key, key))
      return &objects[i];
  return NULL;
}

const CwBdcffObject *
cw_bdcff_object_of_shape (const CwShape *shape)
{
  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    if (objects[i].kind == shape->kind
        && (objects[i].variant == shape->variant || strchr (objects[i].arguments, CW_BDCFF_TYPE)))
      return &objects[i];
  return NULL;
}

/* Changes one axis of a raster to a start, a count and a step that is not 0. */
static void
count_raster (gint32 *start, gint32 *end, gint32 *step)
{
  gint32 span = *end - *start;

  if (*step == 0 || span % *step != 0)
    {
      *start = MIN (*start, *end);
      *step = MAX (*step, 1);
      span = ABS (span);
    }
  *end = span / *step + 1;
}

static CwShape
make_writable (const CwShape *original)
{
  CwShape shape = *original;

  if (shape.kind == &cw_raster_shape)
    {
      count_raster (&shape.x1, &shape.x2, &shape.dx);
      count_raster (&shape.y1, &shape.y2, &shape.dy);
    }
  /* GDash fails on a maze with no room for a path. This draws the same, and takes the same seed. */
  if (shape.kind == &cw_maze_shape && shape.variant != CW_MAZE_UNICURSAL
      && MIN (ABS (shape.x2 - shape.x1), ABS (shape.y2 - shape.y1)) + 1 < shape.path_width)
    {
      shape.kind = &cw_random_fill_shape;
      shape.variant = CW_GENERATOR_TWISTER;
      shape.other = CW_NO_PIECE;
    }
  return shape;
}

static void
append_element (GString *text, CwPiece piece)
{
  const char *name = cw_bdcff_element_name (piece);

  g_string_append (g_string_append_c (text, ' '), name ? name : "NONE");
}

static void
append_number (GString *text, gint32 number)
{
  if (text->str[text->len - 1] != '=')
    g_string_append_c (text, ' ');
  cw_text_append_int (text, number);
}

static void
append_pairs (GString *text, const CwShape *shape)
{
  guint n_pairs = CW_SCATTER_PAIRS;

  while (n_pairs > 0 && shape->scatter[n_pairs - 1] == CW_NO_PIECE
         && shape->thresholds[n_pairs - 1] == 0)
    n_pairs--;
  for (guint i = 0; i < n_pairs; i++)
    {
      append_element (text, shape->scatter[i]);
      append_number (text, shape->thresholds[i]);
    }
  if (shape->other != CW_NO_PIECE)
    append_element (text, shape->other);
}

static void
append_argument (GString *text, const CwShape *shape, char form, const CwAttribute *attribute)
{
  const gint32 *field = cw_shape_field (shape, attribute);

  switch (form)
    {
    case CW_BDCFF_SEEDS:
      for (guint i = 0; i < CW_MAX_DIFFICULTIES; i++)
        append_number (text, field[i]);
      break;
    case CW_BDCFF_INSIDE:
    case CW_BDCFF_DRAWN:
    case CW_BDCFF_SOUGHT:
      if (form != CW_BDCFF_INSIDE || (CwPiece) *field != shape->piece)
        append_element (text, (CwPiece) *field);
      break;
    case CW_BDCFF_TYPE:
      g_string_append_printf (text, " %s", attribute->choices[*field]);
      break;
    case CW_BDCFF_SWITCH:
      g_string_append_printf (text, " %s%s", *field ? "" : "no", attribute->name);
      break;
    case CW_BDCFF_PAIRS:
      append_pairs (text, shape);
      break;
    default:
      append_number (text, *field);
    }
}

/* GDash crashes on a flood fill with NONE. */
gboolean
cw_bdcff_has_object (const CwShape *shape)
{
  return cw_bdcff_object_of_shape (shape)
         && (shape->kind != &cw_flood_fill_shape || shape->piece != CW_NO_PIECE);
}

void
cw_bdcff_append_object (GString *text, const CwShape *shape)
{
  CwShape writable = make_writable (shape);
  const CwBdcffObject *object = cw_bdcff_object_of_shape (&writable);

  g_string_append_c (g_string_append (text, object->key), '=');
  for (guint i = 0; object->arguments[i]; i++)
    append_argument (text, &writable, object->arguments[i], cw_bdcff_argument (object, i));
}
