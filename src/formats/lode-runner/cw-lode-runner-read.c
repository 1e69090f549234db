/* Reading Lode Runner text. Blanks at the ends of rows are often stripped, and then an empty row
 * looks like the gap between levels; so a level's size never depends on them. */
#include "base/cw-error.h"
#include "base/cw-limits.h"
#include "formats/cw-kits.h"
#include "formats/cw-lines.h"
#include "formats/lode-runner/cw-lode-runner.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"
#define NO_BREAK_SPACE 0xa0
constexpr int MAX_COMMENTS = 1000000;

typedef struct
{
  CwTextLine line;
  int y;
} Row;

/* The level whose lines are being gathered. */
typedef struct
{
  CwLevel *level;       /* NULL before the first */
  int line;             /* of its heading */
  gint64 width, height; /* as it gives them, or 0 */
  GArray *rows;         /* of Row: those that are not blank */
  int n_rows;           /* blank ones too */
} Draft;

typedef struct
{
  const CwSource *source;
  CwPack *pack;
  Draft draft;
  gint64 n_cells;
  guint n_comments;
  int error_line;
} Reader;

/* Returns: what follows the semicolon, or NULL if the line is no comment. */
static const char *
find_comment (const char *line)
{
  line = cw_skip_blanks (line);
  return *line == ';' ? line + 1 : NULL;
}

/* Returns: the digits after @keyword, or NULL if @text does not start like that. */
static const char *
skip_keyword (const char *text, const char *keyword)
{
  text = cw_skip_blanks (text);
  if (g_ascii_strncasecmp (text, keyword, strlen (keyword)) != 0)
    return NULL;
  text += strlen (keyword);
  text += strspn (text, " \t:");
  return g_ascii_isdigit (*text) ? text : NULL;
}

const char *
cw_lode_runner_skip_heading (const char *text)
{
  const char *digits = skip_keyword (text, "level");

  return digits ? digits + strspn (digits, DIGITS) : NULL;
}

gboolean
cw_lode_runner_parse_size (const char *text, gint64 *width, gint64 *height)
{
  const char *digits = skip_keyword (text, "size");
  char *end;

  if (!digits)
    return FALSE;
  *width = g_ascii_strtoll (digits, &end, 10);
  digits = skip_keyword (end, "x");
  if (!digits)
    return FALSE;
  *height = g_ascii_strtoll (digits, &end, 10);
  return !*cw_skip_blanks (end);
}

static gboolean
is_row (const char *line)
{
  return !line[strspn (line, CW_LODE_RUNNER_SYMBOLS "hxs")];
}

/* Sokoban levels have the same headings and some of the same characters, but they all have goals,
 * and none has a runner. */
gboolean
cw_lode_runner_recognise (const char *text)
{
  gboolean has_heading = FALSE;
  gboolean has_goal = FALSE;
  CwTextLine line;
  [[maybe_unused]] g_autofree char *buffer = cw_lines_split (text, &line);

  for (; line.text; line = cw_line_next (line))
    if (find_comment (line.text))
      has_heading |= cw_lode_runner_skip_heading (find_comment (line.text)) != NULL;
    else if (!is_row (line.text))
      has_goal |= strpbrk (line.text, ".*+") != NULL;
    else if (strchr (line.text, '&'))
      return TRUE;
  return has_heading && !has_goal;
}

static gboolean
read_row (const char *line, const CwPiece *pieces, CwPiece *cells, int width, GError **error)
{
  int x = 0;

  for (const char *c = line; *c; c = g_utf8_next_char (c), x++)
    {
      const char *symbol =
          strchr (CW_LODE_RUNNER_SYMBOLS,
                  g_utf8_get_char (c) == NO_BREAK_SPACE ? ' ' : g_ascii_toupper (*c));

      if (*c == '\t')
        return cw_fail (error, CW_ERROR_INVALID,
                        _ ("a tab could be any number of cells; write spaces in its place"));
      if (!symbol)
        return cw_fail (error, CW_ERROR_INVALID,
                        _ ("“%.*s” in column %d is no cell; a cell is a space or one of%s"),
                        (int) (g_utf8_next_char (c) - c), c, x + 1, CW_LODE_RUNNER_SYMBOLS);
      if (x == width)
        return cw_fail (error, CW_ERROR_INVALID, _ ("the row is wider than the level’s size, %d"),
                        width);
      cells[x] = pieces[symbol - CW_LODE_RUNNER_SYMBOLS];
    }
  return TRUE;
}

static gboolean
is_usual_size (gint64 width, gint64 height)
{
  return width == CW_LODE_RUNNER_WIDTH && height == CW_LODE_RUNNER_HEIGHT;
}

/* A level of the usual height has the usual width at least. An editor may have cut the last level's
 * blank rows off the end of the file. */
static void
infer_size (Reader *reader, gint64 used_width, gint64 used_height, gboolean is_last)
{
  Draft *draft = &reader->draft;
  const GPtrArray *levels = reader->pack->levels;
  const CwLevel *previous = levels->len ? levels->pdata[levels->len - 1] : NULL;
  gboolean is_cut = is_last && previous && is_usual_size (previous->width, previous->height);
  gboolean is_full = draft->n_rows >= CW_LODE_RUNNER_HEIGHT;

  draft->height = is_full || is_cut ? MAX (used_height, CW_LODE_RUNNER_HEIGHT) : used_height;
  draft->width =
      draft->height == CW_LODE_RUNNER_HEIGHT ? MAX (used_width, CW_LODE_RUNNER_WIDTH) : used_width;
  /* A blank row at the bottom needs another blank line after it, before the next level. */
  gboolean needs_gap = !is_last && used_height < draft->height;
  if (!is_usual_size (draft->width, draft->height) || draft->n_rows < draft->height + needs_gap)
    cw_warn (
        reader->source->warnings, reader->source->path, draft->line,
        _ ("the level’s rows do not make the usual %d × %d, and it was read as %d × %d; if that "
           "is right, say so with a line “; Size %dx%d”"),
        CW_LODE_RUNNER_WIDTH, CW_LODE_RUNNER_HEIGHT, (int) draft->width, (int) draft->height,
        (int) draft->width, (int) draft->height);
}

static gboolean
settle_size (Reader *reader, gboolean is_last, GError **error)
{
  Draft *draft = &reader->draft;
  guint n_rows = draft->rows->len;
  gint64 used_height = n_rows ? g_array_index (draft->rows, Row, n_rows - 1).y + 1 : 0;
  gint64 used_width = 0;

  for (guint i = 0; i < n_rows; i++)
    used_width =
        MAX (used_width, g_utf8_strlen (g_array_index (draft->rows, Row, i).line.text, -1));
  if (!draft->width && !n_rows && draft->n_rows < CW_LODE_RUNNER_HEIGHT)
    return cw_fail (error, CW_ERROR_INVALID, _ ("the level has no rows"));
  if (!draft->width)
    infer_size (reader, used_width, used_height, is_last);
  else if (used_height > draft->height)
    return cw_fail (error, CW_ERROR_INVALID, _ ("the level has more rows than its size, %d"),
                    (int) draft->height);
  else if (draft->n_rows < draft->height)
    cw_warn (reader->source->warnings, reader->source->path, draft->line,
             _ ("the level has fewer rows than its size, and was filled with space"));
  if (!cw_level_check_size (draft->width, draft->height, error))
    return FALSE;
  reader->n_cells += draft->width * draft->height;
  return reader->n_cells <= CW_MAX_PACK_CELLS
         || cw_fail (error, CW_ERROR_LIMIT, _ ("the pack is over the limit of %d cells"),
                     CW_MAX_PACK_CELLS);
}

static gboolean
finish_level (Reader *reader, gboolean is_last, GError **error)
{
  Draft *draft = &reader->draft;
  CwLevel *level = draft->level;
  CwPiece pieces[CW_LODE_RUNNER_N_SYMBOLS];

  if (!level)
    return TRUE;
  reader->error_line = draft->line;
  if (!settle_size (reader, is_last, error))
    return FALSE;
  level->width = (int) draft->width;
  level->height = (int) draft->height;
  cw_lode_runner_list_pieces (pieces);

  CwPiece *map = cw_level_ensure_layer (level, CW_LAYER_MAP, pieces[0]);
  for (guint i = 0; i < draft->rows->len; i++)
    {
      const Row *row = &g_array_index (draft->rows, Row, i);

      reader->error_line = row->line.number;
      if (!read_row (row->line.text, pieces, map + (gsize) row->y * level->width, level->width,
                     error))
        return FALSE;
    }
  g_ptr_array_add (reader->pack->levels, g_steal_pointer (&draft->level));
  return TRUE;
}

/* Its name is what follows the number, or with nothing there the whole heading. */
static gboolean
begin_level (Reader *reader, const char *heading, int line, GError **error)
{
  Draft *draft = &reader->draft;
  const char *rest = cw_lode_runner_skip_heading (heading);
  const char *digits = skip_keyword (heading, "level");
  g_autofree char *name = NULL;

  if (!finish_level (reader, FALSE, error))
    return FALSE;
  reader->error_line = line;
  if (!cw_pack_check_level_count (reader->pack->levels->len + 1, error))
    return FALSE;
  rest = cw_skip_blanks (rest);
  name =
      *rest ? g_strstrip (g_strdup (rest + (*rest == ':'))) : g_strconcat ("Level ", digits, NULL);
  *draft = (Draft){ cw_level_new (name, 1, 1), line, .rows = g_array_set_size (draft->rows, 0) };
  return TRUE;
}

static gboolean
keep_comment (Reader *reader, const char *text, GError **error)
{
  Draft *draft = &reader->draft;

  cw_notes_add_foreign (draft->level ? &draft->level->notes : &reader->pack->notes,
                        cw_format_lode_runner.id, CW_LODE_RUNNER_COMMENT,
                        draft->n_rows ? CW_LODE_RUNNER_BELOW : NULL, text);
  return ++reader->n_comments <= MAX_COMMENTS
         || cw_fail (error, CW_ERROR_LIMIT, _ ("the file is over the limit of %d comments"),
                     MAX_COMMENTS);
}

static gboolean
read_comment (Reader *reader, CwTextLine line, GError **error)
{
  Draft *draft = &reader->draft;
  const char *text = find_comment (line.text);
  gint64 width;
  gint64 height;

  if (cw_lode_runner_skip_heading (text))
    return begin_level (reader, text, line.number, error);
  if (!draft->level || !cw_lode_runner_parse_size (text, &width, &height))
    return keep_comment (reader, text, error);
  if (draft->width)
    return cw_fail (error, CW_ERROR_INVALID, _ ("the level gives its size twice"));
  draft->width = width;
  draft->height = height;
  return cw_level_check_size (width, height, error);
}

/* Blank lines here could be rows or not, so rows need a heading above them. */
static gboolean
read_preamble (Reader *reader, CwTextLine line, GError **error)
{
  if (!*line.text)
    return TRUE;
  if (is_row (line.text))
    return cw_fail (error, CW_ERROR_INVALID, _ ("a level must start with a line like “; Level 1”"));

  g_autofree char *text = g_strconcat (" ", line.text, NULL);
  cw_warn (reader->source->warnings, reader->source->path, line.number,
           _ ("text before the first level is kept as a comment"));
  return keep_comment (reader, text, error);
}

static gboolean
read_line (Reader *reader, CwTextLine line, GError **error)
{
  Draft *draft = &reader->draft;

  reader->error_line = line.number;
  if (find_comment (line.text))
    return read_comment (reader, line, error);
  if (!draft->level)
    return read_preamble (reader, line, error);
  if (*line.text)
    g_array_append_vals (draft->rows, &(Row){ line, draft->n_rows }, 1);
  draft->n_rows++;
  return !*line.text || cw_level_check_size (1, draft->n_rows, error);
}

static gboolean
read_lines (Reader *reader, GError **error)
{
  CwTextLine line;
  [[maybe_unused]] g_autofree char *buffer = cw_lines_split (reader->source->text, &line);

  for (; line.text; line = cw_line_next (line))
    if (!read_line (reader, line, error))
      return FALSE;
  if (!reader->draft.level)
    return cw_fail (error, CW_ERROR_INVALID, _ ("the file has no levels"));
  return finish_level (reader, TRUE, error);
}

CwPack *
cw_lode_runner_read (const CwSource *source, GError **error)
{
  CwKit *kit = cw_kits_get (source->registry, cw_format_lode_runner.kit, error);

  if (!kit)
    return NULL;

  g_autoptr (CwPack) pack = cw_pack_new (kit);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));
  Reader reader = { source, pack, { .rows = rows } };
  if (read_lines (&reader, error))
    return g_steal_pointer (&pack);
  g_clear_pointer (&reader.draft.level, cw_level_free);
  cw_error_locate (error, source->path, reader.error_line);
  return NULL;
}
