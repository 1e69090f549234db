/* The proofs against play itself, on seeded random levels of every kit. */
#include "check/proofs/cw-exhaust.h"
#include "check/proofs/cw-findings.h"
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

/* Thorough runs try new levels each time; --seed repeats one. */
static guint32
level_seed (const char *kit, int index)
{
  return g_test_thorough () ? (guint32) g_test_rand_int () : g_str_hash (kit) + (guint32) index;
}

static void
follow_random_runs (CwAnalysis *analysis, GRand *random, const char *name)
{
  for (int run = 0; run < N_RUNS; run++)
    {
      CwMove moves[N_TICKS];

      /* Keys are held for a while, so that slow movers get somewhere. */
      for (int i = 0; i < N_TICKS; i++)
        moves[i] = i % (1 + 3 * run) ? moves[i - 1] : cw_test_random_move (random);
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

static void
test_play_stays_within_the_analysis (gconstpointer kit)
{
  for (int index = 0; index < N_WILD_LEVELS * (g_test_thorough () ? 50 : 1); index++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (level_seed (kit, index));
      g_autoptr (CwTestScene) scene = cw_test_scene_new (kit);
      CwBudget budget = cw_test_budget (0);

      if (index % 5 == 0)
        cw_test_scene_mix (scene, random);
      cw_test_scene_scatter (scene, random, g_rand_int_range (random, 1, 9),
                             g_rand_int_range (random, 1, 8));
      if (index % 2)
        cw_test_scene_vary (scene, random);
      if (index % 3)
        cw_test_scene_rewire (scene, random);
      if (index % 4 == 2)
        cw_test_scene_loosen (scene, random);
      if (index % 7 < 3)
        cw_test_scene_enliven (scene, random);

      /* Some rewirings are refused. */
      g_autoptr (CwRules) rules = cw_rules_new (scene->pack, scene->level, 1, scene->seed, NULL);
      if (!rules)
        continue;

      g_autofree char *name = g_test_verbose () ? cw_test_write_pack (scene->pack, "level.xml")
                                                : g_strdup_printf ("level %d", index);
      g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, &budget);
      g_assert_nonnull (analysis);
      follow_random_runs (analysis, random, name);

      CwBan ban = invent_ban (rules, random);
      g_autoptr (CwAnalysis) banned = cw_analyse (rules, &ban, &budget);
      follow_random_runs (banned, random, name);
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
      g_autoptr (GRand) random = g_rand_new_with_seed (level_seed (recipe->kit, index));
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
