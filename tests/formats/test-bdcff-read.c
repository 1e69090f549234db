/* What BDCFF files mean: clean ones, old ones, and those that people have typed or damaged. */
#include "formats/bdcff/cw-bdcff.h"
#include "model/cw-values.h"
#include "support/cw-test-bdcff.h"
#include "support/cw-test-cases.h"

#define GAME CW_BDCFF_GAME
#define CAVE CW_BDCFF_CAVE
#define MAP CW_BDCFF_MAP
#define OBJECTS CW_BDCFF_OBJECTS
#define EMPTY_CAVE "[cave]\n[/cave]\n"
#define SMALL(lines) CAVE ("Size=4 3\n" lines)

typedef struct
{
  const char *name;
  const char *file;
  /* Of the first level, one a line: "piece attribute=value", "moves=…", or the rows after "map=" */
  const char *facts;
  const char *warning; /* a part of the warnings, or NULL for none */
  const char *kept;    /* a part of the export, or NULL */
} Case;

static const Case cases[] = {
  { "words-carry-upwards", CAVE ("CaveTime=100 80\nDiamondValue=7\n"),
    "clock time=100 80\ngoal value=7\ngoal extra-value=0" },
  { "bad-word-is-left-to-the-next-field", CAVE ("AcidProperties=0.5\n"),
    "acid food=dirt\nacid spread-chance=0.5", "t.bd:5: there is no element “0.5”" },
  { "ratio-is-of-the-size", CAVE ("AmoebaThreshold=0.5 0.1\nSize=20 12\n"),
    "amoeba threshold=120 24\namoeba-2 threshold=200" },
  { "pushing-is-inherited", CAVE ("PushingBoulderProb=0.125 0.5\nPushingMegaStonesAfterSweet=on\n"),
    "nut push-chance=0.125\nnitro boosted-push-chance=0.5\nmega-boulder boosted-push-chance=1" },
  { "delay-implies-plck", CAVE ("CaveDelay=3\n"), "clock scheduling=plck" },
  { "frame-time-beats-engine", CAVE ("FrameTime=90\nEngine=BD1\n"), "clock scheduling=ms" },
  { "scheduling-beats-both", CAVE ("CaveScheduling=bd2\nFrameTime=90\n"), "clock scheduling=bd2" },
  { "permeability-is-unpredictable", CAVE ("SlimePermeability=0.5\n"), "slime predictable=false" },
  { "mask-is-predictable", CAVE ("SlimePermeabilityC64=3\nSlimePermeability=0.5\n"),
    "slime predictable=true\nslime permeability=0.5" },
  { "engine-bd1", CAVE ("PALTiming=false\nEngine=bd1\n"),
    "clock pal=false\nclock delay=12 6 3 1 0\nedges wrap=rows\nmagic-wall breaks-scan=true\n"
    "amoeba timer-starts-at-once=true\nlife first-is-active=false" },
  { "engine-bd2", CAVE ("Engine=BD2\n"), "clock delay=9 8 7 6\namoeba timer-starts-at-once=false" },
  { "engine-plck", CAVE ("Engine=PLCK\n"), "clock scheduling=plck\nedges scan-border=false" },
  { "engine-1stb", CAVE ("Engine=1stB\n"),
    "dirt looks-like=dirt-2\nreversal flips-at-hatching=true\nblasts short=false" },
  { "engine-crdr", CAVE ("Engine=CrDr\n"),
    "clock scheduling=crdr7\nskeleton worth=1\nwater spares-below=true" },
  { "engine-crli", CAVE ("Engine=CrLi\n"),
    "magic-wall zero-is-endless=false\namoeba enclosed-becomes=diamond-birth:1" },
  { "engine-in-header", "[BDCFF]\nEngine=BD2\n[game]\n" EMPTY_CAVE "[/game]\n[/BDCFF]\n",
    "clock scheduling=bd2" },
  { "unknown-engine", CAVE ("Engine=BD9\n"), "clock pal=false", ":5: Engine must", "; Engine=BD9" },
  { "game-keys-beat-engine", GAME ("PALTiming=false\n" EMPTY_CAVE "Engine=BD1\nCaveTime=50\n"),
    "clock pal=false\nclock scheduling=bd1\nclock time=50" },
  { "game-keys-have-no-side-effects", GAME ("CaveDelay=3\nSlimePermeability=0.5\n" EMPTY_CAVE),
    "clock scheduling=ms\nslime predictable=true" },
  { "game-ratio-is-inherited-as-cells",
    GAME ("AmoebaThreshold=0.5\nSize=20 12\n[cave]\nSize=40 22\n[/cave]\n"),
    "amoeba threshold=120" },
  { "cave-undoes-game-key", GAME ("CaveTime=50\n[cave]\nCaveTime=999\n[/cave]\n"),
    "clock time=999" },
  { "effects", CAVE ("Effect=EXPLOSION3S SCANN_BOULDER\nEffect=acideffect NONE\n"),
    "explosion:3 next=boulder\nexplosion:2 next=\nacid becomes=nothing" },
  { "old-keys",
    CAVE ("SnapExplosions=true\nBD1Scheduling=true\nCaveDelay=1\nAmoebaProperties=WALL2 "
          "FALLING_DIAMOND\nEffect=BOUNCING_BOULDER EXPLOSION2D\nEffect=DIRT HEXPANDING_WALL\n"
          "Effect=STARTING_FALING_DIAMOND BLADDERd9\n"),
    "player snap-leaves=explosion:1\nclock scheduling=bd1\namoeba "
    "too-big-becomes=destructible-steel"
    "\namoeba enclosed-becomes=diamond:falling\nboulder lands-as=diamond-birth:2\n"
    "dirt looks-like=expanding-wall-horizontal\ndiamond starts-as=bladder:8" },
  { "old-intermission",
    "[BDCFF]\n[game]\n[cave]\nIntermission=true\nSize=20 12\n[/cave]\n[/game]\n[/BDCFF]\n",
    "session view-right=19", NULL,
    "FillRect=0 11 39 21 STEELWALL\nFillRect=19 0 39 21 STEELWALL\n" },
  { "three-colours", CAVE ("Colors=red atari5 c64dtvA0\n"),
    "palette ground=Red\npalette metal=Atari05\npalette life=C64DTVa0\npalette liquid=Red" },
  { "five-colours", CAVE ("Colors=Blue 12345 #AABBCC Red Cyan\n"),
    "palette surround=Blue\npalette background=#123405\npalette liquid=#aabbcc\npalette "
    "life=Cyan" },
  { "bad-colour", CAVE ("Colors=Red #abc Red\n"), "palette ground=Orange",
    "“#abc” is not a colour" },
  { "some-cave-is-selectable", GAME ("[cave]\nSelectable=no\n[/cave]\n" EMPTY_CAVE),
    "session selectable=false" },
  { "large-cave-is-all-visible", CAVE ("Size=60 30\n"), "session view-right=1023", NULL,
    "Size=60 30 0 0 59 29\n" },

  { "codes-defined-later",
    GAME (
        "[cave]\nSize=2 1\n" MAP ("!;\n") "[/cave]\n[mapcodes]\n!=WALL\n ;=BOULDER\n[/mapcodes]\n"),
    "map=wr\n" },
  { "codes-of-two-bytes",
    GAME ("[mapcodes]\nLength=2\nab=WALL\nac=DIAMOND\n[/mapcodes]\n[cave]\nSize=3 1\n" MAP (
        "ab  ac\n") "[/cave]\n"),
    "map=w d\n" },
  { "objects-over-map", SMALL (MAP ("....\n.r..\n....\n") OBJECTS ("Join=1 1 BOULDER DIAMOND\n")),
    "map=....\n.r..\n..d.\n" },
  { "raster-of-none-draws-two", SMALL (OBJECTS ("Raster=2 1 0 1 2 1 DIAMOND\n")),
    "map=WWWW\nd.dW\nWWWW\n", NULL, "Raster=2 1 0 1 2 1 DIAMOND\n" },
  { "level-blocks",
    SMALL (OBJECTS ("[Level=2 3]\nPoint=1 1 WALL\n[/level]\nPoint=2 1 DIAMOND\n[Level=]\n"
                    "Point=0 0 SPACE\n")),
    "map=WWWW\nW.dW\nWWWW\n", NULL, "[Level=2,3]\nPoint=1 1 WALL\n[/Level]\nPoint=2 1 DIAMOND\n" },
  { "level-dash", SMALL (OBJECTS ("[Level=1-3]\nPoint=1 1 WALL\n")), "map=WWWW\nWw.W\nWWWW\n",
    ":7: levels are listed", "[Level=1,3]\n" },
  { "demo", CAVE ("[demo]\n.2 t r\nr2 3U\n[/demo]\n"), "moves=.3 r3 U3", NULL,
    "[demo]\n.2 t r r2 3U\n[/demo]" },
  { "moves", CAVE ("[replay]\nMovements=ud ru2 l0\nF k\n[/replay]\n"), "moves=u ur2 F k" },
  { "moves-run-together", CAVE ("[replay]\nMovements=.30ur7\n[/replay]\n"), "moves=.30 ur7",
    ":5: some moves have no space" },

  { "blanks-and-case",
    "\n [bdcff] \nversion = 0.5\n[GAME]\n\t[Cave]\t\n  cavetime =  9\t8 \n"
    "[/cave]\n[/game]\n[/BDCFF]\n\x1a",
    "clock time=9 8" },
  { "trailing-comments", CAVE ("CaveTime=9 ; quick\nName=a; b\n[objects] ; all\n[/objects]\n"),
    "clock time=9", NULL, "; quick\nCaveTime=9" },
  { "hard-spaces", SMALL (MAP ("w\u00a0..\n....\n....\n") OBJECTS ("Point=3\u00a00 WALL\n")),
    "map=w .w\n....\n....\n" },
  { "key-ends-objects", CAVE ("[objects]\nCaveTime=4\n"), "clock time=4",
    ":6: [/objects] is missing" },
  { "junk-in-moves", CAVE ("[demo]\nr2 x\n[/demo]\n"), "moves=r2 .", "are no moves", "; r2 x\n" },
  { "escapes", CAVE ("Story=caf\\303\\251\\tau lait\\\n"), "clock time=999", NULL,
    "Story=café\\tau lait\\\\\n" },
  { "junk-after-number", CAVE ("CaveTime=7O\n"), "clock time=7", ":5: only the start of “7O”",
    "; CaveTime=7O\n" },
  { "decimal-comma", CAVE ("SlimePermeability=0,5\n"), "slime permeability=0", "decimal point" },
  { "number-beyond-attribute", CAVE ("CaveDelay=-4\n"), "clock delay=0",
    ":5: CaveDelay goes from" },
  { "repeated-key", CAVE ("CaveTime=5\nCaveTime=6\n"), "clock time=6", "again on line 6",
    "; CaveTime=5\n" },
  { "misspelt-key", CAVE ("CaveTme=5\n"), "clock time=999", "nearest is “CaveTime”",
    "\nCaveTme=5\n" },
  { "unknown-section", CAVE ("[notes]\nCaveTime=5\n[/notes]\n"), "clock time=999",
    ":5: the section [notes]", "; [notes]\n; CaveTime=5\n; [/notes]\n" },
  { "unknown-object", SMALL (OBJECTS ("Circle=1 1 WALL\nPoint=1 1 WAL\nLine=1 1 WALL\n")),
    "map=WWWW\nW..W\nWWWW\n", "nearest is “WALL”", "; Circle=1 1 WALL\n; Point=1 1 WAL\n; Line=" },
  { "stripped-rows", SMALL (MAP ("w\n\nwwww\n")), "map=w   \n    \nwwww\n", ":7: 2 rows" },
  { "spaced-out-rows", SMALL (MAP ("\nw...\n\n.w..  \n \n..w.\n\n")), "map=w...\n.w..\n..w.\n" },
  { "indented-rows", SMALL (MAP ("  w...\n   w..\n  ..w.\n")), "map=w...\n w..\n..w.\n",
    "indented" },
  { "comment-in-map", SMALL (MAP ("w...\n; here\n.w..\n..w.\n")), "map=w...\n.w..\n..w.\n", NULL,
    "; here\n[map]" },
  { "rows-beyond-size", SMALL (MAP ("w...dd\n.w..\n..w.\nrrrr\n")), "map=w...\n.w..\n..w.\n",
    ":10: the row is beyond", "; w...dd\n; rrrr\n" },
  { "missing-rows", SMALL (MAP ("....\n")), "map=....\nWWWW\nWWWW\n", "ends after row 1 of 3" },
  { "undefined-code", SMALL (MAP ("w.é.\n....\n....\n")), "map=w.?.\n....\n....\n",
    "“é” in column 3", "Point=2 0 UNKNOWN\n" },
  { "size-from-map", CAVE (MAP ("w.\n\n.w\n")), "map=w.\n  \n.w\n", "takes its map's: 2 × 3" },
  { "key-ends-map", SMALL ("[map]\n....\n....\n....\nCaveTime=4\n"), "clock time=4",
    ":10: [/map] is missing" },
  { "objects-after-cave", GAME ("[cave]\nSize=1 1\n[/cave]\n" OBJECTS ("Point=0 0 WALL\n")),
    "map=w\n", "[objects] belongs inside [cave]" },
  { "cut-short", "[BDCFF]\n[game]\n[cave]\nCaveTime=4", "clock time=4",
    ":4: the file ends inside" },
};

static void
check_value (const CwPack *pack, const char *fact)
{
  g_auto (GStrv) parts = g_strsplit_set (fact, " =", 3);
  g_autoptr (CwValues) values =
      cw_values_new (pack, cw_pack_level (pack, 0), cw_piece_from_literal (parts[0]), NULL);

  g_test_message ("%s", fact);
  g_assert_cmpstr (cw_values_text (values, parts[1]), ==, parts[2]);
}

static void
check_facts (const CwPack *pack, const char *facts)
{
  g_autofree char *picture = cw_test_bdcff_picture (pack, 1, 0);
  g_auto (GStrv) lines = g_strsplit (facts, "\n", -1);

  if (g_str_has_prefix (facts, "map="))
    g_assert_cmpstr (picture, ==, facts + strlen ("map="));
  else if (g_str_has_prefix (facts, "moves="))
    g_assert_cmpstr (((CwRun *) cw_pack_level (pack, 0)->runs->pdata[0])->moves, ==,
                     facts + strlen ("moves="));
  else
    for (guint i = 0; lines[i]; i++)
      check_value (pack, lines[i]);
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *warnings = NULL;
  g_autoptr (CwPack) pack = cw_test_bdcff_read (test->file, test->warning ? &warnings : NULL);
  g_autofree char *export = cw_test_bdcff_write (pack);
  g_autofree char *new_warnings = NULL;
  g_autoptr (CwPack) again = cw_test_bdcff_read (export, &new_warnings);

  check_facts (pack, test->facts);
  check_facts (again, test->facts);
  if (test->warning)
    cw_assert_contains (warnings, test->warning);
  if (test->kept)
    cw_assert_contains (export, test->kept);
  if (!strstr (new_warnings, "it is kept, and has no effect"))
    g_assert_cmpstr (new_warnings, ==, "");
}

static void
test_checksums (void)
{
#define MAZE(type)                                                                                 \
  CAVE ("Size=13 9\n" OBJECTS ("Maze=1 1 11 7 1 1 50 1 1 1 1 1 WALL DIRT " type "\n"))
  static const struct
  {
    const char *file;
    gint32 checksum;
  } vectors[] = {
    { CAVE (""), 1027322201 },
    { MAZE ("perfect"), 1547838461 },
    { MAZE ("braid"), 390079266 },
    { MAZE ("unicursal"), 992879540 },
    { CAVE ("Size=13 9\nRandSeed=10\nRandomFill=SPACE 60 BOULDER 50 DIAMOND 9\n" OBJECTS (
          "Line=1 1 11 4 WALL\n")),
      -1236197282 },
  };
  g_autoptr (CwRun) run = cw_run_new (1, 0, "");

  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      g_autoptr (CwPack) pack = cw_test_bdcff_read (vectors[i].file, NULL);

      g_assert_cmpint (cw_bdcff_checksum (pack, cw_pack_level (pack, 0), run), ==,
                       vectors[i].checksum);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *head, *repeated;
    guint n_repeats;
    const char *message;
  } refusals[] = {
    { "", "", 0, "there is no [cave]" },
    { CAVE ("Size=0 5\n"), "", 0, "t.bd:5: a level must be at least" },
    { CAVE ("Size=1025 5\n"), "", 0, "t.bd:5: a level of 1025 × 5 is over the limit" },
    { CAVE (OBJECTS ("Line=0 0 2000000000 5 WALL\n")), "", 0, "t.bd:6: Line reaches 2000000000" },
    { CAVE (OBJECTS ("Raster=0 0 2000000000 1 -9 1 WALL\n")), "", 0, "t.bd:6: Raster reaches" },
    { CAVE ("[demo]\nr9999999 l2\n[/demo]\n"), "", 0, "t.bd:5: the run is over the limit" },
    { "[game]\n", EMPTY_CAVE, CW_MAX_LEVELS + 1, "limit of 10000 levels" },
    { "[game]\nSize=1024 1024\n", "[cave]\nSize=1024 1024\n[map]\nw\n[/cave]\n", 65,
      "cells in all" },
    { "[cave]\n[objects]\n", "Maze=0 0 2000 2000 1 1 50 1 1 1 1 1 WALL DIRT braid\n", 9,
      "shapes are over the limit" },
    { "[cave]\n", "[demo]\n[/demo]\n", 100001, "limit of 100000 replays" },
    { "[cave]\n", "?\n", 30000, "limit of 20000 faults" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GString) text = g_string_new (refusals[i].head);
      g_autoptr (GError) error = NULL;

      for (guint j = 0; j < refusals[i].n_repeats; j++)
        g_string_append (text, refusals[i].repeated);
      g_assert_null (cw_test_try_pack ("t.bd", text->str, NULL, &error));
      cw_assert_contains (error->message, refusals[i].message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    cw_test_add (test_case, &cases[i], "/bdcff/read/%s", cases[i].name);
  g_test_add_func ("/bdcff/checksums", test_checksums);
  g_test_add_func ("/bdcff/refusals", test_refusals);
  return g_test_run ();
}
