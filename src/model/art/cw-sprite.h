/* Finding the frames that show a piece: through `looks-like`, `extends` and `like`. */
#pragma once

#include "model/cw-pack.h"

/* Returns: (transfer full): an animation with at least one frame, already flipped and turned. It
 * is a placeholder if the actor has no art. With @reveal, a disguised actor can be told from the
 * one that it looks like. @heading is the way it is sliding, or CW_NO_DIRECTION. @level may be
 * NULL. */
CwAnimation *cw_sprite_resolve (const CwPack *pack, const CwLevel *level, CwPiece piece,
                                CwDirection heading, gboolean reveal);

/* Returns: (transfer full): the actor's own frames, inherited or borrowed, with no disguise or
 * tint; or NULL if there are none. @look is interned, or NULL. A piece with no state gets the
 * animation that is for every state. */
CwAnimation *cw_sprite_collect (const CwPack *pack, CwPiece piece, const char *look,
                                CwDirection heading);

/* Returns: a piece that is only for drawing, in one of its class's looks. */
CwPiece cw_piece_with_look (CwPiece piece, const char *look);

/* Draws a badge with the initials of the piece's actor, and the way it faces. */
void cw_sprite_draw_placeholder (CwFrame *frame, CwPiece piece);
