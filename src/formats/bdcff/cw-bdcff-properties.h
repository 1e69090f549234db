/* The values of all of a cave's fields, and their words. */
#pragma once

#include "formats/bdcff/cw-bdcff-fields.h"

/* A field that is the same on all difficulties has its number five times. */
typedef gint32 CwBdcffNumbers[CW_MAX_DIFFICULTIES];

typedef struct
{
  CwBdcffNumbers of[CW_BDCFF_MAX_FIELDS];
} CwBdcffProperties;

const CwBdcffProperties *cw_bdcff_defaults (void);

/* Returns: the first field of the key or effect, or -1. */
int cw_bdcff_find_key (const char *key);
const char *cw_bdcff_nearest_key (const char *key);
/* Returns: the field after the last of the key whose first field is @first. */
int cw_bdcff_key_end (int first);

static inline gboolean
cw_bdcff_numbers_equal (const CwBdcffNumbers a, const CwBdcffNumbers b)
{
  return memcmp (a, b, sizeof (CwBdcffNumbers)) == 0;
}

static inline void
cw_bdcff_numbers_fill (CwBdcffNumbers numbers, int first, gint32 number)
{
  for (int i = first; i < CW_MAX_DIFFICULTIES; i++)
    numbers[i] = number;
}

/* An @area of 0 says that a ratio is in cells.
 * Returns: what follows the part of @word that was read, or NULL if it is not a value. */
const char *cw_bdcff_parse_word (const CwBdcffField *field, const char *word, int area,
                                 gint32 *number);
void cw_bdcff_append_word (GString *text, const CwBdcffField *field, int area, gint32 number);

/* What was wrong with the words of a key. */
typedef struct
{
  CwBdcffWord word;          /* the first bad one; empty if there was none */
  const CwBdcffField *field; /* that it did not suit, or NULL if it was one too many */
  gboolean read_in_part;
} CwBdcffMisfit;

/* Fills the fields of the key at @first from @words. A field that a word does not suit keeps its
 * value and leaves the word to the next. */
CwBdcffMisfit cw_bdcff_set_key (CwBdcffProperties *properties, int first, const char *words,
                                int area);
/* The same for "key=words" that are known to be good, with a ratio in cells. */
void cw_bdcff_set_line (CwBdcffProperties *properties, const char *line);
