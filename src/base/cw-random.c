#include "base/cw-random.h"

constexpr int TWISTER_MIDDLE = 397;

void
cw_twister_seed (CwTwister *twister, guint32 seed)
{
  guint32 *words = twister->words;

  words[0] = seed;
  for (guint i = 1; i < CW_TWISTER_WORDS; i++)
    words[i] = 1812433253U * (words[i - 1] ^ (words[i - 1] >> 30)) + i;
  twister->next = CW_TWISTER_WORDS;
}

static inline guint32
twist_word (guint32 word, guint32 following, guint32 middle)
{
  guint32 joined = (word & 0x80000000U) | (following & 0x7fffffffU);

  return middle ^ (joined >> 1) ^ ((0U - (joined & 1)) & 0x9908b0dfU);
}

/* Split where the indices wrap, so that the compiler can vectorise each part. */
static void
twist (guint32 *words)
{
  const guint last = CW_TWISTER_WORDS - 1;
  const guint wrap = CW_TWISTER_WORDS - TWISTER_MIDDLE;

  for (guint i = 0; i < wrap; i++)
    words[i] = twist_word (words[i], words[i + 1], words[i + TWISTER_MIDDLE]);
  for (guint i = wrap; i < last; i++)
    words[i] = twist_word (words[i], words[i + 1], words[i - wrap]);
  words[last] = twist_word (words[last], words[0], words[last - wrap]);
}

static inline guint32
temper (guint32 word)
{
  word ^= word >> 11;
  word ^= (word << 7) & 0x9d2c5680U;
  word ^= (word << 15) & 0xefc60000U;
  return word ^ (word >> 18);
}

void
cw_twister_fill (CwTwister *twister, guint32 *restrict outputs, gsize n_outputs)
{
  while (n_outputs > 0)
    {
      if (twister->next == CW_TWISTER_WORDS)
        {
          twist (twister->words);
          twister->next = 0;
        }
      const guint32 *words = twister->words + twister->next;
      gsize n = MIN (n_outputs, CW_TWISTER_WORDS - twister->next);

      for (gsize i = 0; i < n; i++)
        outputs[i] = temper (words[i]);
      twister->next += n;
      outputs += n;
      n_outputs -= n;
    }
}

guint32
cw_twister_next (CwTwister *twister)
{
  guint32 output = 0;

  cw_twister_fill (twister, &output, 1);
  return output;
}

guint32
cw_twister_below (CwTwister *twister, guint32 n)
{
  guint32 output;

  do
    output = cw_twister_next (twister);
  while (cw_random_is_biased (output, n));
  return output % n;
}

CwC64Random
cw_c64_random_seeded (gint32 seed)
{
  return (CwC64Random){ .high = (gint16) (seed / 256 % 256), .low = (gint16) (seed % 256) };
}
