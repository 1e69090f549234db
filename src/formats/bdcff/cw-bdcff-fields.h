/* BDCFF's cave properties. A key has one or more fields, which its words fill from the left; each
 * field stands for one attribute of one actor. */
#pragma once

#include "base/cw-limits.h"
#include "formats/bdcff/cw-bdcff-words.h"

/* The comments say what number a field holds. */
typedef enum
{
  CW_BDCFF_BOOL,
  CW_BDCFF_INT,
  CW_BDCFF_CHANCE,  /* millionths */
  CW_BDCFF_RATIO,   /* cells, though the file gives a share of the cave */
  CW_BDCFF_KEYWORD, /* an index into keywords */
  CW_BDCFF_ELEMENT, /* a CwPiece */
  CW_BDCFF_COLOUR,  /* the GQuark of its notation */
} CwBdcffType;

typedef enum
{
  CW_BDCFF_PER_DIFFICULTY = 1 << 0,
  CW_BDCFF_ALWAYS = 1 << 1,           /* written even if it is the default */
  CW_BDCFF_EFFECT = 1 << 2,           /* written as "Effect=key element" */
  CW_BDCFF_PACK_ONLY = 1 << 3,        /* belongs in [game], and is the same for all caves */
  CW_BDCFF_NO_KEY = 1 << 4,           /* a file sets it only through other keys */
  CW_BDCFF_EMPTY_IS_DEFAULT = 1 << 5, /* an empty attribute means the field's default */
} CwBdcffFlags;

typedef struct
{
  const char *key; /* NULL for a key's later fields */
  CwBdcffType type;
  const char *default_word; /* BDCFF's default; a ratio's is in cells */
  const char *actor;        /* NULL for the size, which is the level's own */
  const char *attribute;
  CwBdcffFlags flags;
  /* For a switch or keyword, the attribute's value for each number, if it is not the same word. */
  const char *const *meanings;
  const char *const *keywords;
  const char *state;
} CwBdcffField;

constexpr int CW_BDCFF_MAX_FIELDS = 176;

extern const CwBdcffField cw_bdcff_fields[];
extern const int cw_bdcff_n_fields;

/* The fields of Size, in order. */
enum
{
  CW_BDCFF_WIDTH,
  CW_BDCFF_HEIGHT,
  CW_BDCFF_VISIBLE_LEFT,
  CW_BDCFF_VISIBLE_TOP,
  CW_BDCFF_VISIBLE_RIGHT,
  CW_BDCFF_VISIBLE_BOTTOM,
};

#define CW_BDCFF_PREDICTABLE_SLIME "(predictable slime)"

/* What Engine= stands for: lines to apply in turn, in which a ratio is in cells. */
typedef struct
{
  const char *name;
  const char *const *lines[3];
} CwBdcffEngine;

/* Ends with an entry that has no name. */
extern const CwBdcffEngine cw_bdcff_engines[];
