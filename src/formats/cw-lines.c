#include "formats/cw-lines.h"

#define QUOTE "> "

char *
cw_lines_split (const char *text, CwTextLine *first)
{
  char *buffer = g_malloc (strlen (text) + 1);
  char *end = buffer;

  while (*text)
    {
      gsize length = strcspn (text, "\n");
      gsize kept = length;

      while (kept > 0 && g_ascii_isspace (text[kept - 1]))
        kept--;
      end = mempcpy (end, text, kept);
      *end++ = '\0';
      text += length + (text[length] == '\n');
    }
  *first = (CwTextLine){ end > buffer ? buffer : NULL, 1, end };
  return buffer;
}

CwTextLine
cw_line_next (CwTextLine line)
{
  const char *next = line.text + strlen (line.text) + 1;

  return (CwTextLine){ next < line.end ? next : NULL, line.number + 1, line.end };
}

/* A line that only looks quoted is quoted too, so that quoting can always be undone. */
static gboolean
needs_quote (const char *line, CwIsSyntaxFunc is_syntax)
{
  while (g_str_has_prefix (line, QUOTE))
    line += strlen (QUOTE);
  return is_syntax (line);
}

void
cw_lines_append_quoted (GString *out, const char *text, CwIsSyntaxFunc is_syntax)
{
  g_autofree char *copy = g_strdelimit (g_strdup (text ? text : ""), "\r", '\n');
  CwTextLine line;
  g_autofree char *buffer = cw_lines_split (g_strchomp (copy), &line);

  while (line.text && !*line.text)
    line = cw_line_next (line);
  for (; line.text; line = cw_line_next (line))
    g_string_append_printf (out, "%s%s\n", needs_quote (line.text, is_syntax) ? QUOTE : "",
                            line.text);
}

const char *
cw_line_unquote (const char *line, CwIsSyntaxFunc is_syntax)
{
  return g_str_has_prefix (line, QUOTE) && needs_quote (line, is_syntax) ? line + strlen (QUOTE)
                                                                         : line;
}

void
cw_lines_gather (GString *text, const char *line, CwIsSyntaxFunc is_syntax)
{
  line = cw_line_unquote (line, is_syntax);
  if (*line || text->len)
    g_string_append_c (g_string_append (text, line), '\n');
}

char *
cw_lines_take (GString *text)
{
  char *taken = text->len ? g_strchomp (g_strdup (text->str)) : NULL;

  g_string_truncate (text, 0);
  return taken;
}

char *
cw_line_flatten (const char *text)
{
  return g_strstrip (g_strdelimit (g_strdup (text ? text : ""), "\r\n", ' '));
}
