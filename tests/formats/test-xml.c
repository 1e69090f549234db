/* Our XML as people read, edit and save it; and kits, imports and single actors. */
#include "base/cw-resource.h"
#include "classes/cw-registry.h"
#include "formats/cw-kits.h"
#include "formats/xml/cw-xml-schema.h"
#include "formats/xml/cw-xml.h"
#include "model/cw-values.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"

#define EVERYTHING CW_SOURCE_DIR "/tests/samples/everything.xml"
#define TINY_KIT(body)                                                                             \
  "<kit format='1' id='tiny' empty='void'><actor id='void' class='static'><symbol "                \
  "char='r'/></actor>" body "</kit>"

static void
test_saves_what_was_read (void)
{
  g_autofree char *original = cw_test_read_file (EVERYTHING);
  g_autoptr (CwPack) pack = cw_test_load_pack (EVERYTHING);
  g_autofree char *saved = cw_test_write_pack (pack, "pack.xml");

  g_assert_cmpstr (saved, ==, original);
  g_assert_cmpstr (pack->name, ==, "Café & <caves> \"1\"");
  g_assert_cmpstr (cw_notes_get_detail (&pack->notes, "story"), ==, "Two lines,\nand a bell: \a");
}

typedef struct
{
  const char *name, *charset, *mark, *line_end;
} Saving;

static const Saving savings[] = {
  { "bom", "UTF-8", "\xef\xbb\xbf", "\n" },
  { "crlf", "UTF-8", "", "\r\n" },
  { "cr", "UTF-8", "", "\r" },
  { "utf-16le", "UTF-16LE", "\xef\xbb\xbf", "\r\n" },
  { "utf-16be", "UTF-16BE", "\xef\xbb\xbf", "\n" },
  { "latin-1", "ISO-8859-1", "", "\n" },
};

/* As a text editor does it, leaving the declaration as it was. */
static void
test_saved_another_way (gconstpointer data)
{
  const Saving *saving = data;
  g_autofree char *original = cw_test_read_file (EVERYTHING);
  g_autoptr (GString) text = g_string_new (original);
  g_autoptr (GError) error = NULL;
  gsize size = 0;

  g_string_replace (text, CW_XML_ESCAPE, "&#x241b;", 0);
  g_string_replace (text, "\n", saving->line_end, 0);
  g_string_prepend (text, saving->mark);
  char *converted = g_convert (text->str, -1, saving->charset, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (converted, size);
  g_autoptr (CwPack) pack = cw_pack_load_bytes (cw_registry (), "PACK.XML", bytes, NULL, &error);
  g_assert_no_error (error);
  g_autofree char *saved = cw_test_write_pack (pack, "pack.xml");
  g_assert_cmpstr (saved, ==, original);
}

static guint
count_new_lines (const char *before, const char *after)
{
  g_auto (GStrv) old = g_strsplit (before, "\n", 0);
  g_auto (GStrv) new = g_strsplit (after, "\n", 0);
  guint count = 0;

  for (guint i = 0; new[i]; i++)
    count += !g_strv_contains ((const char *const *) old, new[i]);
  return count;
}

static void
test_one_cell_changes_one_line (void)
{
  g_autoptr (CwPack) pack = cw_test_load_pack (EVERYTHING);
  g_autofree char *before = cw_test_write_pack (pack, "pack.xml");
  CwPiece *cells = cw_pack_level (pack, 0)->layers[CW_LAYER_MAP];

  cells[0] = cw_piece_from_literal ("dirt");
  g_autofree char *with_symbol = cw_test_write_pack (pack, "pack.xml");
  g_assert_cmpuint (count_new_lines (before, with_symbol), ==, 1);

  /* A piece that is new to the legend adds its key. */
  for (int delay = 0; delay < 300; delay++)
    {
      g_autofree char *text = g_strdup_printf ("boulder{delay=%d}", delay);

      cells[0] = cw_piece_from_literal (text);
      g_autofree char *with_key = cw_test_write_pack (pack, "pack.xml");
      g_assert_cmpuint (count_new_lines (before, with_key), ==, 2);
    }
}

static void
test_comment_outlives_its_element (void)
{
  g_autoptr (CwPack) pack = cw_test_load_pack (EVERYTHING);

  cw_settings_set (cw_pack_level (pack, 0)->settings, "clock", NULL, "time", NULL);
  g_autofree char *saved = cw_test_write_pack (pack, "pack.xml");
  cw_assert_contains (saved, "<!-- Tight on purpose. -->\n  </level>");
}

static char *
save_again (const char *text)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("pack.xml", text);

  return cw_test_write_pack (pack, "pack.xml");
}

static void
test_hints_for_other_tools_survive (void)
{
  g_autofree char *saved = save_again (
      "<?xml-model href='a--b.xsd'?><pack format='1' kit='sokoban' "
      "xmlns:s='http://www.w3.org/2001/XMLSchema-instance' s:noNamespaceSchemaLocation='c.xsd'>"
      "<?fold?><level width='1' height='1'/>"
      "<foreign format='xml' kind='instruction' anchor=''>a ?>&lt;b</foreign>"
      "<foreign format='xml' kind='instruction' anchor=''>XML</foreign></pack>");
  g_autofree char *again = save_again (saved);

  cw_assert_contains (saved, "?>\n<?xml-model href='a--b.xsd'?>\n<pack ");
  cw_assert_contains (saved, " xsi:noNamespaceSchemaLocation=\"c.xsd\"");
  cw_assert_contains (saved, "  <?fold?>\n  <level ");
  cw_assert_contains (saved, ">a ?>&lt;b</foreign>");
  g_assert_cmpstr (again, ==, saved);
}

static void
test_actor_as_text (void)
{
  g_autoptr (CwPack) pack = cw_test_load_pack (EVERYTHING);
  g_autofree char *text = cw_xml_write_actor (pack, pack->actors->pdata[0]);
  g_autoptr (GError) error = NULL;
  int line = 0;
  g_autoptr (CwActor) actor = cw_xml_read_actor (pack, text, &line, NULL);
  g_autofree char *again = cw_xml_write_actor (pack, actor);

  g_assert_cmpstr (again, ==, text);
  cw_assert_contains (text, "<!-- always -->");
  g_assert_null (cw_xml_read_actor (
      pack, "<actor id='a' class='static'>\n\n<set name='rond' value='true'/></actor>", &line,
      &error));
  g_assert_cmpint (line, ==, 3);
  cw_assert_contains (error->message, "did you mean “round”");
  g_assert_null (
      cw_xml_read_actor (pack, "<actor id='boulder' extends='light-boulder'/>", &line, NULL));
}

static void
test_import_brings_what_is_named (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack (
      "pack.xml",
      "<pack format='1'>" TINY_KIT (
          "<actor id='start' class='static' name='Ours'/>") "<import kit='boulder-dash' "
                                                            "actors='boulder start'/></pack>");
  const CwActor *boulder = cw_pack_find_actor (pack, "boulder", NULL);

  g_assert_nonnull (cw_pack_find_actor (pack, "diamond", NULL));
  g_assert_null (cw_pack_find_actor (pack, "clock", NULL));
  g_assert_cmpstr (cw_pack_find_actor (pack, "start", NULL)->name, ==, "Ours");
  g_assert_cmpuint (boulder->animations->len, >, 0);
  for (guint i = 0; i < boulder->symbols->len; i++)
    g_assert_cmpuint (g_array_index (boulder->symbols, CwSymbol, i).symbol, !=, 'r');
}

static void
test_files_travel_with_the_pack (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  const char *path = cw_test_folder_file (
      folder, "pack.xml", "<pack format='1' kit-file='tiny.xml'><import file='more.xml'/></pack>");
  const char *elsewhere = cw_test_folder_file (folder, "elsewhere/pack.xml", NULL);

  cw_test_folder_file (folder, "tiny.xml", TINY_KIT (""));
  cw_test_folder_file (folder, "more.xml", TINY_KIT ("<actor id='rock' extends='void'/>"));
  g_autoptr (CwPack) pack = cw_test_load_pack (path);
  g_autofree char *beside = cw_test_write_pack (pack, path);
  cw_assert_contains (beside, "kit-file=\"tiny.xml\"");
  cw_assert_contains (beside, "<import file=\"more.xml\"/>");

  g_assert_true (cw_pack_save (pack, elsewhere, NULL, NULL));
  g_autoptr (CwPack) moved = cw_test_load_pack (elsewhere);
  g_assert_true (moved->kit_embedded);
  g_assert_nonnull (cw_pack_find_actor (moved, "rock", NULL));
}

static void
test_kit_that_imports_itself (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (GError) error = NULL;
  const char *path =
      cw_test_folder_file (folder, "tiny.xml", TINY_KIT ("<import file='tiny.xml'/>"));

  g_assert_null (cw_xml_load_kit (cw_registry (), path, "tiny.xml", &error));
  cw_assert_contains (error->message, "circle");
}

static void
test_kit_from_pack (void)
{
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (CwPack) pack = cw_test_load_pack (EVERYTHING);
  g_autoptr (CwKit) kit = cw_kit_new_from_pack (pack, "mine", "Mine");
  g_autofree char *text = cw_xml_write_kit (kit);

  cw_test_folder_file (folder, "mine.xml", text);
  g_autoptr (CwPack) user = cw_test_load_pack (
      cw_test_folder_file (folder, "pack.xml", "<pack format='1' kit-file='mine.xml'/>"));
  g_autoptr (CwValues) goal = cw_values_new (user, NULL, cw_piece_new ("goal", NULL), NULL);
  g_assert_cmpstr (cw_values_text (goal, "required"), ==, "1");
  g_assert_nonnull (cw_actors_find (user->kit->actors, "light-boulder"));
}

static void
test_changed_kit_is_not_exported (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack (
      "pack.xml", "<pack format='1' kit='boulder-dash'><level width='9' height='9'/></pack>");

  pack->kit_embedded = TRUE;
  g_autofree char *text = cw_test_write_pack (pack, "pack.xml");
  g_autoptr (CwPack) same = cw_test_parse_pack ("pack.xml", text);
  g_free (cw_test_write_pack (same, "pack.bd"));

  g_autoptr (GString) edited = g_string_new (text);
  g_string_replace (edited, "name=\"crushes\" value=\"true\"", "name=\"crushes\" value=\"false\"",
                    1);
  g_autoptr (CwPack) changed = cw_test_parse_pack ("pack.xml", edited->str);
  g_assert_null (cw_pack_save_bytes (changed, "pack.bd", NULL, NULL));
}

/* Built-in kits are not validated as they load, so that is done here. */
static void
test_built_in_kit (gconstpointer id)
{
  g_autofree char *folder = g_build_filename ("kits", id, NULL);
  g_auto (GStrv) files = cw_resource_list (folder);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; files[i]; i++)
    {
      g_autofree char *name = g_build_filename (folder, files[i], NULL);
      g_autoptr (GBytes) bytes = cw_resource_read (name, NULL);
      int line = 0;

      [[maybe_unused]] g_autoptr (CwXmlNode) root = cw_xml_parse_valid (bytes, &line, &error);
      g_prefix_error (&error, "%s:%d: ", name, line);
      g_assert_no_error (error);
    }

  CwKit *kit = cw_kits_get (cw_registry (), id, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (kit->id, ==, id);

  g_autoptr (CwPack) pack = cw_pack_new (kit);
  pack->kit_embedded = TRUE;
  g_autofree char *text = cw_test_write_pack (pack, "pack.xml");
  g_autoptr (CwPack) alone = cw_test_parse_pack ("pack.xml", text);
  g_autofree char *again = cw_test_write_pack (alone, "pack.xml");
  g_assert_true (g_str_equal (again, text));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/xml/saves-what-was-read", test_saves_what_was_read);
  g_test_add_func ("/xml/one-cell-changes-one-line", test_one_cell_changes_one_line);
  g_test_add_func ("/xml/comment-outlives-its-element", test_comment_outlives_its_element);
  g_test_add_func ("/xml/hints-for-other-tools-survive", test_hints_for_other_tools_survive);
  g_test_add_func ("/xml/actor-as-text", test_actor_as_text);
  g_test_add_func ("/xml/import-brings-what-is-named", test_import_brings_what_is_named);
  g_test_add_func ("/xml/files-travel-with-the-pack", test_files_travel_with_the_pack);
  g_test_add_func ("/xml/kit-that-imports-itself", test_kit_that_imports_itself);
  g_test_add_func ("/xml/kit-from-pack", test_kit_from_pack);
  g_test_add_func ("/xml/changed-kit-is-not-exported", test_changed_kit_is_not_exported);
  for (guint i = 0; i < G_N_ELEMENTS (savings); i++)
    cw_test_add (test_saved_another_way, &savings[i], "/xml/saved-as/%s", savings[i].name);
  cw_test_add_for_kits (test_built_in_kit, "/xml/built-in-kit/KIT");
  return g_test_run ();
}
