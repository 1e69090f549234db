/* Facts about a level as a whole: counters, gravity, messages and the goal. */
#include "engine/cw-facts-private.h"

CwCounterFacts *
cw_facts_counter (const CwFacts *facts, CwSlot slot)
{
  for (guint i = 0; i < facts->rules->counters->len; i++)
    if (facts->counters[i].slot == slot)
      return &facts->counters[i];
  return NULL;
}

gboolean
cw_may_count_to (CwFacts *facts, CwSlot slot, gint32 least)
{
  CwCounterFacts *counter = cw_facts_counter (facts, slot);

  if (!counter)
    return slot != CW_UNUSED_COUNTER || least <= 0;
  if (counter->wild || counter->unbounded || counter->most >= least)
    return TRUE;
  counter->asked = TRUE;
  return cw_facts_await_topics (facts, counter->topic);
}

gboolean
cw_may_be_meddled_with (CwFacts *facts, CwSlot slot)
{
  const CwCounterFacts *counter = cw_facts_counter (facts, slot);

  return counter && (counter->changes || cw_facts_await_topics (facts, counter->topic));
}

gboolean
cw_may_be_set (CwFacts *facts, CwSlot slot)
{
  const CwCounterFacts *counter = cw_facts_counter (facts, slot);

  if (!counter)
    return slot != CW_UNUSED_COUNTER;
  return counter->wild || cw_world_counter (facts->rules->start, slot)
         || cw_may_be_meddled_with (facts, slot);
}

static void
note_change (CwFacts *facts, CwSlot slot, gboolean unbounded)
{
  CwCounterFacts *counter = cw_facts_counter (facts, slot);

  if (!counter || (counter->changes && counter->unbounded >= unbounded))
    return;
  counter->changes = TRUE;
  counter->unbounded |= unbounded;
  facts->news |= counter->topic;
}

void
cw_may_lower (CwFacts *facts, CwSlot slot)
{
  note_change (facts, slot, FALSE);
}

void
cw_may_change (CwFacts *facts, CwSlot slot)
{
  note_change (facts, slot, TRUE);
}

void
cw_may_give (CwFacts *facts, CwSlot slot, gint32 amount)
{
  CwCounterFacts *counter = cw_facts_counter (facts, slot);
  CwState state = facts->row->self;

  if (!counter || amount == 0)
    return;
  /* An absorbing actor cannot be overwritten, so it is never used up. */
  note_change (facts, slot, amount > 0 && (facts->states[state].has & CW_TRAIT_ABSORBING));
  if (amount < 0)
    return;
  if (!counter->gifts)
    counter->gifts = g_new0 (gint32, facts->rules->n_states);
  counter->gifts[state] = MAX (counter->gifts[state], amount);
  facts->sites[facts->cell].flags |= CW_SITE_GIVES;
}

void
cw_may_be_credited (CwFacts *facts)
{
  const CwRules *rules = facts->rules;
  CwState plain = facts->row->self;

  for (guint state = plain; state < rules->n_states && facts->states[state].plain == plain; state++)
    {
      const CwBody *body = &rules->rows[state].info->body;

      cw_may_give (facts, body->gives, body->amount);
      cw_may_give (facts, CW_COLLECTED_COUNTER,
                   body->worth + (body->gives == CW_COLLECTED_COUNTER ? MAX (body->amount, 0) : 0));
    }
}

CwDirections
cw_facts_gravities (CwFacts *facts)
{
  cw_facts_await_topics (facts, CW_TOPIC_GRAVITY);
  return facts->turned_gravities | 1U << facts->rules->start->gravity;
}

CwDirections
cw_facts_secondary_gravities (CwFacts *facts)
{
  cw_facts_await_topics (facts, CW_TOPIC_GRAVITY);
  return facts->turned_gravities | 1U << facts->rules->start->secondary_gravity;
}

void
cw_may_turn_gravity (CwFacts *facts, CwDirection direction)
{
  if (!(facts->turned_gravities & (1U << direction)))
    facts->news |= CW_TOPIC_GRAVITY;
  facts->turned_gravities |= 1U << direction;
}

static char *
address (const CwFacts *facts, guint32 message)
{
  return g_strdup_printf ("%s %u", facts->klass->name, message);
}

void
cw_may_send (CwFacts *facts, guint32 message)
{
  if (g_hash_table_add (facts->messages, address (facts, message)))
    facts->news |= CW_TOPIC_MESSAGES;
}

gboolean
cw_may_receive (CwFacts *facts, guint32 message)
{
  g_autofree char *key = address (facts, message);

  return g_hash_table_contains (facts->messages, key)
         || cw_facts_await_topics (facts, CW_TOPIC_MESSAGES);
}

void
cw_may_let_out (CwFacts *facts, gboolean is_open)
{
  facts->sites[facts->cell].flags |= CW_SITE_EXIT;
  if (!is_open
      || !(cw_may_be_touched (facts) || cw_may_be_cued (facts, facts->cell, CW_CUE_VISITED)))
    return;
  facts->sites[facts->cell].flags |= CW_SITE_WINS;
  facts->wins_at_exit = TRUE;
}

void
cw_may_win (CwFacts *facts, gboolean may_be_met)
{
  facts->has_other_goal = TRUE;
  facts->wins_otherwise |= may_be_met;
}

gboolean
cw_may_collect (CwFacts *facts, gint32 needed)
{
  facts->quota = needed;
  return cw_may_count_to (facts, CW_COLLECTED_COUNTER, needed);
}

/* Only the first rule to ask is followed; any other is told yes. */
gboolean
cw_may_cover (CwFacts *facts, const CwCell *goals, gint32 n_goals,
              gboolean (*covers) (const CwRow *row, const void *data), const void *data)
{
  if (facts->cover.owner)
    return facts->cover.owner != data || facts->cover.may_succeed;
  facts->cover = (CwCoverFacts){ data, goals, n_goals };
  for (guint state = 0; state < facts->rules->n_states; state++)
    facts->states[facts->states[state].plain].covers |= covers (&facts->rules->rows[state], data);
  /* Another rule may already have said that it makes them. */
  facts->cover.pieces_appear = facts->states[CW_RULES_STATE].offspring != NULL;
  return FALSE;
}

void
cw_facts_note_clock (CwFacts *facts, CwClockFacts clock)
{
  facts->clock = clock;
}
