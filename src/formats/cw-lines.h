/* Walking through a text line by line, and keeping free text apart from a format's syntax. */
#pragma once

#include <glib.h>

/* A place in a text. It is a plain value: copy it to look ahead. */
typedef struct
{
  const char *text; /* the line, without trailing blanks; NULL past the last */
  int number;       /* from 1 */
  const char *end;
} CwTextLine;

/* Sets @first. Returns: (transfer full): the memory that the lines lie in. */
char *cw_lines_split (const char *text, CwTextLine *first);
CwTextLine cw_line_next (CwTextLine line);

/* Returns: @text from its first character that is not a blank. */
static inline const char *
cw_skip_blanks (const char *text)
{
  return text + strspn (text, " \t");
}

/* Whether a format would take a line for something other than free text. */
typedef gboolean (*CwIsSyntaxFunc) (const char *line);

/* Appends the lines of @text, which may be NULL, with "> " before any that would be misread. */
void cw_lines_append_quoted (GString *out, const char *text, CwIsSyntaxFunc is_syntax);
const char *cw_line_unquote (const char *line, CwIsSyntaxFunc is_syntax);
/* Adds a line, unquoted, to the free text being gathered in @text. */
void cw_lines_gather (GString *text, const char *line, CwIsSyntaxFunc is_syntax);
/* Returns: (transfer full): what was gathered, without blank lines at its ends; NULL if that is
 * nothing. @text is left empty. */
char *cw_lines_take (GString *text);

/* Returns: (transfer full): @text as one line with no blanks at its ends. */
char *cw_line_flatten (const char *text);
