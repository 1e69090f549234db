/* Reading a Sokoban collection: finding its boards, and sharing out the text between them. */
#include "base/cw-error.h"
#include "formats/cw-kits.h"
#include "formats/cw-lines.h"
#include "formats/sokoban/cw-sokoban-board.h"
#include "formats/sokoban/cw-sokoban-lurd.h"
#include "formats/sokoban/cw-sokoban-syntax.h"
#include "formats/sokoban/cw-sokoban.h"

#include <glib/gi18n.h>

constexpr int MIN_PLAIN_ROWS = 3;
/* Run lengths let a few bytes stand for millions of cells or moves. Together they may add this
 * many to the length of the file. */
#define MAX_EXPANSION (12 * CW_MILLION)
/* Each step of a solution is replayed, at a cost of its keepers and goals. */
#define MAX_REPLAY_WORK (100 * CW_MILLION)

/* The lines from @first up to the one numbered @end. */
typedef struct
{
  CwTextLine first;
  int end;
} Span;

typedef struct
{
  const CwSource *source;
  CwPack *pack;
  gint64 room, replay_work_left;
  guint n_runs;
  /* The level being read; NULL in the file's header. */
  CwLevel *level;
  CwRules *rules; /* made for its first run */
  int work_per_step;
} Reader;

static gboolean
within (CwTextLine line, Span span)
{
  return line.text && line.number < span.end;
}

static gboolean
fail_at (const Reader *reader, int line, GError **error)
{
  cw_error_locate (error, reader->source->path, line);
  return FALSE;
}

static gboolean
take_room (Reader *reader, gint64 amount, GError **error)
{
  reader->room -= amount;
  return reader->room >= 0
         || cw_fail (error, CW_ERROR_LIMIT,
                     _ ("the file is over the limit of %d cells and moves beyond its own length"),
                     MAX_EXPANSION);
}

/* Returns: the next board from @line on; its first line has no text if there is none. */
static Span
find_board (CwTextLine line)
{
  while (line.text)
    {
      Span board = { line, line.number };
      gboolean has_wall = FALSE, is_telling = FALSE;

      if (!cw_sokoban_is_edge_row (line.text))
        line = cw_line_next (line);
      else
        for (; line.text && cw_sokoban_is_row (line.text); line = cw_line_next (line))
          {
            has_wall |= strchr (line.text, '#') != NULL;
            is_telling |= strpbrk (line.text, "@+|") != NULL;
            board.end = cw_sokoban_is_edge_row (line.text) ? line.number + 1 : board.end;
          }
      if (has_wall && (is_telling || board.end - board.first.number >= MIN_PLAIN_ROWS))
        return board;
    }
  return (Span){ line, line.number };
}

static char *
join_lines (Span span)
{
  GString *text = g_string_new (NULL);

  for (CwTextLine line = span.first; within (line, span); line = cw_line_next (line))
    g_string_append (g_string_append (text, text->len ? "\n" : ""), line.text);
  return g_string_free (text, FALSE);
}

/* Returns: the last paragraph of the text before a board, if it belongs to that board. */
static Span
find_heading (Span text, gboolean follows_board)
{
  Span none = { text.first, text.first.number };
  Span last = none;
  gboolean has_moves = FALSE;

  for (CwTextLine line = text.first; within (line, text); line = cw_line_next (line))
    {
      if (!*line.text)
        continue;
      if (line.number != last.end)
        {
          last.first = line;
          has_moves = FALSE;
        }
      last.end = line.number + 1;
      has_moves |= cw_sokoban_is_moves (line.text) || cw_sokoban_inline_moves (line.text);
    }

  g_autofree char *paragraph = join_lines (last);
  gboolean touches_previous = follows_board && last.first.number == text.first.number;
  gboolean touches_next = last.end == text.end;
  gboolean is_heading = cw_sokoban_is_short_heading (paragraph) ? touches_next || !touches_previous
                                                                : touches_next && !touches_previous;
  return is_heading && !has_moves ? last : none;
}

/* Returns: whether the line gave a name or a detail that was still missing. */
static gboolean
read_key (const char *line, char **name, CwNotes *notes)
{
  const char *value;
  const CwSokobanKey *key = cw_sokoban_parse_key (line, &value);

  if (!key || (key->detail ? cw_notes_get_detail (notes, key->detail) != NULL : **name != '\0'))
    return FALSE;
  if (key->detail)
    cw_notes_set_detail (notes, key->detail, value);
  else
    {
      g_free (*name);
      *name = g_strdup (value);
    }
  return TRUE;
}

static gboolean
replay (Reader *reader, CwRun *run, const char *lurd, int line, GError **error)
{
  g_autoptr (GArray) moves = cw_lurd_to_moves (lurd);
  const CwSource *source = reader->source;
  CwOutcome outcome;

  reader->replay_work_left -=
      (gint64) moves->len * reader->work_per_step + reader->level->width * reader->level->height;
  if (reader->replay_work_left < 0)
    return cw_fail (error, CW_ERROR_LIMIT,
                    _ ("the solutions are over the limit of %d steps times goals"),
                    MAX_REPLAY_WORK);
  if (!reader->rules)
    reader->rules = cw_rules_new (reader->pack, reader->level, 1, 0, error);
  if (!reader->rules)
    return FALSE;

  g_autofree char *taken = cw_lurd_from_moves (reader->rules, moves, &outcome);
  gboolean is_exact = strlen (taken) == moves->len;
  g_free (run->moves);
  run->moves = cw_moves_format ((const CwMove *) moves->data, moves->len);
  run->won = outcome == CW_WON;
  if (!is_exact)
    cw_notes_add_foreign (&run->notes, CW_SOKOBAN, CW_SOKOBAN_MOVES, NULL, lurd);
  if (!run->won && cw_sokoban_names_solution (run->name))
    cw_warn (source->warnings, source->path, line, _ ("this solution does not win its level"));
  else if (!is_exact)
    cw_warn (source->warnings, source->path, line,
             _ ("some of these moves are blocked, or come after the level is won"));
  return TRUE;
}

/* Adds a run whose moves begin with @start, in @line, which is left at their last line. */
static CwRun *
read_run (Reader *reader, char *name, const char *start, CwTextLine *line, Span span,
          GError **error)
{
  CwRun *run = cw_run_new (1, 0, "");
  g_autoptr (GString) written = g_string_new (NULL);
  g_autoptr (GString) lurd = g_string_new (NULL);
  int number = line->number;

  run->name = g_strstrip (name);
  g_ptr_array_add (reader->level->runs, run);
  for (CwTextLine next;; start = (*line = next).text)
    {
      for (; *start; start++)
        if (!g_ascii_isspace (*start))
          g_string_append_c (written, *start);
      next = cw_line_next (*line);
      if (!within (next, span) || !cw_sokoban_is_moves (next.text))
        break;
    }
  if (!cw_sokoban_is_well_formed (written->str))
    cw_fail (error, CW_ERROR_INVALID, _ ("a count or a bracket in these moves is incomplete"));
  else if (!cw_sokoban_expand (written->str, CW_MAX_RUN_TICKS, lurd))
    cw_fail (error, CW_ERROR_LIMIT, _ ("the run is over the limit of %d ticks"), CW_MAX_RUN_TICKS);
  else if (cw_pack_count_run (&reader->n_runs, error)
           && take_room (reader, (gint64) lurd->len, error)
           && replay (reader, run, lurd->str, number, error))
    return run;
  fail_at (reader, number, error);
  return NULL;
}

/* Returns: where the moves of a run that @line names begin, moving @line there; or NULL. */
static const char *
find_moves (CwTextLine *line, Span span)
{
  CwTextLine next = cw_line_next (*line);

  if (!cw_sokoban_names_run (line->text))
    return NULL;
  if (cw_sokoban_inline_moves (line->text) && !g_str_has_prefix (line->text, ">"))
    return cw_sokoban_inline_moves (line->text);
  while (within (next, span) && !*next.text)
    next = cw_line_next (next);
  if (!within (next, span) || !cw_sokoban_is_moves (next.text))
    return NULL;
  *line = next;
  return next.text;
}

static void
describe (CwNotes *notes, GString *text)
{
  g_autofree char *description = cw_lines_take (text);

  cw_notes_set_detail (notes, "description", description);
}

/* Reads the file's header, or what follows a board. Free text after a run describes that run. */
static gboolean
read_text (Reader *reader, Span span, GError **error)
{
  CwLevel *level = reader->level;
  CwNotes *owner = level ? &level->notes : &reader->pack->notes;
  CwNotes *described = owner;
  g_autoptr (GString) text = g_string_new (NULL);

  for (CwTextLine line = span.first; within (line, span); line = cw_line_next (line))
    {
      const char *title = line.text;

      if (read_key (title, level ? &level->name : &reader->pack->name, owner))
        continue;
      const char *moves = level ? find_moves (&line, span) : NULL;
      if (!moves)
        {
          cw_lines_gather (text, title, cw_sokoban_is_syntax);
          continue;
        }
      describe (described, text);
      CwRun *run = read_run (
          reader, line.text == title ? g_strndup (title, moves - title - 1) : g_strdup (title),
          moves, &line, span, error);
      if (!run)
        return FALSE;
      described = &run->notes;
    }
  describe (described, text);
  return TRUE;
}

/* Comes after the text that follows the board, whose title beats the heading's. */
static void
read_heading (CwLevel *level, Span span)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (CwTextLine line = span.first; within (line, span); line = cw_line_next (line))
    if (!read_key (line.text, &level->name, &level->notes))
      cw_lines_gather (text, cw_skip_blanks (line.text), cw_sokoban_is_syntax);

  g_autofree char *heading = cw_lines_take (text);
  if (!heading)
    return;
  if (!*level->name)
    {
      g_free (level->name);
      level->name = cw_sokoban_heading_name (heading);
    }
  if (!g_str_equal (heading, cw_sokoban_plain_heading (level->name)))
    cw_notes_add_foreign (&level->notes, CW_SOKOBAN, CW_SOKOBAN_HEADING, NULL, heading);
}

static void
warn_of_faults (Reader *reader, const CwBoard *board, int line)
{
  GPtrArray *warnings = reader->source->warnings;
  const char *path = reader->source->path;
  int keepers = cw_board_count (board, CW_SQUARE_KEEPER);
  int boxes = cw_board_count (board, CW_SQUARE_BOX);
  int goals = cw_board_count (board, CW_SQUARE_GOAL);

  if (keepers != 1)
    cw_warn (warnings, path, line, _ ("a board needs one player, but this one has %d"), keepers);
  if (boxes != goals)
    cw_warn (warnings, path, line, _ ("the board’s boxes (%d) and goals (%d) differ in number"),
             boxes, goals);
  if (cw_board_is_open (board))
    cw_warn (warnings, path, line,
             _ ("the board is not closed by walls, so its edge stands in for them"));
  reader->work_per_step = keepers + goals;
}

static CwBoard *
parse_rows (Span span, GError **error)
{
  const gsize max_length = (gsize) 2 * CW_MAX_LEVEL_SIDE * CW_MAX_LEVEL_SIDE;
  g_autoptr (GString) rows = g_string_new (NULL);

  for (CwTextLine line = span.first; within (line, span); line = cw_line_next (line))
    {
      if (!cw_sokoban_expand (line.text, max_length, rows))
        {
          cw_fail (error, CW_ERROR_LIMIT, _ ("the board is over the limit of %d × %d"),
                   CW_MAX_LEVEL_SIDE, CW_MAX_LEVEL_SIDE);
          return NULL;
        }
      if (!g_str_has_suffix (line.text, "|"))
        g_string_append_c (rows, '\n');
    }
  return cw_board_parse (g_strdelimit (rows->str, "|", '\n'), error);
}

static gboolean
read_board (Reader *reader, Span span, GError **error)
{
  g_autoptr (CwBoard) board = parse_rows (span, error);

  if (!board || !cw_pack_check_level_count (reader->pack->levels->len + 1, error)
      || !take_room (reader, (gint64) board->width * board->height, error))
    return fail_at (reader, span.first.number, error);
  warn_of_faults (reader, board, span.first.number);
  reader->level = cw_board_to_level (board);
  g_ptr_array_add (reader->pack->levels, reader->level);
  return TRUE;
}

static gboolean
read_entries (Reader *reader, CwTextLine line, GError **error)
{
  for (Span heading = { line, 0 };;)
    {
      Span board = find_board (line);
      Span text = { line, board.first.number };
      Span next_heading = board.first.text ? find_heading (text, reader->level != NULL) : board;

      if (next_heading.end > next_heading.first.number)
        text.end = next_heading.first.number;
      if (!read_text (reader, text, error))
        return FALSE;
      if (reader->level)
        read_heading (reader->level, heading);
      g_clear_pointer (&reader->rules, cw_rules_unref);
      if (!board.first.text)
        return TRUE;
      if (!read_board (reader, board, error))
        return FALSE;
      heading = next_heading;
      for (line = board.first; within (line, board);)
        line = cw_line_next (line);
    }
}

CwPack *
cw_sokoban_read (const CwSource *source, GError **error)
{
  CwKit *kit = cw_kits_get (source->registry, CW_SOKOBAN, error);

  if (!kit)
    return NULL;

  g_autoptr (CwPack) pack = cw_pack_new (kit);
  CwTextLine first;
  g_autofree char *buffer = cw_lines_split (source->text, &first);
  Reader reader = { source, pack, (gint64) strlen (source->text) + MAX_EXPANSION, MAX_REPLAY_WORK };
  gboolean is_read = read_entries (&reader, first, error);

  g_clear_pointer (&reader.rules, cw_rules_unref);
  if (is_read && pack->levels->len == 0)
    {
      cw_fail (error, CW_ERROR_INVALID, _ ("there is no Sokoban board in the file"));
      is_read = fail_at (&reader, 0, error);
    }
  return is_read ? g_steal_pointer (&pack) : NULL;
}
