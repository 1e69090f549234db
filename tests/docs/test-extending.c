/* The examples of docs/extending.md run. The build takes its class from the page. */
#include "classes/cw-registry.h"
#include "support/cw-test-analysis.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"

constexpr int N_EXAMPLES = 3;

extern const CwClass cw_leaper_class;

/* What the guide's first step makes of the registry. */
static const CwClass *const classes[] = {
#define CW_CLASS(name) &cw_##name##_class,
#include "classes/cw-class-list.h"
#undef CW_CLASS
  &cw_leaper_class,
  NULL,
};
static CwRegistry registry;

static char *
read_example (guint index)
{
  g_autofree char *guide = cw_test_read_file (CW_SOURCE_DIR "/docs/extending.md");
  g_auto (GStrv) parts = g_strsplit (guide, "```xml\n", -1);

  g_assert_cmpuint (g_strv_length (parts), ==, N_EXAMPLES + 1);
  return g_strndup (parts[index + 1], strcspn (parts[index + 1], "`"));
}

static void
test_run_wins_as_the_proofs_foresee (gconstpointer index)
{
  char *text = read_example (GPOINTER_TO_UINT (index));
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (CwPack) pack = cw_pack_load_bytes (&registry, "example.xml", bytes, NULL, &error);

  g_assert_no_error (error);
  const CwLevel *level = cw_pack_level (pack, 0);
  const CwRun *run = level->runs->pdata[0];
  CwBudget budget = cw_test_budget (0);
  g_autoptr (CwRules) rules = cw_rules_new (pack, level, 1, 0, NULL);
  g_autoptr (CwAnalysis) analysis = cw_analyse (rules, NULL, &budget);
  g_autoptr (GArray) moves = cw_moves_parse (run->moves, NULL);
  g_assert_cmpint (
      cw_test_follow_run (analysis, (const CwMove *) moves->data, moves->len, level->name), ==,
      CW_WON);
}

static void
test_check_solves_it_unaided (gconstpointer index)
{
  g_autofree char *text = read_example (GPOINTER_TO_UINT (index));
  g_autoptr (GRegex) run = g_regex_new ("<run [^>]*>", 0, 0, NULL);
  g_autofree char *unaided = g_regex_replace_literal (run, text, -1, 0, "", 0, NULL);
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (folder, "example.xml", unaided);
  g_autofree char *out = NULL;

  g_assert_cmpint (cw_test_cli (&out, NULL, "check", path, "--time-limit", "200", NULL), ==, 0);
  cw_assert_contains (out, "1  solvable");
}

int
main (int argc, char **argv)
{
  static const char *const names[N_EXAMPLES] = { "actor", "reactions", "class" };

  g_test_init (&argc, &argv, NULL);
  registry = *cw_registry ();
  registry.classes = classes;
  for (guint i = 0; i < N_EXAMPLES; i++)
    {
      cw_test_add (test_run_wins_as_the_proofs_foresee, GUINT_TO_POINTER (i),
                   "/extending/%s/its-run-wins", names[i]);
      /* The program lacks the last one's class. */
      if (i < N_EXAMPLES - 1)
        cw_test_add (test_check_solves_it_unaided, GUINT_TO_POINTER (i),
                     "/extending/%s/check-solves-it", names[i]);
    }
  return g_test_run ();
}
