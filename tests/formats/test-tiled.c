/* Tiled maps: there and back, as Tiled changes and saves them. */
#include "classes/cw-registry.h"
#include "engine/cw-layout.h"
#include "formats/cw-kits.h"
#include "support/cw-test-cases.h"
#include "support/cw-test-files.h"

#define PACK(level)                                                                                \
  "<properties><property name='cavewright-pack'><![CDATA[<pack format='1' "                        \
  "kit='boulder-dash'>" level "</pack>]]></property></properties>"
#define TILE(id, piece)                                                                            \
  "<tile id='" id "'><properties><property name='cavewright-piece' value='" piece                  \
  "'/></properties></tile>"
#define TILESET "<tileset firstgid='1'>" TILE ("0", "wall") TILE ("1", "firefly:left") "</tileset>"
#define SHAPED                                                                                     \
  "<level name='' width='3' height='1'><shapes><line x1='0' y1='0' x2='2' y2='0' "                 \
  "actor='wall'/></shapes></level>"
#define GROUP(layers)                                                                              \
  "<group name='Renamed'><properties><property name='cavewright-level' "                           \
  "value='1'/></properties>" layers "</group>"
#define LAYER(data) "<layer width='3' height='1'>" data "</layer>"
#define CSV(tiles) LAYER ("<data encoding='csv'>" tiles "</data>")
#define BASE64(compression, text)                                                                  \
  LAYER ("<data encoding='base64' compression='" compression "'>\n " text "\n</data>")
#define MAP(body) "<map>" PACK (SHAPED) TILESET "\n" body "</map>"

/* Each holds a firefly, a wall and a firefly. */
static const char *const readable[][2] = {
  { "csv", MAP (GROUP (CSV ("\n2,1,\n2\n"))) },
  { "elements",
    MAP (GROUP (LAYER ("<data><tile gid='2'/><tile gid='1'/><tile gid='2'/></data>"))) },
  { "base64", MAP (GROUP (BASE64 ("", "AgAAAAEAAAACAAAA"))) },
  { "zlib", MAP (GROUP (BASE64 ("zlib", "eJxjYmBgYARiJiAGAAA0AAY="))) },
  { "gzip", MAP (GROUP (BASE64 ("gzip", "H4sIAAAAAAACA2NiYGBgBGImIAYA5ZBN8QwAAAA="))) },
  { "stacked-layers", MAP (GROUP (CSV ("1,1,0") CSV ("2,0,2"))) },
};

static const char *const refused[][3] = {
  { "foreign", "<map/>", "not a map that Cavewright exported" },
  { "infinite", "<map infinite='1'>" PACK ("") "</map>", "infinite" },
  { "bad-pack", "<map>" PACK ("<levle/>") "</map>", "cavewright-pack" },
  { "outside-tileset", MAP ("<tileset source='a.tsx'/>"), "a.tmx:2: the tileset" },
  { "unknown-actor", MAP ("<tileset>" TILE ("5", "bolder") "</tileset>"), "boulder" },
  { "unknown-tile", MAP (GROUP (CSV ("1,9,1"))), "1,0 is no actor" },
  { "flipped", MAP (GROUP (CSV ("1,1,2147483650"))), "2,0 is flipped" },
  { "too-few", MAP (GROUP (CSV ("1,1"))), "damaged" },
  { "too-many", MAP (GROUP (CSV ("1,1,1,1"))), "damaged" },
  { "inflates-too-far", MAP (GROUP (BASE64 ("zlib", "eJxjYmBgYARiJigeZY+yqcEGAClTAPs="))),
    "damaged" },
  { "empty-zlib", MAP (GROUP (BASE64 ("zlib", ""))), "damaged" },
  { "zstd", MAP (GROUP (BASE64 ("zstd", "AAAA"))), "zstd" },
  { "too-large", MAP (GROUP ("<layer width='99999' height='99999'/>")), "1024" },
  { "stray-text", MAP ("note"), "a.tmx:2: there is stray text" },
  { "no-data", MAP (GROUP (LAYER (""))), "<data>" },
  { "no-layers", MAP (GROUP ("")), "needs tile layers" },
  { "loose-layer", MAP (CSV ("1,1,1")), "drag it into a group" },
};

static void
test_readable (gconstpointer text)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack ("a.tmx", text);
  const CwLevel *level = cw_pack_level (pack, 0);
  g_autoptr (CwCanvas) canvas = cw_lay_out (pack, level, 1, 0);

  g_assert_cmpstr (level->name, ==, "Renamed");
  for (int x = 0; x < 3; x++)
    g_assert_cmpstr (cw_piece_text (canvas->cells[x]), ==, x == 1 ? "wall" : "firefly:left");
  g_assert_cmpuint (level->shapes->len, ==, 1);
  g_assert_cmpuint (level->layers[CW_LAYER_PAINT][1], ==, CW_NO_PIECE);
}

static void
test_refused (gconstpointer data)
{
  const char *const *refusal = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (cw_test_try_pack ("a.tmx", refusal[1], NULL, &error));
  cw_assert_contains (error->message, refusal[2]);
}

static void
test_resizing_flattens_with_a_warning (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CwPack) pack = cw_test_try_pack (
      "a.tmx", MAP (GROUP ("<layer width='1' height='2'><data encoding='csv'>0,1</data></layer>")),
      warnings, NULL);
  const CwLevel *level = cw_pack_level (pack, 0);

  g_assert_cmpint (level->height, ==, 2);
  g_assert_cmpuint (level->shapes->len, ==, 0);
  g_assert_cmpstr (cw_piece_text (level->layers[CW_LAYER_MAP][0]), ==, "space");
  g_assert_cmpstr (cw_piece_text (level->layers[CW_LAYER_MAP][1]), ==, "wall");
  g_assert_cmpuint (warnings->len, ==, 1);
  cw_assert_contains (warnings->pdata[0], "changed size");
}

static void
test_additions_are_kept_or_named (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CwPack) pack = cw_test_try_pack (
      "a.tmx",
      MAP ("<!-- Too easy? -->" GROUP ("<properties><property name='music'/></properties>\n"
                                       "<wangsets><wangset/></wangsets>" CSV ("1,1,1"))),
      warnings, NULL);
  g_autofree char *saved = cw_test_write_pack (pack, "a.tmx");

  cw_assert_contains (saved, "Too easy?");
  g_assert_cmpuint (warnings->len, ==, 2);
  cw_assert_contains (warnings->pdata[0], "a.tmx:2: the property “music”");
  cw_assert_contains (warnings->pdata[1], "a.tmx:3: <wangsets>");
}

static void
test_a_floor_tile_goes_to_the_floor (void)
{
  g_autoptr (CwPack) pack = cw_test_parse_pack (
      "a.tmx",
      "<map>" PACK ("<actor id='wall' class='static'><set name='floor' value='true'/></actor>")
          TILESET GROUP (CSV ("1,0,2")) "</map>");
  const CwLevel *level = cw_pack_level (pack, 0);

  g_assert_cmpstr (cw_piece_text (level->layers[CW_LAYER_FLOOR][0]), ==, "wall");
  g_assert_cmpstr (cw_piece_text (level->layers[CW_LAYER_MAP][0]), ==, "space");
  g_assert_cmpstr (cw_piece_text (level->layers[CW_LAYER_MAP][2]), ==, "firefly:left");
}

static void
assert_same_pack (const CwPack *pack, const char *map)
{
  g_autoptr (CwPack) again = cw_test_parse_pack ("a.tmx", map);
  g_autofree char *before = cw_test_write_pack (pack, "a.xml");
  g_autofree char *after = cw_test_write_pack (again, "a.xml");

  g_assert_cmpstr (after, ==, before);
}

static void
assert_comes_back_whole (const CwPack *pack)
{
  g_autofree char *map = cw_test_write_pack (pack, "a.tmx");

  assert_same_pack (pack, map);
}

static void
test_packs_come_back_whole (void)
{
  g_autoptr (CwPack) starter = cw_kits_load_starter (cw_registry (), "boulder-dash", NULL);
  g_auto (GStrv) kits = cw_kits_list ();

  assert_comes_back_whole (starter);
  for (guint i = 0; kits[i]; i++)
    {
      g_autoptr (CwPack) pack = cw_pack_new (cw_kits_get (cw_registry (), kits[i], NULL));

      g_ptr_array_add (pack->levels, cw_level_copy (pack->kit->level_template));
      assert_comes_back_whole (pack);
    }
}

static void
test_tiled_saves_it_again (void)
{
  g_autofree char *tiled = g_find_program_in_path ("tiled");

  if (!tiled)
    {
      g_test_skip ("Tiled is not installed");
      return;
    }
  g_autoptr (CwTestFolder) folder = cw_test_folder_new ();
  g_autoptr (CwPack) pack = cw_kits_load_starter (cw_registry (), "boulder-dash", NULL);
  const char *ours = cw_test_folder_file (folder, "ours.tmx", NULL);
  const char *theirs = cw_test_folder_file (folder, "theirs.tmx", NULL);
  g_autofree char *home = g_strconcat ("HOME=", folder->path, NULL);
  const char *command[] = { tiled, "--export-map", "tmx", ours, theirs, NULL };
  const char *environment[] = { "QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8", home, NULL };

  g_assert_true (cw_pack_save (pack, ours, NULL, NULL));
  g_assert_true (g_spawn_sync (NULL, (char **) command, (char **) environment,
                               G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL, NULL, NULL, NULL));

  g_autofree char *map = cw_test_read_file (theirs);
  cw_assert_contains (map, "tiledversion=");
  cw_assert_contains (map, "base64\">iVBOR");
  assert_same_pack (pack, map);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (readable); i++)
    cw_test_add (test_readable, readable[i][1], "/tiled/reads/%s", readable[i][0]);
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    cw_test_add (test_refused, refused[i], "/tiled/refuses/%s", refused[i][0]);
  g_test_add_func ("/tiled/resizing-flattens-with-a-warning",
                   test_resizing_flattens_with_a_warning);
  g_test_add_func ("/tiled/a-floor-tile-goes-to-the-floor", test_a_floor_tile_goes_to_the_floor);
  g_test_add_func ("/tiled/packs-come-back-whole", test_packs_come_back_whole);
  g_test_add_func ("/tiled/tiled-saves-it-again", test_tiled_saves_it_again);
  g_test_add_func ("/tiled/additions-are-kept-or-named", test_additions_are_kept_or_named);
  return g_test_run ();
}
