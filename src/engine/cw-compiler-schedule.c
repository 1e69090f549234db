/* Compiling the tick: which members run in which phase, and in what order. */
#include "engine/cw-compiler-private.h"
#include "engine/cw-grid.h"
#include "engine/cw-movers.h"

#include <glib/gi18n.h>

constexpr int MAX_PHASES = 64;
constexpr int MAX_EVERY = 1000;

static const CwPhaseFunc engine_steps[CW_N_PHASES] = {
  [CW_PHASE_SCAN] = cw_grid_scan,
  [CW_PHASE_TIDY] = cw_grid_tidy,
};

static gboolean
is_rule (const CwDraftMember *draft)
{
  return draft->member.klass->kind == CW_CLASS_RULE;
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  if (is_rule (a) != is_rule (b))
    return is_rule (a) ? -1 : 1;
  return (int) ((const CwDraftMember *) a)->order - (int) ((const CwDraftMember *) b)->order;
}

static void
add_step (CwRules *rules, CwStep step)
{
  if (step.run)
    g_array_append_val (rules->steps, step);
}

/* The world's own counters, and those that a class has claimed, change without waking anything. */
static gboolean
awaits_quiet_counter (const CwRules *rules)
{
  for (guint i = 0; i < rules->counters->len; i++)
    {
      const CwCounter *counter = &g_array_index (rules->counters, CwCounter, i);

      if (counter->wakes && (counter->claimed || counter->slot <= CW_COLLECTED_COUNTER))
        return TRUE;
    }
  return FALSE;
}

static void
wake_all (CwWorld *world, const void *unused)
{
  cw_grid_wake_all (world);
}

static void
add_phase (CwRules *rules, const GList *members, CwPhase phase, guint every)
{
  if (phase == CW_PHASE_TIDY && rules->reactor)
    add_step (rules, (CwStep){ rules->reactor->gather, NULL, every, NULL });
  if (phase == CW_PHASE_SCAN && awaits_quiet_counter (rules))
    add_step (rules, (CwStep){ wake_all, NULL, every, NULL });
  add_step (rules, (CwStep){ engine_steps[phase], NULL, every, NULL });
  if (phase == CW_PHASE_TIDY && (rules->movers.traits & CW_TRAIT_PLAYER))
    add_step (rules, (CwStep){ cw_movers_find_players, NULL, every, NULL });
  if (phase == CW_PHASE_MOVE && (rules->movers.has_turns || rules->movers.perilous))
    add_step (rules, (CwStep){ cw_movers_move, NULL, every, NULL });
  for (; members; members = members->next)
    {
      const CwDraftMember *draft = members->data;
      const CwClass *klass = draft->member.klass;

      if (!draft->skips_phases)
        add_step (rules,
                  (CwStep){ klass->behaviour->phases[phase], draft->member.params, every, klass });
    }
  rules->uses_tick |= every > 1;
}

static gboolean
parse_phase (const char *word, CwPhase *phase, guint64 *every)
{
  g_auto (GStrv) names = cw_split_words (CW_ALL_PHASES);
  g_auto (GStrv) parts = g_strsplit (word, "/", 2);

  for (*phase = 0; names[*phase] && !g_str_equal (names[*phase], parts[0]);)
    ++*phase;
  *every = 1;
  return names[*phase]
         && (!parts[1] || g_ascii_string_to_unsigned (parts[1], 10, 1, MAX_EVERY, every, NULL));
}

void
cw_compiler_schedule (CwCompiler *compiler)
{
  CwRules *rules = compiler->rules;
  g_autoptr (GList) members =
      g_list_sort (g_hash_table_get_values (compiler->members), compare_members);
  g_auto (GStrv) words = cw_split_words (rules->game.phases);

  for (const GList *link = members; link; link = link->next)
    g_array_append_val (rules->members, ((CwDraftMember *) link->data)->member);
  if (rules->reactor)
    add_step (rules, (CwStep){ rules->reactor->begin, NULL, 1, NULL });
  for (guint i = 0; words[i] && !compiler->error; i++)
    {
      CwPhase phase;
      guint64 every;

      if (i == MAX_PHASES)
        cw_compiler_fail (compiler, _ ("the tick is over the limit of %d phases"), MAX_PHASES);
      else if (parse_phase (words[i], &phase, &every))
        add_phase (rules, members, phase, (guint) every);
      else
        cw_compiler_fail (compiler, _ ("“%s” is not a phase; the phases are: %s"), words[i],
                          CW_ALL_PHASES);
    }
  if (rules->reactor)
    add_step (rules, (CwStep){ rules->reactor->end, NULL, 1, NULL });
  if (rules->movers.capacity)
    add_step (rules, (CwStep){ cw_movers_review, NULL, 1, NULL });
}
