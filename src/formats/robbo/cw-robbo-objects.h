/* GNU Robbo's objects, each a map symbol and the values of its record, to and from pieces. */
#pragma once

#include "model/cw-pack.h"

constexpr int CW_ROBBO_MAX_VALUES = 6;

#define CW_ROBBO_EMPTY '.'
#define CW_ROBBO_ROBOT 'R'
#define CW_ROBBO_SCREW 'T'
#define CW_ROBBO_TELEPORT '&' /* its values are its group and its number */

typedef struct
{
  char symbol;
  gint32 values[CW_ROBBO_MAX_VALUES];
} CwRobboObject;

/* Returns: how many values a record for @symbol has, or -1 if it is no symbol. */
int cw_robbo_count_values (char symbol);
/* Returns: how many of them are written; 0 if it needs no record. */
int cw_robbo_count_written_values (const CwRobboObject *object);

/* Returns: CW_NO_PIECE if the symbol is unknown or a value is out of range. */
CwPiece cw_robbo_decode (const CwRobboObject *object);
/* @plain is a pack that changes nothing in its kit.
 * Returns: FALSE if no object plays as @piece does. */
gboolean cw_robbo_encode (const CwPack *plain, CwPiece piece, CwRobboObject *object);
