/* Opening, saving and exporting packs, and keeping work safe. Files are read and written on
 * threads, and a failure changes neither the document nor any file. */
#pragma once

#include "editor/cw-window.h"

void cw_files_attach (CwWindow *window);

/* Opens @file, or the starter pack for NULL. @window is where it was asked for, or NULL; it is
 * reused if it holds nothing of the designer's. */
void cw_files_open (GtkApplication *application, CwWindow *window, GFile *file);

/* Returns: (transfer full): where the document's file is, or else its kit's, or else the latest
 * one; may be NULL. */
char *cw_files_suggest_folder (CwWindow *window);
/* Returns: (transfer full): a chosen @path, with @extension if it has none. */
char *cw_files_complete_path (const char *path, const char *extension);
