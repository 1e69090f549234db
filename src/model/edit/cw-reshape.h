/* Changing the size of a level, and sliding what it holds. Shapes move with the cells. */
#pragma once

#include "model/edit/cw-edit.h"

/* The old top left corner ends up at (@dx, @dy). If the map has a frame of one piece and
 * @keep_frame is set, the frame moves to the new edges. New cells take the piece that fills most of
 * the map, or else the kit's empty one. */
void cw_edit_resize_level (CwEdit *edit, int level, int width, int height, int dx, int dy,
                           gboolean keep_frame);

/* Cells that leave by one edge come back at the other. With @keep_frame, a frame stays put. */
void cw_edit_shift_level (CwEdit *edit, int level, int dx, int dy, gboolean keep_frame);

/* Leaves only the map's border, gaps and all. The inside takes the diggable piece that fills most
 * of it, or else the kit's empty one. Shapes, paint and floors go too. */
void cw_edit_clear_level (CwEdit *edit, int level);

/* Returns: the piece that is in every cell round the edge of the map, or CW_NO_PIECE. */
CwPiece cw_level_find_frame (const CwLevel *level);
