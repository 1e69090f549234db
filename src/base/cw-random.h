/* The two random generators. They are ours so that a seed means the same everywhere. */
#pragma once

#include <glib.h>

constexpr int CW_TWISTER_WORDS = 624;

/* MT19937. Unlike GRand it is a plain value, and no environment variable changes it. */
typedef struct
{
  guint32 words[CW_TWISTER_WORDS];
  guint next;
} CwTwister;

void cw_twister_seed (CwTwister *twister, guint32 seed);
guint32 cw_twister_next (CwTwister *twister);
void cw_twister_fill (CwTwister *twister, guint32 *restrict outputs, gsize n_outputs);
/* Returns: a uniform number below @n. It uses up an output even when @n is 1. */
guint32 cw_twister_below (CwTwister *twister, guint32 n);

/* Whether @output must be drawn again for `output % n` to be uniform. */
static inline gboolean
cw_random_is_biased (guint32 output, guint32 n)
{
  return output > G_MAXUINT32 - (0U - n) % n;
}

/* The Commodore 64 generator. A negative seed leaves both parts negative for one draw. */
typedef struct
{
  gint16 high, low;
} CwC64Random;

CwC64Random cw_c64_random_seeded (gint32 seed);

static inline guint8
cw_c64_random_next (CwC64Random *random)
{
  guint32 low = (guint32) random->low;
  guint32 high = (guint32) random->high;
  guint32 mixed_low = low + 128 * (low & 1);
  guint32 next_low = (mixed_low & 255) + (mixed_low >> 8) + 19;
  guint32 mixed_high = high + (next_low >> 8) + 128 * (high & 1);

  random->high = (gint16) (((mixed_high & 255) + (mixed_high >> 8) + ((low >> 1) & 127)) & 255);
  random->low = (gint16) (next_low & 255);
  return (guint8) random->high;
}
