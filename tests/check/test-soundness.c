/* The proofs against play itself, on seeded random levels of every kit. */
#include "check/proofs/cw-findings.h"
#include "check/proofs/cw-inputs.h"
#include "engine/cw-grid.h"
#include "support/cw-test-analysis.h"
#include "support/cw-test-cases.h"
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
  { "bullfrog", "set frog speed 1\nset clock time 1\nset nest count 2\nset nest interval 1", "Fg",
    "      oooo##~~=bwmN", NULL },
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
  cw_test_exhaust (analysis, analysis, EXHAUST_TICKS / 4, name);

  CwBan ban = invent_ban (rules, random);
  g_autoptr (CwAnalysis) banned = cw_analyse (rules, &ban, &budget);
  follow_random_runs (banned, random, name);
}

static const CwTestScene *scene_on_trial;

/* A failure comes with its level, ready to open. */
static void
show_failure (const char *domain, GLogLevelFlags level, const char *message, void *unused)
{
  g_printerr ("%s\n", message);
  if (!scene_on_trial)
    return;

  g_autofree char *pack = cw_test_write_pack (scene_on_trial->pack, "level.xml");
  g_printerr ("With seed %d:\n%s", scene_on_trial->seed, pack);
}

/* Returns: (transfer full): its name. */
static char *
put_on_trial (const CwTestScene *scene, int index)
{
  scene_on_trial = scene;
  return g_strdup_printf ("level %d", index);
}

static void
test_play_stays_within_the_analysis (gconstpointer kit)
{
  for (int index = 0; index < N_WILD_LEVELS * (g_test_thorough () ? 50 : 1); index++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (cw_test_level_seed (kit, index));
      g_autoptr (CwTestScene) scene = cw_test_scene_new_wild (kit, random);
      g_autofree char *name = put_on_trial (scene, index);

      play_at_random (scene, random, name);
      scene_on_trial = NULL;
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

static CwTestScene *
draw_tiny_scene (const Recipe *recipe, GRand *random, int index)
{
  CwTestScene *scene = cw_test_scene_new (recipe->kit);
  g_autofree char *map = draw_tiny_map (recipe, random);
  g_autofree char *setting =
      recipe->setting ? g_strdup_printf ("%s %d", recipe->setting, index % 3) : g_strdup ("");

  cw_test_scene_say (scene, recipe->preamble);
  cw_test_scene_say (scene, setting);
  cw_test_scene_draw (scene, map);
  if (index % 5 == 2)
    cw_test_scene_enliven (scene, random);
  if (index % 5 >= 3)
    cw_test_scene_distort (scene, random);
  return scene;
}

/* No proof that a win needs some actor or region may deny one that does without. */
static void
look_for_shortcut (const CwAnalysis *analysis, GRand *random, const char *name)
{
  CwBudget budget = cw_test_budget (0);
  CwBan ban = invent_ban (analysis->facts.rules, random);
  g_autoptr (CwAnalysis) banned = cw_analyse (analysis->facts.rules, &ban, &budget);

  cw_test_exhaust (banned, analysis, EXHAUST_TICKS, name);
}

/* cw_test_exhaust () fails if a proof denies a win that the exhaustive search has found. Every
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
      g_autoptr (CwTestScene) scene = draw_tiny_scene (recipe, random, index);
      g_autoptr (CwRules) rules = cw_rules_new (scene->pack, scene->level, 1, scene->seed, NULL);
      CwBudget budget = cw_test_budget (0);

      if (!rules)
        continue;

      g_autofree char *name = put_on_trial (scene, index);
      g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, &budget);
      CwVerdict verdict = cw_test_exhaust (analysis, analysis, EXHAUST_TICKS, name);
      CwVerdict unaided =
          index % 8 ? verdict : cw_test_exhaust (analysis, NULL, 4 * EXHAUST_TICKS, name);
      if (verdict && unaided && verdict != unaided)
        g_error ("%s: merging positions changes the verdict", name);
      if (verdict == CW_VERDICT_SOLVABLE)
        look_for_shortcut (analysis, random, name);
      n_won += verdict == CW_VERDICT_SOLVABLE;
      n_proved +=
          verdict == CW_VERDICT_IMPOSSIBLE && cw_findings_rule_out (analysis, &any_win, &budget);
      scene_on_trial = NULL;
    }
  g_test_message ("%d won; %d both proved and exhausted", n_won, n_proved);
  g_assert_cmpint (n_won, >, n_levels / 50);
  g_assert_cmpint (n_proved, >, n_levels / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_log_set_handler (NULL, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, show_failure, NULL);

  cw_test_add_for_kits (test_play_stays_within_the_analysis, "/soundness/play/KIT");
  for (guint i = 0; i < G_N_ELEMENTS (recipes); i++)
    cw_test_add (test_proofs_agree_with_exhaustive_search, &recipes[i], "/soundness/exhaustive/%s",
                 recipes[i].kit);
  return g_test_run ();
}
