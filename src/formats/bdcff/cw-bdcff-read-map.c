/* Reading map codes and maps, and mending the rows that editors and mailers damage. */
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff-reader.h"

#include <glib/gi18n.h>

constexpr int N_BYTES = 256;
constexpr int MAX_CODE_LENGTH = 2;
/* A map may be far larger than its rows. This is as many cells as the largest file can spell. */
#define MAX_MAP_CELLS CW_MAX_FILE_BYTES

/* A code that the end of its line cuts short is taken to end in a stripped space. */
static CwPiece *
slot_of (const CwBdcffReader *reader, const char *code)
{
  guint second = 0;

  if (reader->code_length == MAX_CODE_LENGTH)
    second = code[1] ? (guchar) code[1] : ' ';
  return &reader->codes[second * N_BYTES + (guchar) code[0]];
}

static void
read_code (CwBdcffReader *reader, const CwBdcffLine *line, const char *code, const char *words)
{
  CwBdcffWord name;

  cw_bdcff_take_word (&words, name);
  CwPiece piece = cw_bdcff_element (name);
  if ((int) strlen (code) != reader->code_length || !g_str_is_ascii (code) || *words)
    cw_bdcff_doubt (reader, line,
                    ngettext ("a map code is %d ASCII character, “=” and an element",
                              "a map code is %d ASCII characters, “=” and an element",
                              reader->code_length),
                    reader->code_length);
  else if (piece == CW_NO_PIECE)
    cw_bdcff_doubt_element (reader, line, name);
  else
    {
      CwPiece *slot = slot_of (reader, code);

      if (*slot != CW_NO_PIECE && *slot != piece)
        cw_bdcff_warn (reader, line->number, _ ("the map code “%s” meant %s, and now means %s"),
                       code, cw_bdcff_element_name (*slot), cw_bdcff_element_name (piece));
      if (*slot != piece && reader->code_length == 1)
        cw_bdcff_add_foreign_line (&reader->pack->notes, CW_BDCFF_CODES, NULL, line->text);
      *slot = piece;
    }
}

static void
read_code_length (CwBdcffReader *reader, const CwBdcffLine *line, const char *words)
{
  gint64 length = g_ascii_strtoll (words, NULL, 10);

  if (length < 1 || length > MAX_CODE_LENGTH)
    cw_bdcff_refuse (reader, line->number, CW_ERROR_INVALID,
                     _ ("the Length of map codes must be 1 or 2"));
  else
    reader->code_length = (int) length;
}

void
cw_bdcff_read_codes (CwBdcffReader *reader)
{
  CwBdcffWord key;

  reader->code_length = 1;
  for (guint i = 0; i < reader->code_lines->len; i++)
    {
      const char *words = cw_bdcff_split (cw_bdcff_line (reader->code_lines, i)->text, key);

      if (words && cw_bdcff_same_word (key, "Length"))
        read_code_length (reader, cw_bdcff_line (reader->code_lines, i), words);
    }
  reader->codes = g_new0 (CwPiece, reader->code_length == 1 ? N_BYTES : N_BYTES * N_BYTES);
  for (int code = 0; code < N_BYTES && reader->code_length == 1; code++)
    reader->codes[code] = cw_bdcff_element_of_code (code);
  *slot_of (reader, "  ") = cw_bdcff_element_of_code (' ');

  for (guint i = 0; i < reader->code_lines->len && !reader->error; i++)
    {
      const char *words = cw_bdcff_split (cw_bdcff_line (reader->code_lines, i)->text, key);

      if (!words || !cw_bdcff_same_word (key, "Length"))
        read_code (reader, cw_bdcff_line (reader->code_lines, i), key, words ? words : "");
    }
  cw_bdcff_anchor (reader, &reader->pack->notes, "[mapcodes]");
}

static int
count_indent (const char *row)
{
  return (int) strspn (row, CW_BDCFF_BLANKS);
}

static gboolean
is_blank (const char *row)
{
  return !row[count_indent (row)];
}

/* Returns: how many cells @row has, up to its last that is not blank. */
static int
measure_row (const CwBdcffReader *reader, const char *row)
{
  gssize length = (gssize) strlen (row);

  while (length > 0 && strchr (CW_BDCFF_BLANKS, row[length - 1]))
    length--;
  return ((int) g_utf8_strlen (row, length) + reader->code_length - 1) / reader->code_length;
}

/* Takes the comments out of the rows; but where ';' is a map code, there are none. */
static void
remove_comments (CwBdcffReader *reader, CwBdcffCave *cave)
{
  guint n_rows = 0;

  for (guint i = 0; i < cave->rows->len; i++)
    {
      CwBdcffLine row = *cw_bdcff_line (cave->rows, i);
      const char *text = row.text + count_indent (row.text);

      if (*text == ';' && *slot_of (reader, text) == CW_NO_PIECE)
        cw_bdcff_keep (reader, text);
      else
        g_array_index (cave->rows, CwBdcffLine, n_rows++) = row;
    }
  g_array_set_size (cave->rows, n_rows);
  cw_bdcff_anchor (reader, &cave->level->notes, "[map]");
}

static gboolean
is_empty (const GArray *rows, guint index, guint width)
{
  return is_blank (cw_bdcff_line (rows, index)->text)
         && strlen (cw_bdcff_line (rows, index)->text) < width;
}

/* An empty line is only layout while the map has enough rows without it; otherwise it is a row of
 * spaces that has been stripped. Those at the two ends go first. */
static void
remove_spare_blank_lines (GArray *rows, guint width, guint height)
{
  guint first = 0;
  guint end = rows->len;
  guint n_empty = 0;
  guint n_rows = 0;

  for (guint i = 0; i < rows->len; i++)
    n_empty += is_empty (rows, i, width);
  gboolean all_spare = n_empty == rows->len || rows->len - n_empty >= height;
  while (end - first > height && is_empty (rows, end - 1, width))
    end--;
  while (end - first > height && is_empty (rows, first, width))
    first++;
  for (guint i = first; i < end; i++)
    if (!all_spare || !is_empty (rows, i, width))
      g_array_index (rows, CwBdcffLine, n_rows++) = *cw_bdcff_line (rows, i);
  g_array_set_size (rows, n_rows);
}

static int
measure_widest (const CwBdcffReader *reader, const GArray *rows)
{
  int widest = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      int width = measure_row (reader, cw_bdcff_line (rows, i)->text);

      widest = MAX (widest, width);
    }
  return widest;
}

void
cw_bdcff_measure_map (CwBdcffReader *reader, CwBdcffCave *cave, gint32 *width, gint32 *height)
{
  GArray *rows = cave->rows;

  remove_comments (reader, cave);
  remove_spare_blank_lines (rows, *width, *height);

  int widest = measure_widest (reader, rows);
  if (widest == 0 || ((int) rows->len == *height && widest <= *width))
    return;
  while (!*cw_bdcff_line (rows, rows->len - 1)->text)
    g_array_set_size (rows, rows->len - 1);
  *width = widest;
  *height = (gint32) rows->len;
  cw_bdcff_warn (reader, cw_bdcff_line (rows, 0)->number,
                 _ ("the cave has no Size, so it takes its map's: %d × %d"), *width, *height);
}

/* Returns: how many blanks every row starts with that make the map too wide. */
static int
measure_indent (const CwBdcffReader *reader, const CwBdcffCave *cave)
{
  int indent = G_MAXINT;

  for (guint i = 0; i < cave->rows->len && indent > 0; i++)
    if (!is_blank (cw_bdcff_line (cave->rows, i)->text))
      indent = MIN (indent, count_indent (cw_bdcff_line (cave->rows, i)->text));
  if (indent == 0)
    return 0;

  int excess = (measure_widest (reader, cave->rows) - cave->level->width) * reader->code_length;
  return excess > 0 && excess <= indent ? excess : 0;
}

static void
doubt_code (CwBdcffReader *reader, const CwBdcffLine *line, const char *code, int x)
{
  g_autofree char *text = g_utf8_substring (code, 0, code[1] ? reader->code_length : 1);

  cw_bdcff_doubt (reader, line, _ ("the map code “%s” in column %d is not defined"), text, x + 1);
}

/* Returns: whether the row was long enough. */
static gboolean
read_row (CwBdcffReader *reader, const CwBdcffLine *line, const char *text, CwPiece *cells,
          int width)
{
  gboolean doubted = FALSE;
  int x = 0;

  for (; x < width && *text; x++)
    {
      cells[x] = *slot_of (reader, text);
      if (G_UNLIKELY (cells[x] == CW_NO_PIECE))
        {
          if (is_blank (text))
            break;
          if (!doubted)
            doubt_code (reader, line, text, x);
          doubted = TRUE;
          cells[x] = cw_bdcff_unknown ();
        }
      for (int i = 0; i < reader->code_length && *text; i++)
        text = g_utf8_next_char (text);
    }
  text += count_indent (text);
  if (*text == ';')
    cw_bdcff_keep (reader, text);
  else if (*text)
    cw_bdcff_doubt (reader, line, _ ("the row is longer than the cave's width of %d, and is cut"),
                    width);
  for (int rest = x; rest < width; rest++)
    cells[rest] = cw_bdcff_element_of_code (' ');
  return x == width;
}

static void
read_rows (CwBdcffReader *reader, CwBdcffCave *cave, CwPiece *cells)
{
  int width = cave->level->width;
  gsize indent = measure_indent (reader, cave);
  int first_short = 0;
  guint n_short = 0;

  if (indent > 0)
    cw_bdcff_warn (reader, cw_bdcff_line (cave->rows, 0)->number,
                   _ ("the map is indented, and is read without that"));
  for (guint y = 0; y < cave->rows->len && !reader->error; y++)
    {
      const CwBdcffLine *row = cw_bdcff_line (cave->rows, y);
      const char *text = row->text + strnlen (row->text, indent);

      if ((int) y >= cave->level->height)
        cw_bdcff_doubt (reader, row, _ ("the row is beyond the cave's height of %d"),
                        cave->level->height);
      else if (!read_row (reader, row, text, cells + (gsize) y * width, width) && n_short++ == 0)
        first_short = row->number;
    }
  if (n_short > 0)
    cw_bdcff_warn (reader, first_short,
                   ngettext ("%u row is shorter than the cave's width of %d, and is filled with "
                             "empty space",
                             "%u rows from here on are shorter than the cave's width of %d, and "
                             "are filled with empty space",
                             n_short),
                   n_short, width);
}

void
cw_bdcff_read_map (CwBdcffReader *reader, CwBdcffCave *cave, CwPiece border)
{
  CwLevel *level = cave->level;

  remove_comments (reader, cave);
  remove_spare_blank_lines (cave->rows, level->width * reader->code_length, level->height);
  if (cave->rows->len == 0)
    return;
  reader->n_map_cells += (gsize) level->width * level->height;
  if (reader->n_map_cells > MAX_MAP_CELLS)
    {
      cw_bdcff_refuse (reader, cave->line_number, CW_ERROR_LIMIT,
                       _ ("the maps are over the limit of %d cells in all"), MAX_MAP_CELLS);
      return;
    }
  read_rows (reader, cave, cw_level_ensure_layer (level, CW_LAYER_MAP, border));
  if ((int) cave->rows->len < level->height)
    cw_bdcff_warn (reader, cw_bdcff_line (cave->rows, cave->rows->len - 1)->number,
                   _ ("the map ends after row %u of %d; the rest is filled with %s"),
                   cave->rows->len, level->height, cw_bdcff_element_name (border));
  cw_bdcff_anchor (reader, &level->notes, "[map]");
}
