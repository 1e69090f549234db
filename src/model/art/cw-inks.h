/* Inks: the characters that sprites are written in, and their colours under a level's palette.
 * docs/sprites.md has the table. */
#pragma once

#include "model/cw-pack.h"

#define CW_INK_TRANSPARENT '.'
#define CW_INK_OUTLINE '0'
#define CW_INK_WHITE '5'
#define CW_INK_BACKGROUND 'z'
#define CW_INK_SURROUND '~'

/* Inks of one colour, from dark to light. */
typedef struct
{
  const char *inks;
  const char *label; /* a message id */
} CwInkRamp;

/* Every ink, in the order for offering them. Ends with an entry that has no inks. */
extern const CwInkRamp cw_ink_ramps[];

typedef struct
{
  guint32 colours[128];
} CwInks;

/* @level may be NULL, for the pack's own palette. */
void cw_inks_init (CwInks *inks, const CwPack *pack, const CwLevel *level, int difficulty);

/* Returns: 0xaarrggbb, not premultiplied. A character that is no ink is transparent. */
static inline guint32
cw_inks_colour (const CwInks *inks, char ink)
{
  return (guchar) ink < G_N_ELEMENTS (inks->colours) ? inks->colours[(guchar) ink] : 0;
}

/* The same, premultiplied. */
guint32 cw_inks_premultiplied (const CwInks *inks, char ink);
/* Returns: the ink, of those that follow no palette, that is most like a premultiplied colour. */
char cw_inks_find_nearest (guint32 argb);

/* A sprite in colour, row by row, with premultiplied alpha. */
typedef struct
{
  guint32 argb[CW_SPRITE_SIDE * CW_SPRITE_SIDE];
} CwPixels;

/* Either frame may be NULL. With @under, the background is painted first and the result is opaque.
 */
CwPixels cw_inks_paint (const CwInks *inks, const CwFrame *under, const CwFrame *over);

/* Returns: how light 0xrrggbb looks, from 0 to 1. */
double cw_colour_lightness (guint32 rgb);
