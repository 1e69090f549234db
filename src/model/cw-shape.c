/* What all shapes share: the list of kinds, values as text, and handles. */
#include "model/cw-shape.h"

#include "base/cw-error.h"

#include <glib/gi18n.h>

const CwShapeKind *const cw_shape_kinds[] = {
  &cw_point_shape,  &cw_line_shape,        &cw_rectangle_shape,  &cw_filled_rectangle_shape,
  &cw_raster_shape, &cw_join_shape,        &cw_flood_fill_shape, &cw_boundary_fill_shape,
  &cw_copy_shape,   &cw_random_fill_shape, &cw_maze_shape,       NULL,
};

const CwShapeKind *
cw_shape_kind_find (const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS (cw_shape_kinds)] = { NULL };

  for (guint i = 0; cw_shape_kinds[i]; i++)
    {
      names[i] = cw_shape_kinds[i]->name;
      if (g_str_equal (names[i], name))
        return cw_shape_kinds[i];
    }
  cw_fail (error, CW_ERROR_INVALID, _ ("there is no shape “%s”; did you mean “%s”?"), name,
           cw_nearest_name (name, names));
  return NULL;
}

void
cw_shape_init (CwShape *shape, const CwShapeKind *kind)
{
  memset (shape, 0, sizeof *shape);
  shape->kind = kind;
  shape->difficulties = CW_ALL_DIFFICULTIES;
  for (const CwAttribute *attribute = kind->attributes; attribute->name; attribute++)
    if (*attribute->default_value && !g_str_equal (attribute->default_value, "0"))
      cw_shape_set_text (shape, attribute, attribute->default_value, NULL);
}

static int
count_numbers (const CwAttribute *attribute)
{
  return cw_attribute_varies_by_difficulty (attribute) ? CW_MAX_DIFFICULTIES : 1;
}

char *
cw_shape_get_text (const CwShape *shape, const CwAttribute *attribute)
{
  const gint32 *numbers = cw_shape_field (shape, attribute);

  if (attribute->type == CW_TYPE_ACTOR)
    return g_strdup (cw_piece_text ((CwPiece) *numbers));
  return cw_attribute_format_all (attribute, numbers, count_numbers (attribute));
}

gboolean
cw_shape_set_text (CwShape *shape, const CwAttribute *attribute, const char *text, GError **error)
{
  gint32 numbers[CW_MAX_DIFFICULTIES];
  int n_numbers = count_numbers (attribute);

  if (attribute->type == CW_TYPE_ACTOR)
    {
      g_autofree char *word = g_strstrip (g_strdup (text));

      if (!cw_piece_parse (word, (CwPiece *) numbers, error))
        return FALSE;
    }
  else
    for (int i = 0; i < n_numbers; i++)
      if (!cw_attribute_parse (attribute, text, i + 1, &numbers[i], error))
        return FALSE;
  memcpy (cw_shape_field (shape, attribute), numbers, n_numbers * sizeof *numbers);
  return TRUE;
}

void
cw_shape_draw (const CwShape *shape, CwCanvas *canvas)
{
  if (shape->difficulties & (1U << (canvas->difficulty - 1)))
    shape->kind->draw (shape, canvas);
}

gint64
cw_shape_count_work (const CwShape *shape, int area)
{
  gint64 width = shape->kind->geometry > CW_GEOMETRY_POINT ? ABS (shape->x2 - shape->x1) + 1 : 1;
  gint64 height = shape->kind->geometry > CW_GEOMETRY_POINT ? ABS (shape->y2 - shape->y1) + 1 : 1;

  return width + height + shape->kind->box_work * width * height
         + (gint64) shape->kind->canvas_work * area;
}

typedef struct
{
  gint32 *x, *y;
} Point;

/* Returns: how many of @points are handles. The first @n_distinct share no field. */
static guint
list_points (CwShape *shape, Point points[CW_MAX_SHAPE_HANDLES], guint *n_distinct)
{
  static const guint n_handles[] = {
    [CW_GEOMETRY_POINT] = 1,
    [CW_GEOMETRY_LINE] = 2,
    [CW_GEOMETRY_BOX] = 4,
    [CW_GEOMETRY_BOX_AND_PLACE] = 3,
  };
  CwShapeGeometry geometry = shape->kind->geometry;
  gboolean box = geometry == CW_GEOMETRY_BOX;

  points[0] = (Point){ &shape->x1, &shape->y1 };
  points[1] = (Point){ &shape->x2, &shape->y2 };
  points[2] = box ? (Point){ &shape->x2, &shape->y1 } : (Point){ &shape->dx, &shape->dy };
  points[3] = (Point){ &shape->x1, &shape->y2 };
  if (n_distinct)
    *n_distinct = box ? 2 : n_handles[geometry];
  return n_handles[geometry];
}

static void
move_point (Point point, gint64 x, gint64 y)
{
  *point.x = (gint32) CLAMP (x, CW_MIN_SHAPE_COORDINATE, (gint64) CW_MAX_SHAPE_COORDINATE);
  *point.y = (gint32) CLAMP (y, CW_MIN_SHAPE_COORDINATE, (gint64) CW_MAX_SHAPE_COORDINATE);
}

guint
cw_shape_get_handles (const CwShape *shape, CwShapeHandle handles[CW_MAX_SHAPE_HANDLES])
{
  CwShape copy = *shape;
  Point points[CW_MAX_SHAPE_HANDLES];
  guint n_points = list_points (&copy, points, NULL);

  for (guint i = 0; i < n_points; i++)
    handles[i] = (CwShapeHandle){ *points[i].x, *points[i].y };
  return n_points;
}

void
cw_shape_drag_handle (CwShape *shape, guint handle, int x, int y)
{
  Point points[CW_MAX_SHAPE_HANDLES];

  if (handle < list_points (shape, points, NULL))
    move_point (points[handle], x, y);
}

void
cw_shape_translate (CwShape *shape, int dx, int dy)
{
  Point points[CW_MAX_SHAPE_HANDLES];
  guint n_points;

  list_points (shape, points, &n_points);
  for (guint i = 0; i < n_points; i++)
    move_point (points[i], (gint64) *points[i].x + dx, (gint64) *points[i].y + dy);
}
