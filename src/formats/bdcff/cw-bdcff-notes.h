/* What BDCFF holds that has no effect on play: texts as details, and the rest as foreign notes. */
#pragma once

#include "model/cw-notes.h"

/* The kinds of foreign note. Each holds whole lines, as in the file. */
#define CW_BDCFF_COMMENT "comment" /* anchored at the key, tag or object that follows */
#define CW_BDCFF_KEY "key"         /* an unknown key; anchored at "[BDCFF]" if in the header */
#define CW_BDCFF_CODES "mapcodes"
#define CW_BDCFF_SCORES "highscore"
#define CW_BDCFF_DEMO "demo"         /* the run was a [demo]; no text */
#define CW_BDCFF_MOVES "moves"       /* a run's moves, with marks that play ignores */
#define CW_BDCFF_CHECKSUM "checksum" /* a wrong one; anchored at what would have been right */

#define CW_BDCFF_OBJECT_ANCHOR "object %u"
#define CW_BDCFF_END_ANCHOR "end"

typedef enum
{
  CW_BDCFF_IN_GAME = 1 << 0,
  CW_BDCFF_IN_CAVE = 1 << 1,
  CW_BDCFF_IN_REPLAY = 1 << 2,
} CwBdcffPlace;

/* A key whose value is the rest of its line. */
typedef struct
{
  const char *key;
  const char *detail; /* NULL for the name of the pack, level or run */
  CwBdcffPlace places;
  gboolean escaped; /* so that it can hold line breaks */
} CwBdcffText;

/* Ends with an entry that has no key. */
extern const CwBdcffText cw_bdcff_texts[];

const CwBdcffText *cw_bdcff_find_text (const char *key, CwBdcffPlace place);
/* Returns: (transfer full): the text that @value stands for. */
char *cw_bdcff_decode_text (const CwBdcffText *key, const char *value);
/* Returns: (transfer full): the nearest to @text that fits on the key's line. */
char *cw_bdcff_encode_text (const CwBdcffText *key, const char *text);

/* Returns: whether @key means something in @place. */
gboolean cw_bdcff_is_known_key (const char *key, CwBdcffPlace place);

gboolean cw_bdcff_foreign_is (const CwForeign *foreign, const char *kind);
/* Returns: the first of its kind, or NULL. */
const CwForeign *cw_bdcff_find_foreign (const CwNotes *notes, const char *kind);
