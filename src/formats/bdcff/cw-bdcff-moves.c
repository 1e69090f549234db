/* Normalising moves. It works on counts, as a few bytes can stand for millions of ticks. */
#include "formats/bdcff/cw-bdcff-moves.h"

#include "base/cw-limits.h"
#include "model/cw-run.h"

/* Reads one input and its count, and moves *@text past them. */
static CwMove
take_move (const char **text, guint64 *count, CwBdcffMovesInfo *info)
{
  gboolean counted_first = g_ascii_isdigit (**text);
  gboolean counted = FALSE;
  const char *c = *text;
  guint keys = 0;

  *count = 1;
  while (*c && !g_ascii_isspace (*c))
    if (g_ascii_isdigit (*c))
      {
        guint64 number = g_ascii_strtoull (c, (char **) &c, 10);

        if (!counted)
          *count = MIN (number, CW_MAX_RUN_TICKS + 1);
        counted = TRUE;
      }
    else
      {
        int letter_keys = cw_keys_of_letter (*c);

        if (counted && !counted_first && letter_keys >= 0)
          {
            info->ran_together = TRUE;
            break;
          }
        info->has_marks |= letter_keys < 0;
        info->has_junk |= letter_keys < 0 && !strchr ("tfcC", *c);
        keys |= MAX (letter_keys, 0);
        c++;
      }
  *text = c;
  return cw_keys_of_direction[cw_move_direction (keys, 0)]
         | (keys & (CW_KEY_FIRE | CW_KEY_SUICIDE));
}

static void
append_move (GString *text, CwMove move, guint64 count)
{
  if (count == 0)
    return;

  g_autofree char *keys = cw_moves_format (&move, 1);
  g_string_append (g_string_append (text, text->len ? " " : ""), keys);
  if (count > 1)
    g_string_append_printf (text, "%" G_GUINT64_FORMAT, count);
}

char *
cw_bdcff_normalise_moves (const char *text, CwBdcffMovesInfo *info)
{
  GString *moves = g_string_new (NULL);
  CwBdcffMovesInfo found = {};
  CwMove held = 0;
  guint64 n_held = 0;

  while (*(text += strspn (text, " \t\n\r\f\v")) && found.n_ticks <= CW_MAX_RUN_TICKS)
    {
      guint64 count;
      CwMove move = take_move (&text, &count, &found);

      if (move != held && count > 0)
        {
          append_move (moves, held, n_held);
          held = move;
          n_held = 0;
        }
      n_held += count;
      found.n_ticks += count;
    }
  append_move (moves, held, n_held);
  if (info)
    *info = found;
  return g_string_free (moves, FALSE);
}
