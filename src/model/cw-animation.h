/* The pictures of one state of an actor. */
#pragma once

#include "model/cw-piece.h"

#define CW_SPRITE_SIDE 16
#define CW_DEFAULT_INTERVAL_MS 120

/* Each pixel is an ink, a printable character that model/art/cw-inks.h turns into a colour under
 * the level's palette. '.' is transparent. In XML a frame is sixteen lines of sixteen inks. */
typedef struct
{
  char pixels[CW_SPRITE_SIDE][CW_SPRITE_SIDE];
} CwFrame;

typedef struct
{
  const char *state; /* interned; NULL for every state that has no animation of its own */
  GArray *frames;    /* of CwFrame */
  CwPiece like;      /* with no frames: borrow those of this piece */
  int interval_ms;   /* between frames */
  gboolean flip;     /* mirrored left to right, */
  int turns;         /* then turned clockwise by this many quarters */
} CwAnimation;

CwAnimation *cw_animation_new (const char *state);
CwAnimation *cw_animation_copy (const CwAnimation *animation);
void cw_animation_free (CwAnimation *animation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwAnimation, cw_animation_free)
