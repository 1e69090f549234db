#include "formats/sokoban/cw-sokoban-lurd.h"

/* In the order of the straight CwDirections. */
static const char letters[] = "urdl";

typedef struct
{
  const CwRules *rules;
  char letter; /* of the tick's step, or 0 */
  gboolean pushed;
} Step;

GArray *
cw_lurd_to_moves (const char *lurd)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (CwMove));

  for (; *lurd; lurd++)
    {
      CwMove move = cw_keys_of_direction[2 * (strchr (letters, g_ascii_tolower (*lurd)) - letters)];

      g_array_append_val (moves, move);
    }
  return moves;
}

static void
note_event (const CwEvent *event, void *data)
{
  Step *step = data;

  step->pushed |= event->kind == CW_EVENT_PUSHED;
  for (gsize i = 0; letters[i] && event->kind == CW_EVENT_MOVED; i++)
    if (event->cell - event->from == step->rules->offsets[2 * i])
      step->letter = letters[i];
}

char *
cw_lurd_from_moves (const CwRules *rules, const GArray *moves, CwOutcome *outcome)
{
  g_autoptr (CwWorld) world = cw_world_new (rules);
  GString *lurd = g_string_new (NULL);
  Step step;
  const CwListener listener = { .event = note_event, .data = &step };

  world->listener = &listener;
  for (guint i = 0; i < moves->len && world->outcome == CW_PLAYING; i++)
    {
      step = (Step){ rules };
      cw_world_tick (world, g_array_index (moves, CwMove, i));
      if (step.letter)
        g_string_append_c (lurd, step.pushed ? g_ascii_toupper (step.letter) : step.letter);
    }
  *outcome = world->outcome;
  return g_string_free (lurd, FALSE);
}
