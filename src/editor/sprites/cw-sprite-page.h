/* The workshop's page for drawing the sprites of the brush's actor. */
#pragma once

#include "editor/cw-window.h"

GtkWidget *cw_sprite_page_new (CwWindow *window);
