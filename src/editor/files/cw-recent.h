/* The packs that were last opened or saved. */
#pragma once

#include <gtk/gtk.h>

/* Keeps the application's "recent-menu" up to date. */
void cw_recent_attach (void);

/* Returns: (transfer full): their paths, the latest first. */
GStrv cw_recent_list (void);
void cw_recent_add (const char *path);
