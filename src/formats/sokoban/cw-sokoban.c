/* The Sokoban format's entry in the table: what it cannot hold, and writing it. */
#include "formats/sokoban/cw-sokoban.h"

#include "engine/cw-layout.h"
#include "formats/cw-lines.h"
#include "formats/cw-plain-losses.h"
#include "formats/sokoban/cw-sokoban-board.h"
#include "formats/sokoban/cw-sokoban-lurd.h"
#include "formats/sokoban/cw-sokoban-syntax.h"

#include <glib/gi18n.h>

constexpr int MOVES_PER_LINE = 70;

static const char *const details[] = { "author", "date", "www", "description", NULL };
static const char *const no_settings[] = { NULL };
static const CwCapacity capacity = { no_settings, details, details, .runs = TRUE };

static CwBoard *
lay_out (const CwPack *pack, const CwLevel *level, CwPiece *misfit)
{
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, 1, 0);

  return cw_board_from_canvas (canvas, misfit);
}

static void
find_losses (const CwPack *pack, GArray *losses)
{
  if (!cw_losses_add_beyond (losses, &cw_format_sokoban, &capacity, pack))
    return;
  for (int i = 0; (guint) i < pack->levels->len; i++)
    {
      CwPiece misfit;
      g_autoptr (CwBoard) board = lay_out (pack, cw_pack_level (pack, i), &misfit);

      if (!board)
        cw_losses_add (losses, i, cw_piece_info (misfit)->actor, TRUE,
                       _ ("a board cannot hold “%s” where it stands"), cw_piece_text (misfit));
    }
}

/* @name is NULL if the heading gives it. */
static void
write_notes (const char *name, const CwNotes *notes, GString *text)
{
  for (const CwSokobanKey *key = cw_sokoban_keys; key->key; key++)
    {
      g_autofree char *value =
          cw_line_flatten (key->detail ? cw_notes_get_detail (notes, key->detail) : name);

      if (*value)
        g_string_append_printf (text, "%s: %s\n", key->key, value);
    }
  cw_lines_append_quoted (text, cw_notes_get_detail (notes, "description"), cw_sokoban_is_syntax);
}

/* Returns: (transfer full): the LURD that the run was read from, if its moves are still those. */
static char *
find_original_lurd (const CwRun *run, const GArray *moves)
{
  const char *lurd = cw_notes_find_foreign (&run->notes, CW_SOKOBAN, CW_SOKOBAN_MOVES);

  if (!lurd || lurd[strspn (lurd, "lurdLURD")])
    return NULL;

  g_autoptr (GArray) original = cw_lurd_to_moves (lurd);
  return original->len == moves->len && moves->len > 0
                 && memcmp (original->data, moves->data, moves->len * sizeof (CwMove)) == 0
             ? g_strdup (lurd)
             : NULL;
}

static void
write_run_title (const CwRun *run, CwOutcome outcome, GString *text)
{
  g_autofree char *name = cw_line_flatten (run->name);
  const char *kind = outcome == CW_WON ? "Solution" : "Savegame";

  if (cw_sokoban_names_run (name) && !cw_sokoban_is_syntax (name))
    g_string_append_printf (text, "\n%s\n", name);
  else if (*name)
    g_string_append_printf (text, "\n%s [%s]\n", kind, name);
  else
    g_string_append_printf (text, "\n%s\n", kind);
}

static gboolean
write_run (const CwRules *rules, const CwRun *run, GString *text, GError **error)
{
  g_autoptr (GArray) moves = cw_moves_parse (run->moves, error);
  const char *description = cw_notes_get_detail (&run->notes, "description");
  CwOutcome outcome;

  if (!moves)
    return FALSE;

  g_autofree char *taken = cw_lurd_from_moves (rules, moves, &outcome);
  g_autofree char *original = find_original_lurd (run, moves);
  const char *lurd = original ? original : taken;
  write_run_title (run, outcome, text);
  for (gsize start = 0, length = strlen (lurd); start < length; start += MOVES_PER_LINE)
    g_string_append_printf (text, "%.*s\n", MOVES_PER_LINE, lurd + start);
  g_string_append (text, description ? "\n" : "");
  cw_lines_append_quoted (text, description, cw_sokoban_is_syntax);
  return TRUE;
}

/* Every board gets a heading, so that the text before it is never taken for one.
 * Returns: whether a title must follow the board. */
static gboolean
write_heading (const CwLevel *level, const char *name, GString *text)
{
  const char *kept = cw_notes_find_foreign (&level->notes, CW_SOKOBAN, CW_SOKOBAN_HEADING);
  const char *heading = kept && *name ? kept : cw_sokoban_plain_heading (name);
  g_autofree char *given_name = cw_sokoban_heading_name (heading);

  g_string_append (text, text->len ? "\n" : "");
  cw_lines_append_quoted (text, heading, cw_sokoban_is_syntax);
  g_string_append (text, cw_sokoban_is_short_heading (heading) ? "\n" : "");
  return heading != kept || !g_str_equal (given_name, name);
}

static gboolean
write_level (const CwPack *pack, const CwLevel *level, GString *text, GError **error)
{
  CwPiece misfit;
  g_autoptr (CwBoard) board = lay_out (pack, level, &misfit);
  g_autofree char *name = cw_line_flatten (level->name);
  gboolean needs_title = write_heading (level, name, text);

  cw_board_print (board, text);
  write_notes (needs_title ? name : NULL, &level->notes, text);
  if (level->runs->len == 0)
    return TRUE;

  g_autoptr (CwRules) rules = cw_rules_new (pack, level, 1, 0, error);
  for (guint i = 0; rules && i < level->runs->len; i++)
    if (!write_run (rules, level->runs->pdata[i], text, error))
      return FALSE;
  return rules != NULL;
}

static gboolean
write_pack (const CwPack *pack, const char *path, GString *text, GError **error)
{
  write_notes (pack->name, &pack->notes, text);
  for (guint i = 0; i < pack->levels->len; i++)
    if (!write_level (pack, cw_pack_level (pack, i), text, error))
      return FALSE;
  return TRUE;
}

/* For ".txt", which other formats share: a board with a player and a goal. */
static gboolean
recognise (const char *text)
{
  CwTextLine line;
  g_autofree char *buffer = cw_lines_split (text, &line);
  gboolean has_player = FALSE, has_goal = FALSE;

  for (; line.text && !(has_player && has_goal); line = cw_line_next (line))
    if (cw_sokoban_is_edge_row (line.text))
      {
        has_player |= strpbrk (line.text, "@+pP") != NULL;
        has_goal |= strpbrk (line.text, ".*+BP") != NULL;
      }
  return has_player && has_goal;
}

static const char *const extensions[] = { ".sok", ".xsb", ".txt", NULL };

const CwFormat cw_format_sokoban = {
  .id = CW_SOKOBAN,
  .label = N_ ("Sokoban collection"),
  .extensions = extensions,
  .kit = CW_SOKOBAN,
  .recognise = recognise,
  .spells_cells = TRUE,
  .read = cw_sokoban_read,
  .write = write_pack,
  .find_losses = find_losses,
};
