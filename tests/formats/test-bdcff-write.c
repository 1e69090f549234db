/* What an export keeps, and that it is a file which GDash loads without complaint. */
#include "engine/cw-layout.h"
#include "formats/bdcff/cw-bdcff-elements.h"
#include "formats/bdcff/cw-bdcff.h"
#include "support/cw-test-bdcff.h"

#define EVERYTHING CW_SOURCE_DIR "/tests/samples/everything.bd"
#define SMALL(lines) CW_BDCFF_CAVE ("Size=4 3\n" lines)

static void
test_everything_survives (void)
{
  g_autofree char *everything = cw_test_read_file (EVERYTHING);
  g_autofree char *warnings = NULL;
  g_autoptr (CwPack) pack = cw_test_bdcff_read (everything, &warnings);
  g_autofree char *export = cw_test_bdcff_write (pack);

  g_assert_cmpstr (export, ==, everything);
  g_assert_cmpstr (cw_notes_get_detail (&pack->notes, "story"), ==, " one\ntwo \"é\" ");
  cw_assert_contains (warnings, "its CheckSum is wrong");
}

static void
test_checksum_follows_the_cave (void)
{
  g_autofree char *warnings = NULL;
  g_autoptr (CwPack) pack =
      cw_test_bdcff_read (CW_BDCFF_CAVE ("RandSeed=5\nInitialFill=WALL\n[replay]\nCheckSum=5\n"
                                         "[/replay]\n"),
                          &warnings);
  CwLevel *level = cw_pack_level (pack, 0);

  g_array_set_size (level->settings, 0);
  g_ptr_array_add (level->runs, cw_run_new (3, 9, "r\n r lk"));
  g_autofree char *export = cw_test_bdcff_write (pack);
  cw_assert_contains (export, "Level=1\nRandomSeed=0\nCheckSum=1027322201\n");
  cw_assert_contains (export, "Level=3\nRandomSeed=9\nCheckSum=1027322201\nMovements=r2 lk\n");
}

/* Returns: (transfer full): the export, having checked that it lays out the same. */
static char *
export_same_cells (const CwPack *pack)
{
  char *export = cw_test_bdcff_write (pack);
  g_autoptr (CwPack) again = cw_test_bdcff_read (export, NULL);
  g_autoptr (CwCanvas) before = cw_lay_out (pack, cw_pack_level (pack, 0), 1, 3);
  g_autoptr (CwCanvas) after = cw_lay_out (again, cw_pack_level (again, 0), 1, 3);
  gsize size = sizeof (CwPiece) * before->width * before->height;

  g_assert_cmpmem (before->cells, size, after->cells, size);
  g_assert_cmpuint (cw_twister_next (&before->twister), ==, cw_twister_next (&after->twister));
  return export;
}

static void
test_paint (void)
{
  static const char *const files[][2] = {
    { SMALL (CW_BDCFF_MAP ("....\n....\n....\n")), "....\n.d..\n....\n[/map]\n[/cave]" },
    { SMALL (CW_BDCFF_OBJECTS ("[Level=1]\nPoint=1 1 WALL\n")), "[/Level]\nPoint=1 1 DIAMOND\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (CwPack) pack = cw_test_bdcff_read (files[i][0], NULL);

      cw_level_ensure_layer (cw_pack_level (pack, 0), CW_LAYER_PAINT, CW_NO_PIECE)[5] =
          cw_bdcff_element ("DIAMOND");
      g_autofree char *export = export_same_cells (pack);
      cw_assert_contains (export, files[i][1]);
    }
}

static void
test_objects_that_break_gdash (void)
{
  g_autoptr (CwPack) pack = cw_test_bdcff_read (
      SMALL (CW_BDCFF_OBJECTS ("Maze=0 0 3 0 1 2 50 -1 1 1 1 1 WALL DIRT perfect\n"
                               "FloodFill=1 1 NONE DIRT\nRaster=1 1 5 2 0 1 DIAMOND\n"
                               "Raster=3 2 1 1 2 1 BOULDER\n")),
      NULL);

  cw_shape_drag_handle (&g_array_index (cw_pack_level (pack, 0)->shapes, CwShape, 3), 1, 0, 2);
  g_autofree char *export = export_same_cells (pack);
  cw_assert_contains (export, "[objects]\nRandomFill=0 0 3 0 -1 1 1 1 1 WALL\n"
                              "Raster=1 1 1 2 1 1 DIAMOND\nRaster=0 2 2 1 2 1 BOULDER\n[/objects]");
}

static void
test_more_elements_than_codes (void)
{
  g_autoptr (CwPack) pack = cw_test_bdcff_read (CW_BDCFF_CAVE (""), NULL);
  CwPiece *map = cw_level_ensure_layer (cw_pack_level (pack, 0), CW_LAYER_MAP, cw_bdcff_none ());

  for (guint i = 0; i < pack->kit->actors->len; i++)
    {
      CwPiece piece = cw_piece_new (((CwActor *) pack->kit->actors->pdata[i])->id, NULL);

      if (cw_pack_resolve_piece (pack, &piece, NULL) && piece != cw_bdcff_none ())
        *map++ = piece;
    }
  g_autofree char *export = export_same_cells (pack);
  cw_assert_contains (export, "=NONE\n[/mapcodes]");
  cw_assert_contains (export, "\nPoint=");
}

static void
test_text_stays_text (void)
{
  static const char *const kinds[] = { "comment", "key", "highscore", "mapcodes" };
  static const char hostile[] = "x\n[/cave]\r[cave]\nCaveTime=1";
  g_autoptr (CwPack) pack = cw_test_bdcff_read (CW_BDCFF_CAVE (""), NULL);
  CwLevel *level = cw_pack_level (pack, 0);

  g_free (level->name);
  level->name = g_strdup (hostile);
  cw_notes_set_detail (&level->notes, "story", hostile);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      cw_notes_add_foreign (&level->notes, CW_BDCFF_ID, kinds[i], NULL, hostile);
      cw_notes_add_foreign (&pack->notes, CW_BDCFF_ID, kinds[i], NULL, hostile);
    }

  g_autofree char *export = cw_test_bdcff_write (pack);
  g_autoptr (CwPack) again = cw_test_bdcff_read (export, NULL);
  g_assert_cmpuint (again->levels->len, ==, 1);
  level = cw_pack_level (again, 0);
  g_assert_cmpuint (level->settings->len + again->settings->len, ==, 0);
  g_assert_cmpstr (level->name, ==, "x [/cave] [cave] CaveTime=1");
  g_assert_cmpstr (cw_notes_get_detail (&level->notes, "story"), ==, hostile);
}

static char *
damage (GRand *random)
{
  static const char odd_bytes[] = " \t\n;=[]/\\-0.9kF";
  g_autofree char *everything = cw_test_read_file (EVERYTHING);
  g_auto (GStrv) lines = g_strsplit (everything, "\n", -1);
  int n_lines = (int) g_strv_length (lines);

  for (int n_faults = g_rand_int_range (random, 1, 6); n_faults > 0; n_faults--)
    {
      char **line = &lines[g_rand_int_range (random, 0, n_lines)];
      char *copy = g_strdup (lines[g_rand_int_range (random, 0, n_lines)]);
      char *byte = *line + g_rand_int_range (random, 0, (int) strlen (*line) + 1);

      if (g_rand_boolean (random) && *byte && g_str_is_ascii (*line))
        *byte = odd_bytes[g_rand_int_range (random, 0, sizeof odd_bytes)];
      else
        {
          g_free (*line);
          *line = g_steal_pointer (&copy);
        }
      g_free (copy);
    }
  return g_strjoinv ("\n", lines);
}

/* Whatever loads can be exported, settles at the first export, and keeps its cells. */
static void
test_damaged_files_settle (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < (g_test_thorough () ? 20000 : 300); i++)
    {
      g_autofree char *text = damage (random);
      g_autoptr (CwPack) pack = cw_test_try_pack ("t.bd", text, NULL, NULL);

      if (!pack)
        continue;
      g_autofree char *export = cw_test_bdcff_write (pack);
      g_autoptr (CwPack) again = cw_test_parse_pack ("t.bd", export);
      g_autofree char *before = cw_test_bdcff_picture (pack, 1, 0);
      g_autofree char *after = cw_test_bdcff_picture (again, 1, 0);
      g_assert_cmpstr (before, ==, after);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bdcff/write/everything-survives", test_everything_survives);
  g_test_add_func ("/bdcff/write/checksum-follows-the-cave", test_checksum_follows_the_cave);
  g_test_add_func ("/bdcff/write/paint", test_paint);
  g_test_add_func ("/bdcff/write/objects-that-break-gdash", test_objects_that_break_gdash);
  g_test_add_func ("/bdcff/write/more-elements-than-codes", test_more_elements_than_codes);
  g_test_add_func ("/bdcff/write/text-stays-text", test_text_stays_text);
  g_test_add_func ("/bdcff/write/damaged-files-settle", test_damaged_files_settle);
  return g_test_run ();
}
