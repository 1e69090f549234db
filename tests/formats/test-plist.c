/* Bullfrog's actor definitions as a property list. */
#include "base/cw-error.h"
#include "engine/cw-movers.h"
#include "model/cw-values.h"
#include "support/cw-test-files.h"

#define LIST(definitions)                                                                          \
  "<?xml version='1.0'?>\n"                                                                        \
  "<!DOCTYPE plist PUBLIC '-//Apple//DTD PLIST 1.0//EN' 'PropertyList-1.0.dtd'>\n"                 \
  "<plist version='1.0'><array>\n" definitions "</array></plist>\n"
#define DEFINITION(class, entries)                                                                 \
  "<dict><key>class</key><string>" class "</string>" entries "</dict>\n"
#define ENTRY(key, type, value) "<key>" key "</key><" type ">" value "</" type ">"

#define ROCK DEFINITION ("BFRock", ENTRY ("blocksMovement", "integer", "1"))
#define GNAT                                                                                       \
  DEFINITION ("BFGnat",                                                                            \
              ENTRY ("blocksMovement", "integer", "0") ENTRY ("moveSpeed", "real", "0.004")        \
                  ENTRY ("turnFrequency", "integer", "7") ENTRY ("turnSpeed", "real", "22.5"))

static void
assert_value (const CwPack *pack, const char *actor, const char *name, const char *expected)
{
  g_autoptr (CwValues) values = cw_values_new (pack, NULL, cw_piece_new (actor, NULL), NULL);

  g_assert_cmpstr (cw_values_text (values, name), ==, expected);
}

/* Returns: (transfer full): the export, which is the same by way of XML and the second time. */
static char *
rewrite (const char *text, GPtrArray *warnings)
{
  g_autoptr (CwPack) pack = cw_test_try_pack ("in.plist", text, warnings, NULL);
  g_autofree char *xml = cw_test_write_pack (pack, "pack.xml");
  g_autoptr (CwPack) from_xml = cw_test_parse_pack ("pack.xml", xml);
  g_autoptr (GArray) losses =
      cw_format_find_losses (cw_format_for_saving ("out.plist", from_xml, NULL), from_xml);
  char *first = cw_test_write_pack (from_xml, "out.plist");
  g_autoptr (CwPack) again = cw_test_try_pack ("out.plist", first, NULL, NULL);
  g_autofree char *second = cw_test_write_pack (again, "out.plist");

  g_assert_cmpuint (losses->len, ==, 0);
  g_assert_cmpstr (first, ==, second);
  return first;
}

static void
test_definitions (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("in.plist", LIST (ROCK GNAT));
  g_autoptr (CwRules) rules = cw_rules_new (pack, cw_pack_level (pack, 0), 1, 0, NULL);

  assert_value (pack, "rock-1", "passable", "false");
  assert_value (pack, "gnat-1", "passable", "true");
  assert_value (pack, "gnat-1", "move-speed", "0.004");
  assert_value (pack, "gnat-1", "turn-frequency", "7");
  assert_value (pack, "gnat-1", "turn-speed", "22.5");
  g_assert_cmpuint (cw_world_count_movers (rules->start), ==, 2);
}

static void
test_other_spellings (void)
{
  g_autofree char *clean = rewrite (LIST (ROCK GNAT), NULL);
  g_autofree char *odd = rewrite (
      "<array>" DEFINITION (" bfrock ", "<key>BlocksMovement</key><true/>")
          DEFINITION ("BFGnat", ENTRY ("turnSpeed", "string", " 22.50")
                                    ENTRY ("moveSpeed", "real", "4.0000001899898052e-3")
                                        ENTRY ("turnFrequency", "real", "7.0")
                                            ENTRY ("blocksMovement", "string", "NO")) "</array>",
      NULL);

  g_assert_cmpstr (odd, ==, clean);
  cw_assert_contains (clean, "<key>turnSpeed</key>\n      <real>22.5</real>");
  cw_assert_contains (clean, "<key>blocksMovement</key>\n      <true/>");
}

static void
test_unknown_is_reported_and_kept (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *written =
      rewrite (LIST (ROCK DEFINITION (
                   "BFHeron", "<key>nest</key><array><string>a &amp; "
                              "b</string></array>") "<!-- the quick one "
                                                    "-->\n" DEFINITION (
                                                        "BFGnat", ENTRY ("hum", "string", "loud"))),
               warnings);

  g_assert_cmpuint (warnings->len, ==, 2);
  cw_assert_contains (warnings->pdata[0], "in.plist:5: the class “BFHeron”");
  cw_assert_contains (warnings->pdata[1], "in.plist:7: the key “hum”");
  cw_assert_contains (written, "<string>a &amp; b</string>");
  cw_assert_contains (written, "<string>loud</string>");
  cw_assert_contains (written, "<!-- the quick one -->");
  g_assert_true (strstr (written, "BFRock") < strstr (written, "BFHeron"));
  g_assert_true (strstr (written, "BFHeron") < strstr (written, "BFGnat"));
  g_assert_null (strstr (written, "moveSpeed"));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "<plist><dict/></plist>", "must be one <array>" },
    { LIST ("<string/>"), "in.plist:4: a definition must be a <dict>" },
    { LIST ("<dict><key>class</key></dict>"), "pairs of a <key> and a value" },
    { LIST (DEFINITION ("BFGnat", ENTRY ("moveSpeed", "real", "0,005"))), "not “0,005”" },
    { LIST (DEFINITION ("BFGnat", ENTRY ("moveSpeed", "real", "nan"))), "not “nan”" },
    { LIST (DEFINITION ("BFGnat", ENTRY ("moveSpeed", "real", "3"))), "from 0 to 0.25" },
    { LIST (DEFINITION ("BFRock", ENTRY ("class", "string", "BFGnat"))), "gives class twice" },
    { "<!DOCTYPE plist [<!ENTITY a 'b'>]><plist><array/></plist>", "entities" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (cw_test_try_pack ("in.plist", cases[i][0], NULL, &error));
      cw_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_too_many (void)
{
  g_autoptr (GString) text = g_string_new ("<array>");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < CW_MAX_ACTORS; i++)
    g_string_append (text, ROCK);
  g_assert_null (
      cw_test_try_pack ("in.plist", g_string_append (text, "</array>")->str, NULL, &error));
  g_assert_error (error, CW_ERROR, CW_ERROR_LIMIT);
}

static void
test_losses (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("in.plist", LIST (GNAT));
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  cw_pack_level (pack, 0)->layers[CW_LAYER_MAP][0] = cw_piece_new ("water", NULL);
  cw_notes_add_foreign (&pack->notes, "plist", "definition", NULL, "</array><evil>");
  g_autoptr (GBytes) bytes = cw_pack_save_bytes (pack, "out.plist", warnings, NULL);
  g_assert_null (
      g_strstr_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), "evil"));
  cw_assert_contains (warnings->pdata[0], "not well formed");
  cw_assert_contains (warnings->pdata[1], "the levels and the rest of the pack are left out");

  cw_settings_set (pack->settings, "gnat", NULL, "manner", "chase");
  g_assert_null (cw_pack_save_bytes (pack, "out.plist", NULL, &error));
  cw_assert_contains (error->message, "manner for “gnat-1”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/plist/definitions-become-actors-in-a-level", test_definitions);
  g_test_add_func ("/plist/other-spellings-give-the-same", test_other_spellings);
  g_test_add_func ("/plist/what-is-unknown-is-reported-and-kept",
                   test_unknown_is_reported_and_kept);
  g_test_add_func ("/plist/refusals-name-their-cause", test_refusals);
  g_test_add_func ("/plist/too-many-definitions", test_too_many);
  g_test_add_func ("/plist/losses", test_losses);
  return g_test_run ();
}
