/* BDCFF's element names and built-in map codes, and the pieces that they stand for. */
#pragma once

#include "model/cw-piece.h"

/* Returns: the piece for a name or an alias in any case, or CW_NO_PIECE. */
CwPiece cw_bdcff_element (const char *name);
/* Returns: the name of a resolved piece, or NULL if BDCFF has none. */
const char *cw_bdcff_element_name (CwPiece piece);
const char *cw_bdcff_nearest_element (const char *name);

/* Returns: the piece's built-in map code, or 0. */
char cw_bdcff_element_code (CwPiece piece);
/* Returns: the piece of a built-in map code, or CW_NO_PIECE. */
CwPiece cw_bdcff_element_of_code (guchar code);

/* The element NONE as a map holds it. An object that is given it draws nothing. */
CwPiece cw_bdcff_none (void);
/* The element UNKNOWN, which stands in for a bad map code. */
CwPiece cw_bdcff_unknown (void);
