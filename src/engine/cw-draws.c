/* Reading given draws and handing them out. The world's random cursor is the place in the list. */
#include "engine/cw-draws.h"

#include "base/cw-error.h"

#include <glib/gi18n.h>

static gboolean
parse_draw (const char *word, CwDraw *draw)
{
  g_auto (GStrv) parts = g_strsplit (word + 1, ",", G_N_ELEMENTS (draw->numbers));

  *draw = (CwDraw){ g_ascii_tolower (word[0]) };
  for (guint i = 0; parts[i]; i++)
    {
      guint64 number;

      if (!g_ascii_string_to_unsigned (parts[i], 10, 0, G_MAXINT32, &number, NULL))
        return FALSE;
      draw->numbers[i] = (gint32) number;
    }
  return g_ascii_isalpha (word[0]) && parts[0];
}

gboolean
cw_rules_set_draws (CwRules *rules, const char *text, GError **error)
{
  g_auto (GStrv) words = cw_split_words (text);
  guint n_draws = g_strv_length (words);
  g_autofree CwDraw *draws = g_new (CwDraw, n_draws);

  for (guint i = 0; i < n_draws; i++)
    if (!parse_draw (words[i], &draws[i]))
      return cw_fail (error, CW_ERROR_INVALID,
                      _ ("“%s” is not a draw; write a letter and numbers, as in “g22 p14,1”"),
                      words[i]);
  rules->draws = draws;
  rules->n_draws = n_draws;
  g_ptr_array_add (rules->blocks, g_steal_pointer (&draws));
  return TRUE;
}

const CwDraw *
cw_world_take_draw (CwWorld *world, char kind)
{
  const CwRules *rules = world->rules;
  guint64 index = world->random_cursor - rules->start->random_cursor;

  if (index >= rules->n_draws || rules->draws[index].kind != kind)
    return NULL;
  world->random_cursor++;
  return &rules->draws[index];
}
