/* Two worlds are the same position here if all that decides play is equal, byte for byte: timers,
 * score and both generators too. There are two exceptions, and each needs the analysis to vouch
 * that every class in the level is described.
 *
 * The number of the tick is left out unless the rules say that they use it. Breadth first reaches
 * a position at its earliest tick, so that loses no run that is short enough.
 *
 * The time left is left out if nothing names or changes it. It is then read only by the clock, to
 * lose when it is gone, so whatever wins with less time wins with more. A position is visited again
 * when it is reached with more time than before. */
#include "check/proofs/cw-exhaust.h"

#include "check/proofs/cw-inputs.h"

#include <xxhash.h>

#define KEY_START offsetof (CwWorld, random_cursor)
#define CHUNK_BYTES (256 * 1024)
constexpr int FIRST_TABLE_SIZE = 1024;
/* The table's size doubles in one go, which must not hold up a cancellation. */
#define MAX_NODES (1U << 20)
#define BYTES_BETWEEN_CLOCK_READINGS (256 * 1024)

typedef struct Node Node;

struct Node
{
  const Node *parent;
  guint32 tick;
  gint32 time_left_ms;
  CwMove move;        /* that led here */
  guint64 snapshot[]; /* with 0 for what is left out */
};

typedef struct
{
  guint32 hash;
  guint32 node; /* its index plus 1, or 0 */
} Entry;

typedef struct
{
  const CwAnalysis *analysis;
  CwTrial *trial;
  GArray *inputs;
  gboolean ignores_tick, ignores_time;
  gsize node_size, nodes_per_chunk, max_nodes;
  GPtrArray *chunks;
  guint32 n_nodes;
  Entry *table;
  gsize table_size;
  gboolean used_chance;
} Exhauster;

static Node *
node_at (const Exhauster *self, guint32 index)
{
  char *chunk = self->chunks->pdata[index / self->nodes_per_chunk];

  return (Node *) (chunk + index % self->nodes_per_chunk * self->node_size);
}

/* Returns: the entry of @world's position, or the empty one where it belongs. */
static Entry *
find_entry (const Exhauster *self, const CwWorld *world, guint32 hash)
{
  for (gsize at = hash;; at++)
    {
      Entry *entry = &self->table[at & (self->table_size - 1)];

      if (!entry->node
          || (entry->hash == hash
              && memcmp ((const char *) node_at (self, entry->node - 1)->snapshot + KEY_START
                             - CW_SNAPSHOT_START,
                         (const char *) world + KEY_START, world->rules->state_end - KEY_START)
                     == 0))
        return entry;
    }
}

static void
grow_table (Exhauster *self)
{
  g_autofree Entry *old = self->table;
  gsize old_size = self->table_size;

  self->table_size = MAX (2 * old_size, FIRST_TABLE_SIZE);
  self->table = g_new0 (Entry, self->table_size);
  for (gsize i = 0; i < old_size; i++)
    {
      gsize at = old[i].hash;

      while (old[i].node && self->table[at & (self->table_size - 1)].node)
        at++;
      if (old[i].node)
        self->table[at & (self->table_size - 1)] = old[i];
    }
}

/* Keeps the trial's world, unless it is no better than one that is kept. It spoils the world. */
static void
keep (Exhauster *self, const Node *parent, CwMove move)
{
  CwWorld *world = self->trial->world;
  Node head = { parent, world->tick, world->time_left_ms, move };

  world->tick = self->ignores_tick ? 0 : world->tick;
  world->time_left_ms = self->ignores_time ? 0 : world->time_left_ms;
  if (2 * (gsize) self->n_nodes >= self->table_size)
    grow_table (self);

  guint32 hash =
      (guint32) XXH3_64bits ((const char *) world + KEY_START, world->rules->state_end - KEY_START);
  Entry *entry = find_entry (self, world, hash);
  if (entry->node && node_at (self, entry->node - 1)->time_left_ms >= head.time_left_ms)
    return;
  if (self->n_nodes % self->nodes_per_chunk == 0)
    g_ptr_array_add (self->chunks, g_malloc (self->nodes_per_chunk * self->node_size));

  Node *node = node_at (self, self->n_nodes++);
  *node = head;
  cw_world_save (world, node->snapshot);
  *entry = (Entry){ hash, self->n_nodes };
}

static GArray *
trace_moves (const Node *node, CwMove last)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (CwMove));

  g_array_set_size (moves, node->tick + 1);
  g_array_index (moves, CwMove, node->tick) = last;
  for (; node->parent; node = node->parent)
    g_array_index (moves, CwMove, node->tick - 1) = node->move;
  return moves;
}

/* Returns: (transfer full): the moves, if @move wins from @node. */
static GArray *
try_move (Exhauster *self, const Node *node, CwMove move)
{
  CwWorld *world = self->trial->world;

  cw_world_restore (world, node->snapshot);
  world->tick = node->tick;
  world->time_left_ms = node->time_left_ms;

  CwOutcome outcome = cw_trial_tick (self->trial, move);
  self->used_chance |= world->random_cursor > 0;
  if (outcome == CW_WON)
    return trace_moves (node, move);
  if (outcome == CW_PLAYING && !(self->analysis && cw_analysis_is_hopeless (self->analysis, world)))
    keep (self, node, move);
  return NULL;
}

static CwExhaustion
explore (Exhauster *self, CwBudget *budget)
{
  gsize bytes_played = 0;

  keep (self, NULL, 0);
  for (guint32 index = 0; index < self->n_nodes; index++)
    for (guint i = 0; i < self->inputs->len; i++)
      {
        gboolean reads_clock = (bytes_played += self->node_size) >= BYTES_BETWEEN_CLOCK_READINGS;

        bytes_played = reads_clock ? 0 : bytes_played;
        if (self->n_nodes >= self->max_nodes || !budget->ticks_left
            || (reads_clock && cw_budget_is_late (budget)))
          return (CwExhaustion){ CW_VERDICT_UNKNOWN };
        cw_budget_spend (budget, 1);

        GArray *moves =
            try_move (self, node_at (self, index), g_array_index (self->inputs, CwMove, i));
        if (moves)
          return (CwExhaustion){ CW_VERDICT_SOLVABLE, moves };
      }
  return (CwExhaustion){ CW_VERDICT_IMPOSSIBLE };
}

CwExhaustion
cw_exhaust (const CwRules *rules, const CwAnalysis *analysis, const CwSearchGoal *goal,
            CwBudget *budget)
{
  g_autoptr (CwTrial) trial = cw_trial_new (rules, goal);
  g_autoptr (GArray) inputs = cw_inputs_list (rules, analysis != NULL);
  g_autoptr (GPtrArray) chunks = g_ptr_array_new_with_free_func (g_free);
  gsize node_size = sizeof (Node) + ((cw_snapshot_size (rules) + 7) & ~(gsize) 7);
  Exhauster self = {
    .analysis = analysis,
    .trial = trial,
    .inputs = inputs,
    .ignores_tick = analysis && !rules->uses_tick,
    .ignores_time = analysis && cw_analysis_is_time_private (analysis),
    .node_size = node_size,
    .nodes_per_chunk = MAX (CHUNK_BYTES / node_size, 1),
    .max_nodes = MIN (budget->memory_bytes / 4 / node_size, MAX_NODES),
    .chunks = chunks,
  };
  CwExhaustion result = explore (&self, budget);

  g_free (self.table);
  result.n_positions = self.n_nodes;
  result.used_chance = self.used_chance;
  return result;
}
