/* A small picture of a piece, in the palette of the current level. */
#pragma once

#include "editor/cw-document.h"

#include <gtk/gtk.h>

#define CW_TYPE_PIECE_VIEW (cw_piece_view_get_type ())
G_DECLARE_FINAL_TYPE (CwPieceView, cw_piece_view, CW, PIECE_VIEW, GtkWidget)

/* It redraws itself when the sprites or the colours change. CW_NO_PIECE shows nothing. */
GtkWidget *cw_piece_view_new (CwDocument *document, CwPiece piece, int size);
void cw_piece_view_set_piece (CwPieceView *view, CwPiece piece);
/* Shows @patch, which it takes, in place of a piece. */
void cw_piece_view_set_patch (CwPieceView *view, CwPatch *patch);
