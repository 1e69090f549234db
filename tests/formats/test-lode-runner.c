/* Lode Runner levels as plain text. */
#include "base/cw-error.h"
#include "support/cw-test-files.h"

#define BLANK "                            \n"
#define BLANK_4 BLANK BLANK BLANK BLANK
#define ROWS                                                                                       \
  " S  X                       \n"                                                                 \
  " H--$ 0 &                   \n"                                                                 \
  "#H#######@                  \n"
/* Its first and last rows are blank, and so is its last column. */
#define BOARD BLANK ROWS BLANK_4 BLANK_4 BLANK_4
#define PACK "; Level 1\n" BOARD "\n; Level 2: The <second>\n" BOARD

/* Returns: (transfer full): @text as it is written back, by way of XML. */
static char *
rewrite (const char *text, guint n_warnings)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (CwPack) pack = cw_test_try_pack ("in.txt", text, warnings, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, n_warnings);

  g_autofree char *xml = cw_test_write_pack (pack, "pack.xml");
  g_autoptr (CwPack) again = cw_test_parse_pack ("pack.xml", xml);
  return cw_test_write_pack (again, "out.txt");
}

static void
test_written_back_exactly (void)
{
  static const char *const texts[] = {
    PACK,
    "; by somebody\n\n; Level 7\n; a hint\n" BOARD "; par 300\n",
    "; Level 1\n; Size 3x2\n& $\n   \n\n; Level 2:\n; Size 1x1\n \n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *written = rewrite (texts[i], 0);

      g_assert_cmpstr (written, ==, texts[i]);
    }
}

static void
test_as_people_save_it (void)
{
  static const struct
  {
    const char *pattern, *replacement;
    guint n_warnings;
  } changes[] = {
    { " +\n", "\n" },          { " *\n", "  \t\r\n" }, { "\n", "\r" },
    { "; Level", ";LEVEL " },  { "H", "h" },           { "\n; Level 2", "\n\n\n; Level 2" },
    { "\\A", "\xef\xbb\xbf" }, { " S", "\xc2\xa0S" },  { "\\s+\\z", "", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (changes[i].pattern, 0, 0, NULL);
      g_autofree char *text =
          g_regex_replace_literal (regex, PACK, -1, 0, changes[i].replacement, 0, NULL);
      g_autofree char *written = rewrite (text, changes[i].n_warnings);

      g_assert_cmpstr (written, ==, PACK);
    }
}

static void
test_unusual_size_is_reported (void)
{
  g_autofree char *written = rewrite ("; Level 1\n&  $\n##\n", 1);

  g_assert_cmpstr (written, ==, "; Level 1\n; Size 4x2\n&  $\n##  \n");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "; Level 1\n&\n#?#\n", "in.txt:3: “?” in column 2 is no cell" },
    { "; Level 1\n&\n#\t#\n", "in.txt:3: a tab" },
    { "& $\n###\n", "in.txt:1: a level must start with" },
    { "; Level 1\n; Level 2\n&\n", "in.txt:1: the level has no rows" },
    { "; Level 1\n; Size 2x1\n&  $\n", "in.txt:3: the row is wider" },
    { "; Level 1\n; Size 2x1\n&\n#\n", "in.txt:1: the level has more rows" },
    { "; Level 1\n; Size 40000x40000\n&\n", "1024" },
    { "; Level 1\n; Size 0x0\n&\n", "in.txt:2: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (cw_test_try_pack ("in.txt", cases[i][0], NULL, &error));
      cw_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_too_many_levels (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= CW_MAX_LEVELS; i++)
    g_string_append (text, "; Level 1\n&\n");
  g_assert_null (cw_test_try_pack ("in.txt", text->str, NULL, &error));
  g_assert_error (error, CW_ERROR, CW_ERROR_LIMIT);
}

static void
test_sokoban_is_told_apart (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("in.txt", "; Level 1\n#####\n#@$.#\n#####\n");

  g_assert_cmpstr (pack->kit->id, ==, "sokoban");
}

static void
test_text_stays_text (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("in.txt", PACK);
  CwLevel *level = cw_pack_level (pack, 0);

  g_free (level->name);
  level->name = g_strdup ("two\n; Level 9");
  cw_notes_add_foreign (&level->notes, "lode-runner", "comment", NULL,
                        "a\n Level 5\nSize 1x1\n###");

  g_autofree char *text = cw_test_write_pack (pack, "out.txt");
  g_autoptr (CwPack) again = cw_test_parse_pack ("out.txt", text);
  g_assert_cmpuint (again->levels->len, ==, 2);
  g_assert_cmpint (cw_pack_level (again, 0)->height, ==, 16);
}

static void
test_losses (void)
{
  static const struct
  {
    const char *pack, *level;
    gboolean alters_play;
  } cases[] = {
    { "", "<set actor='platforms' name='hole-time' value='9'/>", TRUE },
    { "<set actor='guard' name='speed' value='50'/>", "", TRUE },
    { "<actor id='gold' class='static'/>", "", TRUE },
    { "<actor id='gem' extends='gold'/>", "", FALSE },
    { "", "<set actor='palette' name='brick' value='#112233'/>", FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml =
          g_strdup_printf ("<pack format='1' kit='lode-runner'>%s<level width='2' height='1'>%s"
                           "<map><row>&amp;0</row></map></level></pack>",
                           cases[i].pack, cases[i].level);
      g_autoptr (CwPack) pack = cw_test_parse_pack ("in.xml", xml);
      g_autoptr (GArray) losses =
          cw_format_find_losses (cw_format_for_saving ("out.txt", pack, NULL), pack);

      g_assert_cmpuint (losses->len, >, 0);
      g_assert_cmpint (g_array_index (losses, CwLoss, 0).alters_play, ==, cases[i].alters_play);
    }
}

static void
test_piece_with_no_character (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("in.txt", PACK);
  g_autoptr (GError) error = NULL;

  cw_pack_level (pack, 1)->layers[CW_LAYER_MAP][0] = cw_piece_from_literal ("guard{speed=50}");
  g_assert_null (cw_pack_save_bytes (pack, "out.txt", NULL, &error));
  cw_assert_contains (error->message, "no character for “guard{speed=50}”");
}

static void
test_corpus (void)
{
  g_autofree char *path = cw_test_corpus_path ("lode-runner/professional.txt");

  if (!path)
    return;

  g_autofree char *text = cw_test_read_file (path);
  g_autoptr (GRegex) blanks = g_regex_new (" +\n", 0, 0, NULL);
  g_autofree char *stripped = g_regex_replace_literal (blanks, text, -1, 0, "\n", 0, NULL);
  g_autofree char *written = rewrite (stripped, 0);
  g_assert_cmpstr (written, ==, text);
}

static void
test_trace (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (folder, "a.txt", "; Level 1\n; Size 7x1\n&@   $0\n");
  g_autofree char *out = NULL;

  g_assert_cmpint (cw_test_cli (&out, NULL, "play", path, "--level", "1", "--moves", ".20",
                                "--draws", "g1", "--trace", NULL),
                   ==, 0);
  cw_assert_contains (out, "0 playing 0 0 0 1,0=solid 5,0=gold #0=runner:0,0 #1=guard:6,0\n");
  cw_assert_contains (
      out, "\n5 playing 0 0 0 #1=guard:5,0\n6 playing 0 0 0\n7 playing 0 0 0 5,0=space\n");
  cw_assert_contains (out, "\n9 playing 0 0 0 5,0=gold\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lode-runner/is-written-back-exactly", test_written_back_exactly);
  g_test_add_func ("/lode-runner/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/lode-runner/an-unusual-size-is-reported", test_unusual_size_is_reported);
  g_test_add_func ("/lode-runner/refusals-name-line-and-cause", test_refusals);
  g_test_add_func ("/lode-runner/too-many-levels", test_too_many_levels);
  g_test_add_func ("/lode-runner/sokoban-is-told-apart", test_sokoban_is_told_apart);
  g_test_add_func ("/lode-runner/names-and-comments-stay-text", test_text_stays_text);
  g_test_add_func ("/lode-runner/losses", test_losses);
  g_test_add_func ("/lode-runner/a-piece-with-no-character", test_piece_with_no_character);
  g_test_add_func ("/lode-runner/a-stripped-corpus-pack", test_corpus);
  g_test_add_func ("/lode-runner/play-traces-movers-and-takes-draws", test_trace);
  return g_test_run ();
}
