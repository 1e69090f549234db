/* Reading a GNU Robbo level's rows, and the records that give their objects values. */
#include "base/cw-error.h"
#include "formats/robbo/cw-robbo-objects.h"
#include "formats/robbo/cw-robbo-reader.h"

#include <glib/gi18n.h>

/* A record is read with room to spare, so that surplus values can be reported. */
constexpr int MAX_READ_VALUES = 16;

static CwPiece
piece_of (const CwRobboReader *reader, gunichar symbol)
{
  return symbol < G_N_ELEMENTS (reader->symbols) ? reader->symbols[symbol] : CW_NO_PIECE;
}

/* Spaces at the start of a row are cells if it needs them to reach its width. */
static const char *
take_row (CwRobboSection *section, int width, int *number)
{
  while (section->line.text && !*section->line.text)
    section->line = cw_line_next (section->line);

  const char *whole = section->line.text;
  CwTextLine line = cw_robbo_take_line (section);
  *number = line.number;
  return line.text && g_utf8_strlen (line.text, -1) < width ? whole : line.text;
}

/* Only the robot at @robot counts; GNU Robbo takes the others, and unknown symbols, as empty. */
static void
read_row (CwRobboReader *reader, CwLevel *level, int y, const char *row, int line,
          const char *robot)
{
  CwPiece *cells = level->layers[CW_LAYER_MAP] + (gsize) y * level->width;
  g_autoptr (GString) ignored = g_string_new (NULL);
  gboolean has_unknown = FALSE, has_robot = FALSE;

  for (int x = 0; x < level->width; x++, row = g_utf8_next_char (row))
    {
      CwPiece piece = piece_of (reader, g_utf8_get_char (row));
      gboolean is_spare_robot = *row == CW_ROBBO_ROBOT && row != robot;
      gboolean counts = piece != CW_NO_PIECE && !is_spare_robot;

      if (counts)
        cells[x] = piece;
      g_string_append_c (ignored, counts || !g_ascii_isgraph (*row) ? CW_ROBBO_EMPTY : *row);
      has_unknown |= piece == CW_NO_PIECE;
      has_robot |= is_spare_robot;
    }
  if (has_unknown)
    cw_robbo_warn (reader, line, _ ("this row has an unknown symbol, which counts as empty"));
  if (has_robot)
    cw_robbo_warn (reader, line, _ ("only the level’s last robot counts, not the one in this row"));
  if (*row)
    {
      cw_robbo_warn (reader, line, _ ("this row is wider than the level; “%.40s” has no effect"),
                     g_str_is_ascii (row) ? row : "…");
      cw_robbo_keep (reader, row);
    }
  if (strspn (ignored->str, ".") < ignored->len)
    {
      g_autofree char *anchor = g_strdup_printf ("%d", y);

      cw_notes_add_foreign (&level->notes, CW_ROBBO, CW_ROBBO_ROW, anchor, ignored->str);
    }
}

gboolean
cw_robbo_read_rows (CwRobboReader *reader, CwRobboSection *section, CwLevel *level, GError **error)
{
  CwRobboSection ahead = *section;
  const char *robot = NULL;
  int line = 0;

  for (int y = 0; y < level->height; y++)
    {
      const char *row = take_row (&ahead, level->width, &line);

      if (!row || g_utf8_strlen (row, -1) < level->width)
        return cw_fail_at (error, CW_ERROR_INVALID, reader->source->path, line,
                           _ ("row %d of this %d × %d map is missing or too short"), y + 1,
                           level->width, level->height);
      const char *last =
          memrchr (row, CW_ROBBO_ROBOT, g_utf8_offset_to_pointer (row, level->width) - row);
      robot = last ? last : robot;
    }
  cw_level_ensure_layer (level, CW_LAYER_MAP, reader->symbols[CW_ROBBO_EMPTY]);
  for (int y = 0; y < level->height; y++)
    {
      const char *row = take_row (section, level->width, &line);

      read_row (reader, level, y, row, line, robot);
    }
  if (cw_robbo_take_line (&ahead).text)
    cw_robbo_warn (reader, line + 1, _ ("rows beyond the level’s height have no effect"));
  return TRUE;
}

/* Reads "x.y.symbol.value…". Returns: how many values it has, or -1. */
static int
parse_record (const char *text, gint32 *place, CwRobboObject *object)
{
  gsize length = strspn (text, G_CSET_DIGITS ". \t");
  g_autofree char *coordinates = g_strchomp (g_strndup (text, length));
  gint32 values[MAX_READ_VALUES] = {};

  if (!text[length] || !g_str_has_suffix (coordinates, "."))
    return -1;
  coordinates[strlen (coordinates) - 1] = '\0';

  const char *rest = cw_skip_blanks (text + length + 1);
  if (cw_robbo_parse_numbers (coordinates, place, 2) != 2 || (*rest && *rest != '.'))
    return -1;

  int n_values = *rest ? cw_robbo_parse_numbers (rest + 1, values, MAX_READ_VALUES) : 0;
  object->symbol = text[length];
  memcpy (object->values, values, sizeof object->values);
  return n_values;
}

/* Returns: why the record, or a part of it, has no effect; or NULL. */
static const char *
apply_record (CwRobboReader *reader, CwLevel *level, const char *text)
{
  gint32 place[2];
  CwRobboObject object;
  int n_values = parse_record (text, place, &object);

  if (n_values < 0)
    return _ ("this is not a record like “2.1.&.1.0”, and has no effect");
  if (place[0] >= level->width || place[1] >= level->height)
    return _ ("this record is for a cell outside the level, and has no effect");

  CwPiece *cell = &level->layers[CW_LAYER_MAP][place[1] * level->width + place[0]];
  if (*cell != piece_of (reader, (guchar) object.symbol))
    return _ ("this record does not match its cell, and has no effect");

  CwPiece piece = cw_robbo_decode (&object);
  if (piece == CW_NO_PIECE)
    return _ ("this record has a value out of range, and has no effect");
  *cell = piece;
  return n_values > cw_robbo_count_values (object.symbol)
             ? _ ("this record has too many values; the surplus has no effect")
             : NULL;
}

void
cw_robbo_read_records (CwRobboReader *reader, CwRobboSection *section, CwLevel *level)
{
  CwRobboSection start = *section;
  CwTextLine line = cw_robbo_take_line (section);
  gint32 count = 0;

  if (line.text && cw_robbo_parse_numbers (line.text, &count, 1) != 1)
    {
      cw_robbo_warn (reader, line.number, _ ("the records need a count, and have no effect"));
      *section = start;
      return;
    }
  for (gint32 i = 0; i < count; i++)
    {
      line = cw_robbo_take_line (section);
      const char *fault = line.text ? apply_record (reader, level, line.text)
                                    : _ ("there are fewer records than their count says");
      if (fault)
        cw_robbo_warn (reader, line.number, "%s", fault);
      if (!line.text)
        return;
      if (fault)
        cw_robbo_keep (reader, line.text);
    }

  CwRobboSection ahead = *section;
  CwRobboObject object;
  gint32 place[2];
  line = cw_robbo_take_line (&ahead);
  if (line.text && parse_record (line.text, place, &object) >= 0)
    cw_robbo_warn (reader, line.number, _ ("records beyond their count have no effect"));
}
