/* Writing a GNU Robbo pack, and finding what one cannot hold. */
#include "engine/cw-layout.h"
#include "formats/cw-lines.h"
#include "formats/cw-plain-losses.h"
#include "formats/robbo/cw-robbo-objects.h"
#include "formats/robbo/cw-robbo.h"
#include "model/cw-links.h"
#include "model/cw-values.h"

#include <glib/gi18n.h>

constexpr int MAX_WIDTH = 32;
constexpr int MAX_HEIGHT = 31;

static const char *const settings[] = { "palette background", "goal required", NULL };
static const char *const pack_details[] = { "description", NULL };
static const char *const level_details[] = { "author", "description", NULL };
static const CwCapacity capacity = { settings, pack_details, level_details };

/* A level as GNU Robbo will have it. */
typedef struct
{
  CwRobboObject objects[MAX_WIDTH * MAX_HEIGHT];
  int area;
  int screws, robots, last_robot;
  gint32 quota; /* or -1 for the screws placed */
} Map;

/* GNU Robbo needs different numbers in a group, where we go by reading order among equals. */
static void
break_ties (const CwPack *pack, const CwLevel *level, const CwCanvas *canvas, Map *map)
{
  g_autoptr (GArray) stops = cw_links_find (pack, level, canvas);

  for (guint i = 1; i < stops->len; i++)
    {
      const CwLinkStop *stop = &g_array_index (stops, CwLinkStop, i);
      const CwLinkStop *previous = stop - 1;
      gint32 *number = &map->objects[stop->y * canvas->width + stop->x].values[1];

      if (stop->chain == previous->chain)
        *number =
            MAX (*number, map->objects[previous->y * canvas->width + previous->x].values[1] + 1);
    }
}

/* Returns: a piece that has no object, or CW_NO_PIECE. */
static CwPiece
encode_level (const CwPack *pack, const CwLevel *level, Map *map)
{
  g_autoptr (CwPack) plain = cw_pack_new (pack->kit);
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, 1, 0);
  g_autoptr (CwValues) goal = cw_values_new_for_rule (pack, level, "quota");
  gint32 required = goal ? cw_values_number (goal, "required", 1) : 0;

  *map = (Map){ .area = level->width * level->height };
  for (int i = 0; i < map->area; i++)
    {
      if (canvas->floor && canvas->floor[i] != CW_NO_PIECE)
        return canvas->floor[i];
      if (i > 0 && canvas->cells[i] == canvas->cells[i - 1])
        map->objects[i] = map->objects[i - 1];
      else if (!cw_robbo_encode (plain, canvas->cells[i], &map->objects[i]))
        return canvas->cells[i];
      map->screws += map->objects[i].symbol == CW_ROBBO_SCREW;
      map->robots += map->objects[i].symbol == CW_ROBBO_ROBOT;
      map->last_robot = map->objects[i].symbol == CW_ROBBO_ROBOT ? i : map->last_robot;
    }
  map->quota = required > 0 ? required : MAX (map->screws + required, 0);
  if (required == 0 || (required < 0 && map->screws == 0))
    map->quota = -1;
  break_ties (pack, level, canvas, map);
  return CW_NO_PIECE;
}

static void
find_level_losses (const CwPack *pack, int index, GArray *losses)
{
  const CwLevel *level = cw_pack_level (pack, index);
  Map map;

  if (*level->name && cw_notes_get_detail (&level->notes, "author"))
    cw_losses_add (losses, index, NULL, FALSE,
                   _ ("the name is left out, because the author takes its place"));
  if (level->width > MAX_WIDTH || level->height > MAX_HEIGHT)
    {
      cw_losses_add (losses, index, NULL, TRUE, _ ("GNU Robbo’s levels are at most %d × %d"),
                     MAX_WIDTH, MAX_HEIGHT);
      return;
    }

  CwPiece misfit = encode_level (pack, level, &map);
  if (misfit != CW_NO_PIECE)
    cw_losses_add (losses, index, cw_piece_info (misfit)->actor, TRUE,
                   _ ("GNU Robbo has no object like “%s”"), cw_piece_text (misfit));
  else if (map.robots > 1)
    cw_losses_add (losses, index, "robot", TRUE, _ ("GNU Robbo allows only one robot"));
  else if (map.quota >= 0 && (map.screws == 0 || cw_robbo_is_junk_quota (map.quota, map.screws)))
    cw_losses_add (losses, index, "goal", TRUE,
                   _ ("a quota of %d would be ignored with the screws placed (%d)"), map.quota,
                   map.screws);
}

void
cw_robbo_find_losses (const CwPack *pack, GArray *losses)
{
  if (!cw_losses_add_beyond (losses, &cw_format_robbo, &capacity, pack))
    return;
  for (guint i = 0; i < pack->levels->len; i++)
    find_level_losses (pack, (int) i, losses);
}

static void
write_tag (GString *text, CwRobboTag tag, const char *value)
{
  g_string_append_printf (text, "%s\n", cw_robbo_tags[tag]);
  cw_lines_append_quoted (text, value, cw_robbo_is_tag);
}

static void
write_number (GString *text, CwRobboTag tag, guint number)
{
  gboolean is_colour = tag == CW_TAG_COLOUR || tag == CW_TAG_DEFAULT_COLOUR;

  g_string_append_printf (text, is_colour ? "%s\n%06x\n" : "%s\n%u\n", cw_robbo_tags[tag], number);
}

static void
write_foreign (GString *text, const CwNotes *notes, const char *kind)
{
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (notes->foreign, CwForeign, i);

      if (g_str_equal (foreign->format, CW_ROBBO) && g_str_equal (foreign->kind, kind))
        cw_lines_append_quoted (text, foreign->text, cw_robbo_is_known_tag);
    }
}

static void
write_description (GString *text, CwRobboTag tag, const CwNotes *notes)
{
  g_autofree char *flat = cw_line_flatten (cw_notes_get_detail (notes, "description"));

  if (*flat)
    write_tag (text, tag, cw_notes_get_detail (notes, "description"));
}

static guint32
find_background (const CwPack *pack, const CwLevel *level)
{
  g_autoptr (CwValues) palette = cw_values_new_for_rule (pack, level, "palette");

  return palette ? (guint32) cw_values_number (palette, "background", 1) : CW_ROBBO_FALLBACK_COLOUR;
}

/* Puts back the symbols that counted as empty, where they still would. */
static void
restore_ignored_symbols (const CwLevel *level, Map *map)
{
  for (guint i = 0; i < level->notes.foreign->len; i++)
    {
      const CwForeign *row = &g_array_index (level->notes.foreign, CwForeign, i);
      guint64 y;

      if (!g_str_equal (row->format, CW_ROBBO) || !g_str_equal (row->kind, CW_ROBBO_ROW)
          || !row->anchor
          || !g_ascii_string_to_unsigned (row->anchor, 10, 0, level->height - 1, &y, NULL))
        continue;
      for (int x = 0; x < level->width && row->text[x]; x++)
        {
          int index = (int) y * level->width + x;
          char symbol = row->text[x];
          gboolean is_ignored =
              symbol == CW_ROBBO_ROBOT
                  ? index < map->last_robot
                  : g_ascii_isgraph (symbol) && symbol != '[' && cw_robbo_count_values (symbol) < 0;

          if (is_ignored && map->objects[index].symbol == CW_ROBBO_EMPTY)
            map->objects[index].symbol = symbol;
        }
    }
}

static void
write_map (GString *text, const Map *map, int width)
{
  g_autoptr (GString) records = g_string_new (NULL);
  guint n_records = 0;

  write_tag (text, CW_TAG_DATA, NULL);
  for (int i = 0; i < map->area; i++)
    {
      const CwRobboObject *object = &map->objects[i];
      int n_values = cw_robbo_count_written_values (object);

      g_string_append_c (text, object->symbol);
      if (i % width == width - 1)
        g_string_append_c (text, '\n');
      if (n_values <= 0)
        continue;
      g_string_append_printf (records, "%d.%d.%c", i % width, i / width, object->symbol);
      for (int value = 0; value < n_values; value++)
        g_string_append_printf (records, ".%d", object->values[value]);
      g_string_append_c (records, '\n');
      n_records++;
    }
  write_number (text, CW_TAG_ADDITIONAL, n_records);
  g_string_append (text, records->str);
}

static void
write_level (GString *text, const CwPack *pack, guint index)
{
  const CwLevel *level = cw_pack_level (pack, index);
  g_autofree char *author = cw_line_flatten (cw_notes_get_detail (&level->notes, "author"));
  g_autofree char *name = cw_line_flatten (level->name);
  g_autofree char *caption = g_strconcat ("_", name, NULL);
  Map map;

  encode_level (pack, level, &map);
  restore_ignored_symbols (level, &map);
  g_string_append_c (text, '\n');
  write_foreign (text, &level->notes, CW_ROBBO_BEFORE);
  write_number (text, CW_TAG_LEVEL, index + 1);
  if (cw_settings_get (level->settings, "palette", NULL, "background"))
    write_number (text, CW_TAG_COLOUR, find_background (pack, level));
  g_string_append_printf (text, "%s\n%d.%d\n", cw_robbo_tags[CW_TAG_SIZE], level->width,
                          level->height);
  if (map.quota >= 0)
    write_number (text, CW_TAG_SCREWS, map.quota);
  if (*author || *name)
    write_tag (text, CW_TAG_AUTHOR, *author ? author : caption);
  write_description (text, CW_TAG_LEVEL_NOTES, &level->notes);
  write_map (text, &map, level->width);
  write_foreign (text, &level->notes, CW_ROBBO_INSIDE);
  write_tag (text, CW_TAG_END, NULL);
}

gboolean
cw_robbo_write (const CwPack *pack, const char *path, GString *text, GError **error)
{
  g_autofree char *name = cw_line_flatten (pack->name);
  guint32 background = find_background (pack, NULL);

  write_foreign (text, &pack->notes, CW_ROBBO_BEFORE);
  write_tag (text, CW_TAG_NAME, *name ? name : "Untitled");
  /* The notes come before a tag of one line, so that what follows the header is no part of them. */
  write_description (text, CW_TAG_NOTES, &pack->notes);
  write_number (text, CW_TAG_LAST_LEVEL, pack->levels->len);
  if (background != CW_ROBBO_FALLBACK_COLOUR)
    write_number (text, CW_TAG_DEFAULT_COLOUR, background);
  for (guint i = 0; i < pack->levels->len; i++)
    write_level (text, pack, i);
  write_foreign (text, &pack->notes, CW_ROBBO_AFTER);
  return TRUE;
}
