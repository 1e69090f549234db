/* The reader's first pass: tags, comments, and handing each line to the section it stands in. */
#include "formats/bdcff/cw-bdcff-objects.h"
#include "formats/bdcff/cw-bdcff-reader.h"

#include <glib/gi18n.h>

constexpr int MAX_LINES = 4000000;
#define HARD_SPACE "\xc2\xa0"
/* Old editors end a file with Ctrl-Z. */
#define TRAILING_BLANKS CW_BDCFF_BLANKS "\x1a"

typedef enum
{
  OUTSIDE,
  HEADER,
  GAME,
  CODES,
  CAVE,
  MAP,
  OBJECTS,
  SCORES,
  REPLAY,
  DEMO,
  N_SECTIONS,
} Section;

#define IN(section) (1U << (section))

static const struct
{
  const char *name;
  Section home; /* what is opened round it if it stands in none of its parents */
  guint parents;
} sections[N_SECTIONS] = {
  [OUTSIDE] = { "" },
  [HEADER] = { "BDCFF", OUTSIDE, IN (OUTSIDE) },
  [GAME] = { "game", HEADER, IN (HEADER) },
  [CODES] = { "mapcodes", HEADER, IN (HEADER) | IN (GAME) | IN (CAVE) },
  [CAVE] = { "cave", GAME, IN (GAME) },
  [MAP] = { "map", CAVE, IN (CAVE) },
  [OBJECTS] = { "objects", CAVE, IN (CAVE) },
  [SCORES] = { "highscore", GAME, IN (GAME) | IN (CAVE) },
  [REPLAY] = { "replay", CAVE, IN (CAVE) },
  [DEMO] = { "demo", CAVE, IN (CAVE) },
};

typedef struct
{
  CwBdcffReader *reader;
  Section open[N_SECTIONS]; /* outermost first */
  guint depth;              /* the index of the innermost */
  int line_number;
  guint n_replays;
  char *rest; /* of the file, or NULL */
} Parser;

static Section
current (const Parser *parser)
{
  return parser->open[parser->depth];
}

/* Returns: the depth of the innermost open section among @wanted, or -1. */
static int
find_open (const Parser *parser, guint wanted)
{
  int depth = (int) parser->depth;

  while (depth >= 0 && !(IN (parser->open[depth]) & wanted))
    depth--;
  return depth;
}

static CwBdcffCave *
last_cave (const Parser *parser)
{
  return &g_array_index (parser->reader->caves, CwBdcffCave, parser->reader->caves->len - 1);
}

static CwBdcffReplay *
last_replay (const Parser *parser)
{
  GArray *replays = last_cave (parser)->replays;

  return &g_array_index (replays, CwBdcffReplay, replays->len - 1);
}

static CwNotes *
current_notes (const Parser *parser)
{
  if (IN (current (parser)) & (IN (REPLAY) | IN (DEMO)))
    return &last_replay (parser)->run->notes;
  if (current (parser) != CODES && find_open (parser, IN (CAVE)) >= 0)
    return &last_cave (parser)->level->notes;
  return &parser->reader->pack->notes;
}

static void
anchor_at_tag (Parser *parser, CwNotes *notes, const char *slash)
{
  CwBdcffWord tag;

  if (parser->reader->comments->len == 0)
    return;
  g_snprintf (tag, sizeof tag, "[%s%s]", slash, sections[current (parser)].name);
  cw_bdcff_anchor (parser->reader, notes, tag);
}

static void
close_section (Parser *parser)
{
  gboolean is_list = IN (current (parser)) & (IN (CODES) | IN (MAP) | IN (SCORES));

  anchor_at_tag (parser, current_notes (parser), is_list ? "" : "/");
  parser->depth--;
}

static void
close_down_to (Parser *parser, guint depth)
{
  while (parser->depth > depth)
    {
      cw_bdcff_warn (parser->reader, parser->line_number,
                     _ ("[/%s] is missing, and is taken to stand here"),
                     sections[current (parser)].name);
      close_section (parser);
    }
}

static void
add_cave (Parser *parser)
{
  g_autoptr (GError) error = NULL;
  CwBdcffCave cave = {
    .level = cw_level_new ("", 1, 1),
    .line_number = parser->line_number,
    .properties = g_array_new (FALSE, FALSE, sizeof (CwBdcffLine)),
    .rows = g_array_new (FALSE, FALSE, sizeof (CwBdcffLine)),
    .replays = g_array_new (FALSE, FALSE, sizeof (CwBdcffReplay)),
    .difficulties = CW_ALL_DIFFICULTIES,
  };

  g_array_append_val (parser->reader->caves, cave);
  g_ptr_array_add (parser->reader->pack->levels, cave.level);
  if (!cw_pack_check_level_count (parser->reader->caves->len, &error))
    cw_bdcff_refuse (parser->reader, parser->line_number, error->code, "%s", error->message);
}

static void
add_replay (Parser *parser, gboolean is_demo)
{
  CwBdcffReplay replay = { cw_run_new (1, 0, ""), parser->line_number, is_demo, 0,
                           g_string_new (NULL) };

  g_array_append_val (last_cave (parser)->replays, replay);
  g_ptr_array_add (last_cave (parser)->level->runs, replay.run);
  if (++parser->n_replays > CW_MAX_RUNS)
    cw_bdcff_refuse (parser->reader, parser->line_number, CW_ERROR_LIMIT,
                     _ ("the file is over the limit of %d replays"), CW_MAX_RUNS);
}

/* A map that stands after its cave has closed joins that cave, unless it has one already. */
static void
open_missing_parents (Parser *parser, Section section)
{
  Section missing[N_SECTIONS];
  guint n_missing = 0;
  Section inner = section;

  for (; find_open (parser, sections[inner].parents) < 0; inner = sections[inner].home)
    missing[n_missing++] = sections[inner].home;
  close_down_to (parser, find_open (parser, sections[inner].parents));
  while (n_missing > 0)
    {
      Section parent = missing[--n_missing];

      cw_bdcff_warn (parser->reader, parser->line_number,
                     _ ("[%s] belongs inside [%s], which is not open here"), sections[section].name,
                     sections[parent].name);
      if (parent == CAVE
          && (parser->reader->caves->len == 0 || (section == MAP && last_cave (parser)->rows->len)))
        add_cave (parser);
      parser->open[++parser->depth] = parent;
    }
}

static void
open_section (Parser *parser, Section section)
{
  open_missing_parents (parser, section);
  if (section == CAVE)
    add_cave (parser);
  else if (section == REPLAY || section == DEMO)
    add_replay (parser, section == DEMO);
  parser->open[++parser->depth] = section;

  /* What stands before the first cave speaks of the pack. */
  gboolean first_cave = section == CAVE && parser->reader->caves->len == 1;
  anchor_at_tag (parser, first_cave ? &parser->reader->pack->notes : current_notes (parser), "");
}

typedef struct
{
  CwBdcffWord name;
  gboolean closes;
  Section section; /* OUTSIDE if the name is unknown */
  const char *comment;
} Tag;

/* Returns: whether the first line of @text is a tag, with at most a comment after it. */
static gboolean
parse_tag (const char *text, Tag *tag)
{
  text += strspn (text, CW_BDCFF_BLANKS);
  if (*text != '[')
    return FALSE;
  text += 1 + strspn (text + 1, CW_BDCFF_BLANKS);
  tag->closes = *text == '/';
  text += tag->closes;

  gsize length = strcspn (text, "]\n");
  if (text[length] != ']' || length >= sizeof tag->name)
    return FALSE;
  memcpy (tag->name, text, length);
  tag->name[length] = '\0';
  g_strstrip (tag->name);
  tag->section = cw_bdcff_same_word (tag->name, "highscores") ? SCORES : OUTSIDE;
  for (Section section = HEADER; section < N_SECTIONS; section++)
    if (cw_bdcff_same_word (tag->name, sections[section].name))
      tag->section = section;
  tag->comment = text + length + 1 + strspn (text + length + 1, TRAILING_BLANKS);
  return strchr (";\n", *tag->comment) != NULL;
}

static char *
take_line (Parser *parser)
{
  char *line = parser->rest;
  char *end = strchr (line, '\n');

  if (end)
    *end = '\0';
  parser->rest = end && end[1] ? end + 1 : NULL;
  if (++parser->line_number > MAX_LINES)
    cw_bdcff_refuse (parser->reader, 0, CW_ERROR_LIMIT,
                     _ ("the file is over the limit of %d lines"), MAX_LINES);
  return line;
}

static char *
trim (char *text)
{
  gsize length = strlen (text);

  while (length > 0 && strchr (TRAILING_BLANKS, text[length - 1]))
    text[--length] = '\0';
  return text + strspn (text, CW_BDCFF_BLANKS);
}

/* Returns: how many lines follow up to the tag that closes @opening, if that is the next tag. */
static int
measure_unknown_section (const char *rest, const Tag *opening)
{
  Tag tag;

  for (int n_lines = 1; rest && !opening->closes; n_lines++)
    {
      if (parse_tag (rest, &tag))
        return tag.closes && cw_bdcff_same_word (tag.name, opening->name) ? n_lines : 0;
      rest = strchr (rest, '\n');
      if (rest)
        rest++;
    }
  return 0;
}

static void
read_unknown_tag (Parser *parser, const Tag *tag, const CwBdcffLine *line)
{
  int n_lines = measure_unknown_section (parser->rest, tag);

  if (n_lines == 0)
    {
      cw_bdcff_doubt (parser->reader, line, _ ("the tag “%s” is unknown"), tag->name);
      return;
    }
  cw_bdcff_warn (parser->reader, line->number,
                 _ ("the section [%s] is unknown; it is kept as comments"), tag->name);
  cw_bdcff_keep (parser->reader, line->text);
  while (n_lines-- > 0 && parser->rest)
    {
      const char *text = trim (take_line (parser));

      cw_bdcff_keep (parser->reader, *text ? text : ";");
    }
}

static void
read_tag (Parser *parser, const Tag *tag, const CwBdcffLine *line)
{
  CwBdcffWord key;
  int depth = find_open (parser, IN (tag->section));

  cw_bdcff_split (tag->name, key);
  gboolean limits_objects = current (parser) == OBJECTS && cw_bdcff_same_word (key, "Level");
  if (!tag->section && !limits_objects)
    {
      read_unknown_tag (parser, tag, line);
      return;
    }
  if (*tag->comment)
    cw_bdcff_keep (parser->reader, tag->comment);
  if (limits_objects && tag->closes)
    last_cave (parser)->difficulties = CW_ALL_DIFFICULTIES;
  else if (limits_objects)
    cw_bdcff_read_difficulties (parser->reader, last_cave (parser), line);
  else if (!tag->closes)
    open_section (parser, tag->section);
  else if (depth < 0)
    cw_bdcff_warn (parser->reader, line->number, _ ("[/%s] closes nothing"), tag->name);
  else
    {
      close_down_to (parser, depth);
      close_section (parser);
    }
}

/* Web pages and word processors put these where the author typed a space. */
static void
soften_spaces (char *text)
{
  char *to = strstr (text, HARD_SPACE);

  if (!to)
    return;
  for (const char *from = to; *from; from++)
    if (from[0] == HARD_SPACE[0] && from[1] == HARD_SPACE[1])
      {
        *to++ = ' ';
        from++;
      }
    else
      *to++ = *from;
  *to = '\0';
}

static gboolean
is_free_text (const Parser *parser, const char *text)
{
  static const CwBdcffPlace places[N_SECTIONS] = { [GAME] = CW_BDCFF_IN_GAME,
                                                   [CAVE] = CW_BDCFF_IN_CAVE,
                                                   [REPLAY] = CW_BDCFF_IN_REPLAY };
  CwBdcffPlace place = places[current (parser)];
  CwBdcffWord key;

  if (current (parser) == OUTSIDE || current (parser) == SCORES)
    return TRUE;
  return place && cw_bdcff_split (text, key) && !strchr (key, ';')
         && (cw_bdcff_find_text (key, place) || !cw_bdcff_is_known_key (key, place));
}

/* A comment may follow anything but free text. */
static char *
tidy (Parser *parser, char *text)
{
  char *comment = strchr (text + 1, ';');

  if ((!comment && !strstr (text, HARD_SPACE)) || is_free_text (parser, text))
    return text;
  if (comment)
    {
      cw_bdcff_keep (parser->reader, comment);
      *comment = '\0';
    }
  soften_spaces (text);
  return trim (text);
}

static void
read_key (Parser *parser, const CwBdcffLine *line)
{
  CwBdcffReader *reader = parser->reader;
  CwBdcffWord key;
  const char *value = cw_bdcff_split (line->text, key);

  if (!value || !*key || *key == '[')
    cw_bdcff_doubt (reader, line, _ ("a line here must be a tag or have the form Key=value"));
  else if (current (parser) == HEADER)
    cw_bdcff_read_header_key (reader, line, key, value);
  else if (current (parser) == GAME)
    cw_bdcff_read_game_key (reader, line, key, value);
  else if (!cw_bdcff_read_note (reader, line, CW_BDCFF_IN_CAVE, current_notes (parser),
                                &last_cave (parser)->level->name))
    g_array_append_val (last_cave (parser)->properties, *line);
}

static void
read_content (Parser *parser, const CwBdcffLine *line)
{
  switch (current (parser))
    {
    case OUTSIDE:
      cw_bdcff_doubt (parser->reader, line, _ ("this text is outside [BDCFF]"));
      break;
    case CODES:
      g_array_append_val (parser->reader->code_lines, *line);
      break;
    case OBJECTS:
      cw_bdcff_read_object (parser->reader, last_cave (parser), line);
      break;
    case SCORES:
      if (g_ascii_isdigit (*line->text))
        cw_bdcff_add_foreign_line (current_notes (parser), CW_BDCFF_SCORES, NULL, line->text);
      else
        cw_bdcff_doubt (parser->reader, line, _ ("a high score is a number and then a name"));
      break;
    case REPLAY:
    case DEMO:
      cw_bdcff_read_replay_line (parser->reader, last_replay (parser), line);
      break;
    default:
      read_key (parser, line);
    }
}

/* A cave's key shows that a list has ended without its closing tag. No map code is '='. */
static gboolean
ends_list (const Parser *parser, const char *text)
{
  CwBdcffWord key;

  return (IN (current (parser)) & (IN (MAP) | IN (OBJECTS) | IN (SCORES) | IN (CODES)))
         && strchr (text, '=') && cw_bdcff_split (text, key)
         && !(current (parser) == OBJECTS && cw_bdcff_find_object (key))
         && cw_bdcff_is_known_key (key, CW_BDCFF_IN_CAVE);
}

static void
read_line (Parser *parser, char *raw)
{
  CwBdcffLine line = { raw, parser->line_number };
  Tag tag;

  if (ends_list (parser, raw))
    close_down_to (parser, parser->depth - 1);
  if (current (parser) == MAP && !(parse_tag (raw, &tag) && tag.section))
    {
      soften_spaces (raw);
      g_array_append_val (last_cave (parser)->rows, line);
      return;
    }

  char *text = trim (raw);
  gboolean defines_semicolon =
      current (parser) == CODES && text != raw && g_str_has_prefix (text, ";=");
  line.text = text;
  if (*text == ';' && !defines_semicolon)
    cw_bdcff_keep (parser->reader, text);
  else if (parse_tag (text, &tag))
    read_tag (parser, &tag, &line);
  else if (*text)
    {
      line.text = tidy (parser, text);
      if (*line.text)
        read_content (parser, &line);
    }
}

void
cw_bdcff_read_sections (CwBdcffReader *reader, char *text)
{
  Parser parser = { .reader = reader, .open = { OUTSIDE }, .rest = text };

  while (parser.rest && !reader->error)
    read_line (&parser, take_line (&parser));
  if (parser.depth > 0)
    cw_bdcff_warn (reader, parser.line_number,
                   _ ("the file ends inside [%s]; it may have been cut short"),
                   sections[current (&parser)].name);
  while (parser.depth > 0)
    close_section (&parser);
  cw_bdcff_anchor (reader, &reader->pack->notes, CW_BDCFF_END_ANCHOR);
}
