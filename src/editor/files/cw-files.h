/* Opening, saving and exporting packs, and keeping work safe. Files are read and written on
 * threads, and a failure changes neither the document nor any file. */
#pragma once

#include "editor/cw-dialogs.h"
#include "editor/cw-window.h"

void cw_files_attach (CwWindow *window);

/* Opens @file, or the starter pack for NULL. @window is where it was asked for, or NULL; it is
 * reused if it holds nothing of the designer's. */
void cw_files_open (GtkApplication *application, CwWindow *window, GFile *file);

/* A file chooser for one kind of file, which starts in the folder that is most likely wanted. See
 * cw_dialog_choose_file () for @name and @chosen. */
void cw_files_choose (CwWindow *window, const char *title, const char *name, const char *kind,
                      const char *extension, CwPathFunc chosen, gpointer data);
/* Returns: (transfer full): a chosen @path, with @extension if it has none. */
char *cw_files_complete_path (const char *path, const char *extension);
