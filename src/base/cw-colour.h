/* Colour notations: #rrggbb, and the palettes of the machines that caves were made on. */
#pragma once

#include <glib.h>

/* Reads "#rrggbb", a Commodore 64 name ("LightRed"), "Atari5c" or "C64DTV5c", in any case. */
gboolean cw_colour_parse (const char *text, guint32 *rgb);

/* The sixteen Commodore 64 names, NULL-terminated. */
extern const char *const cw_colour_c64_names[];
