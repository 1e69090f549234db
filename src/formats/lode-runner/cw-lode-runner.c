/* The format's entry in the table, what it cannot hold, and writing it. */
#include "formats/lode-runner/cw-lode-runner.h"

#include "engine/cw-layout.h"
#include "formats/cw-lines.h"
#include "formats/cw-plain-losses.h"

#include <glib/gi18n.h>

static const char *const extensions[] = { ".txt", NULL };

void
cw_lode_runner_list_pieces (CwPiece *pieces)
{
  static const char *const actors[CW_LODE_RUNNER_N_SYMBOLS] = {
    "space",       "brick",         "solid", "ladder", "bar",
    "false-brick", "hidden-ladder", "gold",  "guard",  "runner",
  };

  for (guint i = 0; i < CW_LODE_RUNNER_N_SYMBOLS; i++)
    pieces[i] = cw_piece_new (actors[i], NULL);
}

/* Returns: 0 if the format has no character for @piece. */
static char
find_symbol (const CwPiece *pieces, CwPiece piece)
{
  guint i = 0;

  while (i < CW_LODE_RUNNER_N_SYMBOLS && pieces[i] != piece)
    i++;
  return CW_LODE_RUNNER_SYMBOLS[i];
}

/* Whatever the text, each of its lines is a comment and cannot be taken for a heading or a size. */
static void
write_comment (GString *text, const char *comment)
{
  g_auto (GStrv) lines = g_strsplit_set (*comment ? comment : " ", "\r\n", -1);

  for (guint i = 0; lines[i]; i++)
    {
      gint64 unused;
      gboolean would_mean_more = cw_lode_runner_skip_heading (lines[i])
                                 || cw_lode_runner_parse_size (lines[i], &unused, &unused);

      g_string_append_printf (text, "%s%s\n", would_mean_more ? ";;" : ";", g_strchomp (lines[i]));
    }
}

static void
write_comments (GString *text, const CwNotes *notes, gboolean below)
{
  for (guint i = 0; i < notes->foreign->len; i++)
    {
      const CwForeign *foreign = &g_array_index (notes->foreign, CwForeign, i);

      if (g_str_equal (foreign->format, cw_format_lode_runner.id) && !foreign->anchor == !below)
        write_comment (text, foreign->text ? foreign->text : "");
    }
}

static void
write_heading (GString *text, const CwLevel *level, guint number)
{
  g_autofree char *name = cw_line_flatten (level->name);
  const char *rest = cw_lode_runner_skip_heading (name);

  if (rest && !*rest)
    g_string_append_printf (text, "; %s\n", name);
  else
    g_string_append_printf (text, "; Level %u:%s%s\n", number, *name ? " " : "", name);
  if (level->width != CW_LODE_RUNNER_WIDTH || level->height != CW_LODE_RUNNER_HEIGHT)
    g_string_append_printf (text, "; Size %dx%d\n", level->width, level->height);
}

static gboolean
write_pack (const CwPack *pack, const char *path, GString *text, GError **error)
{
  CwPiece pieces[CW_LODE_RUNNER_N_SYMBOLS];

  cw_lode_runner_list_pieces (pieces);
  write_comments (text, &pack->notes, FALSE);
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const CwLevel *level = cw_pack_level (pack, i);
      g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, 1, 0);
      const CwPiece *cell = canvas->cells;

      if (text->len > 0)
        g_string_append_c (text, '\n');
      write_heading (text, level, i + 1);
      write_comments (text, &level->notes, FALSE);
      for (int y = 0; y < level->height; y++)
        {
          for (int x = 0; x < level->width; x++)
            g_string_append_c (text, find_symbol (pieces, *cell++));
          g_string_append_c (text, '\n');
        }
      write_comments (text, &level->notes, TRUE);
    }
  return TRUE;
}

static void
examine_cells (GArray *losses, int index, const CwCanvas *canvas)
{
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);
  CwPiece pieces[CW_LODE_RUNNER_N_SYMBOLS];
  gboolean has_floor = FALSE;

  cw_lode_runner_list_pieces (pieces);
  for (int i = 0; i < canvas->width * canvas->height; i++)
    {
      CwPiece piece = canvas->cells[i];

      has_floor |= canvas->floor && canvas->floor[i] != CW_NO_PIECE;
      if (!find_symbol (pieces, piece) && g_hash_table_add (reported, GUINT_TO_POINTER (piece)))
        cw_losses_add (losses, index, cw_piece_info (piece)->actor, TRUE,
                       _ ("the format has no character for “%s”"), cw_piece_text (piece));
    }
  if (has_floor)
    cw_losses_add (losses, index, NULL, TRUE, _ ("the format has no floor layer"));
}

static void
examine_level (GArray *losses, const CwPack *pack, int index)
{
  const CwLevel *level = cw_pack_level (pack, index);
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, 1, 0);

  examine_cells (losses, index, canvas);
  if (canvas->used_seed)
    cw_losses_add (losses, index, NULL, TRUE,
                   _ ("the format cannot hold shapes that differ from game to game"));
  if (strpbrk (level->name, "\r\n"))
    cw_losses_add (losses, index, NULL, FALSE, _ ("the lines of the name are joined"));
}

static void
find_losses (const CwPack *pack, GArray *losses)
{
  static const char *const none[] = { NULL };

  if (!cw_losses_add_beyond (losses, &cw_format_lode_runner, &(CwCapacity){ none, none, none },
                             pack))
    return;
  if (pack->levels->len == 0)
    cw_losses_add (losses, -1, NULL, TRUE, _ ("the format needs at least one level"));
  if (*pack->name)
    cw_losses_add (losses, -1, NULL, FALSE, _ ("the format has no place for the pack’s name"));
  for (guint i = 0; i < pack->levels->len; i++)
    examine_level (losses, pack, (int) i);
}

const CwFormat cw_format_lode_runner = {
  .id = "lode-runner",
  .label = N_ ("Lode Runner levels"),
  .extensions = extensions,
  .kit = "lode-runner",
  .recognise = cw_lode_runner_recognise,
  .spells_cells = TRUE,
  .read = cw_lode_runner_read,
  .write = write_pack,
  .find_losses = find_losses,
};
