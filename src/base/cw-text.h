/* Turning a file's bytes into text. Every format's reader gets its text from here. */
#pragma once

#include <glib.h>

/* @guess is set to the name of the code page if the text depends on having guessed one, and
 * otherwise to NULL.
 * Returns: (transfer full): UTF-8 with no byte order mark and with LF line ends, or NULL. */
char *cw_text_decode (GBytes *bytes, const char **guess, GError **error);

/* Returns: (transfer full): @text with a capital first letter. */
char *cw_text_capitalise (const char *text);
