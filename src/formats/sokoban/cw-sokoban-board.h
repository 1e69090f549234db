/* A Sokoban board: the form that lies between rows of text and a level's layers. */
#pragma once

#include "model/cw-level.h"

typedef enum
{
  CW_SQUARE_WALL = 1 << 0,
  CW_SQUARE_KEEPER = 1 << 1,
  CW_SQUARE_BOX = 1 << 2,
  CW_SQUARE_GOAL = 1 << 3,
  CW_SQUARE_VOID = 1 << 4,    /* drawn as nothing, but solid */
  CW_SQUARE_INSIDE = 1 << 5,  /* no wall lies between it and a keeper */
  CW_SQUARE_OUTSIDE = 1 << 6, /* bare, not inside, and open to the edge */
} CwSquare;

typedef struct
{
  int width, height;
  guint8 squares[]; /* CwSquare bits, row by row */
} CwBoard;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwBoard, g_free)

/* @rows has no run lengths, and a newline after each row.
 * Returns: (transfer full): NULL if it is too large. */
CwBoard *cw_board_parse (const char *rows, GError **error);
void cw_board_print (const CwBoard *board, GString *out);

/* Returns: (transfer full): NULL, setting @misfit, if a cell holds what no square can. */
CwBoard *cw_board_from_canvas (const CwCanvas *canvas, CwPiece *misfit);
/* Returns: (transfer full) */
CwLevel *cw_board_to_level (const CwBoard *board);

int cw_board_count (const CwBoard *board, CwSquare kind);
/* Whether a keeper could walk to the edge. */
gboolean cw_board_is_open (const CwBoard *board);
