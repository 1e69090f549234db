/* A level as the designer stores it. engine/cw-layout.h turns it into the cells that are played. */
#pragma once

#include "model/cw-requirement.h"
#include "model/cw-run.h"
#include "model/cw-shape.h"

typedef enum
{
  CW_LAYER_FLOOR, /* under the cells: goals, ice */
  CW_LAYER_MAP,   /* under the shapes; without it the kit's rules make the ground */
  CW_LAYER_PAINT, /* over the shapes, so that painting never costs a level its shapes */
  CW_N_LAYERS,
} CwLayer;

typedef struct
{
  char *name; /* never NULL */
  int width, height;
  CwPiece *layers[CW_N_LAYERS]; /* row by row, or NULL; only the map has no CW_NO_PIECE */
  GArray *shapes;               /* of CwShape */
  CwSettings *settings;
  GPtrArray *requirements; /* of CwRequirement */
  GPtrArray *runs;         /* of CwRun */
  CwNotes notes;
  /* The code that each piece had in the level's XML, so that a save keeps it. It never changes,
   * and may be NULL. */
  GHashTable *legend;
} CwLevel;

/* Returns: FALSE, with @error naming the limit, if no level can have this size. */
gboolean cw_level_check_size (gint64 width, gint64 height, GError **error);

/* Returns: about how many cells laying the level out visits. */
gint64 cw_level_count_work (const CwLevel *level);
/* Returns: FALSE, with @error naming the limit, if its shapes would take too long to draw. */
gboolean cw_level_check_shapes (const CwLevel *level, GError **error);

/* Returns: (transfer full): a level with no layers. */
CwLevel *cw_level_new (const char *name, int width, int height);
CwLevel *cw_level_copy (const CwLevel *level);
void cw_level_free (CwLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwLevel, cw_level_free)

/* Returns: the layer, made full of @fill if the level lacked it. */
CwPiece *cw_level_ensure_layer (CwLevel *level, CwLayer layer, CwPiece fill);

/* Whether paint can go straight into the map: there is one, and no shape would cover it. */
static inline gboolean
cw_level_paints_on_map (const CwLevel *level)
{
  return level->layers[CW_LAYER_MAP] && level->shapes->len == 0;
}
