/* The current level's shapes as the designer meets them: by the cells that they draw. */
#pragma once

#include "editor/cw-document.h"

/* Returns: the last shape that draws the cell on this difficulty, or CW_NO_SHAPE. */
int cw_shapes_find_at (CwDocument *document, int x, int y);

/* Returns: the piece that stands for @shape in a list or a heading. */
CwPiece cw_shapes_get_emblem (CwDocument *document, const CwShape *shape);

/* Adds @shape on top, and takes away the paint that would hide it. */
void cw_shapes_add (CwDocument *document, CwEdit *edit, const CwShape *shape);

/* Makes a map of the ground and the first @n_shapes shapes, as they are at this difficulty and
 * seed. When no shape is left, the paint goes into the map too. */
void cw_shapes_flatten (CwDocument *document, guint n_shapes);
/* Whether another difficulty or seed would flatten to other cells. */
gboolean cw_shapes_flattening_loses (CwDocument *document, guint n_shapes);
