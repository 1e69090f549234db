/* Opening, saving and exporting packs, and keeping work safe. Files are read and written on
 * threads, and a failure changes neither the document nor any file. */
#pragma once

#include "editor/cw-window.h"

void cw_files_attach (CwWindow *window);

/* Opens @file, or the starter pack for NULL. @window is where it was asked for, or NULL; it is
 * reused if it holds nothing of the designer's. */
void cw_files_open (GtkApplication *application, CwWindow *window, GFile *file);
