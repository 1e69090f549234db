/* Compiling reactions. An actor that waits for an age gets a copy of its states for each tick of
 * it, so its age moves with it and no class needs to know. */
#include "engine/cw-compiler-private.h"

#include <glib/gi18n.h>

/* The value that tells those copies apart while they are compiled. No attribute has this name. */
#define AGE "(age)"
constexpr int MAX_SOUGHT_BYTES = 16 << 20;

static void
compile_parameter (CwCompiler *compiler, CwReflexClause *compiled, const CwValue *value)
{
  if (value->attribute->type == CW_TYPE_ACTORS)
    {
      g_array_append_vals (compiler->quests, &(CwQuest){ compiled, value->text }, 1);
      return;
    }
  cw_compiler_compile_value (compiler, value,
                             (char *) &compiled->params + value->attribute->offset);
  if (value->attribute->type == CW_TYPE_ACTOR)
    compiled->keeps_facing = !strchr (value->text, ':');
}

/* @owner names the clause, for the level's fingerprint. */
static void
compile_clause (CwCompiler *compiler, CwReflexClause *compiled, const CwClause *clause,
                GString *owner)
{
  g_string_append_printf (owner, " %s", clause->kind->name);
  for (const CwAttribute *each = clause->kind->attributes; each && each->name; each++)
    {
      CwValue value = { each, cw_clause_text (clause, each->name) };

      compile_parameter (compiler, compiled, &value);
      g_string_append_printf (owner, " %s", value.text);
    }
}

static CwReflex
compile_reaction (CwCompiler *compiler, const CwReaction *reaction, GString *text)
{
  CwReflex reflex;

  for (CwClauseRole role = 0; role < CW_N_CLAUSE_ROLES; role++)
    {
      guint length = reaction->clauses[role]->len;
      CwReflexClause *clauses = cw_compiler_alloc (compiler, length * sizeof *clauses);

      reflex.clauses[role] = clauses;
      reflex.n_clauses[role] = length;
      for (guint i = 0; i < length; i++)
        {
          const CwClause *clause = cw_reaction_clause (reaction, role, i);

          clauses[i].kind = (guint) (clause->kind - cw_clause_kinds (role));
          compile_clause (compiler, &clauses[i], clause, text);
        }
    }
  return reflex;
}

static gboolean
waits (const CwReaction *reaction)
{
  return cw_reaction_clause (reaction, CW_WHEN, 0)->kind
         == &cw_clause_kinds (CW_WHEN)[CW_WHEN_AFTER];
}

/* Those that wait come first, since they have only one tick in which to be heard. */
static GPtrArray *
list_reactions (const CwPack *pack, const CwActor *actor)
{
  g_autoptr (GPtrArray) lineage = cw_pack_get_lineage (pack, actor, NULL);
  GPtrArray *reactions = g_ptr_array_new ();
  int n_waiting = 0;

  for (guint i = 0; i < lineage->len; i++)
    {
      const GPtrArray *own = ((const CwActor *) lineage->pdata[i])->reactions;

      for (guint j = 0; j < own->len; j++)
        g_ptr_array_insert (reactions, waits (own->pdata[j]) ? n_waiting++ : -1, own->pdata[j]);
    }
  return reactions;
}

static const CwReflexes *
compile_actor (CwCompiler *compiler, const CwActor *actor)
{
  g_autoptr (GPtrArray) reactions = list_reactions (compiler->pack, actor);

  if (reactions->len == 0)
    return NULL;

  g_autoptr (GString) text = g_string_new (actor->id);
  CwReflexes *reflexes =
      cw_compiler_alloc (compiler, sizeof *reflexes + reactions->len * sizeof (CwReflex));
  for (; reflexes->length < reactions->len; reflexes->length++)
    {
      CwReflex reflex = compile_reaction (compiler, reactions->pdata[reflexes->length], text);
      const CwReflexClause *trigger = reflex.clauses[CW_WHEN];

      reflexes->list[reflexes->length] = reflex;
      reflexes->triggers |= CW_TRIGGER_BIT (trigger->kind);
      if (trigger->kind == CW_WHEN_AFTER)
        reflexes->last_age = MAX (reflexes->last_age, trigger->params.number);
      compiler->rules->uses_tick |= trigger->kind == CW_WHEN_EVERY && trigger->params.number > 1;
    }
  cw_compiler_hash_text (compiler, text->str);
  return reflexes;
}

void
cw_compiler_add_reflexes (CwCompiler *compiler, const CwActor *actor, CwStateInfo *info)
{
  CwDraftMember *draft = compiler->current;
  const char *age = cw_piece_value (info->piece, AGE);

  if (!draft->has_reflexes_compiled)
    draft->reflexes = compile_actor (compiler, actor);
  draft->has_reflexes_compiled = TRUE;
  info->reflexes = draft->reflexes;
  info->age = age ? (gint32) g_ascii_strtoll (age, NULL, 10) : 0;
  if (!info->reflexes || info->age == info->reflexes->last_age)
    return;

  g_autofree char *older = g_strdup_printf ("%d", info->age + 1);
  info->older = cw_compiler_add_state (compiler, cw_piece_with_value (info->piece, AGE, older));
}

static gint32
find_facing_up (const CwRow *row)
{
  const CwClass *klass = row->info->klass;

  for (guint first = 0;
       klass && klass->kind == CW_CLASS_CELL && klass->states && klass->states[first]; first++)
    {
      guint n = 0;

      while (cw_facing_names[n] && g_strcmp0 (klass->states[first + n], cw_facing_names[n]) == 0)
        n++;
      if (!cw_facing_names[n])
        return (gint32) (row->first + first);
    }
  return CW_NO_STATE;
}

static void
finish_state (CwCompiler *compiler, CwRow *row)
{
  CwStateInfo *info = (CwStateInfo *) row->info;

  info->facing_up = find_facing_up (row);
  row->tidied |= cw_row_reacts_to (row, CW_TICK_TRIGGERS);
  if (info->age == 0)
    return;
  info->piece = cw_piece_with_value (info->piece, AGE, NULL);
  info->ageless = cw_compiler_add_state (compiler, cw_piece_with_moved (info->piece, FALSE));
}

static gboolean
is_named (const CwPack *pack, const CwRow *row, const CwPieceInfo *name)
{
  const CwPieceInfo *piece = cw_piece_info (row->info->piece);

  if (*name->state && name->state != piece->state)
    return FALSE;
  for (const CwActor *actor = cw_pack_find_actor (pack, piece->actor, NULL); actor;
       actor = actor->klass ? NULL : cw_pack_find_actor (pack, actor->extends, NULL))
    if (actor->id == name->actor)
      return TRUE;
  return FALSE;
}

/* The actors that a clause looks for do not join the level because of it. */
static void
finish_quest (CwCompiler *compiler, CwQuest quest)
{
  const CwRules *rules = compiler->rules;
  guint8 *sought = cw_compiler_alloc (compiler, rules->n_states);
  g_auto (GStrv) words = cw_split_words (quest.actors);

  for (guint i = 0; words[i]; i++)
    {
      const CwPieceInfo *name = cw_piece_info (cw_piece_from_literal (words[i]));

      for (const CwRow *row = rules->rows; row < rules->rows + rules->n_states; row++)
        {
          sought[row->self] |= row->info->ageless == row->self
                                   ? is_named (compiler->pack, row, name)
                                   : sought[row->info->ageless];
          quest.clause->seeks_movers |= sought[row->self] && cw_row_is_mover (row);
        }
    }
  quest.clause->sought = sought;
}

static gboolean
is_collectible_floor (const CwRow *row)
{
  return (row->traits & CW_TRAIT_FLOOR) && (row->traits & CW_TRAIT_COLLECTIBLE);
}

static void
engage_reactor (CwCompiler *compiler)
{
  CwRules *rules = compiler->rules;
  CwReflexLayout *layout = &rules->reflexes;
  gboolean has_floors = FALSE;

  rules->reactor = compiler->pack->kit->registry->reactor;
  for (CwRow *row = rules->rows; row < rules->rows + rules->n_states; row++)
    {
      guint triggers = row->info->reflexes ? row->info->reflexes->triggers : 0;

      finish_state (compiler, row);
      has_floors |= (row->traits & CW_TRAIT_FLOOR) != 0;
      layout->triggers |= triggers;
      layout->floor_triggers |= row->traits & CW_TRAIT_FLOOR ? triggers : 0;
      layout->has_collectible_floors |= is_collectible_floor (row);
    }
  layout->queue = cw_compiler_reserve (compiler, layout, CW_SLOT_TIMER, sizeof (CwStimulusQueue));
  /* A reaction may lay a floor in a level that starts with none. */
  if (has_floors)
    rules->floor = cw_compiler_reserve (compiler, &rules->floor, CW_SLOT_POSITION,
                                        rules->n_cells * sizeof (CwState));
}

void
cw_compiler_finish_reflexes (CwCompiler *compiler)
{
  const CwRules *rules = compiler->rules;
  gboolean is_needed = FALSE;

  for (const CwRow *row = rules->rows; row < rules->rows + rules->n_states; row++)
    is_needed |= row->info->reflexes || is_collectible_floor (row);
  if (is_needed)
    engage_reactor (compiler);
  if ((guint64) compiler->quests->len * rules->n_states > MAX_SOUGHT_BYTES)
    cw_compiler_fail (compiler, _ ("the level’s reactions are over the limit of %d MiB"),
                      MAX_SOUGHT_BYTES >> 20);
  for (guint i = 0; i < compiler->quests->len && !compiler->error; i++)
    finish_quest (compiler, g_array_index (compiler->quests, CwQuest, i));
}

/* Each cell and mover answers each kind of event once a tick; a cell's floor may answer too. */
void
cw_compiler_measure_reflexes (CwRules *rules)
{
  CwReflexLayout *layout = &rules->reflexes;
  gint32 n_subjects = rules->n_cells + rules->movers.capacity;

  layout->capacity = n_subjects
                     * (__builtin_popcount (layout->triggers & CW_EVENT_TRIGGERS)
                        + __builtin_popcount (layout->floor_triggers & CW_EVENT_TRIGGERS));
  layout->stimuli = (rules->world_size + 7) & ~(gsize) 7;
  layout->marks = layout->stimuli + layout->capacity * sizeof (CwStimulus);
  rules->world_size = (layout->marks + n_subjects * sizeof (guint16) + 7) & ~(gsize) 7;
}
