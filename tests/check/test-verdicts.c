/* Checks the levels in tests/verdicts/KIT/NAME.txt. A case is a picture and all of its report:
 *
 *   == a key behind its own door
 *   set goal required 1                 any lines that cw_test_scene_say () takes
 *   |Pd41X|
 *   is impossible
 *   problem locked-door 2,0             each problem in order, with its cells
 *   broken count actor=diamond min=2    a constraint of the level: met, broken or unknown */
#include "check/cw-check.h"
#include "support/cw-test-analysis.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-game.h"

constexpr int MAX_TICKS = 2000000;

static void
add_requirement (CwLevel *level, char **words)
{
  CwRequirement *requirement = cw_requirement_new (cw_requirement_kind_find (words[0], NULL));

  for (guint i = 1; words[i]; i++)
    {
      g_auto (GStrv) setting = g_strsplit (words[i], "=", 2);

      g_assert_nonnull (cw_attributes_find (requirement->kind->attributes, setting[0]));
      cw_settings_set (requirement->settings, NULL, NULL, setting[0], setting[1]);
    }
  g_ptr_array_add (level->requirements, requirement);
}

/* Returns: (transfer full): the report that @text expects, as tell () puts it. */
static char *
set_up (CwTestScene *scene, const char *text)
{
  static const char *const statuses[] = { "met", "broken", "unknown", NULL };
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) rows = g_string_new (NULL);
  GString *expected = g_string_new (NULL);

  for (char **line = lines; *line; line++)
    {
      g_auto (GStrv) words = cw_split_words (*line);

      if (**line == '|')
        g_string_append_printf (rows, "\n%.*s", (int) strlen (*line) - 2, *line + 1);
      else if (!words[0] || **line == '#')
        continue;
      else if (g_str_equal (words[0], "is") || g_str_equal (words[0], "problem"))
        g_string_append_printf (expected, "%s\n", *line);
      else if (g_strv_contains (statuses, words[0]))
        {
          add_requirement (scene->level, words + 1);
          g_string_append_printf (expected, "%s %s\n", words[0], words[1]);
        }
      else
        cw_test_scene_say (scene, *line);
    }
  cw_test_scene_draw (scene, rows->str + 1);
  return g_string_free (expected, FALSE);
}

static char *
tell (const CwReport *report)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "is %s\n", cw_verdict_name (report->verdict));
  for (guint i = 0; i < report->problems->len; i++)
    {
      const CwProblem *problem = report->problems->pdata[i];

      g_string_append_printf (text, "problem %s", problem->check);
      for (guint j = 0; j < problem->cells->len; j++)
        g_string_append_printf (text, " %d,%d", g_array_index (problem->cells, CwPoint, j).x,
                                g_array_index (problem->cells, CwPoint, j).y);
      g_string_append_c (text, '\n');
    }
  for (guint i = 0; i < report->requirements->len; i++)
    {
      const CwRequirementResult *result = report->requirements->pdata[i];

      g_string_append_printf (text, "%s %s\n", cw_requirement_status_name (result->status),
                              result->requirement->kind->name);
    }
  return g_string_free (text, FALSE);
}

/* A shortcut comes with a run that wins, and an unsafe start with one that loses a player. */
static void
replay_counter_example (const CwRules *rules, const CwRequirementResult *result)
{
  static const char *const shortcuts[] = { "min-moves", "needs-actor", "needs-region", NULL };
  gboolean is_shortcut = g_strv_contains (shortcuts, result->requirement->kind->name);
  g_autoptr (CwWorld) world = cw_world_new (rules);

  if (is_shortcut)
    g_assert_cmpint (result->counter_example != NULL, ==, result->status == CW_REQUIREMENT_BROKEN);
  if (!result->counter_example)
    return;
  cw_test_play (world, result->counter_example->moves);
  if (is_shortcut)
    {
      g_assert_cmpint (world->outcome, ==, CW_WON);
      return;
    }
  g_assert_cmpuint (result->cells->len, ==, 1);

  CwPoint lost = g_array_index (result->cells, CwPoint, 0);
  g_assert_cmpint (world->first_player, !=, cw_rules_cell (rules, lost.x, lost.y));
  g_assert_cmpint (world->last_player, !=, cw_rules_cell (rules, lost.x, lost.y));
}

static void
test_case (gconstpointer data)
{
  const CwTestCase *test = data;
  g_autoptr (CwTestScene) scene = cw_test_scene_new (test->kit);
  g_autofree char *expected = set_up (scene, test->text);
  CwCheckOptions options = cw_test_check_options (MAX_TICKS);

  options.seed = scene->seed;

  g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
  g_autoptr (CwReport) report = cw_check_level (scene->pack, scene->level, &options, NULL, NULL);
  g_autofree char *found = tell (report);
  g_assert_cmpstr (found, ==, expected);
  for (guint i = 0; i < report->requirements->len; i++)
    replay_counter_example (rules, report->requirements->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  cw_test_add_cases (CW_SOURCE_DIR "/tests/verdicts", test_case);
  return g_test_run ();
}
