/* The proofs against play itself, on seeded random levels of every kit. */
#include "check/proofs/cw-exhaust.h"
#include "check/proofs/cw-findings.h"
#include "check/proofs/cw-inputs.h"
#include "engine/cw-grid.h"
#include "formats/cw-kits.h"
#include "support/cw-test-analysis.h"
#include "support/cw-test-files.h"
#include "support/cw-test-random.h"

constexpr int N_WILD_LEVELS = 400;
constexpr int N_RUNS = 4;
constexpr int N_TICKS = 120;
constexpr int N_TINY_LEVELS = 2000;
constexpr int EXHAUST_TICKS = 4000;

/* What tiny levels are drawn from. A symbol that is repeated is likelier. */
typedef struct
{
  const char *kit;
  const char *preamble;
  const char *once; /* each of these is placed once */
  const char *symbols;
  const char *setting; /* takes a number from 0 to 2 */
} Recipe;

static const Recipe recipes[] = {
  { "boulder-dash", "set hatching ticks 1\nset clock time 2\nset edges wrap none", "PXd",
    "     ...WWWwwrrddqcM14T*@Le", "set goal required" },
  { "robbo", "", "R!", ".......OOOOOTT#~b%D'H&@^M=k", NULL },
  { "sokoban", "legend . space goal\nlegend * box goal", "@$.", "         ###$.*", NULL },
  { "ice-slide",
    "legend : ice snow\nlegend ~ ice open-water\nlegend x ice thin-ice\nlegend > ice arrow-right",
    "@X", "        #####ff$:~x>", NULL },
  { "maze-chase", "legend . space pellet\nlegend o space power-pill", "@.", "     #######..oHMLC",
    NULL },
  /* Movers are fast here, and timers short, to leave few enough positions. */
  { "lode-runner", "set runner speed 400\nset platforms dig-time 1\nset platforms hole-time 3",
    "&$", "      @@@@##HHH-XSS0", NULL },
  { "bomberbots",
    "set bomber speed 0.5\nset bomb fuse 4\nset clock time 1\n"
    "set flame stages 1\nset rubble stages 1",
    "1X", "      ######++Ekd", NULL },
};

static CwMove
draw_moves (GRand *random)
{
  CwMove first = cw_test_random_move (random);

  return (CwMove) (first | cw_test_random_move (random) << 8);
}

static void
follow_random_runs (CwAnalysis *analysis, GRand *random, const char *name)
{
  for (int run = 0; run < N_RUNS; run++)
    {
      CwMove moves[N_TICKS];

      /* Keys are held for a while, so that slow movers get somewhere. */
      for (int i = 0; i < N_TICKS; i++)
        moves[i] = i % (1 + 3 * run) ? moves[i - 1] : draw_moves (random);
      moves[g_rand_int_range (random, 0, N_TICKS)] |= run == 0 ? CW_KEY_SUICIDE : 0;
      cw_test_follow_run (analysis, moves, N_TICKS, name);
    }
}

static CwBan
invent_ban (const CwRules *rules, GRand *random)
{
  int x = g_rand_int_range (random, 0, rules->width);
  int y = g_rand_int_range (random, 0, rules->height);
  const CwRow *row = &rules->rows[g_rand_int_range (random, 0, (gint32) rules->n_states)];

  if (g_rand_boolean (random) && row->self != CW_STATE_OUTSIDE)
    return (CwBan){ cw_piece_info (row->info->piece)->actor };
  return (CwBan){ NULL, x, y, 1, g_rand_int_range (random, 1, rules->height - y + 1) };
}

/* Returns: whether some move that an exhaustive search tries takes @before to @after. */
static gboolean
is_tried (const GArray *inputs, const CwWorld *before, const CwWorld *after)
{
  g_autoptr (CwWorld) world = cw_world_fork (before);

  /* With movers it tries every key of every player. */
  if (before->rules->movers.capacity)
    return TRUE;
  for (guint i = 0; i < inputs->len; i++)
    {
      cw_world_copy (world, before);
      cw_world_tick (world, g_array_index (inputs, CwMove, i));
      if (cw_world_equal (world, after))
        return TRUE;
    }
  return FALSE;
}

/* In each tick a twin differs in all that an exhaustive search does not compare. */
static void
compare_merged_positions (const CwAnalysis *analysis, GRand *random, const char *name)
{
  const CwRules *rules = analysis->facts.rules;
  g_autoptr (GArray) inputs = cw_inputs_list (rules, TRUE);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  g_autoptr (CwWorld) twin = cw_world_new (rules);
  gboolean ignores_time = cw_analysis_is_time_private (analysis);

  while (world->tick < N_TICKS && !cw_analysis_is_hopeless (analysis, world))
    {
      CwMove move = draw_moves (random);
      g_autoptr (CwWorld) before = cw_world_fork (world);

      cw_world_copy (twin, world);
      cw_grid_wake_all (twin);
      twin->tick += !rules->uses_tick;
      twin->time_left_ms += ignores_time && world->time_left_ms > 0;
      twin->tick_delay_us = 0;
      cw_world_tick (twin, move);
      cw_world_tick (world, move);
      if (world->outcome == CW_LOST || cw_analysis_is_hopeless (analysis, world))
        return;
      twin->tick = world->tick;
      twin->time_left_ms = ignores_time ? world->time_left_ms : twin->time_left_ms;
      if (!cw_world_equal (world, twin))
        g_error ("%s, tick %u: positions that count as one play differently", name, world->tick);
      if (world->tick % 8 == 1 && !is_tried (inputs, before, world))
        g_error ("%s, tick %u: a move is never tried", name, world->tick);
      if (world->outcome == CW_WON)
        return;
    }
}

static void
play_at_random (const CwTestScene *scene, GRand *random, const char *name)
{
  g_autoptr (CwRules) rules = cw_rules_new (scene->pack, scene->level, 1, scene->seed, NULL);
  CwBudget budget = cw_test_budget (0);

  /* Some distortions are refused. */
  if (!rules)
    return;

  g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, &budget);
  g_assert_nonnull (analysis);
  follow_random_runs (analysis, random, name);
  compare_merged_positions (analysis, random, name);

  CwBan ban = invent_ban (rules, random);
  g_autoptr (CwAnalysis) banned = cw_analyse (rules, &ban, &budget);
  follow_random_runs (banned, random, name);
}

static char *
name_level (const CwTestScene *scene, int index)
{
  return g_test_verbose () ? cw_test_write_pack (scene->pack, "level.xml")
                           : g_strdup_printf ("level %d", index);
}

static void
test_play_stays_within_the_analysis (gconstpointer kit)
{
  for (int index = 0; index < N_WILD_LEVELS * (g_test_thorough () ? 50 : 1); index++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (cw_test_level_seed (kit, index));
      g_autoptr (CwTestScene) scene = cw_test_scene_new_wild (kit, random);
      g_autofree char *name = name_level (scene, index);

      play_at_random (scene, random, name);
    }
}

static char *
draw_tiny_map (const Recipe *recipe, GRand *random)
{
  int width = g_rand_int_range (random, 3, 7);
  int height = g_rand_int_range (random, 1, 5);
  GString *map = g_string_new (NULL);

  for (int i = 0; i < width * height; i++)
    g_string_append_c (
        map, recipe->symbols[g_rand_int_range (random, 0, (gint32) strlen (recipe->symbols))]);
  for (const char *symbol = recipe->once; *symbol; symbol++)
    map->str[g_rand_int_range (random, 0, width * height)] = *symbol;
  for (int y = height - 1; y > 0; y--)
    g_string_insert_c (map, (gssize) y * width, '\n');
  return g_string_free (map, FALSE);
}

static CwVerdict
exhaust (const CwRules *rules, const CwAnalysis *analysis, CwAnalysis *follower, const char *map)
{
  static const CwSearchGoal any_win;
  CwBudget budget = cw_test_budget (EXHAUST_TICKS * (analysis ? 1 : 4));
  CwExhaustion result = cw_exhaust (rules, analysis, &any_win, &budget);
  g_autoptr (GArray) moves = result.moves;

  if (moves)
    g_assert_cmpint (cw_test_follow_run (follower, (const CwMove *) moves->data, moves->len, map),
                     ==, CW_WON);
  return result.verdict;
}

/* cw_test_follow_run () fails if a proof denies a win that the exhaustive search has found. Every
 * few levels it also runs with no help from the analysis, merging and skipping nothing. */
static void
test_proofs_agree_with_exhaustive_search (gconstpointer data)
{
  static const CwSearchGoal any_win;
  const Recipe *recipe = data;
  int n_levels = N_TINY_LEVELS * (g_test_thorough () ? 10 : 1);
  int n_won = 0;
  int n_proved = 0;

  for (int index = 0; index < n_levels; index++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (cw_test_level_seed (recipe->kit, index));
      g_autoptr (CwTestScene) scene = cw_test_scene_new (recipe->kit);
      g_autofree char *map = draw_tiny_map (recipe, random);
      g_autofree char *setting =
          recipe->setting ? g_strdup_printf ("%s %d", recipe->setting, index % 3) : g_strdup ("");
      CwBudget budget = cw_test_budget (0);

      cw_test_scene_say (scene, recipe->preamble);
      cw_test_scene_say (scene, setting);
      cw_test_scene_draw (scene, map);
      if (index % 5 == 4)
        cw_test_scene_enliven (scene, random);

      g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
      g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, &budget);
      CwVerdict verdict = exhaust (rules, analysis, analysis, map);
      CwVerdict unaided = index % 8 ? verdict : exhaust (rules, NULL, analysis, map);
      if (verdict && unaided)
        g_assert_cmpint (verdict, ==, unaided);
      n_won += verdict == CW_VERDICT_SOLVABLE;
      n_proved +=
          verdict == CW_VERDICT_IMPOSSIBLE && cw_findings_rule_out (analysis, &any_win, &budget);
    }
  g_test_message ("%d won; %d both proved and exhausted", n_won, n_proved);
  g_assert_cmpint (n_won, >, n_levels / 50);
  g_assert_cmpint (n_proved, >, n_levels / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_auto (GStrv) kits = cw_kits_list ();
  for (guint i = 0; kits[i]; i++)
    {
      g_autofree char *path = g_strdup_printf ("/soundness/play/%s", kits[i]);

      g_test_add_data_func (path, kits[i], test_play_stays_within_the_analysis);
    }
  for (guint i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      g_autofree char *path = g_strdup_printf ("/soundness/exhaustive/%s", recipes[i].kit);

      g_test_add_data_func (path, &recipes[i], test_proofs_agree_with_exhaustive_search);
    }
  return g_test_run ();
}
