#include "check/cw-recording.h"

/* The letters before these are the nine steps to a neighbour or on the spot. */
constexpr char ABSENT = 'j';
constexpr char FIRST_JUMP = 'k';
constexpr int N_JUMPS = 'z' - FIRST_JUMP + 1;

static char
name_step (const CwRules *rules, CwCell from, CwCell to)
{
  int dx = cw_rules_x (rules, to) - cw_rules_x (rules, from);
  int dy = cw_rules_y (rules, to) - cw_rules_y (rules, from);

  if (to == CW_NO_CELL)
    return ABSENT;
  if (from != CW_NO_CELL && ABS (dx) <= 1 && ABS (dy) <= 1)
    return (char) ('a' + 3 * (dy + 1) + dx + 1);
  return (char) (FIRST_JUMP + (cw_rules_x (rules, to) + 5 * cw_rules_y (rules, to)) % N_JUMPS);
}

/* Returns: the tick's letter in the trail. */
static char
play_tick (CwWorld *world, CwMove move)
{
  CwCell from = world->first_player;
  gint32 collected = world->collected;

  cw_world_tick (world, move);
  char letter = name_step (world->rules, from, world->first_player);
  return world->collected == collected ? letter : g_ascii_toupper (letter);
}

static void
append_counted (GString *text, const char *letters)
{
  for (gsize count; *letters; letters += count)
    {
      count = strspn (letters, (const char[]){ *letters, '\0' });
      g_string_append_c (text, *letters);
      if (count > 1)
        g_string_append_printf (text, "%" G_GSIZE_FORMAT, count);
    }
}

CwRun *
cw_run_record (const CwRules *rules, const CwMove *moves, gsize n_moves)
{
  g_autoptr (CwWorld) world = cw_world_new (rules);
  g_autoptr (GString) letters = g_string_new (NULL);

  while (letters->len < n_moves && world->outcome == CW_PLAYING)
    g_string_append_c (letters, play_tick (world, moves[world->tick]));

  g_autofree char *text = cw_moves_format (moves, letters->len);
  g_autofree char *level = cw_rules_fingerprint (rules);
  GString *fingerprint = g_string_append_c (g_string_new (level), ':');
  CwRun *run = cw_run_new (rules->difficulty, rules->seed, text);

  append_counted (fingerprint, letters->str);
  run->fingerprint = g_string_free (fingerprint, FALSE);
  run->won = world->outcome == CW_WON;
  return run;
}

gboolean
cw_run_is_current (const CwRun *run, const CwRules *rules)
{
  g_autofree char *level = cw_rules_fingerprint (rules);

  return run->fingerprint && g_str_has_prefix (run->fingerprint, level);
}

typedef struct
{
  const char *rest;
  char letter;
  guint64 repeats_left;
} Trail;

/* Returns: the next tick's letter, or '\0' past the end. */
static char
read_trail (Trail *trail)
{
  if (trail->repeats_left == 0)
    {
      if (!*trail->rest)
        return '\0';
      trail->letter = *trail->rest++;
      guint64 count = g_ascii_strtoull (trail->rest, (char **) &trail->rest, 10);
      trail->repeats_left = MAX (count, 1);
    }
  trail->repeats_left--;
  return trail->letter;
}

gboolean
cw_run_find_parting (const CwRun *run, const GArray *moves, const CwRules *rules,
                     const CwBudget *budget, CwParting *parting)
{
  g_autoptr (CwWorld) world = cw_world_new (rules);
  const char *colon = run->fingerprint ? strchr (run->fingerprint, ':') : NULL;
  Trail trail = { colon ? colon + 1 : "" };

  *parting = (CwParting){ .cell = world->first_player };
  while (world->tick < moves->len && world->outcome == CW_PLAYING)
    {
      if (cw_budget_is_late (budget))
        return FALSE;

      char letter = play_tick (world, g_array_index (moves, CwMove, world->tick));
      char recorded = read_trail (&trail);
      if (parting->left_trail)
        continue;
      parting->tick = world->tick;
      parting->left_trail = recorded && recorded != letter;
      if (world->first_player)
        parting->cell = world->first_player;
    }
  parting->outcome = world->outcome;
  return TRUE;
}
