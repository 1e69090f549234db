/* Reading files within the size limit, and replacing them atomically. Errors name the file. */
#pragma once

#include <glib.h>

GBytes *cw_file_read (const char *path, GError **error);

/* Whatever happens, the file is afterwards either as it was or whole and new. It keeps its
 * permissions, and a symbolic link keeps pointing to it. */
gboolean cw_file_write (const char *path, GBytes *bytes, GError **error);

/* Finds the file that the file at @path calls @name.
 * Returns: (transfer full): its path; or NULL, with an @error that has no location, unless it is
 * a regular file in or below the folder of @path once all links are followed. */
char *cw_file_find_beside (const char *path, const char *name, GError **error);
