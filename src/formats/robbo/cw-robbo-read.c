/* Reading a GNU Robbo pack tag by tag. Text that has no effect is kept as foreign text. */
#include "base/cw-error.h"
#include "formats/cw-kits.h"
#include "formats/robbo/cw-robbo-objects.h"
#include "formats/robbo/cw-robbo-reader.h"

#include <glib/gi18n.h>

#define UNSET_COLOUR "ffffffff"
constexpr int MAX_DIGITS = 9;

typedef struct
{
  gint32 number;
  CwLevel *level;
} Entry;

typedef struct
{
  CwRobboReader reader;
  GArray *entries; /* of Entry, for the pack's levels */
  CwLevel *level;  /* the one that is open, or NULL */
  int level_line;
  /* The first value of each tag in the pack or the open level; no text if there was no tag. */
  CwTextLine values[CW_TAG_UNKNOWN];
} Progress;

static gboolean
is_at_end (const CwRobboSection *section)
{
  return !section->line.text || cw_robbo_is_tag (section->line.text);
}

CwTextLine
cw_robbo_take_line (CwRobboSection *section)
{
  while (!is_at_end (section))
    {
      CwTextLine line = section->line;

      section->line = cw_line_next (line);
      line.text = cw_skip_blanks (line.text);
      if (*line.text)
        return line;
    }
  return (CwTextLine){ NULL, section->line.number };
}

void
cw_robbo_keep (CwRobboReader *reader, const char *line)
{
  cw_lines_gather (reader->spare, line, cw_robbo_is_known_tag);
}

int
cw_robbo_parse_numbers (const char *text, gint32 *numbers, int max_numbers)
{
  for (int count = 0; count < max_numbers; text++)
    {
      text = cw_skip_blanks (text);
      gsize digits = strspn (text, G_CSET_DIGITS);

      if (digits == 0 || digits > MAX_DIGITS)
        return -1;
      numbers[count++] = (gint32) g_ascii_strtoll (text, NULL, 10);
      text = cw_skip_blanks (text + digits);
      if (*text != '.')
        return *text ? -1 : count;
    }
  return -1;
}

static gboolean
fail_at (const Progress *progress, int line, GError **error)
{
  cw_error_locate (error, progress->reader.source->path, line);
  return FALSE;
}

static void
hand_over_spare (CwRobboReader *reader, CwNotes *notes, const char *kind)
{
  g_autofree char *text = cw_lines_take (reader->spare);

  if (text)
    cw_notes_add_foreign (notes, CW_ROBBO, kind, NULL, text);
}

static void
keep_value (CwRobboReader *reader, CwRobboTag tag, const char *value)
{
  cw_robbo_keep (reader, cw_robbo_tags[tag]);
  cw_robbo_keep (reader, value);
}

static void
read_notes (CwRobboSection *section, CwNotes *notes)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; !is_at_end (section); section->line = cw_line_next (section->line))
    cw_lines_gather (text, section->line.text, cw_robbo_is_tag);

  g_autofree char *description = cw_lines_take (text);
  cw_notes_set_detail (notes, "description", description);
}

static void
set_background (CwSettings *settings, guint32 rgb)
{
  g_autofree char *colour = g_strdup_printf ("#%06x", rgb);

  cw_settings_set (settings, "palette", NULL, "background", colour);
}

static void
read_colour (CwRobboReader *reader, CwRobboTag tag, CwTextLine value, CwSettings *settings)
{
  const char *digits = value.text + (*value.text == '#');
  guint64 rgb;

  if (!*value.text || g_ascii_strcasecmp (digits, UNSET_COLOUR) == 0)
    return;
  if (!g_ascii_string_to_unsigned (digits, 16, 0, 0xffffff, &rgb, NULL))
    {
      cw_robbo_warn (reader, value.number,
                     _ ("this is not a colour like 608050, and has no effect"));
      keep_value (reader, tag, value.text);
      return;
    }
  set_background (settings, (guint32) rgb);
}

/* An author that begins with "_" is a caption. */
static void
read_author (CwLevel *level, const char *text)
{
  if (text[0] != '_' || !text[1] || g_ascii_isspace (text[1]))
    {
      cw_notes_set_detail (&level->notes, "author", text);
      return;
    }
  g_free (level->name);
  level->name = g_strdup (text + 1);
}

static void
read_quota (CwRobboReader *reader, CwLevel *level, CwTextLine value)
{
  gint32 placed = 0, quota;

  for (int i = 0; i < level->width * level->height; i++)
    placed += level->layers[CW_LAYER_MAP][i] == reader->symbols[CW_ROBBO_SCREW];
  if (cw_robbo_parse_numbers (value.text, &quota, 1) != 1)
    quota = -1;
  if (quota < 0 || quota > CW_MILLION || placed == 0 || cw_robbo_is_junk_quota (quota, placed))
    {
      if (quota != placed)
        cw_robbo_warn (reader, value.number,
                       _ ("this quota makes no sense, so the screws placed (%d) are required"),
                       placed);
      keep_value (reader, CW_TAG_SCREWS, value.text);
      return;
    }

  /* To the kit 0 means all, so none is "all but as many as there are". */
  g_autofree char *required = g_strdup_printf ("%d", quota ? quota : -MIN (placed, CW_MILLION));
  cw_settings_set (level->settings, "goal", NULL, "required", required);
}

static gboolean
read_size (Progress *progress, CwTextLine value, GError **error)
{
  gint32 size[2];

  if (cw_robbo_parse_numbers (value.text, size, 2) != 2)
    cw_fail (error, CW_ERROR_INVALID, _ ("write the size as width and height, like 16.31"));
  else if (cw_level_check_size (size[0], size[1], error))
    {
      progress->level->width = size[0];
      progress->level->height = size[1];
      return TRUE;
    }
  return fail_at (progress, value.number, error);
}

static gboolean
close_level (Progress *progress, GError **error)
{
  CwLevel *level = g_steal_pointer (&progress->level);

  if (!level)
    return TRUE;
  if (!level->layers[CW_LAYER_MAP])
    return cw_fail_at (error, CW_ERROR_INVALID, progress->reader.source->path, progress->level_line,
                       _ ("this level has no [data]"));
  if (progress->values[CW_TAG_SCREWS].text)
    read_quota (&progress->reader, level, progress->values[CW_TAG_SCREWS]);
  hand_over_spare (&progress->reader, &level->notes, CW_ROBBO_INSIDE);
  return TRUE;
}

static gboolean
open_level (Progress *progress, CwRobboSection *section, GError **error)
{
  CwRobboReader *reader = &progress->reader;
  CwTextLine value = cw_robbo_take_line (section);
  Entry entry;

  if (progress->level)
    cw_robbo_warn (reader, section->head.number, _ ("the level before this one has no [end]"));
  if (!close_level (progress, error))
    return FALSE;
  if (!cw_pack_check_level_count (progress->entries->len + 1, error))
    return fail_at (progress, section->head.number, error);
  if (!value.text || cw_robbo_parse_numbers (value.text, &entry.number, 1) != 1)
    return cw_fail_at (error, CW_ERROR_INVALID, reader->source->path, section->head.number,
                       _ ("[level] must be followed by the level’s number"));
  if (entry.number != (gint32) progress->entries->len + 1)
    cw_robbo_warn (reader, value.number,
                   _ ("level %d is out of sequence; levels are sorted and numbered afresh"),
                   entry.number);
  progress->level = entry.level = cw_level_new ("", 1, 1);
  progress->level_line = section->head.number;
  g_ptr_array_add (reader->pack->levels, entry.level);
  g_array_append_val (progress->entries, entry);
  memset (progress->values + CW_TAG_LEVEL, 0,
          (CW_TAG_UNKNOWN - CW_TAG_LEVEL) * sizeof (CwTextLine));
  hand_over_spare (reader, &entry.level->notes, CW_ROBBO_BEFORE);
  return TRUE;
}

/* The first value stands, except that a later quota replaces it. */
static gboolean
read_value (Progress *progress, CwRobboSection *section, GError **error)
{
  CwRobboReader *reader = &progress->reader;
  CwRobboTag tag = section->tag;
  CwTextLine value = cw_robbo_take_line (section);
  CwTextLine earlier = progress->values[tag];

  value.text = value.text ? cw_line_unquote (value.text, cw_robbo_is_tag) : "";
  if (!earlier.text || tag == CW_TAG_SCREWS)
    progress->values[tag] = value;
  if (earlier.text && !g_str_equal (earlier.text, value.text))
    {
      CwTextLine loser = tag == CW_TAG_SCREWS ? earlier : value;

      cw_robbo_warn (reader, loser.number, _ ("%s is given twice, and this one has no effect"),
                     cw_robbo_tags[tag]);
      keep_value (reader, tag, loser.text);
    }
  if (earlier.text)
    return TRUE;
  if (tag == CW_TAG_COLOUR || tag == CW_TAG_DEFAULT_COLOUR)
    read_colour (reader, tag, value,
                 progress->level ? progress->level->settings : reader->pack->settings);
  else if (tag == CW_TAG_AUTHOR)
    read_author (progress->level, value.text);
  return tag != CW_TAG_SIZE || read_size (progress, value, error);
}

/* Whether GNU Robbo would heed the tag here. */
static gboolean
is_in_place (const Progress *progress, CwRobboTag tag)
{
  if ((tag > CW_TAG_LEVEL) != (progress->level != NULL))
    return FALSE;
  if (tag == CW_TAG_SCREWS)
    return !progress->values[CW_TAG_DATA].text;
  if (tag == CW_TAG_ADDITIONAL && !progress->values[CW_TAG_DATA].text)
    return FALSE;
  return !progress->values[tag].text
         || (tag != CW_TAG_NOTES && tag != CW_TAG_LEVEL_NOTES && tag < CW_TAG_DATA);
}

static gboolean
read_known_section (Progress *progress, CwRobboSection *section, GError **error)
{
  CwRobboReader *reader = &progress->reader;
  CwLevel *level = progress->level;

  if (!level && progress->entries->len == 0)
    hand_over_spare (reader, &reader->pack->notes, CW_ROBBO_BEFORE);
  if (section->tag == CW_TAG_NOTES || section->tag == CW_TAG_LEVEL_NOTES)
    read_notes (section, level ? &level->notes : &reader->pack->notes);
  else if (section->tag == CW_TAG_ADDITIONAL)
    cw_robbo_read_records (reader, section, level);
  else if (section->tag != CW_TAG_DATA)
    return read_value (progress, section, error);
  else if (!progress->values[CW_TAG_SIZE].text)
    return cw_fail_at (error, CW_ERROR_INVALID, progress->reader.source->path, section->head.number,
                       _ ("[size] must come before [data]"));
  else if (!cw_robbo_read_rows (reader, section, level, error))
    return FALSE;
  progress->values[section->tag] = section->head;
  return TRUE;
}

static gboolean
read_section (Progress *progress, CwRobboSection *section, GError **error)
{
  CwRobboReader *reader = &progress->reader;
  CwRobboTag tag = section->tag;
  gboolean is_read = TRUE;

  if (tag == CW_TAG_LEVEL)
    is_read = open_level (progress, section, error);
  else if (tag == CW_TAG_END)
    is_read = close_level (progress, error);
  else if (tag != CW_TAG_UNKNOWN && is_in_place (progress, tag))
    is_read = read_known_section (progress, section, error);
  else
    {
      if (tag != CW_TAG_UNKNOWN)
        cw_robbo_warn (reader, section->head.number, _ ("%s has no effect here"),
                       cw_robbo_tags[tag]);
      cw_robbo_keep (reader, cw_skip_blanks (section->head.text));
      return TRUE;
    }

  const char *remark = cw_skip_blanks (strchr (section->head.text, ']') + 1);
  if (*remark)
    cw_robbo_keep (reader, remark);
  return is_read;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return ((const Entry *) a)->number - ((const Entry *) b)->number;
}

static gboolean
finish_pack (Progress *progress, int last_line, GError **error)
{
  CwRobboReader *reader = &progress->reader;
  CwPack *pack = reader->pack;
  CwTextLine stated = progress->values[CW_TAG_LAST_LEVEL];
  gint32 count;

  if (progress->level)
    cw_robbo_warn (reader, last_line, _ ("the last level has no [end]"));
  if (!close_level (progress, error))
    return FALSE;
  if (pack->levels->len == 0)
    return cw_fail_at (error, CW_ERROR_INVALID, progress->reader.source->path, 0,
                       _ ("there is no [level] in the file"));
  if (stated.text
      && (cw_robbo_parse_numbers (stated.text, &count, 1) != 1
          || (guint) count != pack->levels->len))
    cw_robbo_warn (reader, stated.number, _ ("this is not the number of levels, which is %u"),
                   pack->levels->len);
  g_array_sort (progress->entries, compare_entries);
  for (guint i = 0; i < pack->levels->len; i++)
    pack->levels->pdata[i] = g_array_index (progress->entries, Entry, i).level;
  if (progress->values[CW_TAG_NAME].text)
    {
      g_free (pack->name);
      pack->name = g_strdup (progress->values[CW_TAG_NAME].text);
    }
  hand_over_spare (reader, &pack->notes, CW_ROBBO_AFTER);
  return TRUE;
}

CwPack *
cw_robbo_read (const CwSource *source, GError **error)
{
  CwKit *kit = cw_kits_get (source->registry, CW_ROBBO, error);

  if (!kit)
    return NULL;

  g_autoptr (CwPack) pack = cw_pack_new (kit);
  g_autoptr (GString) spare = g_string_new (NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Progress progress = { { source, pack, spare }, entries };
  CwTextLine line;
  g_autofree char *buffer = cw_lines_split (source->text, &line);

  for (int symbol = '!'; symbol <= '~'; symbol++)
    progress.reader.symbols[symbol] = cw_robbo_decode (&(CwRobboObject){ (char) symbol });
  set_background (pack->settings, CW_ROBBO_FALLBACK_COLOUR);
  while (line.text)
    {
      CwRobboSection section = { cw_robbo_parse_tag (line.text), line, cw_line_next (line) };

      if (section.tag == CW_TAG_NONE)
        cw_robbo_keep (&progress.reader, line.text);
      else if (!read_section (&progress, &section, error))
        return NULL;
      line = section.line;
    }
  return finish_pack (&progress, line.number - 1, error) ? g_steal_pointer (&pack) : NULL;
}
