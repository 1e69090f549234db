/* Reading and writing GNU Robbo packs. */
#include "engine/cw-world.h"
#include "support/cw-test-formats.h"

/* The header takes 6 lines, and the size 2 more. */
#define HEADER "[name]\nTest\n[last_level]\n1\n[level]\n1\n"
#define DAT(tags, row, records)                                                                    \
  HEADER "[size]\n4.1\n" tags "[data]\n" row "\n[additional]\n" records "[end]\n"
#define PACK(extras, row)                                                                          \
  "<pack format='1' kit='robbo'><level name='A' width='4' height='1'>" extras "<map><row>" row     \
  "</row></map></level></pack>"
#define KEY(piece) "<legend><key code='x' piece='" piece "'/></legend>"

static void
test_records (void)
{
  static const char *const cases[][3] = {
    { "&", "0.0.&.2.7", "teleport{group=2,number=7}" },
    { "}", "0.0.}.1.0.0.0.0.0", "gun:down" },
    { "}", "0.0.}.3.2.1.1.0.0", "laser-gun:up{heading=left,travels=true}" },
    { "}", "0.0.}.0.0.2.0.1.1", "blaster:right{randomly=true,rotates=true}" },
    { "^", "0.0.^.2.1.1", "bird:left{aim=down,shoots=true}" },
    { "*", "0.0.*.3", "black-bear:up" },
    { "M", "0.0.M.2", "magnet:left" },
    { "M", "0.0.M.1.1", "magnet:down{rotates=true}" },
    { "=", "0.0.=.2", "lava:left" },
    { "l", "0.0.l.3", "shot:up" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *dat =
          g_strdup_printf (DAT ("", "%s..R", "1\n%s\n"), cases[i][0], cases[i][1]);
      g_autoptr (CwPack) pack = cw_test_parse_pack ("a.dat", dat);
      g_autofree char *written = cw_test_assert_round_trip (pack, "a.dat");

      g_assert_cmpstr (cw_piece_text (cw_pack_level (pack, 0)->layers[CW_LAYER_MAP][0]), ==,
                       cases[i][2]);
      cw_assert_contains (written, strstr (dat, "[data]"));
    }
}

static void
test_quotas (void)
{
  static const struct
  {
    const char *dat;
    gint32 required;
  } cases[] = {
    { DAT ("", "RTT!", "0\n"), 2 },
    { DAT ("[screws]\n1\n", "RTT!", "0\n"), 1 },
    { DAT ("[screws]\n0\n", "RTT!", "0\n"), 0 },
    { DAT ("[screws]\n3\n", "RTT?", "0\n"), 3 },
    { DAT ("[screws]\n3\n[screws]\n1\n", "RTT!", "0\n"), 1 },
    { DAT ("[screws]\n2402\n", "RTT!", "0\n"), 2 },
    { DAT ("[screws]\nf002\n", "RTT!", "0\n"), 2 },
    { DAT ("[screws]\n3\n", "R..!", "0\n"), 0 },
    { DAT ("", "RTT!", "0\n[screws]\n1\n"), 2 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CwPack) pack = cw_test_parse_pack ("a.dat", cases[i].dat);
      g_autoptr (CwRules) rules = cw_rules_new (pack, cw_pack_level (pack, 0), 1, 0, NULL);

      g_assert_cmpint (cw_world_counter (rules->start, cw_rules_find_counter (rules, "required")),
                       ==, cases[i].required);
      g_free (cw_test_assert_round_trip (pack, "a.dat"));
    }
}

/* Each case is a file, its only warning, and what must come back. */
static void
test_faults (void)
{
  static const char *const cases[][3] = {
    { DAT ("[screws]\n2401\n", "RT.!", "0\n"), ":10: this quota", "> [screws]\n2401\n[end]" },
    { DAT ("[colour]\nred\n", "R..!", "0\n"), ":10: this is not a colour", "red" },
    { DAT ("[author]\nA\n[author]\nB\n", "R..!", "0\n"), ":12: [author] is given twice", "\nB\n" },
    { DAT ("", "Rz.!", "0\n"), ":10: this row has an unknown symbol", "Rz.!" },
    { DAT ("", "R.R!", "0\n"), ":10: only the level’s last robot", "R.R!" },
    { DAT ("", "R..!##", "0\n"), ":10: this row is wider", "##" },
    { DAT ("", "R..!\nTTTT", "0\n"), ":11: rows beyond", "TTTT" },
    { DAT ("", "R..!", "1\n1.0.@.1\n"), ":13: this record does not match", "\n0\n1.0.@.1\n" },
    { DAT ("", "R@.!", "1\n1.0.@.4\n"), ":13: this record has a value out of range", "1.0.@.4" },
    { DAT ("", "R..!", "1\n9.0.@.1\n"), ":13: this record is for a cell outside", "9.0.@.1" },
    { DAT ("", "R..!", "1\n"), ":13: there are fewer records", "R..!" },
    { HEADER "[size]\n1.1\n[data]\nR\n", ":10: the last level has no [end]", "[end]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (CwPack) pack = cw_test_try_pack ("a.dat", cases[i][0], warnings, NULL);
      g_autofree char *written = cw_test_assert_round_trip (pack, "a.dat");

      g_assert_cmpuint (warnings->len, ==, 1);
      cw_assert_contains ((const char *) warnings->pdata[0], cases[i][1]);
      cw_assert_contains (written, cases[i][2]);
    }
}

static void
test_spellings (void)
{
  g_autoptr (CwPack) clean =
      cw_test_parse_pack ("a.dat", DAT ("[colour]\n000888\n", "R@.!", "1\n1.0.@.1\n"));
  g_autoptr (CwPack) typed = cw_test_parse_pack (
      "a.dat",
      "\xef\xbb\xbf[NAME] \r\nTest \r\n\r\n [Last_Level]\r\n1\r\n[level]\r\n\r\n 1\r\n"
      "[size]\r\n4 . 1\r\n[colour]\r\n888\r\n[data]\r\n\r\n\tR@.! \r\n[additional]\r\n1\r\n"
      " 1.0.@.1\t\r\n[end]\r\n[end]");
  g_autofree char *expected = cw_test_write_pack (clean, "a.xml");
  g_autofree char *found = cw_test_write_pack (typed, "a.xml");

  g_assert_cmpstr (found, ==, expected);
}

static void
test_text_stays_text (void)
{
  static const char description[] = "[end]\n[level]\n2\n> [data]\n[other]";
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", PACK ("", "R..!"));

  g_free (pack->name);
  pack->name = g_strdup ("[level]");
  cw_notes_set_detail (&cw_pack_level (pack, 0)->notes, "description", description);
  g_autofree char *text = cw_test_write_pack (pack, "a.dat");
  g_autoptr (CwPack) again = cw_test_parse_pack ("a.dat", text);
  g_assert_cmpstr (again->name, ==, "[level]");
  g_assert_cmpstr (cw_pack_level (again, 0)->name, ==, "A");
  g_assert_cmpstr (cw_notes_get_detail (&cw_pack_level (again, 0)->notes, "description"), ==,
                   description);
}

static void
test_equal_teleports (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", PACK (KEY ("teleport"), "xRxx"));
  g_autofree char *text = cw_test_write_pack (pack, "a.dat");

  cw_assert_contains (text, "0.0.&.1.0\n2.0.&.1.1\n3.0.&.1.2\n");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "[name]\nA\n", "a.dat: there is no [level]" },
    { HEADER "[data]\nR\n", "a.dat:7: [size] must come before [data]" },
    { HEADER "[size]\n4x1\n[data]\n", "a.dat:8: write the size" },
    { HEADER "[size]\n40000.1\n[data]\n", "a.dat:8: a level of 40000 × 1 is over the limit" },
    { DAT ("", "R.!", "0\n"), "a.dat:10: row 1 of this 4 × 1 map" },
    { HEADER "[size]\n1.1\n[end]\n", "a.dat:5: this level has no [data]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_assert_refused ("a.dat", cases[i][0], cases[i][1]);
}

static void
test_losses (void)
{
  static const char *const cases[][2] = {
    { PACK ("", "R.R!"), "only one robot" },
    { PACK (KEY ("blast:1"), "Rx.!"), "no object like “blast:1”" },
    { PACK (KEY ("gun:up{fire-chance=1}"), "Rx.!"), "no object like" },
    { PACK (KEY ("gun:up{fires=bird}"), "Rx.!"), "no object like" },
    { PACK (KEY ("gun:up-back"), "Rx.!"), "no object like" },
    { PACK ("<set actor='ammo' name='amount' value='1'/>", "R'.!"), "amount" },
    { PACK ("<set actor='goal' name='required' value='1'/>", "R?.!"), "would be ignored" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_assert_inexpressible (cases[i][0], "a.dat", cases[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/robbo/records-become-placed-values", test_records);
  g_test_add_func ("/robbo/quotas", test_quotas);
  g_test_add_func ("/robbo/faults-are-reported-and-kept", test_faults);
  g_test_add_func ("/robbo/every-spelling-gives-the-same-pack", test_spellings);
  g_test_add_func ("/robbo/text-stays-text", test_text_stays_text);
  g_test_add_func ("/robbo/equal-teleports-are-numbered", test_equal_teleports);
  g_test_add_func ("/robbo/bad-files-are-refused", test_refusals);
  g_test_add_func ("/robbo/what-would-play-differently-is-not-written", test_losses);
  return g_test_run ();
}
