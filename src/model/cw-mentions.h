/* Every place in which a pack names a piece: for finding, renaming and replacing actors. */
#pragma once

#include "model/cw-pack.h"

typedef enum
{
  CW_MENTION_CELL,
  CW_MENTION_FLOOR,
  CW_MENTION_SHAPE,
  CW_MENTION_VALUE,    /* in the value of an attribute */
  CW_MENTION_OVERRIDE, /* as the actor that a pack or level sets a value for */
  CW_MENTION_REQUIREMENT,
  CW_MENTION_SPRITE,
  CW_MENTION_REACTION,
  CW_MENTION_PARENT,
} CwMentionKind;

typedef struct
{
  CwMentionKind kind;
  int level;         /* from 0, or -1 outside the levels */
  const char *actor; /* the interned id of the definition that it is in, or NULL */
  guint count;       /* cells in a row are reported together */
} CwMention;

/* Returns: what is to stand in place of @piece. CW_NO_PIECE removes it; a cell is then empty. */
typedef CwPiece (*CwMentionFunc) (CwPiece piece, const CwMention *mention, gpointer data);

/* Rewrites every mention but those of parents, which are only reported. Then drops the states and
 * values that their actors no longer have. Every actor's lineage must be whole. */
void cw_pack_rewrite_mentions (CwPack *pack, CwMentionFunc func, gpointer data);

/* Returns: (transfer full): an array of CwMention, one for each kind in each level or actor. */
GArray *cw_pack_find_mentions (const CwPack *pack, const char *id);
