#include "check/proofs/cw-analysis.h"

#include "check/proofs/cw-covering.h"
#include "check/proofs/cw-inputs.h"
#include "check/proofs/cw-yield.h"
#include "classes/cw-touch.h"
#include "classes/reactions/cw-reactor.h"
#include "engine/cw-behaviour.h"
#include "engine/cw-movers.h"

constexpr int CELLS_BETWEEN_CLOCK_READINGS = 64;

static gboolean
is_silent_state (const CwRow *row)
{
  static const CwHooks no_hooks;
  /* The padding at the end may hold anything. */
  gsize size = offsetof (CwHooks, touch_covers_traits) + sizeof no_hooks.touch_covers_traits;

  return !row->info->klass->behaviour->describe
         && (row->act || memcmp (&row->info->hooks, &no_hooks, size) != 0);
}

static gboolean
is_described (const CwClass *klass)
{
  return klass->behaviour->describe || klass->behaviour->describe_phases;
}

/* Phases run whether or not the level holds the actor. */
static gboolean
has_silent_member (const CwRules *rules)
{
  for (guint i = 0; i < rules->steps->len; i++)
    {
      const CwClass *klass = g_array_index (rules->steps, CwStep, i).klass;

      if (klass && !is_described (klass))
        return TRUE;
    }
  for (guint i = 0; i < rules->members->len; i++)
    {
      const CwMember *member = &g_array_index (rules->members, CwMember, i);

      if (rules->collect && member->params == rules->collect_params
          && !is_described (member->klass))
        return TRUE;
    }
  return FALSE;
}

static void
describe_members (CwFacts *facts)
{
  const GArray *members = facts->rules->members;

  facts->cell = CW_NO_CELL;
  facts->row = &facts->rules->rows[CW_RULES_STATE];
  for (guint i = 0; i < members->len; i++)
    {
      const CwMember *member = &g_array_index (members, CwMember, i);

      facts->klass = member->klass;
      if (member->klass->behaviour->describe_phases)
        member->klass->behaviour->describe_phases (facts, member->params);
    }
}

/* Returns: FALSE if the state's class has no description. */
static gboolean
describe_state (CwFacts *facts, CwCell cell, const CwRow *row)
{
  facts->cell = cell;
  facts->row = row;
  facts->klass = row->info->klass;
  if (facts->klass->behaviour->describe)
    facts->klass->behaviour->describe (facts, cell, row);
  else if (is_silent_state (row))
    return FALSE;
  cw_describe_traits (facts, cell, row);
  if (facts->rules->reactor)
    cw_describe_reflexes (facts, cell, row);
  for (guint i = 0; i < facts->conversions->len; i++)
    {
      CwConversion conversion = g_array_index (facts->conversions, CwConversion, i);

      if (row->traits & conversion.traits)
        cw_may_become (facts, conversion.state);
    }
  return TRUE;
}

static gboolean
describe_cell (CwFacts *facts, CwCell cell)
{
  guint64 *pending = cw_facts_set (facts, cell, CW_SET_PENDING);
  guint64 *stalled = cw_facts_set (facts, cell, CW_SET_STALLED);

  for (guint word = 0; word < facts->n_words;)
    {
      guint64 bit = pending[word] & -pending[word];

      if (!bit)
        {
          word++;
          continue;
        }
      pending[word] &= ~bit;
      stalled[word] &= ~bit;
      if (!describe_state (facts, cell, &facts->rules->rows[word * 64 + __builtin_ctzll (bit)]))
        return FALSE;
      word = 0;
    }
  facts->sites[cell].flags &= ~CW_SITE_QUEUED;
  return TRUE;
}

static gboolean
drain_queue (CwFacts *facts, const CwBudget *budget)
{
  for (guint done = 0; facts->queue_length > 0; done++)
    {
      CwCell cell = facts->queue[facts->queue_head];

      facts->queue_head = (facts->queue_head + 1) % facts->rules->n_cells;
      facts->queue_length--;
      if ((done % CELLS_BETWEEN_CLOCK_READINGS == 0 && cw_budget_is_late (budget))
          || !describe_cell (facts, cell))
        return FALSE;
    }
  return TRUE;
}

static gboolean
place_level (CwFacts *facts, const CwBudget *budget)
{
  const CwWorld *start = facts->rules->start;
  CwMoverView mover;

  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (start, cell));)
    {
      if (cell % CELLS_BETWEEN_CLOCK_READINGS == 0 && cw_budget_is_late (budget))
        return FALSE;
      cw_facts_place (facts, cell, start->cells[cell]);
      if (cw_world_floor (start, cell) != CW_STATE_EMPTY)
        cw_facts_place_floor (facts, cell, cw_world_floor (start, cell));
      if (facts->sites[cell].has & CW_TRAIT_PLAYER)
        facts->sites[cell].flags |= CW_SITE_ORIGIN;
    }
  for (guint index = 0; index < cw_world_count_movers (start); index++)
    if (cw_world_get_mover (start, index, &mover))
      {
        cw_facts_place_mover (facts, mover.cell, mover.row->self);
        cw_facts_enrich (facts, mover.cell, 0, CW_TRAIT_SOLID, 0);
      }
  /* Beyond a solid edge there is only the outside. */
  for (CwCell cell = 0; cell < facts->rules->n_cells; cell++)
    if (start->cells[cell] == CW_STATE_OUTSIDE)
      cw_facts_enrich (facts, cell, facts->states[CW_STATE_OUTSIDE].has,
                       facts->states[CW_STATE_OUTSIDE].lacks, 0);
  return TRUE;
}

/* The bounds come from facts that are still growing, which is sound: the first time that a run
 * meets a condition, all that it has done so far is among those facts. */
static void
update_counters (CwFacts *facts)
{
  for (guint i = 0; i < facts->rules->counters->len; i++)
    {
      CwCounterFacts *counter = &facts->counters[i];

      if (!counter->asked || !counter->gifts)
        continue;
      counter->asked = FALSE;
      gint32 most = cw_yield_most (facts, counter->slot);
      if (most > counter->most)
        facts->news |= counter->topic;
      else
        counter->asked = TRUE;
      counter->most = most;
    }
}

static void
update_cover (CwFacts *facts)
{
  if (!facts->cover.owner || facts->cover.may_succeed)
    return;

  g_auto (CwCovering) covering = cw_covering_find (facts);
  facts->cover.may_succeed = cw_covering_may_succeed (&covering, facts);
  facts->news |= facts->cover.may_succeed ? CW_TOPIC_COVER : 0;
}

static void
spread_news (CwFacts *facts)
{
  const CwRules *rules = facts->rules;
  g_autofree guint64 *concerned = g_new0 (guint64, facts->n_words);

  for (guint state = 0; state < rules->n_states; state++)
    if (facts->states[state].topics & facts->news)
      cw_set_add (concerned, state);
  facts->news = 0;
  for (CwCell cell = CW_NO_CELL; (cell = cw_world_next_cell (rules->start, cell));)
    cw_facts_revisit (facts, cell, concerned);
}

static gboolean
find_fixed_point (CwFacts *facts, const CwBudget *budget)
{
  if (!place_level (facts, budget))
    return FALSE;
  for (;;)
    {
      describe_members (facts);
      if (!drain_queue (facts, budget) || cw_budget_is_late (budget))
        return FALSE;
      update_counters (facts);
      update_cover (facts);
      if (!facts->news)
        return TRUE;
      spread_news (facts);
    }
}

const CwWorld *
cw_analysis_opening (CwAnalysis *analysis, const CwBudget *budget)
{
  if (!analysis->opening)
    analysis->opening = cw_inputs_find_opening (analysis->facts.rules, budget);
  return analysis->opening;
}

gboolean
cw_analysis_used_chance (const CwAnalysis *analysis)
{
  return analysis->opening && analysis->opening->random_cursor > 0;
}

static const CwWorld *
find_opening (CwFacts *facts)
{
  CwAnalysis *analysis = (CwAnalysis *) facts;

  return cw_analysis_opening (analysis, analysis->budget);
}

static gboolean
is_fenced (const CwFacts *facts, CwCell cell)
{
  return cw_ban_covers (&((const CwAnalysis *) facts)->ban, facts->rules, cell);
}

static void
begin (CwAnalysis *analysis, const CwRules *rules, gboolean ignores_deaths)
{
  CwFacts *facts = &analysis->facts;

  *facts = (CwFacts){ .find_opening = find_opening,
                      .ignores_deaths = ignores_deaths,
                      .is_fenced = analysis->ban.width ? is_fenced : NULL };
  cw_facts_init (facts, rules);
  for (guint state = 0; analysis->ban.actor && state < rules->n_states; state++)
    facts->states[state].shunned =
        cw_piece_info (rules->rows[state].info->piece)->actor == analysis->ban.actor;
}

static void
count_walkers (CwAnalysis *analysis)
{
  CwFacts *facts = &analysis->facts;

  analysis->walker_yields = g_new (gint32, facts->rules->n_states);
  for (guint state = 0; state < facts->rules->n_states; state++)
    analysis->walker_yields[state] = facts->states[state].walks;
  cw_yield_spread (facts, analysis->walker_yields);
  analysis->has_lone_walker =
      !facts->wins_otherwise && cw_yield_sum (facts, analysis->walker_yields, NULL) <= 1;
}

/* Whether a walker may be destroyed, and none that is can come back. */
static gboolean
are_deaths_final (const CwAnalysis *analysis)
{
  const CwStateFacts *states = analysis->facts.states;
  gboolean any = FALSE;

  for (guint state = 0; state < analysis->facts.rules->n_states; state++)
    if (states[state].walks && states[state].perishes)
      {
        if (analysis->walker_yields[states[state].remains])
          return FALSE;
        any = TRUE;
      }
  return any;
}

CwAnalysis *
cw_analyse (const CwRules *rules, const CwBan *ban, const CwBudget *budget)
{
  if (cw_budget_is_late (budget) || has_silent_member (rules)
      || cw_facts_measure (rules) > budget->memory_bytes / 2)
    return NULL;

  g_autoptr (CwAnalysis) analysis = g_new0 (CwAnalysis, 1);
  analysis->ban = ban ? *ban : (CwBan){ NULL };
  analysis->budget = budget;
  begin (analysis, rules, FALSE);
  if (!find_fixed_point (&analysis->facts, budget))
    return NULL;
  count_walkers (analysis);
  /* A walker's own explosion would open every wall beside it. Now that it is known that no other
   * could go through, start again without that. */
  if (analysis->has_lone_walker && are_deaths_final (analysis))
    {
      cw_facts_clear (&analysis->facts);
      begin (analysis, rules, TRUE);
      if (!find_fixed_point (&analysis->facts, budget))
        return NULL;
    }
  analysis->budget = NULL;
  return g_steal_pointer (&analysis);
}

void
cw_analysis_free (CwAnalysis *analysis)
{
  cw_facts_clear (&analysis->facts);
  g_clear_pointer (&analysis->opening, cw_world_free);
  g_free (analysis->walker_yields);
  g_free (analysis);
}

static gboolean
may_yield_walker (const CwAnalysis *analysis, CwState state)
{
  return analysis->walker_yields[analysis->facts.states[state].plain] != 0;
}

gboolean
cw_analysis_is_hopeless (const CwAnalysis *analysis, const CwWorld *world)
{
  const CwRules *rules = world->rules;
  CwMoverView mover;

  if (!analysis->has_lone_walker || analysis->walker_yields[CW_RULES_STATE]
      || may_yield_walker (analysis, world->cells[world->first_player]))
    return FALSE;
  for (guint index = 0; index < cw_world_count_movers (world); index++)
    if (cw_world_get_mover (world, index, &mover) && may_yield_walker (analysis, mover.row->self))
      return FALSE;
  for (CwCell cell = 0; cell < rules->n_cells; cell++)
    if (may_yield_walker (analysis, world->cells[cell])
        || may_yield_walker (analysis, cw_world_floor (world, cell)))
      return FALSE;
  return TRUE;
}
