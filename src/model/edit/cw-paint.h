/* Painting: a draft of new cells, which can be shown first and then goes to the right layers. */
#pragma once

#include "model/edit/cw-edit.h"

typedef struct
{
  int width, height; /* of the level */
  CwArea bounds;
  GArray *cells; /* of CwDab */
  GArray *floor; /* of CwDab; CW_NO_PIECE bares the floor */
} CwDraft;

CwDraft *cw_draft_new (int width, int height);
void cw_draft_free (CwDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwDraft, cw_draft_free)

/* Both ignore a cell outside the level. */
void cw_draft_put (CwDraft *draft, int x, int y, CwPiece piece);
void cw_draft_put_floor (CwDraft *draft, int x, int y, CwPiece piece);

/* Exchanges pieces between the two, so that @canvas shows the draft. A second call, with
 * @restoring, puts both back. */
void cw_draft_exchange (CwDraft *draft, CwCanvas *canvas, gboolean restoring);

/* Cells go to the map if the level has one and no shapes, and otherwise to the paint over the
 * shapes. Either way they are what the level then shows. */
void cw_edit_paint (CwEdit *edit, int level, const CwDraft *draft);
/* The same for one piece, which goes to the floor if that is where it belongs. */
void cw_edit_put_piece (CwEdit *edit, int level, int x, int y, CwPiece piece);

/* Brings @canvas, which was laid out from @level, up to date with a change's painted area.
 * Returns: FALSE if it has to be laid out again. */
gboolean cw_canvas_follow_painting (CwCanvas *canvas, const CwLevel *level, CwArea painted);

/* Whether one of the switches that all actors have, such as "floor", is on for @piece. */
gboolean cw_piece_has_trait (const CwPack *pack, CwPiece piece, const char *trait);
