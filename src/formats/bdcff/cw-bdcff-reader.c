/* Reading a BDCFF file: the order of the work, and what becomes of text that is not understood. */
#include "formats/bdcff/cw-bdcff-reader.h"

#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/cw-kits.h"

#include <glib/gi18n.h>

constexpr int MAX_WARNINGS = 20000;
/* Finding the nearest name is slow, and nobody reads further than this. */
constexpr int MAX_SUGGESTIONS = 100;
constexpr int SHARED_START = 3;

/* Declares `message`, made from the variable arguments. */
#define FORMAT_MESSAGE(format)                                                                     \
  va_list arguments;                                                                               \
  va_start (arguments, format);                                                                    \
  g_autofree char *message = g_strdup_vprintf (format, arguments);                                 \
  va_end (arguments)

void
cw_bdcff_refuse (CwBdcffReader *reader, int line_number, CwError code, const char *format, ...)
{
  if (reader->error)
    return;
  FORMAT_MESSAGE (format);
  cw_fail_at (&reader->error, code, reader->source->path, line_number, "%s", message);
}

void
cw_bdcff_warn (CwBdcffReader *reader, int line_number, const char *format, ...)
{
  FORMAT_MESSAGE (format);
  if (++reader->n_warnings <= MAX_WARNINGS)
    cw_warn (reader->source->warnings, reader->source->path, line_number, "%s", message);
  else
    cw_bdcff_refuse (reader, line_number, CW_ERROR_LIMIT,
                     _ ("the file is over the limit of %d faults"), MAX_WARNINGS);
}

void
cw_bdcff_keep (CwBdcffReader *reader, const char *text)
{
  if (reader->comments->len)
    g_string_append_c (reader->comments, '\n');
  g_string_append (g_string_append (reader->comments, *text == ';' ? "" : "; "), text);
}

void
cw_bdcff_doubt (CwBdcffReader *reader, const CwBdcffLine *line, const char *format, ...)
{
  FORMAT_MESSAGE (format);
  cw_bdcff_warn (reader, line->number, _ ("%s; the line is kept as a comment"), message);
  cw_bdcff_keep (reader, line->text);
}

/* Returns: the name that @word may be a slip for, or NULL. */
static const char *
suggest (const CwBdcffReader *reader, const char *word, const char *(*find_nearest) (const char *) )
{
  const char *nearest = reader->n_warnings < MAX_SUGGESTIONS ? find_nearest (word) : NULL;

  return nearest && g_ascii_strncasecmp (nearest, word, SHARED_START) == 0 ? nearest : NULL;
}

void
cw_bdcff_doubt_element (CwBdcffReader *reader, const CwBdcffLine *line, const char *word)
{
  const char *nearest = suggest (reader, word, cw_bdcff_nearest_element);

  if (nearest)
    cw_bdcff_doubt (reader, line, _ ("there is no element “%s” (the nearest is “%s”)"), word,
                    nearest);
  else
    cw_bdcff_doubt (reader, line, _ ("there is no element “%s”"), word);
}

void
cw_bdcff_anchor (CwBdcffReader *reader, CwNotes *notes, const char *anchor)
{
  if (reader->comments->len)
    cw_bdcff_add_foreign_line (notes, CW_BDCFF_COMMENT, anchor, reader->comments->str);
  g_string_truncate (reader->comments, 0);
}

void
cw_bdcff_add_foreign_line (CwNotes *notes, const char *kind, const char *anchor, const char *text)
{
  cw_notes_add_foreign (notes, CW_BDCFF_ID, kind, anchor, text);
}

static void
read_text (CwBdcffReader *reader, const CwBdcffLine *line, const CwBdcffText *key,
           const char *value, CwNotes *notes, char **name)
{
  const char *earlier = key->detail ? cw_notes_get_detail (notes, key->detail) : *name;

  /* Blanks after the sign belong to the text, unless there are some before it too. */
  if (strchr (CW_BDCFF_BLANKS, value[-2]))
    value += strspn (value, CW_BDCFF_BLANKS);

  g_autofree char *text = cw_bdcff_decode_text (key, value);
  if (earlier && *earlier && !g_str_equal (earlier, text))
    {
      g_autofree char *encoded = cw_bdcff_encode_text (key, earlier);
      g_autofree char *earlier_line = g_strconcat (key->key, "=", encoded, NULL);

      cw_bdcff_warn (reader, line->number,
                     _ ("%s is given again; its earlier value is kept as a comment"), key->key);
      cw_bdcff_keep (reader, earlier_line);
    }
  if (key->detail)
    cw_notes_set_detail (notes, key->detail, text);
  else
    {
      g_free (*name);
      *name = g_steal_pointer (&text);
    }
}

void
cw_bdcff_read_unknown_key (CwBdcffReader *reader, const CwBdcffLine *line, const char *key,
                           CwNotes *notes, const char *anchor)
{
  const char *nearest = suggest (reader, key, cw_bdcff_nearest_key);

  if (nearest && !cw_bdcff_same_word (nearest, key))
    cw_bdcff_warn (
        reader, line->number,
        _ ("the key “%s” is unknown (the nearest is “%s”); it is kept, and has no effect"), key,
        nearest);
  else
    cw_bdcff_warn (reader, line->number,
                   _ ("the key “%s” is unknown here; it is kept, and has no effect"), key);
  cw_bdcff_add_foreign_line (notes, CW_BDCFF_KEY, anchor, line->text);
}

gboolean
cw_bdcff_read_note (CwBdcffReader *reader, const CwBdcffLine *line, CwBdcffPlace place,
                    CwNotes *notes, char **name)
{
  CwBdcffWord key;
  const char *value = cw_bdcff_split (line->text, key);
  gboolean is_field = cw_bdcff_find_key (key) >= 0;
  const CwBdcffText *text = is_field ? NULL : cw_bdcff_find_text (key, place);
  gboolean is_note = text || !cw_bdcff_is_known_key (key, place);

  if (text)
    read_text (reader, line, text, value, notes, name);
  else if (is_note)
    cw_bdcff_read_unknown_key (reader, line, key, notes, NULL);
  cw_bdcff_anchor (reader, notes, key);
  return is_note;
}

/* In version 0.32 an intermission is the top left corner of a whole cave. */
static void
widen_old_intermission (CwLevel *level, CwBdcffProperties *properties, CwPiece border)
{
  static const int walls[][2] = { { 0, 11 }, { 19, 0 } };

  cw_bdcff_set_line (properties, "Size=40 22 0 0 19 11");
  level->width = properties->of[CW_BDCFF_WIDTH][0];
  level->height = properties->of[CW_BDCFF_HEIGHT][0];
  for (guint i = 0; i < G_N_ELEMENTS (walls); i++)
    {
      CwShape shape;

      cw_shape_init (&shape, &cw_filled_rectangle_shape);
      shape.x1 = walls[i][0];
      shape.y1 = walls[i][1];
      shape.x2 = level->width - 1;
      shape.y2 = level->height - 1;
      shape.piece = shape.other = border == cw_bdcff_none () ? CW_NO_PIECE : border;
      g_array_append_val (level->shapes, shape);
    }
}

static void
finish_cave (CwBdcffReader *reader, const CwBdcffMapping *mapping,
             const CwBdcffProperties *defaults, CwBdcffCave *cave)
{
  CwBdcffProperties properties = *defaults;
  g_autoptr (GError) error = NULL;

  cw_bdcff_read_properties (reader, mapping, cave, &properties);
  if (reader->error)
    return;

  CwPiece border = (CwPiece) properties.of[cw_bdcff_find_key ("InitialBorder")][0];
  cw_bdcff_read_map (reader, cave, border);
  if (g_str_equal (reader->version, "0.32") && !cave->level->layers[CW_LAYER_MAP]
      && properties.of[cw_bdcff_find_key ("Intermission")][0])
    widen_old_intermission (cave->level, &properties, border);
  cw_bdcff_mapping_to_settings (mapping, defaults, &properties, cave->level->settings);
  if (!cw_level_check_shapes (cave->level, &error))
    cw_bdcff_refuse (reader, cave->line_number, CW_ERROR_LIMIT, "%s", error->message);
  if (!reader->error)
    cw_bdcff_finish_replays (reader, cave);
}

static void
finish_caves (CwBdcffReader *reader)
{
  g_autoptr (CwBdcffMapping) mapping = cw_bdcff_mapping_new (reader->pack);
  CwBdcffProperties defaults = *cw_bdcff_defaults ();

  cw_bdcff_read_codes (reader);
  cw_bdcff_read_defaults (reader, mapping, &defaults);
  cw_bdcff_mapping_to_settings (mapping, &mapping->of_pack, &defaults, reader->pack->settings);
  for (guint i = 0; i < reader->caves->len && !reader->error; i++)
    finish_cave (reader, mapping, &defaults, &g_array_index (reader->caves, CwBdcffCave, i));
}

static void
clear_cave (gpointer data)
{
  CwBdcffCave *cave = data;

  for (guint i = 0; i < cave->replays->len; i++)
    g_string_free (g_array_index (cave->replays, CwBdcffReplay, i).moves, TRUE);
  g_array_unref (cave->replays);
  g_array_unref (cave->properties);
  g_array_unref (cave->rows);
}

CwPack *
cw_bdcff_read (const CwSource *source, GError **error)
{
  CwKit *kit = cw_kits_get (source->registry, CW_BDCFF_KIT, error);

  if (!kit)
    return NULL;

  g_autoptr (CwPack) pack = cw_pack_new (kit);
  g_autofree char *text = g_strdup (source->text);
  g_autoptr (GString) comments = g_string_new (NULL);
  g_autoptr (GArray) defaults = g_array_new (FALSE, FALSE, sizeof (CwBdcffLine));
  g_autoptr (GArray) code_lines = g_array_new (FALSE, FALSE, sizeof (CwBdcffLine));
  g_autoptr (GArray) caves = g_array_new (FALSE, FALSE, sizeof (CwBdcffCave));
  CwBdcffReader reader = {
    .source = source,
    .pack = pack,
    .comments = comments,
    .version = "0.32",
    .defaults = defaults,
    .caves = caves,
    .code_lines = code_lines,
  };

  g_array_set_clear_func (caves, clear_cave);
  if (strcasestr (text, "cave"))
    cw_bdcff_read_sections (&reader, text);
  if (caves->len == 0)
    cw_bdcff_refuse (&reader, 0, CW_ERROR_INVALID,
                     _ ("there is no [cave] in the file; it is empty, cut short or not BDCFF"));
  if (!reader.error)
    finish_caves (&reader);
  g_free (reader.codes);
  if (!reader.error)
    return g_steal_pointer (&pack);
  g_propagate_error (error, reader.error);
  return NULL;
}
