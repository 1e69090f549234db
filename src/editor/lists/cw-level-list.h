/* The list of levels, with their thumbnails and badges. */
#pragma once

#include "editor/cw-window.h"

void cw_level_list_attach (CwWindow *window);

/* Puts a symbolic icon on a level's row, or for a NULL @icon_name takes it off. @style is a CSS
 * class, such as "success", "warning" or "error", or NULL. The badge moves with its level, and
 * stays until it is replaced or the level leaves the pack. */
void cw_level_list_set_badge (CwWindow *window, int level, const char *icon_name, const char *style,
                              const char *tooltip);
