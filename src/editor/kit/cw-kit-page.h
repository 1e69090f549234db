/* The workshop's page of the pack's game as a whole. */
#pragma once

#include "editor/cw-window.h"

GtkWidget *cw_kit_page_new (CwWindow *window);
