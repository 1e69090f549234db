/* Kit files, and packs that carry their kit. */
#include "classes/cw-registry.h"
#include "formats/xml/cw-kit-file.h"
#include "model/cw-values.h"
#include "support/cw-test-files.h"

#include <glib/gstdio.h>

#define LEVEL                                                                                      \
  "<level name='One' width='5' height='3'><legend><key code='c' piece='crate'/></legend>"          \
  "<floor><row>_____</row><row>___._</row><row>_____</row></floor>"                                \
  "<map><row>#####</row><row>#@c #</row><row>#####</row></map><run moves='r'/></level>"

static const char source[] = "<pack format='1' kit='sokoban' name='Crates'>"
                             "<import kit='boulder-dash' actors='dirt'/>"
                             "<actor id='crate' extends='box' group='Mine'/>"
                             "<set actor='game' name='tick-length' value='75'/>" LEVEL "</pack>";
static const char user[] = "<pack format='1' kit-file='crates.xml'>" LEVEL "</pack>";

static const char *
save_kit (CwTestFolder *folder, const char *name)
{
  const char *path = cw_test_folder_file (folder, name, NULL);

  g_assert_cmpint (cw_test_cli (NULL, NULL, "convert", "--as-kit",
                                cw_test_folder_file (folder, "source.xml", source), path, NULL),
                   ==, 0);
  return path;
}

static void
assert_plays (const char *path)
{
  g_autoptr (CwPack) pack = cw_test_load_pack (path);
  g_autoptr (CwValues) game = cw_values_new_for_rule (pack, NULL, "game");
  g_autofree char *out = NULL;

  g_assert_cmpstr (cw_values_text (game, "tick-length"), ==, "75");
  g_assert_cmpuint (cw_pack_find_actor (pack, "dirt", NULL)->animations->len, >, 0);
  g_assert_cmpint (cw_test_cli (&out, NULL, "play", path, "--level", "1", "--moves", "r", NULL), ==,
                   0);
  cw_assert_contains (out, " won ");
}

static void
test_another_pack_uses_it (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();

  save_kit (folder, "crates.xml");
  assert_plays (cw_test_folder_file (folder, "user.xml", user));
}

static void
test_replacing_raises_the_revision (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();

  for (int revision = 1; revision <= 3; revision++)
    {
      g_autoptr (CwPack) pack =
          cw_kit_file_start_pack (cw_registry (), save_kit (folder, "Żółw 2.xml"), NULL);

      g_assert_cmpint (pack->kit->revision, ==, revision);
      g_assert_cmpstr (pack->kit->id, ==, "Zolw-2");
      g_assert_cmpstr (pack->kit->name, ==, "Crates");
      g_assert_cmpstr (pack->kit_file, ==, "Żółw 2.xml");
    }
}

static void
test_details (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.xml", source);
  const char *path = cw_test_folder_file (folder, "kit.xml", NULL);
  CwKitDetails details = { "A <b>", "Push & pull", cw_pack_level (pack, 0) };

  g_assert_true (cw_kit_file_save (pack, &details, path, NULL));

  g_autoptr (CwPack) started = cw_kit_file_start_pack (cw_registry (), path, NULL);
  g_assert_cmpstr (started->kit->name, ==, details.name);
  g_assert_cmpstr (started->kit->description, ==, details.description);
  g_assert_cmpint (started->kit->level_template->width, ==, 5);
  g_assert_cmpuint (started->kit->level_template->runs->len, ==, 0);
}

static void
test_a_template_forgets_a_replaced_rule (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (CwPack) pack = cw_test_parse_pack (
      "a.xml", "<pack format='1' kit='boulder-dash'><rule id='goal' class='cover'/></pack>");
  const char *path = cw_test_folder_file (folder, "kit.xml", NULL);

  g_assert_nonnull (
      cw_settings_get (pack->kit->level_template->settings, "goal", NULL, "required"));
  g_assert_true (cw_kit_file_save (pack, &(CwKitDetails){}, path, NULL));

  g_autoptr (CwPack) started = cw_kit_file_start_pack (cw_registry (), path, NULL);
  g_assert_nonnull (started);
}

static void
test_embedded_stands_alone (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *kit = save_kit (folder, "crates.xml");
  const char *packs[] = { source, user };

  for (guint i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      const char *in = cw_test_folder_file (folder, i ? "user.xml" : "source.xml", packs[i]);
      const char *alone = cw_test_folder_file (folder, "alone.xml", NULL);

      g_assert_cmpint (cw_test_cli (NULL, NULL, "convert", "--embed-kit", in, alone, NULL), ==, 0);
      if (packs[i] == user)
        g_assert_cmpint (g_unlink (kit), ==, 0);

      g_autoptr (CwPack) pack = cw_test_load_pack (alone);
      g_assert_true (pack->kit_embedded);
      g_assert_cmpuint (pack->imports->len, ==, 0);
      assert_plays (alone);
    }
}

static void
test_saved_over_its_own_kit (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *kit = save_kit (folder, "crates.xml");
  g_autoptr (CwPack) pack = cw_test_load_pack (cw_test_folder_file (folder, "user.xml", user));

  g_assert_true (cw_pack_save (pack, kit, NULL, NULL));
  assert_plays (kit);
}

static void
test_saved_beside_another_kit_of_that_name (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (CwTestFolder) elsewhere = cw_test_folder_new ();
  const char *moved = cw_test_folder_file (elsewhere, "user.xml", NULL);

  save_kit (folder, "crates.xml");
  cw_test_folder_file (
      elsewhere, "crates.xml",
      "<kit format='1' id='crates' empty='a'><actor id='a' class='static'/></kit>");

  g_autoptr (CwPack) pack = cw_test_load_pack (cw_test_folder_file (folder, "user.xml", user));
  g_assert_true (cw_pack_save (pack, moved, NULL, NULL));
  assert_plays (moved);
}

static void
test_refusals (void)
{
  static const char *const cases[][4] = {
    { "--as-kit", "--as-kit", "source.xml", "is a pack" },
    { "--as-kit", "--as-kit", "out.sok", "must end in .xml" },
    { "--embed-kit", "--embed-kit", "out.sok", "must end in .xml" },
    { "--embed-kit", "--as-kit", "out.xml", "either" },
  };
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *in = cw_test_folder_file (folder, "source.xml", source);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *out = cw_test_folder_file (folder, cases[i][2], NULL);
      g_autofree char *err = NULL;

      g_assert_cmpint (cw_test_cli (NULL, &err, "convert", cases[i][0], cases[i][1], in, out, NULL),
                       ==, 2);
      cw_assert_contains (err, cases[i][3]);
      g_assert_true (g_str_equal (in, out) || !g_file_test (out, G_FILE_TEST_EXISTS));
    }
  assert_plays (in);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kit-file/another-pack-uses-it", test_another_pack_uses_it);
  g_test_add_func ("/kit-file/revision", test_replacing_raises_the_revision);
  g_test_add_func ("/kit-file/details", test_details);
  g_test_add_func ("/kit-file/replaced-rule", test_a_template_forgets_a_replaced_rule);
  g_test_add_func ("/kit-file/embedded", test_embedded_stands_alone);
  g_test_add_func ("/kit-file/over-its-own-kit", test_saved_over_its_own_kit);
  g_test_add_func ("/kit-file/beside-another-kit", test_saved_beside_another_kit_of_that_name);
  g_test_add_func ("/kit-file/refusals", test_refusals);
  return g_test_run ();
}
