/* Changing a pack's goal and status line, without a display. */
#include "editor/kit/cw-goal.h"
#include "editor/kit/cw-kit-sheet.h"
#include "support/cw-test-files.h"

static CwDocument *
document_new (const char *text)
{
  return cw_document_new (cw_test_parse_pack ("a.xml", text), NULL);
}

static gboolean
set (CwDocument *document, const char *name, const char *word, GError **error)
{
  g_autoptr (CwSheet) sheet = cw_sheet_new (document);

  cw_sheet_add_kit (sheet);
  for (guint i = 0; i < sheet->sections->len; i++)
    {
      const GArray *fields = ((const CwSection *) sheet->sections->pdata[i])->fields;

      for (guint j = 0; j < fields->len; j++)
        if (g_str_equal (g_array_index (fields, CwField, j).attribute->name, name))
          return cw_field_set_word (&g_array_index (fields, CwField, j), document, 0, word, error);
    }
  g_error ("No field “%s”", name);
}

/* Looks at the pack as it is saved. */
static void
assert_game (CwDocument *document, const char *goal_class, const char *status)
{
  g_autofree char *text = cw_test_write_pack (cw_document_get_pack (document), "a.xml");
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", text);
  const CwActor *goal = cw_pack_find_goal (pack);
  g_autoptr (CwValues) game = cw_values_new_for_rule (pack, NULL, "game");

  g_assert_cmpstr (goal ? cw_pack_get_class (pack, goal, NULL)->name : NULL, ==, goal_class);
  g_assert_cmpstr (cw_values_text (game, "status"), ==, status);
}

static void
test_another_goal (void)
{
  g_autoptr (CwDocument) document = document_new (
      "<pack format='1' kit='lode-runner'><set actor='goal' name='value' value='3'/>"
      "<level name='' width='2' height='2'><set actor='goal' name='required' value='2'/></level>"
      "</pack>");
  const CwPack *pack = cw_document_get_pack (document);

  g_assert_true (set (document, "kind", "cover", NULL));
  assert_game (document, "cover", "covered/goals score");
  g_assert_false (set (document, "kind", "none", NULL));
  g_assert_true (set (document, "kind", "quota", NULL));
  assert_game (document, "quota", "collected/required score");
  g_assert_cmpuint (pack->actors->len, ==, 0);
  cw_document_undo (document);
  cw_document_undo (document);
  g_assert_false (cw_document_is_dirty (document));
  g_assert_cmpuint (cw_pack_level (pack, 0)->settings->len, ==, 1);
}

static void
test_a_new_level_follows_the_goal (void)
{
  g_autoptr (CwDocument) document = document_new ("<pack format='1' kit='boulder-dash'/>");

  g_assert_true (set (document, "kind", "cover", NULL));

  g_autoptr (CwLevel) level = cw_level_new_for_pack (cw_document_get_pack (document));
  g_assert_null (cw_settings_get (level->settings, "goal", NULL, "required"));
}

static void
test_a_kit_with_no_goal (void)
{
  g_autoptr (CwDocument) document =
      document_new ("<pack format='1'><kit id='k' empty='a'><rule id='game' class='game'>"
                    "<set name='status' value='score'/></rule><actor id='a' class='static'/></kit>"
                    "</pack>");

  g_assert_true (set (document, "kind", "quota", NULL));
  g_assert_true (set (document, "required", "4", NULL));
  assert_game (document, "quota", "score collected/required");
  g_assert_true (set (document, "kind", "none", NULL));
  assert_game (document, NULL, "score");
}

static void
test_an_extended_goal_stays (void)
{
  g_autoptr (CwDocument) document =
      document_new ("<pack format='1' kit='robbo'><rule id='second' extends='goal'/></pack>");
  g_autoptr (GError) error = NULL;

  g_assert_false (set (document, "kind", "cover", &error));
  cw_assert_contains (error->message, "second");
  g_assert_false (cw_document_is_dirty (document));
}

static void
test_counters (void)
{
  g_autoptr (CwDocument) document =
      document_new ("<pack format='1' kit='robbo'><rule id='coins' class='counter'/></pack>");

  g_assert_true (set (document, "key", "false", NULL));
  g_assert_true (set (document, "coins", "true", NULL));
  assert_game (document, "quota", "collected/required ammo coins");
  g_assert_true (set (document, "key", "true", NULL));
  assert_game (document, "quota", "collected/required ammo coins key");
}

/* Returns: (transfer full): the rule and the attribute of the first field about pace. */
static char *
name_first_pace_field (const char *text)
{
  g_autoptr (CwDocument) document = document_new (text);
  g_autoptr (CwSheet) sheet = cw_sheet_new (document);

  cw_sheet_add_kit (sheet);

  const CwSection *pace = sheet->sections->pdata[1];
  const CwField *field = &g_array_index (pace->fields, CwField, 0);
  return g_strjoin (" ", cw_piece_info (field->subject.piece)->actor, field->attribute->name, NULL);
}

static void
test_the_tick_length_that_counts_comes_first (void)
{
  g_autofree char *plain = name_first_pace_field ("<pack format='1' kit='robbo'/>");
  g_autofree char *clocked = name_first_pace_field ("<pack format='1' kit='bullfrog'/>");

  g_assert_cmpstr (plain, ==, "game tick-length");
  g_assert_cmpstr (clocked, ==, "clock frame-time");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kit-sheet/another-goal", test_another_goal);
  g_test_add_func ("/kit-sheet/new-level", test_a_new_level_follows_the_goal);
  g_test_add_func ("/kit-sheet/no-goal", test_a_kit_with_no_goal);
  g_test_add_func ("/kit-sheet/extended-goal", test_an_extended_goal_stays);
  g_test_add_func ("/kit-sheet/counters", test_counters);
  g_test_add_func ("/kit-sheet/tick-length", test_the_tick_length_that_counts_comes_first);
  return g_test_run ();
}
