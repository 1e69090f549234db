/* Reading and writing Sokoban collections. */
#include "classes/cw-registry.h"
#include "formats/sokoban/cw-sokoban-lurd.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-formats.h"

#define BOARD "######\n#@ $.#\n######\n"
#define PACK(body) "<pack format='1' kit='sokoban'>" body "</pack>"
#define LEVEL(name, extras, rows)                                                                  \
  "<level name='" name "' width='4' height='1'>" extras                                            \
  "<floor><row>___.</row></floor><map><row>" rows "</row></map></level>"

static char *
convert (const char *from, const char *text, const char *to)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack (from, text);

  return cw_test_write_pack (pack, to);
}

static void
test_spellings (void)
{
  static const char *const spellings[] = {
    "6#|#@-$.#|6#\n",
    "2(3#)|#p_b.#|3(2(#))|\n",
    "\t######\r\n\t#@ $.#  \r\n\t######",
    "\xef\xbb\xbf\n\n   ######\n   #@ $.#\n   ######\n\n",
    "--######\n--#@-$.#--\n--######\n",
  };
  g_autofree char *clean = convert ("a.xsb", BOARD, "a.xml");

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *xml = convert ("a.sok", spellings[i], "a.xml");

      g_assert_cmpstr (xml, ==, clean);
    }
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "Bare title\n\n" BOARD, "Bare title" },
    { "; 12\n\n" BOARD, "12" },
    { "; 12\n'Quoted'\n" BOARD, "Quoted" },
    { "Before\n\n" BOARD "TITLE : After\n", "After" },
    { "Title: Pack\n\nTitle: Touching\nAuthor: A\n" BOARD, "Touching" },
    { "Title: Pack\n\n" BOARD, "" },
    { "##########\n\nUnder a rule\n" BOARD, "Under a rule" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CwPack) pack = cw_test_parse_pack ("a.sok", cases[i][0]);

      g_assert_cmpuint (pack->levels->len, ==, 1);
      g_assert_cmpstr (cw_pack_level (pack, 0)->name, ==, cases[i][1]);
    }
}

static void
test_solutions (void)
{
  g_autoptr (CwPack) pack =
      cw_test_parse_pack ("a.sok", BOARD "\nBest Solution\n2(rl\n)2r\n\nA remark\n\nSavegame: r\n");
  const GPtrArray *runs = cw_pack_level (pack, 0)->runs;
  const CwRun *solution = runs->pdata[0], *saved = runs->pdata[1];
  g_autofree char *text = cw_test_write_pack (pack, "a.sok");

  g_assert_cmpstr (solution->moves, ==, "r l r l r2");
  g_assert_true (solution->won);
  g_assert_cmpstr (cw_notes_get_detail (&solution->notes, "description"), ==, "A remark");
  g_assert_false (saved->won);
  cw_assert_contains (text, "Best Solution\nrlrlrR\n\nA remark\n\nSavegame\nr\n");
}

static void
test_idle_moves (void)
{
  g_autofree char *text =
      convert ("a.xml", PACK (LEVEL ("A", "<run moves='. u r . r l'/>", "@ $ ")), "a.sok");

  cw_assert_contains (text, BOARD "Title: A\n\nSolution\nrR\n");
}

static void
test_text_stays_text (void)
{
  static const char description[] = "#####\n#@$.#\n#####\nTitle: x\nSolution\nrr\n> rr\n\nEnd";
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.sok", BOARD "\n" BOARD);
  CwLevel *level = cw_pack_level (pack, 0);

  g_free (level->name);
  level->name = g_strdup ("#@$.#");
  cw_notes_set_detail (&level->notes, "description", description);
  g_autofree char *text = cw_test_write_pack (pack, "a.sok");
  g_autoptr (CwPack) again = cw_test_parse_pack ("a.sok", text);
  g_assert_cmpuint (again->levels->len, ==, 2);
  g_assert_cmpstr (cw_pack_level (again, 0)->name, ==, level->name);
  g_assert_cmpstr (cw_notes_get_detail (&cw_pack_level (again, 0)->notes, "description"), ==,
                   description);
  g_assert_cmpstr (cw_pack_level (again, 1)->name, ==, "");
}

static void
test_outside (void)
{
  g_autofree char *xml = convert ("a.sok", "  ####\n###  #\n#@$. #\n######\n", "a.xml");
  g_autofree char *walled = convert ("a.xml", PACK (LEVEL ("A", "", "~@$ ")), "a.sok");

  cw_assert_contains (xml, "<row>~~####</row>");
  cw_assert_contains (walled, "##@$.#");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "Only words\n", "a.sok: there is no Sokoban board" },
    { "\n1025#|#@$.#|5#\n", "a.sok:2: a level of 1025 × 3 is over the limit" },
    { "9999(9999(9999(#@|)))\n", "a.sok:1: the board is over the limit" },
    { BOARD "Solution\n99999999r\n", "a.sok:5: the run is over the limit" },
    { BOARD "Solution\n2(rl\n", "a.sok:5: a count or a bracket" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_assert_refused ("a.sok", cases[i][0], cases[i][1]);
}

static void
test_losses (void)
{
  static const char *const cases[][2] = {
    { PACK (LEVEL ("A", "", "@ $#")), "cannot hold “goal” where it stands" },
    { PACK (LEVEL ("A", "<set actor='keeper' name='diagonal' value='true'/>", "@ $ ")),
      "diagonal" },
    { PACK ("<actor id='crate' extends='box'><symbol char='c'/></actor>" LEVEL ("A", "", "@ c ")),
      "cannot hold “crate”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_assert_inexpressible (cases[i][0], "a.sok", cases[i][1]);
}

typedef struct
{
  const char *file;
  guint n_levels;
  const char *warnings[5];
} Set;

static const Set sets[] = {
  { "microban.xsb", 155 },
  { "xsokoban.xsb", 90 },
  { "sokevo.sok", 107 },
  { "jsoko-parsing.sok",
    12,
    { ":27: this solution does not win", ":30: some of these moves", ":227: the board’s boxes",
      ":227: the board is not closed" } },
};

static void
test_set (gconstpointer data)
{
  const Set *set = data;
  g_autofree char *name = g_build_filename ("sokoban", set->file, NULL);
  g_autofree char *path = cw_test_corpus_path (name);

  if (!path)
    return;

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CwPack) pack = cw_pack_load (cw_registry (), path, warnings, NULL);
  g_assert_cmpuint (pack->levels->len, ==, set->n_levels);
  g_assert_cmpuint (warnings->len, ==, g_strv_length ((GStrv) set->warnings));
  for (guint i = 0; i < warnings->len; i++)
    cw_assert_contains ((const char *) warnings->pdata[i], set->warnings[i]);
  g_free (cw_test_assert_round_trip (pack, set->file));
}

/* The table's solutions to levels 106 and 129 have every box home with eight moves to go, which
 * they spend on pushing one box away and back. A level ends when it is first won. */
static gsize
count_surplus_moves (guint level)
{
  return level == 106 || level == 129 ? 8 : 0;
}

static void
test_microban_solutions (void)
{
  g_autofree char *path = cw_test_corpus_path ("sokoban/microban.xsb");
  g_autofree char *table_path = cw_test_corpus_path ("sokoban/microban-solutions.tsv");

  if (!path || !table_path)
    return;

  g_autoptr (CwPack) pack = cw_test_load_pack (path);
  g_autofree char *table = cw_test_read_file (table_path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 1 + 155);
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const char *lurd = strrchr (lines[i + 1], '\t') + 1;
      g_autoptr (CwRules) rules = cw_rules_new (pack, cw_pack_level (pack, i), 1, 0, NULL);
      g_autoptr (GArray) moves = cw_lurd_to_moves (lurd);
      CwOutcome outcome;
      /* Play stops at the win, so getting every step back shows that the last one wins. */
      g_autofree char *taken = cw_lurd_from_moves (rules, moves, &outcome);

      g_assert_cmpint (outcome, ==, CW_WON);
      g_assert_cmpmem (taken, strlen (taken), lurd, strlen (lurd) - count_surplus_moves (i + 1));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sokoban/every-spelling-gives-the-same-pack", test_spellings);
  g_test_add_func ("/sokoban/names-come-from-headings-and-titles", test_names);
  g_test_add_func ("/sokoban/solutions-become-runs", test_solutions);
  g_test_add_func ("/sokoban/idle-moves-are-not-written", test_idle_moves);
  g_test_add_func ("/sokoban/text-stays-text", test_text_stays_text);
  g_test_add_func ("/sokoban/the-outside-is-solid", test_outside);
  g_test_add_func ("/sokoban/bad-files-are-refused", test_refusals);
  g_test_add_func ("/sokoban/what-would-play-differently-is-not-written", test_losses);
  g_test_add_func ("/sokoban/corpus/microban-solutions-win", test_microban_solutions);
  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    cw_test_add (test_set, &sets[i], "/sokoban/corpus/%s", sets[i].file);
  return g_test_run ();
}
