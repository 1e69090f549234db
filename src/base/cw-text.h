/* Decoding a file's bytes, which every format's reader leaves to this, and small aids for text. */
#pragma once

#include <glib.h>

/* @guess is set to the name of the code page if the text depends on having guessed one, and
 * otherwise to NULL.
 * Returns: (transfer full): UTF-8 with no byte order mark and with LF line ends, or NULL. */
char *cw_text_decode (GBytes *bytes, const char **guess, GError **error);

/* Returns: (transfer full): @text with a capital first letter. */
char *cw_text_capitalise (const char *text);

/* For text that is mostly numbers, where printf () would take most of the time. */
void cw_text_append_int (GString *text, gint32 number);
