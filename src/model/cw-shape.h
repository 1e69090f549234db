/* Shapes: drawing objects that stay editable and are drawn over the map in order. */
#pragma once

#include "base/cw-limits.h"
#include "model/cw-attribute.h"
#include "model/cw-canvas.h"

#define CW_ALL_DIFFICULTIES ((1U << CW_MAX_DIFFICULTIES) - 1)
constexpr int CW_SCATTER_PAIRS = 4;

/* A shape may reach a whole level's side beyond any level. Cells out there can still wrap in or
 * use up random draws, so this range is what bounds the work of drawing. */
#define CW_MIN_SHAPE_COORDINATE (-CW_MAX_LEVEL_SIDE)
#define CW_MAX_SHAPE_COORDINATE (2 * CW_MAX_LEVEL_SIDE)

/* A seed that stands for a draw from the canvas's own generator. */
constexpr int CW_SHAPE_SEED_FROM_LEVEL = -1;

typedef struct CwShapeKind CwShapeKind;

/* A plain value. Its kind's attributes say which fields it uses and what they mean. */
typedef struct
{
  const CwShapeKind *kind;
  guint32 difficulties; /* bit 0 is difficulty 1 */
  gint32 x1, y1, x2, y2;
  gint32 dx, dy; /* a step, an offset or a destination */
  CwPiece piece, other;
  gint32 seeds[CW_MAX_DIFFICULTIES];
  CwPiece scatter[CW_SCATTER_PAIRS];
  gint32 thresholds[CW_SCATTER_PAIRS];
  gint32 variant; /* a generator, a type of maze, a direction of search */
  gint32 mirror, flip;
  gint32 wall_width, path_width, horizontal_percent;
} CwShape;

/* A point of the canvas that dragging changes. */
typedef struct
{
  int x, y;
} CwShapeHandle;

constexpr int CW_MAX_SHAPE_HANDLES = 4;

/* Which fields are points of the canvas. */
typedef enum
{
  CW_GEOMETRY_NONE,
  CW_GEOMETRY_POINT,         /* x1, y1 */
  CW_GEOMETRY_LINE,          /* and x2, y2 */
  CW_GEOMETRY_BOX,           /* the same, as opposite corners */
  CW_GEOMETRY_BOX_AND_PLACE, /* and dx, dy */
} CwShapeGeometry;

struct CwShapeKind
{
  const char *name;  /* also its XML element */
  const char *label; /* label and help are message ids */
  const char *help;
  const CwAttribute *attributes; /* offsets are into CwShape; an ACTOR is held as a CwPiece */
  void (*draw) (const CwShape *shape, CwCanvas *canvas);
  CwShapeGeometry geometry;
  /* The work of drawing: for each cell of its box, and of the canvas. An outline costs neither. */
  int box_work, canvas_work;
};

extern const CwShapeKind cw_point_shape, cw_line_shape, cw_rectangle_shape,
    cw_filled_rectangle_shape, cw_raster_shape, cw_join_shape, cw_flood_fill_shape,
    cw_boundary_fill_shape, cw_copy_shape, cw_random_fill_shape, cw_maze_shape;

/* The variants of those kinds. */
enum
{
  CW_JOIN_FORWARD,
  CW_JOIN_BACKWARD,
};

enum
{
  CW_GENERATOR_TWISTER,
  CW_GENERATOR_C64,
};

enum
{
  CW_MAZE_PERFECT,
  CW_MAZE_BRAID,
  CW_MAZE_UNICURSAL,
};

/* NULL-terminated. */
extern const CwShapeKind *const cw_shape_kinds[];

/* Returns: the kind, or NULL with @error naming the nearest one. */
const CwShapeKind *cw_shape_kind_find (const char *name, GError **error);

/* Gives @shape its kind's defaults, on all difficulties. */
void cw_shape_init (CwShape *shape, const CwShapeKind *kind);

/* Returns: (transfer full): the text of one of its kind's attributes. */
char *cw_shape_get_text (const CwShape *shape, const CwAttribute *attribute);
gboolean cw_shape_set_text (CwShape *shape, const CwAttribute *attribute, const char *text,
                            GError **error);

/* Returns: where the value is held: a CwPiece for an ACTOR, and otherwise one number or, if it
 * varies by difficulty, one for each. */
static inline gint32 *
cw_shape_field (const CwShape *shape, const CwAttribute *attribute)
{
  return G_STRUCT_MEMBER_P (shape, attribute->offset);
}

/* Returns: the last of @pieces whose threshold is above @draw, or else @base. */
static inline CwPiece
cw_scatter_pick (CwPiece base, const CwPiece pieces[CW_SCATTER_PAIRS],
                 const gint32 thresholds[CW_SCATTER_PAIRS], gint32 draw)
{
  for (guint i = 0; i < CW_SCATTER_PAIRS; i++)
    if (draw < thresholds[i])
      base = pieces[i];
  return base;
}

/* Does nothing if the shape is not on the canvas's difficulty. */
void cw_shape_draw (const CwShape *shape, CwCanvas *canvas);

/* Returns: about how many cells drawing it visits, on a canvas of @area cells. */
gint64 cw_shape_count_work (const CwShape *shape, int area);

/* Returns: how many of @handles were filled. */
guint cw_shape_get_handles (const CwShape *shape, CwShapeHandle handles[CW_MAX_SHAPE_HANDLES]);
/* Both keep the shape within the range of coordinates. */
void cw_shape_drag_handle (CwShape *shape, guint handle, int x, int y);
void cw_shape_translate (CwShape *shape, int dx, int dy);
