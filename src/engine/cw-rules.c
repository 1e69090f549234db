/* Keeping and querying compiled rules. cw-compiler.c makes them. */
#include "engine/cw-movers.h"

#include <xxhash.h>

CwRules *
cw_rules_ref (CwRules *rules)
{
  g_atomic_ref_count_inc (&rules->references);
  return rules;
}

void
cw_rules_unref (CwRules *rules)
{
  if (!g_atomic_ref_count_dec (&rules->references))
    return;
  cw_stream_free (rules->stream);
  g_array_unref (rules->steps);
  g_array_unref (rules->members);
  g_array_unref (rules->counters);
  g_array_unref (rules->timer_spans);
  g_ptr_array_unref (rules->blocks);
  g_aligned_free (rules->rows);
  g_free (rules->start);
  g_free (rules);
}

gint32
cw_rules_find_state (const CwRules *rules, CwPiece piece)
{
  for (guint state = 0; state < rules->n_states; state++)
    if (rules->rows[state].info->piece == piece)
      return (gint32) state;
  return CW_NO_STATE;
}

CwSlot
cw_rules_find_counter (const CwRules *rules, const char *name)
{
  for (guint i = 0; i < rules->counters->len; i++)
    if (g_str_equal (g_array_index (rules->counters, CwCounter, i).name, name))
      return g_array_index (rules->counters, CwCounter, i).slot;
  return 0;
}

const void *
cw_rules_find_params (const CwRules *rules, const CwClass *klass)
{
  for (guint i = 0; i < rules->members->len; i++)
    if (g_array_index (rules->members, CwMember, i).klass == klass)
      return g_array_index (rules->members, CwMember, i).params;
  return NULL;
}

gboolean
cw_rules_runs_once_a_tick (const CwRules *rules, CwPhaseFunc run)
{
  guint sum_of_periods = 0;

  for (guint i = 0; i < rules->steps->len; i++)
    if (g_array_index (rules->steps, CwStep, i).run == run)
      sum_of_periods += g_array_index (rules->steps, CwStep, i).every;
  return sum_of_periods == 1;
}

static guint64
hash_state (const CwRules *rules, CwState state, guint64 hash)
{
  const char *text = cw_piece_text (rules->rows[state].info->piece);

  return XXH3_64bits_withSeed (text, strlen (text), hash);
}

char *
cw_rules_fingerprint (const CwRules *rules)
{
  const CwWorld *world = rules->start;
  guint64 hash = rules->values_hash + rules->width + ((guint64) rules->wrap << 32);
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (world, cell));)
    hash = hash_state (rules, cw_world_floor (world, cell),
                       hash_state (rules, world->cells[cell], hash));
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover))
      hash = hash_state (rules, mover.pose->self, hash + mover.cell);
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x", hash);
}
