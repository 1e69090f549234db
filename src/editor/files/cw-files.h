/* Opening and saving packs. */
#pragma once

#include "editor/cw-window.h"

void cw_files_attach (CwWindow *window);

/* Opens @file, or the starter pack for NULL. @window is where it was asked for, or NULL. */
void cw_files_open (GtkApplication *application, CwWindow *window, GFile *file);
