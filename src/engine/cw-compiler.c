/* Compiling a level: the order of the work, rules, counters and slots. */
#include "base/cw-error.h"
#include "engine/cw-compiler-private.h"
#include "engine/cw-layout.h"

#include <glib/gi18n.h>

constexpr int DEFAULT_TICK_MS = 150;
constexpr int MAX_STATE_BYTES = 256 * 1024 * 1024;

CwRules *
cw_compiler_rules (CwCompiler *compiler)
{
  return compiler->rules;
}

const CwCanvas *
cw_compiler_canvas (CwCompiler *compiler)
{
  return compiler->canvas;
}

const char *
cw_compiler_actor_id (CwCompiler *compiler)
{
  return compiler->current->member.id;
}

void
cw_compiler_skip_phases (CwCompiler *compiler)
{
  compiler->current->skips_phases = TRUE;
}

void *
cw_compiler_alloc (CwCompiler *compiler, gsize size)
{
  void *block = g_malloc0 (size);

  g_ptr_array_add (compiler->rules->blocks, block);
  return block;
}

void
cw_compiler_fail (CwCompiler *compiler, const char *format, ...)
{
  va_list arguments;

  if (compiler->error)
    return;
  va_start (arguments, format);
  compiler->error = g_error_new_valist (CW_ERROR, CW_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

gboolean
cw_compiler_check (CwCompiler *compiler, const char *id, GError *error)
{
  if (!error)
    return TRUE;
  cw_compiler_fail (compiler, "%s: %s", id, error->message);
  g_error_free (error);
  return FALSE;
}

CwSlot
cw_compiler_reserve (CwCompiler *compiler, gconstpointer key, CwSlotKind kind, gsize size)
{
  CwRules *rules = compiler->rules;
  gpointer owner = key ? (gpointer) key : compiler->current;
  CwSlot slot = GPOINTER_TO_INT (g_hash_table_lookup (compiler->reservations[kind], owner));
  CwSpan span = { (CwSlot) rules->state_end, (gint32) ((size + 7) & ~(gsize) 7) };

  if (slot)
    return slot;
  if (size > MAX_STATE_BYTES || rules->state_end + size > MAX_STATE_BYTES)
    {
      cw_compiler_fail (compiler, _ ("the level’s state is over the limit of %d MiB"),
                        MAX_STATE_BYTES >> 20);
      return span.start;
    }
  rules->state_end += span.size;
  if (kind == CW_SLOT_TIMER)
    g_array_append_val (rules->timer_spans, span);
  g_hash_table_insert (compiler->reservations[kind], owner, GINT_TO_POINTER (span.start));
  return span.start;
}

void
cw_compiler_reserve_scratch (CwCompiler *compiler, gsize size)
{
  compiler->scratch_size = MAX (compiler->scratch_size, size);
}

void
cw_compiler_enter (CwCompiler *compiler, const CwValues *values)
{
  CwDraftMember *draft = g_hash_table_lookup (compiler->members, values->actor->id);

  if (!draft)
    {
      draft = g_new0 (CwDraftMember, 1);
      draft->member = (CwMember){ values->actor->id, values->klass, NULL };
      g_ptr_array_find (compiler->actors, values->actor, &draft->order);
      g_hash_table_insert (compiler->members, (gpointer) values->actor->id, draft);
    }
  compiler->current = draft;
}

static void
compile_rule_values (CwCompiler *compiler, const CwValues *values)
{
  CwDraftMember *interrupted = compiler->current;

  cw_compiler_enter (compiler, values);
  void *params = cw_compiler_fill_params (compiler, values, NULL, NULL);
  if (values->klass->behaviour->compile && !compiler->error)
    values->klass->behaviour->compile (compiler, params, NULL, NULL);
  compiler->current = interrupted;
}

static void
compile_rule (CwCompiler *compiler, const CwActor *rule)
{
  g_autoptr (CwValues) values =
      cw_values_new (compiler->pack, compiler->level, cw_piece_new (rule->id, NULL), NULL);

  compile_rule_values (compiler, values);
}

static void
compile_rule_if_due (CwCompiler *compiler, const CwActor *actor, gboolean on_demand)
{
  const CwClass *klass = actor ? cw_pack_get_class (compiler->pack, actor, NULL) : NULL;

  if (klass && klass->kind == CW_CLASS_RULE && klass->behaviour->on_demand == on_demand
      && !g_hash_table_contains (compiler->members, actor->id))
    compile_rule (compiler, actor);
}

const void *
cw_compiler_rule (CwCompiler *compiler, const CwClass *klass)
{
  const CwDraftMember *first = NULL;
  GHashTableIter iter;
  gpointer value;

  g_hash_table_iter_init (&iter, compiler->members);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const CwDraftMember *draft = value;

      if (draft->member.klass == klass && (!first || draft->order < first->order))
        first = draft;
    }
  return first ? first->member.params : NULL;
}

const void *
cw_compiler_need_rule (CwCompiler *compiler, const CwClass *klass)
{
  if (cw_compiler_rule (compiler, klass))
    return cw_compiler_rule (compiler, klass);

  /* No actor can have this id. */
  g_autofree char *id = g_strdup_printf ("(%s)", klass->name);
  CwActor rule = { g_intern_string (id), klass };
  g_autoptr (CwValues) values =
      cw_values_new_defaults (compiler->pack->kit->registry, &rule, klass);

  compile_rule_values (compiler, values);
  return cw_compiler_rule (compiler, klass);
}

void
cw_compiler_refuse_second_rule (CwCompiler *compiler, const CwClass *klass, const void *params)
{
  if (cw_compiler_rule (compiler, klass) != params)
    cw_compiler_fail (compiler, _ ("a kit can have only one rule of class “%s”"), klass->name);
}

static void
add_counter (CwRules *rules, const char *name, gsize slot)
{
  CwCounter counter = { g_intern_string (name), (CwSlot) slot, FALSE };

  g_array_append_val (rules->counters, counter);
}

CwSlot
cw_compiler_use_counter (CwCompiler *compiler, CwCounter use)
{
  CwRules *rules = compiler->rules;
  CwSlot slot = *use.name ? cw_rules_find_counter (rules, use.name) : CW_UNUSED_COUNTER;

  if (!slot)
    {
      slot = cw_compiler_reserve (compiler, g_intern_string (use.name), CW_SLOT_POSITION,
                                  sizeof (gint32));
      add_counter (rules, use.name, slot);
      compile_rule_if_due (compiler, cw_pack_find_actor (compiler->pack, use.name, NULL), TRUE);
    }
  for (guint i = 0; i < rules->counters->len; i++)
    {
      CwCounter *counter = &g_array_index (rules->counters, CwCounter, i);

      if (counter->slot != slot)
        continue;
      counter->named = TRUE;
      counter->wakes |= use.wakes;
      counter->claimed |= use.claimed;
    }
  return slot;
}

CwSlot
cw_compiler_counter (CwCompiler *compiler, const char *name)
{
  return cw_compiler_use_counter (compiler, (CwCounter){ name, .claimed = TRUE });
}

CwSlot
cw_compiler_described_counter (CwCompiler *compiler, const char *name)
{
  return cw_compiler_use_counter (compiler, (CwCounter){ name });
}

static CwRules *
new_empty_rules (const CwCanvas *canvas)
{
  CwRules *rules = g_new0 (CwRules, 1);

  g_atomic_ref_count_init (&rules->references);
  rules->stream = cw_stream_new (&canvas->twister);
  rules->scans_border = TRUE;
  rules->difficulty = canvas->difficulty;
  rules->seed = canvas->seed;
  rules->layout_used_seed = canvas->used_seed;
  rules->game = (CwGame){ DEFAULT_TICK_MS, .players = 1, .moved_keeps_traits = TRUE,
                          .phases = CW_ALL_PHASES, .status = "" };
  rules->steps = g_array_new (FALSE, FALSE, sizeof (CwStep));
  rules->members = g_array_new (FALSE, FALSE, sizeof (CwMember));
  rules->counters = g_array_new (FALSE, FALSE, sizeof (CwCounter));
  rules->timer_spans = g_array_new (FALSE, FALSE, sizeof (CwSpan));
  rules->blocks = g_ptr_array_new_with_free_func (g_free);
  add_counter (rules, "score", offsetof (CwWorld, score));
  add_counter (rules, "collected", offsetof (CwWorld, collected));
  add_counter (rules, "time", offsetof (CwWorld, time_left_ms));
  return rules;
}

static void
compile (CwCompiler *compiler)
{
  cw_compiler_measure_grid (compiler);
  cw_compiler_begin_states (compiler);
  for (guint i = 0; i < compiler->actors->len; i++)
    compile_rule_if_due (compiler, compiler->actors->pdata[i], FALSE);

  g_autofree CwState *cells = cw_compiler_convert_layer (compiler, compiler->canvas->cells);
  g_autofree CwState *floor = cw_compiler_convert_layer (compiler, compiler->canvas->floor);
  cw_compiler_finish_states (compiler);
  if (!compiler->error)
    cw_compiler_finish_reflexes (compiler);
  if (!compiler->error)
    cw_compiler_reserve_movers (compiler, cells);
  if (!compiler->error)
    cw_compiler_schedule (compiler);
  if (!compiler->error)
    cw_compiler_build_start (compiler, cells, floor);
}

CwRules *
cw_rules_new_from_canvas (const CwPack *pack, const CwLevel *level, const CwCanvas *canvas,
                          GError **error)
{
  g_autoptr (CwRules) rules = new_empty_rules (canvas);
  g_autoptr (GPtrArray) actors = cw_pack_list_actors (pack);
  g_autoptr (GHashTable) members = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GHashTable) states = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) timers = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) quests = g_array_new (FALSE, FALSE, sizeof (CwQuest));
  CwCompiler compiler = { pack,
                          level,
                          canvas,
                          rules,
                          .actors = actors,
                          .members = members,
                          .states = states,
                          .rows = rows,
                          .quests = quests,
                          .reservations = { positions, timers } };

  compile (&compiler);
  if (!compiler.error)
    return g_steal_pointer (&rules);
  g_propagate_error (error, compiler.error);
  return NULL;
}

CwRules *
cw_rules_new (const CwPack *pack, const CwLevel *level, int difficulty, gint32 seed, GError **error)
{
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, difficulty, seed);

  return cw_rules_new_from_canvas (pack, level, canvas, error);
}
