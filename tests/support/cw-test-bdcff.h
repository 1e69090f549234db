/* Packs from BDCFF text and back, for tests. */
#pragma once

#include "support/cw-test-files.h"

#define CW_BDCFF_GAME(lines) "[BDCFF]\nVersion=0.5\n[game]\n" lines "[/game]\n[/BDCFF]\n"
/* The cave's lines start on line 5. */
#define CW_BDCFF_CAVE(lines) CW_BDCFF_GAME ("[cave]\n" lines "[/cave]\n")
#define CW_BDCFF_OBJECTS(lines) "[objects]\n" lines "[/objects]\n"
#define CW_BDCFF_MAP(lines) "[map]\n" lines "[/map]\n"

/* Returns: (transfer full): the pack, which must load. With no @warnings there must be none;
 * otherwise they are returned as lines. */
CwPack *cw_test_bdcff_read (const char *text, char **warnings);

/* Returns: (transfer full): the export, having checked that exporting it again gives the same
 * bytes, and that so does going by way of XML. */
char *cw_test_bdcff_write (const CwPack *pack);

/* Returns: (transfer full): the first level as laid out, in built-in map codes; '?' for others. */
char *cw_test_bdcff_picture (const CwPack *pack, int difficulty, gint32 seed);
