/* A piece is what a cell of a level holds: an actor, one of its states, and any attribute values
 * of its own. Pieces are interned like quarks, so they compare with ==, cost four bytes, and mean
 * the same in every level, pack and thread.
 *
 * As text: "boulder", "boulder:falling", "firefly:left:moved", "teleport{group=2,number=1}". */
#pragma once

#include <glib.h>

typedef guint32 CwPiece;

/* No piece: a bare floor, an unpainted cell, a shape that draws nothing. Its text is "". */
#define CW_NO_PIECE 0U

typedef struct
{
  const char *name;
  const char *value;
} CwPieceValue;

/* Every string is interned, and it all lasts as long as the process. */
typedef struct
{
  const char *text;
  const char *actor;
  const char *state; /* "" for a state that has no name */
  gboolean moved;    /* already marked as having moved in this tick */
  guint n_values;
  const CwPieceValue *values; /* sorted by name */
} CwPieceInfo;

/* @state may be NULL. Names are not checked: see cw_pack_resolve_piece (). */
CwPiece cw_piece_new (const char *actor, const char *state);
gboolean cw_piece_parse (const char *text, CwPiece *piece, GError **error);
/* For text that is known to be well formed. */
CwPiece cw_piece_from_literal (const char *text);

const CwPieceInfo *cw_piece_info (CwPiece piece);
const char *cw_piece_text (CwPiece piece);
/* Returns: the piece's own value for an attribute, or NULL. */
const char *cw_piece_value (CwPiece piece, const char *name);

CwPiece cw_piece_with_actor (CwPiece piece, const char *actor);
CwPiece cw_piece_with_state (CwPiece piece, const char *state);
CwPiece cw_piece_with_moved (CwPiece piece, gboolean moved);
/* A NULL @value removes it. A value may not hold a comma or a brace. */
CwPiece cw_piece_with_value (CwPiece piece, const char *name, const char *value);
CwPiece cw_piece_without_values (CwPiece piece);

/* Returns: (transfer full): @length times @fill. */
CwPiece *cw_pieces_new (gsize length, CwPiece fill);
