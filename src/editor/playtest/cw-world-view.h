/* Shows a CwPlay, keeps it running while it can be seen, and gives it the keys while it has the
 * focus. The wheel zooms, a drag pans and a double click fits the level again.
 *
 * Signals:
 *   cell-changed ()   the pointer may be over another cell
 */
#pragma once

#include "editor/playtest/cw-play.h"

#include <gtk/gtk.h>

#define CW_TYPE_WORLD_VIEW (cw_world_view_get_type ())
G_DECLARE_FINAL_TYPE (CwWorldView, cw_world_view, CW, WORLD_VIEW, GtkWidget)

CwWorldView *cw_world_view_new (CwPlay *play);

void cw_world_view_zoom (CwWorldView *view, int cell_size);
/* Returns: FALSE if the pointer is over no cell. */
gboolean cw_world_view_get_cell (CwWorldView *view, int *x, int *y);
