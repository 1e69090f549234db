#include "model/cw-run.h"

#include "base/cw-error.h"
#include "base/cw-limits.h"

#include <glib/gi18n.h>

/* Diagonals beat straight moves; then up, down, left and right win in that order. */
const guint8 cw_direction_of_keys[16] = {
  CW_NO_DIRECTION, CW_UP,        CW_RIGHT,      CW_UP_RIGHT, CW_DOWN, CW_UP,
  CW_DOWN_RIGHT,   CW_UP_RIGHT,  CW_LEFT,       CW_UP_LEFT,  CW_LEFT, CW_UP_RIGHT,
  CW_DOWN_LEFT,    CW_DOWN_LEFT, CW_DOWN_RIGHT, CW_UP_RIGHT,
};

const guint8 cw_keys_of_direction[CW_N_DIRECTIONS] = {
  [CW_UP] = CW_KEY_UP,       [CW_UP_RIGHT] = CW_KEY_UP | CW_KEY_RIGHT,
  [CW_RIGHT] = CW_KEY_RIGHT, [CW_DOWN_RIGHT] = CW_KEY_DOWN | CW_KEY_RIGHT,
  [CW_DOWN] = CW_KEY_DOWN,   [CW_DOWN_LEFT] = CW_KEY_DOWN | CW_KEY_LEFT,
  [CW_LEFT] = CW_KEY_LEFT,   [CW_UP_LEFT] = CW_KEY_UP | CW_KEY_LEFT,
};

int
cw_keys_of_letter (char letter)
{
  static const char directions[] = "urdl";
  const char *direction = strchr (directions, g_ascii_tolower (letter));

  if (direction && letter)
    return (1 << (direction - directions)) | (g_ascii_isupper (letter) ? CW_KEY_FIRE : 0);
  switch (letter)
    {
    case '.':
      return 0;
    case 'F':
      return CW_KEY_FIRE;
    case 'k':
      return CW_KEY_SUICIDE;
    default:
      return -1;
    }
}

static gboolean
parse_token (const char *token, const char *end, CwMove *move, guint64 *count)
{
  guint player = 0;
  const char *c = token;

  *move = 0;
  *count = 1;
  for (; c < end && !g_ascii_isdigit (*c); c++)
    {
      int keys = cw_keys_of_letter (*c);

      if (*c == '+' && player + 1 < CW_MAX_PLAYERS)
        player++;
      else if (keys < 0)
        return FALSE;
      else
        *move |= keys << (8 * player);
    }
  if (c < end)
    *count = g_ascii_strtoull (c, (char **) &c, 10);
  return c == end;
}

/* @moves may be NULL. */
static gboolean
parse_moves (const char *text, GArray *moves, GError **error)
{
  static const char blanks[] = " \t\r\n";
  guint length = 0;

  while (*(text += strspn (text, blanks)))
    {
      const char *end = text + strcspn (text, blanks);
      CwMove move;
      guint64 count;

      if (!parse_token (text, end, &move, &count))
        {
          g_autofree char *token = g_utf8_make_valid (text, MIN (end - text, 40));

          return cw_fail (error, CW_ERROR_INVALID,
                          _ ("“%s” is not a move; write moves between spaces, like “.3 r12 L ur”"),
                          token);
        }
      if (count > CW_MAX_RUN_TICKS - length)
        return cw_fail (error, CW_ERROR_LIMIT, _ ("the run is over the limit of %d ticks"),
                        CW_MAX_RUN_TICKS);
      length += (guint) count;
      while (moves && moves->len < length)
        g_array_append_val (moves, move);
      text = end;
    }
  return TRUE;
}

gboolean
cw_moves_check (const char *text, GError **error)
{
  return parse_moves (text, NULL, error);
}

GArray *
cw_moves_parse (const char *text, GError **error)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (CwMove));

  return parse_moves (text, moves, error) ? g_steal_pointer (&moves) : NULL;
}

static void
append_keys (GString *text, guint keys)
{
  static const char *const names[] = { "u", "ur", "r", "dr", "d", "dl", "l", "ul", "" };
  const char *name = names[cw_direction_of_keys[keys & 15]];

  for (const char *c = name; *c; c++)
    g_string_append_c (text, keys & CW_KEY_FIRE ? g_ascii_toupper (*c) : *c);
  if (!*name && (keys & CW_KEY_FIRE))
    g_string_append_c (text, 'F');
  if (keys & CW_KEY_SUICIDE)
    g_string_append_c (text, 'k');
  if (!keys)
    g_string_append_c (text, '.');
}

char *
cw_moves_format (const CwMove *moves, gsize n_moves)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0, count; i < n_moves; i += count)
    {
      for (count = 1; i + count < n_moves && moves[i + count] == moves[i];)
        count++;
      if (i > 0)
        g_string_append_c (text, ' ');
      append_keys (text, cw_move_keys (moves[i], 0));
      if (cw_move_keys (moves[i], 1))
        append_keys (g_string_append_c (text, '+'), cw_move_keys (moves[i], 1));
      if (count > 1)
        g_string_append_printf (text, "%" G_GSIZE_FORMAT, count);
    }
  return g_string_free (text, FALSE);
}

CwRun *
cw_run_new (int difficulty, gint32 seed, const char *moves)
{
  CwRun *run = g_new0 (CwRun, 1);

  run->difficulty = difficulty;
  run->seed = seed;
  run->moves = g_strdup (moves);
  cw_notes_init (&run->notes);
  return run;
}

CwRun *
cw_run_copy (const CwRun *run)
{
  CwRun *copy = g_memdup2 (run, sizeof *run);

  copy->name = g_strdup (run->name);
  copy->moves = g_strdup (run->moves);
  copy->fingerprint = g_strdup (run->fingerprint);
  cw_notes_init_copy (&copy->notes, &run->notes);
  return copy;
}

void
cw_run_free (CwRun *run)
{
  g_free (run->name);
  g_free (run->moves);
  g_free (run->fingerprint);
  cw_notes_clear (&run->notes);
  g_free (run);
}

guint
cw_runs_find (const GPtrArray *runs, const CwRun *run)
{
  for (guint i = 0; i < runs->len; i++)
    {
      const CwRun *other = runs->pdata[i];

      if (other->difficulty == run->difficulty && other->seed == run->seed
          && g_str_equal (other->moves, run->moves))
        return i;
    }
  return runs->len;
}
