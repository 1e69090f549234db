/* What stands round the canvas: tools and their options, zoom, difficulty and seed. */
#pragma once

#include "editor/cw-window.h"

void cw_tool_bar_attach (CwWindow *window);
/* cw-variant-bar.c */
void cw_variant_bar_attach (CwWindow *window);
