/* Plays the cases in tests/pictures/KIT/NAME.txt. A case is a picture before, moves, and a picture
 * after each group of moves:
 *
 *   == a boulder rolls off a diamond
 *   set boulder crushes false          any lines that cw_test_scene_say () takes
 *   no-map                             if the first picture gives only the level's size
 *   moves . / .
 *   |Wr W|  |W RW|  |W  W|
 *   |Wd W|  |Wd W|  |WdRW|
 *   expect outcome=playing collected=0  counters, "outcome" or "tick-ms", at the end
 *
 * Lines before the first case hold for all of them, and "#" starts a comment. Every case is also
 * played with all cells woken in each tick, which must make no difference. */
#include "engine/cw-grid.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-scene.h"

typedef struct
{
  GPtrArray *pictures; /* of GString */
  GStrv move_groups;
  GStrv expectations;
  gboolean has_no_map;
} Script;

static void
add_picture_row (Script *script, const char *line)
{
  g_auto (GStrv) parts = g_strsplit (line, "|", -1);

  for (guint i = 0; parts[2 * i + 1] && parts[2 * i + 2]; i++)
    {
      if (i == script->pictures->len)
        g_ptr_array_add (script->pictures, g_string_new (NULL));
      GString *picture = script->pictures->pdata[i];
      g_string_append_printf (picture, "%s%s", picture->len ? "\n" : "", parts[2 * i + 1]);
    }
}

static void
read_script (Script *script, CwTestScene *scene, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line; line++)
    if (**line == '|')
      add_picture_row (script, *line);
    else if (g_str_has_prefix (*line, "moves "))
      script->move_groups = g_strsplit (*line + strlen ("moves "), "/", -1);
    else if (g_str_has_prefix (*line, "expect "))
      script->expectations = cw_split_words (*line + strlen ("expect "));
    else if (g_str_equal (*line, "no-map"))
      script->has_no_map = TRUE;
    else if (**line != '#')
      cw_test_scene_say (scene, *line);
}

static void
play_both (CwWorld *world, CwWorld *restless, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) moves = cw_moves_parse (text, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < moves->len; i++)
    {
      cw_world_tick (world, g_array_index (moves, CwMove, i));
      cw_grid_wake_all (restless);
      cw_world_tick (restless, g_array_index (moves, CwMove, i));
      g_assert_true (cw_world_equal (world, restless));
    }
}

static void
check_expectation (const CwWorld *world, const char *expectation)
{
  g_autofree char *name = g_strndup (expectation, strcspn (expectation, "="));
  CwSlot slot = g_str_equal (name, "tick-ms") ? (CwSlot) offsetof (CwWorld, tick_ms)
                                              : cw_rules_find_counter (world->rules, name);
  g_autofree char *found = slot ? g_strdup_printf ("%s=%d", name, cw_world_counter (world, slot))
                                : g_strdup_printf ("outcome=%s", cw_outcome_name (world->outcome));

  g_assert_cmpstr (found, ==, expectation);
}

static void
free_picture (gpointer picture)
{
  g_string_free (picture, TRUE);
}

static void
test_case (gconstpointer data)
{
  const CwTestCase *test = data;
  g_autoptr (CwTestScene) scene = cw_test_scene_new (test->kit);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (free_picture);
  Script script = { pictures };

  read_script (&script, scene, test->text);
  g_auto (GStrv) move_groups = script.move_groups;
  g_auto (GStrv) expectations = script.expectations;
  g_assert_nonnull (move_groups);
  g_assert_cmpuint (pictures->len, ==, g_strv_length (move_groups) + 1);
  cw_test_scene_draw (scene, ((GString *) pictures->pdata[0])->str);
  if (script.has_no_map)
    g_clear_pointer (&scene->level->layers[CW_LAYER_MAP], g_free);

  g_autoptr (CwRules) rules = cw_test_scene_compile (scene);
  g_autoptr (CwWorld) world = cw_world_new (rules);
  g_autoptr (CwWorld) restless = cw_world_new (rules);
  for (guint i = 0; move_groups[i]; i++)
    {
      const char *expected = ((GString *) pictures->pdata[i + 1])->str;

      play_both (world, restless, move_groups[i]);
      g_autofree char *found = cw_test_scene_picture (scene, world, expected);
      if (!g_str_equal (found, expected))
        g_test_fail_printf ("picture %u should be\n%s\nbut is\n%s", i + 2, expected, found);
    }
  for (guint i = 0; expectations && expectations[i]; i++)
    check_expectation (world, expectations[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  cw_test_add_cases (CW_SOURCE_DIR "/tests/pictures", test_case);
  return g_test_run ();
}
