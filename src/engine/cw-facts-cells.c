/* Facts about what may be written where, and what it was made from. */
#include "engine/cw-facts-private.h"
#include "engine/cw-grid.h"

/* One thing that may happen: @source, in @from, puts as many as @n of @state in @to. */
typedef struct
{
  CwCell from;
  const CwRow *source;
  CwCell to;
  CwState state;
  gint32 n;
  gboolean is_step;
  gboolean is_glide; /* a mover goes to another cell as it is */
} Write;

static void
add_state (CwFacts *facts, CwCell cell, CwState plain, CwTraits has, CwTraits lacks)
{
  gboolean is_new = !cw_facts_knows (facts, cell, plain);
  guint64 *pending = cw_facts_set (facts, cell, CW_SET_PENDING);

  if (is_new)
    {
      cw_set_add (cw_facts_set (facts, cell, CW_SET_KNOWN), plain);
      cw_set_add (pending, plain);
      cw_facts_revisit (facts, cell, pending);
    }
  cw_facts_enrich (facts, cell, has, lacks, is_new ? CW_CUE_NEW_STATE : 0);
}

void
cw_facts_place (CwFacts *facts, CwCell cell, CwState state)
{
  CwState plain = facts->states[state].plain;

  add_state (facts, cell, plain, facts->states[plain].has, facts->states[plain].lacks);
}

/* A floor makes its cell neither free nor any easier to destroy. */
void
cw_facts_place_floor (CwFacts *facts, CwCell cell, CwState state)
{
  CwState plain = facts->states[state].plain;

  add_state (facts, cell, plain, facts->states[plain].has & ~CW_TRAIT_FREE, 0);
}

/* Cells do not see movers, so a mover only tells where players may be. */
void
cw_facts_place_mover (CwFacts *facts, CwCell cell, CwState state)
{
  CwState plain = facts->states[state].plain;

  add_state (facts, cell, plain, facts->states[plain].has & CW_TRAIT_PLAYER, 0);
}

/* Parents are kept plus 1, so that zeroed memory is a forest of single cells. */
CwCell
cw_facts_find_root (CwFacts *facts, CwCell cell)
{
  CwSite *sites = facts->sites;

  while (sites[cell].parent)
    {
      CwCell parent = sites[cell].parent - 1;

      if (sites[parent].parent)
        sites[cell].parent = sites[parent].parent;
      cell = sites[cell].parent - 1;
    }
  return cell;
}

static void
join (CwFacts *facts, CwCell a, CwCell b)
{
  if (facts->sites[a].parent && facts->sites[a].parent == facts->sites[b].parent)
    return;
  a = cw_facts_find_root (facts, a);
  b = cw_facts_find_root (facts, b);
  if (a != b)
    facts->sites[MAX (a, b)].parent = MIN (a, b) + 1;
}

static void
add_offspring (CwStateFacts *parent, CwOffspring child)
{
  if (!parent->offspring)
    parent->offspring = g_array_new (FALSE, FALSE, sizeof (CwOffspring));
  for (guint i = 0; i < parent->offspring->len; i++)
    {
      CwOffspring *known = &g_array_index (parent->offspring, CwOffspring, i);

      if (known->state == child.state)
        {
          known->n = MAX (known->n, child.n);
          return;
        }
    }
  g_array_append_val (parent->offspring, child);
}

/* Returns: the direction in which the write goes to a neighbour, if it does. */
static CwDirections
find_way (const CwFacts *facts, const Write *write)
{
  CW_FOR_EACH_DIRECTION (direction, write->from == CW_NO_CELL ? 0 : CW_ALL_DIRECTIONS)
    if (cw_facts_beside (facts, write->from, direction) == write->to)
      return 1U << direction;
  return 0;
}

/* A step costs a tick only if the walker arrives marked, and so cannot go on at once. */
static void
note_player (CwFacts *facts, const Write *write)
{
  const CwRow *row = &facts->rules->rows[write->state];
  CwDirections way =
      write->is_step && row->written_as != row->settles_to ? find_way (facts, write) : 0;

  facts->sites[write->from].steps |= way;
  if (!way && (write->from != write->to || write->source->first != row->first))
    facts->sites[write->to].flags |= CW_SITE_ORIGIN;
}

static void
note_piece (CwFacts *facts, const Write *write)
{
  CwDirections way = find_way (facts, write);

  facts->sites[write->from].shifts |= way;
  if (!facts->states[write->source->self].covers || write->n > 1
      || (!way && write->from != write->to))
    facts->cover.pieces_appear = TRUE;
}

void
cw_may_pass (CwFacts *facts, CwCell cell, CwDirection direction)
{
  if (cw_facts_beside (facts, cell, direction) != cell + facts->rules->offsets[direction])
    facts->sites[cell].flags |= CW_SITE_CROSSED;
}

/* Some things pass through a cell, to the one beyond it. */
static void
note_crossing (CwFacts *facts, CwCell from, CwCell to)
{
  const CwRules *rules = facts->rules;

  if (from == CW_NO_CELL || !((rules->places[from] | rules->places[to]) & CW_PLACE_EDGE))
    return;

  gboolean is_near = ABS (cw_rules_x (rules, from) - cw_rules_x (rules, to)) <= 1
                     && ABS (cw_rules_y (rules, from) - cw_rules_y (rules, to)) <= 1;
  for (CwDirection direction = 0; direction < CW_NO_DIRECTION; direction++)
    {
      CwCell next = cw_facts_beside (facts, from, direction);

      if (next == to)
        cw_may_pass (facts, from, direction);
      else if (!is_near && cw_facts_beside (facts, next, direction) == to
               && from + 2 * rules->offsets[direction] != to)
        facts->sites[next].flags |= CW_SITE_CROSSED;
    }
}

/* A fence stops only a player's own ways of going, which a run is always seen to take. */
static gboolean
is_fenced_off (const CwFacts *facts, const Write *write)
{
  const CwStateFacts *source = &facts->states[write->source->self];

  return facts->is_fenced && source->walks && (write->source->traits & CW_TRAIT_PLAYER)
         && (write->is_step || write->is_glide || write->from == CW_NO_CELL)
         && facts->is_fenced (facts, write->to);
}

static void
apply (CwFacts *facts, Write write)
{
  CwState plain = facts->states[write.state].plain;
  CwStateFacts *source = &facts->states[write.source->self];
  gboolean is_player = (facts->states[plain].has & CW_TRAIT_PLAYER) != 0;
  gboolean is_mover = cw_row_is_mover (&facts->rules->rows[plain]);

  if ((facts->rules->places[write.to] & CW_PLACE_MARGIN)
      || (write.to != write.from && !write.is_glide
          && !cw_may_lack (facts, write.to, CW_TRAIT_ABSORBING))
      || (is_player && is_fenced_off (facts, &write)))
    return;
  /* An absorbing actor cannot be overwritten, so it is never used up. */
  if (source->has & CW_TRAIT_ABSORBING)
    write.n = CW_UNBOUNDED;
  if (plain != write.source->self || write.n > 1)
    add_offspring (source, (CwOffspring){ plain, write.n });
  if (write.to != write.from)
    {
      join (facts, write.from, write.to);
      note_crossing (facts, write.from, write.to);
    }
  if (is_player)
    note_player (facts, &write);
  if (facts->states[plain].covers)
    note_piece (facts, &write);
  if (write.is_glide)
    {
      cw_facts_place_mover (facts, write.to, plain);
      return;
    }
  cw_facts_place (facts, write.to, plain);
  /* A mover that is made in a cell is lifted out of it. */
  if (is_mover)
    apply (facts, (Write){ write.from, write.source, write.to, CW_STATE_EMPTY, CW_UNBOUNDED });
}

static void
apply_move (CwFacts *facts, Write write)
{
  write.is_glide = cw_row_is_mover (write.source) && write.state == write.source->self
                   && write.from == facts->cell;
  apply (facts, write);
  if (!write.is_glide)
    apply (facts, (Write){ write.from, write.source, write.from, CW_STATE_EMPTY, CW_UNBOUNDED });
}

void
cw_may_become (CwFacts *facts, CwState state)
{
  cw_may_break_into (facts, facts->cell, state, 1);
}

void
cw_may_move (CwFacts *facts, CwCell to, CwState state)
{
  cw_may_carry (facts, facts->cell, facts->row, to, state);
}

void
cw_may_step (CwFacts *facts, CwCell to, CwState state)
{
  apply_move (facts, (Write){ facts->cell, facts->row, to, state, 1, TRUE });
}

void
cw_may_carry (CwFacts *facts, CwCell from, const CwRow *load, CwCell to, CwState state)
{
  const CwRow *plain = &facts->rules->rows[facts->states[load->self].plain];

  apply_move (facts, (Write){ from, plain, to, state, 1 });
}

void
cw_may_break_into (CwFacts *facts, CwCell cell, CwState state, guint n_pieces)
{
  apply (facts, (Write){ facts->cell, facts->row, cell, state, (gint32) n_pieces });
}

void
cw_may_make (CwFacts *facts, CwCell cell, CwState state)
{
  cw_may_break_into (facts, cell, state, CW_UNBOUNDED);
}

void
cw_may_convert_all (CwFacts *facts, CwTraits traits, CwState state)
{
  CwConversion conversion = { traits, state };

  for (guint i = 0; i < facts->conversions->len; i++)
    if (g_array_index (facts->conversions, CwConversion, i).traits == traits
        && g_array_index (facts->conversions, CwConversion, i).state == state)
      return;
  g_array_append_val (facts->conversions, conversion);
  facts->news |= CW_TOPIC_WALKERS;
  for (guint other = 0; other < facts->rules->n_states; other++)
    if (facts->states[other].has & traits)
      facts->states[other].topics |= CW_TOPIC_WALKERS;
}

void
cw_may_cue (CwFacts *facts, CwCell cell, guint cues)
{
  cw_facts_enrich (facts, cell, 0, 0, cues);
}

/* All walkers' cells are joined to CW_NO_CELL, from which cw_may_arrive () brings them. */
void
cw_may_be_steered (CwFacts *facts)
{
  CwStateFacts *state = &facts->states[facts->row->self];

  if (!state->walks)
    facts->news |= CW_TOPIC_WALKERS;
  state->walks = TRUE;
  facts->sites[facts->cell].flags |= CW_SITE_WALKED;
  join (facts, facts->cell, CW_NO_CELL);
}

void
cw_may_touch (CwFacts *facts, CwCell cell, CwDirection direction)
{
  cw_may_be_steered (facts);
  cw_may_cue (facts, cell, 1U << direction);
}

void
cw_may_admit (CwFacts *facts)
{
  if (cw_may_be_used (facts))
    cw_may_cue (facts, facts->cell, CW_CUE_ADMITS);
}

gboolean
cw_may_perish (CwFacts *facts, CwState remains)
{
  CwStateFacts *state = &facts->states[facts->row->self];

  state->perishes = TRUE;
  /* An absorbing actor cannot be overwritten, and a mover is not in its cell, so they may survive.
   */
  gboolean survives = (state->has & CW_TRAIT_ABSORBING) || cw_row_is_mover (facts->row);
  state->remains = survives ? facts->row->self : facts->states[remains].plain;
  return !(state->walks && facts->ignores_deaths);
}

void
cw_may_arrive (CwFacts *facts, CwCell cell, gint32 state)
{
  cw_facts_await_topics (facts, CW_TOPIC_WALKERS);
  for (guint walker = 0; walker < facts->rules->n_states; walker++)
    if (facts->states[walker].walks)
      apply (facts, (Write){ CW_NO_CELL, &facts->rules->rows[walker], cell,
                             (CwState) (state == CW_NO_STATE ? (gint32) walker : state), 1 });
}
