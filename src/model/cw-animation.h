/* The pictures of one state of an actor. */
#pragma once

#include "model/cw-piece.h"

constexpr int CW_SPRITE_SIDE = 16;
constexpr int CW_DEFAULT_INTERVAL_MS = 120;
constexpr int CW_MAX_INTERVAL_MS = 3600000;

/* Each pixel is an ink, a printable character that model/art/cw-inks.h turns into a colour under
 * the level's palette. '.' is transparent. In XML a frame is sixteen lines of sixteen inks. */
typedef struct
{
  char pixels[CW_SPRITE_SIDE][CW_SPRITE_SIDE];
} CwFrame;

/* Mirrors it left to right if @flip, and then turns it clockwise by @turns quarters. */
void cw_frame_transform (CwFrame *frame, gboolean flip, int turns);

/* When an animation is shown. A cell that has none for moving keeps its usual one. */
typedef enum
{
  CW_SLIDING_NO,
  CW_SLIDING_SIDEWAYS, /* drawn going right, and mirrored going left */
  CW_SLIDING_VERTICALLY,
} CwSliding;

/* "no", "sideways", "vertically", NULL-terminated. */
extern const char *const cw_sliding_names[];

typedef struct
{
  const char *state; /* interned; NULL for every state that has no animation of its own */
  GArray *frames;    /* of CwFrame */
  CwPiece like;      /* with no frames: borrow those of this piece */
  int interval_ms;   /* between frames */
  gboolean flip;     /* mirrored left to right, */
  int turns;         /* then turned clockwise by this many quarters */
  gint32 moving;     /* a CwSliding */
  const char *look;  /* interned: one of the class's looks; NULL for every look */
} CwAnimation;

CwAnimation *cw_animation_new (const char *state);
CwAnimation *cw_animation_copy (const CwAnimation *animation);
void cw_animation_free (CwAnimation *animation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CwAnimation, cw_animation_free)
