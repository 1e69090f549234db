/* Telling the kinds of line in a Sokoban file apart, and expanding run lengths. */
#pragma once

#include <glib.h>

/* A "Key: value" line that has a place in the model. */
typedef struct
{
  const char *key;
  const char *detail; /* NULL for the name */
} CwSokobanKey;

/* Ends with an entry that has no key. */
extern const CwSokobanKey cw_sokoban_keys[];

/* Returns: the line's key, setting @value unless that is NULL; or NULL. */
const CwSokobanKey *cw_sokoban_parse_key (const char *line, const char **value);

/* Whether the line is made of board characters and is not blank. */
gboolean cw_sokoban_is_row (const char *line);
/* Whether it can also be the first or last row of a board. */
gboolean cw_sokoban_is_edge_row (const char *line);
gboolean cw_sokoban_is_moves (const char *line);
/* Whether moves that follow the line are a solution or a saved game. */
gboolean cw_sokoban_names_run (const char *line);
gboolean cw_sokoban_names_solution (const char *line);
/* Returns: the moves of a line such as "Solution: rrU", or NULL. */
const char *cw_sokoban_inline_moves (const char *line);
/* Whether the line would be read as anything but free text. */
gboolean cw_sokoban_is_syntax (const char *line);

/* Whether these lines are taken for a heading even with a blank line before the board. */
gboolean cw_sokoban_is_short_heading (const char *heading);
/* Returns: (transfer full): the name that a heading gives to its level. */
char *cw_sokoban_heading_name (const char *heading);
/* Returns: the heading of a level that has none of its own. */
const char *cw_sokoban_plain_heading (const char *name);

/* Whether every count is followed by something to repeat, and the brackets match. */
gboolean cw_sokoban_is_well_formed (const char *text);
/* Appends well-formed @text with "3#" and "2(#-)" spelt out.
 * Returns: FALSE if @out would grow past @max_length. */
gboolean cw_sokoban_expand (const char *text, gsize max_length, GString *out);
