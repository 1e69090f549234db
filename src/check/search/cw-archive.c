#include "check/search/cw-archive.h"

constexpr int SEEN_BITS = 18;
constexpr int ATOM_BITS = 20;
constexpr int MIN_NODES = 4;
/* What a doubling of how often a world's like was met, and each try from it, count against it. */
constexpr int STALENESS_TICKS = 12;
constexpr int VISIT_TICKS = 4;
constexpr int MAX_BARREN_STAGES = 8;
constexpr int VISITS_PER_STAGE = 8;

/* The moves since an earlier kept world. */
typedef struct
{
  guint32 previous; /* 0 for none */
  guint32 first_tick, n_ticks;
  guint32 offset; /* into the archive's moves */
} Leg;

typedef struct
{
  gint32 rating; /* the lower the better */
  guint32 n_visits;
  guint32 leg;
  guint32 snapshot;
} Node;

typedef struct
{
  guint64 key;
  gint32 distance;
  guint32 n_visits;
  GArray *nodes;
} Situation;

typedef struct
{
  guint32 check;
  guint32 tick;
} Seen;

struct CwArchive
{
  CwPilot *pilot;
  gsize snapshot_size, memory_bytes;
  GPtrArray *snapshots; /* kept from one attempt to the next */
  guint n_snapshots;
  GArray *legs, *moves;
  guint32 leg; /* the last that the pilot's run shares */
  GHashTable *situations;
  GPtrArray *ranking;
  GTree *stages;     /* the ranking of the situations that share a stage */
  gint32 sweep;      /* the stage whose turn it was */
  gint32 sweep_best; /* the least distance in this sweep, */
  guint n_barren;    /* and how many stages since have had none less */
  guint n_stage_visits;
  void *home; /* a snapshot */
  guint32 home_leg;
  Seen *seen;
  guint8 *atom_counts;
  CwState *earlier_cells; /* as they were when the pilot's run was last looked at */
};

static void
free_situation (gpointer data)
{
  g_array_unref (((Situation *) data)->nodes);
  g_free (data);
}

static int
compare_stages (gconstpointer a, gconstpointer b, gpointer unused)
{
  return GPOINTER_TO_INT (b) - GPOINTER_TO_INT (a);
}

CwArchive *
cw_archive_new (CwPilot *pilot, gsize memory_bytes)
{
  CwArchive *archive = g_new0 (CwArchive, 1);
  const CwRules *rules = pilot->mission->rules;

  archive->pilot = pilot;
  archive->snapshot_size = cw_snapshot_size (rules);
  archive->memory_bytes = memory_bytes;
  archive->snapshots = g_ptr_array_new_with_free_func (g_free);
  archive->legs = g_array_new (FALSE, TRUE, sizeof (Leg));
  archive->moves = g_array_new (FALSE, FALSE, sizeof (CwMove));
  archive->situations = g_hash_table_new (g_int64_hash, g_int64_equal);
  archive->ranking = g_ptr_array_new_with_free_func (free_situation);
  archive->stages =
      g_tree_new_full (compare_stages, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  archive->home = g_malloc (archive->snapshot_size);
  archive->seen = g_new (Seen, 1U << SEEN_BITS);
  archive->atom_counts = g_malloc (1U << ATOM_BITS);
  archive->earlier_cells = g_new0 (CwState, rules->n_cells + 4);
  return archive;
}

void
cw_archive_free (CwArchive *archive)
{
  g_ptr_array_unref (archive->snapshots);
  g_array_unref (archive->legs);
  g_array_unref (archive->moves);
  g_hash_table_unref (archive->situations);
  g_ptr_array_unref (archive->ranking);
  g_tree_unref (archive->stages);
  g_free (archive->home);
  g_free (archive->seen);
  g_free (archive->atom_counts);
  g_free (archive->earlier_cells);
  g_free (archive);
}

static void
remember_cells (CwArchive *archive)
{
  const CwWorld *world = archive->pilot->world;

  memcpy (archive->earlier_cells, world->cells, world->rules->n_cells * sizeof (CwState));
}

void
cw_archive_clear (CwArchive *archive)
{
  archive->n_snapshots = 0;
  archive->leg = 0;
  g_array_set_size (archive->legs, 1);
  g_array_set_size (archive->moves, 0);
  g_hash_table_remove_all (archive->situations);
  g_ptr_array_set_size (archive->ranking, 0);
  g_tree_remove_all (archive->stages);
  memset (archive->seen, 0, sizeof (Seen) << SEEN_BITS);
  memset (archive->atom_counts, 0, 1U << ATOM_BITS);
  remember_cells (archive);
}

gboolean
cw_archive_is_full (const CwArchive *archive)
{
  /* Arrays may hold twice what they use, and a situation costs about this much besides. */
  const gsize situation_size = 256;
  gsize lists = archive->legs->len * sizeof (Leg) + archive->moves->len * sizeof (CwMove)
                + archive->n_snapshots * sizeof (Node);

  return archive->n_snapshots * archive->snapshot_size + 2 * lists
             + archive->ranking->len * situation_size
         >= archive->memory_bytes;
}

gboolean
cw_archive_repeats (CwArchive *archive)
{
  const CwWorld *world = archive->pilot->world;
  guint64 hash = cw_mix (cw_world_hash (world));
  Seen *seen = &archive->seen[hash % (1U << SEEN_BITS)];

  if (seen->check == hash >> 32 && seen->tick <= world->tick)
    return TRUE;
  *seen = (Seen){ (guint32) (hash >> 32), world->tick };
  return FALSE;
}

static guint
count_atom (CwArchive *archive, guint64 situation, CwCell cell, guint32 what)
{
  guint8 *count = &archive->atom_counts[cw_mix (situation + ((guint64) what << 32 | (guint32) cell))
                                        % (1U << ATOM_BITS)];

  *count += *count < G_MAXUINT8;
  return *count - 1U;
}

/* An atom is the player being in a cell, or a cell coming to hold something that lies still.
 * Returns: how often the world's rarest atom was met before in its situation. */
static guint
measure_staleness (CwArchive *archive, const CwLore *lore, guint64 situation)
{
  const CwWorld *world = archive->pilot->world;
  guint least = count_atom (archive, situation, world->first_player, G_MAXUINT32);

  for (CwCell block = 0; block < world->rules->n_cells; block += 4)
    {
      if (memcmp (&world->cells[block], &archive->earlier_cells[block], 4 * sizeof (CwState)) == 0)
        continue;
      for (CwCell cell = block; cell < MIN (block + 4, world->rules->n_cells); cell++)
        if (world->cells[cell] != archive->earlier_cells[cell]
            && lore->states[world->cells[cell]].is_landmark)
          {
            guint count = count_atom (archive, situation, cell, world->cells[cell]);

            least = MIN (least, count);
          }
    }
  remember_cells (archive);
  return least;
}

/* The newest of equals goes first. */
static void
rank (GPtrArray *ranking, Situation *situation)
{
  guint low = 0;

  for (guint high = ranking->len; low < high;)
    {
      guint middle = (low + high) / 2;

      if (((const Situation *) ranking->pdata[middle])->distance < situation->distance)
        low = middle + 1;
      else
        high = middle;
    }
  g_ptr_array_insert (ranking, (gint) low, situation);
}

static Situation *
find_situation (CwArchive *archive, guint64 key, const CwEstimate *estimate)
{
  Situation *situation = g_hash_table_lookup (archive->situations, &key);

  if (situation)
    return situation;

  GPtrArray *stage = g_tree_lookup (archive->stages, GINT_TO_POINTER (estimate->stage));
  if (!stage)
    g_tree_insert (archive->stages, GINT_TO_POINTER (estimate->stage), stage = g_ptr_array_new ());
  situation = g_new (Situation, 1);
  *situation = (Situation){ key, estimate->distance, 0, g_array_new (FALSE, FALSE, sizeof (Node)) };
  g_hash_table_add (archive->situations, situation);
  rank (archive->ranking, situation);
  rank (stage, situation);
  return situation;
}

static Node *
draw_node (CwArchive *archive, const Situation *situation)
{
  return &g_array_index (situation->nodes, Node,
                         cw_pilot_below (archive->pilot, situation->nodes->len));
}

/* Returns: a new node, or one that is worse than @rating; or NULL. */
static Node *
make_room (CwArchive *archive, Situation *situation, gint32 rating)
{
  if (situation->nodes->len < MIN_NODES + situation->n_visits / 2)
    {
      Node node = { .snapshot = archive->n_snapshots++ };

      if (node.snapshot == archive->snapshots->len)
        g_ptr_array_add (archive->snapshots, g_malloc (archive->snapshot_size));
      g_array_append_val (situation->nodes, node);
      return &g_array_index (situation->nodes, Node, situation->nodes->len - 1);
    }

  Node *worst = draw_node (archive, situation);
  for (guint i = 0; i < 3; i++)
    {
      Node *other = draw_node (archive, situation);

      worst = other->rating > worst->rating ? other : worst;
    }
  return worst->rating > rating ? worst : NULL;
}

static void
add_leg (CwArchive *archive)
{
  const Leg *previous = &g_array_index (archive->legs, Leg, archive->leg);
  guint32 first_tick = previous->first_tick + previous->n_ticks;
  Leg leg = { archive->leg, first_tick, archive->pilot->world->tick - first_tick,
              archive->moves->len };

  if (leg.n_ticks)
    g_array_append_vals (archive->moves, archive->pilot->moves + first_tick, leg.n_ticks);
  archive->leg = archive->legs->len;
  g_array_append_val (archive->legs, leg);
}

gboolean
cw_archive_offer (CwArchive *archive, const CwLore *lore, const CwEstimate *estimate)
{
  guint64 key = cw_mix (estimate->kind + (guint32) estimate->distance);
  Situation *situation = find_situation (archive, key, estimate);
  guint staleness = measure_staleness (archive, lore, key);
  gint32 rating = estimate->detail + STALENESS_TICKS * (gint32) g_bit_storage (2 * staleness + 1);
  Node *node = make_room (archive, situation, rating);

  if (!node)
    return FALSE;
  add_leg (archive);
  *node = (Node){ rating, 0, archive->leg, node->snapshot };
  cw_world_save (archive->pilot->world, archive->snapshots->pdata[node->snapshot]);
  return TRUE;
}

static const GPtrArray *
next_stage (CwArchive *archive)
{
  GTreeNode *stage = ++archive->n_stage_visits % VISITS_PER_STAGE
                         ? g_tree_lower_bound (archive->stages, GINT_TO_POINTER (archive->sweep))
                         : g_tree_upper_bound (archive->stages, GINT_TO_POINTER (archive->sweep));

  if (!stage || (archive->sweep < 0 && archive->n_barren > MAX_BARREN_STAGES * VISITS_PER_STAGE))
    {
      stage = g_tree_node_first (archive->stages);
      archive->sweep_best = G_MAXINT32;
    }
  archive->sweep = GPOINTER_TO_INT (g_tree_node_key (stage));

  const Situation *best = ((GPtrArray *) g_tree_node_value (stage))->pdata[0];
  archive->n_barren = best->distance < archive->sweep_best ? 0 : archive->n_barren + 1;
  archive->sweep_best = MIN (archive->sweep_best, best->distance);
  return g_tree_node_value (stage);
}

static Situation *
choose_situation (CwArchive *archive, const GPtrArray *ranking)
{
  Situation *chosen = NULL;

  for (guint i = 0; i < 2; i++)
    {
      Situation *other = ranking->pdata[cw_pilot_skewed (archive->pilot, ranking->len)];

      if (!chosen || (other->n_visits < chosen->n_visits && cw_pilot_chance (archive->pilot, 50)))
        chosen = other;
    }
  return chosen;
}

static gint64
rate_for_trying (const Node *node)
{
  return node->rating + (gint64) VISIT_TICKS * node->n_visits;
}

void
cw_archive_resume (CwArchive *archive, guint sweep_percent)
{
  Situation *situation = choose_situation (archive, cw_pilot_chance (archive->pilot, sweep_percent)
                                                        ? next_stage (archive)
                                                        : archive->ranking);
  Node *best = draw_node (archive, situation);

  for (guint i = cw_pilot_skewed (archive->pilot, 8); i > 0; i--)
    {
      Node *other = draw_node (archive, situation);

      best = rate_for_trying (other) < rate_for_trying (best) ? other : best;
    }
  situation->n_visits++;
  best->n_visits++;
  archive->leg = best->leg;
  cw_world_restore (archive->pilot->world, archive->snapshots->pdata[best->snapshot]);
  remember_cells (archive);
}

void
cw_archive_adopt (CwArchive *archive)
{
  archive->leg = 0;
  remember_cells (archive);
}

void
cw_archive_settle (CwArchive *archive)
{
  archive->home_leg = archive->leg;
  cw_world_save (archive->pilot->world, archive->home);
}

void
cw_archive_return (CwArchive *archive)
{
  archive->leg = archive->home_leg;
  cw_world_restore (archive->pilot->world, archive->home);
  remember_cells (archive);
}

void
cw_archive_recall_moves (const CwArchive *archive)
{
  for (guint32 index = archive->leg; index;)
    {
      const Leg *leg = &g_array_index (archive->legs, Leg, index);

      for (guint32 i = 0; i < leg->n_ticks; i++)
        archive->pilot->moves[leg->first_tick + i] =
            g_array_index (archive->moves, CwMove, leg->offset + i);
      index = leg->previous;
    }
}
