#include "support/cw-test-extremes.h"

#include <stdio.h>

#define PACK "<pack format='1' kit='boulder-dash'>"
#define LEVEL PACK "<level width='1' height='1'>"
#define END "</level></pack>"
#define CAVE "[BDCFF]\n[game]\n[cave]\n"
#define PLANET "[level]\n1\n[size]\n1.1\n[data]\nR\n"
#define BOARD "#####\n#@$.#\n#####\n"
#define TILED(levels)                                                                              \
  "<map><properties><property name='cavewright-pack'><![CDATA[" PACK levels                        \
  "</pack>]]></property></properties>"
#define GROUP(properties)                                                                          \
  "<group>" properties "<layer width='1' height='1'><data encoding='csv'>0</data></layer></group>"
#define FIRST "<properties><property name='cavewright-level' value='1'/></properties>"
#define TEN(text) text text text text text text text text text text
#define LINE_64 TEN ("      ") "   \n"

#define TOO_MANY_LEVELS CW_MAX_LEVELS + 1, "limit of 10000 levels"
#define TOO_LARGE 0, "limit of 1024 × 1024"
#define TOO_LONG 0, "limit of 10000000 ticks"
#define TOO_DEEP CW_MILLION, "limit of 64 deep"

const CwTestExtreme cw_test_extremes[] = {
  { "bytes.xml", PACK, LINE_64, "</pack>", CW_MAX_FILE_BYTES / 64, "limit of 64 MiB" },
  { "most-bytes.xml", PACK, LINE_64, "</pack>", CW_MAX_FILE_BYTES / 64 - 1 },

  { "levels.xml", PACK, "<level width='40' height='22'/>", "</pack>", TOO_MANY_LEVELS },
  { "levels.bd", CAVE, "[/cave]\n[cave]\n", "", TOO_MANY_LEVELS },
  { "levels.dat", "", PLANET "[end]\n", "", TOO_MANY_LEVELS },
  { "levels.sok", "", BOARD "\n", "", TOO_MANY_LEVELS },
  { "levels.txt", "", "; Level %\n&\n", "", TOO_MANY_LEVELS },
  { "levels.tmx", TILED (""), GROUP (""), "</map>", TOO_MANY_LEVELS },
  { "most-levels.xml", PACK, "<level width='1024' height='1024'/>", "</pack>", CW_MAX_LEVELS },
  { "cells-to-spell.xml", PACK, "<level width='1024' height='1024'/>", "</pack>", CW_MAX_LEVELS,
    "limit of 64 MiB", "out.tmx" },
  { "copies.tmx", TILED ("<level width='1024' height='1024'/>"), GROUP (FIRST), "</map>", 1000,
    "duplicated groups are over the limit" },

  { "size.xml", PACK "<level width='1025' height='1025'/></pack>", "", "", TOO_LARGE },
  { "size.bd", CAVE "Size=40000 40000\n", "", "", TOO_LARGE },
  { "size.dat", "[level]\n1\n[size]\n40000.40000\n", "", "", TOO_LARGE },
  { "size.sok", "40000(40000#|)@\n", "", "", TOO_LARGE },
  { "size.txt", "; Level 1\n; Size 40000x40000\n&\n", "", "", TOO_LARGE },
  { "size.tmx", TILED ("") "<group><layer width='40000' height='40000'/></group></map>", "", "",
    TOO_LARGE },

  { "ticks.xml", LEVEL "<run moves='r9999999999'/>" END, "", "", TOO_LONG },
  { "ticks.bd", CAVE "[replay]\nMovements=r9999999 r9999999\n", "", "", TOO_LONG },
  { "ticks.sok", BOARD "Solution: 99999(99999(lr))\n", "", "", TOO_LONG },
  { "runs.xml", LEVEL, "<run moves=''/>", END, CW_MAX_RUNS + 1, "limit of 100000 runs" },
  { "runs.sok", BOARD, "Solution: R\n", "", CW_MAX_RUNS + 1, "limit of 100000 runs" },
  { "longest-runs.xml", LEVEL, "<run moves='r10000000'/>", END, 1000 },

  { "actors.xml", PACK, "<actor id='a%' class='static'/>", "</pack>", CW_MAX_ACTORS + 1,
    "limit of 4096 actors" },
  { "actors.plist", "<array>", "<dict/>", "</array>", CW_MAX_ACTORS + 1, "limit of 4096 actors" },
  { "shapes.xml", LEVEL "<shapes>", "<maze x2='2048' y2='2048'/>", "</shapes>" END, 1000,
    "shapes are over the limit" },

  { "depth.xml", LEVEL "<shapes>", "<a>", "", TOO_DEEP },
  { "depth.plist", "<plist>", "<array>", "", TOO_DEEP },
  { "depth.tmx", "<map>", "<group>", "", TOO_DEEP },
  { "entities.xml", "<!DOCTYPE pack [<!ENTITY a 'a'>", "<!ENTITY a% '" TEN ("&a;") "'>",
    "]>" PACK "&a9;</pack>", 10, "entities" },
  { "entities.plist", "<!DOCTYPE plist [<!ENTITY a SYSTEM 'secret'>]><plist>&a;</plist>", "", "", 0,
    "entities" },
  { "faults.dat", PLANET, "[data]\n", "", CW_MILLION },
  { NULL },
};

static void
write_file (const CwTestExtreme *extreme, const char *path)
{
  FILE *file = fopen (path, "we");
  const char *mark = strchr (extreme->part, '%');

  g_assert_nonnull (file);
  fputs (extreme->head, file);
  for (int i = 0; i < extreme->times; i++)
    if (mark)
      fprintf (file, "%.*s%d%s", (int) (mark - extreme->part), extreme->part, i + 1, mark + 1);
    else
      fputs (extreme->part, file);
  fputs (extreme->tail, file);
  g_assert_no_errno (fclose (file));
}

CwTestCost
cw_test_extreme_convert (const CwTestExtreme *extreme, CwTestFolder *folder, char **messages)
{
  const char *in = cw_test_folder_file (folder, extreme->name, NULL);
  const char *out =
      cw_test_folder_file (folder, extreme->target ? extreme->target : "out.xml", NULL);
  const char *err = cw_test_folder_file (folder, "messages", NULL);

  write_file (extreme, in);

  CwTestCost cost = cw_test_cli_capped ((const char *const[]){ "convert", in, out, NULL }, err);
  *messages = cw_test_read_file (err);
  return cost;
}
