#include "check/search/cw-lore.h"

#include "engine/cw-behaviour.h"
#include "engine/cw-reflex.h"

/* How many cells of a blast are usually left to collect. */
constexpr int BLAST_YIELD = 7;
constexpr int MAX_WORTH = 1000;
/* Longer chains of one thing becoming another are not followed. */
constexpr int MAX_CHAIN = 24;

static CwHint
ask_class (const CwRules *rules, const CwRow *row)
{
  const CwRow *plain = &rules->rows[row->settles_to];
  const CwStateInfo *info = plain->info;
  CwHint hint = {};

  if (!info->klass)
    return hint;
  if (info->klass->behaviour->hint)
    info->klass->behaviour->hint (plain, &hint);
  if ((plain->traits & (CW_TRAIT_CRUSHABLE | CW_TRAIT_PLAYER)) == CW_TRAIT_CRUSHABLE)
    cw_hint_yield (&hint, info->body.explodes_into, BLAST_YIELD, CW_EFFORT_SOME);
  if (!(plain->traits & CW_TRAIT_BLASTPROOF))
    cw_hint_yield (&hint, info->body.blasted_into, 1, CW_EFFORT_SOME);
  if (plain->traits & CW_TRAIT_HAMMERABLE)
    cw_hint_yield (&hint, info->body.hammered_into, 1, CW_EFFORT_SOME);
  return hint;
}

static guint8
find_cost (const CwRow *row, const CwHint *hint)
{
  CwTraits traits = row->traits;

  if (hint->role == CW_ROLE_EXIT && !(traits & CW_TRAIT_PUSHABLE))
    return CW_COST_SOLID;
  if (!hint->passing && traits & (CW_TRAIT_ABSORBING | CW_TRAIT_DEADLY))
    return CW_COST_SOLID;
  if (hint->passing
      || traits
             & (CW_TRAIT_FREE | CW_TRAIT_DIGGABLE | CW_TRAIT_COLLECTIBLE | CW_TRAIT_PLAYER
                | CW_TRAIT_PASSABLE))
    return CW_COST_OPEN;
  if (traits & (CW_TRAIT_PUSHABLE | CW_TRAIT_SHOOTABLE) || hint->role == CW_ROLE_DOOR)
    return CW_COST_LOOSE;
  return traits & CW_TRAIT_BLASTPROOF ? CW_COST_SOLID : CW_COST_BREAKABLE;
}

static void
note_supply (CwLore *lore, CwSupply supply)
{
  for (guint i = 0; i < lore->supplies->len; i++)
    if (g_array_index (lore->supplies, CwSupply, i).counter == supply.counter)
      return;
  if (supply.amount > 0)
    g_array_append_val (lore->supplies, supply);
}

/* What an actor does of its own accord is left for play to find. */
static void
study_reflex (CwLore *lore, CwStateLore *known, const CwReflex *reflex)
{
  CwTrigger trigger = reflex->clauses[CW_WHEN]->kind;
  const CwReflexClause *effects = reflex->clauses[CW_THEN];

  if (!(CW_TRIGGER_BIT (trigger) & CW_EVENT_TRIGGERS))
    return;
  known->is_item |= trigger == CW_WHEN_TOUCHED || trigger == CW_WHEN_COLLECTED;
  known->shootable |= trigger == CW_WHEN_HIT;
  for (const CwReflexClause *each = effects; each < effects + reflex->n_clauses[CW_THEN]; each++)
    if (each->kind == CW_THEN_BECOME || each->kind == CW_THEN_SPAWN)
      cw_hint_yield (&known->hint, each->params.state, 1, CW_EFFORT_SOME);
    else if (each->kind == CW_THEN_ADD && each->params.counter != CW_UNUSED_COUNTER)
      note_supply (lore, (CwSupply){ each->params.counter, each->params.number });
}

static void
study_state (CwLore *lore, const CwRules *rules, CwState state)
{
  const CwRow *row = &rules->rows[rules->rows[state].settles_to];
  const CwBody *body = &row->info->body;
  CwStateLore *known = &lore->states[state];
  gboolean collectible = (row->traits & CW_TRAIT_COLLECTIBLE) != 0;
  gboolean is_mover = row->info->klass && row->info->klass->kind == CW_CLASS_MOVER;
  gboolean gives = collectible && body->gives != CW_UNUSED_COUNTER;

  known->hint = ask_class (rules, row);
  known->cost = find_cost (row, &known->hint);
  known->pushable = (row->traits & CW_TRAIT_PUSHABLE) != 0;
  known->is_missile = known->pushable && body->push_rule == CW_PUSH_SIDEWAYS;
  known->bears = !(row->traits & CW_TRAIT_FREE);
  known->drag = known->cost == CW_COST_OPEN || known->pushable
                    ? known->bears && !known->hint.passing && !(row->traits & CW_TRAIT_PLAYER)
                    : CW_COST_SOLID;
  known->shootable = (row->traits & CW_TRAIT_SHOOTABLE) || row->info->hooks.hit;
  known->is_landmark =
      known->pushable || (row->traits & (CW_TRAIT_REFILLS | CW_TRAIT_SOLID)) == CW_TRAIT_REFILLS;
  known->is_item = gives;
  known->is_device = row->info->hooks.touch && !known->pushable && known->hint.role != CW_ROLE_EXIT;
  known->prospects[0].worth = known->prospects[1].worth = collectible ? (guint16) body->worth : 0;
  /* A mover that cannot be collected is credited when it is killed. */
  if (is_mover && !collectible)
    known->prospects[0] = known->prospects[1] =
        (CwProspect){ (guint16) body->worth, CW_EFFORT_SOME };
  if ((row->traits & CW_TRAIT_PLAYER) && (!lore->player || known->hint.pace || known->hint.key))
    {
      lore->player = row;
      lore->player_hint = known->hint;
      lore->player_hint.pace = MAX (known->hint.pace, 1);
    }
  lore->has_exit |= known->hint.list_ways || known->hint.role == CW_ROLE_EXIT;
  lore->has_menaces |= known->hint.menace;
  lore->has_missiles |= known->is_missile;
  if (gives)
    note_supply (lore, (CwSupply){ body->gives, body->amount });
  for (guint i = 0; row->info->reflexes && i < row->info->reflexes->length; i++)
    study_reflex (lore, known, &row->info->reflexes->list[i]);
}

/* Returns: whether anything changed. */
static gboolean
follow_yields (CwLore *lore, CwStateLore *known, gboolean converting)
{
  CwProspect *best = &known->prospects[converting];
  gboolean changed = FALSE;

  for (guint i = 0; i < known->hint.n_yields; i++)
    {
      CwYield yield = known->hint.yields[i];
      CwProspect next = lore->states[yield.state].prospects[converting];
      CwProspect found = { MIN (next.worth * yield.count, MAX_WORTH), next.effort + yield.effort };

      if (found.worth && (converting || yield.effort != CW_EFFORT_CONVERTED)
          && (!best->worth || found.effort < best->effort))
        {
          *best = found;
          changed = TRUE;
        }
    }
  return changed;
}

static void
find_targets (CwLore *lore, const CwRules *rules)
{
  lore->target_cells = g_array_new (FALSE, FALSE, sizeof (CwCell));
  for (guint i = 0; i < rules->targets.length; i++)
    lore->states[rules->targets.states[i]].is_target = TRUE;
  for (CwCell cell = CW_NO_CELL;
       rules->targets.length && (cell = cw_world_next_cell (rules->start, cell));)
    if (lore->states[cw_world_floor (rules->start, cell)].is_target)
      g_array_append_val (lore->target_cells, cell);
}

CwLore *
cw_lore_new (const CwRules *rules)
{
  CwLore *lore = g_new0 (CwLore, 1);
  gboolean changed = TRUE;

  lore->states = g_new0 (CwStateLore, rules->n_states);
  lore->supplies = g_array_new (FALSE, FALSE, sizeof (CwSupply));
  lore->required = cw_rules_find_counter (rules, "required");
  for (guint state = 0; state < rules->n_states; state++)
    {
      study_state (lore, rules, (CwState) state);
      lore->has_converter |= lore->states[state].hint.role == CW_ROLE_CONVERTER;
    }
  for (guint round = 0; changed && round < MAX_CHAIN; round++)
    {
      changed = FALSE;
      for (guint state = 0; state < rules->n_states; state++)
        for (gboolean converting = FALSE; converting <= lore->has_converter; converting++)
          changed |= follow_yields (lore, &lore->states[state], converting);
    }
  for (CwStateLore *known = lore->states; known < lore->states + rules->n_states; known++)
    known->notable = known->is_item || known->is_device || known->hint.role != CW_ROLE_NONE
                     || (known->hint.menace && lore->has_missiles)
                     || known->prospects[lore->has_converter].worth;
  find_targets (lore, rules);
  return lore;
}

void
cw_lore_free (CwLore *lore)
{
  g_free (lore->states);
  g_array_unref (lore->supplies);
  g_array_unref (lore->target_cells);
  g_free (lore);
}
