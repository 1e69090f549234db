/* Shapes: drawing objects that stay editable and are drawn over the map in order. */
#pragma once

#include "base/cw-limits.h"
#include "model/cw-attribute.h"
#include "model/cw-canvas.h"

#define CW_ALL_DIFFICULTIES ((1U << CW_MAX_DIFFICULTIES) - 1)
#define CW_SCATTER_PAIRS 4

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

#define CW_MAX_SHAPE_HANDLES 4

struct CwShapeKind
{
  const char *name;  /* also its XML element */
  const char *label; /* label and help are message ids */
  const char *help;
  const CwAttribute *attributes; /* offsets are into CwShape; an ACTOR is held as a CwPiece */
  void (*draw) (const CwShape *shape, CwCanvas *canvas);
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

/* Does nothing if the shape is not on the canvas's difficulty. */
void cw_shape_draw (const CwShape *shape, CwCanvas *canvas);

/* Returns: how many of @handles were filled. */
guint cw_shape_get_handles (const CwShape *shape, CwShapeHandle handles[CW_MAX_SHAPE_HANDLES]);
void cw_shape_drag_handle (CwShape *shape, guint handle, int x, int y);
void cw_shape_translate (CwShape *shape, int dx, int dy);
