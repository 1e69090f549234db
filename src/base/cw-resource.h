/* The files that data/cavewright.gresource.xml compiles in. */
#pragma once

#include <glib.h>

/* @name is like "kits/boulder-dash/kit.xml". Returns: (transfer full): NULL if there is none. */
GBytes *cw_resource_read (const char *name, GError **error);
/* Returns: (transfer full): the names in a folder, sorted. */
GStrv cw_resource_list (const char *folder);
