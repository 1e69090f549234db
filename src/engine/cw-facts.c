/* Keeping facts, answering questions about cells, and remembering who must be asked again. */
#include "engine/cw-facts-private.h"
#include "engine/cw-grid.h"

#define FAR_WATCHER (1U << CW_N_DIRECTIONS)

static guint
count_words (const CwRules *rules)
{
  return (rules->n_states + 63) / 64;
}

gsize
cw_facts_measure (const CwRules *rules)
{
  return rules->n_cells
         * (sizeof (CwSite) + sizeof (CwCell) + sizeof (guint64) * CW_N_SETS * count_words (rules));
}

static void
init_states (CwFacts *facts)
{
  const CwRules *rules = facts->rules;

  facts->states = g_new0 (CwStateFacts, rules->n_states);
  for (guint state = 0; state < rules->n_states; state++)
    {
      const CwRow *row = &rules->rows[state];
      CwState plain =
          cw_row_is_mover (row) ? rules->rows[row->info->ageless].first : row->info->ageless;

      facts->states[state].plain = plain;
      facts->states[plain].has |= row->traits;
      facts->states[plain].lacks |= ~row->traits;
    }
}

static void
init_counters (CwFacts *facts)
{
  const GArray *counters = facts->rules->counters;

  facts->counters = g_new0 (CwCounterFacts, counters->len);
  for (guint i = 0; i < counters->len; i++)
    {
      const CwCounter *counter = &g_array_index (counters, CwCounter, i);

      facts->counters[i] = (CwCounterFacts){
        .slot = counter->slot,
        .named = counter->named,
        .claimed = counter->claimed,
        .topic = (CwTopics) 1 << (CW_N_FIXED_TOPICS + i % (64 - CW_N_FIXED_TOPICS)),
        /* The score and the clock lie before the position. */
        .wild = counter->claimed || (gsize) counter->slot < offsetof (CwWorld, collected),
        .most = cw_world_counter (facts->rules->start, counter->slot),
      };
    }
}

void
cw_facts_init (CwFacts *facts, const CwRules *rules)
{
  facts->rules = rules;
  facts->n_words = count_words (rules);
  facts->sites = g_new0 (CwSite, rules->n_cells);
  facts->sets = g_new0 (guint64, (gsize) rules->n_cells * CW_N_SETS * facts->n_words);
  facts->queue = g_new (CwCell, rules->n_cells);
  facts->conversions = g_array_new (FALSE, FALSE, sizeof (CwConversion));
  facts->messages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  init_states (facts);
  init_counters (facts);
}

void
cw_facts_clear (CwFacts *facts)
{
  for (guint state = 0; state < facts->rules->n_states; state++)
    g_clear_pointer (&facts->states[state].offspring, g_array_unref);
  for (guint i = 0; i < facts->rules->counters->len; i++)
    g_free (facts->counters[i].gifts);
  g_free (facts->sites);
  g_free (facts->sets);
  g_free (facts->queue);
  g_free (facts->states);
  g_free (facts->counters);
  g_array_unref (facts->conversions);
  g_hash_table_unref (facts->messages);
}

const CwWorld *
cw_facts_start (const CwFacts *facts)
{
  return facts->rules->start;
}

const CwWorld *
cw_facts_opening (CwFacts *facts)
{
  return facts->find_opening (facts);
}

CwCell
cw_facts_beside (const CwFacts *facts, CwCell cell, CwDirection direction)
{
  return cw_grid_wrap (facts->rules, cell + facts->rules->offsets[direction]);
}

void
cw_facts_revisit (CwFacts *facts, CwCell cell, const guint64 *states)
{
  const guint64 *known = cw_facts_set (facts, cell, CW_SET_KNOWN);
  guint64 *pending = cw_facts_set (facts, cell, CW_SET_PENDING);
  guint64 any = 0;

  for (guint word = 0; word < facts->n_words; word++)
    any |= pending[word] |= known[word] & states[word];
  if (!any || (facts->sites[cell].flags & CW_SITE_QUEUED))
    return;
  facts->sites[cell].flags |= CW_SITE_QUEUED;
  facts->queue[(facts->queue_head + facts->queue_length++) % facts->rules->n_cells] = cell;
}

static void
wake_watchers (CwFacts *facts, CwCell cell)
{
  guint watchers = facts->sites[cell].watchers;

  if (watchers & FAR_WATCHER)
    facts->news |= CW_TOPIC_FAR_CELLS;
  for (watchers &= ~FAR_WATCHER; watchers; watchers &= watchers - 1)
    {
      CwCell watcher = cell - facts->rules->offsets[__builtin_ctz (watchers)];

      cw_facts_revisit (facts, watcher, cw_facts_set (facts, watcher, CW_SET_STALLED));
    }
}

void
cw_facts_enrich (CwFacts *facts, CwCell cell, CwTraits has, CwTraits lacks, guint cues)
{
  CwSite *site = &facts->sites[cell];
  CwTraits new_traits = (has & ~site->has) | (lacks & ~site->lacks);
  guint new_cues = cues & ~site->cues;

  site->has |= has;
  site->lacks |= lacks;
  site->cues |= cues & ~CW_CUE_NEW_STATE;
  if ((new_traits & site->awaited_traits) || (new_cues & site->awaited_cues))
    wake_watchers (facts, cell);
}

gboolean
cw_facts_await_topics (CwFacts *facts, CwTopics topics)
{
  facts->states[facts->row->self].topics |= topics;
  return FALSE;
}

/* Returns: FALSE, the answer for now. */
static gboolean
await (CwFacts *facts, CwCell cell, CwTraits traits, guint cues)
{
  CwSite *site = &facts->sites[cell];
  guint way = CW_N_DIRECTIONS;

  site->awaited_traits |= traits;
  site->awaited_cues |= cues;
  while (facts->cell != CW_NO_CELL && way-- > 0)
    if (facts->cell + facts->rules->offsets[way] == cell)
      {
        site->watchers |= 1U << way;
        cw_set_add (cw_facts_set (facts, facts->cell, CW_SET_STALLED), facts->row->self);
        return FALSE;
      }
  site->watchers |= FAR_WATCHER;
  return cw_facts_await_topics (facts, CW_TOPIC_FAR_CELLS);
}

gboolean
cw_may_have (CwFacts *facts, CwCell cell, CwTraits traits)
{
  return (facts->sites[cell].has & traits) || await (facts, cell, traits, 0);
}

gboolean
cw_may_lack (CwFacts *facts, CwCell cell, CwTraits traits)
{
  return (facts->sites[cell].lacks & traits) || await (facts, cell, traits, 0);
}

gboolean
cw_may_have_around (CwFacts *facts, CwCell cell, CwTraits traits)
{
  for (CwDirection direction = CW_UP; direction < CW_NO_DIRECTION; direction += CW_CLOCKWISE)
    if (cw_may_have (facts, cw_facts_beside (facts, cell, direction), traits))
      return TRUE;
  return FALSE;
}

gboolean
cw_may_hold (CwFacts *facts, CwCell cell, gint32 state)
{
  return state != CW_NO_STATE
         && (cw_facts_knows (facts, cell, (CwState) state)
             || await (facts, cell, 0, CW_CUE_NEW_STATE));
}

const CwRow *
cw_facts_next_row (CwFacts *facts, CwCell cell, const CwRow *row)
{
  const guint64 *known = cw_facts_set (facts, cell, CW_SET_KNOWN);

  if (!row)
    await (facts, cell, 0, CW_CUE_NEW_STATE);
  for (guint state = row ? row->self + 1 : 0; state < facts->rules->n_states; state++)
    {
      guint64 rest = known[state / 64] >> (state % 64);

      if (rest)
        return &facts->rules->rows[state + __builtin_ctzll (rest)];
      state |= 63;
    }
  return NULL;
}

guint
cw_may_be_cued (CwFacts *facts, CwCell cell, guint cues)
{
  guint found = facts->sites[cell].cues & cues;

  if (found != cues)
    await (facts, cell, 0, cues & ~found);
  return found;
}

gboolean
cw_may_be_used (const CwFacts *facts)
{
  return !facts->states[facts->row->self].shunned;
}

CwDirections
cw_facts_walking_ways (const CwFacts *facts)
{
  return facts->rules->diagonals ? CW_ALL_DIRECTIONS : CW_ORTHOGONALS;
}

CwDirections
cw_may_be_touched (CwFacts *facts)
{
  return cw_may_be_used (facts) ? cw_may_be_cued (facts, facts->cell, cw_facts_walking_ways (facts))
                                : 0;
}

void
cw_describe_nothing (CwFacts *facts, CwCell cell, const CwRow *row)
{
}

void
cw_describe_no_phases (CwFacts *facts, const void *params)
{
}
