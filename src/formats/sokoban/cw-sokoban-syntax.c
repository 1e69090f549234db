#include "formats/sokoban/cw-sokoban-syntax.h"

#include "formats/cw-lines.h"

#define RUN_LENGTH_CHARACTERS "0123456789()"
constexpr int MAX_HEADING_LINES = 2;

const CwSokobanKey cw_sokoban_keys[] = {
  { "Title", NULL }, { "Author", "author" }, { "Date", "date" }, { "Homepage", "www" }, { NULL },
};

const CwSokobanKey *
cw_sokoban_parse_key (const char *line, const char **value)
{
  line = cw_skip_blanks (line);
  for (const CwSokobanKey *entry = cw_sokoban_keys; entry->key; entry++)
    {
      if (g_ascii_strncasecmp (line, entry->key, strlen (entry->key)) != 0)
        continue;
      const char *colon = cw_skip_blanks (line + strlen (entry->key));
      if (*colon != ':' || !colon[1])
        return NULL;
      if (value)
        *value = cw_skip_blanks (colon + 1);
      return entry;
    }
  return NULL;
}

gboolean
cw_sokoban_is_row (const char *line)
{
  return *line && !line[strspn (line, "# \t-_@+$*.pPbB|" RUN_LENGTH_CHARACTERS)]
         && cw_sokoban_is_well_formed (line);
}

gboolean
cw_sokoban_is_edge_row (const char *line)
{
  return strpbrk (line, "#*") && cw_sokoban_is_row (line);
}

gboolean
cw_sokoban_is_moves (const char *line)
{
  return !line[strspn (line, "lurdLURD \t" RUN_LENGTH_CHARACTERS)] && strpbrk (line, "lurdLURD");
}

gboolean
cw_sokoban_names_solution (const char *line)
{
  return strcasestr (line, "solution") != NULL;
}

gboolean
cw_sokoban_names_run (const char *line)
{
  return cw_sokoban_names_solution (line) || strcasestr (line, "save")
         || strcasestr (line, "snapshot");
}

const char *
cw_sokoban_inline_moves (const char *line)
{
  const char *colon = strrchr (line, ':');

  return colon && cw_sokoban_is_moves (colon + 1) && cw_sokoban_names_run (line) ? colon + 1 : NULL;
}

gboolean
cw_sokoban_is_syntax (const char *line)
{
  return cw_sokoban_is_edge_row (line) || cw_sokoban_is_moves (line)
         || cw_sokoban_parse_key (line, NULL) || cw_sokoban_inline_moves (line);
}

gboolean
cw_sokoban_is_short_heading (const char *heading)
{
  g_auto (GStrv) lines = g_strsplit (heading, "\n", MAX_HEADING_LINES + 1);

  for (guint i = 0; lines[i]; i++)
    if (i == MAX_HEADING_LINES || cw_sokoban_is_syntax (lines[i])
        || g_str_has_suffix (lines[i], ":"))
      return FALSE;
  return TRUE;
}

static gboolean
is_comment (const char *line)
{
  return *line == ';' || g_str_has_prefix (line, "::");
}

/* The first line that is no comment, without its quotes; or else the first comment. */
char *
cw_sokoban_heading_name (const char *heading)
{
  CwTextLine first;
  g_autofree char *buffer = cw_lines_split (heading, &first);

  for (CwTextLine line = first; line.text; line = cw_line_next (line))
    {
      const char *text = cw_skip_blanks (line.text);
      gsize length = strlen (text);

      if (length > 2 && strchr ("'\"", *text) && text[length - 1] == *text)
        return g_strstrip (g_strndup (text + 1, length - 2));
      if (!is_comment (text))
        return g_strdup (text);
    }
  return g_strdup (first.text ? first.text + strspn (first.text, ";: \t") : "");
}

const char *
cw_sokoban_plain_heading (const char *name)
{
  g_autofree char *read_back = cw_sokoban_heading_name (name);

  return *name && g_str_equal (read_back, name) && cw_sokoban_is_short_heading (name) ? name : ";";
}

gboolean
cw_sokoban_is_well_formed (const char *text)
{
  gssize depth = 0;
  gboolean counting = FALSE;

  for (; *text && depth >= 0; text++)
    {
      if (counting ? *text == ')' : *text == '0')
        return FALSE;
      counting = g_ascii_isdigit (*text);
      depth += (*text == '(') - (*text == ')');
    }
  return depth == 0 && !counting;
}

typedef struct
{
  guint32 start, count;
} Group;

/* Makes the end of @out, from the group's start, stand there as often as the group says. */
static gboolean
repeat (GString *out, Group group, gsize max_length)
{
  gsize length = out->len - group.start;
  guint64 total = (guint64) length * group.count;

  if (group.start + total > max_length)
    return FALSE;
  g_string_set_size (out, group.start + total);
  for (; length < total; length *= 2)
    memcpy (out->str + group.start + length, out->str + group.start, MIN (length, total - length));
  return TRUE;
}

gboolean
cw_sokoban_expand (const char *text, gsize max_length, GString *out)
{
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Group));

  for (; *text; text++)
    {
      guint64 count = g_ascii_isdigit (*text) ? g_ascii_strtoull (text, (char **) &text, 10) : 1;
      Group group = { (guint32) out->len, (guint32) MIN (count, G_MAXUINT32) };

      if (*text == '(')
        {
          g_array_append_val (open, group);
          continue;
        }
      if (*text == ')')
        {
          group = g_array_index (open, Group, open->len - 1);
          g_array_set_size (open, open->len - 1);
        }
      else
        g_string_append_c (out, *text);
      if (!repeat (out, group, max_length))
        return FALSE;
    }
  return TRUE;
}
